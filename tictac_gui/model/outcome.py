"""The two sides, and what can be proved about a position."""

from __future__ import annotations

from enum import StrEnum


class Mark(StrEnum):
    X = "X"
    O = "O"  # noqa: E741

    @property
    def other(self) -> Mark:
        return Mark.O if self is Mark.X else Mark.X


class Verdict(StrEnum):
    """A proved value, or UNKNOWN. An estimate is never a verdict."""

    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"
    UNKNOWN = "unknown"

    @property
    def opposite(self) -> Verdict:
        """The same verdict, seen by the other side."""
        if self is Verdict.WIN:
            return Verdict.LOSS
        return Verdict.WIN if self is Verdict.LOSS else self

    def is_worse_than(self, other: Verdict) -> bool:
        """False whenever either is unknown."""
        order = (Verdict.LOSS, Verdict.DRAW, Verdict.WIN)
        return self in order and other in order and order.index(self) < order.index(other)
