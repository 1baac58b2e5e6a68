"""The rules of the game. Standard library only."""

from .cells import Cell, Line, reading_order
from .clock import Clock
from .errors import (
    BadCellError,
    BadRulesError,
    ChoiceError,
    FloatingError,
    FoulError,
    GameOverError,
    IllegalMoveError,
    OccupiedError,
    OffBoardError,
    PassError,
)
from .game import Game
from .marks import Mark
from .moves import PASS, ColourChoice, Move, Pass
from .notation import cell_label, cell_name, column_name, parse_cell
from .position import Position, as_move, moves_json
from .results import Ending, Foul, FoulKind, Result, Verdict
from .rule_sets import Fact, RuleSet
from .rules import MAX_SIDE, MIN_SIDE, MIN_WIN_LENGTH, Rule, Rules
from .seats import Seat, SeatKind, Seats
from .swap2 import Stage
from .symmetry import Symmetry
from .terms import LONGEST_HEAD_START, Terms, head_start_cells
from .tree import Node, Properties, SetUp, chain, collector_paused

__all__ = [
    "LONGEST_HEAD_START",
    "MAX_SIDE",
    "MIN_SIDE",
    "MIN_WIN_LENGTH",
    "PASS",
    "BadCellError",
    "BadRulesError",
    "Cell",
    "ChoiceError",
    "Clock",
    "ColourChoice",
    "Ending",
    "Fact",
    "FloatingError",
    "Foul",
    "FoulError",
    "FoulKind",
    "Game",
    "GameOverError",
    "IllegalMoveError",
    "Line",
    "Mark",
    "Move",
    "Node",
    "OccupiedError",
    "OffBoardError",
    "Pass",
    "PassError",
    "Position",
    "Properties",
    "Result",
    "Rule",
    "RuleSet",
    "Rules",
    "Seat",
    "SeatKind",
    "Seats",
    "SetUp",
    "Stage",
    "Symmetry",
    "Terms",
    "Verdict",
    "as_move",
    "cell_label",
    "cell_name",
    "chain",
    "collector_paused",
    "column_name",
    "head_start_cells",
    "moves_json",
    "parse_cell",
    "reading_order",
]
