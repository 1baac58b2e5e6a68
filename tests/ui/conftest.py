import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest
from PySide6.QtPrintSupport import QPrintDialog

from tests.driver import Driver
from tictac_gui.app import create_window
from tictac_gui.controller import Settings, jobs
from tictac_gui.ui import effects
from tictac_gui.ui.appearance import install_language

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session", autouse=True)
def compiled_catalogs():
    """A plain `pytest` in a checkout gets the same translations as an install."""
    for source in (ROOT / "resources" / "translations").glob("*.ts"):
        built = source.with_suffix(".qm")
        if not built.exists() or built.stat().st_mtime < source.stat().st_mtime:
            compile_all = "import catalogs; catalogs.compile_all()"
            subprocess.run([sys.executable, "-c", compile_all], cwd=ROOT / "packaging", check=True)


@pytest.fixture(autouse=True)
def heard(monkeypatch):
    """The sounds that were played, none of which reaches the loudspeaker."""
    sounds = []
    monkeypatch.setattr(effects, "Speaker", lambda jobs: Mock(play=sounds.append))
    return sounds


@pytest.fixture(autouse=True)
def one_thread(monkeypatch):
    """An analysis would otherwise take the cores of the other tests."""
    monkeypatch.setattr(jobs, "spare_threads", lambda: 1)


@pytest.fixture(autouse=True)
def printed(tmp_path, monkeypatch):
    """The file to which the print dialog is told to print, as it would wait for a person."""
    path = tmp_path / "printed.pdf"

    def choose_the_file(dialog):
        dialog.printer().setOutputFileName(str(path))
        return QPrintDialog.DialogCode.Accepted

    monkeypatch.setattr(QPrintDialog, "exec", choose_the_file)
    return path


@pytest.fixture
def launch(qtbot, home):
    """`launch("--rows 5 --o human")` shows a window, in English and with no delay to moves."""

    def launch(arguments="", *more, delay_ms=0):
        settings = Settings()
        settings.delay_ms = delay_ms
        settings.sync()
        window = create_window(["--lang", "en", *arguments.split(), *map(str, more)])
        qtbot.addWidget(window)
        window.show()
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        return Driver(window, qtbot)

    yield launch
    install_language("en")
