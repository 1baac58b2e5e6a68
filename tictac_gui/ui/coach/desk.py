"""Holds the coach's parts together, and shows whichever of them has something to say."""

from __future__ import annotations

from dataclasses import replace
from itertools import count
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter

from tictac_gui.controller.coaching import Coaching
from tictac_gui.model import Cell, Position

from .card import CoachCard, Page
from .explore import Explore
from .hint import Hint
from .lesson import Lesson
from .puzzle import Puzzles
from .replay import Replay
from .review import Review
from .sketch import CellRect, Sketch, paint_sketch
from .warning import ThreatWarning

if TYPE_CHECKING:
    from ..window import Window

_REDRAW_MS = 40
_BLANK = Page("")


class Desk(QObject):
    """The lessons form a stack: "Show me" lies on the hint or review that it came from."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.window = window
        self.coaching = Coaching()
        """For the lesson at the bottom of the stack."""
        self._lessons: list[Lesson] = []
        self._shown = _BLANK
        self._puzzles_made = count()
        self.explore = Explore(self)
        self.warning = ThreatWarning(self)
        self.card = CoachCard("coach", self.close_card)
        self._explore_card = CoachCard("explore", window.commands["explore"].trigger)
        self._soon = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self._soon.timeout.connect(self.redraw)

        window.panel.add_card(self.card)
        window.panel.add_card(self._explore_card)
        window.board.add_painter(self._paint)
        window.controller.changed.connect(self._follow)
        window.retranslated.connect(self._retranslate)
        window.closing.connect(self._on_closing)
        window.installEventFilter(self)

    @property
    def lesson(self) -> Lesson | None:
        return self._lessons[-1] if self._lessons else None

    @property
    def has_mistakes(self) -> bool:
        return isinstance(self.lesson, Review) and bool(self.lesson.mistakes)

    def hint(self) -> None:
        if isinstance(self.lesson, Puzzles):
            self.lesson.hint()
        else:
            self._clear()
            self._begin(Hint(self))

    def review(self) -> None:
        self._clear()
        self._begin(Review(self))

    def next_mistake(self) -> None:
        if isinstance(self.lesson, Review):
            self.lesson.next_mistake()

    def puzzle(self, *, from_games: bool) -> None:
        self._clear()
        self._begin(Puzzles(self, from_games=from_games))

    def show_line(self, position: Position, line: tuple[Cell, ...]) -> None:
        self._begin(Replay(self, position, line))

    def next_seed(self) -> int | None:
        """With `--seed`, the same puzzles come in the same order."""
        seed: int | None = self.window.arguments.seed
        return None if seed is None else seed + next(self._puzzles_made)

    def close_card(self) -> None:
        if self.lesson:
            self.finish(self.lesson)
        else:
            self.warning.dismiss()
            self.redraw()
        self.window.board.take_focus()

    def finish(self, lesson: Lesson) -> None:
        """Ends a lesson and whatever lies on it. Harmless if it has ended already."""
        while lesson in self._lessons:
            top = self._lessons.pop()
            if not self._lessons:
                self.coaching.drop()
            top.end()
        self.redraw()

    def speak(self) -> None:
        """Shows something new, and has a screen reader say it."""
        self.redraw()
        self.window.panel.reveal(self.card)
        page = self._shown
        self.window.announce("\n".join(filter(None, (page.title, page.text, page.note))))

    def redraw_soon(self) -> None:
        """For answers that may come by the hundred."""
        if not self._soon.isActive():
            self._soon.start()

    def redraw(self) -> None:
        page = self.lesson.page() if self.lesson else self.warning.page()
        explored = self.explore.page()
        self.card.show_page(page)
        self._explore_card.show_page(explored)
        page = page or _BLANK
        if explored:
            page = replace(page, sketch=_over(page.sketch, explored.sketch))
        before, self._shown = self._shown, page
        panel, board = self.window.panel, self.window.board
        if page.heading != before.heading:
            panel.set_heading((lambda: page.heading) if page.heading else None)
        if page.marks != before.marks:
            panel.set_move_marks(page.marks)
        if page.sketch != before.sketch:
            board.set_notes({cell: word for cell, (_, word) in page.sketch.verdicts.items()})
            board.update_overlay()
        self.window.commands.refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and (event.type(), event.key()) == (QEvent.Type.KeyPress, Qt.Key.Key_Escape)
            and self.card.isVisible()
        ):
            self.close_card()
            return True
        return False

    def _begin(self, lesson: Lesson) -> None:
        self._lessons.append(lesson)
        lesson.start()
        self.redraw()

    def _clear(self) -> None:
        if self._lessons:
            self.finish(self._lessons[0])

    def _follow(self) -> None:
        if self._lessons and not self._lessons[0].is_current():
            self._clear()
        elif self.lesson:
            self.lesson.follow()
        self.explore.follow()
        self.warning.follow()
        self.redraw()

    def _retranslate(self) -> None:
        self.redraw()
        self.window.board.update_overlay()

    def _on_closing(self) -> None:
        self._clear()
        self.coaching.close()

    def _paint(self, painter: QPainter, rect_of: CellRect) -> None:
        paint_sketch(painter, rect_of, self._shown.sketch, self.window.look)


def _over(lesson: Sketch, explored: Sketch) -> Sketch:
    """Explore's labels leave alone the cell that a lesson points at."""
    pointed = (lesson.better, lesson.move and lesson.move[0])
    verdicts = {cell: label for cell, label in explored.verdicts.items() if cell not in pointed}
    dots = tuple(dot for dot in lesson.dots if dot[0] not in verdicts)
    return replace(lesson, dots=dots, verdicts=verdicts)
