"""The Rules page, whose words and pictures follow the game in the window."""

from __future__ import annotations

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from tictac_gui.model import Mark, Position, Rule, Rules, Terms, parse_cell

from .. import words
from ..appearance import Appearance
from ..board.picture import BoardPicture, example_win
from ..context import Context
from ..scale import scaled
from ..widgets import is_cramped, label, screen_room
from .frame import frame, present


def show_rules(context: Context) -> None:
    if page := context.window.findChild(RulesPage):
        page.activateWindow()
    else:
        present(RulesPage(context), modal=False)


class RulesPage(QDialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        controller, appearance = context.controller, context.appearance
        self._controller, self._appearance = controller, appearance
        self._terms: Terms | None = None
        self.setObjectName("rules_page")
        line, look = self.fontMetrics().height(), appearance.look
        self._picture = BoardPicture(example_win(Rules()), look)
        self._picture.setObjectName("rules_picture")
        self._picture.setFixedSize(QSize(line, line) * (11 if is_cramped(self) else 14))
        self._heading = label(role="heading")
        self._summary = label(role="muted")
        self._text = label(name="rules_text")
        self._text.setMinimumWidth(line * 17)
        column = QVBoxLayout()
        column.setSpacing(scaled(2))
        column.addWidget(self._heading)
        column.addWidget(self._summary)
        column.addSpacing(scaled(10))
        column.addWidget(self._text)
        column.addStretch()
        row = QHBoxLayout()
        row.setSpacing(scaled(26))
        row.addWidget(self._picture, alignment=Qt.AlignmentFlag.AlignTop)
        row.addLayout(column, 1)
        self._examples = [_Example(appearance) for _ in range(3)]
        examples = QHBoxLayout()
        for example in self._examples:
            examples.addWidget(example, 1)
        self._page = QWidget()
        page = QVBoxLayout(self._page)
        page.setContentsMargins(0, 0, 0, 0)
        page.addLayout(row)
        page.addLayout(examples)
        self._scroller = QScrollArea(widgetResizable=True)
        self._scroller.setFrameShape(QFrame.Shape.NoFrame)
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroller.setWidget(self._page)
        content = QVBoxLayout()
        content.addWidget(self._scroller)
        frame(self, content)
        controller.changed.connect(self._follow)
        appearance.retranslated.connect(self._refresh)
        self._follow()

    def _follow(self) -> None:
        game = self._controller.snapshot.game
        terms = Terms(game.rules, game.start_position.stage is not None, game.clock)
        if terms != self._terms:
            self._terms = terms
            self._refresh()

    def _refresh(self) -> None:
        assert self._terms
        rules, look = self._terms.rules, self._appearance.look
        names = {"x": words.mark_name(Mark.X, look), "o": words.mark_name(Mark.O, look)}
        text = "\n\n".join(self._paragraphs(self._terms))
        length = rules.win_length
        self.setWindowTitle(self.tr("Rules"))
        self._heading.setText(self.tr("How to play"))
        self._summary.setText(words.rules_summary(rules))
        self._text.setText(text.format(in_a_row=words.in_a_row(length), length=length, **names))
        self._picture.show_position(example_win(rules), look)
        self._picture.setAccessibleName(self.tr("An example of a winning line"))
        cases = self._cases(rules.rule)
        for index, example in enumerate(self._examples):
            example.setVisible(index < len(cases))
            if index < len(cases):
                caption, xs, os = cases[index]
                example.show_case(caption.format(**names), _set_up(rules.rule, xs, os))
        self._fit()

    def _fit(self) -> None:
        """Tall enough to need no scrolling, where the screen allows."""
        self.ensurePolished()
        for layout in self.findChildren(QLayout):
            layout.invalidate()  # Qt puts this off while the page is hidden.
        line, room = self.fontMetrics().height(), screen_room(self)
        self._scroller.setMinimumWidth(self._page.minimumSizeHint().width() + line)
        margins = self.minimumSizeHint() - self._scroller.minimumSizeHint()
        width = min(room.width(), 44 * line)
        height = self._page.heightForWidth(width - 4 * line) + margins.height() + line
        self.resize(width, min(room.height(), height))

    def _paragraphs(self, terms: Terms) -> list[str]:
        rules = terms.rules
        turns = self.tr("Take turns to put your mark on an empty place. {x} goes first.")
        if rules.has_gravity:
            turns = self.tr(
                "Take turns to drop your mark into a column. It falls to the lowest free place. "
                "{x} goes first."
            )
        if rules.win_length <= min(rules.rows, rules.cols):
            goal = self.tr("The first to get {in_a_row} wins: across, down or diagonally.")
        elif rules.win_length <= rules.cols:
            goal = self.tr("The first to get {in_a_row} wins. Only a line across is long enough.")
        else:
            goal = self.tr("The first to get {in_a_row} wins. Only a line down is long enough.")
        paragraphs = [turns, goal, *self._particulars(rules)]
        paragraphs.append(self.tr("If the board fills up and nobody has won, it is a draw."))
        if terms.swap2:
            paragraphs.append(
                self.tr(
                    "The game opens with Swap2. One player makes the first three moves, for both "
                    "sides. The other picks a colour, or adds two more moves and lets the first "
                    "player pick."
                )
            )
        if terms.clock:
            paragraphs.append(self.tr("Whoever runs out of time loses."))
        return paragraphs

    def _particulars(self, rules: Rules) -> list[str]:
        if rules.rule is Rule.RENJU:
            return [
                self.tr(
                    "{x} needs exactly five, and may not play the fouls below, unless the same "
                    "move makes five. Forbidden points are marked with a cross. {o} has no fouls, "
                    "and wins with a longer line too."
                ),
                self.tr(
                    "After the first three moves you may pass. Two passes in a row end in a draw."
                ),
            ]
        if rules.rule is Rule.CARO:
            return [
                self.tr(
                    "The line must have exactly five marks, and does not win if the other side "
                    "has closed both of its ends."
                )
            ]
        if rules.win_length == max(rules.rows, rules.cols):
            return []
        exact = self.tr("The line must have exactly {length} marks. A longer line does not win.")
        return [exact if rules.exact else self.tr("A longer line wins too.")]

    def _cases(self, rule: Rule) -> list[tuple[str, str, str]]:
        """A caption, X's cells and O's cells for each picture."""
        if rule is Rule.RENJU:
            return [
                (self.tr("Double three: two open threes at once"), "c4 d4 e5 e6", ""),
                (self.tr("Double four: two fours at once"), "b3 c3 d3 e4 e5 e6", "a3 e7"),
                (self.tr("Overline: six or more in a row"), "b4 c4 d4 f4 g4", ""),
            ]
        if rule is Rule.CARO:
            return [
                (self.tr("Closed at both ends: no win"), "b4 c4 d4 e4 f4", "a4 g4"),
                (self.tr("Six in a row: no win"), "b4 c4 d4 e4 f4 g4", ""),
                (self.tr("The edge closes nothing: a win"), "a4 b4 c4 d4 e4", "f4"),
            ]
        return []


class _Example(QWidget):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self._picture = BoardPicture(Position.start(Rules()), appearance.look)
        self._picture.setFixedHeight(7 * self.fontMetrics().height())
        self._caption = label(role="caption")
        self._caption.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 6, 0, 0)
        layout.addWidget(self._picture)
        layout.addWidget(self._caption, 1)

    def show_case(self, caption: str, position: Position) -> None:
        self._picture.show_position(position, self._appearance.look)
        self._caption.setText(caption)


def _set_up(rule: Rule, xs: str, os: str) -> Position:
    rules = Rules(8, 8, 5, rule)
    x_cells, o_cells = ([parse_cell(name, rules) for name in side.split()] for side in (xs, os))
    return Position.set_up(rules, x_cells, o_cells, Mark.X)
