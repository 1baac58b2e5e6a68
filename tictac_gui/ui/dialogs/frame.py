"""The margins and buttons that the dialogs share."""

from __future__ import annotations

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLayout, QVBoxLayout

from ..widgets import is_cramped


def frame(dialog: QDialog, content: QLayout, accept: str = "") -> QDialogButtonBox:
    """Puts `content` above an `accept` button and Cancel, or above Close alone."""
    standard = QDialogButtonBox.StandardButton
    buttons = QDialogButtonBox(standard.Ok | standard.Cancel if accept else standard.Close)
    if accept:
        buttons.button(standard.Ok).setText(accept)
        buttons.button(standard.Ok).setProperty("role", "strong")
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    layout = QVBoxLayout(dialog)
    cramped = is_cramped(dialog)
    layout.setContentsMargins(*((14, 8, 14, 8) if cramped else (24, 22, 24, 18)))
    layout.setSpacing(6 if cramped else 18)
    layout.addLayout(content, 1)
    layout.addWidget(buttons)
    return buttons
