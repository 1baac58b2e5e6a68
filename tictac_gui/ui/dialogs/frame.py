"""The margins and buttons that the dialogs share."""

from __future__ import annotations

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLayout, QVBoxLayout


def frame(dialog: QDialog, content: QLayout, accept: str = "") -> QDialogButtonBox:
    """Puts `content` above an `accept` button and Cancel, or above Close alone."""
    standard = QDialogButtonBox.StandardButton
    buttons = QDialogButtonBox(standard.Ok | standard.Cancel if accept else standard.Close)
    if accept:
        buttons.button(standard.Ok).setText(accept)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    layout = QVBoxLayout(dialog)
    layout.setContentsMargins(24, 22, 24, 18)
    layout.setSpacing(18)
    layout.addLayout(content, 1)
    layout.addWidget(buttons)
    return buttons
