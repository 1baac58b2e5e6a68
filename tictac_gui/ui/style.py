"""Turns a theme into Qt's palette and style sheet.

A widget chooses its style through the `role` property: see `widgets.py`.
"""

from __future__ import annotations

from collections.abc import Callable
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from .resources import resource
from .theme import DARK, HIGH_CONTRAST, LIGHT, Theme

_SMALLEST_POINTS = 10.5
_FALLBACK_FAMILIES = ("Sans Serif", "DejaVu Sans")


def system_theme() -> Theme:
    hints = QGuiApplication.styleHints()
    # Qt reports the contrast preference from 6.10 on.
    if hasattr(hints, "accessibility") and (
        hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast
    ):
        return HIGH_CONTRAST
    return DARK if hints.colorScheme() == Qt.ColorScheme.Dark else LIGHT


def on_system_theme_change(slot: Callable[[], None]) -> None:
    hints = QGuiApplication.styleHints()
    hints.colorSchemeChanged.connect(slot)
    if hasattr(hints, "accessibility"):
        hints.accessibility().contrastPreferenceChanged.connect(slot)


def choose_font() -> None:
    """The desktop's font, made large enough for a child, or a better one where it chose none."""
    font = QApplication.font()
    font.setPointSizeF(max(font.pointSizeF(), _SMALLEST_POINTS))
    if font.family() in _FALLBACK_FAMILIES:
        font.setFamilies(["Inter", "Noto Sans", font.family()])
    if font != QApplication.font():
        QApplication.setFont(font)


def palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    colours = QPalette(QColor(theme.surface), QColor(theme.window))
    texts = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for colour, roles in (
        (theme.text, texts),
        (theme.surface, (role.Base, role.ToolTipBase)),
        (theme.hover, (role.AlternateBase,)),
        (theme.muted, (role.PlaceholderText,)),
        (theme.accent, (role.Highlight, role.Accent, role.Link)),
        (theme.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            colours.setColor(each, QColor(colour))
    for each in texts:
        colours.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.disabled))
    return colours


def style_sheet(theme: Theme) -> str:
    points = QGuiApplication.font().pointSizeF()
    accent = QColor(theme.accent)
    return Template(resource("style.qss").read_text("utf-8")).substitute(
        theme._asdict(),
        accent_hover=(accent.lighter(112) if theme.is_dark else accent.darker(115)).name(),
        small=f"{points * 0.9:.1f}pt",
        large=f"{points * 1.55:.1f}pt",
        huge=f"{points * 1.75:.1f}pt",
        folder=resource("").as_posix(),
        tick="black" if theme.is_dark else "white",
    )
