cimport cython

from .board cimport PatternBoard
from .patterns cimport bits_t
from .table cimport prefetch

cdef extern from "spatial_steps.h" nogil:
    int spatial_size(bint weights_only)
    int spatial_start(void *net, const void *weights, int rows, int cols, int x_role, int o_role, int widest)
    void spatial_restart(void *net, const void *words)
    void spatial_catch_up(void *net, const void *words, const void *changes, int kept, int count, unsigned long long key)
    int spatial_score(const void *net, int logit, int limit)
    void spatial_rank(const void *net, int turn, int *entries, int count)

cdef int CACHED_SCORES, LIMIT, LOGIT


@cython.final
cdef class SpatialNet:
    cdef PatternBoard board
    cdef unsigned char[::1] memory
    cdef const unsigned char[::1] weights
    cdef bits_t[::1] cached
    cdef void *state
    cdef readonly int vector_bits

    cpdef share_scores(self, SpatialNet other)
    cdef void restart(self) noexcept nogil
    cdef void catch_up(self) noexcept nogil
    cdef void expect(self, bits_t key) noexcept nogil
    @cython.locals(slot=int, entry=bits_t, lifted=int)
    cdef int score(self) noexcept nogil
    cdef void rank(self, int *entries, int count) noexcept nogil
