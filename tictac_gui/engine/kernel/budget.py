"""Counts a search's nodes and says when it must stop."""

from __future__ import annotations

from array import array

try:
    import cython
except ImportError:
    from . import interpreted as cython

if not cython.compiled:
    from time import perf_counter

COMPILED: bool = cython.compiled
NO_LIMIT = 1 << 62


class Budget:
    """Once `spent` is true it stays true, and whatever the search returns proves nothing."""

    def __init__(self, seconds: float | None, nodes: int | None, stop: array[int]) -> None:
        self.started = perf_counter()
        self.deadline = self.started + (NO_LIMIT if seconds is None else seconds)
        self.max_nodes = NO_LIMIT if nodes is None else nodes
        self.stop = stop
        self.nodes = 0
        self.spent = False
        # An interpreted node is slow enough to look at the clock every time.
        self.clock_mask = 63 if cython.compiled else 0

    def spend(self) -> bool:
        """Counts one node; true when the search must stop."""
        self.nodes += 1
        if self.nodes > self.max_nodes:
            self.spent = True
        elif self.nodes & self.clock_mask == 0:
            self.check()
        return self.spent

    def check(self) -> bool:
        """Looks at the clock and the stop flag; true when the search must stop."""
        if self.stop[0] != 0 or perf_counter() >= self.deadline:
            self.spent = True
        return self.spent

    def elapsed(self) -> float:
        return perf_counter() - self.started
