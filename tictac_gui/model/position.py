"""The marks on a board and whose turn it is."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache

from .cells import Cell, cell_name
from .errors import GameOverError, OccupiedError, OffBoardError
from .outcome import Mark
from .rules import DIRECTIONS, Line, Rules

_MARKS = (None, Mark.X, Mark.O)
_CODES = {Mark.X: 1, Mark.O: 2}


@dataclass(frozen=True, slots=True)
class Position:
    """Immutable; begin with `start`. Move order plays no part in equality.

    `board` holds a byte a cell in reading order: 0 empty, 1 X, 2 O.
    """

    rules: Rules
    board: bytes
    turn: Mark = Mark.X
    moves: tuple[Cell, ...] = field(default=(), compare=False)
    winning_lines: tuple[Line, ...] = field(default=(), compare=False)

    @classmethod
    def start(cls, rules: Rules, moves: Iterable[tuple[int, int]] = ()) -> Position:
        """The empty board, or the position after `moves`."""
        position = cls(rules, bytes(rules.cell_count))
        for x, y in moves:
            position = position.play(Cell(x, y))
        return position

    @classmethod
    def set_up(cls, rules: Rules, xs: Iterable[Cell], os: Iterable[Cell], turn: Mark) -> Position:
        """Marks in any order and number, with no history, as an engine's manager may send them."""
        position = cls.start(rules)
        placed = [(cell, Mark.X) for cell in xs] + [(cell, Mark.O) for cell in os]
        for cell, mark in placed:
            position = cls(rules, position._board_with(cell, mark), turn)
        lines = {line: None for cell, mark in placed for line in position.lines_won(cell, mark)}
        return replace(position, turn=turn, winning_lines=tuple(lines))

    def play(self, cell: Cell) -> Position:
        """Raises GameOverError, OffBoardError or OccupiedError."""
        if self.is_over:
            raise GameOverError("the game is over")
        board = self._board_with(cell, self.turn)
        lines = self.lines_won(cell, self.turn)
        return Position(self.rules, board, self.turn.other, (*self.moves, Cell(*cell)), lines)

    def passed(self) -> Position:
        """The same marks with the other side to move, for asking what that side threatens."""
        return replace(self, turn=self.turn.other, moves=())

    def mark_at(self, cell: Cell) -> Mark | None:
        """None for an empty cell, and off the board."""
        if not self.rules.contains(cell):
            return None
        return _MARKS[self.board[cell[1] * self.rules.cols + cell[0]]]

    def empty_cells(self) -> list[Cell]:
        cols = self.rules.cols
        return [Cell(i % cols, i // cols) for i, code in enumerate(self.board) if not code]

    @property
    def empty_count(self) -> int:
        return self.board.count(0)

    @property
    def last_move(self) -> Cell | None:
        return self.moves[-1] if self.moves else None

    @property
    def winner(self) -> Mark | None:
        return self.mark_at(self.winning_lines[0][0]) if self.winning_lines else None

    @property
    def is_over(self) -> bool:
        return bool(self.winning_lines) or 0 not in self.board

    def runs_through(self, cell: Cell, mark: Mark) -> Iterator[Line]:
        """The unbroken run in each direction, taking `cell` to hold `mark`."""
        x, y = cell
        for dx, dy in DIRECTIONS:
            first = last = 0
            while self.mark_at(Cell(x + (first - 1) * dx, y + (first - 1) * dy)) is mark:
                first -= 1
            while self.mark_at(Cell(x + (last + 1) * dx, y + (last + 1) * dy)) is mark:
                last += 1
            yield tuple(Cell(x + i * dx, y + i * dy) for i in range(first, last + 1))

    def lines_won(self, cell: Cell, mark: Mark) -> tuple[Line, ...]:
        """The winning lines that `mark` on `cell` completes."""
        return tuple(run for run in self.runs_through(cell, mark) if self.rules.wins(len(run)))

    def open_windows(self, mark: Mark, missing: int) -> Iterator[Line]:
        """Stretches of `win_length` cells that `mark` wins by filling `missing` cells or fewer."""
        k, own, other = self.rules.win_length, _CODES[mark], _CODES[mark.other]
        cols = self.rules.cols
        for line in _long_lines(self.rules):
            codes = self.board[line.start : line.stop : line.step]
            if codes.count(own) < k - missing:
                continue
            for start in range(len(codes) - k + 1):
                end = start + k
                if other in codes[start:end] or codes.count(0, start, end) > missing:
                    continue
                if self.rules.exact and own in codes[start - 1 : start] + codes[end : end + 1]:
                    continue
                yield tuple(Cell(index % cols, index // cols) for index in line[start:end])

    def winning_cells(self, mark: Mark) -> list[Cell]:
        """Where `mark` would win at once, in reading order."""
        cells = {c for line in self.open_windows(mark, 1) for c in line if not self.mark_at(c)}
        return sorted(cells, key=lambda cell: (cell.y, cell.x))

    @property
    def is_dead(self) -> bool:
        """Whether play goes on, yet neither side can complete a line in the turns it has left."""
        empty = self.empty_count
        turns = ((self.turn, (empty + 1) // 2), (self.turn.other, empty // 2))
        return not self.is_over and not any(any(self.open_windows(*side)) for side in turns)

    def _board_with(self, cell: Cell, mark: Mark) -> bytes:
        if not self.rules.contains(cell):
            raise OffBoardError(f"{cell[0]},{cell[1]} is off the board")
        index = cell[1] * self.rules.cols + cell[0]
        if self.board[index]:
            raise OccupiedError(f"{cell_name(Cell(*cell), self.rules)} is occupied")
        return self.board[:index] + bytes([_CODES[mark]]) + self.board[index + 1 :]


@lru_cache(maxsize=8)
def _long_lines(rules: Rules) -> tuple[range, ...]:
    """The board indices of every row, column and diagonal that is long enough to hold a win."""
    rows, cols = rules.rows, rules.cols
    top, left = [(x, 0) for x in range(cols)], [(0, y) for y in range(rows)]
    right = [(cols - 1, y) for y in range(rows)]
    runs = [(x, y, 1, cols) for x, y in left] + [(x, y, cols, rows) for x, y in top]
    runs += [(x, y, cols + 1, min(cols - x, rows - y)) for x, y in top + left[1:]]
    runs += [(x, y, cols - 1, min(x + 1, rows - y)) for x, y in top + right[1:]]
    return tuple(
        range(y * cols + x, y * cols + x + step * length, step)
        for x, y, step, length in runs
        if length >= rules.win_length
    )
