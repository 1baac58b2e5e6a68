"""Where a board's cells lie in a given space."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF

from tictac_gui.model import Cell, Rules

_LONGEST_TILED_SIDE = 7


class Grid(NamedTuple):
    """Square cells of a whole number of pixels. `gutter` is the room for coordinates."""

    rules: Rules
    left: int
    top: int
    side: int
    gutter: int

    @classmethod
    def fit(cls, rules: Rules, width: int, height: int, coordinates: bool) -> Grid:
        """The largest board that fits, centred."""
        gutter = 0
        if coordinates and not rules.has_numbered_cells:
            gutter = max(18, min(28, min(width, height) // 20), min(width, height) // 34)
        # One pixel all round is kept for the board's own edge.
        width, height = width - gutter - 2, height - gutter - 2
        side = max(1, min(width // rules.cols, height // rules.rows))
        left = 1 + gutter + (width - side * rules.cols) // 2
        return cls(rules, left, 1 + (height - side * rules.rows) // 2, side, gutter)

    @property
    def is_tiled(self) -> bool:
        """Small boards are separate tiles, and large ones a ruled sheet."""
        return max(self.rules.rows, self.rules.cols) <= _LONGEST_TILED_SIDE

    @property
    def rect(self) -> QRect:
        return QRect(self.left, self.top, self.side * self.rules.cols, self.side * self.rules.rows)

    def cell_rect(self, cell: Cell) -> QRectF:
        side = self.side
        return QRectF(self.left + cell[0] * side, self.top + cell[1] * side, side, side)
