"""Takes the manual's pictures again, from the real window. Run it under Xvfb."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from tests.driver import Driver
from tictac_gui.app import create_window
from tictac_gui.model import Mark

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
GOMOKU = "--rows 15 --cols 15 --o human"


def family(game: Driver) -> QWidget:
    """Takes a win or a block where there is one, and otherwise a corner."""
    for number in range(1, 9):
        game.play.new_game()
        while not game.play.game.is_over:
            position = game.snapshot.position
            urgent = [cell for mark in Mark for cell in position.winning_cells(mark)]
            corners_first = sorted(position.empty_cells(), key=lambda cell: 1 in cell)
            if not game.play.is_thinking:
                game.click([*urgent, *corners_first][:1])
            QTest.qWait(100)
        if number >= 3 and game.status == "You win!":
            break
    QTest.qWait(1100)
    return game.window


def choose(game: Driver) -> QWidget:
    game.trigger("choose_game")
    QTest.qWait(500)
    return game.find("choose_game_sheet")


def hint(game: Driver) -> QWidget:
    game.click("h8 h9 i8 g8 i7 j6 i9 i10 j10 k11")
    game.trigger("hint")
    game.trigger("hint")
    QTest.qWait(4000)
    return game.window


def study(game: Driver) -> QWidget:
    game.click("h8 i9 i7 g9 h9 h7 j8 i8 i6 g6 j9 f5 e4 g7 g8 f7 k8 e7 d7 f8 l9 f6 m10")
    game.trigger("review")
    QTest.qWait(9000)
    return game.window


def invitation(game: Driver) -> QWidget:
    game.trigger("invite_friend")
    QTest.qWait(500)
    return game.find("choose_game_sheet")


PICTURES: dict[Callable[[Driver], QWidget], str] = {
    family: "--o level3 --seed 1",
    choose: "",
    hint: GOMOKU,
    study: GOMOKU,
    invitation: "--rule gravity",
}


def main() -> None:
    QApplication(["pictures", "-style", "Fusion"])
    for show, arguments in PICTURES.items():
        with tempfile.TemporaryDirectory() as home:
            os.environ["TICTAC_HOME"] = home
            window = create_window(["--lang", "en", *arguments.split()])
            window.show()
            show(Driver(window, None)).grab().save(str(FOLDER / f"{show.__name__}.png"))
            window.close()


if __name__ == "__main__":
    main()
