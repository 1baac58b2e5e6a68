"""Every way that a game comes in. The open game changes only once the new one has been read."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QMimeData, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent, QGuiApplication

from tictac_gui.model import Rules
from tictac_gui.records import (
    Fault,
    Given,
    Record,
    RecordError,
    read_file,
    read_stream,
    read_text,
    shortened,
)
from tictac_gui.storage import Player, Players

from ..widgets import without_mnemonics
from . import places, wording

if TYPE_CHECKING:
    from ..window import Window

translate = QCoreApplication.translate

_NOTICE = "file"
_LONGEST_NAME = 200
_USUAL_BOARDS = (Rules(15, 15, 5), Rules(15, 15, 5, exact=True))


def choose_file(window: Window) -> None:
    filters = [
        translate("Files", "Games") + " (*.sgf *.psq *.txt *.pgn)",
        translate("Files", "All files") + " (*)",
    ]
    title = translate("Files", "Open a game")
    places.ask_for_file(window, title, filters, partial(open_file, window))


def open_argument(window: Window, file: str, given: Given, players: Players | None) -> None:
    """Opens the command line's FILE, for `players` to play on if they were named."""
    if file == "-" and sys.stdin:
        _open(window, "", partial(read_stream, sys.stdin.buffer, given), players)
    else:
        open_file(window, Path(file), given, players)


def open_file(
    window: Window, path: Path, given: Given | None = None, players: Players | None = None
) -> bool:
    given = given or Given(boards=(*_USUAL_BOARDS, window.snapshot.game.rules))
    opened = _open(window, path.name or str(path), partial(read_file, path, given), players)
    if opened:
        places.add_recent_file(window, path)
    return opened


def paste(window: Window) -> None:
    _receiver(window, QGuiApplication.clipboard().mimeData())()


def on_drag(window: Window, event: QDropEvent) -> None:
    data = event.mimeData()
    if not (_file_in(data) or (data.hasText() and not data.hasUrls())):
        event.ignore()
        return
    # Accepting a move would have the file manager delete the file.
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()
    if event.type() == QEvent.Type.Drop:
        QTimer.singleShot(0, window, _receiver(window, data))  # The sender waits for the drop.


def list_recent(window: Window) -> None:
    menu, paths = window.commands.menu("recent"), places.recent_files(window)
    menu.clear()
    names = [path.name for path in paths]
    for number, path in enumerate(paths, 1):
        name = path.name if names.count(path.name) == 1 else f"{path.name} – {path.parent.name}"
        action = menu.addAction(f"&{number}  {without_mnemonics(shortened(name))}")
        action.triggered.connect(partial(_open_recent, window, path))
    if paths:
        menu.addSeparator()
        clear = menu.addAction(translate("Files", "&Clear the list"))
        clear.triggered.connect(lambda: places.set_recent_files(window, []))
    else:
        menu.addAction(translate("Files", "No recent files")).setEnabled(False)


def _open_recent(window: Window, path: Path, _checked: bool = False) -> None:
    if not open_file(window, path):
        places.set_recent_files(window, [p for p in places.recent_files(window) if p != path])


def _file_in(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)


def _receiver(window: Window, data: QMimeData | None) -> Callable[[], object]:
    """Opens what `data` holds now, even after its owner has taken it back."""
    if data and (path := _file_in(data)):
        return lambda: open_file(window, path)
    text = data.text() if data else ""
    given = Given(boards=(window.snapshot.game.rules, *_USUAL_BOARDS))
    return lambda: _open(window, "", partial(read_text, text, given))


def _open(
    window: Window, source: str, read: Callable[[], Record], players: Players | None = None
) -> bool:
    """`source` is the file's name, or empty for text."""
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        record = read()
    except RecordError as error:
        _refuse(window, source, error.with_traceback(None), players)
        return False
    finally:
        QGuiApplication.restoreOverrideCursor()
    _take_up(window, record, players)
    return True


def _refuse(window: Window, source: str, error: RecordError, players: Players | None) -> None:
    good = error.good_part
    if error.fault is Fault.EMPTY and not source:
        window.flash(translate("Files", "There is no game to paste. Copy its moves first."))
        return
    window.notify(
        partial(wording.refusal, source, error),
        lambda: translate("Files", "Open up to move {move}").format(move=error.move - 1),
        partial(_take_up, window, good, players) if good else None,
        key=_NOTICE,
    )


def _take_up(window: Window, record: Record, players: Players | None) -> None:
    x, o = (Player(name=(name or "")[:_LONGEST_NAME]) for name in record.names)
    window.dismiss(_NOTICE)
    window.controller.load(record.game, players or Players(x, o))
    if wording.remarks(record):
        window.notify(partial(wording.remarks, record), key=_NOTICE)
        _Remarks(window)
    else:
        window.flash(translate("Files", "The game is open. It does not count in the score."))


class _Remarks(QObject):
    """Takes the remarks on a file away when its game leaves the board."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._shown = window, self._game(window)
        window.controller.changed.connect(self._on_change)

    @staticmethod
    def _game(window: Window) -> object:
        snapshot = window.snapshot
        return snapshot.counts, snapshot.game.rules, snapshot.game.moves

    def _on_change(self) -> None:
        if self._game(self._window) != self._shown:
            self._window.controller.changed.disconnect(self._on_change)
            self._window.dismiss(_NOTICE)
            self.deleteLater()
