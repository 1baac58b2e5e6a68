cimport cython

from .board cimport Board
from .patterns cimport bits_t

cdef int CELLS, LANES, LOGIT, UNIT, LIMIT, WORDS
cdef bits_t BIAS, WORD


@cython.final
cdef class Evaluation:
    cdef Board board
    cdef int[::1] output
    cdef bits_t[::1] sums, blank

    @cython.locals(word=int, cell=int)
    cpdef void restart(self) noexcept nogil
    @cython.locals(word=int, gain=bits_t)
    cdef inline void exchange(self, int at, int old, int fresh) noexcept nogil
    @cython.locals(ply=int, at=int, word=int, change=int, old=bits_t, fresh=bits_t)
    cdef void catch_up(self) noexcept nogil
    @cython.locals(mover=int, opponent=int, word=int, part=int, lane=int, value=int)
    @cython.locals(total=cython.longlong, packed=bits_t)
    cpdef int score(self) noexcept nogil
