import re
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from tests.samples import after
from tictac_gui.coach.judgements import Flaw, Judgement
from tictac_gui.coach.reasons import Reason, Why, plain_reason, urgent_reason
from tictac_gui.coach.stored import with_review
from tictac_gui.model import (
    ColourChoice,
    Game,
    Mark,
    Position,
    Rules,
    Seat,
    Seats,
    Verdict,
    parse_cell,
)
from tictac_gui.ui.study import explanations, review

LOST = "2 5 8 1 9 7 3 4"


@pytest.fixture(autouse=True)
def ample_time(monkeypatch):
    """Proofs on these small boards must not depend on how busy the machine is."""
    monkeypatch.setattr(review, "seconds_per_move", lambda count: 60)


def said(app):
    return app.text("review_text")


def ask_for_review(app):
    app.trigger("review")
    app.wait(app.find("next_mistake_button").isVisible)


def lose(app, moves=LOST):
    app.play.start(Game.start(Rules(), after(Rules(), moves).moves), Seats(), counts=True)


def listed(app):
    model = app.find("move_tree").model()
    return [model.index(i // 2, i % 2).data() for i in range(len(app.snapshot.line))]


def test_review_jumps_to_the_turning_point_and_a_retry_leaves_game_and_tally(launch):
    app = launch()
    lose(app)
    assert (app.text("review_button"), app.score) == ("Where did I go wrong?", (0, 0, 1))
    key = app.play.key
    app.press("review_button")
    app.wait(lambda: len(app.marks) == 3)
    assert listed(app) == ["2", "5", "8  ??", "1", "9", "7", "3", "4"]
    assert re.match(r"Now O can start at \d and force a win within 3 moves.\nBetter: Sq", said(app))
    assert app.text("review_note") == "Proved: a draw became a loss."
    assert app.window.board.overlay.better
    ways_out = [each.text() for each in app.window.findChildren(QPushButton) if each.isVisible()]
    assert [text for text in ways_out if text in ("Done", "Close")] == ["Done"]
    app.press("try_again")
    assert (len(app.marks), app.snapshot.mover, said(app)) == (2, Mark.X, "")
    assert not app.find("chart").isVisible()
    app.click(app.snapshot.position.empty_cells()[:1])
    assert app.play.tally == (0, 0, 1)
    assert app.context.store.load_game(key).game.played == after(Rules(), LOST).moves


@pytest.mark.parametrize(
    ("side", "moves", "better", "text"),
    [
        (3, "1 5 9 3 2", "7", "Now O can play 7 and win at once.\nBetter: Square 7 blocks O’s"),
        (
            15,
            "h8 h9 j6 i9 f6 g9 k7",
            "j9",
            "Now O can make an open four at f9, and win within 2 moves.\n"
            "Better: j9 blocks O’s open three. Otherwise O makes an open four at j9.",
        ),
    ],
)
def test_a_review_names_what_was_left_open(launch, side, moves, better, text):
    final = after(Rules(side, side, min(side, 5)), moves)
    before = final.history()[-2]
    facts = (len(before.moves), final.last_move, Mark.X, Verdict.UNKNOWN, Verdict.LOSS, 0.5, 0.0)
    block = plain_reason(before, parse_cell(better, final.rules))
    judgement = Judgement(*facts, False, True, Flaw.ALLOWS_WIN, block, urgent_reason(final))
    assert explanations.flaw(judgement, before, launch().window.appearance.look).startswith(text)


@pytest.mark.parametrize("quick_moves", [200, 0])
def test_a_review_is_stored_with_its_game_and_reopens_with_no_search(
    launch, monkeypatch, quick_moves
):
    app = launch()
    lose(app)
    ask_for_review(app)
    text = said(app)
    app.window.close()
    monkeypatch.setattr(review, "review", None)
    monkeypatch.setattr(review, "_QUICK_MOVES", quick_moves)
    again = launch()
    ask_for_review(again)
    assert (len(again.marks), said(again)) == (3, text)
    assert again.find("chart").accessibleDescription() == "Accuracy: X 50% · O 100%"


def test_retrying_from_the_computers_move_keeps_the_persons_side(launch):
    app = launch()
    lose(app)
    ask_for_review(app)
    app.controller.seek(4)
    app.press("try_again")
    assert (len(app.marks), app.snapshot.mover) == (4, Mark.X)


def test_a_missed_block_in_a_lost_game_has_a_legend_and_a_win_to_show(launch):
    app = launch()
    lose(app, "1 4 2 5 3")
    ask_for_review(app)
    app.controller.seek(4)
    assert (listed(app)[3], app.text("review_title")) == ("5  ?◆", "Missed block")
    assert said(app).startswith(
        "O left a threat open. Now X can play 3 and win at once.\nHolds out"
    )
    assert app.text("review_note") == "Proved: the game was lost already."
    legend = app.text("review_legend").replace("\N{WORD JOINER}", "")
    assert legend.split() == ["??", "Mistake", "?◆", "Missed", "block"]
    app.controller.seek(3)
    app.press("show_me")
    app.wait(lambda: app.text("exercise_title") == "Step 1 of 5")


def test_an_unbalanced_offer_is_explained_and_its_retry_keeps_swap2(launch, monkeypatch):
    monkeypatch.setattr("tictac_gui.coach.attempts.COMPARING_SECONDS", 0.1)
    rules, unknown = Rules(15, 15, 5), Verdict.UNKNOWN
    game = Game.of(Position.swap2(rules))
    for move in (*after(rules, "h8 h9 l12").moves, ColourChoice.O):
        game = game.play(move)
    *early, last = (
        Judgement(index, move, game.position.mover_of(index), unknown, unknown, 0.5, 0.14)
        for index, move in enumerate(game.played)
    )
    even = Reason(parse_cell("i5", rules), Why.BALANCES)
    judgements = [*early, replace(last, flaw=Flaw.UNBALANCED, better=even)]
    app = launch()
    app.play.start(with_review(game, judgements, len(review.PASSES)), Seats(Seat(), Seat()))
    ask_for_review(app)
    app.controller.seek(3)
    assert said(app) == (
        "The offer gives Black about 14%, and White about 86%. The other player took White, "
        "the stronger side.\nBetter: i5 keeps the opening about even."
    )
    app.press("try_again")
    for cell, title, button in (("l12", "Not this one", "retry"), ("i5", "That’s it!", "play_on")):
        app.click(cell)
        app.wait(lambda: app.controller.mode.attempt)
        assert app.text("exercise_title") == title
        app.press(button)
    assert app.play.game.position.choices


def test_the_chart_and_next_mistake_pick_moves(launch):
    app = launch()
    lose(app, "5 2 8 1 3 7 4 6 9")
    ask_for_review(app)
    chart = app.find("chart")
    QTest.mouseClick(chart, Qt.MouseButton.LeftButton, pos=chart.point(4).toPoint())
    assert len(app.marks) == 5
    app.type(Qt.Key.Key_Left)
    assert app.text("review_title") == "Safe move"
    app.trigger("next_mistake")
    assert len(app.marks) == 2
    app.trigger("next_mistake")
    assert app.text("review_title") == "Missed win · the turning point"
    app.press("done_button")
    assert (app.status, len(app.marks)) == ("It’s a draw", 9)


def test_show_me_plays_the_line_and_returns_to_the_review(launch):
    app = launch()
    lose(app)
    ask_for_review(app)
    text = said(app)
    app.press("show_me")
    assert (app.controller.mode.name, len(app.marks)) == ("exercise", 4)
    app.type(Qt.Key.Key_Escape)
    assert (len(app.marks), said(app), app.find("chart").isVisible()) == (3, text, True)


def test_a_move_off_the_line_has_a_way_back(launch):
    app = launch()
    lose(app)
    ask_for_review(app)
    app.click("7")
    assert said(app) == "This was not played in the game."
    app.press("back_to_review")
    assert app.text("review_title") == "Mistake · the turning point"


def test_a_review_can_be_cancelled_and_the_computer_goes_on_after_it(launch):
    app = launch("--rows 15 --cols 15", delay_ms=10_000)
    app.click("h8")
    app.trigger("review")
    assert app.find("review_progress").isVisible()
    assert not app.play.is_thinking
    app.press("cancel_review")
    assert (app.find("review_progress").isVisible(), app.text("start_review")) == (
        False,
        "Start the review",
    )
    app.type(Qt.Key.Key_Escape)
    assert (said(app), app.play.is_thinking) == ("", True)


def test_a_chapter_keeps_its_own_review_through_turning_and_leafing(launch):
    app = launch()
    lost = "(;GM[4]SZ[3];B[ba];W[bb];B[bc];W[aa];B[cc];W[ac];B[ca];W[ab])"
    QApplication.clipboard().setText(lost + "(;GM[4]SZ[3];B[aa])")
    app.trigger("paste_game")
    app.wait(lambda: len(app.marks) == 8)
    ask_for_review(app)
    app.trigger("turn_board")
    assert listed(app)[2] == "8  ??"
    app.trigger("next_game")
    app.wait(lambda: listed(app) == ["1"])
    assert (app.text("start_review"), app.find("chart").isVisible()) == ("Start the review", False)
    app.trigger("previous_game")
    app.wait(lambda: listed(app)[2:3] == ["8  ??"])
    assert not app.controller.mode.stored.is_edited
