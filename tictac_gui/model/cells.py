"""Cells, and the names that people give them."""

from __future__ import annotations

import re
import unicodedata
from string import ascii_lowercase
from typing import TYPE_CHECKING, NamedTuple

from .errors import BadCellError, OffBoardError

if TYPE_CHECKING:
    from .rules import Rules


class Cell(NamedTuple):
    """Column, then row, from 0 at the top left."""

    x: int
    y: int


def column_name(x: int) -> str:
    """`a` to `z`, then `aa` onwards."""
    first, last = divmod(x, 26)
    return (ascii_lowercase[first - 1] if first else "") + ascii_lowercase[last]


def cell_name(cell: Cell, rules: Rules) -> str:
    """Like `h8`, with row 1 at the bottom."""
    return f"{column_name(cell.x)}{rules.rows - cell.y}"


def cell_label(cell: Cell, rules: Rules) -> str:
    """What messages call a cell: its key from 1 to 9 on 3×3, otherwise its name."""
    return str(cell.y * 3 + cell.x + 1) if rules.has_numbered_cells else cell_name(cell, rules)


def parse_cell(text: str, rules: Rules) -> Cell:
    """Reads `h8`, `row column` (from 1 at the top left), or on 3×3 a single key.

    Raises BadCellError or OffBoardError.
    """
    typed = unicodedata.normalize("NFKC", text).strip().lower()
    if named := re.fullmatch(r"([a-z]{1,2})\s*([0-9]{1,9})", typed):
        x = 0
        for letter in named[1]:
            x = x * 26 + ascii_lowercase.index(letter) + 1
        cell = Cell(x - 1, rules.rows - int(named[2]))
    elif pair := re.fullmatch(r"(-?[0-9]{1,9})[\s,]+(-?[0-9]{1,9})", typed):
        cell = Cell(int(pair[2]) - 1, int(pair[1]) - 1)
    elif rules.has_numbered_cells and re.fullmatch(r"[0-9]{1,9}", typed):
        y, x = divmod(int(typed) - 1, 3)
        cell = Cell(x, y)
    else:
        raise BadCellError(f"{text.strip()!r} is not a cell")
    if not rules.contains(cell):
        raise OffBoardError(f"{typed} is off the board")
    return cell
