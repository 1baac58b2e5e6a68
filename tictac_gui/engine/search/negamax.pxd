cimport cython

from .board cimport PatternBoard
from ..kernel.budget cimport Budget
from .claims cimport Claims
from .evaluator cimport Evaluator
from .vcf cimport VcfSearch
from .parameters cimport Parameters
from .patterns cimport bits_t
from .ordering cimport MovePicker
from .table cimport TranspositionTable

cdef int AT_LEAST, AT_MOST, EXACT, CALM, PRESSED, MAX_PLY, NO_CELL, PLY, SURE, WIN
cdef int TRIED, VCF_TRIES, LAST_HOPES, ROOT_WIDTH, SINGULAR_DEPTH
cdef int MAKES_OPEN_THREE, MAKES_FOUR, MAKES_FOUR_PLUS, MAKES_FIVE


@cython.final
cdef class Negamax:
    cdef PatternBoard board
    cdef Budget budget
    cdef Claims claims
    cdef Evaluator evaluator
    cdef VcfSearch vcf
    cdef Parameters params
    cdef MovePicker picker
    cdef TranspositionTable table
    cdef int[::1] log, static_evals, tried

    cpdef int remembered(self)
    @cython.locals(best=int, index=int, score=int, slot=int)
    cpdef int root(self, int[::1] cells, int[::1] bonuses, int alpha, int beta, int depth)
    @cython.locals(reduction=int, score=int)
    cdef int try_root(
        self, int cell, int bonus, int index, int alpha, int beta, int depth
    ) noexcept nogil
    @cython.locals(score=int, key=bits_t)
    cdef int try_move(
        self, int cell, int alpha, int beta, int depth, int reduction, bint first, bint cut_node
    ) noexcept nogil
    @cython.locals(ply=int, mine=int, theirs=int, plies=int)
    cdef int search(self, int alpha, int beta, int depth, bint cut_node) noexcept nogil
    @cython.locals(ply=int, cell=int, second=int, score=int)
    cdef int block(self, int alpha, int beta, int depth, bint cut_node) noexcept nogil
    @cython.locals(ply=int, null_window=bint, known=bint, stored=int, score=int, horizon=bint)
    @cython.locals(plies=int, found=int, tt_move=int, extension=int, bar=int, others=int)
    cdef int weigh(
        self, int alpha, int beta, int depth, bint cut_node, int mine, int threat_level
    ) noexcept nogil
    @cython.locals(wariness=int)
    cdef int reverse_futility_margin(self, int depth, int threat_level) noexcept nogil
    cdef int razoring_margin(self, int depth) noexcept nogil
    @cython.locals(ply=int, null_window=bint, best=int, best_cell=int, count=int, listed=bint)
    @cython.locals(cell=int, rest=int, reduction=int, score=int, bound=int, put_off=int, number=int)
    cdef int branch(
        self, int alpha, int beta, int depth, bint cut_node, int threat_level, int tt_move,
        int extension, int excluded, int static_eval
    ) noexcept nogil
    cdef bint puts_off(self, int number, int cell, int depth, int reduction) noexcept nogil
    cdef bint prunes_late_moves(self, int count, int depth, int threat_level, int best) noexcept nogil
    @cython.locals(allowed=int)
    cdef bint is_futile(self, int cell, int depth, int threat_level, int shortfall) noexcept nogil
    @cython.locals(threat=int)
    cdef int cost(self, int cell, int threat_level) noexcept nogil
    @cython.locals(ply=int)
    cdef int reduction(self, int count, int depth, bint cut_node, bint null_window) noexcept nogil
    cdef int late_move_reduction(self, int count, int depth) noexcept nogil
    @cython.locals(ply=int, amount=int, slot=int)
    cdef void reward(self, int cell, int count, int depth) noexcept nogil
