"""Shares one move's limits among the searches that decide it."""

from __future__ import annotations

from dataclasses import replace
from time import perf_counter

from .limits import Limits


class Allowance:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._started = perf_counter()
        self.nodes = 0

    @property
    def seconds(self) -> float:
        return perf_counter() - self._started

    @property
    def used(self) -> float:
        """The share that has gone, from 0 to 1."""
        limits = self._limits
        if limits.stop.is_set() or limits.seconds == 0 or limits.nodes == 0:
            return 1.0
        by_clock = self.seconds / limits.seconds if limits.seconds else 0.0
        return min(1.0, max(by_clock, self.nodes / limits.nodes if limits.nodes else 0.0))

    def cap(self, nodes: int) -> None:
        if self._limits.nodes is None or nodes < self._limits.nodes:
            self._limits = replace(self._limits, nodes=nodes)

    def part(self, share: float = 1.0) -> Limits:
        """That share of the whole, or what is left if less. Add what it costs to `nodes`."""
        seconds, nodes = self._limits.seconds, self._limits.nodes
        return Limits(
            None if seconds is None else max(0.0, min(share * seconds, seconds - self.seconds)),
            None if nodes is None else max(0, min(int(share * nodes), nodes - self.nodes)),
            self._limits.stop,
        )

    def reserve(self, share: float) -> Limits:
        """A part that is counted as spent, for a search that does not report its nodes."""
        limits = self.part(share)
        self.nodes += limits.nodes or 0
        return limits
