import pytest

from tests.controller.scripted import ScriptedGame


@pytest.fixture
def game(qapp, home):
    scripted = ScriptedGame(home)
    yield scripted
    scripted.controller.close()
