"""Motion, sound and the end of a game."""

import os
import subprocess
import sys
import threading
from array import array
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QAbstractAnimation, QObject, QTimer

from tictac_gui.controller import Jobs
from tictac_gui.model import Cell, Game, Rules, Seat, Seats
from tictac_gui.ui import effects
from tictac_gui.ui import sound as output
from tictac_gui.ui.sound import Sound, Speaker
from tools import sounds

X_WINS = "1 4 2 5 3"


def celebrates(game):
    return "confetti" in game.window.board.motions.moving()


def test_a_live_win_is_celebrated_and_input_goes_on(launch, heard):
    game = launch("--o human")
    game.click(X_WINS)
    game.wait(lambda: Sound.WIN in heard and game.find("confetti").isVisible())
    assert heard == [Sound.MOVE_X, Sound.MOVE_O] * 2 + [Sound.MOVE_X, Sound.WIN]
    assert game.window.childAt(
        game.cell("5").mapTo(game.window, game.cell("5").rect().center())
    ) is game.cell("5")
    game.press("play_again")
    assert not game.find("confetti").isVisible()
    game.click("5")
    assert game.marks == {(1, 1): "X"}


@pytest.fixture
def no_sound_waits(monkeypatch):
    monkeypatch.setattr(effects, "QTimer", Mock(singleShot=lambda _, __, play: play()))


def test_redo_browsing_and_opening_celebrate_nothing(launch, heard, no_sound_waits):
    game = launch("--o human")
    won = Game.start(Rules(), [(0, 0), (0, 1), (1, 0), (1, 1), (2, 0)])
    people = Seats(Seat(), Seat())
    game.play.start(Game.start(Rules(), won.played[:-1]), people)
    game.play.start(won, people)
    assert not celebrates(game)
    for command in ("undo", "redo", "previous_move", "next_move"):
        game.trigger(command)
        assert not celebrates(game), command
    assert heard == []


def test_a_loss_is_gentle(launch, heard):
    game = launch("--o expert")
    while not game.play.game.is_over:
        game.click(game.snapshot.position.empty_cells()[:1])
        game.wait_for_computer()
    game.wait(lambda: Sound.END in heard)
    assert (celebrates(game), Sound.WIN in heard) == (False, False)


def test_watching_two_computers_celebrates_nothing(launch, heard):
    game = launch("--x expert --o random --seed 1")
    game.wait(lambda: Sound.END in heard)
    assert game.play.game.is_over
    assert not celebrates(game)


def test_one_switch_mutes_and_another_stills(launch, heard, no_sound_waits):
    game = launch("--rule gravity --o human")
    game.click([(0, 0)] * 7)
    assert heard[-1] is Sound.REFUSAL
    game.trigger("sound")
    game.trigger("motion")
    heard.clear()
    game.click([(1, 0), (2, 0)] * 3 + [(1, 0), (1, 0)])
    assert game.play.game.winner
    assert game.window.board.motions.moving() == []
    assert heard == []
    game.window.close()
    again = launch()
    assert not (again.action("sound").isChecked() or again.action("motion").isChecked())


def test_no_timer_runs_once_the_marks_have_settled(launch):
    game = launch("--rule gravity --o human")
    board = game.window.board
    game.controller.choose(Cell(0, 0))
    assert board.findChildren(QAbstractAnimation)
    game.wait(lambda: not board.motions.moving())
    game.wait(lambda: not board.findChildren(QAbstractAnimation))
    assert not any(timer.isActive() for timer in board.findChildren(QTimer))


def test_each_sound_is_what_the_script_makes_and_is_quiet():
    made = sounds.sounds()
    assert set(made) == set(Sound)
    for sound in Sound:
        kept = output.samples_of(sound)
        assert max(abs(a - b) for a, b in zip(made[sound], kept, strict=True)) <= 1
        assert 2000 < max(map(abs, kept)) < 10_000
        assert max(abs(kept[0]), abs(kept[-1])) < 40, "it would click"


@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
def test_sounds_are_mixed_off_the_gui_thread_and_the_device_is_let_go(qtbot, monkeypatch):
    monkeypatch.setattr(output, "BACKENDS", ["NULL"])
    monkeypatch.setattr(output, "_STALE_SECONDS", 60)
    fed, threads, feed = array("h"), set(), output.Output._feed

    def overheard(self):
        threads.add(threading.current_thread())
        inner = feed(self)
        count = yield next(inner)
        while True:
            part = inner.send(count)
            fed.frombytes(part)
            count = yield part

    monkeypatch.setattr(output.Output, "_feed", overheard)
    owner = QObject()
    jobs = Jobs(owner)
    playing = Speaker(jobs)
    played = (Sound.MOVE_X, Sound.REFUSAL)
    for sound in played:
        playing.play(sound)
    total = sum(sum(output.samples_of(sound)) for sound in played)
    qtbot.waitUntil(lambda: len(fed) > 8000 and sum(fed) == total and not any(fed[-500:]))
    assert len(threads) == 1
    assert threading.main_thread() not in threads
    assert playing._output._device.running
    playing._release.start(0)
    qtbot.waitUntil(lambda: playing._output._device is None)
    jobs.close()


@pytest.mark.skipif(sys.platform != "linux", reason="ALSA is the talkative one")
def test_with_no_device_nothing_is_printed(tmp_path):
    (tmp_path / "alsa.conf").write_text("")
    script = (
        "from tictac_gui.ui import sound as output; output.BACKENDS = ['ALSA'];"
        "assert not output.Output().open()"
    )
    environment = os.environ | {"ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")}
    done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
