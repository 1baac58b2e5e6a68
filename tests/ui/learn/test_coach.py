import random
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QPushButton

from tictac_gui.coach.shapes import Form, combination, shapes_made
from tictac_gui.model import Mark, Rule, Rules
from tictac_gui.ui.learn import glossary, hint

TWO_PEOPLE = "--x human --o human"
FOUR_THREE = "g8 f8 h8 g10 i8 i9 j9 h7 j10 i6"


def advice(app):
    return app.text("hint_text")


def ask_for_hint(app):
    app.trigger("hint")
    app.wait(lambda: not app.find("hint_progress").isVisible())


def test_a_hint_gives_its_reason_plays_nothing_and_goes_with_the_position(launch):
    app = launch(TWO_PEOPLE)
    app.click("1 2 5 9")
    app.press("hint_button")
    app.wait(lambda: "threat" in advice(app))
    assert advice(app) == "Look for a move that makes two threats at once."
    app.press("hint_button")
    assert advice(app) == "Square 4 makes two threats at once: 6 and 7. O can block only one."
    assert len(app.marks) == 4
    app.click("4")
    assert advice(app) == ""


def test_a_hint_that_arrives_after_the_position_changed_is_dropped(launch, monkeypatch):
    started, release, real = threading.Event(), threading.Event(), hint.hint

    def slow(*arguments):
        started.set()
        release.wait(60)
        return real(*arguments)

    monkeypatch.setattr(hint, "hint", slow)
    app = launch(TWO_PEOPLE)
    heard = []
    app.window.messages.announced.connect(heard.append)
    app.click("1 4 2 5")
    app.trigger("hint")
    app.wait(started.is_set)
    app.click("9")
    app.trigger("hint")
    app.trigger("hint")
    heard.clear()
    release.set()
    app.wait(lambda: "wins at once" in advice(app))
    assert [text for text in heard if "wins at once" in text] == [f"Hint\n{advice(app)}"]
    assert advice(app).startswith("Square 6")


def test_there_is_no_hint_while_the_computer_thinks(launch):
    app = launch(delay_ms=10_000)
    app.click("5")
    assert not app.action("hint").isEnabled()
    assert not app.find("hint_button").isEnabled()


def test_show_me_steps_through_the_win_by_keyboard_and_leaves_the_game(launch):
    app = launch(TWO_PEOPLE)
    app.click("5 2")
    ask_for_hint(app)
    app.press("show_move")
    assert "in 3 moves at most" in advice(app)
    app.press("show_me")
    app.type(*[Qt.Key.Key_Return] * 4)
    assert app.snapshot.position.winner is Mark.X
    assert app.text("hint_text") == ""
    app.trigger("previous_move")
    assert (app.text("exercise_title"), len(app.marks)) == ("Step 4 of 5", 6)
    app.type(Qt.Key.Key_Return, Qt.Key.Key_Return)
    assert (len(app.marks), app.text("hint_title")) == (2, "Hint")
    app.type(Qt.Key.Key_Escape)
    assert advice(app) == ""


def test_the_warning_is_off_at_first_and_then_remembered(launch):
    app = launch(TWO_PEOPLE)
    assert not app.action("warnings").isChecked()
    app.click("1 5 2")
    app.trigger("warnings")
    app.wait(lambda: app.text("warning_text") == "X is about to win by playing 3.")
    app.window.close()
    again = launch()
    again.wait(lambda: again.text("warning_text") == "X is about to win by playing 3.")
    again.click("3")
    assert again.text("warning_text") == ""


def test_a_hint_in_gomoku_uses_the_players_terms_with_a_glossary_and_in_pictures(launch):
    app = launch(f"{TWO_PEOPLE} --rows 15 --cols 15")
    app.click(FOUR_THREE)
    app.trigger("copy_moves")
    bare = QApplication.clipboard().image()
    ask_for_hint(app)
    assert advice(app) == "Look for a move that makes a four-three."
    app.press("show_move")
    assert app.text("hint_title") == "Hint: a four-three"
    assert advice(app) == (
        "j8 makes a four-three (a four and an open three at once). "
        "White must block the four at k8, and then the three becomes an open four."
    )
    app.trigger("copy_moves")
    assert QApplication.clipboard().image() != bare
    app.press("glossary_link")
    assert "Open three" in [each.text() for each in app.window.findChildren(QLabel, "term")]
    app.controller.settings.language = "zh_CN"
    app.wait(lambda: advice(app).startswith("下在j8，形成四三（同时做出冲四和活三）。"))


@pytest.mark.parametrize("rules", [Rules(), Rules(15, 15, 5), Rules.usual(Rule.GRAVITY)], ids=str)
def test_each_picture_in_the_glossary_shows_its_term(qapp, rules):
    for entry, position, move in glossary.examples(rules):
        made = shapes_made(position, move)
        assert (made[0].form if isinstance(entry.named, Form) else combination(made)) is entry.named


def test_a_picture_is_printed(launch, printed):
    launch().trigger("print_picture")
    assert b"/Subtype /Image" in printed.read_bytes()


def test_a_warning_under_gravity_names_the_column_that_hands_over_a_win(launch):
    app = launch(f"{TWO_PEOPLE} --rule gravity")
    app.click("1 2 1 3 2 7 3")
    app.trigger("warnings")
    app.wait(lambda: app.text("warning_text") == "If you play column 4, Red wins right on top.")


def test_a_hint_in_swap2_is_for_the_opening(launch, monkeypatch):
    monkeypatch.setattr(hint, "HINT_SECONDS", 0.05)
    app = launch(f"{TWO_PEOPLE} --rows 15 --cols 15 --opening swap2")
    app.click("h8 a1 h9")
    ask_for_hint(app)
    assert advice(app) == "The computer would take Black."


def test_the_coach_menu_says_whether_the_board_is_fair(launch):
    app = launch("--rule gravity")
    app.trigger("board_fairness")
    app.wait(lambda: app.text("board_fairness_note"))
    assert app.text("board_fairness_text") == "The first player can force a win."
    assert "Victor Allis" in app.text("board_fairness_note")
    app.play.new_game(Rules())
    assert app.text("board_fairness_text") == ""


def test_the_board_dialog_says_whether_the_board_is_fair_and_how_that_is_known(launch):
    app = launch()
    app.trigger("board_settings")
    app.wait(lambda: app.text("fairness_text") == "A draw with best play.")
    assert app.text("fairness_note") == "Proved just now by this computer."
    for name, value in (("rows", 15), ("cols", 15), ("win_length", 5)):
        app.find(name).setValue(value)
    app.wait(lambda: app.text("fairness_text") == "The first player can force a win.")
    assert app.text("fairness_note") == "A published result: Allis et al. (1993)"
    app.find("rule").setCurrentText("Exact length")
    assert app.text("fairness_text") == "Checking…"
    app.window.findChild(QDialog).accept()
    assert app.play.game.rules == Rules(15, 15, 5, Rule.EXACT)


def test_the_card_follows_the_language(launch):
    app = launch(TWO_PEOPLE)
    app.click("1 4 2 5")
    ask_for_hint(app)
    app.trigger("hint")
    app.controller.settings.language = "zh_CN"
    app.wait(lambda: advice(app) == "下在3号格，连成一线，马上获胜。")


@pytest.mark.parametrize("seed", range(2))
def test_coach_commands_in_any_order_never_change_the_game(launch, qtbot, seed):
    app, rng = launch(f"{TWO_PEOPLE} --rows 3 --cols 4"), random.Random(seed)
    coaching = ["hint", "warnings", "study", "puzzle", "own_puzzle", "learn", "board_fairness"]
    leaving = ("play_on", "glossary_link")
    cards = ("hint_card", "warning_card", "exercise_card", "board_fairness_card")
    for _ in range(120):
        game, roll = app.play.game, rng.random()
        if roll < 0.3:
            app.trigger(rng.choice(coaching))
        elif roll < 0.35:
            app.type(Qt.Key.Key_Escape)
        elif roll < 0.6:
            views = filter(None, map(app.find, cards))
            buttons = [button for view in views for button in view.findChildren(QPushButton)]
            if shown := [b for b in buttons if b.isVisible() and b.objectName() not in leaving]:
                rng.choice(shown).click()
        else:
            was_in_play = app.play.has_board
            if roll < 0.9:
                app.click([rng.choice(list(app.snapshot.position.rules.cells()))])
            else:
                app.trigger(rng.choice(["undo", "redo", "new_game"]))
            game = app.play.game if was_in_play or app.play.has_board else game
        qtbot.wait(rng.choice([1, 10]))
        assert QApplication.focusWidget(), (roll, app.status)
        assert app.play.game.position is game.position
        assert app.controller.mode.name != "exercise" or app.find("exercise_done").isVisible()


def test_a_hint_in_study_goes_when_another_move_is_shown(launch):
    app = launch(TWO_PEOPLE)
    app.click("1 4 2 5")
    app.trigger("study")
    ask_for_hint(app)
    assert advice(app) == "X can win with this move. Can you see where?"
    app.trigger("previous_move")
    app.trigger("next_move")
    assert advice(app) == ""


def test_a_puzzle_shows_nothing_of_play(launch):
    app = launch(TWO_PEOPLE)
    app.click("1 5 2")
    app.trigger("warnings")
    ask_for_hint(app)
    app.wait(lambda: app.text("warning_text"))
    app.trigger("board_fairness")
    app.trigger("puzzle")
    assert (advice(app), app.text("warning_text"), app.text("board_fairness_text")) == ("", "", "")
    app.wait(lambda: app.snapshot.mover)
    shown = [b.text() for b in app.context.panel.findChildren(QPushButton) if b.isVisible()]
    assert (shown.count("Done"), shown.count("Hint")) == (1, 1)
    assert not {"Close", "Undo", "New game"} & set(shown)
