import gc
import os

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own games or settings."""
    folder = tmp_path / "五子棋 game"
    monkeypatch.setenv("TICTAC_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def collector():
    """A window turns automatic collection off, which later tests without one would miss."""
    thresholds = gc.get_threshold()
    yield
    gc.set_threshold(*thresholds)
