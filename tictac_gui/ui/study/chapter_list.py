"""The list of a study's chapters, and the bar that stands in for it in a narrow window."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence

from PySide6.QtCore import (
    QAbstractTableModel,
    QCoreApplication,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QSize,
    Qt,
)
from PySide6.QtGui import QFocusEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QHBoxLayout,
    QHeaderView,
    QLineEdit,
    QMenu,
    QTableView,
    QWidget,
)

from tictac_gui.controller.studies import LibraryStudy
from tictac_gui.records import shortened

from ..buttons import NEXT, PREVIOUS, IconButton
from ..commands import Commands
from ..context import Context
from ..scale import scaled
from ..widgets import Box, ElidedLabel, button, plain_tooltip, set_tooltip
from .chapters import Chapters, score_of

translate = QCoreApplication.translate
Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

_TOP = QModelIndex()
_WIDTH = 200
_NARROWEST_WINDOW = 960


class ChapterList(Box):
    """Stands beside the board. In a narrow window the bar opens it in the panel instead."""

    def __init__(self, context: Context, chapters: Chapters) -> None:
        super().__init__("chapters")
        self._context, self._chapters, commands = context, chapters, context.commands
        self._is_beside = True
        self._is_drawing = False
        self._shown: object = None
        self._title, self._summary = ElidedLabel("name"), ElidedLabel("caption")
        self._title.setObjectName("study_title")
        self._summary.setObjectName("study_summary")
        self._search = QLineEdit(maxLength=200)
        self._search.setObjectName("chapter_search")
        self._search.textChanged.connect(chapters.set_search)
        self._search.returnPressed.connect(self._open_first)
        self._model = _Model(self, chapters)
        self._table = _Table(self._model, self._search)
        self._table.selectionModel().currentRowChanged.connect(self._on_current_row)
        self._table.clicked.connect(self._put_away)
        self._table.activated.connect(self._put_away)
        self._table.customContextMenuRequested.connect(self._open_menu)
        self._new = commands.button("new_chapter", "link")
        self._all = button(role="link", name="all_chapters", run=chapters.widen)
        self._steps, self._bar_steps = _steps(commands, "link", ""), _steps(commands, "", "bar_")
        foot = QHBoxLayout()
        foot.setSpacing(0)
        foot.addWidget(self._new)
        foot.addStretch()
        for step in self._steps.values():
            foot.addWidget(step)
        self.body.setContentsMargins(7, 10, 7, 6)
        self.body.setSpacing(4)
        for text in (self._title, self._summary):
            text.setContentsMargins(6, 0, 0, 0)
            self.body.addWidget(text)
        self.body.addWidget(self._search)
        self.body.addWidget(self._all, alignment=Qt.AlignmentFlag.AlignLeft)
        self.body.addWidget(self._table, 1)
        self.body.addLayout(foot)
        self.setMinimumWidth(1)  # The window must be able to shrink past the list.

        self._bar = QWidget()
        self._opener = button(name="chapters_button", run=context.redraw)
        self._opener.setCheckable(True)
        self._opener.setMinimumWidth(1)
        bar = QHBoxLayout(self._bar)
        bar.setContentsMargins(0, 0, 0, 0)
        bar.addWidget(self._bar_steps["previous_game"])
        bar.addWidget(self._opener, 1)
        bar.addWidget(self._bar_steps["next_game"])
        context.beside_board.addWidget(self)
        context.under_board.addWidget(self._bar)
        self.leave()

    @property
    def fills_panel(self) -> bool:
        return self._opener.isChecked()

    def refresh(self) -> None:
        context, study = self._context, self._chapters.study
        is_wanted = bool(study and len(study.stored.chapters) > 1)
        is_beside = context.window.width() >= scaled(_NARROWEST_WINDOW)
        if is_beside or not is_wanted or (study and study.set_up):
            self._opener.setChecked(False)
        is_shown = is_wanted and (is_beside or self.fills_panel)
        if (is_beside, is_shown) != (self._is_beside, not self.isHidden()):
            self._is_beside = is_beside
            (context.beside_board if is_beside else context.panel.body).addWidget(self, 1)
            self.setVisible(is_shown)
            context.redraw()  # The panel has more room now, or less.
        self._bar.setVisible(is_wanted and not is_beside)
        if study and is_wanted:
            self._show_words(study)
            self._show_rows(study)

    def leave(self) -> None:
        self._opener.setChecked(False)
        self._bar.hide()
        self.hide()

    def sizeHint(self) -> QSize:
        return QSize(scaled(_WIDTH), super().minimumSizeHint().height())

    def _show_words(self, study: LibraryStudy) -> None:
        chapters, everything = self._chapters, study.stored.chapters
        title = shortened(study.title) or translate("Study", "Untitled study")
        self._title.set_text(title)
        set_tooltip(self._title, title)
        count = translate("Study", "{total} chapters")
        if chapters.search.strip() or chapters.narrowed:
            count = translate("Study", "{count} of {total}")
        count = count.format(count=f"{len(chapters.numbers):,}", total=f"{len(everything):,}")
        self._summary.set_text(" · ".join(filter(None, (count, edited_note(study)))))
        self._search.setPlaceholderText(translate("Study", "Search"))
        self._search.setAccessibleName(translate("Study", "Search by name, event or date"))
        if self._search.text() != chapters.search:
            self._search.setText(chapters.search)
        self._table.setAccessibleName(translate("Study", "Chapters"))
        self._new.setText(translate("Study", "New chapter"))
        self._all.setText(translate("Study", "Show all"))
        self._all.setVisible(chapters.narrowed is not None)
        place = translate("Study", "Chapter {number} of {total}…").format(
            number=f"{bisect_left(everything, chapters.current) + 1:,}",
            total=f"{len(everything):,}",
        )
        self._opener.setText(place)
        for name, step in (*self._steps.items(), *self._bar_steps.items()):
            action = self._context.commands[name]
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            step.describe(f"{action.text()} ({keys})")
            step.setEnabled(action.isEnabled())

    def _show_rows(self, study: LibraryStudy) -> None:
        numbers, current, table = self._chapters.numbers, self._chapters.current, self._table
        metrics = table.fontMetrics()
        table.verticalHeader().setDefaultSectionSize(metrics.height() + scaled(10))
        table.setColumnWidth(1, metrics.horizontalAdvance("0–0") + scaled(14))
        shown = numbers, current, study.stored.heading(study.number), self._new.text()
        if shown == self._shown:
            return
        self._shown, self._is_drawing = shown, True
        self._model.show_numbers(numbers)
        row = bisect_left(numbers, current)
        is_listed = row < len(numbers) and numbers[row] == current
        table.setCurrentIndex(self._model.index(row, 0) if is_listed else _TOP)
        table.viewport().update()
        self._is_drawing = False

    def _on_current_row(self, index: Index) -> None:
        if index.isValid() and not self._is_drawing:
            self._chapters.open(self._model.numbers[index.row()])

    def _open_first(self) -> None:
        self._chapters.open_first()
        self._put_away()

    def _put_away(self) -> None:
        self._opener.setChecked(False)
        self._context.redraw()

    def _open_menu(self, point: QPoint) -> None:
        commands, menu = self._context.commands, self._table.menu
        menu.addActions([commands[n] for n in ("study_details", "new_chapter", "delete_chapter")])
        menu.popup(self._table.viewport().mapToGlobal(point))


def edited_note(study: LibraryStudy) -> str:
    """Empty unless the study differs from its file."""
    return translate("Study", "edited") if study.stored.path and study.stored.is_edited else ""


def _steps(commands: Commands, role: str, prefix: str) -> dict[str, IconButton]:
    return {
        name: IconButton(strokes, f"{prefix}{name}_button", commands[name].trigger, role)
        for name, strokes in (("previous_game", PREVIOUS), ("next_game", NEXT))
    }


class _Model(QAbstractTableModel):
    """A name and a result for each chapter, read only when its row is drawn."""

    def __init__(self, parent: QWidget, chapters: Chapters) -> None:
        super().__init__(parent)
        self._chapters = chapters
        self.numbers: Sequence[int] = ()

    def show_numbers(self, numbers: Sequence[int]) -> None:
        if numbers is not self.numbers:
            self.beginResetModel()
            self.numbers = numbers
            self.endResetModel()

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.numbers)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else 2

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        study = self._chapters.study
        if not study or role not in (Role.DisplayRole, Role.ToolTipRole, Role.AccessibleTextRole):
            return None
        number = self.numbers[index.row()]
        heading, name = study.stored.heading(number), self._chapters.name_of(number)
        if role == Role.DisplayRole:
            return score_of(heading.result) if index.column() else name
        whole = "\n".join(filter(None, (name, heading.event, heading.date, heading.result)))
        return plain_tooltip(whole) if role == Role.ToolTipRole else whole


class _Table(QTableView):
    def __init__(self, model: _Model, search: QLineEdit) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self._search = search
        self.menu = QMenu(self)
        self.setObjectName("chapter_list")
        self.setModel(model)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.verticalHeader().hide()
        self.horizontalHeader().hide()
        self.horizontalHeader().setMinimumSectionSize(1)
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)

    def keyboardSearch(self, text: str) -> None:
        """Typing goes to the search box. Qt's own search would read every row."""
        self._search.setFocus()
        self._search.insert(text)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would make the first row current when none is, which would open that chapter."""
        QAbstractScrollArea.focusInEvent(self, event)
