"""The picture glossary of the words that the coach uses."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QDialog, QFrame, QGridLayout, QScrollArea, QVBoxLayout, QWidget

from tictac_gui.coach.shapes import Combination, Form, notable, shapes_made
from tictac_gui.model import Cell, Mark, Position, Rule, Rules

from ..board.grid import Grid
from ..board.overlay import Overlay, paint_overlay
from ..board.painting import paint_board
from ..context import Context
from ..dialogs.frame import frame, present
from ..panel.cards import Button, Card
from ..scale import scaled
from ..theme import Look
from ..widgets import label, smooth_painter
from .overlays import overlay_of
from .shape_names import combination_term, speaks_gomoku, term

translate = QCoreApplication.translate

_PICTURE = QSize(190, 136)
_SIZE = QSize(620, 600)


def show_glossary(context: Context) -> None:
    present(GlossaryDialog(context.window, context.snapshot.position.rules, context.look))


def with_glossary_link(context: Context, card: Card) -> Card:
    """Adds a link to the glossary if the card points out any shape."""
    if not (card.overlay and (card.overlay.bands or card.overlay.rings)):
        return card
    text = translate("Coach", "What do these words mean?")
    link = Button("glossary_link", text, partial(show_glossary, context), "link")
    return replace(card, buttons=[*card.buttons, link])


class GlossaryEntry(NamedTuple):
    named: Form | Combination
    diagram: str
    """Rows between slashes. `*` is the mark of X's that makes the shape."""
    meaning: str

    def example(self, rule: Rule, win_length: int) -> tuple[Position, Cell]:
        """The position before the shape is made, and the move that makes it."""
        rows = self.diagram.split("/")
        rules = Rules(len(rows), len(rows[0]), win_length, rule)
        xs, os, (move,) = ([c for c in rules.cells() if rows[c.y][c.x] == s] for s in "XO*")
        return Position.set_up(rules, xs, os, Mark.X), move


class GlossaryDialog(QDialog):
    def __init__(self, parent: QWidget, rules: Rules, look: Look) -> None:
        super().__init__(parent)
        self.setObjectName("glossary_dialog")
        self.setWindowTitle(translate("Coach", "The coach’s words"))
        sheet = QWidget()
        grid = QGridLayout(sheet)
        grid.setContentsMargins(0, 0, scaled(8), 0)
        grid.setSpacing(scaled(14))
        grid.setColumnStretch(1, 1)
        is_gomoku = speaks_gomoku(rules)
        for row, (entry, position, move) in enumerate(examples(rules)):
            named = entry.named
            name = (
                term(named, gomoku=is_gomoku)
                if isinstance(named, Form)
                else combination_term(named)
            )
            text = QVBoxLayout()
            text.setSpacing(scaled(2))
            text.addStretch()
            text.addWidget(label(name.label[:1].upper() + name.label[1:], "title", name="term"))
            text.addWidget(label(entry.meaning))
            text.addStretch()
            grid.addWidget(_Picture(position, move, look), row, 0)
            grid.addLayout(text, row, 1)
        scroller = QScrollArea()
        scroller.setFrameShape(QFrame.Shape.NoFrame)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroller.setWidgetResizable(True)
        scroller.setWidget(sheet)
        content = QVBoxLayout()
        content.addWidget(scroller)
        frame(self, content)
        self.resize(scaled(_SIZE.width()), scaled(_SIZE.height()))


class _Picture(QWidget):
    def __init__(self, before: Position, move: Cell, look: Look) -> None:
        super().__init__()
        self._position = before.play(move)
        shapes = () if self._position.is_over else notable(shapes_made(before, move))
        bands = overlay_of(shapes, self._position, before.turn).bands
        self._overlay = Overlay(bands=tuple(band._replace(name="") for band in bands))
        self._look = look._replace(coordinates=False, move_numbers=False).under(before.rules)
        rules = before.rules
        height = min(_PICTURE.height(), _PICTURE.width() * rules.rows // rules.cols)
        self.setFixedSize(scaled(_PICTURE.width()), scaled(height) + 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        grid = Grid.fit(self._position.rules, self.width(), self.height(), coordinates=False)
        with smooth_painter(self) as painter:
            paint_board(painter, self._position, grid, self._look)
            paint_overlay(painter, self._overlay, self._position, grid.cell_rect, self._look)


def examples(rules: Rules) -> list[tuple[GlossaryEntry, Position, Cell]]:
    """For the words that are used under `rules`."""
    if speaks_gomoku(rules):
        return [(entry, *entry.example(Rule.FREESTYLE, 5)) for entry in _gomoku_entries()]
    entries = [
        (entry, rules.rule if rules.has_gravity else Rule.FREESTYLE) for entry in _plain_entries()
    ]
    if rules.has_gravity:
        later = translate(
            "Coach", "Its last cell cannot be played yet. Do not fill the cell below."
        )
        entries.append((GlossaryEntry(Form.WAITING, "....../.*XX../.OXO..", later), Rule.GRAVITY))
    return [(entry, *entry.example(rule, 4)) for entry, rule in entries]


def _plain_entries() -> list[GlossaryEntry]:
    def entry(form: Form, floor: str, meaning: str) -> GlossaryEntry:
        return GlossaryEntry(form, f"....../....../{floor}", meaning)

    return [
        entry(
            Form.FIVE,
            ".XXX*.",
            translate("Coach", "Enough marks in a row to win: in this picture, four."),
        ),
        entry(
            Form.FOUR, "OXX*..", translate("Coach", "One more mark wins, so it must be blocked.")
        ),
        entry(Form.OPEN_FOUR, ".XX*..", translate("Coach", "Only one of them can be blocked.")),
        entry(
            Form.OPEN_THREE,
            "..X*..",
            translate("Coach", "One more mark makes two threats at once."),
        ),
        entry(Form.THREE, "OX*...", translate("Coach", "It can still grow, but is no danger yet.")),
    ]


def _gomoku_entries() -> list[GlossaryEntry]:
    def entry(form: Form, middle: str, meaning: str) -> GlossaryEntry:
        return GlossaryEntry(form, f"........./{middle}/.........", meaning)

    def crossing(named: Combination, row: str, column: str, meaning: str) -> GlossaryEntry:
        rows = (row if sign == "*" else f".....{sign}..." for sign in column)
        return GlossaryEntry(named, "/".join(rows), meaning)

    return [
        entry(Form.FIVE, "..XXXX*..", translate("Coach", "Five stones in a row. It wins.")),
        entry(
            Form.OPEN_FOUR,
            "..XXX*...",
            translate("Coach", "Four in a row with both ends free. It cannot be stopped."),
        ),
        entry(
            Form.FOUR,
            ".OXXX*...",
            translate("Coach", "One more stone makes five, so it must be blocked at once."),
        ),
        entry(
            Form.OPEN_THREE,
            "...XX*...",
            translate("Coach", "One more stone makes an open four. It may have a gap."),
        ),
        entry(
            Form.THREE,
            "..OXX*...",
            translate("Coach", "One more stone makes a four, but not an open one."),
        ),
        entry(
            Form.OPEN_TWO, "....X*...", translate("Coach", "One more stone makes an open three.")
        ),
        entry(Form.TWO, "...OX*...", translate("Coach", "It can become only a closed three.")),
        crossing(
            Combination.FOUR_THREE,
            ".OXXX*...",
            "..XX*..",
            translate("Coach", "A four and an open three with one stone. It usually wins."),
        ),
        crossing(
            Combination.DOUBLE_FOUR,
            ".OXXX*...",
            "OXXX*..",
            translate("Coach", "Two fours with one stone. In Renju it is forbidden to Black."),
        ),
        crossing(
            Combination.DOUBLE_THREE,
            "...XX*...",
            "..XX*..",
            translate(
                "Coach", "Two open threes with one stone. In Renju it is forbidden to Black."
            ),
        ),
    ]
