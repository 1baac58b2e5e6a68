"""Games through real clicks and keys."""

import random
import threading

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from tests.fake_engines import ANY_LENGTH, all_ended, fake_engine
from tictac_gui.engine.computer import Computer, Decision
from tictac_gui.model import Rules

PEOPLE = "--x human --o human"
Key = Qt.Key


def board(rows, cols, length):
    return f"--rows {rows} --cols {cols} --win-length {length}"


@pytest.fixture
def slow_computer(monkeypatch):
    """A computer that thinks until it is stopped, and then takes the first empty cell."""

    def choose(self, position, level, limits, seed=None):
        assert threading.current_thread() is not threading.main_thread()
        while not limits.stop.is_set():
            threading.Event().wait(0.002)
        return Decision(position.empty_cells()[0])

    monkeypatch.setattr(Computer, "choose", choose)


def test_the_first_launch_is_three_by_three_against_match_me(launch):
    game = launch()
    assert game.play.game.rules == Rules()
    assert (game.status, game.score) == ("Your turn", (0, 0, 0))
    assert game.action("match_me").isChecked()
    assert not game.window.findChildren(QDialog)


@pytest.mark.parametrize("size", [(3, 3, 3), (5, 13, 4), (13, 5, 4), (32, 32, 5)])
def test_a_whole_game_against_the_computer(launch, size):
    game = launch(f"{board(*size)} --o medium --seed 1")
    rng = random.Random(1)
    while not game.play.game.is_over:
        game.click([rng.choice(game.snapshot.position.empty_cells())])
        game.wait_for_computer()
    played = game.play.game.played
    assert game.marks == {cell: "XO"[index % 2] for index, cell in enumerate(played)}
    assert (game.status, game.score) == {
        "X": ("You win!", (1, 0, 0)),
        None: ("It’s a draw", (0, 1, 0)),
        "O": ("Cat wins", (0, 0, 1)),
    }[game.play.game.winner]
    assert QApplication.activeModalWidget() is None
    game.press("play_again")
    assert (game.marks, sum(game.score)) == ({}, 1)


@pytest.mark.parametrize(
    ("size", "moves"),
    [
        ((5, 13, 4), "j4 a1 k3 a5 l2 m5 m1"),
        ((13, 5, 4), "b10 a1 c11 a13 d12 e1 e13"),
        ((32, 32, 3), "ad1 a1 ae1 a32 af1"),
    ],
)
def test_lines_reach_every_corner(launch, size, moves):
    game = launch(f"{board(*size)} {PEOPLE}")
    game.click(moves)
    assert (game.status, game.score) == ("Player 1 wins", (1, 0, 0))
    assert len(game.marks) == len(moves.split())


def test_a_win_on_the_last_empty_cell_is_a_win(launch):
    game = launch(PEOPLE)
    game.click("1 2 3 4 5 6 8 7 9")
    assert game.status == "Player 1 wins"


def test_six_wins_unless_the_rule_is_exactly_five_and_the_window_says_why(launch):
    moves = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1"
    game = launch(f"{board(9, 9, 5)} {PEOPLE}")
    game.click(moves)
    assert game.status == "Player 1 wins"
    assert "Any line of 5 or more wins" in game.text("situation_text")
    game = launch(f"{board(9, 9, 5)} --exact {PEOPLE}")
    game.click(moves + " e5")
    assert game.status == "Player 1’s turn"
    assert "six in a row, but only a line of exactly 5" in game.text("situation_text")


def test_a_game_that_nobody_can_win_may_be_ended_as_a_draw(launch):
    game = launch(f"{board(3, 5, 5)} {PEOPLE}")
    game.click("a1 b1 a2 b2 a3")
    assert game.text("situation_text") == ""
    game.click("b3")
    game.press("end_as_draw")
    assert (game.status, game.score) == ("It’s a draw", (0, 1, 0))
    game.trigger("undo")
    assert game.score == (0, 0, 0)


def test_a_taken_cell_gets_a_message_and_costs_no_turn(launch):
    game = launch(PEOPLE)
    game.click("5 5")
    assert (game.text("message"), game.status) == ("Square 5 is taken.", "Player 2’s turn")


def test_clicks_and_keys_in_the_computers_turn_place_nothing(launch, slow_computer):
    game = launch("--o expert")
    game.click("5")
    for number in range(100):
        game.click(str(number % 9 + 1))
        game.type(str(number % 9 + 1), Key.Key_Space, Key.Key_Return)
    assert (game.marks, game.status) == ({(1, 1): "X"}, "Owl is thinking…")
    game.press("move_now_button")
    game.wait_for_computer()
    assert game.marks == {(1, 1): "X", (0, 0): "O"}


def test_menus_undo_and_close_work_in_the_middle_of_a_real_search(launch, monkeypatch):
    def choose(self, position, level, limits, seed=None, choose=Computer.choose):
        searches.append(limits)
        return choose(self, position, level, limits, seed)

    searches = []
    monkeypatch.setattr(Computer, "choose", choose)
    game = launch(f"{board(32, 32, 5)} {PEOPLE}")
    game.window.controller.settings.thinking_ms = 600_000
    game.click("p16 q17 r16 q15 q16")
    game.trigger("level_expert")
    game.trigger("board_settings")
    game.find("board_dialog").reject()
    game.trigger("undo")
    assert (len(game.marks), game.status) == (4, "Your turn")
    game.trigger("redo")
    game.wait(lambda: searches and not searches[-1].stop.is_set())
    thinking = [thread for thread in threading.enumerate() if thread.name == "players"][-1]
    game.window.close()
    assert not thinking.is_alive()


def test_a_new_game_in_the_computers_turn_leaves_no_stray_mark(launch, slow_computer):
    game = launch()
    game.click("5")
    game.press("new_game_button")
    game.click("9")
    game.trigger("move_now")
    game.wait_for_computer()
    assert game.marks == {(2, 2): "X", (0, 0): "O"}


def test_digits_arrows_enter_and_space_play(launch):
    game = launch(PEOPLE)
    game.type("3", Key.Key_Return, Key.Key_Left, Key.Key_Left, Key.Key_Down, Key.Key_Space)
    assert game.marks == {(2, 0): "X", (1, 1): "O", (0, 2): "X"}


def test_the_usual_shortcuts(launch):
    game = launch(PEOPLE)
    game.click("5")
    for key, marks in (("Z", 0), ("Y", 1), ("N", 0)):
        QTest.keyClick(QApplication.focusWidget(), key.lower(), Qt.KeyboardModifier.ControlModifier)
        assert len(game.marks) == marks


def test_go_to_cell_names_and_highlights_its_target_before_playing(launch):
    game = launch(f"{board(5, 13, 4)} {PEOPLE}")
    game.type("M1")
    assert game.text("go_to_target") == "Enter plays square m1."
    assert game.cell("m1").face.is_aimed_at
    assert game.marks == {}
    game.type(Key.Key_Return, "1 2", Key.Key_Return)
    assert game.marks == {(12, 4): "X", (1, 0): "O"}
    QTest.keyClick(QApplication.focusWidget(), "z", Qt.KeyboardModifier.ControlModifier)
    assert game.marks == {(12, 4): "X"}


@pytest.mark.parametrize(
    ("text", "message"),
    [("0 1", "off the board"), ("d1", "off the board"), ("b2", "taken"), ("what", "like 5")],
)
def test_go_to_cell_refuses_without_costing_a_turn(launch, text, message):
    game = launch(PEOPLE)
    game.click("5")
    game.type(Key.Key_Up)
    game.trigger("go_to_cell")
    game.type(text, Key.Key_Return)
    assert message in game.text("message")
    assert len(game.marks) == 1


def test_hovering_shows_a_ghost_only_where_a_click_would_play(launch, slow_computer):
    game = launch()
    corner = game.cell("1").mapTo(game.window, QPoint(20, 20))
    QTest.mouseMove(game.window.windowHandle(), corner)
    assert game.cell("1").face.ghost == "X"
    game.click("5")
    assert game.cell("1").face.ghost is None


def test_the_move_list_steps_through_the_game(launch):
    game = launch(PEOPLE)
    game.click("1 4 2 5 3")
    moves = game.find("moves")
    assert not moves.isVisible()
    game.press("moves_button")
    QApplication.processEvents()
    second = moves.visualRect(moves.model().index(0, 1)).center()
    QTest.mouseClick(moves.viewport(), Qt.MouseButton.LeftButton, pos=second)
    assert (len(game.marks), game.status, game.score) == (2, "Move 2 of 5", (1, 0, 0))
    game.type(Key.Key_Right)
    assert len(game.marks) == 3
    game.trigger("first_move")
    assert game.marks == {}
    game.press("back_button")
    assert (len(game.marks), game.status) == (5, "Player 1 wins")


def test_two_computers_can_be_paused(launch, slow_computer):
    game = launch("--x easy --o easy")
    assert game.status == "Rabbit (X) is thinking…"
    game.press("pause_game")
    assert game.status == "Paused"
    game.press("resume")
    game.trigger("move_now")
    game.wait(lambda: game.status == "Rabbit (O) is thinking…")


def test_a_seed_repeats_a_game(launch):
    def played(seed):
        game = launch(f"{board(7, 7, 4)} --x easy --o easy --seed {seed}")
        game.wait_for_computer()
        return game.play.game.played

    assert played(3) == played(3) != played(4)


def test_experts_thinking_time_is_a_setting(launch, monkeypatch):
    seconds = []

    def choose(self, position, level, limits, seed=None):
        seconds.append(limits.seconds)
        return Decision(position.empty_cells()[0])

    monkeypatch.setattr(Computer, "choose", choose)
    game = launch("--x expert")
    game.wait_for_computer()
    game.trigger("thinking_ms_5000")
    game.click("5")
    game.wait_for_computer()
    assert seconds == [1, 5]


@pytest.mark.parametrize("ending", ["level_easy", "quit"])
def test_an_engine_program_plays_and_ends_when_it_is_not_needed(launch, tmp_path, ending):
    engine = fake_engine(tmp_path, move="say('2,2')", about=ANY_LENGTH)
    game = launch("--x", engine)
    game.wait_for_computer()
    assert game.marks == {(2, 2): "X"}
    game.trigger(ending)
    game.wait(lambda: all_ended(engine))
