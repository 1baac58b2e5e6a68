"""The board's shape and what counts as a win."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from .cells import Cell
from .errors import BadRulesError

MIN_SIDE = 3
MAX_SIDE = 32
MIN_WIN_LENGTH = 3
DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))

Line = tuple[Cell, ...]
"""Neighbouring cells along one direction, in order."""


def default_win_length(rows: int, cols: int) -> int:
    return min(5, rows, cols)


@dataclass(frozen=True, slots=True)
class Rules:
    """Valid by construction. With `exact`, a line longer than `win_length` does not win."""

    rows: int = 3
    cols: int = 3
    win_length: int = 3
    exact: bool = False

    def __post_init__(self) -> None:
        for name, side in (("rows", self.rows), ("columns", self.cols)):
            if not MIN_SIDE <= side <= MAX_SIDE:
                raise BadRulesError(f"a board has {MIN_SIDE} to {MAX_SIDE} {name}, not {side}")
        longest = max(self.rows, self.cols)
        if not MIN_WIN_LENGTH <= self.win_length <= longest:
            raise BadRulesError(
                f"the win length must be from {MIN_WIN_LENGTH} up to the longer side "
                f"({longest}), not {self.win_length}"
            )

    @property
    def cell_count(self) -> int:
        return self.rows * self.cols

    @property
    def has_numbered_cells(self) -> bool:
        """Whether the cells go by the keys 1 to 9."""
        return self.rows == self.cols == 3

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.cols and 0 <= cell[1] < self.rows

    def cells(self) -> Iterator[Cell]:
        """In reading order."""
        return (Cell(x, y) for y in range(self.rows) for x in range(self.cols))

    def wins(self, length: int) -> bool:
        """Whether an unbroken run of this many marks wins."""
        return length == self.win_length if self.exact else length >= self.win_length
