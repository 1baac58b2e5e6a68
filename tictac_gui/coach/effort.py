"""One allowance of time, shared out among the searches that a piece of advice needs."""

from __future__ import annotations

from time import perf_counter

from tictac_gui.engine.limits import Limits


class Effort:
    """The clock runs from construction. Nodes are not pooled: each search gets its own share."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._started = perf_counter()

    @property
    def seconds_left(self) -> float | None:
        whole = self._limits.seconds
        return None if whole is None else max(0.0, whole - (perf_counter() - self._started))

    @property
    def spent(self) -> bool:
        return self._limits.stop.is_set() or self.seconds_left == 0

    def share(self, fraction: float = 1.0) -> Limits:
        """That fraction of the whole, cut to the time that is left."""
        seconds, nodes, left = self._limits.seconds, self._limits.nodes, self.seconds_left
        return Limits(
            None if seconds is None or left is None else min(left, seconds * fraction),
            None if nodes is None else max(1, int(nodes * fraction)),
            self._limits.stop,
        )

    def part(self, fraction: float) -> Effort:
        return Effort(self.share(fraction))
