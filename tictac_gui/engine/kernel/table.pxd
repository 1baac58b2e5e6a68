cimport cython

from .patterns cimport bits_t

cdef int NO_CELL, SURE, EXACT


@cython.final
cdef class Table:
    cdef bits_t mask
    cdef bits_t[::1] words
    cdef int age, cell, bound, depth, score

    @cython.locals(at=Py_ssize_t, word=bits_t)
    cdef bint probe(self, bits_t key, int ply) noexcept nogil
    @cython.locals(at=Py_ssize_t, word=bits_t)
    cdef void store(self, bits_t key, int ply, int cell, int bound, int depth, int score) noexcept nogil
    @cython.locals(depth=int, age=int)
    cdef int worth(self, Py_ssize_t at) noexcept nogil
