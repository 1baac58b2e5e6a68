"""The box that takes a cell's name, and says which cell that is before it is played."""

from __future__ import annotations

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from tictac_gui.controller import Refusal
from tictac_gui.model import (
    BadCellError,
    Cell,
    OffBoardError,
    Position,
    Rules,
    cell_label,
    cell_name,
    parse_cell,
)

from .. import words
from ..widgets import label

_WINDOW_KEYS = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)


class _Entry(QLineEdit):
    def event(self, event: QEvent) -> bool:
        # Undo means the game's undo here too, not the text's.
        if isinstance(event, QKeyEvent) and any(event.matches(key) for key in _WINDOW_KEYS):
            event.ignore()
            return False
        return super().event(event)


class GoToBox(QWidget):
    """On 3×3, whose keys are simpler, and in a short window, it shows only when asked for."""

    aimed = Signal(object)
    """The Cell that the text names, or None."""
    chosen = Signal(object)
    described = Signal(str)
    rejected = Signal(str)
    """Why the text cannot be played."""
    left = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._position = Position.start(Rules())
        self.is_compact = False
        self._is_asked_for = False
        self._target = label(role="caption", name="go_to_target")
        self.entry = _Entry()
        self.entry.setObjectName("go_to")
        self.entry.setMaxLength(16)
        self.entry.setInputMethodHints(Qt.InputMethodHint.ImhLatinOnly)
        self.entry.textChanged.connect(self._on_text)
        self.entry.returnPressed.connect(self._submit)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(self._target)
        layout.addWidget(self.entry)

    def begin(self, text: str = "") -> None:
        self._is_asked_for = True
        self.show()
        self.entry.setFocus()
        self.entry.setText(text)

    def show_position(self, position: Position, *, is_useful: bool = True) -> None:
        before, self._position = self._position, position
        rules = position.rules
        if rules != before.rules:
            self._is_asked_for = False
            self.entry.clear()
        is_tucked_away = rules.has_numbered_cells or self.is_compact
        self.setVisible(is_useful and (self._is_asked_for or not is_tucked_away))
        self.entry.setAccessibleName(self.tr("Go to cell"))
        self.entry.setPlaceholderText(
            self.tr("Go to cell: {name} or {row} {column}").format(**self._example())
        )
        self._aim()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._is_asked_for = False
            self.entry.clear()
            self.left.emit()
            self.show_position(self._position)
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()

    def _example(self) -> dict[str, object]:
        rules = self._position.rules
        centre = Cell(rules.cols // 2, rules.rows // 2)
        return {"name": cell_name(centre, rules), "row": centre.y + 1, "column": centre.x + 1}

    def _read(self) -> tuple[Cell | None, str]:
        """The cell that the text names, and what to say about it."""
        rules = self._position.rules
        try:
            cell = parse_cell(self.entry.text(), rules)
        except OffBoardError:
            return None, words.refusal(Refusal.OFF_BOARD, Cell(0, 0), rules)
        except BadCellError:
            advice = self.tr("Type a name like {name}, or a row and a column like {row} {column}.")
            return None, advice.format(**self._example())
        if self._position.mark_at(cell):
            return cell, words.refusal(Refusal.OCCUPIED, cell, rules)
        return cell, self.tr("Enter plays square {cell}.").format(cell=cell_label(cell, rules))

    def _aim(self) -> Cell | None:
        cell, description = self._read() if self.entry.text().strip() else (None, "")
        self._target.setText(description)
        self._target.setVisible(bool(description))
        self.aimed.emit(cell)
        return cell

    def _on_text(self) -> None:
        if self._aim():
            self.described.emit(self._target.text())

    def _submit(self) -> None:
        cell, description = self._read()
        if cell:
            self.entry.clear()
            self.chosen.emit(cell)
        else:
            self.entry.selectAll()
            self.rejected.emit(description)
