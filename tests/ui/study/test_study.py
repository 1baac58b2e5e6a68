import subprocess
import sys

import pytest
from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu, QMessageBox, QPlainTextEdit

from tests.clipping import SCREENS, clipped, screen_of, settle
from tests.fake_engines import all_ended, fake_engine
from tictac_gui.controller import Settings
from tictac_gui.model import Cell, Mark, Rule
from tictac_gui.records import read_file
from tictac_gui.storage import Shelf

GOMOKU = "--rows 15 --cols 15 --o human"
FILE = "(;GM[4]SZ[15];B[hh];W[ii]C[Usual.]TR[hh]LB[aa:A](;B[gg];W[ff])(;B[jj];W[kk])(;B[bb]))"
CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def opened(launch, tmp_path):
    (tmp_path / "game.sgf").write_text(FILE)
    app = launch("", tmp_path / "game.sgf")
    app.wait(lambda: app.controller.mode.name == "study")
    app.trigger("last_move")
    return app


def said(app, cell):
    return app.cell(cell).accessibleName()


def listed(app):
    model = app.find("move_tree").model()
    return [[model.index(row, side).data() for side in (0, 1)] for row in range(model.rowCount())]


def pick(app, row, column):
    tree = app.find("move_tree")
    centre = tree.visualRect(tree.model().index(row, column)).center()
    QTest.mouseClick(tree.viewport(), Qt.MouseButton.LeftButton, pos=centre)


def paste(app, text):
    QApplication.clipboard().setText(text)
    app.trigger("paste_game")
    app.wait(lambda: app.controller.mode.name == "study")


def answer(app, button):
    app.find("make_study").button(button).click()


def test_nothing_of_study_loads_at_launch():
    code = (
        "import sys; from tictac_gui.app import start; start([]); "
        "print(*sorted(name for name in sys.modules if 'ui.study' in name or 'analysis' in name))"
    )
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert loaded.split() == []


def test_a_class_explores_3x3_in_one_step_and_hides_the_answers_with_no_move_made(launch):
    app = launch()
    app.trigger("study")
    app.wait(lambda: all("draw" in said(app, key) for key in "123456789"))
    assert not any(app.find(name).isVisible() for name in ("line_1", "mark_label", "tools_button"))
    assert (app.find("comment").isVisible(), app.status) == (True, "X to move")
    app.click("5 4")
    app.wait(lambda: "win in 3" in said(app, "1") and "draw" in said(app, "6"))
    app.press("answers_button")
    app.click("1")
    assert "win" not in said(app, "9")
    assert (len(app.marks), app.play.is_thinking) == (3, False)
    app.type(Qt.Key.Key_Escape)
    assert (app.marks, app.status) == ({}, "Your turn")
    app.wait(lambda: app.context.jobs._analyst is None)


def test_an_open_board_gets_estimates_and_a_line_is_previewed_and_added(launch):
    app = launch(GOMOKU)
    app.click("h8 i9")
    app.trigger("study")
    row = app.find("line_2")
    app.wait(lambda: len(row.moves) > 2)
    assert row.accessibleName().startswith("Estimate: ")
    assert "%" in said(app, row.moves[0])
    plain = app.window.board.grab().toImage()
    QApplication.sendEvent(row, QEvent(QEvent.Type.Enter))
    assert app.window.board.grab().toImage() != plain
    line = row.moves
    app.press("line_2")
    assert app.snapshot.position.moves[2:] == line[:1]
    app.press("last_move_button")
    assert app.snapshot.position.moves[2:] == line
    app.trigger("undo")
    assert app.snapshot.game.node_count == 2


def test_the_analysis_rests_while_the_window_is_hidden(opened):
    row = opened.find("line_1")
    opened.wait(lambda: row.moves)
    opened.window.hide()
    assert not row.moves
    opened.window.show()
    opened.wait(lambda: row.moves)


def test_the_tree_shows_branches_and_takes_the_mouse_and_the_keys(opened):
    assert listed(opened) == [["h8", "i7"], ["g9", "f10"], ["j6 k5", None], ["b14", None]]
    pick(opened, 2, 0)
    assert listed(opened)[1:3] == [["j6", "k5"], ["g9 f10", None]]
    opened.find("move_tree").setFocus()
    opened.type(Qt.Key.Key_Left)
    assert opened.find("comment").toPlainText() == "Usual."
    assert [said(opened, "h8")[-8:], said(opened, "a15")[-7:]] == ["triangle", "label A"]
    assert "branch" in said(opened, "b14")
    opened.window.board.stepped.emit(1)
    assert opened.snapshot.position.last_move == Cell(9, 9)
    opened.type(Qt.Key.Key_Down, Qt.Key.Key_Delete)
    assert opened.snapshot.game.node_count == 6
    assert opened.text("message") == "Deleted. Undo brings it back."


def test_a_wide_tree_lists_few_alternatives_away_from_the_current_move(launch):
    app = launch(GOMOKU)
    replies = "".join(f"(;B[a{row}];W[oo];B[on])" for row in "abcdefgh")
    paste(app, f"(;GM[4]SZ[15]{replies})")
    app.trigger("last_move")
    assert listed(app)[4][0] == "4 more…"
    pick(app, 4, 0)
    assert (app.marks, len(listed(app))) == ({}, 9)


def test_a_comment_is_undone_by_the_key_and_all_reaches_a_saved_file(opened, tmp_path):
    box = opened.find("comment")
    box.setFocus()
    opened.type("Wrong")
    QTest.keyClick(box, Qt.Key.Key_Z, CONTROL)
    assert box.toPlainText() == ""
    opened.type("Right", Qt.Key.Key_Escape)
    opened.press("mark_label")
    opened.click("c3 d4")
    opened.type(Qt.Key.Key_Escape)
    opened.trigger("first_move")
    opened.click("a1")
    opened.trigger("save_game")
    opened.wait(lambda: "Right" in (tmp_path / "game.sgf").read_text())
    saved = read_file(tmp_path / "game.sgf")
    assert (saved.game.depth, saved.game.node_count, saved.game.node.comment) == (4, 8, "Right")
    assert dict(saved.game.node.properties)["LB"] == ("cm:A", "dl:B")


def test_a_saved_game_keeps_what_was_played_as_its_main_line(launch, tmp_path):
    app = launch(GOMOKU)
    app.click("h8 i9")
    app.trigger("study")
    app.click("j10")
    app.find("comment").setPlainText("Next?")
    app.press("done_button")
    app.trigger("save_game")
    dialog = app.window.findChild(QFileDialog)
    dialog.selectFile(str(tmp_path / "saved.sgf"))
    dialog.accept()
    app.wait((tmp_path / "saved.sgf").exists)
    saved = read_file(tmp_path / "saved.sgf").game
    assert (saved.depth, saved.node.children[0].comment) == (2, "Next?")


def test_a_position_is_set_up_refused_with_a_reason_copied_and_played_on(launch):
    app = launch("--rule gravity")
    app.trigger("study")
    app.trigger("set_up")
    app.click([(0, 0)] * 4)
    assert "Red has a winning line, so it cannot be Red’s turn" in app.text("set_up_text")
    assert not app.find("use_position").isEnabled()
    app.trigger("undo")
    app.press("turn_o")
    app.press("use_position")
    assert not app.action("turn_board").isEnabled()
    app.trigger("mirror_board")
    position = app.snapshot.position
    assert (position.cells_of(Mark.X)[0], position.turn) == (Cell(0, 3), Mark.O)
    assert app.cell((0, 3)).x() > app.cell((6, 3)).x()
    app.trigger("copy_position")
    app.trigger("play_on")
    assert (app.play.game.position, app.play.seats.lone_person) == (position, Mark.O)
    assert not app.play.counts
    app.trigger("new_game")
    app.trigger("paste_game")
    app.wait(lambda: app.snapshot.position == position)


def test_the_rules_of_an_opened_game_change_and_change_back(opened):
    opened.trigger("study_rules")
    opened.find("rule").setCurrentIndex(list(Rule).index(Rule.RENJU))
    opened.find("board_dialog").accept()
    assert (opened.snapshot.game.rules.rule, opened.snapshot.game.node_count) == (Rule.RENJU, 7)
    opened.trigger("undo")
    assert opened.snapshot.game.rules.rule is Rule.FREESTYLE


def test_a_large_tree_gets_other_rules_in_the_background(opened, monkeypatch):
    monkeypatch.setattr("tictac_gui.ui.study.tools._QUICK_NODES", 3)
    opened.trigger("study_rules")
    opened.find("rows").setValue(19)
    opened.find("board_dialog").accept()
    assert opened.snapshot.game.rules.rows == 15
    opened.wait(lambda: opened.snapshot.game.rules.rows == 19)
    assert listed(opened)[0] == ["h8", "i7"]


def test_rules_that_the_game_does_not_fit_are_refused_with_the_reason(opened):
    opened.trigger("study_rules")
    opened.find("rows").setValue(5)
    opened.find("board_dialog").accept()
    assert "Move 1 (h8) is off the board" in opened.notices[0]
    assert opened.snapshot.game.rules.rows == 15


def test_turning_changes_the_view_and_neither_the_tree_nor_the_file(opened):
    tree = opened.snapshot.game.root
    opened.trigger("turn_board")
    settle()
    assert opened.cell("a1").pos() == opened.cell("a1").parent().rect().topLeft()
    assert opened.snapshot.game.root is tree
    assert not opened.controller.mode.stored.is_edited


def test_deleting_what_was_played_asks_for_a_study_and_leaves_the_game(launch):
    app = launch(GOMOKU)
    app.click("h8 i9 j10")
    app.trigger("study")
    app.trigger("previous_move")
    app.trigger("delete_branch")
    answer(app, QMessageBox.StandardButton.Cancel)
    assert (app.snapshot.game.node_count, app.context.store.listing(Shelf.STUDIES)) == (3, [])
    app.trigger("delete_branch")
    answer(app, QMessageBox.StandardButton.Yes)
    assert (app.snapshot.game.node_count, app.play.game.node_count) == (1, 3)
    assert "Past games → Deleted" in app.text("message")
    app.trigger("undo")
    assert app.snapshot.game.node_count == 3


@pytest.mark.parametrize(
    "text",
    ["x" * 5000, "ab\n" * 3000, "many words\u00a0" * 500 + "\n\nEnd", "五子棋" * 2000],
    ids=["word", "lines", "words", "chinese"],
)
def test_a_long_comment_is_shown_in_pieces_and_stays_whole(opened, text):
    box = opened.window.findChild(QPlainTextEdit, "comment")
    QApplication.clipboard().setText(text)
    box.paste()
    opened.trigger("previous_move")
    opened.trigger("next_move")
    assert box.document().firstBlock().length() < 1100
    box.setFocus()
    opened.type("A", Qt.Key.Key_Return)
    assert opened.snapshot.game.node.comment == box.toPlainText() == f"A\n{text}"
    box.selectAll()
    box.copy()
    assert QApplication.clipboard().text() == f"A\n{text}"


def test_the_panes_keep_their_size_and_the_chosen_one_is_remembered(opened, launch):
    def places():
        settle()
        return [opened.find(name).geometry() for name in ("panes", "tree_box", "comment_box")]

    before = places()
    choose_from_lines_menu(opened, 4)
    assert places() == before
    opened.press("answers_button")
    assert places() == before
    opened.find("pane_tabs").setCurrentIndex(1)
    assert places() == before
    opened.window.close()
    again = launch(GOMOKU)
    again.trigger("study")
    assert again.find("review_pane").isVisible()


@pytest.mark.parametrize("size", SCREENS[:2], ids=str)
def test_study_fits_the_screen_and_leaves_the_moves_five_rows(opened, size):
    tree = opened.find("move_tree")
    with screen_of(opened.window, size):
        for command in ("study", "review", "set_up"):
            assert tree.visibleRegion().boundingRect().height() >= 5 * tree.row_height
            opened.trigger(command)
            assert clipped(opened.window) == []


def test_a_wide_window_gives_the_panes_a_column_of_their_own(opened):
    with screen_of(opened.window, QSize(1700, 800)):
        assert opened.find("tree_box").x() > opened.find("panes").geometry().right()


def test_swap2_can_be_studied_through_its_choice(launch):
    app = launch(f"{GOMOKU} --opening swap2")
    app.trigger("study")
    app.click("h8 h9 j10")
    app.press("study_o")
    app.click("a1")
    assert len(app.marks) == 4


def choose_from_lines_menu(app, index):
    menu = app.find("lines_menu").findChild(QMenu)
    menu.aboutToShow.emit()
    menu.actions()[index].trigger()


def test_the_number_of_lines_is_kept(opened):
    choose_from_lines_menu(opened, 4)
    opened.wait(lambda: opened.find("line_5").moves)
    assert opened.controller.settings.study_lines == 5


def test_an_outside_engine_gives_its_move_for_each_position_and_ends_with_study(launch, tmp_path):
    path = fake_engine(tmp_path / "engine")
    Settings().add_engine(str(path), "<b>Fake", any_win_length=False)
    app = launch(GOMOKU)
    app.trigger("study")
    choose_from_lines_menu(app, -1)
    row = app.find("engine_line")
    app.wait(lambda: row.moves == (Cell(0, 0),))
    assert "&lt;b&gt;Fake" in row.toolTip()
    app.press("engine_line")
    app.wait(lambda: row.moves == (Cell(1, 0),))
    app.press("done_button")
    app.wait(lambda: all_ended(path))


def test_an_engine_that_fails_says_why_and_is_asked_about_the_next_position(launch, tmp_path):
    path = fake_engine(tmp_path / "engine", move="play() if '7,7' in taken else sys.exit(1)")
    Settings().add_engine(str(path), "Fake", any_win_length=False)
    app = launch(GOMOKU)
    app.trigger("study")
    choose_from_lines_menu(app, -1)
    app.wait(lambda: app.text("engine_note").startswith("Fake crashed."))
    assert not app.find("engine_line").isVisible()
    app.click("h8")
    app.wait(lambda: app.find("engine_line").moves == (Cell(0, 0),))


def test_an_engine_takes_arguments_stays_chosen_and_shows_its_messages(launch, tmp_path):
    move = "say('MESSAGE Depth 9-14 | Eval ' + sys.argv[2] + ' | Time 3ms | A1 B2 C1'); play()"
    path = fake_engine(tmp_path / "engine", move=move)
    Settings().add_engine(str(path), "Fake", any_win_length=False)
    app = launch(GOMOKU)
    app.context.later("play.engines:show_engine_settings")()
    app.find("engine_arguments").setFocus()
    app.find("engine_arguments").insert('"two words" -35')
    app.find("engine_arguments").editingFinished.emit()
    app.find("engines_dialog").accept()
    app.trigger("study")
    choose_from_lines_menu(app, -1)
    app.press("done_button")
    app.trigger("study")
    app.wait(lambda: app.text("engine_note") == "Fake · depth 9-14 · score -35")
    assert app.find("engine_line").text() == "a15 b14 c15"
