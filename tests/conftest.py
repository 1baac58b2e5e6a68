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
