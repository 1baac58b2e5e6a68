"""The one way to work off the window's thread."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from tictac_gui.engine.limits import Limits, Stop, spare_threads

from .garbage import GarbageCollector

if TYPE_CHECKING:
    from tictac_gui.coach.analyst import Analyst

T = TypeVar("T")

Lane = Literal["engine", "players", "programs", "files", "index", "network", "sound"]
"""The jobs of one lane run in order, on a thread of that name."""
Thought = Callable[["Analyst", Limits], Iterable[T]]
"""Work for the shared engine. It must end soon after its limits are stopped."""

_CLOSING_SECONDS = 5
_SWITCH_SECONDS = 0.001


class CancelledError(Exception):
    """Unwinds the work of a cancelled job."""


class Job:
    """Work in the background. None of its callbacks is called once it is cancelled."""

    def __init__(
        self,
        work: Callable[[Job, Stop], Iterable[Any]],
        on_item: Callable[[Any], object],
        on_end: Callable[[Exception | None], object],
    ) -> None:
        self.work, self.on_item, self.on_end = work, on_item, on_end
        self.stop = Stop()
        """Set when the job is cancelled, for work that polls."""
        self.share = 0.0
        """How much of the work is done, from 0 to 1."""
        self.is_active = True
        """False once the job has ended or is cancelled."""

    def cancel(self) -> None:
        self.is_active = False
        self.stop.set()

    def progress(self, share: float) -> None:
        """For the work to call now and then. Raises CancelledError once it is unwanted."""
        if self.stop.is_set():
            raise CancelledError
        self.share = share


def _raise(error: Exception | None) -> None:
    if error:
        raise error


def _ignore(result: object = None) -> None:
    pass


class Jobs(QObject):
    """Runs work on background threads, and its callbacks on the window's thread.

    Work must not touch widgets or modes: give it the immutable values that it needs.
    """

    _reported = Signal(object, object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # After each Qt call the window waits this long for the GIL while a job runs Python code.
        sys.setswitchinterval(_SWITCH_SECONDS)
        GarbageCollector(self)
        self._queues: dict[Lane, SimpleQueue[Callable[[], object] | None]] = {}
        self._threads: list[threading.Thread] = []
        self._active: set[Job] = set()
        self._yielding: list[Job] = []
        self._analyst: Analyst | None = None
        self._reported.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self.destroyed.connect(partial(_shut_down, self._active, self._queues))

    def run(
        self,
        lane: Lane,
        work: Callable[[Job], T],
        on_result: Callable[[T], object] = _ignore,
        on_error: Callable[[Exception], object] = _raise,
    ) -> Job:
        job = Job(lambda job, _: [work(job)], on_result, lambda error: error and on_error(error))
        self._submit(lane, job)
        return job

    def think(
        self,
        work: Thought[T],
        seconds: float | None,
        on_item: Callable[[T], object],
        on_end: Callable[[], object] = _ignore,
        *,
        yields: bool = False,
    ) -> Job:
        """Streams the answers of the engine that the coach and Study share.

        Long work must pass `yields`. It then gives way to each later question, and starts again
        from the beginning after it.
        """

        def answers(job: Job, stop: Stop) -> Iterable[T]:
            return work(self._engine(), Limits(seconds, stop=stop, threads=spare_threads()))

        def finish(error: Exception | None) -> None:
            on_end()
            _raise(error)

        job = Job(answers, on_item, finish)
        self._yielding = [each for each in self._yielding if each.is_active]
        self._submit("engine", job)
        for each in reversed(self._yielding):
            each.stop.set()
            each.stop = Stop()
            self._submit("engine", each)
        if yields:
            self._yielding.append(job)
        return job

    def clean_up(self, lane: Lane, work: Callable[[], object]) -> None:
        """Runs `work` after the lane's jobs, even when the window is closing."""
        self._queue(lane).put(work)

    def wait(self, lane: Lane) -> None:
        """Blocks until the lane's work so far is done. Only a closing window may call it."""
        done = threading.Event()
        self.clean_up(lane, done.set)
        done.wait()

    def release_engine(self) -> None:
        """Frees the engine's tables. The next question makes new ones."""
        self.clean_up("engine", partial(setattr, self, "_analyst", None))

    def close(self) -> None:
        """Cancels every job, and waits for the threads to end."""
        _shut_down(self._active, self._queues)
        while self._threads:
            self._threads.pop().join(_CLOSING_SECONDS)
        self._analyst = None

    def _engine(self) -> Analyst:
        """Called on the engine's thread, so that neither launch nor the window waits for it."""
        from tictac_gui.coach.analyst import Analyst

        self._analyst = self._analyst or Analyst()
        return self._analyst

    def _submit(self, lane: Lane, job: Job) -> None:
        self._active -= {each for each in self._active if not each.is_active}
        self._active.add(job)
        self._queue(lane).put(partial(self._do, job, job.stop))

    def _queue(self, lane: Lane) -> SimpleQueue[Callable[[], object] | None]:
        if lane not in self._queues:
            queue = self._queues[lane] = SimpleQueue()
            # A daemon, since an executor would keep the program alive behind an endless analysis.
            self._threads.append(threading.Thread(None, _serve, lane, (queue,), daemon=True))
            self._threads[-1].start()
        return self._queues[lane]

    def _do(self, job: Job, stop: Stop) -> None:
        def report(call: Callable[[], object]) -> None:
            with suppress(RuntimeError):  # The window has been deleted.
                self._reported.emit(job, stop, call)

        failure = None
        try:
            for item in () if stop.is_set() else job.work(job, stop):
                if stop.is_set():
                    return
                report(partial(job.on_item, item))
        except Exception as error:
            failure = error
        report(partial(self._finish, job, failure))

    def _deliver(self, job: Job, stop: Stop, call: Callable[[], object]) -> None:
        if job.is_active and job.stop is stop:
            call()

    def _finish(self, job: Job, failure: Exception | None) -> None:
        job.is_active = False
        self._active.discard(job)
        job.on_end(failure)


def _serve(queue: SimpleQueue[Callable[[], object] | None]) -> None:
    while work := queue.get():
        work()
        del work  # An idle thread must not keep the last job's data alive.


def _shut_down(
    jobs: set[Job], queues: dict[Lane, SimpleQueue[Callable[[], object] | None]], *_: object
) -> None:
    while jobs:
        jobs.pop().cancel()
    while queues:
        queues.popitem()[1].put(None)
