import pytest

from tictac_gui.coach.analyst import Analyst


@pytest.fixture(scope="module")
def analyst():
    return Analyst()
