import gc
import re
import threading

import pytest
import shiboken6
from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication, QLabel

from tests.clipping import SCREENS, clipped, screen_of
from tests.coach import oracle
from tests.samples import after
from tictac_gui.coach import attempts
from tictac_gui.coach.analyst import Analyst
from tictac_gui.coach.attempts import PuzzleTask
from tictac_gui.coach.lessons import Lesson, Track
from tictac_gui.coach.progress import REST, RUN
from tictac_gui.coach.puzzles import Goal
from tictac_gui.coach.review import review
from tictac_gui.engine.limits import Limits
from tictac_gui.model import Cell, ColourChoice, Game, Position, Rules, Seats, Verdict
from tictac_gui.records import Record, read_file
from tictac_gui.storage import Shelf
from tictac_gui.ui.learn import puzzles
from tictac_gui.ui.learn.exercise import CoachedExercise
from tictac_gui.ui.learn.lessons import start_lesson
from tictac_gui.ui.learn.mistakes import try_again
from tictac_gui.ui.panel.cards import Card

TWO_PEOPLE = "--x human --o human"
LOST = "2 5 8 1 9 7 3 4"


def said(app):
    return app.text("exercise_text")


def ask(app, command):
    app.trigger(command)
    app.wait(lambda: not app.find("exercise_progress").isVisible())


def store_game(app, moves):
    app.play.start(Game.start(Rules(), after(Rules(), moves).moves), Seats(), counts=True)


def play(app, cell):
    app.click(cell if isinstance(cell, str) else [cell])
    app.wait(lambda: "an answer" not in said(app))


def test_a_puzzle_refutes_a_wrong_move_and_counts_apart_from_the_tally(launch):
    app = launch(f"{TWO_PEOPLE} --seed 1")
    app.click("5")
    ask(app, "puzzle")
    start = app.snapshot.position
    assert app.status == "Puzzle: win in 2"
    right = oracle.first_moves(start, 2)
    play(app, next(cell for cell in start.empty_cells() if cell not in right))
    assert app.text("exercise_title") in ("Not this one", "A slower win")
    assert len(app.marks) == len(start.moves) + 2
    app.type(Qt.Key.Key_Return)
    assert app.snapshot.position == start
    play(app, min(right))
    play(app, app.snapshot.position.winning_cells(start.turn)[0])
    assert (app.text("exercise_title"), app.text("exercise_note")) == (
        "Solved",
        "Puzzles solved: 1",
    )
    app.type(Qt.Key.Key_Escape)
    assert (app.marks, app.score) == ({(1, 1): "X"}, (0, 0, 0))


def solve(app):
    while app.text("exercise_title") != "Solved":
        position = app.snapshot.position
        play(app, next(min(c) for n in (1, 2, 3) if (c := oracle.first_moves(position, n))))


def press_for_a_puzzle(app, name="next_puzzle"):
    app.press(name)
    app.wait(lambda: app.snapshot.mover)


def test_puzzles_get_longer_and_a_missed_one_comes_back_after_a_restart(launch):
    app = launch("--seed 1")
    ask(app, "puzzle")
    app.wait(app.find("win_in_3").isVisible)
    missed = app.snapshot.position
    play(app, min(set(missed.empty_cells()) - oracle.first_moves(missed, 2)))
    for _ in range(max(RUN, REST)):
        press_for_a_puzzle(app)
        assert app.status == "Puzzle: win in 2"
        solve(app)
    app.window.close()
    again = launch()
    ask(again, "puzzle")
    assert (again.snapshot.position, again.text("exercise_title")) == (
        missed,
        "One that you missed",
    )
    press_for_a_puzzle(again)
    assert again.status == "Puzzle: win in 3"


def test_a_defence_puzzle_hides_the_tally_and_is_what_is_copied_and_saved(launch, tmp_path):
    app, path = launch("--seed 1"), tmp_path / "puzzle.sgf"
    ask(app, "puzzle")
    app.wait(app.find("goal_defence").isVisible)
    press_for_a_puzzle(app, "goal_defence")
    position = app.snapshot.position
    assert app.status == "Puzzle: stop a win in 2"
    assert not app.find("score_first").isVisible()
    app.trigger("copy_moves")
    assert len(QApplication.clipboard().text().split("{")[0].split()) == len(position.moves)
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    app.save_as(path)
    app.wait(path.exists)
    assert read_file(path).game.position == position
    play(
        app,
        next(c for c in position.empty_cells() if oracle.value(position.play(c)) is Verdict.DRAW),
    )
    assert said(app) == "Well done! Every other move loses."


def open_lesson(app, lesson):
    app.trigger("learn")
    app.press(f"lesson_{lesson}")


def finish(app, puzzle):
    play(app, puzzle.solutions[0])
    while app.text("exercise_title") == "Good move":
        mode = app.controller.mode
        reason = mode.task.hint(Analyst(), mode.position, mode.moves_made, Limits(60))
        play(app, reason.move)


@pytest.mark.parametrize("track", Track)
def test_a_track_can_be_played_through_and_earns_its_stars(launch, track):
    app = launch()
    open_lesson(app, track.lessons[0])
    for lesson in track.lessons:
        for number, puzzle in enumerate(lesson.puzzles, 1):
            assert app.text("exercise_title") == f"Position {number} of 3"
            finish(app, puzzle)
            if number == 3:
                assert app.text("exercise_title") == "Lesson done: 3 of 3 stars"
                with screen_of(app.window, SCREENS[0]):
                    assert clipped(app.window) == []
            app.press(
                next(n for n in ("next_exercise", "next_lesson", "exercise_done") if app.find(n))
            )
    count = len(track.lessons)
    assert all(name.text() for name in app.find("learn_page").findChildren(QLabel, "track_name"))
    assert app.text(f"track_{track.name.lower()}") == f"{count} of {count} done"
    app.type(Qt.Key.Key_Escape)
    assert (app.marks, app.snapshot.position.rules, app.status) == ({}, Rules(), "Your turn")


def test_a_miss_costs_a_star_and_the_best_result_is_kept(launch):
    app, lesson = launch(), Lesson.MAKE_A_LINE
    for misses, stars in ((1, 2), (3, 2), (0, 3)):
        open_lesson(app, lesson)
        for number, puzzle in enumerate(lesson.puzzles):
            if number < misses:
                play(app, "8")
                app.press("retry")
            finish(app, puzzle)
            app.press("next_exercise" if number < 2 else "exercise_done")
        assert app.find(f"lesson_{lesson}").accessibleDescription() == f"{stars} of 3 stars"


def test_a_three_that_is_blocked_is_no_longer_labelled_open(launch):
    app = launch()
    open_lesson(app, Lesson.STOP_A_THREE)
    play(app, "h8")
    assert [band.name for band in app.window.board.overlay.bands if band.tone == "bad"] == [
        "closed three"
    ]


def test_the_puzzle_of_the_day_is_the_same_after_a_restart_and_is_then_called_solved(launch):
    app = launch("--seed 1")
    app.trigger("learn")
    assert app.text("daily_puzzle_text") == "Tic-tac-toe · win in 2"
    press_for_a_puzzle(app, "daily_puzzle")
    position = app.snapshot.position
    solve(app)
    app.window.close()
    again = launch("--seed 2")
    again.trigger("learn")
    assert again.text("daily_puzzle_text") == "Tic-tac-toe · solved"
    assert again.text("more_puzzles_text") == "Puzzles solved: 1"
    press_for_a_puzzle(again, "daily_puzzle")
    assert again.snapshot.position == position


def test_the_next_puzzle_is_a_new_one_while_there_are_any(launch):
    app, seen = launch("--seed 1"), set()
    ask(app, "puzzle")
    for _ in range(12):
        seen.add(app.snapshot.position)
        app.press("next_puzzle")
        app.wait(lambda: app.snapshot.mover)
    assert len(seen) == 12


def test_a_puzzle_solved_with_a_hint_is_not_counted(launch):
    app = launch("--seed 1")
    ask(app, "puzzle")
    for _ in range(2):
        app.trigger("hint")
        app.wait(lambda: not app.find("hint_progress").isVisible())
        assert "Square" not in app.text("hint_text")
        app.press("exercise_hint")
        play(app, re.search(r"Square (\d)", app.text("hint_text"))[1])
    assert (app.text("exercise_title"), app.text("exercise_note")) == (
        "Solved",
        "Puzzles solved: 0",
    )


def test_only_puzzles_that_the_board_has_are_offered_and_a_new_game_ends_the_puzzles(launch):
    app = launch()
    ask(app, "own_puzzle")
    assert said(app).startswith("No more puzzles")
    ask(app, "puzzle")
    app.wait(app.find("goal_defence").isVisible)
    assert [n for n in range(2, 11) if app.find(f"win_in_{n}").isVisible()] == [2, 3]
    assert not app.find("goal_fours").isVisible()
    app.trigger("new_game")
    assert (said(app), app.status) == ("", "Your turn")


def test_a_missed_win_comes_back_as_a_puzzle(launch):
    app = launch()
    store_game(app, "5 2 8 1 3 7 4 6 9")
    ask(app, "own_puzzle")
    assert (app.status, app.marks) == ("Puzzle: win in 3", {(1, 1): "X", (1, 0): "O"})
    app.press("next_puzzle")
    app.wait(lambda: said(app).startswith("No more puzzles"))


def test_a_win_in_a_study_comes_back_as_a_puzzle_and_is_read_in_the_background(launch, monkeypatch):
    app, threads = launch(), set()
    store = app.controller.store
    store.new_study("Wins", [Record(Game.leading_to(after(Rules(), "5 2 1 9 7 3 4")))])
    load_study = store.load_study
    monkeypatch.setattr(
        store, "load_study", lambda *given: threads.add(threading.get_ident()) or load_study(*given)
    )
    ask(app, "own_puzzle")
    assert (app.status, app.marks) == ("Puzzle: win in 3", {(1, 1): "X", (1, 0): "O"})
    assert threads and threading.get_ident() not in threads


def test_the_probe_for_lengths_gives_way_to_a_move(launch, monkeypatch):
    def endless(solver, rules, limits):
        yield Goal.WIN, 2
        while not limits.stop.is_set():
            threading.Event().wait(0.01)

    monkeypatch.setattr(puzzles, "offered_lengths", endless)
    app = launch("--seed 1")
    ask(app, "puzzle")
    app.wait(app.find("win_in_2").isVisible)
    solve(app)
    assert app.text("exercise_note") == "Puzzles solved: 1"


def test_the_progress_of_release_1_1_0_carries_over(launch):
    app = launch("--seed 1")
    store = app.controller.store
    store.set_extra("lessons", ["block_a_line", "make_a_line"])
    store.set_extra(f"puzzles {Rules().to_text()}", {"lengths": {"win": 3}, "run": 0, "missed": []})
    ask(app, "puzzle")
    assert app.status == "Puzzle: win in 3"
    store.add_solved_puzzle(after(Rules(), "1 2"))
    app.trigger("learn")
    assert app.text("track_tic_tac_toe") == "2 of 4 done"
    assert app.find("lesson_block_a_line").accessibleDescription() == "1 of 3 stars"
    assert app.text("more_puzzles_text") == "Puzzles solved: 1"


def test_an_exercise_replaces_another_and_returns_to_the_study(launch):
    app = launch(f"{TWO_PEOPLE} --rows 3 --cols 4")
    app.trigger("study")
    study = app.controller.mode
    start_lesson(app.context, Lesson.MAKE_A_LINE)
    ask(app, "puzzle")
    assert app.snapshot.position.rules == app.play.game.rules
    app.press("exercise_done")
    assert app.controller.mode is study


def test_a_new_kind_needs_only_its_task_and_its_words(launch):
    class Corner(CoachedExercise):
        def __init__(self, context):
            super().__init__(context)
            self.pose(PuzzleTask(Lesson.MAKE_A_LINE.puzzles[1]))

        def heading(self):
            return "Corners"

        def prompt(self):
            return Card("Your move", "Win in a corner.")

    app = launch()
    app.controller.enter(Corner(app.context))
    assert (app.status, said(app)) == ("Corners", "Win in a corner.")
    play(app, "3")
    assert app.text("exercise_title") == "Not this one"
    app.press("retry")
    play(app, "9")
    assert app.text("exercise_title") == "Solved"
    app.type(Qt.Key.Key_Return)
    assert app.play.has_board


def test_exercises_leave_no_qt_object_to_the_collector(launch):
    app = launch("--seed 1")
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        for command in ("puzzle", "hint", "learn", "own_puzzle", "board_fairness", "puzzle"):
            ask(app, command)
        app.press("exercise_done")
        app.trigger("glossary")
        app.find("glossary_dialog").reject()
        gc.collect()
        dropped = [each for each in gc.garbage if isinstance(each, QObject)]
        assert not [each for each in dropped if shiboken6.isValid(each)]
    finally:
        gc.set_debug(0)
        gc.garbage.clear()


# Try again


def retry_move(app, moves, index):
    store_game(app, moves)
    final = app.play.game.position
    judgements = {each.index: each for each in review(Analyst(), app.play.game, Limits(60))}
    try_again(app.context, final.history()[index], judgements[index])


def test_a_repeated_mistake_is_refuted_and_a_better_move_is_proved(launch):
    app = launch()
    retry_move(app, LOST, 2)
    assert (app.status, len(app.marks)) == ("Move 3 again", 2)
    assert said(app) == "You are X. The game went on with 8. Find a better move."
    play(app, "8")
    assert re.fullmatch(r"O answers at \d, and now O can force a win.", said(app))
    app.wait(lambda: app.snapshot.position.winner)
    app.press("show_me")
    assert app.status == "How O wins"
    app.type(Qt.Key.Key_Escape, Qt.Key.Key_Return)
    play(app, "1")
    assert app.text("exercise_title") == "That’s it!"
    assert app.text("exercise_note") == "Proved: best play ends in a draw."
    app.press("exercise_done")
    assert (len(app.marks), app.score) == (8, (0, 0, 1))
    assert len(app.controller.store.listing(Shelf.GAMES)) == 1


def test_a_lost_game_leads_to_its_mistakes_and_those_not_mended_come_back(launch):
    app = launch()
    store_game(app, "2 5 8 1 3 9")
    app.press("retry_mistakes")
    app.wait(lambda: app.snapshot.mover)
    assert (app.status, len(app.marks)) == ("Mistake 1 of 2", 2)
    play(app, "1")
    assert app.text("exercise_title") == "That’s it!"
    app.type(Qt.Key.Key_Return)
    assert said(app) == "You are X. The game went on with 3. What is O threatening?"
    play(app, "3")
    assert said(app) == "O answers at 9 and wins."
    app.press("retry")
    play(app, "9")
    assert (app.text("exercise_title"), app.play.tally) == ("That’s it!", (0, 0, 1))
    app.window.close()
    again = launch()
    again.trigger("learn")
    assert again.text("kept_mistakes_text") == "Still to correct: 1"
    again.press("kept_mistakes")
    assert again.status == "Move 5 again"
    play(again, "9")
    again.press("exercise_done")
    assert not again.find("kept_mistakes").isEnabled()


def test_playing_on_is_practice_and_leaves_the_game_and_the_score(launch):
    app = launch()
    retry_move(app, LOST, 2)
    original = app.play.key
    app.press("play_on")
    assert (len(app.marks), app.status, said(app)) == (2, "Your turn", "")
    while not app.play.game.is_over:
        app.click(app.snapshot.position.empty_cells()[:1])
        app.wait_for_computer()
    assert app.score == (0, 0, 1)
    stored = app.controller.store.load_game(original)
    assert stored.game.at_end().played == after(Rules(), LOST).moves


def test_with_no_judgement_the_best_move_is_asked_for_and_an_opinion_is_called_one(
    launch, monkeypatch
):
    monkeypatch.setattr(attempts, "HINT_SECONDS", 0.2)
    app = launch()
    try_again(app.context, after(Rules(15, 15, 5), "h8 h9"), None)
    assert said(app) == "You are Black. Find the best move."
    app.trigger("hint")
    app.trigger("hint")
    app.wait(lambda: app.text("hint_note"))
    play(app, app.text("hint_text").split()[0])
    assert app.text("exercise_title") == "That’s it!"
    assert app.text("exercise_note") == "This is an opinion, not a proof."


@pytest.mark.parametrize("count", range(7))
def test_a_swap2_position_keeps_its_stage(launch, count):
    moves = [Cell(7, 7), Cell(7, 8), Cell(3, 3), ColourChoice.TWO_MORE, Cell(1, 1), Cell(9, 9)]
    position = Position.swap2(Rules(15, 15, 5))
    for move in moves[:count]:
        position = position.play(move)
    app = launch()
    try_again(app.context, position, None)
    assert app.snapshot.position == position
    app.press("play_on")
    assert (app.play.game.position, app.play.to_move.is_person) == (position, True)


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_the_fullest_cards_fit_every_screen(launch, language):
    app, faults = launch(f"--lang {language} --rows 15 --cols 15 --seed 1"), []

    def check():
        for size in SCREENS:
            with screen_of(app.window, size):
                faults.extend(clipped(app.window))

    ask(app, "puzzle")
    app.trigger("hint")
    app.trigger("hint")
    app.wait(lambda: app.find("show_me") and app.find("goal_fours").isVisible())
    check()
    app.press("show_me")
    check()
    retry_move(app, LOST, 2)
    app.click("8")
    app.wait(lambda: app.find("retry"))
    check()
    assert faults == []
