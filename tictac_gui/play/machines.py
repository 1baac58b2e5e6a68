"""The players that think in the background: Tictac's levels, and outside engines."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tictac_gui.engine.levels import Level
from tictac_gui.engine.limits import Limits, Stop
from tictac_gui.model import Game, Move

from .players import Player, Reply, Request

if TYPE_CHECKING:
    from tictac_gui.engine.computer import Computer


class Machine(Player):
    """`prepare` and `think` run in the background, one call at a time."""

    is_paced = True

    def __init__(self, limits: Limits | Callable[[], Limits]) -> None:
        """`limits` are for each move. A function is asked again at every request."""
        self._limits = limits
        self._stop = Stop()
        self._wanted: Request | None = None
        self._games = self._prepared = self._seed = 0

    def prepare(self, game: Game, seed: int, stop: Stop) -> None:
        """Comes before the first move that is asked for in a game, and is off the clock."""

    @abstractmethod
    def think(self, request: Request, limits: Limits) -> Move: ...

    def started(self, game: Game, seed: int) -> None:
        self._games, self._seed = self._games + 1, seed

    def ask(self, request: Request) -> None:
        limits = self._limits if isinstance(self._limits, Limits) else self._limits()
        self._wanted, self._stop = request, Stop()
        limits = replace(limits, stop=self._stop)
        request.reply_with(partial(self._answer, request, limits, self._games, self._seed))

    def withdraw(self) -> None:
        self._wanted = None
        self._stop.set()

    def hurry(self) -> None:
        if self.can_hurry:
            self._stop.set()

    def _answer(self, request: Request, limits: Limits, game_number: int, seed: int) -> Reply:
        if request is not self._wanted:
            return InterruptedError()
        if game_number != self._prepared:
            self.prepare(request.game, seed, limits.stop)
            self._prepared = game_number
        request.start_clock()
        return self.think(request, limits)


_MOVES_AHEAD = 20
_RESERVE_A_MOVE = 0.01
"""Seconds that pass outside the search, kept for every move that may still come."""


class LevelPlayer(Machine):
    can_hurry = True

    def __init__(self, level: Level, limits: Limits | Callable[[], Limits]) -> None:
        super().__init__(limits)
        self.name = str(level)
        self._level = level
        self._computer: Computer | None = None
        self._game_seed = 0

    def prepare(self, game: Game, seed: int, stop: Stop) -> None:
        from tictac_gui.engine.computer import Computer  # Loaded in the background.

        self._computer, self._game_seed = Computer(), seed

    def think(self, request: Request, limits: Limits) -> Move:
        assert self._computer
        limits = _within_clock(limits, request)
        return self._computer.choose(request.position, self._level, limits, self._game_seed).move

    def close(self) -> None:
        self._computer, self._prepared = None, 0


def _within_clock(limits: Limits, request: Request) -> Limits:
    """A share of what is left and most of the increment, with enough kept to fill the board."""
    clock, left = request.game.clock, request.seconds_left
    if clock is None or left is None:
        return limits
    moves = (request.position.empty_count + 1) // 2
    spare = left - moves * max(0.0, _RESERVE_A_MOVE - clock.increment)
    seconds = max(0.0, min(spare / min(_MOVES_AHEAD, moves + 1) + 0.7 * clock.increment, left / 4))
    return replace(limits, seconds=min(seconds, limits.seconds or seconds))


class ProgramPlayer(Machine):
    """Fails with EngineError. The program is not started until a move is asked of it."""

    def __init__(
        self, path: str | Path, limits: Limits | Callable[[], Limits], arguments: str = ""
    ) -> None:
        from tictac_gui.gomocup.program import Program  # Most launches seat no engine.

        super().__init__(limits)
        self.program = Program(path, arguments)

    @property
    def name(self) -> str:  # type: ignore[override]
        return self.program.about.name

    def prepare(self, game: Game, seed: int, stop: Stop) -> None:
        self.program.new_game(game.rules, stop)

    def think(self, request: Request, limits: Limits) -> Move:
        game = request.game
        return self.program.choose(game.position, limits, game.clock, request.seconds_left)

    def close(self) -> None:
        self.program.close()
