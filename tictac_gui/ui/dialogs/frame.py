"""The margins and buttons that the dialogs share."""

from __future__ import annotations

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLayout, QVBoxLayout

from ..widgets import is_cramped


def frame(dialog: QDialog, content: QLayout, accept: str = "") -> QDialogButtonBox:
    """Puts `content` above an `accept` button and Cancel, or above Close alone."""
    layout = QVBoxLayout(dialog)
    cramped = is_cramped(dialog)
    layout.setContentsMargins(*((14, 8, 14, 8) if cramped else (24, 22, 24, 18)))
    layout.setSpacing(6 if cramped else 18)
    layout.addLayout(content, 1)
    buttons = QDialogButtonBox(dialog)  # In the window's style before it chooses any icons.
    layout.addWidget(buttons)
    standard = QDialogButtonBox.StandardButton
    buttons.setStandardButtons(standard.Ok | standard.Cancel if accept else standard.Close)
    if accept:
        buttons.button(standard.Ok).setText(accept)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    return buttons
