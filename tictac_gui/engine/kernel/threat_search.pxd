cimport cython

from .budget cimport Budget
from .candidates cimport Candidates
from .four_chain cimport FourChain
from .proof_table cimport ProofTable
from .symmetry cimport Symmetry
from .windows cimport Windows
from .zones cimport Zones

cdef int NEVER, LONGEST, FIRST_ROW, SYMMETRIC_PLIES


@cython.final
cdef class ThreatSearch:
    cdef Windows board
    cdef Zones zones
    cdef Budget budget
    cdef FourChain fours
    cdef Symmetry symmetry
    cdef Candidates stack
    cdef ProofTable table
    cdef int[::1] proofs, disproofs, costs
    cdef long long[::1] seen
    cdef unsigned long long[::1] salts
    cdef long long visit, last_node
    cdef int side, most, proof, disproof, moves
    cdef readonly int best
    cdef public int[::1] tune

    cpdef int run(self, int side, int turn, int order, int most, Budget budget, long long nodes)
    cdef bint halted(self) noexcept nogil
    @cython.locals(key=cython.ulonglong, known=bint, start=cython.longlong, base=int,
                   nodes=cython.longlong, ticket=cython.ulonglong)
    cdef void search(self, int turn, int ply, int order, int proof_limit,
                     int disproof_limit) noexcept nogil
    @cython.locals(moves=int, best=int)
    cdef bint recall(self, unsigned long long key, int ply, int order) noexcept nogil
    cdef int tag(self, int order) noexcept nogil
    cdef void win(self, int moves, int best) noexcept nogil
    cdef void fail(self) noexcept nogil
    @cython.locals(side=int, row=int, top=int, i=int, cell=int, key=cython.ulonglong, best=int,
                   proof=int, runner_up=int, disproof=int, cost=int)
    cdef void try_attacks(self, int ply, int order, int base, int proof_limit,
                          int disproof_limit) noexcept nogil
    @cython.locals(side=int, row=int, moves=int, base=int, most=int)
    cdef void attack(self, int ply, int order, bint known, int proof_limit,
                     int disproof_limit) noexcept nogil
    cdef void win_by(self, int cell, int row) noexcept nogil
    @cython.locals(side=int, base=int, threats=int, threatened=bint, lacking=int, i=int, window=int,
                   behind=int)
    cdef void list_attacks(self, int ply, int order) noexcept nogil
    @cython.locals(cell=int, allowed=bint, _=int)
    cdef void add_attacks(self, int window, int base, bint in_zone) noexcept nogil
    @cython.locals(score=int, start=int, i=int, entry=int, own=int, other=int)
    cdef int rate(self, int cell, int turn) noexcept nogil
    @cython.locals(side=int, row=int, base=int, threats=int, quiet=bint, longest=int)
    cdef void defend(self, int ply, int order, bint known, int proof_limit,
                     int disproof_limit) noexcept nogil
    @cython.locals(extra=int, factor=int, limit=int)
    cdef bint wins_after_pass(self, int ply, int order, int proof_limit,
                              int disproof_limit) noexcept nogil
    @cython.locals(base=int, cell=int)
    cdef void list_defences(self, int row, bint symmetric) noexcept nogil
    @cython.locals(turn=int, row=int, top=int, hardest=int, hardest_cell=int, i=int, cell=int,
                   key=cython.ulonglong, best=int, disproof=int, runner_up=int, proof=int)
    cdef void try_defences(self, int ply, int order, int base, int longest, bint quiet,
                           int proof_limit, int disproof_limit) noexcept nogil
    @cython.locals(i=int)
    cdef void absorb(self, int row, int base, int top, bint quiet) noexcept nogil
