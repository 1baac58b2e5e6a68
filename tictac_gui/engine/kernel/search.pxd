cimport cython

from .board cimport Board
from .budget cimport Budget
from .evaluation cimport Evaluation
from .fours cimport Fours
from .moves cimport Moves
from .table cimport Table

cdef int AT_LEAST, AT_MOST, EXACT, CALM, PRESSED, MAX_PLY, NO_CELL, PLY, SURE, WIN, TRIED
cdef int MAKES_OPEN_THREE, MAKES_FOUR, MAKES_FOUR_PLUS, MAKES_FIVE


@cython.final
cdef class Search:
    cdef Board board
    cdef Budget budget
    cdef Evaluation evaluation
    cdef Fours fours
    cdef Moves moves
    cdef Table table
    cdef int[::1] log, statics, tried, p
    cdef public int score

    @cython.locals(best=int)
    cpdef int root(self, int[::1] cells, int[::1] bonuses, int alpha, int beta, int depth)
    @cython.locals(best=int, index=int, cell=int, bonus=int, reduction=int, score=int, slot=int)
    cdef int search_root(self, int[::1] cells, int[::1] bonuses, int alpha, int beta, int depth) noexcept nogil
    @cython.locals(score=int)
    cdef int try_move(self, int cell, int alpha, int beta, int depth, int reduction, bint first, bint cut) noexcept nogil
    @cython.locals(ply=int, mine=int, theirs=int, plies=int, narrow=bint, known=bint)
    @cython.locals(hint=int, bound=int, stored=int, score=int, mood=int)
    cdef int search(self, int alpha, int beta, int depth, bint cut) noexcept nogil
    @cython.locals(ply=int, cell=int)
    cdef int block(self, int alpha, int beta, int depth, bint cut) noexcept nogil
    @cython.locals(ply=int, narrow=bint, best=int, best_cell=int, count=int, listed=bint, rest=int)
    @cython.locals(cell=int, surprise=int, threat=int, reduction=int, score=int, bound=int)
    cdef int branch(self, int alpha, int beta, int depth, bint cut, int mood, int hint, int standing) noexcept nogil
    cdef int lateness(self, int count, int depth) noexcept nogil
    @cython.locals(ply=int, amount=int, slot=int)
    cdef void reward(self, int cell, int count, int depth) noexcept nogil
