"""The board that is played on: a grid of buttons under one overlay."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from PySide6.QtCore import Property, QEasingCurve, QEvent, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import (
    QEnterEvent,
    QFocusEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QGridLayout, QSizePolicy, QWidget

from tictac_gui.model import MAX_SIDE, Cell, Mark, Position, Rules

from .. import words
from ..theme import Look
from ..widgets import smooth_painter
from .grid import Grid
from .painting import EMPTY, Face, faces, paint_cell, paint_ground, paint_wins

Painter = Callable[[QPainter, Callable[[Cell], QRectF]], None]
"""Draws over the cells, given a way to find each cell's square."""

_MARK_MS = 170
_LINE_MS = 320
_IGNORED = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
_STEPS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
    Qt.Key.Key_Home: (-MAX_SIDE, 0),
    Qt.Key.Key_End: (MAX_SIDE, 0),
    Qt.Key.Key_PageUp: (0, -MAX_SIDE),
    Qt.Key.Key_PageDown: (0, MAX_SIDE),
}


class CellButton(QAbstractButton):
    def __init__(self, board: BoardView, cell: Cell, parent: QWidget) -> None:
        super().__init__(parent)
        self._board = board
        self.cell = cell
        self.face = EMPTY
        self.setObjectName(f"cell_{cell.x}_{cell.y}")
        self.setSizePolicy(_IGNORED)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setUpdatesEnabled(False)

    def _mark(self) -> str:
        return str(self.face.mark or "")

    mark = Property(str, _mark)

    def show_face(self, face: Face) -> None:
        if face != self.face:
            self.face = face
            # Each paint event waits for the GIL, so a blank cell gets none.
            self.setUpdatesEnabled(face != EMPTY)
            self._board.update(self._board.grid.cell_rect(self.cell).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        board = self._board
        with smooth_painter(self) as painter:
            rect, drawn = QRectF(self.rect()), board.drawn(self.cell)
            paint_cell(painter, rect, self.face, board.grid, board.look, drawn)

    def enterEvent(self, event: QEnterEvent) -> None:
        self._board.hover(self.cell)

    def leaveEvent(self, event: QEvent) -> None:
        self._board.hover(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._board.follow_focus(self.cell, event.reason())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._board.refresh(self.cell)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._board.move_cursor(self.cell)
        event.ignore()  # The board takes the keys.


class BoardView(QWidget):
    chosen = Signal(object)
    """A Cell was clicked, or picked with the keyboard."""
    typed = Signal(str)
    """The first character of a cell's name was typed."""

    def __init__(self) -> None:
        super().__init__()
        self.look = Look()
        self.position = Position.start(Rules())
        self.grid = Grid.fit(self.position.rules, 3, 3, coordinates=False)
        self._buttons: dict[Cell, CellButton] = {}
        self._faces: dict[Cell, Face] = {}
        self._notes: Mapping[Cell, str] = {}
        self._mover: Mark | None = None
        self._hovered: Cell | None = None
        self._aimed: Cell | None = None
        self._cursor = Cell(1, 1)
        self._shows_cursor = False
        self._painters: list[Painter] = []

        self.setObjectName("board")
        self.setMinimumSize(260, 260)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._cells = QWidget(self)
        self._overlay = _Overlay(self, self._paint_overlay)
        self._mark_motion = self._motion(_MARK_MS, self._step_mark)
        self._line_motion = self._motion(_LINE_MS, self._overlay.update)

    def show_position(self, position: Position, mover: Mark | None) -> None:
        """`mover` is the mark that a click would place, if it would."""
        before, self.position = self.position, position
        rebuilt = position.rules != before.rules or not self._buttons
        moved = rebuilt or position.moves != before.moves or position != before
        self._mover = mover
        stale = {self._hovered, self._aimed, self._cursor}
        if moved:
            earlier, self._faces = self._faces, faces(position)
            stale |= {cell for cell, _ in earlier.items() ^ self._faces.items()}
            self._mark_motion.stop()
            self._line_motion.stop()
        if rebuilt:
            self._rebuild()
        elif moved and position.moves and position.moves[:-1] == before.moves:
            self._mark_motion.start()
            if position.winning_lines:
                self._line_motion.start()
        for cell in stale:
            self.refresh(cell)
        if moved and (position.winning_lines or before.winning_lines):
            self._overlay.update()

    @property
    def cursor_button(self) -> QWidget:
        """The cell that the arrow keys have reached."""
        return self._buttons[self._cursor]

    def take_focus(self) -> None:
        self.cursor_button.setFocus()

    def set_look(self, look: Look) -> None:
        self.look = look
        self._fit()
        self.retranslate()

    def retranslate(self) -> None:
        self.setAccessibleName(self.tr("Board"))
        for cell in self._buttons:
            self.refresh(cell)

    def add_painter(self, painter: Painter) -> None:
        """Call `update_overlay` whenever the painter would draw something else."""
        self._painters.append(painter)

    def update_overlay(self) -> None:
        self._overlay.update()

    def set_notes(self, notes: Mapping[Cell, str]) -> None:
        """Words for a screen reader to add to these cells' names."""
        earlier, self._notes = self._notes, dict(notes)
        for cell, _ in earlier.items() ^ self._notes.items():
            self.refresh(cell)

    def aim(self, cell: Cell | None) -> None:
        """Highlights the cell that is about to be played."""
        earlier, self._aimed = self._aimed, cell
        self.refresh(earlier)
        self.refresh(cell)

    def hover(self, cell: Cell | None) -> None:
        earlier, self._hovered = self._hovered, cell
        self.refresh(earlier)
        self.refresh(cell)

    def follow_focus(self, cell: Cell, reason: Qt.FocusReason) -> None:
        """Shows the cursor only to somebody who is using the keyboard."""
        if reason == Qt.FocusReason.MouseFocusReason:
            self._shows_cursor = False
        elif reason == Qt.FocusReason.TabFocusReason:
            self._shows_cursor = True
        self.move_cursor(cell)

    def drawn(self, cell: Cell) -> float:
        """How much of the cell's mark has appeared, from 0 to 1."""
        return _progress(self._mark_motion) if cell == self.position.last_move else 1

    def refresh(self, cell: Cell | None) -> None:
        if cell is None or (button := self._buttons.get(cell)) is None:
            return
        face = self._faces.get(cell, EMPTY)
        aimed = cell == self._aimed or (
            cell == self._cursor and self._shows_cursor and button.hasFocus()
        )
        if aimed or cell == self._hovered:
            face = face._replace(ghost=None if face.mark else self._mover, is_aimed_at=aimed)
        button.show_face(face)
        note = self._notes.get(cell, "")
        button.setAccessibleName(
            words.cell_description(cell, self.position.rules, face.mark, self.look, note)
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            paint_ground(painter, self.grid, self.look)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        rules, text = self.position.rules, event.text()
        typing = Qt.KeyboardModifier.KeypadModifier | Qt.KeyboardModifier.ShiftModifier
        if event.modifiers() & ~typing:
            event.ignore()
        elif step := _STEPS.get(event.key()):
            x = max(0, min(rules.cols - 1, self._cursor.x + step[0]))
            y = max(0, min(rules.rows - 1, self._cursor.y + step[1]))
            self._shows_cursor = True
            self.move_cursor(Cell(x, y))
            self.take_focus()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._shows_cursor = True
            self.refresh(self._cursor)
            if not event.isAutoRepeat():
                self.chosen.emit(self._cursor)
        elif rules.has_numbered_cells and len(text) == 1 and text in "123456789":
            if not event.isAutoRepeat():
                y, x = divmod(int(text) - 1, 3)
                self.chosen.emit(Cell(x, y))
        elif text.isalnum() and not rules.has_numbered_cells:
            self.typed.emit(text)
        else:
            event.ignore()

    def _on_click(self, button: CellButton) -> None:
        self.chosen.emit(button.cell)

    def move_cursor(self, cell: Cell) -> None:
        earlier, self._cursor = self._cursor, cell
        self.refresh(earlier)
        self.refresh(cell)

    def _rebuild(self) -> None:
        rules = self.position.rules
        had_focus = self._cells.isAncestorOf(self.window().focusWidget())
        earlier = self._cells
        # A fresh parent, filled while hidden, is far quicker than adding to one on show.
        self._cells = QWidget(self)
        layout = QGridLayout(self._cells)
        layout.setSpacing(0)
        layout.setContentsMargins(0, 0, 0, 0)
        group = QButtonGroup(self._cells, exclusive=False)
        group.buttonClicked.connect(self._on_click)
        self._buttons = {cell: CellButton(self, cell, self._cells) for cell in rules.cells()}
        for cell, button in self._buttons.items():
            layout.addWidget(button, cell.y, cell.x)
            group.addButton(button, cell.y * rules.cols + cell.x)
        self._hovered = self._aimed = None
        self.move_cursor(Cell(rules.cols // 2, rules.rows // 2))
        self.retranslate()
        self._fit()
        self._cells.lower()
        self._cells.show()
        if had_focus:
            self.take_focus()
        earlier.setParent(None)
        earlier.deleteLater()

    def _fit(self) -> None:
        self.grid = Grid.fit(
            self.position.rules, self.width(), self.height(), self.look.coordinates
        )
        self._cells.setGeometry(self.grid.rect)
        self._overlay.setGeometry(self.rect())
        self.update()

    def _motion(self, milliseconds: int, step: Callable[[], None]) -> QVariantAnimation:
        motion = QVariantAnimation(self)
        motion.setDuration(milliseconds)
        motion.setStartValue(0.0)
        motion.setEndValue(1.0)
        motion.setEasingCurve(QEasingCurve.Type.OutQuad)
        motion.valueChanged.connect(lambda _: step())
        return motion

    def _step_mark(self) -> None:
        if last := self.position.last_move:
            self._buttons[last].update()

    def _paint_overlay(self, painter: QPainter) -> None:
        paint_wins(painter, self.position, self.grid, self.look, _progress(self._line_motion))
        for paint in self._painters:
            painter.save()
            paint(painter, self.grid.cell_rect)
            painter.restore()


class _Overlay(QWidget):
    def __init__(self, board: QWidget, paint: Callable[[QPainter], None]) -> None:
        super().__init__(board)
        self._paint = paint
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self._paint(painter)


def _progress(motion: QVariantAnimation) -> float:
    running = motion.state() == QVariantAnimation.State.Running
    return float(motion.currentValue()) if running else 1
