"""What the window shows around the board in Play."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from tictac_gui.engine.levels import Level
from tictac_gui.model import Game, Rules

from .. import words
from ..board.grid import is_small
from ..buttons import FOLD, UNFOLD, IconButton
from ..context import Context
from ..panel.move_list import MoveList
from ..scale import scaled
from ..screen import Screen
from ..widgets import Box, button, label
from . import narration
from .menus import PRESETS
from .score import ScoreCard, ScoreLine
from .situation import Situation

translate = QCoreApplication.translate

_LEFT_GAME = "left game"


class PlayScreen(Screen):
    can_fold = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._play, commands, panel = context.play, context.commands, context.panel
        self._told = self._shown = context.play.game
        self._left_game: str | None = None
        self._latest_board: Rules | None = None
        self._had_head_start = False
        self._lists_moves = {True: False, False: True}
        """Whether the move list is open, by whether the board is small."""
        self._score = ScoreCard(context)
        self._line: _Line | None = None
        self._fold = IconButton(FOLD, "fold_button", commands["fold_panel"].trigger, "link")
        self._fold.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The keyboard has F9.
        self._move_now = commands.button("move_now", "link")
        self._moves = MoveList("moves", has_branches=False)
        self._moves.picked.connect(context.play.go)
        self._moves.commanded.connect(lambda name: commands[name].trigger())
        self._moves_title = button(role="link", name="moves_button", run=self._fold_moves)
        self._back = button(role="link", name="back_button", run=context.play.escape)
        self._advice = label(role="muted", name="advice")
        self._advice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._box = self._moves_box()
        self._undo, self._hint = commands.button("undo"), commands.button("hint")
        self._new_game = commands.button("new_game", "strong")
        foot = QWidget()
        self._buttons = QHBoxLayout(foot)
        self._buttons.setContentsMargins(0, 0, 0, 0)
        for each in (self._undo, self._hint, self._new_game):
            self._buttons.addWidget(each, 1)
        self.add(panel.corner, self._fold)
        self.add(panel.top, self._score)
        self.add(panel.body, self._box, 1)
        self.add(panel.foot, foot)
        panel.add_card("situation", Situation(context).card, "play")

    def heading(self) -> str:
        if self._play.is_stepped_back:
            return narration.earlier_move(self.context.snapshot.game, self._play.game)
        return narration.status(self._play, self.context.look)

    def set_shown(self, is_shown: bool) -> None:
        super().set_shown(is_shown)
        if not is_shown:
            self.context.messages.dismiss(_LEFT_GAME)

    def refresh(self) -> None:
        context = self.context
        self._score.refresh()
        self._show_moves()
        self._fold.describe(context.commands["fold_panel"].iconText())
        self._undo.setText(translate("Play", "Undo"))
        self._hint.setText(translate("Play", "Hint"))
        self._new_game.setText(translate("Play", "New game"))
        self._buttons.setSpacing(scaled(8))
        if context.settings.folded and self._line is None:
            self._line = _Line(context)
            self.add(context.panel.in_line, self._line)
        if self._line:
            self._line.refresh()
        self._narrate(self._play.game, context.snapshot.game)
        self._follow_game()

    def _show_moves(self) -> None:
        play, snapshot = self._play, self.context.snapshot
        is_open = self._lists_moves[is_small(play.game.rules)]
        self._moves.show_line(snapshot.game, snapshot.line, self.context.look)
        self._moves.setVisible(is_open and bool(snapshot.line))
        self._moves_title.setText(("▾ " if is_open else "▸ ") + translate("Play", "Moves"))
        self._moves_title.setVisible(bool(snapshot.line))
        self._advice.setText(_first_move_advice(play.game.rules) if snapshot.mover else "")
        self._advice.setVisible(not snapshot.line)
        self._box.setVisible(bool(is_open or snapshot.line or snapshot.mover or play.can_hurry))
        policy = QSizePolicy.Policy
        self._box.setSizePolicy(policy.Preferred, policy.Preferred if is_open else policy.Maximum)
        self._back.setText(translate("Play", "Back to the game"))
        self._back.setVisible(play.is_stepped_back)
        is_expert = play.can_hurry and play.to_move.name == Level.EXPERT
        self._move_now.setText(translate("Play", "Move now"))
        self._move_now.setVisible(is_expert and not play.is_stepped_back)

    def _fold_moves(self) -> None:
        self._lists_moves[is_small(self._play.game.rules)] ^= True
        self.context.redraw()

    def _narrate(self, game: Game, shown: Game) -> None:
        told, was_shown, self._told, self._shown = self._told, self._shown, game, shown
        play, look = self._play, self.context.look
        if (game.position, game.played, game.result) != (told.position, told.played, told.result):
            self.context.messages.announce(narration.news(told, play, look))
        elif shown.position != was_shown.position:
            move = narration.last_move(shown.position, play.seats, look)
            self.context.messages.announce(words.sentences(move, self.heading()))

    def _follow_game(self) -> None:
        """Notes the board for the Board menu, and says what a new game has left behind."""
        context, play, rules = self.context, self._play, self._play.game.rules
        if play.counts and rules != self._latest_board:
            self._latest_board = rules
            if rules not in PRESETS:
                context.settings.add_recent_board(rules)
                context.redraw()
        has_head_start = bool(narration.head_start(play, context.look))
        had_head_start, self._had_head_start = self._had_head_start, has_head_start
        if had_head_start and not has_head_start and play.counts:
            context.messages.flash(translate("Play", "This game has no head start."))
        if play.left_game != self._left_game:
            self._left_game = play.left_game
            context.messages.dismiss(_LEFT_GAME)
            if play.left_game and not context.panel.is_folded:
                context.messages.notify(
                    lambda: translate("Play", "The game that you left is kept in Past games."),
                    lambda: translate("Play", "Go back to it"),
                    context.later("library.opening:open_game", play.left_game),
                    key=_LEFT_GAME,
                )

    def _moves_box(self) -> Box:
        box = Box("moves_box")
        box.body.setContentsMargins(7, 8, 7, 8)
        box.body.setSpacing(2)
        title = QHBoxLayout()
        title.addWidget(self._moves_title)
        title.addStretch()
        title.addWidget(self._move_now)
        title.addWidget(self._back)
        box.body.addLayout(title)
        box.body.addWidget(self._moves, 1)
        box.body.addWidget(self._advice, 1)
        return box


class _Line(QWidget):
    """What Play keeps of its panel when that is folded."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        commands = context.commands
        self._score = ScoreLine(context)
        self._undo, self._new_game = commands.button("undo"), commands.button("new_game", "strong")
        self._undo.setObjectName("line_undo")
        self._new_game.setObjectName("line_new_game")
        self._unfold = IconButton(UNFOLD, "unfold_button", commands["fold_panel"].trigger, "link")
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._score, 1)
        for part in (self._undo, self._new_game, self._unfold):
            layout.addWidget(part)

    def refresh(self) -> None:
        self._score.refresh()
        self._undo.setText(translate("Play", "Undo"))
        self._new_game.setText(translate("Play", "New game"))
        self._unfold.describe(translate("Play", "Show the panel"))


def _first_move_advice(rules: Rules) -> str:
    if rules.has_numbered_cells:
        return translate("Play", "Click a square to begin,\nor press a key from 1 to 9.")
    if rules.has_gravity:
        return translate("Play", "Click a column to begin,\nor type its number.")
    return translate("Play", "Click the board to begin.")
