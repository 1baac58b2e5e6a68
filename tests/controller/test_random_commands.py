"""Random commands, with answers that come late, twice and out of order."""

import tempfile
from collections import Counter
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.controller.scripted import ScriptedGame
from tictac_gui.controller import seating
from tictac_gui.engine.levels import Level
from tictac_gui.model import Cell, Position, Rules
from tictac_gui.storage import Player, Players

EASY = seating.computer(Level.EASY)
BOARDS = [Rules(), Rules(3, 4, 3, exact=True)]
SEATS = [Players(), Players().swapped(), Players(Player(), Player()), Players(EASY, EASY)]


class Commands(RuleBasedStateMachine):
    """Keeps its own account of which request may still be answered, and of every result."""

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.game = ScriptedGame(Path(self.folder.name))
        self.controller.new_game(Rules(), Players())
        self.outdated = 0
        self.results = Counter()

    def teardown(self):
        self.controller.close()
        self.folder.cleanup()

    @property
    def controller(self):
        return self.game.controller

    @property
    def snapshot(self):
        return self.game.snapshot

    def outdate_requests(self):
        self.outdated = len(self.game.thinker.requests)

    def pairing(self):
        players = self.snapshot.players
        return self.snapshot.game.rules, players[players.first], players[players.first.other]

    def result(self):
        game, first = self.snapshot.game, self.snapshot.players.first
        column = {first: 0, None: 1, first.other: 2}[game.winner]
        return Counter({(self.pairing(), column): game.is_over})

    @rule(x=st.integers(-1, 3), y=st.integers(-1, 3))
    def choose(self, x, y):
        before, cell = self.snapshot, Cell(x, y)
        self.controller.choose(cell)
        is_legal = (
            before.to_move.is_person
            and not (before.game.is_over or before.is_browsing)
            and cell in before.game.position.empty_cells()
        )
        assert self.snapshot.game.played == before.game.played + (cell,) * is_legal

    @precondition(lambda self: self.game.thinker.requests)
    @rule(age=st.integers(0, 3), pick=st.integers(0, 11))
    def answer(self, age, pick):
        requests = self.game.thinker.requests
        index = max(0, len(requests) - 1 - age)
        cells = requests[index].position.empty_cells()
        cell, before, lands = cells[pick % len(cells)], self.snapshot, index >= self.outdated
        if lands:
            self.outdate_requests()
        self.game.answer(requests[index], cell)
        assert self.snapshot.game.played == before.game.played + (cell,) * lands

    @rule(picks=st.lists(st.integers(0, 11), min_size=3, max_size=9))
    def play_on(self, picks):
        for pick in picks:
            if self.snapshot.is_thinking:
                self.answer(0, pick)
            elif cells := self.snapshot.game.position.empty_cells():
                self.choose(*cells[pick % len(cells)])

    @rule(rules=st.sampled_from(BOARDS), players=st.sampled_from(SEATS))
    def new_game(self, rules, players):
        self.results += self.result()
        self.outdate_requests()
        self.controller.new_game(rules, players)

    @precondition(lambda self: self.snapshot.undo_to is not None)
    @rule()
    def undo(self):
        self.outdate_requests()
        self.controller.undo()
        assert self.snapshot.to_move.is_person or self.snapshot.is_paused

    @precondition(lambda self: self.snapshot.redo_to is not None)
    @rule()
    def redo(self):
        self.outdate_requests()
        self.controller.redo()

    @precondition(lambda self: self.snapshot.is_thinking or self.snapshot.is_paused)
    @rule()
    def pause_or_resume(self):
        self.outdate_requests()
        self.controller.set_paused(not self.snapshot.is_paused)

    @rule(count=st.none() | st.integers(0, 9))
    def browse(self, count):
        before, asked = self.snapshot, len(self.game.thinker.requests)
        self.controller.browse(count)
        assert (self.snapshot.game, len(self.game.thinker.requests)) == (before.game, asked)

    @rule()
    def reopen(self):
        before = self.snapshot
        self.game.reopen()
        self.outdated = 0
        assert (self.snapshot.game, self.snapshot.players) == (before.game, before.players)

    @invariant()
    def the_board_equals_a_fresh_replay(self):
        game = self.snapshot.game
        replay = Position.start(game.rules, game.played)
        assert (game.position, game.winner) == (replay, replay.winner)

    @invariant()
    def the_tally_counts_the_finished_games(self):
        results = self.results + self.result()
        assert self.snapshot.tally == tuple(results[self.pairing(), column] for column in range(3))

    @invariant()
    def the_computer_is_never_stuck(self):
        now = self.snapshot
        assert now.is_thinking != (now.game.is_over or now.is_paused or now.to_move.is_person)


def test_random_commands_and_late_answers(qapp):
    run_state_machine_as_test(Commands, settings=settings(max_examples=60, stateful_step_count=40))
