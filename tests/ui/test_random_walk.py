"""A seeded walk over every command, button and mode, checked against a fresh replay."""

import gc
import random
from collections import Counter
from contextlib import closing

import pytest
import shiboken6
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QPushButton

from tictac_gui.coach.lessons import Lesson
from tictac_gui.model import Game, Mark, Position
from tictac_gui.storage import Shelf, Store

STEPS = 220
STARTS = ["--o human", "--o easy", "--rule gravity --o human", "--rows 6 --cols 5 --win-length 4"]
PASTES = [
    "b2 a3 c1",
    "(;GM[4]SZ[7]KL[4];B[dd]C[Centre](;W[cc];B[ee])(;W[dc]))(;GM[4]SZ[5]KL[4]AB[aa][bb];W[cc])",
    "not a game",
]
# These end the walk, leave the program or only cost time. Other tests have them.
LEFT_OUT = ("quit", "full_screen", "print_picture", "invite_friend", "language_", "theme_")
LEFT_OUT += ("delay_ms", "thinking_ms", "level_expert", "board_15")
OFTEN = ("undo", "redo", "previous_move", "next_move", "study", "new_game", "hint", "review")


class Walk:
    """Keeps its own account of the games that were played, from what the window shows."""

    def __init__(self, launch, seed):
        self.rng, self.launch = random.Random(seed), launch
        self.app = launch(STARTS[seed % len(STARTS)], "--seed", seed)
        self.app.trigger("motion")
        self.games, self.modes = {}, Counter()

    def click(self):
        for _ in range(self.rng.randint(1, 4)):
            self.app.click([self.rng.choice(list(self.app.snapshot.position.rules.cells()))])
            self.check()

    def command(self):
        actions = self.app.window.findChildren(QAction)
        names = {each.objectName() for each in actions if each.isEnabled()}
        names = sorted(name for name in names if name and not name.startswith((*LEFT_OUT, "_q")))
        self.app.trigger(self.rng.choice(names))

    def usual_command(self):
        self.app.trigger(self.rng.choice(OFTEN))

    def button(self):
        buttons = self.app.window.centralWidget().findChildren(QPushButton)
        if shown := [each for each in buttons if each.isVisible() and each.isEnabled()]:
            self.rng.choice(shown).click()

    def exercise(self):
        self.app.trigger("learn")
        self.check()
        self.app.find(f"lesson_{self.rng.choice(list(Lesson))}").click()

    def paste(self):
        self.app.paste(self.rng.choice(PASTES))

    def escape(self):
        QTest.keyClick(self.app.window, Qt.Key.Key_Escape)

    def relaunch(self):
        assert self.app.window.close()
        self.note_game()
        key, played = self.app.play.key, self.app.play.game.played
        self.check_store()
        self.app = self.launch()
        assert (self.app.play.key, self.app.play.game.played[: len(played)]) == (key, played)

    def step(self):
        steps = {self.click: 8, self.command: 7, self.usual_command: 4, self.button: 4}
        steps |= {self.escape: 3, self.paste: 0.7, self.exercise: 0.4, self.relaunch: 0.2}
        self.rng.choices(list(steps), list(steps.values()))[0]()
        self.check()
        self.answer_dialogs()
        self.check()
        self.app.wait(lambda: not self.app.play.is_thinking)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.check()

    def answer_dialogs(self):
        for menu in self.app.window.findChildren(QMenu):
            menu.hide()
        for dialog in self.app.window.findChildren(QDialog):
            accepts = dialog.objectName() in ("board_dialog", "players_dialog", "choose_game_sheet")
            dialog.accept() if accepts and self.rng.random() < 0.5 else dialog.reject()

    def note_game(self):
        play = self.app.play
        self.games[play.key] = play.game, play.seats, play.counts

    def check(self):
        self.note_game()
        self.modes[self.app.controller.mode.name] += 1
        self.check_board()
        self.check_score()

    def check_board(self):
        shown, play = self.app.snapshot.game, self.app.play
        replay = Game((shown.root,), (shown.start_position,)).follow(shown.route).position
        assert self.app.marks == {cell: mark for mark in Mark for cell in replay.cells_of(mark)}
        position = play.game.start_position
        for move in play.game.played[len(position.moves) :]:
            position = Position.play(position, move)
        assert position.board == play.game.position.board
        assert play.has_board or play.session.asked is None

    def check_score(self):
        def players(seats):
            return Counter([seats.x.identity, seats.o.identity])

        play, points = self.app.play, Counter()
        first = play.seats[play.seats.first].identity
        for game, seats, counts in self.games.values():
            is_pairing = (game.rules, players(seats)) == (play.game.rules, players(play.seats))
            if counts and game.is_over and is_pairing:
                # Between two players of one name, the first is whoever the score showed first.
                mark = seats.first if seats[seats.first].identity == first else seats.first.other
                points[{mark: 0, None: 1, mark.other: 2}[game.winner]] += 1
        expected = (points[0], points[1], points[2])
        assert play.tally == expected
        is_shown = play.has_board and not self.app.window.panel.is_folded
        assert not is_shown or self.app.score == expected

    def check_store(self):
        """Every game that was begun is stored as it was last seen, and there are no others."""
        with closing(Store(read_only=True)) as store:
            listed = set(store.listing(Shelf.GAMES))
            assert listed <= set(self.games)
            for key, (game, seats, counts) in self.games.items():
                if game.depth:
                    stored = store.load_game(key)
                    assert key in listed
                    assert (stored.game.played, stored.game.result) == (game.played, game.result)
                    assert (stored.seats.at(game.position), stored.counts) == (seats, counts)
            for key in store.listing(Shelf.STUDIES):
                study = store.load_study(key)
                assert all(study.read(number).game for number in study.chapters)


@pytest.fixture
def garbage():
    """Holds what the collector finds, in place of freeing it."""
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    yield gc.garbage
    gc.set_debug(0)
    gc.garbage.clear()


@pytest.mark.parametrize("seed", range(4))
def test_the_board_the_score_and_the_store_match_a_fresh_replay(launch, garbage, seed):
    walk = Walk(launch, seed)
    for _ in range(STEPS):
        walk.step()
    walk.relaunch()
    assert set(walk.modes) == {"play", "study", "exercise", "learn"}
    # A Qt object that is left to the collector would go on answering signals until it runs.
    gc.collect()
    alive = [each for each in garbage if isinstance(each, QObject) and shiboken6.isValid(each)]
    assert [each for each in alive if shiboken6.ownedByPython(each)] == []
