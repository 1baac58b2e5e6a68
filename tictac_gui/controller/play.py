"""The Play mode: the game in play, its players, its score and its place in the store."""

from __future__ import annotations

import math
import os
import time
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QTimer

from tictac_gui.engine.levels import Level
from tictac_gui.model import Ending, Game, Mark, Move, Position, Result, Rules, Seat, Seats, Terms
from tictac_gui.play import series
from tictac_gui.play.players import Draw, Player, Proposal, Rematch, TakeBack
from tictac_gui.play.series import Series
from tictac_gui.play.session import Session
from tictac_gui.records import Record, dated
from tictac_gui.storage import StoredGame, Tally, new_key

from . import seating
from .lineup import Lineup
from .mode import Host, Mode, Refusal, Route, Snapshot

_CLOCK_SAVE_SECONDS = 2.0
"""The most that a running clock can get back when the program is killed."""
_LEAST_EMPTY_FOR_A_DRAW = 5
"""With fewer empty cells it is quicker to play a dead game out."""


class Play(Mode):
    """Stores every change that the session makes. While another mode has the board, play waits.

    Stepping back through the game only moves a cursor: the game goes on behind it.
    """

    name = "play"

    def __init__(self, host: Host, lineup: Lineup, timer: QTimer, seed: int | None) -> None:
        """`timer` delays the computer's move, and lets a flag fall."""
        super().__init__(host, None)
        self.key = new_key()
        """Names the game in the store."""
        self.tally = Tally()
        self.series: Series | None = None
        """The match that this game is part of."""
        self.failure: tuple[Seat, Exception] | None = None
        """The outside engine whose error has paused the game, and that error."""
        self.left_game: str | None = None
        """The key of the unfinished game that this one replaced, until a person moves."""
        self._lineup, self._timer = lineup, timer
        self._seed = (int.from_bytes(os.urandom(4)) if seed is None else seed) - 1
        self._stored = StoredGame(Game.start(Rules()), Seats(Seat(), Seat()), counts=False)
        self._cursor: int | None = None
        self._is_closed = False
        self.session = self._new_session()
        timer.timeout.connect(self._on_timer)
        host.settings.changed.connect(self._set_pace)

    # How the game stands

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def seats(self) -> Seats:
        """By the marks that they hold now."""
        return self.starting_seats.at(self.game.position)

    @property
    def starting_seats(self) -> Seats:
        """By the marks that they held before any swap of colours."""
        return self._stored.seats

    @property
    def counts(self) -> bool:
        """Whether the result goes into the score."""
        return self._stored.counts

    @property
    def extras(self) -> Mapping[str, Any]:
        """What features have stored with the game."""
        return self._stored.extras

    @property
    def to_move(self) -> Seat:
        return self.seats[self.game.position.actor]

    @property
    def is_thinking(self) -> bool:
        """Whether a move is awaited from somebody who is not at this window."""
        return self.session.asked not in (None, self._lineup.person)

    @property
    def can_hurry(self) -> bool:
        return bool(self.session.asked and self.session.asked.can_hurry)

    @property
    def is_paused(self) -> bool:
        """A pause makes no difference in a person's turn with no clock, so that shows none."""
        could_wait = self.game.clock is not None or not self.to_move.is_person
        return self._stored.is_paused and could_wait and self._is_local and not self.game.is_over

    @property
    def can_pause(self) -> bool:
        is_timed = self.game.clock is not None and not self.game.is_over
        return self._is_local and (self.is_thinking or self.is_paused or is_timed)

    @property
    def is_player_away(self) -> bool:
        return not all(player.is_present for player in self._players)

    @property
    def is_stepped_back(self) -> bool:
        return self._cursor is not None

    @property
    def resigner(self) -> Mark | None:
        """The one person who plays or, of two, the one to move. None if nobody can resign now."""
        if self.game.is_over or not self.game.depth or not self.seats.has_person:
            return None
        return self.seats.lone_person or self.game.position.actor

    @property
    def can_end_as_draw(self) -> bool:
        position, is_on = self.game.position, not (self.game.is_over or self.is_player_away)
        return is_on and position.empty_count >= _LEAST_EMPTY_FOR_A_DRAW and position.is_dead

    @property
    def takes_turns(self) -> bool:
        """Whether these players take turns to start."""
        return self.host.settings.takes_turns(two_people=self.seats.has_two_people)

    @takes_turns.setter
    def takes_turns(self, takes_turns: bool) -> None:
        self.host.settings.set_takes_turns(takes_turns, two_people=self.seats.has_two_people)

    def is_against(self, opponent: Seat) -> bool:
        """Whether one person is playing this opponent."""
        person = self.seats.lone_person
        return person is not None and self.seats[person.other].identity == opponent

    # The mode's answers

    def snapshot(self) -> Snapshot:
        game = self.game
        return Snapshot(
            game if self._cursor is None else game.seek(self._cursor),
            game.route,
            self._obstacle(),
            can_undo=self._undone() is not None,
            can_redo=_redo_step(game) is not None,
            allows_help=game.is_over or self._is_local,
        )

    def play(self, move: Move) -> None:
        self.left_game = None
        self.set_paused(False)
        self._lineup.person.play(move)

    def go(self, route: Route) -> None:
        self._cursor = len(route) if len(route) < self.game.depth else None
        self.host.publish()

    def escape(self) -> None:
        self.go(self.game.route)

    def undo(self) -> None:
        """Takes back a resignation, or else the moves since a person's last turn."""
        if (game := self._undone()) and not self._awaits_consent(TakeBack(game.depth)):
            self._go_to(game)

    def redo(self) -> None:
        """Replays up to a person's next turn."""
        game = self.game
        while onward := _redo_step(game):
            game = onward
            if game.node.move is not None and self._is_stop(game, game.depth):
                break
        self._go_to(game)

    def record(self) -> Record:
        record = Record.played(self.game, (self.seats.x.title, self.seats.o.title))
        return dated(record, self._stored.played_at)

    def set_has_board(self, has_board: bool) -> None:
        super().set_has_board(has_board)
        self._cursor = None
        self._hold_or_release()

    def close(self) -> None:
        self.session.close()
        self._save(game=self.game)
        self._is_closed = True
        self._timer.stop()
        self._lineup.close()

    # Choosing the game

    def next_game(self) -> tuple[Terms, Seats]:
        """Another game like this one, with the same side to start.

        After practice or a network game, that is this board with the usual terms and players.
        """
        game, settings = self.game, self.host.settings
        seats = self.starting_seats if self._has_usual_players else settings.seats
        if self.counts and self._is_local:
            return Terms.of(game), seats
        usual = settings.terms
        if usual.rules != game.rules:
            usual = Terms(game.rules, usual.swap2 and game.rules.allows_swap2, usual.clock)
        return usual if seats.first is Mark.X else usual.swapped(), seats

    def open_series(self, seats: Seats) -> Series | None:
        """The undecided match that a new game between these players would go on with."""
        store = self.host.store
        latest = self.series or Series.load(store.extra(series.EXTRA), store)
        return latest if latest and latest.winner is None and latest.is_between(seats) else None

    def new_game(
        self,
        terms: Terms | Rules | None = None,
        seats: Seats | None = None,
        *,
        first_to: int | None = None,
    ) -> None:
        """What is not given is as in `next_game`. Other rules alone keep only the clock.

        `first_to` begins a match or, if it is 0, ends one. Without it, an open match goes on.
        """
        game, settings = self.game, self.host.settings
        if isinstance(terms, Rules):
            terms = None if terms == game.rules else Terms(terms, clock=game.clock)
        if not self._is_local and (seats is None or self._has_the_players_of(seats)):
            if self._awaits_consent(self._rematch(terms, seats)):
                return
            seats = None
        same_terms, same_seats = self.next_game()
        match = self.open_series(seats or same_seats) if first_to is None else None
        if seats is None:
            # A game that is given up does not use up a turn to start.
            is_next_round = game.is_over and self._has_usual_players and (terms is None or match)
            seats = same_seats.swapped() if is_next_round and self.takes_turns else same_seats
        match = Series.begin(first_to, seats) if first_to else match
        terms = terms or (same_terms if seats.first is same_seats.first else same_terms.swapped())
        is_under_way = not game.is_over and (self._undone() or (game.depth and not self._is_local))
        seating.remember(seats, settings)
        self._keep_series(match)
        extras = {series.EXTRA: match.to_json()} if match else None
        left = self.key if is_under_way else None
        self.start(terms.new_game(), seats, counts=True, extras=extras, left=left)

    def end_series(self) -> None:
        """Gives up the match. The game goes on as a single one."""
        self._keep_series(None)
        self._save(
            extras={name: kept for name, kept in self.extras.items() if name != series.EXTRA}
        )
        self.refresh()

    def practise(self, position: Position, mark: Mark | None = None) -> None:
        """Plays on from `position` against the computer, outside the score.

        The person takes `mark`, by default the side to move.
        """
        mark, seats = mark or position.turn, self.seats
        levels = (seat.name for seat in (seats[mark.other], seats[mark]) if seat.is_level)
        opponent = seating.computer(Level(next(levels, Level.MEDIUM)))
        person = Seat(name=self.host.settings.own_name)
        self.start(Game.leading_to(position), seating.against(opponent, mark, person))

    def start(
        self,
        game: Game,
        seats: Seats,
        *,
        counts: bool = False,
        extras: Mapping[str, Any] | None = None,
        left: str | None = None,
    ) -> None:
        """Stores `game` as a new game and plays it. The one before stays stored as it is."""
        seats = seating.with_matched_level(seats, game.rules, self.host.store)
        # The clock of a game from a file must not run down while somebody only looks at it.
        is_paused = game.clock is not None and not counts
        key, stored = new_key(), StoredGame(game, seats, counts, extras or {}, is_paused)
        self.host.claim(key)
        self.host.store.save_game(key, stored)
        self._take_up(key, stored, left)

    def resume(self, key: str, stored: StoredGame, *, pauses_clock: bool = True) -> bool:
        """Takes up a stored game. Returns False if another window has it."""
        if key == self.key:
            self.host.enter(self)
            return True
        if not self.host.claim(key):
            return False
        # Reopening a game must not let its flag fall unseen, start a program, or play it out.
        seats, position = stored.seats, stored.game.position
        is_timed = pauses_clock and stored.game.clock is not None
        is_programs_turn = seats.at(position)[position.actor].is_engine
        waits = stored.is_paused or is_timed or is_programs_turn or not seats.has_person
        self._take_up(key, replace(stored, is_paused=waits))
        return True

    def resume_last(self) -> None:
        """At launch. If another window has the last game, starts one like it."""
        store = self.host.store
        key = store.current_game
        stored = store.load_game(key) if key else None
        if not (key and stored and self.resume(key, stored, pauses_clock=False)):
            self.new_game(Terms.of(stored.game) if stored else None, self.host.settings.seats)

    def set_seats(self, seats: Seats) -> None:
        """Seats players by the marks as they are now.

        An unfinished game goes on, unless the first player changes sides. If somebody takes over
        another's moves, the game counts for nobody.
        """
        game, before = self.game, self.seats
        is_unwound = not game.depth and game.node_count > 0
        is_another_game = self.counts and (is_unwound or seats.first is not before.first)
        if seating.identities(seats) == seating.identities(before):
            self.set_paused(False)
        elif game.is_over or is_another_game or not self._is_local:
            self.new_game(seats=seats)
        else:
            seats = seating.with_matched_level(seats, game.rules, self.host.store, keeping=before)
            counts = self.counts and not seating.takes_over(before, seats, game)
            seats, self.failure = seats.at(game.position), None
            seating.remember(seats, self.host.settings)
            self._save(seats=seats, counts=counts, is_paused=False)
            if self.series:
                self.end_series()
            self._read_scores()
            self.session.set_players(self._lineup.seat(seats))
        self.host.enter(self)

    def play_against(self, opponent: Seat) -> None:
        """After a finished game, the person starts the next on the side that they began on."""
        seats = self.seats_against(opponent)
        if self.game.is_over and not self.is_against(opponent):
            self.new_game(seats=seats.at(self.game.position))
        else:
            self.set_seats(seats)

    def seats_against(self, opponent: Seat) -> Seats:
        return seating.with_opponent(self.seats, opponent, self.host.settings.own_name)

    # Other commands

    def resign(self) -> None:
        if mark := self.resigner:
            self._cursor = None
            self.session.resign(mark)

    def end_as_draw(self) -> None:
        if self.can_end_as_draw and not self._awaits_consent(Draw()):
            self._cursor = None
            self.session.end(Result(None, Ending.AGREEMENT))

    def move_now(self) -> None:
        self.session.hurry()

    def set_paused(self, is_paused: bool) -> None:
        if is_paused != self._stored.is_paused:
            self._save(is_paused=is_paused)
            self.failure = self.failure if is_paused else None
            self.refresh()

    def reset_tally(self) -> None:
        self.host.store.reset_tally(self.game.rules, self.starting_seats)
        self.refresh()

    def refresh(self) -> None:
        """Call it when stored games have changed elsewhere, or a player has come or gone."""
        if not self._is_closed:
            self._read_scores()
            self._hold_or_release()
            self.host.publish()

    def annotate(self, game: Game) -> None:
        """Stores comments, reviews and branches. `game` is the game in play, at the same node."""
        self.session.annotate(game)

    def amend(self, extras: Mapping[str, Any], game: Game | None = None) -> None:
        """Stores `extras` and `game` in one step. `game` is the game in play, at any node."""
        before = self.game
        self._save(extras={**self.extras, **extras}, game=game or self._stored.game)
        if game and game != before:
            self.session.go_to(game)
            if not (self.has_board or game.is_over):
                self.host.enter(self)
            elif not game.root.is_like(before.root):
                # An open study would otherwise write its old tree over the new one.
                self.host.reload_game_study()

    # The session

    def _take_up(self, key: str, stored: StoredGame, left: str | None = None) -> None:
        self.session.close()
        if self._stored.game is not self.game:
            self._save(game=self.game)
        self.host.release(self.key)
        self.key, self._stored, self.left_game, self.failure = key, stored, left, None
        self._seed += 1
        self.session = self._new_session()
        if self.counts and self._is_local:
            terms = Terms.of(stored.game)
            self.host.settings.terms = terms if stored.seats.first is Mark.X else terms.swapped()
        self._set_pace()
        self._read_scores()
        self.host.enter(self)

    def _new_session(self) -> Session:
        return Session(
            self._stored.game,
            self._lineup.seat(self.starting_seats),
            self._lineup.in_background,
            seed=self._seed,
            on_change=self._on_session_change,
            on_failure=self._on_failure,
        )

    def _hold_or_release(self) -> None:
        """A player at another computer cannot be kept waiting, by a pause or by another mode."""
        is_held = self._is_local and (self._stored.is_paused or not self.has_board)
        self.session.set_paused(is_held or self.is_player_away or self._is_closed)

    def _on_session_change(self) -> None:
        before, game = self._stored.game, self.game
        has_moved = (game.position, game.result) != (before.position, before.result)
        # Only playing changes a game's date: undo and redo walk the tree that there is.
        was_played = has_moved and game.root is not before.root
        self._save(game=game, played_at=time.time() if was_played else self._stored.played_at)
        if game.result or before.result:
            self._read_scores()
        if self._cursor is not None and self._cursor >= game.depth:
            self._cursor = None
        self._start_timer()
        self.host.publish()

    def _on_failure(self, mark: Mark, error: Exception) -> None:
        seat = self.seats[mark]
        self.failure = (seat, error) if seat.is_engine else None
        self.set_paused(True)
        if not seat.is_engine:
            raise error

    def _on_timer(self) -> None:
        self._save(game=self.session.clocked_game)
        self.session.tick()
        self._start_timer()

    def _start_timer(self) -> None:
        seconds = self.session.seconds_to_tick
        if seconds is None:
            self._timer.stop()
        else:
            self._timer.start(math.ceil(1000 * min(seconds, _CLOCK_SAVE_SECONDS)))

    def _set_pace(self) -> None:
        self.session.pace = self.host.settings.delay_ms / 1000

    def _save(self, **changes: Any) -> None:
        is_new = any(getattr(self._stored, name) is not value for name, value in changes.items())
        if is_new and not self._is_closed:
            self._stored = replace(self._stored, **changes)
            self.host.store.save_game(self.key, self._stored)

    def _read_scores(self) -> None:
        self.tally = self.host.store.tally(self.game.rules, self.starting_seats)
        self.series = Series.load(self.extras.get(series.EXTRA), self.host.store)

    def _keep_series(self, match: Series | None) -> None:
        """The store remembers the open match, so that it outlasts a practice game."""
        facts = match.to_json() if match else None
        if facts != self.host.store.extra(series.EXTRA):
            self.host.store.set_extra(series.EXTRA, facts)

    # The players

    @property
    def _players(self) -> list[Player]:
        return [self.session.player(mark) for mark in Mark]

    @property
    def _is_local(self) -> bool:
        return all(player.is_local for player in self._players)

    @property
    def _has_usual_players(self) -> bool:
        """Whether the next game is for these players, and not for those in the settings."""
        is_usual = seating.identities(self.starting_seats) == self.host.settings.seats
        return self._is_local and (self.counts or is_usual)

    def _has_the_players_of(self, seats: Seats) -> bool:
        return {seats.x, seats.o} == {self.seats.x, self.seats.o}

    def _awaits_consent(self, proposal: Proposal) -> bool:
        return any(player.consider(proposal) for player in self._players)

    def _rematch(self, terms: Terms | None, seats: Seats | None) -> Rematch:
        """Friends at two computers take turns to start."""
        mark, same = self.starting_seats.first, Terms.of(self.game)
        wanted = seats.first if seats else mark.other if self.game.depth else mark
        return Rematch(terms or (same if wanted is mark else same.swapped()), wanted)

    def _obstacle(self) -> Refusal | None:
        if self.is_stepped_back:
            return Refusal.STEPPED_BACK
        if self.game.is_over or self._is_closed:
            return Refusal.GAME_OVER
        if self.is_player_away:
            return Refusal.FRIEND_AWAY
        if self.to_move.is_person:
            return None
        return Refusal.NOT_YOUR_TURN if self._is_local else Refusal.FRIEND_TO_MOVE

    # Undo and redo

    def _undone(self) -> Game | None:
        game = self.game
        if not self._is_local and (game.is_over or self.is_player_away):
            return None
        if game.result and game.result.ending is Ending.RESIGNATION:
            return game.reopen()
        moved_from = (d for d in reversed(range(game.depth)) if game.path[d + 1].move is not None)
        depth = next((depth for depth in moved_from if self._is_stop(game, depth)), None)
        return None if depth is None else game.seek(depth)

    def _is_stop(self, game: Game, depth: int) -> bool:
        """Undo and redo stop at a person's turn, or at every move when nobody but programs play."""
        position, seats = game.positions[depth], self.starting_seats
        return seats.at(position)[position.actor].is_person or not seats.has_person

    def _go_to(self, game: Game) -> None:
        self._cursor = None
        if not self.seats.has_person:  # Unpaused programs would replay the move at once.
            self.set_paused(True)
        self.session.go_to(game)
        self.set_paused(not self.seats.has_person)


def _redo_step(game: Game) -> Game | None:
    """One node on, among those that were played."""
    onward = game.seek(game.depth + 1)
    return None if game.is_over or onward is game or onward.node.is_studied else onward
