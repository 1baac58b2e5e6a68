"""Reads a large record off the GUI thread, so that the window goes on answering."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal

from tictac_gui.records import Record, RecordError

if TYPE_CHECKING:
    from ..window import Window

translate = QCoreApplication.translate

_NOTICE = "reading"


def attempt(read: Callable[[], Record]) -> Record | RecordError:
    try:
        return read()
    except RecordError as error:
        return error.with_traceback(None)  # Its frames hold the whole text.


class Reading(QObject):
    """Starts at once. `conclude` runs on the GUI thread, unless it is cancelled first."""

    _ended = Signal(object)

    def __init__(
        self,
        window: Window,
        read: Callable[[], Record],
        conclude: Callable[[Record | RecordError], object],
    ) -> None:
        super().__init__(window)
        self._window, self._conclude = window, conclude
        self._is_wanted = True
        self._ended.connect(self._on_end, Qt.ConnectionType.QueuedConnection)
        window.closing.connect(self.cancel)
        window.notify(
            lambda: translate("Files", "Reading a large file…"),
            lambda: translate("Files", "Cancel"),
            self.cancel,
            key=_NOTICE,
        )
        Thread(target=self._run, args=(read,), name="reading", daemon=True).start()

    def cancel(self) -> None:
        if self._is_wanted:
            self._is_wanted = False
            self._window.dismiss(_NOTICE)

    def _run(self, read: Callable[[], Record]) -> None:
        outcome: Record | Exception
        try:
            outcome = attempt(read)
        except Exception as error:
            outcome = error
        with suppress(RuntimeError):  # The window may be gone.
            self._ended.emit(outcome)

    def _on_end(self, outcome: Record | Exception) -> None:
        self.deleteLater()
        if not self._is_wanted:
            return
        self.cancel()
        if not isinstance(outcome, Record | RecordError):
            raise outcome
        self._conclude(outcome)
