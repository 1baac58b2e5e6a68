"""Labels, buttons and boxes in the window's style. Their text is never taken for markup."""

from __future__ import annotations

import html
import re
from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QLabel,
    QPushButton,
    QSizePolicy,
    QStyledItemDelegate,
    QVBoxLayout,
    QWidget,
)

from .scale import scaled

Text = Callable[[], str]
"""Words that are asked for again when the language changes."""

_WINDOW_FRAME = QSize(40, 50)
_CRAMPED_HEIGHT = 440
_WORD = re.compile(r"[!-\u2e7f]+")  # Chinese, which comes later in Unicode, wraps anywhere.
_NARROWEST_IN_LINES = 8
_MAY_BREAK = "\u200b"


def label(text: str = "", role: str = "", *, name: str = "", wrap: bool = True) -> QLabel:
    """Roles: `heading`, `title` (of a card), `muted`, `caption`."""
    widget = _WrappedLabel() if wrap else QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setWordWrap(wrap)
    widget.setObjectName(name)
    widget.setProperty("role", role)
    return widget


def button(
    text: str = "", role: str = "", *, name: str = "", run: Callable[[], object] | None = None
) -> QPushButton:
    """Roles: `primary`, `strong`, `link`. A click leaves the keyboard where it was."""
    return PlainButton(text, role, name, run)


def set_tone(widget: QLabel, tone: str) -> None:
    """Colours a label `good`, `bad`, `warning` or `accent`; an empty tone is the usual colour."""
    _restyle(widget, "tone", tone)


def set_role(widget: QPushButton, role: str) -> None:
    _restyle(widget, "role", role)


def _restyle(widget: QWidget, name: str, value: str) -> None:
    """Qt matches properties again when a sheet is set. Asking the widget's style to polish it would
    do too, but PySide takes some 25 ms to build QStyle."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.setStyleSheet(widget.styleSheet() or "/**/")


def set_tooltip(widget: QWidget, text: str) -> None:
    """Qt would take a tooltip that looks like HTML for markup."""
    widget.setToolTip(plain_tooltip(text))


def plain_tooltip(text: str) -> str:
    return f"<p style='white-space:pre-wrap'>{html.escape(text)}</p>" if text else ""


def discard(thing: QObject) -> None:
    """Deletes a Qt object soon. Until then it cannot be found by name."""
    thing.setParent(None)
    thing.deleteLater()


def combo_box(name: str, texts: Iterable[str] = ()) -> QComboBox:
    box = QComboBox()
    box.setObjectName(name)
    box.setItemDelegate(QStyledItemDelegate(box))  # Qt's own ignores the style sheet.
    box.addItems(list(texts))
    return box


def without_mnemonics(text: str) -> str:
    """A name made safe for a menu or a button, where `&` would mark a key."""
    return text.replace("&", "&&")


def screen_room(widget: QWidget) -> QSize:
    """The largest window that fits the widget's screen."""
    return widget.screen().availableSize() - _WINDOW_FRAME


def is_cramped(dialog: QWidget) -> bool:
    """Whether the screen is too small for a dialog's usual spacing."""
    return screen_room(dialog).height() < scaled(_CRAMPED_HEIGHT)


def smooth_painter(widget: QWidget) -> QPainter:
    painter = QPainter(widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


class Box(QFrame):
    """A rounded frame, as of a card or a pane. Fill `body`."""

    def __init__(self, name: str = "", role: str = "card") -> None:
        super().__init__()
        self.setObjectName(name)
        self.setProperty("role", role)
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(15, 12, 15, 14)
        self.body.setSpacing(8)


class ButtonRow(QWidget):
    """Buttons side by side, or one above another where they would not fit."""

    def __init__(self) -> None:
        super().__init__()
        self.is_stacked = False
        """Whether they stand one above another even where they would fit."""
        self.buttons: list[QPushButton] = []
        self._layout = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self.setMinimumWidth(1)

    def add(self, widget: QPushButton) -> None:
        self.buttons.append(widget)
        self._layout.addWidget(widget)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            gap, direction = scaled(8), QBoxLayout.Direction
            shown = (each for each in self.buttons if each.isVisibleTo(self))
            fits = sum(each.sizeHint().width() + gap for each in shown) - gap <= self.width()
            is_row = fits and not self.is_stacked
            self._layout.setDirection(direction.LeftToRight if is_row else direction.TopToBottom)
            if self._layout.spacing() != gap:
                self._layout.setSpacing(gap)
        return super().event(event)


class ElidedLabel(QLabel):
    """One line that never widens its parent: a long name ends in an ellipsis."""

    def __init__(self, role: str) -> None:
        super().__init__()
        self._whole = ""
        self.setProperty("role", role)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def set_text(self, text: str) -> None:
        self._whole = text
        self.setAccessibleName(text)
        self.setText(self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, self.width()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.set_text(self._whole)


class _WrappedLabel(QLabel):
    """Breaks a word that is wider than itself, such as a path, where a QLabel would cut it off."""

    def __init__(self) -> None:
        super().__init__()
        self._whole = ""

    def text(self) -> str:
        return self._whole

    def setText(self, text: str) -> None:
        self._whole = text
        self._wrap()

    def minimumSizeHint(self) -> QSize:
        size = super().minimumSizeHint()
        if self._may_break:
            size.setWidth(min(size.width(), self.fontMetrics().height() * _NARROWEST_IN_LINES))
        return size

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._wrap()

    @property
    def _may_break(self) -> bool:
        """Not if it can be copied, as the breaks would be copied too."""
        return not self.textInteractionFlags() & Qt.TextInteractionFlag.TextSelectableByMouse

    def _wrap(self) -> None:
        def fitted(word: re.Match[str]) -> str:
            is_wide = self.fontMetrics().horizontalAdvance(word[0]) > self.width()
            return _MAY_BREAK.join(word[0]) if is_wide else word[0]

        is_laid_out = self.testAttribute(Qt.WidgetAttribute.WA_Resized) and self._may_break
        super().setText(_WORD.sub(fitted, self._whole) if is_laid_out else self._whole)


class PlainButton(QPushButton):
    def __init__(self, text: str, role: str, name: str, run: Callable[[], object] | None) -> None:
        super().__init__(text)
        self.setObjectName(name)
        self.setProperty("role", role)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(False)
        if run:
            self.clicked.connect(lambda: run())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)
