import threading
import weakref

from PySide6.QtCore import QObject

from tictac_gui.controller.jobs import Jobs


class Cycle:
    def __init__(self):
        self.itself = self


def test_garbage_is_collected_on_the_windows_thread_however_much_a_job_allocates(qtbot):
    owner, threads = QObject(), []

    def work(_):
        weakref.finalize(Cycle(), lambda: threads.append(threading.current_thread()))
        return [[] for _ in range(20_000)]

    jobs, kept = Jobs(owner), []
    jobs.run("files", work, kept.append)
    qtbot.waitUntil(lambda: bool(threads), timeout=60_000)
    jobs.close()
    assert threads == [threading.main_thread()]
