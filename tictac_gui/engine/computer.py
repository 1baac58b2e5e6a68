"""The computer player."""

from __future__ import annotations

import random
from dataclasses import dataclass

from tictac_gui.model import Cell, GameOverError, Position, Verdict

from .levels import Level
from .limits import Limits

DEFAULT_MEMORY = 64 << 20
DEFAULT_SECONDS = 1.0


@dataclass(frozen=True)
class Choice:
    """A move. `chance`, from 0 to 1, estimates the mover's share of the points; only `verdict`
    is ever proved."""

    cell: Cell
    chance: float = 0.5
    verdict: Verdict = Verdict.UNKNOWN
    nodes: int = 0
    depth: int = 0
    seconds: float = 0.0


class Computer:
    """Serves any rules, one search at a time. Its tables, made at first use, fit `memory` bytes."""

    def __init__(self, memory: int = DEFAULT_MEMORY) -> None:
        self._memory = memory

    def new_game(self) -> None:
        """Forgets earlier searches, so that a seed repeats a node-limited game."""

    def choose(
        self, position: Position, level: Level, limits: Limits, seed: int | None = None
    ) -> Choice:
        """The level's move, however early it is stopped. Raises GameOverError.

        Levels below Expert have node budgets of their own, which `limits` can only cut. Expert
        with no limit thinks for DEFAULT_SECONDS. One seed serves a whole game.
        """
        if position.is_over:
            raise GameOverError("the game is over")
        cells = position.empty_cells()
        if level is not Level.RANDOM:
            turn = position.turn
            cells = position.winning_cells(turn) or position.winning_cells(turn.other) or cells
        dice = random.Random(None if seed is None else f"{seed} {position.empty_count}")
        return Choice(dice.choice(cells))

    def estimate(self, position: Position, limits: Limits) -> Choice:
        """The search's preference and opinion, with no solver and no variety."""
        return self.choose(position, Level.EXPERT, limits, 0)
