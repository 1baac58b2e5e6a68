"""Measures widgets, to find what a person could not read or reach.

for size in SCREENS:
    with screen_of(window, size):
        ...  # Open the card or the dialog.
        assert clipped(window) == []
"""

from contextlib import contextmanager
from unittest.mock import patch

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QApplication,
    QCheckBox,
    QComboBox,
    QDialog,
    QFileDialog,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPushButton,
    QRadioButton,
    QScrollArea,
    QWidget,
)

from tictac_gui.ui import widgets
from tictac_gui.ui.dialogs import frame

SCREENS = (QSize(800, 600), QSize(1920, 1080), QSize(3840, 2160))
_FRAME = widgets._WINDOW_FRAME
_FEWEST_LETTERS = 8
"""What a shortened name must keep, where a Chinese character counts for two."""


@contextmanager
def screen_of(window, size):
    """Pretends that the screen has this size, and that the window fills it."""
    room = size - _FRAME
    with patch.object(widgets, "_WINDOW_FRAME", window.screen().availableSize() - room):
        window.resize(room)
        settle()
        assert window.size() == room, "the window cannot be this small"
        yield


def settle():
    """A change of size climbs one level of nested layouts in each round."""
    for _ in range(5):
        QApplication.processEvents()


def clipped(window):
    """A line for each fault in what shows of `window` and of its dialogs."""
    if not QFontDatabase.families():
        pytest.skip("there is no font to measure with, as on Windows without a screen")
    settle()
    found = []
    for widget in (window, *window.findChildren(QWidget)):
        if widget.isVisible() and not _is_not_ours(widget):
            faults = (_placement(widget), _text(widget), _overflow(widget))
            found += [f"{_called(widget)} {fault}" for fault in faults if fault]
    return found


def _is_not_ours(widget):
    """The inside of Qt's file dialog, or of the board, which may be zoomed past its edge."""
    parent = widget.parentWidget()
    while parent and not (isinstance(parent, QFileDialog) or parent.objectName() == "board"):
        parent = parent.parentWidget()
    return parent is not None and not (
        isinstance(widget, QLabel) and parent.objectName() == "board"
    )


def _called(widget):
    text = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    return f"{type(widget).__name__} {widget.objectName()} {text[:30]!r}"


def _placement(widget):
    if widget.isWindow():
        room = widgets.screen_room(widget)
        if isinstance(widget, QDialog) and widget.size().boundedTo(room) != widget.size():
            return f"is {widget.size().toTuple()} on a screen with room for {room.toTuple()}"
        return ""
    parent = widget.parentWidget()
    is_scrolled = isinstance(parent.parentWidget(), QAbstractScrollArea)
    if is_scrolled or widget.size().isEmpty() or parent.rect().contains(widget.geometry()):
        return ""
    return f"at {widget.geometry().getRect()} passes its parent's edge, {parent.size().toTuple()}"


def _text(widget):
    has, metrics = widget.size(), widget.fontMetrics()
    if isinstance(widget, widgets.ElidedLabel):
        return _shortened(widget.accessibleName(), widget.text())
    if isinstance(widget, QLabel) and widget.text() and widget.wordWrap():
        needs = QSize(QLabel.minimumSizeHint(widget).width(), widget.heightForWidth(has.width()))
    elif isinstance(widget, QLabel | QPushButton | QCheckBox | QRadioButton) and widget.text():
        needs = widget.sizeHint()
    elif isinstance(widget, QComboBox):
        # Its frame and arrow take about two lines' height.
        width = metrics.horizontalAdvance(widget.currentText()) + 2 * metrics.height()
        needs = QSize(width, metrics.height())
    elif isinstance(widget, QLineEdit):
        prompt = "" if widget.text() else widget.placeholderText()
        needs = QSize(metrics.horizontalAdvance(prompt), metrics.height())
    else:
        return ""
    return "" if needs.boundedTo(has) == needs else f"needs {needs.toTuple()}, has {has.toTuple()}"


def _overflow(widget):
    if isinstance(widget, frame._Contents):
        spare = (widgets.screen_room(widget) - widget.window().size()).toTuple()
        bars = widget.horizontalScrollBar(), widget.verticalScrollBar()
        is_needless = any(bar.maximum() and room > 0 for bar, room in zip(bars, spare, strict=True))
        return f"scrolls with {spare} pixels to spare" if is_needless else ""
    if isinstance(widget, QScrollArea) and widget.widget():
        inner, outer = widget.widget().width(), widget.viewport().width()
        return f"holds {inner} pixels across {outer}" if inner > outer else ""
    if isinstance(widget, QAbstractItemView) and not isinstance(widget, QHeaderView):
        return next(filter(None, _squeezed_items(widget)), "")
    return ""


def _squeezed_items(view):
    model, metrics = view.model(), view.fontMetrics()
    for row in range(min(model.rowCount(), 10) if model else 0):
        column = 0
        while (index := model.index(row, column)).isValid():
            column += 1
            text, place = index.data(), view.visualRect(index)
            if isinstance(text, str) and not place.isEmpty():
                if place.height() < metrics.height():
                    yield f"has rows of {place.height()} pixels for text of {metrics.height()}"
                if place.right() > view.viewport().width():
                    yield f"has {text!r} past its edge"
                text = text.split("\n")[0]
                yield _shortened(
                    text, metrics.elidedText(text, Qt.TextElideMode.ElideRight, place.width())
                )


def _shortened(whole, shown):
    letters = sum(1 if letter < "\u2e80" else 2 for letter in shown.rstrip("…"))
    return f"cuts {whole!r} to {shown!r}" if shown != whole and letters < _FEWEST_LETTERS else ""
