"""Sizes, colours and languages."""

import re
from itertools import product

import pytest
from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QLabel,
    QMenu,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from tests.clipping import clipped, settle
from tictac_gui.model import Cell, Mark, Position, Rule, Rules, Seat, Seats
from tictac_gui.ui import widgets
from tictac_gui.ui.appearance import best_language, style_sheet
from tictac_gui.ui.board.grid import Grid
from tictac_gui.ui.board.picture import BoardPicture, board_image
from tictac_gui.ui.resources import LANGUAGES
from tictac_gui.ui.theme import DARK, LIGHT, THEMES, Look, MarkStyle


def luminance(colour):
    def linear(part):
        return part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4

    red, green, blue, _ = map(linear, QColor(colour).getRgbF())
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_text_and_marks_stand_out(theme):
    texts = (theme.text, theme.muted, theme.accent, theme.good, theme.bad, theme.warning)
    for text, ground in product(texts, (theme.window, theme.surface, theme.last)):
        assert contrast(text, ground) >= 4.5, (text, ground)
    for mark, ground in product((theme.x, theme.o, theme.last_edge), (theme.tile, theme.last)):
        assert contrast(mark, ground) >= 3, (mark, ground)
    assert contrast(theme.muted, theme.tile) >= 4.5
    assert not theme.is_dark or contrast(theme.tile_edge, theme.window) >= 3
    for counter in (theme.accent, theme.x, theme.o):
        assert contrast(theme.on_accent, counter) >= 4.5


@pytest.mark.parametrize(
    ("theme", "marks", "side", "numbers"), list(product(THEMES, MarkStyle, (3, 15), (False, True)))
)
def test_marks_and_the_last_move_differ_in_grey(qapp, theme, marks, side, numbers):
    """Each pair of pictures differs in one cell, where some pixels must reach 3:1."""
    look, rules, cell = Look(THEMES[theme], marks, False, numbers), Rules(side, side, 3), Cell(0, 0)

    def grey(position):
        image = board_image(position, look, longest_side=120 + side * 30)
        corner = image.copy(28, 28, *[(image.width() - 56) // side] * 2)
        return bytes(corner.convertToFormat(QImage.Format.Format_Grayscale8).constBits())

    def with_o(*moves):
        return Position.start(rules, [(2, 2), cell, *moves])

    empty, x = Position.start(rules), Position.start(rules, [cell, (2, 2)])
    last_x, o = Position.start(rules, [cell]), with_o((2, 1))
    assert o.mark_at(cell) is Mark.O
    light = [luminance(QColor(level, level, level)) + 0.05 for level in range(256)]
    for one, other in ((empty, x), (empty, o), (x, o), (x, last_x), (o, with_o())):
        pairs = [(light[a], light[b]) for a, b in zip(grey(one), grey(other), strict=True)]
        assert sum(max(pair) >= 3 * min(pair) for pair in pairs) >= 12, (one.moves, other.moves)


@pytest.mark.parametrize(("theme", "marks"), list(product(THEMES.values(), MarkStyle)))
def test_discs_stand_out_from_each_other_and_from_an_empty_hole(qapp, theme, marks):
    rules = Rules.usual(Rule.GRAVITY)
    look = Look(theme, marks, coordinates=False).under(rules)
    position = Position.start(rules, [(0, 5), (1, 5), (6, 5)])
    grid = Grid.fit(rules, 300, 260, coordinates=False)
    image = BoardPicture(position, look)
    image.resize(300, 260)
    image = image.grab().toImage()
    x, o, empty = (image.copy(grid.cell_rect(Cell(at, 5)).toRect()) for at in range(3))
    row = [(at, grid.side // 2) for at in range(grid.side)]
    for one, other in ((x, o), (x, empty), (o, empty)):
        assert any(contrast(one.pixelColor(*at), other.pixelColor(*at)) >= 3 for at in row)
    for mark, ground in product(Mark, (theme.window, theme.surface)):
        assert contrast(look.theme.of(mark), ground) >= 3


@pytest.mark.parametrize(("theme", "marks"), list(product(THEMES.values(), MarkStyle)))
def test_forbidden_points_stand_out(theme, marks):
    look = Look(theme, marks)
    assert contrast(look.alarm, look.ground) >= 3


def test_the_theme_follows_the_system_until_one_is_chosen(launch, monkeypatch):
    game, hints = launch(), QGuiApplication.styleHints()

    def switch(scheme):
        monkeypatch.setattr(hints, "colorScheme", lambda: scheme)
        hints.colorSchemeChanged.emit(scheme)

    switch(Qt.ColorScheme.Dark)
    assert game.window.grab().toImage().pixelColor(4, 200) == QColor(DARK.window)
    game.trigger("theme_light")
    switch(Qt.ColorScheme.Dark)
    assert game.window.grab().toImage().pixelColor(4, 200) == QColor(LIGHT.window)


@pytest.mark.parametrize("board", ["--rows 3", "--rows 5 --cols 13", "--rows 32 --cols 7"])
def test_cells_stay_square_and_equal_at_any_window_size(launch, board):
    game = launch(board)
    view = game.window.board
    for size in ((1, 1), (700, 900), (1301, 503), (977, 661)):
        game.window.resize(*size)
        QApplication.processEvents()
        cells = view.findChildren(QAbstractButton)
        assert {cell.size().toTuple() for cell in cells} == {(view.grid.side, view.grid.side)}
        for button in cells:
            place = QRect(button.mapTo(view, QPoint()), button.size())
            assert place == view.grid.cell_rect(button.cell).toRect()
            assert view.rect().contains(place)


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_nothing_is_clipped_in_the_smallest_window(launch, language):
    game = launch(f"--lang {language} --rows 9 --cols 9 --o human")
    for _ in range(2):  # As in a drag: a short window tightens its margins, and can shrink again.
        game.window.resize(1, 1)
        settle()
    game.click("a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1")
    game.window.messages.notify(lambda: "A long notice. " * 9, lambda: "Do it", print)
    for name in ("rules", "about", "board_settings", "two_people"):
        game.trigger(name)
    assert clipped(game.window) == []
    # A 1366×768 screen at 200%, less a title bar.
    assert game.window.width() <= 683
    assert game.window.height() <= 364


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_dialogs_fit_a_small_screen(launch, monkeypatch, language):
    room = QSize(643, 334)  # Of 1366×768 at 200%.
    screen = QGuiApplication.primaryScreen().availableSize()
    monkeypatch.setattr(widgets, "_WINDOW_FRAME", screen - room)
    game = launch(f"--lang {language} --rows 15 --cols 15 --exact")
    for name in ("board_settings", "two_people", "rules", "about", "open_game", "save_game"):
        game.trigger(name)
        settle()
        dialog = game.window.findChild(QDialog)
        assert dialog.size().boundedTo(room) == dialog.size(), name
        assert clipped(game.window) == [], name
        dialog.reject()


@pytest.mark.parametrize("name", ["Bartholomew", "W" * 40, "欧阳" * 20])
def test_a_long_name_wraps_in_the_heading(launch, name):
    game = launch()
    game.play.set_seats(Seats(Seat(name=name), Seat()))
    assert clipped(game.find("status")) == []
    assert game.status.startswith(name[:23])


@pytest.mark.parametrize("theme", THEMES)
def test_the_file_dialogs_arrows_stand_out(launch, theme):
    game = launch()
    game.trigger(f"theme_{theme}")
    game.trigger("open_game")
    for name in ("backButton", "forwardButton", "toParentButton"):
        image = game.window.findChild(QToolButton, name).icon().pixmap(32).toImage()
        pixels = [image.pixelColor(x, image.height() // 2) for x in range(image.width())]
        solid = [pixel for pixel in pixels if pixel.alpha() == 255]
        assert solid
        assert all(contrast(pixel, THEMES[theme].window) >= 3 for pixel in solid)


def test_a_dialogs_buttons_have_no_icon(launch):
    game = launch()
    game.trigger("board_settings")
    buttons = game.find("board_dialog").findChildren(QPushButton)
    assert [button.icon().isNull() for button in buttons if button.isVisible()] == [True, True]


def test_a_cell_is_painted_with_its_mark_and_blank_again_after_undo(launch):
    game = launch("--rows 9 --cols 9 --o human")

    def on_screen():
        settle()
        window, cell = game.window, game.cell("a1")
        place = QRect(cell.mapTo(window, QPoint()), cell.size())
        return window.screen().grabWindow(window.winId()).toImage().copy(place)

    blank = on_screen()
    game.controller.choose(game.cell("a1").cell)
    game.wait(lambda: on_screen() != blank)
    game.trigger("undo")
    game.wait(lambda: on_screen() == blank)


def test_the_language_changes_without_a_restart(launch):
    game = launch("--o human")
    game.click("1 4 2 5 3")
    game.trigger("rules")
    game.trigger("language_zh_CN")
    game.wait(lambda: game.text("play_again") == "再来一局")
    game.wait(lambda: not game.text("rules_text").isascii())
    for name in ("board_settings", "two_people", "reset_tally"):
        game.trigger(name)
    window = game.window
    parts = window.findChildren(QLabel) + window.findChildren(QAbstractButton)
    texts = [text for widget in parts for text in (widget.text(), widget.accessibleName())]
    texts += [action.text() for menu in window.findChildren(QMenu) for action in menu.actions()]
    english = {word for text in texts for word in re.findall("[A-Za-z][a-z]{2,}", text)}
    assert english <= {"Tictac", "English", "Language", "Gomocup", "Caro", "Swap"}
    game.trigger("language_en")
    game.wait(lambda: game.status == "Player 1 wins")


@pytest.mark.parametrize(
    ("preferred", "language"),
    [
        (["zh-Hans-CN"], "zh_CN"),
        (["fr-FR", "zh", "en"], "zh_CN"),
        (["zh-SG"], "zh_CN"),
        (["zh-Hans-HK"], "zh_CN"),
        (["zh-TW", "zh"], "zh_TW"),
        (["zh_HK"], "zh_TW"),
        (["zh-MO"], "zh_TW"),
        (["zh-Hant"], "zh_TW"),
        (["xx", "zh-Hant-CN"], "zh_TW"),
        (["en-GB", "zh"], "en"),
        (["C"], "en"),
    ],
)
def test_the_language_follows_the_system(preferred, language):
    assert best_language(preferred) == language


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_has_two_meanings(launch, language):
    window = launch(f"--lang {language}").window
    shortcuts = []
    for menu in (window.menuBar(), *window.findChildren(QMenu)):
        letters = [k for a in menu.actions() for k in re.findall(r"&(\w)", a.text().lower())]
        assert len(letters) == len(set(letters)), [action.text() for action in menu.actions()]
        shortcuts += [key.toString() for action in menu.actions() for key in action.shortcuts()]
    assert len(shortcuts) == len(set(shortcuts))


@pytest.mark.parametrize("roles", [("", "primary"), ("primary", ""), ("link", "", "primary")])
def test_a_button_given_a_new_role_looks_like_one_made_with_it_in_every_theme(qtbot, roles):
    holder = QWidget()
    qtbot.addWidget(holder)
    holder.setStyleSheet(style_sheet(LIGHT))
    changed, fresh = (widgets.button("Next", role) for role in (roles[0], roles[-1]))
    layout = QVBoxLayout(holder)
    for each in (changed, fresh):
        each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        each.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        each.setFixedSize(120, 40)
        layout.addWidget(each)
    holder.show()
    assert changed.grab().toImage() != fresh.grab().toImage()
    for role in roles[1:]:
        widgets.set_role(changed, role)
    assert changed.grab().toImage() == fresh.grab().toImage()
    holder.setStyleSheet(style_sheet(DARK))
    assert changed.grab().toImage() == fresh.grab().toImage()
