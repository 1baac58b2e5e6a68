"""Proves the value of positions."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from tictac_gui.model import Cell, Position, Verdict

from .kernel.budget import Budget
from .limits import Limits

DEFAULT_MEMORY = 64 << 20


@dataclass(frozen=True)
class Proof:
    """`best` keeps the verdict. It is None for a finished game and when nothing is proved."""

    verdict: Verdict
    best: Cell | None
    nodes: int
    seconds: float


@dataclass(frozen=True)
class ForcedWin:
    """The mover wins in at most `moves` of its own; `line` is both sides' play to the win."""

    moves: int
    line: tuple[Cell, ...]


class _OutOfTime(Exception):
    pass


class Solver:
    """Serves any rules, one search at a time. Verdicts are for the side to move."""

    def __init__(self, memory: int = DEFAULT_MEMORY) -> None:
        self._capacity = memory // 1000
        self._known: dict[tuple[Position, int], Cell | None] = {}

    def clear(self) -> None:
        """Forgets earlier searches, so that a node-limited one repeats."""
        self._known.clear()

    def solve(self, position: Position, limits: Limits) -> Proof:
        budget = limits.start()
        verdict, best = self._value(position, budget)
        return Proof(verdict, best, budget.nodes, budget.elapsed())

    def solve_each(self, position: Position, limits: Limits) -> Iterator[tuple[Cell, Verdict]]:
        """The mover's value of each empty cell as it is proved; unproved cells are left out."""
        budget = limits.start()
        for cell in [] if position.is_over else position.empty_cells():
            verdict = self._value(position.play(cell), budget)[0].opposite
            if verdict is not Verdict.UNKNOWN:
                yield cell, verdict

    def forced_win(self, position: Position, limits: Limits) -> ForcedWin | None:
        """A win by threats for the side to move. None proves nothing."""
        budget = limits.start()
        try:
            for moves in range(1, 4):
                if not position.is_over and self._win(position, moves, budget):
                    return ForcedWin(moves, self._line(position, moves, budget))
        except _OutOfTime:
            pass
        return None

    def wins_within(self, position: Position, moves: int, limits: Limits) -> bool | None:
        """Whether the mover can force a win in `moves` of its own; None if the limits run out."""
        try:
            return not position.is_over and self._win(position, moves, limits.start()) is not None
        except _OutOfTime:
            return None

    def _value(self, position: Position, budget: Budget) -> tuple[Verdict, Cell | None]:
        if position.is_over:
            return Verdict.LOSS if position.winner else Verdict.DRAW, None
        most = min((position.empty_count + 1) // 2, 200)
        try:
            for moves in range(1, most + 1):
                if cell := self._win(position, moves, budget):
                    return Verdict.WIN, cell
            for cell in position.empty_cells():
                if not self._win(position.play(cell), most, budget):
                    return Verdict.DRAW, cell
        except _OutOfTime:
            return Verdict.UNKNOWN, None
        return Verdict.LOSS, (position.winning_cells(position.turn.other) or [cell])[0]

    def _win(self, position: Position, moves: int, budget: Budget) -> Cell | None:
        if budget.spend() or budget.check():
            raise _OutOfTime
        if position.is_over or not any(position.open_windows(position.turn, moves)):
            return None
        if cells := position.winning_cells(position.turn):
            return cells[0]
        if (position, moves) not in self._known:
            cells = position.winning_cells(position.turn.other) or position.empty_cells()
            best = next((c for c in cells if self._lost(position.play(c), moves - 1, budget)), None)
            if len(self._known) > self._capacity:
                self._known.clear()
            self._known[position, moves] = best
        return self._known[position, moves]

    def _lost(self, position: Position, moves: int, budget: Budget) -> bool:
        if position.is_over or position.winning_cells(position.turn):
            return False
        cells = position.winning_cells(position.turn.other) or position.empty_cells()
        return all(self._win(position.play(cell), moves, budget) for cell in cells)

    def _line(self, position: Position, moves: int, budget: Budget) -> tuple[Cell, ...]:
        cell = self._win(position, moves, budget)
        assert cell is not None
        position = position.play(cell)
        if position.is_over:
            return (cell,)
        replies = position.winning_cells(position.turn.other) or position.empty_cells()
        reply = next(
            (c for c in replies if not self._win(position.play(c), moves - 2, budget)), replies[0]
        )
        return (cell, reply, *self._line(position.play(reply), moves - 1, budget))
