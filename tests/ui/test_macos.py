"""What macOS needs of the menus, checked on any system."""

from types import SimpleNamespace

import pytest
from PySide6.QtGui import QAction

from tictac_gui.network.sockets import Failure
from tictac_gui.ui import commands
from tictac_gui.ui.network import card


@pytest.fixture(autouse=True)
def on_macos(monkeypatch):
    for module in (commands, card):
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform="darwin"))


def test_no_command_takes_a_key_that_macos_keeps(launch):
    app = launch()
    assert [keys.toString() for keys in app.action("hint").shortcuts()] == ["Ctrl+I"]


def test_copy_and_paste_bear_the_words_by_which_qt_lends_them_to_a_file_dialog(launch):
    app = launch()
    for name, word in (("copy_moves", "Copy"), ("paste_game", "Paste")):
        action = app.action(name)
        assert (action.text(), action.menuRole()) == (word, QAction.MenuRole.TextHeuristicRole)


def test_a_friend_who_cannot_be_reached_is_not_blamed_first(qapp):
    text = card._failure_text(Failure.FIREWALL)
    assert text.index("Local Network") < text.index("firewall")
