"""Renju, Caro, Swap2 and clocks in the window."""

import pytest

from tests.clipping import settle
from tictac_gui.app import create_window
from tictac_gui.cli.options import BadInput
from tictac_gui.model import Ending, Mark, Result
from tictac_gui.ui.play.score import clock_text


def test_a_foul_is_refused_by_name(launch):
    game = launch("--rule renju --o human")
    game.click("f8 a1 g8 a3 h9 a5 h10 a7 h8")
    assert game.text("message") == "h8 is forbidden: it makes a double three."
    assert len(game.marks) == 8


def test_only_renju_has_a_pass_and_two_in_a_row_draw(launch):
    game = launch("--rule renju --o human")
    game.click("h8 h9")
    assert game.action("pass").isVisible() and not game.action("pass").isEnabled()
    game.click("h10")
    game.trigger("pass")
    assert game.text("situation_text") == "White passed."
    assert game.listed()[1][1] == "pass"
    game.press("pass_too")
    assert (game.text("situation_text"), game.score) == ("Both sides passed.", (0, 1, 0))
    game.trigger("board_3_3_3")
    assert not game.action("pass").isVisible()


def test_caro_says_why_a_closed_five_does_not_win(launch):
    game = launch("--rule caro --o human")
    game.click("b8 a8 c8 g8 d8 a1 e8 a3 f8")
    assert "closed at both ends" in game.text("situation_text")
    assert not game.play.game.is_over


def test_swap2_between_people_follows_the_swap_into_the_tally_and_the_store(launch):
    game = launch("--opening swap2 --o human")
    game.click("h8 a1")
    assert "Now place Black" in game.text("situation_text") and "Player 1" in game.status
    game.click("i8 j8")
    assert (game.text("message"), game.status) == (
        "Pick a colour in the panel first.",
        "Player 2’s turn",
    )
    game.press("choose_two_more")
    game.click("a3 j8")
    game.press("choose_o")
    assert game.status == "Player 1’s turn"
    game.click("a5 k8 a7 l8")
    assert (game.status, game.score) == ("Player 2 wins", (0, 0, 1))
    game.window.close()
    game = launch()
    assert (game.status, game.score) == ("Player 2 wins", (0, 0, 1))
    game.trigger("new_game")
    assert game.play.game.position.stage and game.status == "Player 2’s turn"


@pytest.mark.parametrize("players", ["--o easy", "--x easy"])
def test_the_computer_plays_swap2_from_either_seat(launch, players):
    game = launch(f"--opening swap2 --seed 1 {players}")
    game.wait_for_computer()
    while (position := game.play.game.position).stage:
        game.press("choose_x") if position.choices else game.click(position.legal_cells()[100:101])
        game.wait_for_computer()
    assert game.status == "Your turn"
    game.trigger("undo")
    assert game.play.game.position.stage and game.status == "Your turn"


def test_a_flag_loses(launch):
    game = launch("--clock 0.002+0 --o human")
    assert game.play.session.seconds_to_tick is None
    game.click("5")
    game.wait(lambda: game.play.game.is_over)
    assert game.play.game.result == Result(Mark.X, Ending.TIME)
    assert (game.text("clock_second"), game.score) == ("0:00.0", (1, 0, 0))


def test_a_clock_survives_a_restart(launch):
    game = launch("--clock 60+30 --o human")
    game.click("5")
    game.wait(lambda: game.play.session.clocked_game.elapsed > 0.05)
    game.window.close()
    closed, reopened = game.play.session.game, launch().play.game
    assert [reopened.time_left(mark) for mark in Mark] == pytest.approx(
        [closed.time_left(mark) for mark in Mark], abs=0.002
    )
    assert reopened.time_left(Mark.O) < 3600 < reopened.time_left(Mark.X)


def test_clock_faces():
    seconds = (0, 0.01, 9.9, 9.95, 59.2, 3600)
    assert [*map(clock_text, seconds)] == ["0:00.0", "0:00.1", "0:09.9", "0:10", "1:00", "1:00:00"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--clock soon", "MINUTES"),
        ("--opening swap2 --rule gravity", "Swap2"),
        ("a.sgf --clock 1", "file"),
    ],
)
def test_bad_terms_name_their_cause(qapp, arguments, cause):
    with pytest.raises(BadInput, match=cause):
        create_window(arguments.split())


def test_the_menu_promises_no_colour_under_swap2(launch):
    game = launch("--opening swap2 --o easy")
    first = game.action("play_x")
    assert first.text() == "Play &first"
    game.trigger("board_3_3_3")
    assert first.text() == "Play &first, as X"


def test_the_clock_stays_when_the_board_changes(launch):
    game = launch("--rule gravity --o human --clock 3+2")
    game.trigger("board_3_3_3")
    assert (game.play.game.rules.cols, game.text("clock_first")) == (3, "3:00")


def test_with_the_panel_folded_each_clock_is_on_its_players_side(launch):
    game = launch("--o human --clock 3+2")
    game.trigger("fold_panel")
    settle()
    parts = map(game.find, ("line_clock_first", "line_score", "line_clock_second"))
    first, score, second = (part.mapTo(game.window, part.rect().center()).x() for part in parts)
    assert first < score < second
