"""What the dialogs share: their margins and buttons, how they are shown, and how to ask."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QLayout,
    QMessageBox,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from ..scale import scaled
from ..widgets import discard, is_cramped, screen_room


def frame(dialog: QDialog, content: QLayout, accept: str = "") -> QDialogButtonBox:
    """Puts `content` above an `accept` button and Cancel, or above Close alone."""
    layout = QVBoxLayout(dialog)
    cramped = is_cramped(dialog)
    layout.setContentsMargins(*map(scaled, (14, 8, 14, 8) if cramped else (24, 22, 24, 18)))
    layout.setSpacing(scaled(6 if cramped else 18))
    buttons = QDialogButtonBox(dialog)  # In the window's style before it chooses any icons.
    layout.addWidget(_Contents(content, layout, buttons), 1)
    layout.addWidget(buttons)
    standard = QDialogButtonBox.StandardButton
    buttons.setStandardButtons(standard.Ok | standard.Cancel if accept else standard.Close)
    if accept:
        buttons.button(standard.Ok).setText(accept)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    return buttons


class _Contents(QScrollArea):
    """Takes all the room that its layout asks for, and scrolls only if the screen has less."""

    def __init__(self, content: QLayout, outer: QLayout, buttons: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self._content, self._outer, self._buttons = content, outer, buttons
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        content.setContentsMargins(0, 0, 0, 0)
        page = QWidget()
        page.setLayout(content)
        self.setWidget(page)

    def sizeHint(self) -> QSize:
        return self._on_screen(self._content.totalSizeHint())

    def minimumSizeHint(self) -> QSize:
        least = self._content.totalMinimumSize()
        if self.hasHeightForWidth():
            width = max(self.width(), self.sizeHint().width())
            least.setHeight(self._content.totalHeightForWidth(width))
        return self._on_screen(least)

    def hasHeightForWidth(self) -> bool:
        return self._content.hasHeightForWidth()

    def heightForWidth(self, width: int) -> int:
        return self._on_screen(QSize(width, self._content.totalHeightForWidth(width))).height()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A dialog grows downwards, which could take its buttons off the screen."""
        super().resizeEvent(event)
        dialog = self.window()
        overhang = dialog.frameGeometry().bottom() - self.screen().availableGeometry().bottom()
        if overhang > 0 and dialog.isVisible():
            dialog.move(dialog.x(), dialog.y() - overhang)

    def _on_screen(self, size: QSize) -> QSize:
        foot = QSize(0, self._outer.spacing() + self._buttons.sizeHint().height())
        room = screen_room(self).shrunkBy(self._outer.contentsMargins()) - foot
        if size.height() > room.height():
            size += QSize(self.verticalScrollBar().sizeHint().width(), 0)
        return size.boundedTo(room)


def present(dialog: QDialog, *, modal: bool = True) -> None:
    """Shows a dialog, and deletes it when it closes."""
    dialog.finished.connect(lambda: discard(dialog))
    dialog.setWindowModality(Qt.WindowModality.WindowModal if modal else Qt.WindowModality.NonModal)
    dialog.ensurePolished()
    is_sized = dialog.testAttribute(Qt.WidgetAttribute.WA_Resized)
    fit_screen(dialog, dialog.size() if is_sized else dialog.sizeHint())
    dialog.show()


def confirm(
    parent: QWidget, name: str, title: str, text: str, yes: str, run: Callable[[], object]
) -> QMessageBox:
    """Asks whether to `run` something. Cancel is the default. The box may still be added to."""
    standard, box = QMessageBox.StandardButton, QMessageBox(parent)
    box.setObjectName(name)
    box.setWindowTitle(title)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setStandardButtons(standard.Yes | standard.Cancel)
    box.setDefaultButton(standard.Cancel)
    box.button(standard.Yes).setText(yes)
    box.finished.connect(lambda answer: answer == standard.Yes and run())
    present(box)
    return box


def fit_screen(dialog: QDialog, size: QSize) -> None:
    """On a small screen Qt would squeeze wrapped text, and let a file dialog run off the foot."""
    room = screen_room(dialog)
    width = min(size.width(), room.width())
    dialog.resize(width, min(max(size.height(), dialog.heightForWidth(width)), room.height()))
