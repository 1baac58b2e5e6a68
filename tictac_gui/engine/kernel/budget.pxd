cimport cython
from cpython.time cimport perf_counter


@cython.final
cdef class Budget:
    cdef readonly double started
    cdef public double deadline
    cdef public long long max_nodes, nodes
    cdef public bint spent
    cdef int clock_mask
    cdef int[::1] stop

    cpdef bint spend(self) noexcept nogil
    cpdef bint check(self) noexcept nogil
    cpdef double elapsed(self) noexcept nogil
