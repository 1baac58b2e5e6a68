"""Falling marks, fouls, zoom and the wheel."""

import sys
from dataclasses import replace
from itertools import product

import pytest
from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollBar

from tictac_gui.model import (
    PASS,
    Cell,
    Game,
    Mark,
    Position,
    Rule,
    Rules,
    Seat,
    Seats,
    Verdict,
    parse_cell,
)
from tictac_gui.ui.board.overlay import Badge, Band, Overlay
from tictac_gui.ui.board.painting import faces
from tictac_gui.ui.board.picture import board_image, example_win
from tictac_gui.ui.theme import Look, MarkStyle

DROP_FOUR = "--rule gravity --o human"
RENJU = Rules.usual(Rule.RENJU)
DOUBLE_THREE_AT_G8 = "h8 a1 i8 a3 g7 a5 g6 a7"
Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier


def turn_wheel(game, angle, modifiers=Qt.KeyboardModifier.NoModifier, at=None):
    board = game.window.board
    point = QPointF(at or board.rect().center())
    rest = (Qt.MouseButton.NoButton, modifiers, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(board, QWheelEvent(point, point, QPoint(), QPoint(0, angle), *rest))


def picture_of(game, cell):
    board = game.window.board
    return board.grab(board.grid.cell_rect(Cell(*cell)).toRect()).toImage()


def is_in_view(game, cell):
    board, button = game.window.board, game.cell(cell)
    return board.grid.visible.contains(QRect(button.mapTo(board, QPoint()), button.size()))


def test_a_click_anywhere_in_a_column_or_its_number_drops_a_mark(launch):
    game = launch(DROP_FOUR)
    board = game.window.board
    game.click([(3, 0), (3, 5)])
    game.type("1")
    number = QPoint(board.grid.column_rect(6).center().x(), board.grid.outline.bottom() + 8)
    QTest.mouseClick(board, Qt.MouseButton.LeftButton, pos=number)
    game.type("8")
    assert game.marks == {(3, 5): "X", (3, 4): "O", (0, 5): "X", (6, 5): "O"}


def test_columns_past_nine_are_typed(launch):
    game = launch(f"{DROP_FOUR} --cols 12")
    game.type("12")
    assert game.text("go_to_target") == "Enter plays column 12."
    game.type(Key.Key_Return, "4", Key.Key_Return, "1", Key.Key_Return, "13", Key.Key_Return)
    assert game.marks == {(11, 5): "X", (3, 5): "O", (0, 5): "X"}
    assert "1 to 12" in game.text("message")


def test_the_arrows_go_from_landing_to_landing_and_each_cell_says_where_it_is(launch):
    game = launch(DROP_FOUR)
    game.type("55", Key.Key_Right)
    assert QApplication.focusWidget().accessibleName() == "column 5, row 3, empty"
    game.type(Key.Key_Down)
    assert QApplication.focusWidget().accessibleName() == "column 5, row 2, Yellow"
    game.type(Key.Key_Space)
    assert game.marks[4, 3] == "X"


def test_every_cell_of_the_first_board_is_named(launch):
    game = launch()
    names = [game.cell(key).accessibleName() for key in "123456789"]
    assert names == [f"{key}, empty" for key in "123456789"]


def test_hovering_shows_the_column_and_where_the_mark_would_land(launch):
    game = launch(DROP_FOUR)
    cells = [(2, 1), (2, 5), (3, 5)]
    before = [picture_of(game, cell) for cell in cells]
    game.window.board.hover(Cell(2, 0))
    changed = [picture_of(game, cell) != old for cell, old in zip(cells, before, strict=True)]
    assert changed == [True, True, False]
    assert [game.cell((2, y)).face.ghost for y in range(6)] == [None] * 5 + [Mark.X]


def test_a_mark_is_seen_to_fall(launch, monkeypatch):
    game = launch(DROP_FOUR)
    board = game.window.board
    game.controller.choose(Cell(0, 0))
    assert game.marks == {(0, 5): "X"}
    seen = []
    for progress in (0.3, 0.5, 0.65, 1):
        monkeypatch.setattr(board.motions, "progress", lambda key, now=progress: now)
        board._redraw(Cell(0, 5))
        image, column = board.grab().toImage(), board.grid.column_rect(0)
        pixels = ((y, image.pixelColor(column.center().x(), y)) for y in range(image.height()))
        seen.append(max(y for y, colour in pixels if colour.red() > 2 * colour.blue() + 60))
    assert seen == sorted(set(seen))


def test_forbidden_points_are_marked_named_and_explained(launch):
    game = launch("--rule renju --o human")
    free = picture_of(game, (6, 7)), picture_of(game, (5, 7))
    game.click(DOUBLE_THREE_AT_G8)
    assert game.cell("g8").accessibleName() == "g8, empty, forbidden"
    assert picture_of(game, (6, 7)) != free[0]
    assert picture_of(game, (5, 7)) == free[1]
    game.click("g8")
    assert (6, 7) not in game.marks
    assert picture_of(game, (5, 7)) != free[1]
    game.click("o15")
    assert game.cell("g8").accessibleName() == "g8, empty"
    assert picture_of(game, (5, 7)) == free[1]


def test_pictures_show_forbidden_points_and_the_foul_that_lost(qapp):
    def as_renju_and_freestyle(names):
        moves = [parse_cell(name, RENJU) for name in names.split()]
        positions = (Position.start(rules, moves) for rules in (RENJU, Rules(15, 15, 5)))
        return len(
            {board_image(each, Look(), longest_side=400).bits().tobytes() for each in positions}
        )

    assert as_renju_and_freestyle("h8 a1") == 1
    assert as_renju_and_freestyle(DOUBLE_THREE_AT_G8) == 2
    assert as_renju_and_freestyle(DOUBLE_THREE_AT_G8 + " g8") == 2


def test_set_up_stones_have_no_number_and_a_pass_takes_one():
    start = Position.set_up(RENJU, [Cell(0, 0), Cell(2, 0)], [Cell(4, 0)], Mark.O)
    position = start.play(Cell(6, 0)).play(PASS).play(Cell(8, 0))
    numbers = {cell.x: face.number for cell, face in faces(position).items()}
    assert numbers == {0: 0, 2: 0, 4: 0, 6: 1, 8: 3}


@pytest.mark.parametrize("rule", Rule)
def test_the_example_win_could_be_played_under_every_rule(rule):
    for rows, cols in product((3, 4, 5, 10), (3, 4, 5, 9)):
        for length in range(3, max(rows, cols) + 1):
            if length == 5 or not rule.needs_five:
                example = example_win(Rules(rows, cols, length, rule))
                xs, os = example.cells_of(Mark.X), example.cells_of(Mark.O)
                position = Position.start(example.rules)
                for move in example.moves or [*sum(zip(xs, os, strict=False), ()), xs[-1]]:
                    position.check(move)
                    position = position.play(move)
                assert position.board == example.board
                assert [len(line) for line in position.winning_lines] == [length]
                assert position.winner is Mark.X


def test_zoom_keeps_the_cursor_and_the_last_move_in_view(launch):
    game = launch("--rows 32 --cols 32 --o human")
    board = game.window.board
    whole = board.grid
    for _ in range(4):
        QTest.keyClick(board.cursor_button, Key.Key_Equal, CTRL)
    assert board.grid.side > 2 * whole.side
    assert not is_in_view(game, "a1")
    game.type(Key.Key_Home, Key.Key_PageDown)
    assert is_in_view(game, "a1")
    game.controller.choose(Cell(31, 0))
    assert is_in_view(game, "af32")
    point = board.mapTo(game.window, board.grid.cell_rect(Cell(30, 1)).center().toPoint())
    assert game.window.childAt(point) is game.cell((30, 1))
    for bar in board.findChildren(QScrollBar):
        bar.setValue(0)
    assert is_in_view(game, "a32")
    game.trigger("zoom_reset")
    assert board.grid == whole


def test_the_wheel_zooms_about_the_pointer_and_then_scrolls(launch):
    game = launch("--rows 32 --cols 32 --o human")
    board = game.window.board
    turn_wheel(game, 480, CTRL)
    point = board.grid.cell_rect(Cell(12, 12)).center().toPoint()
    turn_wheel(game, 120, CTRL, point)
    assert game.action("zoom_out").isEnabled()
    assert board.grid.cell_rect(Cell(12, 12)).contains(point)
    top = board.grid.top
    turn_wheel(game, -120)
    assert board.grid.top == top - board.grid.side
    game.play.new_game(Rules())
    assert not (board.zoom.is_on or game.action("zoom_in").isEnabled())


def test_the_wheel_steps_through_the_game(launch):
    game = launch("--o human")
    game.click("1 2 3")
    shown = []
    for angle in (120, 60, 60, 360, -120, -480):
        turn_wheel(game, angle)
        shown.append(len(game.marks))
    assert shown == [2, 2, 1, 0, 1, 3]


def test_shortcuts_work_after_typing_a_move_and_while_typing_one(launch):
    game = launch("--rows 15 --cols 15 --o human")
    game.type("h8", Key.Key_Return)
    assert QApplication.focusWidget() is game.cell("h8")
    game.type("i")
    QApplication.clipboard().setText("a1 b2 c3")
    QTest.keyClick(QApplication.focusWidget(), Key.Key_V, CTRL)
    game.wait(lambda: len(game.marks) == 3)


@pytest.mark.parametrize("rules", [Rules(), Rules(15, 15, 5), Rules.usual(Rule.GRAVITY)])
def test_the_kept_image_matches_a_fresh_one(launch, rules):
    game = launch()
    game.trigger("motion")
    board = game.window.board
    game.play.start(Game.start(rules), Seats(Seat(), Seat()))
    for cell in ((0, 0), (1, 1), (2, 2), (0, 2)):
        game.click([cell])
        board.grab()
    game.trigger("undo")
    patched = board.grab().toImage()
    game.trigger("coordinates")
    board.grab()
    game.trigger("coordinates")
    pairs = zip(patched.bits(), (fresh := board.grab().toImage()).bits(), strict=True)
    assert fresh.size() == patched.size()
    assert max(abs(a - b) for a, b in pairs) <= 8


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS keeps F11")
def test_f11_fills_the_screen_and_comes_back(launch):
    game = launch()
    for expected in (True, False):
        QTest.keyClick(game.window, Key.Key_F11)
        assert game.window.isFullScreen() == game.action("full_screen").isChecked() == expected


def test_a_cards_overlay_keeps_markup_and_hides_only_competing_advice():
    a, b = Cell(0, 0), Cell(1, 1)
    study = Overlay(badges={a: Badge(Verdict.DRAW, "draw", 0)}, markup={b: "A"})
    assert Overlay(rings=(b,)).over(study) == replace(study, rings=(b,))
    assert Overlay(better=a).over(study) == Overlay(better=a, markup={b: "A"})


def colours(image, rules, cell, reach):
    """Of the pixels within `reach` sides of a cell's centre, in a picture with no coordinates."""
    side = (image.width() - 56) / rules.cols
    centre = QPointF(28 + (cell.x + 0.5) * side, 28 + (cell.y + 0.5) * side).toPoint()
    near = range(-round(reach * side), round(reach * side) + 1)
    return [image.pixel(centre + QPoint(x, y)) for x in near for y in near]


@pytest.mark.parametrize("rules", [Rules(9, 9, 5), Rules(5, 5, 4), Rules(6, 7, 4, Rule.GRAVITY)])
def test_bands_names_and_highlights_leave_the_pieces_as_they_are(qapp, rules):
    bottom = rules.rows - 1
    white = tuple(Cell(x, bottom) for x in (1, 2, 3))
    position = Position.set_up(rules, [Cell(x, bottom - 1) for x in (1, 2, 3)], white, Mark.X)
    look = Look(marks=MarkStyle.STONES, coordinates=False)
    overlay = Overlay(bands=(Band(white, (), "open three", "bad"),), rings=white[:1])
    plain, marked = (
        board_image(position, look, each, longest_side=600) for each in (Overlay(), overlay)
    )
    assert plain != marked
    for cell in (*white, *position.cells_of(Mark.X)):
        assert colours(plain, rules, cell, 0.15) == colours(marked, rules, cell, 0.15)


@pytest.mark.parametrize("players", ["--o human", "--x human --o expert"])
def test_a_winning_line_is_solid_whoever_has_won(launch, players):
    game = launch(players)
    game.trigger("motion")
    game.play.start(
        Game.start(Rules(), [(0, 0), (0, 1), (1, 0), (1, 1), (2, 2), (2, 1)]), game.play.seats
    )
    board = game.window.board
    left, right = (board.grid.cell_rect(Cell(x, 1)).center().toPoint() for x in (0, 2))
    image = board.grab().toImage()
    along = {image.pixelColor(x, left.y()).name() for x in range(left.x(), right.x())}
    assert along == {board.look.theme.o}
