"""The referee of one game, for the window and for matches alike."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from time import monotonic

from tictac_gui.model import PASS, Ending, Game, IllegalMoveError, Mark, Move, Result

from .players import Player, Reply, Request

Background = Callable[[Callable[[], Reply], Callable[[Reply], None]], None]
"""Runs work later. What it returns or raises goes to the callback, on the session's thread."""

_ids = count(1)
_FLAG_RETRY_SECONDS = 0.1


@dataclass(slots=True)
class _Turn:
    """The pending request. A reply stops the clock, and may then have to wait for the pace."""

    id: int
    player: Player
    due: float
    began: float | None = None
    seconds: float = 0.0
    move: Move | None = None


class Session:
    """Asks each player in turn, checks the reply, and keeps the clocks. Use it on one thread.

    Every change forgets the pending request, and a reply counts only while its id is the pending
    one, so a late move can never land. A session begins paused, and has no timer of its own: its
    owner calls `tick` after `seconds_to_tick`.
    """

    def __init__(
        self,
        game: Game,
        players: Mapping[Mark, Player],
        background: Background,
        *,
        seed: int = 0,
        on_change: Callable[[], object] = lambda: None,
        on_failure: Callable[[Mark, Exception], object] = lambda mark, error: None,
        now: Callable[[], float] = monotonic,
    ) -> None:
        """`players` are by the marks that they held at the start. A failure pauses the game."""
        self.game = game
        self.is_paused = True
        self.pace = 0.0
        """The least time, in seconds, that a paced player's move takes. It is off the clock."""
        self.last_seconds = 0.0
        """How long the last move took its player."""
        self._players: Mapping[Mark, Player] = {}
        self._background = background
        self._seed = seed
        self._on_change, self._on_failure, self._now = on_change, on_failure, now
        self._turn: _Turn | None = None
        self._sit_down(players)

    def player(self, mark: Mark) -> Player:
        """Whoever holds `mark` now."""
        return self._players[mark.other if self.game.position.swapped else mark]

    @property
    def asked(self) -> Player | None:
        """The player whose move is awaited."""
        return self._turn.player if self._turn else None

    # Commands

    def set_paused(self, paused: bool) -> None:
        """While it is paused, nobody is asked and no clock runs."""
        if paused != self.is_paused:
            self.is_paused = paused
            self._change(self.clocked_game)

    def set_players(self, players: Mapping[Mark, Player]) -> None:
        game = self.clocked_game
        self._withdraw()
        self._sit_down(players)
        self._change(game)

    def go_to(self, game: Game) -> None:
        """Takes back or replays moves: `game` is the same game at another node or time."""
        self._change(game, lambda player: player.taken_back(game))

    def annotate(self, game: Game) -> None:
        """Takes `game`, which differs only in its notes and branches. Play is not disturbed."""
        if game.position == self.game.position and game.result == self.game.result:
            self.game = replace(game, elapsed=self.game.elapsed)
            self._on_change()

    def resign(self, mark: Mark) -> None:
        self.end(Result(mark.other, Ending.RESIGNATION))

    def end(self, result: Result) -> None:
        """Does nothing to a game that is over."""
        if not self.game.is_over:
            self._change(self.clocked_game.end(result))

    def hurry(self) -> None:
        if (turn := self._turn) and turn.player.can_hurry:
            turn.due = 0.0
            turn.player.hurry()
            self.tick()

    def close(self) -> None:
        """Stops the clock. Nothing lands afterwards. The players are their owner's to close."""
        self.game, self.is_paused = self.clocked_game, True
        self._withdraw()

    # Time

    @property
    def is_clock_running(self) -> bool:
        """Where a human plays, the clocks start with a human's first move."""
        if self.game.clock is None or self._turn is None:
            return False
        humans = {mark for mark, player in self._players.items() if player.is_human}
        movers = (p.actor.other if p.swapped else p.actor for p in self.game.positions[:-1])
        return not humans or any(mark in humans for mark in movers)

    @property
    def clocked_game(self) -> Game:
        """The game with the time that has gone on the pending move."""
        if not (self.is_clock_running and (spent := self._spent())):
            return self.game
        return replace(self.game, elapsed=self.game.elapsed + spent)

    @property
    def seconds_to_tick(self) -> float | None:
        """Until a move that waits for the pace is due, or a flag may fall."""
        if self._turn and self._turn.move is not None:
            return max(0.0, self._turn.due - self._now())
        if not self.is_clock_running:
            return None
        left = self.clocked_game.time_left(self.game.position.actor)
        return _FLAG_RETRY_SECONDS if left == 0 and not self._may_flag() else left

    def tick(self) -> None:
        """Harmless at any time."""
        turn, actor = self._turn, self.game.position.actor
        if self.is_clock_running and self.clocked_game.time_left(actor) == 0 and self._may_flag():
            self.end(Result(actor.other, Ending.TIME))
        elif turn and turn.move is not None and self._now() >= turn.due:
            self._land(turn.move)

    def _may_flag(self) -> bool:
        return all(player.allows_flag() for player in self._players.values())

    def _spent(self) -> float:
        turn = self._turn
        if turn is None or turn.began is None:
            return 0.0
        return turn.seconds if turn.move is not None else self._now() - turn.began

    # The round of asking and replying

    def _sit_down(self, players: Mapping[Mark, Player]) -> None:
        before, self._players = self._players, dict(players)
        for player in dict.fromkeys(players.values()):
            if player not in before.values():
                player.started(self.game, self._seed)

    def _change(self, game: Game, tell: Callable[[Player], None] | None = None) -> None:
        self._withdraw()
        was_over, self.game = self.game.is_over, game
        for player in dict.fromkeys(self._players.values()):
            if tell:
                tell(player)
            if game.is_over and not was_over:
                player.ended(game)
        if not (self.is_paused or game.is_over):
            self._ask()
        self._on_change()

    def _withdraw(self) -> None:
        turn, self._turn = self._turn, None
        if turn:
            turn.player.withdraw()

    def _ask(self) -> None:
        actor = self.game.position.actor
        player = self.player(actor)
        turn = self._turn = _Turn(next(_ids), player, self._now() + self.pace * player.is_paced)
        reply = partial(self._on_reply, turn.id)

        def start_clock() -> None:
            turn.began = self._now()

        def reply_with(work: Callable[[], Reply]) -> None:
            self._background(work, reply)

        left = self.game.time_left(actor)
        player.ask(Request(turn.id, self.game, left, start_clock, reply, reply_with))

    def _on_reply(self, request_id: int, reply: Reply) -> None:
        turn, position = self._turn, self.game.position
        if turn is None or turn.id != request_id or turn.move is not None:
            return
        if isinstance(reply, Exception):
            self._fail(reply)
        else:
            try:
                # A foul is let through, since it loses by the rules.
                position.check(reply) if reply is PASS else position.play(reply)
            except IllegalMoveError as error:
                self._fail(error)
                return
            turn.seconds, turn.move = self._spent(), reply
            self.tick()
            if self._turn is turn:
                self._on_change()

    def _fail(self, error: Exception) -> None:
        actor = self.game.position.actor
        self.tick()  # A program that has used up its clock has lost on time.
        if not self.game.is_over:
            self.set_paused(True)
            self._on_failure(actor, error)

    def _land(self, move: Move) -> None:
        clocked = self.clocked_game
        self.last_seconds = self._spent()
        game = clocked.play(move, round(clocked.elapsed, 3) if clocked.clock else None)
        self._change(game, lambda player: player.moved(game))
