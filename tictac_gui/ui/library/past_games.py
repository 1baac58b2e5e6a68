"""Past games: the stored games, the studies, and what has been deleted."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLineEdit,
    QTabBar,
    QVBoxLayout,
)

from tictac_gui.controller import Job
from tictac_gui.controller.studies import opening_node
from tictac_gui.engine.levels import Level
from tictac_gui.model import Position, Rules
from tictac_gui.records import RecordError
from tictac_gui.storage import Shelf, Store, Summary

from ..board.picture import BoardPicture
from ..context import Context
from ..dialogs.frame import confirm, frame, present
from ..scale import scaled
from ..widgets import button, is_cramped, label, screen_room, set_tooltip
from ..words import level_name
from . import opening, saving
from .files import is_small
from .shelf_table import ShelfTable

_SIZE = (1020, 580)
_NARROW = 900
_TYPING_MS = 150


def show_past_games(context: Context) -> None:
    present(PastGames(context))


class PastGames(QDialog):
    """The keys of a shelf are listed in the background. Only the rows in view are read."""

    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self.setObjectName("games_dialog")
        self.setWindowTitle(self.tr("Past games"))
        self._context, self._store, self._shelf = context, context.store, Shelf.GAMES
        self._listing: Job | None = None
        self._table = ShelfTable(context.store, context.look)
        self._table.setAccessibleName(self.windowTitle())
        hint = self.tr("Search by name, board or rule")
        self._search = QLineEdit(clearButtonEnabled=True, placeholderText=hint)
        self._search.setObjectName("games_search")
        self._search.setAccessibleName(hint)
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._nothing = label(role="muted", name="games_nothing")
        self._nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._news = label(role="muted", name="games_news")
        self._picture = BoardPicture(Position.start(Rules()), context.look)
        self._open = button(self.tr("&Open"), "primary", name="games_open", run=self._on_open)
        self._review = button(self.tr("&Review"), name="games_review", run=self._on_review)
        self._delete = button(self.tr("&Delete"), name="games_delete", run=self._on_delete)
        self._restore = button(
            self.tr("&Restore"), "primary", name="games_restore", run=self._on_restore
        )
        self._purge = button(self.tr("&Delete for good…"), name="games_purge", run=self._on_purge)
        self._export = button(self.tr("&Export…"), name="games_export", run=self._on_export)
        set_tooltip(self._export, self.tr("Save all that is listed as one SGF file"))
        self._lay_out()
        self._connect()
        self._show_shelf(Shelf.GAMES)
        self._table.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Down leads from the search box to the list. Enter opens or restores."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.key() == Qt.Key.Key_Down and watched is self._search:
            self._table.setFocus()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            return False
        elif self._typing.isActive() or self._listing:
            self._list(then=self._activate)
        else:
            self._activate()
        return True

    # The list

    def _show_shelf(self, shelf: Shelf) -> None:
        self._shelf = shelf
        for each in (self._open, self._review, self._delete, self._export):
            each.setVisible(shelf is not Shelf.DELETED)
        for each in (self._restore, self._purge):
            each.setVisible(shelf is Shelf.DELETED)
        self._tell("")
        self._table.show_keys(shelf, [])
        self._show_selection()
        self._list()

    def _list(self, then: Callable[[], object] = lambda: None) -> None:
        def conclude(keys: list[str]) -> None:
            self._listing = None
            self._show_keys(keys)
            then()

        self._stop_listing()
        names = {level.value: level_name(level) for level in Level}
        listing = partial(self._store.listing, self._shelf, self._search.text(), names)
        self._listing = self._context.jobs.run("files", lambda _: listing(), conclude)

    def _stop_listing(self) -> None:
        self._typing.stop()
        if self._listing:
            self._listing.cancel()

    def _show_keys(self, keys: list[str], row: int = 0) -> None:
        when_empty = {
            Shelf.GAMES: self.tr("The games that you play will be listed here."),
            Shelf.STUDIES: self.tr("The files that you open will be listed here, as studies."),
            Shelf.DELETED: self.tr("What you delete is kept here for 30 days."),
        }
        is_search = bool(self._search.text().strip())
        no_match = self.tr("Nothing matches the search.")
        self._nothing.setText(no_match if is_search else when_empty[self._shelf])
        self._nothing.setVisible(not keys)
        self._table.setVisible(bool(keys))
        self._table.show_keys(self._shelf, keys, row)
        self._show_selection()

    def _show_selection(self) -> None:
        summary, has_selection = self._table.only_selected(), self._table.has_selection
        position = _preview(self._store, summary) if summary and is_small(summary) else None
        self._picture.setVisible(position is not None)
        if position:
            self._picture.show_position(position, self._context.appearance.look_for(position.rules))
        # The coach gives no help in a game with a friend until it is over.
        allows_help = summary and (summary.is_over or not summary.seats.has_remote)
        self._open.setEnabled(summary is not None)
        self._review.setEnabled(bool(summary and summary.move_count and allows_help))
        for each in (self._delete, self._restore, self._purge):
            each.setEnabled(has_selection)
        self._export.setEnabled(bool(self._table.keys))

    def _take_out(self, keys: list[str], news: str) -> None:
        """After they have gone to another shelf."""
        gone, row = set(keys), self._table.currentIndex().row()
        store, play = self._store, self._context.play
        # Counting the score is slow while many deletions wait to be written.
        self._context.jobs.run("files", lambda _: store.flush(), lambda _: play.refresh())
        self._show_keys([key for key in self._table.keys if key not in gone], row)
        self._tell(news.format(count=f"{len(keys):,}"))

    def _tell(self, news: str) -> None:
        self._news.setText(news)
        self._news.setVisible(bool(news))
        if news:
            self._context.messages.announce(news)

    # The buttons

    def _activate(self) -> None:
        (self._restore if self._shelf is Shelf.DELETED else self._open).click()

    def _on_open(self, then: Callable[[], object] = lambda: None) -> None:
        found = self._store.summaries(self._table.selected_keys())
        if not found or found[0].deleted_at:
            self._list()  # Another window has deleted it.
            return
        self.accept()
        open_it = opening.open_game if found[0].study is None else opening.open_study
        open_it(self._context, found[0].key, then)

    def _on_review(self) -> None:
        self._on_open(self._context.commands["review"].trigger)

    def _on_delete(self) -> None:
        """The board lets go of them first, since closing a game or a study stores it."""
        context, play, keys = self._context, self._context.play, self._table.selected_keys()
        study = opening.study_mode(context)
        if play.key in keys:
            opening.leave_game(context)
            if study:
                context.controller.enter(study)
        if study and study.stored.key in keys:
            study.leave()
        if play.left_game in keys:
            play.left_game = None
            context.redraw()
        self._store.delete(keys)
        self._take_out(keys, self.tr("Moved to Deleted, to be kept there for 30 days: {count}."))

    def _on_restore(self) -> None:
        keys = self._table.selected_keys()
        self._store.restore(keys)
        self._take_out(keys, self.tr("Restored {count} to Games or Studies."))

    def _on_purge(self) -> None:
        def purge() -> None:
            self._store.purge(keys)
            self._take_out(keys, self.tr("Deleted {count} for good."))

        keys = self._table.selected_keys()
        text = self.tr("Delete this for good? It cannot be brought back.")
        if len(keys) > 1:
            text = self.tr("Delete these {count} for good? They cannot be brought back.")
        text = text.format(count=f"{len(keys):,}")
        confirm(self, "purge_dialog", self.windowTitle(), text, self.tr("&Delete"), purge)

    def _on_export(self) -> None:
        saving.export(self._context, self, self._table.keys)

    # Building

    def _lay_out(self) -> None:
        is_narrow = is_cramped(self) or screen_room(self).width() < scaled(_NARROW)
        width = scaled(110 if is_narrow else 190)
        self._picture.setFixedSize(width, width)
        policy = self._picture.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._picture.setSizePolicy(policy)
        side = QVBoxLayout()
        side.setSpacing(3 if is_cramped(self) else 8)
        side.addWidget(self._picture, alignment=Qt.AlignmentFlag.AlignHCenter)
        for each in (self._open, self._review, self._delete, self._export):
            side.addWidget(each)
        side.addWidget(self._restore)
        side.addWidget(self._purge)
        side.addStretch()
        main = QVBoxLayout()
        main.setSpacing(8)
        main.addLayout(self._top_row())
        main.addWidget(self._table, 1)
        main.addWidget(self._nothing, 1)
        main.addWidget(self._news)
        content = QHBoxLayout()
        content.setSpacing(12 if is_narrow else 20)
        content.addLayout(main, 1)
        content.addLayout(side)
        frame(self, content).button(QDialogButtonBox.StandardButton.Close).setAutoDefault(False)
        self._nothing.hide()
        self.resize(QSize(*map(scaled, _SIZE)).boundedTo(screen_room(self)))

    def _top_row(self) -> QHBoxLayout:
        titles = {
            Shelf.GAMES: self.tr("&Games"),
            Shelf.STUDIES: self.tr("&Studies"),
            Shelf.DELETED: self.tr("Dele&ted"),
        }
        tabs = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        tabs.setObjectName("games_shelves")
        tabs.setAccessibleName(self.windowTitle())
        for title in titles.values():
            tabs.addTab(title)
        tabs.currentChanged.connect(lambda index: self._show_shelf(list(titles)[index]))
        row = QHBoxLayout()
        row.addWidget(tabs)
        row.addSpacing(scaled(8))
        row.addWidget(self._search, 1)
        return row

    def _connect(self) -> None:
        self._typing.timeout.connect(self._list)
        self._search.textChanged.connect(lambda: self._typing.start())
        self._search.installEventFilter(self)
        self._table.installEventFilter(self)
        self._table.selectionModel().selectionChanged.connect(lambda: self._show_selection())
        self._table.doubleClicked.connect(lambda: self._activate())
        self.finished.connect(lambda: self._stop_listing())
        QShortcut(QKeySequence.StandardKey.Find, self, self._search.setFocus)
        QShortcut(
            QKeySequence.StandardKey.Delete,
            self._table,
            lambda: (self._purge if self._shelf is Shelf.DELETED else self._delete).click(),
        )


def _preview(store: Store, summary: Summary) -> Position | None:
    """What opening it would put on the board."""
    if summary.study is None:
        stored = store.load_game(summary.key)
        return stored.game.position if stored else None
    if study := store.load_study(summary.key):
        with suppress(RecordError):
            return opening_node(study.read(study.current), study.place).position
    return None
