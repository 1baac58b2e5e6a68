"""The hint: a move, its reason, and the lines that the reason speaks of."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication

from tictac_gui.coach.hints import HINT_SECONDS, hint
from tictac_gui.coach.reasons import Reason

from . import words
from .card import Offer, Page
from .lesson import Lesson
from .sketch import lines_of

if TYPE_CHECKING:
    from .desk import Desk

translate = QCoreApplication.translate


class Hint(Lesson):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._game = self.window.snapshot.game
        self._reason: Reason | None = None

    def start(self) -> None:
        position = self._game.position
        self.desk.coaching.ask(
            lambda analyst, limits: [hint(analyst, position, limits)], HINT_SECONDS, self._on_hint
        )

    def is_current(self) -> bool:
        snapshot = self.window.snapshot
        return snapshot.game is self._game and not (snapshot.is_browsing or snapshot.is_thinking)

    def page(self) -> Page:
        title, reason = translate("Coach", "Hint"), self._reason
        if reason is None:
            return Page(title, translate("Coach", "Thinking…"), progress=(0, 0))
        position, look = self._game.position, self.window.look
        replay = partial(self.desk.show_line, position, reason.line)
        return Page(
            title,
            words.reason(reason, position, look),
            note=words.certainty(reason, position.turn, look),
            offers=(Offer("show_me", translate("Coach", "Show me"), replay),)
            if reason.line
            else (),
            sketch=replace(lines_of(reason, position.turn), move=(reason.cell, position.turn)),
        )

    def _on_hint(self, reason: Reason) -> None:
        self._reason = reason
        self.desk.speak()
