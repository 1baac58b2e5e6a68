"""A game's moves, with a cursor that undo and redo move."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from .cells import Cell
from .errors import GameOverError
from .outcome import Mark
from .position import Position
from .rules import Rules


@dataclass(frozen=True, slots=True)
class Game:
    """Immutable; begin with `start`. Moves past the cursor wait for redo.

    `draw_agreed` holds only while the cursor is at the last move, so undo and redo cross it.
    """

    position: Position
    """The position at the cursor."""
    moves: tuple[Cell, ...] = ()
    draw_agreed: bool = field(default=False, kw_only=True)

    @classmethod
    def start(
        cls, rules: Rules, moves: Iterable[tuple[int, int]] = (), *, draw_agreed: bool = False
    ) -> Game:
        """Replays `moves`; raises IllegalMoveError."""
        position = Position.start(rules, moves)
        return cls(position, position.moves, draw_agreed=draw_agreed and not position.is_over)

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def cursor(self) -> int:
        return len(self.position.moves)

    @property
    def played(self) -> tuple[Cell, ...]:
        """The moves up to the cursor."""
        return self.position.moves

    @property
    def winner(self) -> Mark | None:
        return self.position.winner

    @property
    def is_over(self) -> bool:
        return self.position.is_over or (self.draw_agreed and self.cursor == len(self.moves))

    def position_at(self, count: int) -> Position:
        """The position after `count` moves."""
        if count < self.cursor:
            # Lifting marks is far cheaper than a replay, and no earlier position holds a win.
            board = bytearray(self.position.board)
            for x, y in self.played[count:]:
                board[y * self.rules.cols + x] = 0
            turn = Mark.O if count % 2 else Mark.X
            return Position(self.rules, bytes(board), turn, self.moves[:count])
        position = self.position
        for cell in self.moves[self.cursor : count]:
            position = position.play(cell)
        return position

    def play(self, cell: Cell) -> Game:
        """Drops whatever waited for redo. Raises IllegalMoveError."""
        if self.is_over:
            raise GameOverError("the game is over")
        position = self.position.play(cell)
        return Game(position, position.moves)

    def seek(self, cursor: int) -> Game:
        """Undo or redo to `cursor`, which is clamped to the moves."""
        return replace(self, position=self.position_at(max(0, min(cursor, len(self.moves)))))

    def agree_draw(self) -> Game:
        if self.is_over:
            raise GameOverError("the game is over")
        return Game(self.position, self.played, draw_agreed=True)
