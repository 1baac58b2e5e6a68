"""Runs the coach's searches away from the GUI thread."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from tictac_gui.coach.analyst import Analyst
from tictac_gui.engine.limits import Limits

T = TypeVar("T")

_CLOSING_SECONDS = 5


class _Question(NamedTuple):
    work: Callable[[Analyst, Limits], Iterable[Any]]
    limits: Limits
    on_answer: Callable[[Any], object]
    on_end: Callable[[], object] | None


class Coaching(QObject):
    """One question at a time. Nothing more is heard of one that was dropped or replaced."""

    _heard = Signal(object, object)

    def __init__(self) -> None:
        super().__init__()
        self._questions: SimpleQueue[_Question | None] = SimpleQueue()
        self._pending: _Question | None = None
        self._thread: threading.Thread | None = None
        self._heard.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def is_busy(self) -> bool:
        return self._pending is not None

    def ask(
        self,
        work: Callable[[Analyst, Limits], Iterable[T]],
        seconds: float | None,
        on_answer: Callable[[T], object],
        on_end: Callable[[], object] | None = None,
    ) -> None:
        """`work` runs on the coach's thread, and the callbacks on this one."""
        self.drop()
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="coach", daemon=True)
            self._thread.start()
        self._pending = _Question(work, Limits(seconds), on_answer, on_end)
        self._questions.put(self._pending)

    def drop(self) -> None:
        if self._pending:
            self._pending.limits.stop.set()
        self._pending = None

    def close(self) -> None:
        """Ends the thread and frees its tables. A later question starts afresh."""
        self.drop()
        thread, self._thread = self._thread, None
        if thread:
            self._questions.put(None)
            thread.join(_CLOSING_SECONDS)

    def _serve(self) -> None:
        analyst = Analyst()
        while question := self._questions.get():
            with suppress(RuntimeError):  # The window may be gone.
                self._work_on(question, analyst)

    def _work_on(self, question: _Question, analyst: Analyst) -> None:
        stop, failure = question.limits.stop, None
        try:
            for answer in () if stop.is_set() else question.work(analyst, question.limits):
                if stop.is_set():
                    break
                self._heard.emit(question, partial(question.on_answer, answer))
        except Exception as error:
            failure = error
        self._heard.emit(question, partial(self._finish, question, failure))

    def _deliver(self, question: _Question, call: Callable[[], object]) -> None:
        if self._pending and question.limits is self._pending.limits:
            call()

    def _finish(self, question: _Question, failure: Exception | None) -> None:
        self._pending = None
        if question.on_end:
            question.on_end()
        if failure:
            raise failure
