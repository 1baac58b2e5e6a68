"""How both ends spell lines, cells, Swap2 turns and ABOUT."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tictac_gui.model import Cell, ColourChoice, Move, Position, Rule, Rules, Stage

from . import STANDARD_WIN_LENGTH

RULE_NUMBERS = {Rule.FREESTYLE: 0, Rule.EXACT: 1, Rule.RENJU: 4, Rule.CARO: 9}
CARO_WITH_OVERLINES = 8
"""What Piskvork sends for Caro unless its "exactly five" is ticked too."""
OWN, OPPONENT = 1, 2
SWAP = "SWAP"
LONGEST_LINE = 4096

_CELL = re.compile(r"([-+]?[0-9]{1,20}) *, *([-+]?[0-9]{1,20}) *")


def _plain_text(line: bytes) -> str:
    return line.decode(errors="replace")


class LineSplitter:
    """Cuts a stream at CR, LF or CRLF, without waiting to see whether an LF follows a CR."""

    def __init__(self, decode: Callable[[bytes], str] = _plain_text) -> None:
        self._decode = decode
        self._rest = b""

    def feed(self, chunk: bytes) -> list[str]:
        """The lines that `chunk` completes, but for blank ones. An empty chunk ends the stream."""
        *lines, rest = re.split(rb"[\r\n]+", self._rest + (chunk or b"\n"))
        self._rest = rest[:LONGEST_LINE]
        return [text for line in lines if (text := _printable(self._decode(line[:LONGEST_LINE])))]


def _printable(text: str) -> str:
    if not text.isprintable():
        text = "".join(letter if letter.isprintable() else " " for letter in text)
    return text.strip()


def split_command(line: str) -> tuple[str, str]:
    """The first word in capitals, and the rest."""
    word, _, rest = line.partition(" ")
    return word.upper(), rest.strip()


def read_numbers(text: str, count: int) -> list[int] | None:
    """Exactly `count` whole numbers between commas, or None."""
    parts = [part.strip() for part in text.split(",")]
    if len(parts) == count and all(re.fullmatch(r"[-+]?[0-9]{1,20}", part) for part in parts):
        return [int(part) for part in parts]
    return None


def spell(cell: Cell) -> str:
    return f"{cell.x},{cell.y}"


def read_cells(text: str) -> tuple[list[Cell], str]:
    """The `x,y` pairs with which the text begins, and the rest of it."""
    cells = []
    while found := _CELL.match(text):
        cells.append(Cell(int(found[1]), int(found[2])))
        text = text[found.end() :]
    return cells, text


# One answer to SWAP2BOARD holds a whole turn, which is several of the model's moves.


def begins_swap2_turn(position: Position) -> bool:
    """Whether SWAP2BOARD can ask about it: it cannot resume a turn that is half made."""
    return bool(position.choices) or (position.stage is Stage.FIRST_THREE and not position.moves)


def swap2_position(rules: Rules, cells: Sequence[Cell]) -> Position:
    """Takes 0, 3 or 5 cells. Raises BadRulesError or IllegalMoveError."""
    position = Position.swap2(rules)
    for cell in cells:
        if position.stage is Stage.FIRST_CHOICE:
            position = position.play(ColourChoice.TWO_MORE)
        position = position.play(cell)
    return position


def read_swap2_turn(position: Position, cells: Sequence[Cell]) -> list[Move] | None:
    """The moves that an answer stands for, if it fits the stage. No cells is SWAP."""
    if position.stage is Stage.FIRST_THREE:
        return [*cells] if len(cells) == 3 else None
    choices = dict(enumerate((ColourChoice.X, ColourChoice.O, ColourChoice.TWO_MORE)))
    choice = choices.get(len(cells))
    return [choice, *cells] if choice and choice in position.choices else None


def spell_swap2_turn(moves: Sequence[Move]) -> str:
    return " ".join(spell(move) for move in moves if isinstance(move, Cell)) or SWAP


@dataclass(frozen=True)
class About:
    """What an engine says of itself."""

    name: str
    version: str = ""
    any_win_length: bool = False

    @classmethod
    def read(cls, line: str, unnamed: str) -> About | None:
        """None unless the line begins with a `key="value"` pair."""
        pair = re.compile(r'(\w{1,40})\s*=\s*"([^"]*)"')
        if not pair.match(line):
            return None
        said = {key.lower(): value.strip()[:60] for key, value in pair.findall(line)}
        return cls(said.get("name") or unnamed, said.get("version", ""), "win_length" in said)

    def plays(self, rules: Rules) -> bool:
        """Whether it knows the rule and the win length. It may still refuse the board's size."""
        suits = self.any_win_length or rules.win_length == STANDARD_WIN_LENGTH
        return suits and rules.rule in RULE_NUMBERS
