"""The rules of the game. Standard library only."""

from .cells import Cell, cell_label, cell_name, column_name, parse_cell
from .errors import (
    BadCellError,
    BadRulesError,
    GameOverError,
    IllegalMoveError,
    OccupiedError,
    OffBoardError,
)
from .game import Game
from .outcome import Mark, Verdict
from .position import Position
from .rules import MAX_SIDE, MIN_SIDE, MIN_WIN_LENGTH, Line, Rules, default_win_length

__all__ = [
    "MAX_SIDE",
    "MIN_SIDE",
    "MIN_WIN_LENGTH",
    "BadCellError",
    "BadRulesError",
    "Cell",
    "Game",
    "GameOverError",
    "IllegalMoveError",
    "Line",
    "Mark",
    "OccupiedError",
    "OffBoardError",
    "Position",
    "Rules",
    "Verdict",
    "cell_label",
    "cell_name",
    "column_name",
    "default_win_length",
    "parse_cell",
]
