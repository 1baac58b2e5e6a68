from contextlib import closing

import pytest

from tictac_gui.storage import Store


@pytest.fixture
def store():
    with closing(Store()) as opened:
        yield opened
