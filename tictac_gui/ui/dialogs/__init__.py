"""Opens the dialogs. Each is imported when first needed, and none blocks the event loop."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6 import QtCore, QtGui
from PySide6.QtCore import QCoreApplication, Qt

from ..widgets import Text

if TYPE_CHECKING:
    from PySide6.QtWidgets import QDialog

    from ..window import Window

translate = QCoreApplication.translate


def present(dialog: QDialog, *, modal: bool = True) -> None:
    """Shows a dialog, and deletes it when it closes."""

    def discard() -> None:
        dialog.setParent(None)  # Or its fields could be found by name until it is deleted.
        dialog.deleteLater()

    dialog.finished.connect(discard)
    dialog.setWindowModality(Qt.WindowModality.WindowModal if modal else Qt.WindowModality.NonModal)
    dialog.show()


def choose_board(window: Window) -> None:
    from .board import BoardDialog

    dialog = BoardDialog(window, window.snapshot.game.rules, window.look)
    dialog.accepted.connect(lambda: window.controller.new_game(dialog.rules))
    window.board_dialog_opened.emit(dialog)
    present(dialog)


def choose_players(window: Window, *, people: bool) -> None:
    from .players import PlayersDialog, suggested

    players = suggested(window.snapshot.players, people=people)
    dialog = PlayersDialog(window, players, window.engines(), window.look)
    dialog.accepted.connect(lambda: window.controller.set_players(dialog.players()))
    present(dialog)


def confirm_reset(window: Window) -> None:
    from .reset import ResetDialog

    dialog = ResetDialog(window, window.snapshot)
    dialog.accepted.connect(window.controller.reset_tally)
    present(dialog)


def show_rules(window: Window) -> None:
    from .rules import RulesPage

    if page := window.findChild(RulesPage):
        page.activateWindow()
    else:
        present(RulesPage(window), modal=False)


def show_about(window: Window) -> None:
    from .about import AboutDialog

    present(AboutDialog(window))


def notify_with_folder(window: Window, text: Text, file: Path) -> None:
    """A notice about a file, with a button that opens its folder."""

    def show_folder() -> None:
        QtGui.QDesktopServices.openUrl(QtCore.QUrl.fromLocalFile(str(file.parent)))

    window.notify(text, lambda: translate("Dialogs", "Show the folder"), show_folder)
