"""Finding wins, problems, the drill, the sheet, and a review in the tree."""

import re

from PySide6.QtGui import QImage, QPainter

from tests.samples import set_up
from tictac_gui.coach import chapters
from tictac_gui.model import Mark, Rules
from tictac_gui.ui.study import handouts, review
from tictac_gui.ui.theme import Look, MarkStyle

OPEN_THREE = "(;SZ[15]GN[Three]AB[hh][ih][jh]AW[aa][ac][ae]PL[B]C[Win in two.];B[kh]C[Secret])"
QUIET = "(;SZ[15]AB[hh]AW[hg]PL[W](;W[ig]C[Good shape.];B[gi];W[gg])(;W[aa]C[Too far.];B[ii]))"
REPERTOIRE = "(;SZ[15];B[hh](;W[hg](;B[ig])(;B[ii])(;B[aa]BM[1]))(;W[ig];B[ii];W[gg]))"


def play(app, cells):
    for cell in cells.split():
        app.click(cell)
        app.wait_for_judge()
    return app.text("exercise_title")


def test_wins_are_listed_for_either_side(open_study):
    app = open_study(OPEN_THREE.replace("PL[B]", "PL[W]").replace(";B[kh]", ""))
    app.trigger("wins_by_fours_x")
    app.wait(lambda: "no other" in app.text("wins_note"))
    assert app.text("wins_text") == "g8 (2), k8 (2)"
    assert app.text("wins_note").startswith("As if")
    assert list(app.context.board.overlay.badges) == [(6, 7), (10, 7)]
    app.trigger("wins_by_threats_o")
    app.wait(lambda: app.text("wins_text") == "None was found.")
    app.click("g8")
    assert not app.text("wins_title")


def test_the_solver_judges_a_problem_and_takes_a_second_solution(open_study):
    app = open_study(OPEN_THREE + QUIET)
    app.trigger("start_problems")
    assert (app.status, app.text("exercise_text")) == (
        "Problem 1 of 2",
        "You are Black. Win in two.",
    )
    assert len(app.marks) == 6
    assert not app.snapshot.can_step_on
    assert play(app, "g8") == "Right"
    assert play(app, "k8" if (5, 7) in app.marks else "f8") == "Solved"
    assert app.text("exercise_note") == "Solved: 1 of 2"


def test_the_tree_judges_where_there_is_no_proof(open_study, monkeypatch):
    monkeypatch.setattr(chapters, "PROOF_SECONDS", 0.001)
    app = open_study(OPEN_THREE + QUIET)
    app.trigger("start_problems")
    app.press("next_problem")
    app.wait(lambda: app.status == "Problem 2 of 2")
    assert (play(app, "a15"), app.text("exercise_note")) == ("Not this one", "Too far.")
    app.press("retry")
    assert (play(app, "i9"), app.text("exercise_note")) == ("Right", "Good shape.")
    assert play(app, "g9") == "Solved"
    app.press("study_problem")
    assert (app.controller.mode.number, len(app.marks)) == (2, 2)


def test_a_file_of_diagrams_is_solved_too(open_study):
    diagram = "3 X X .\n2 O O .\n1 . . .\n  a b c\nX to move\n\n"
    app = open_study(diagram + diagram.replace("X X .", ". X X"))
    app.trigger("start_problems")
    assert app.status == "Problem 1 of 2"
    assert play(app, "b1") == "Not this one"
    app.press("retry")
    assert play(app, "c3") == "Solved"


def test_a_problem_set_opens_as_problems(open_study, tmp_path):
    app = open_study(OPEN_THREE + QUIET)
    app.trigger("save_problem_set")
    app.choose_file(tmp_path / "set.sgf")
    app.wait((tmp_path / "set.sgf").exists)
    assert app.controller.mode.name == "study"
    app.open_file(tmp_path / "set.sgf")
    app.wait(lambda: app.status == "Problem 1 of 2")
    assert len(app.marks) == 6


def test_a_drill_plays_the_other_side_and_missed_lines_come_back(open_study):
    app = open_study(REPERTOIRE)
    app.trigger("drill_x")
    assert play(app, "h8 a15") == "Not this one"
    assert app.text("exercise_text") == "The chapter plays i9, i7 here."
    app.press("retry")
    assert play(app, "h8 i9") == "End of the line"
    app.press("next_line")
    assert (play(app, "h8"), app.text("exercise_text")) == ("Right", "White answers at i9.")
    assert (play(app, "i7"), app.text("exercise_note")) == (
        "End of the line",
        "Lines known: 1 of 2",
    )
    app.press("next_line")
    assert play(app, "h8 i7") == "You know every line"


def test_a_missed_line_comes_first_in_the_next_drill(open_study):
    app = open_study(REPERTOIRE)
    app.trigger("drill_x")
    play(app, "h8 i9")
    app.press("next_line")
    play(app, "h8 a1")
    app.press("exercise_done")
    app.trigger("drill_x")
    play(app, "h8")
    assert app.text("exercise_text") == "White answers at i9."


def test_a_sheet_has_six_problems_a_page_and_the_answers_on_another(open_study, tmp_path):
    app, path = open_study((OPEN_THREE + QUIET) * 3 + OPEN_THREE), tmp_path / "sheet.pdf"
    app.trigger("save_sheet")
    app.choose_file(path)
    app.wait(path.exists)
    assert len(re.findall(rb"/Type /Page\b", path.read_bytes())) == 3


def test_a_sheet_is_black_and_white(qapp):
    image = QImage(300, 420, QImage.Format.Format_RGB32)
    image.fill("white")
    position = set_up(Rules(15, 15, 5), "h8", "h9", Mark.X)
    problems = [handouts.Problem("Title", "Task", position, ())] * 2
    with QPainter(image) as painter:
        sheet = handouts.Sheet(painter, "Club", lambda: None)
        list(sheet.pages(problems, [Look(), Look(marks=MarkStyle.STONES)]))
    colours = {image.pixelColor(x, y).getRgb()[:3] for x in range(300) for y in range(420)}
    assert {(0, 0, 0), (255, 255, 255)} <= colours
    assert all(red == green == blue for red, green, blue in colours)


def test_a_review_is_written_once_and_undone_at_once(open_study, monkeypatch):
    monkeypatch.setattr(review, "seconds_per_move", lambda count: 60)
    app = open_study("(;SZ[3]KL[3];B[bb];W[ba]C[Mine];B[aa];W[cc];B[ac];W[ab];B[ca])")
    app.trigger("write_review")
    assert app.snapshot.game.node_count == 7
    app.trigger("review")
    app.wait(app.find("next_mistake_button").isVisible)
    for _ in range(2):
        app.trigger("write_review")
    mistake, better = app.snapshot.game.root.children[0].children
    assert mistake.comment.startswith("Mine\n[Tictac] ")
    assert mistake.comment.count("[Tictac]") == 1
    assert better.move in {(0, 0), (2, 0), (0, 2), (2, 2)}
    app.trigger("undo")
    assert app.snapshot.game.node_count == 7


def test_a_sheet_is_printed(open_study, printed):
    app = open_study(OPEN_THREE)
    app.trigger("print_sheet")
    app.wait(lambda: printed.exists() and printed.read_bytes().rstrip().endswith(b"%%EOF"))
    assert len(re.findall(rb"/Type /Page\b", printed.read_bytes())) == 2
