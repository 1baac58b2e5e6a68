"""The list of moves, which steps through the game."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget, QTableWidgetItem

from tictac_gui.controller import Snapshot
from tictac_gui.model import Mark, cell_label

from .. import words
from ..theme import Look


class MoveMark(NamedTuple):
    """A sign after a move, such as `??`, and its meaning. `tone` names a colour of the theme."""

    sign: str
    meaning: str
    tone: str = "text"


class MoveList(QTableWidget):
    """A row for each pair of moves: its number, X's move and O's."""

    picked = Signal(int)
    """How many moves to show."""

    def __init__(self) -> None:
        super().__init__(0, 3)
        self.marks: Mapping[int, MoveMark] = {}
        self._listed: list[object] = []
        self._shown = 0
        self._is_filling = False
        self.setObjectName("moves")
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 12)
        header = self.horizontalHeader()
        header.hide()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
        header.resizeSection(0, self.fontMetrics().horizontalAdvance("888.") + 18)
        self.currentCellChanged.connect(self._on_pick)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(100, 2 * self.verticalHeader().defaultSectionSize())

    def forget_words(self) -> None:
        """Makes the next snapshot write every move again."""
        self._listed = [None] * len(self._listed)

    def show_snapshot(self, snapshot: Snapshot, look: Look) -> None:
        rules, moves = snapshot.game.rules, snapshot.game.played
        listed: list[object] = [(rules, cell, self.marks.get(i)) for i, cell in enumerate(moves)]
        shown = len(snapshot.shown.moves) if snapshot.is_browsing else len(moves)
        if (listed, shown) == (self._listed, self._shown):
            return
        self._is_filling = True
        self.setAccessibleName(self.tr("Moves"))
        self.setRowCount((len(moves) + 1) // 2)
        for index, cell in enumerate(moves):
            if listed[index : index + 1] != self._listed[index : index + 1]:
                self._write(index, cell_label(cell, rules), look)
        if len(moves) % 2:
            self.setItem(len(moves) // 2, 2, _inert(""))
        moved_on = shown != self._shown or len(listed) != len(self._listed)
        self._listed, self._shown = listed, shown
        if moved_on:
            row, side = divmod(shown - 1, 2)
            self.setCurrentCell(row, side + 1)
        self._is_filling = False

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        targets: dict[int, int] = {
            Qt.Key.Key_Left: self._shown - 1,
            Qt.Key.Key_Up: self._shown - 1,
            Qt.Key.Key_Right: self._shown + 1,
            Qt.Key.Key_Down: self._shown + 1,
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: len(self._listed),
        }
        if event.key() in targets:
            self.picked.emit(targets[event.key()])
        elif event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            super().keyPressEvent(event)
        else:
            event.ignore()

    def _write(self, index: int, name: str, look: Look) -> None:
        row, side = divmod(index, 2)
        spoken = self.tr("Move {number}: {mark} on {cell}").format(
            number=index + 1, mark=words.mark_name(Mark.O if side else Mark.X, look), cell=name
        )
        item = QTableWidgetItem(name)
        if mark := self.marks.get(index):
            item.setText(f"{name}  {mark.sign}")
            item.setForeground(QBrush(QColor(getattr(look.theme, mark.tone))))
            item.setToolTip(mark.meaning)
            spoken += f", {mark.meaning}"
        item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
        self.setItem(row, side + 1, item)
        if not side:
            self.setItem(row, 0, _inert(f"{index + 1}."))

    def _on_pick(self, row: int, column: int) -> None:
        if not self._is_filling and row >= 0 and column > 0:
            self.picked.emit(2 * row + column)


def _inert(text: str) -> QTableWidgetItem:
    item = QTableWidgetItem(text)
    item.setFlags(Qt.ItemFlag.NoItemFlags)
    return item
