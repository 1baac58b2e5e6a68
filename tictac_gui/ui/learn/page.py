"""The Learn page: today's puzzle, kept mistakes, the tracks of lessons, and opponents beaten."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from datetime import date
from functools import cached_property
from math import cos, pi, sin
from statistics import fmean

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from tictac_gui.coach.lessons import Lesson, Track
from tictac_gui.coach.progress import MOST_STARS, Learner
from tictac_gui.coach.puzzles import daily_length
from tictac_gui.model import Cell, Mark, Position, Rules, Seat

from .. import words
from ..board.grid import Grid
from ..board.painting import paint_board
from ..context import Context
from ..scale import scaled
from ..screen import Screen
from ..widgets import Box, PlainButton, button, combo_box, label, set_role, smooth_painter
from .exercise import Learn, current_learner
from .lessons import lesson_text, start_lesson
from .mistakes import retry_kept_mistakes
from .progress import OpponentsBeaten
from .puzzles import start_daily_puzzle, start_own_puzzles, start_puzzles

translate = QCoreApplication.translate
Align = Qt.AlignmentFlag

_TILE = QSize(112, 132)
_GAP = 10
_TRACK_NAME_WIDTH = 100
_PICTURE_SIDE = 8
"""A part of a large board reads better than the whole of it."""
_GOLD = "#c98a00"


def show_learn(context: Context) -> None:
    modes = list(context.controller.mode.chain())
    page = next((mode for mode in modes if isinstance(mode, Learn)), None)
    context.controller.enter(page or Learn(context))


class LearnScreen(Screen):
    fills_window = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._visit: Learn | None = None
        self._people: list[str] = []
        self._heading = label(role="heading", name="learn_heading", wrap=False)
        self._person = combo_box("learner")
        self._person.activated.connect(self._choose_person)
        self._back = button(role="link", name="learn_done", run=lambda: self._mode.leave())
        header = QHBoxLayout()
        header.addWidget(self._heading, 1)
        header.addWidget(self._person)
        header.addWidget(self._back)

        self._daily = _Offer("daily_puzzle", lambda: start_daily_puzzle(context))
        self._mistakes = _Offer("kept_mistakes", lambda: retry_kept_mistakes(context))
        self._puzzles = _Offer("more_puzzles", lambda: start_puzzles(context))
        self._own = button(role="link", name="own_puzzles", run=lambda: start_own_puzzles(context))
        self._puzzles.buttons.addWidget(self._own)
        self._offers = QHBoxLayout()
        for offer in (self._daily, self._mistakes, self._puzzles):
            self._offers.addWidget(offer, 1)

        self._tracks = [_TrackRow(context, track) for track in Track]
        self._opponents = OpponentsBeaten(context)
        sheet = QWidget()
        self._sheet = QVBoxLayout(sheet)
        self._sheet.setContentsMargins(0, 0, 6, 0)
        self._sheet.addLayout(self._offers)
        for part in (*self._tracks, self._opponents):
            self._sheet.addWidget(part)
        self._sheet.addStretch()
        scroller = QScrollArea(widgetResizable=True)
        scroller.setFrameShape(QFrame.Shape.NoFrame)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroller.setWidget(sheet)

        page = QWidget()
        page.setObjectName("learn_page")
        column = QVBoxLayout(page)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(header)
        column.addWidget(scroller)
        self.add(context.under_board, page, 1)

    @property
    def _mode(self) -> Learn:
        mode = self.context.controller.mode
        assert isinstance(mode, Learn)
        return mode

    def heading(self) -> str:
        return translate("Coach", "Learn")

    def refresh(self) -> None:
        mode, learner = self._mode, current_learner(self.context)
        if mode is not self._visit:
            self._visit = mode
            self._people = self._known_people(learner.name)
        self._heading.setText(self.heading())
        self._back.setText(translate("Coach", "Back to the game"))
        self._show_people(learner.name)
        self._show_offers(learner, mode.position.rules)
        stars = learner.stars
        for row in self._tracks:
            row.show_stars(stars)
        self._opponents.show_for(mode.position.rules, learner.name, mode)
        for layout in (self._sheet, self._offers):
            layout.setSpacing(scaled(_GAP))

    def next_step(self) -> QWidget:
        """The lesson that was last opened, so that the keyboard comes back to where it was."""
        tiles = (tile for row in self._tracks for tile in row.tiles)
        return next((t for t in tiles if t.lesson is self._mode.lesson), self._daily.start)

    def _known_people(self, name: str) -> list[str]:
        seats, store = self.context.play.seats, self.context.store
        seated = [seat.name for seat in (seats.x, seats.o) if seat.is_person]
        return list(dict.fromkeys([name, *seated, *store.people(), ""]))

    def _show_people(self, name: str) -> None:
        names = [words.own_name(Seat(name=n)) or translate("Coach", "You") for n in self._people]
        if names != [self._person.itemText(index) for index in range(self._person.count())]:
            self._person.clear()
            self._person.addItems(names)
        self._person.setCurrentIndex(self._people.index(name))
        self._person.setAccessibleName(translate("Coach", "Player"))
        self._person.setVisible(len(names) > 1)

    def _choose_person(self, index: int) -> None:
        self._mode.person = self._people[index]
        self.context.redraw()

    def _show_offers(self, learner: Learner, rules: Rules) -> None:
        game = words.game_name(rules) or words.rules_summary(rules)
        is_solved = learner.has_solved_daily(rules, date.today())
        text = translate("Coach", "{game} · win in {count}")
        if is_solved:
            text = translate("Coach", "{game} · solved")
        self._daily.describe(
            translate("Coach", "Today’s puzzle"),
            text.format(game=game, count=daily_length(rules)),
            translate("Coach", "Solve"),
        )
        set_role(self._daily.start, "" if is_solved else "primary")
        count = learner.mistake_count
        text = translate("Coach", "Still to correct: {count}").format(count=count)
        self._mistakes.describe(
            translate("Coach", "Your mistakes"),
            text if count else translate("Coach", "Nothing to correct"),
            translate("Coach", "Try them"),
        )
        self._mistakes.start.setEnabled(count > 0)
        self._puzzles.describe(
            translate("Coach", "More puzzles"),
            translate("Coach", "Puzzles solved: {count}").format(count=learner.solved_count),
            translate("Coach", "Choose"),
        )
        self._own.setText(translate("Coach", "From my games"))


class _Offer(Box):
    """Its button is named `name`, and its caption `<name>_text`."""

    def __init__(self, name: str, run: Callable[[], object]) -> None:
        super().__init__()
        self._title = label(role="name")
        self._text = label(role="caption", name=f"{name}_text")
        self.start = button(name=name, run=run)
        self.buttons = QHBoxLayout()
        self.buttons.addWidget(self.start, 1)
        self.body.setSpacing(3)
        self.body.addWidget(self._title)
        self.body.addWidget(self._text, 1)
        self.body.addSpacing(3)
        self.body.addLayout(self.buttons)

    def describe(self, title: str, text: str, action: str) -> None:
        self._title.setText(title)
        self._text.setText(text)
        self.start.setText(action)
        self.start.setAccessibleName(f"{title}: {action}")
        self.start.setAccessibleDescription(text)


class _TrackRow(QWidget):
    """The track's name, and its lessons in as many columns as fit."""

    def __init__(self, context: Context, track: Track) -> None:
        super().__init__()
        self._track, self._columns = track, 0
        self._name = label(role="name", name="track_name")
        self._count = label(role="caption", name=f"track_{track.name.lower()}")
        self.tiles = [_LessonTile(context, lesson) for lesson in track.lessons]
        names = QVBoxLayout()
        names.setSpacing(2)
        names.addStretch()
        names.addWidget(self._name)
        names.addWidget(self._count)
        names.addStretch()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSizeConstraint(QGridLayout.SizeConstraint.SetNoConstraint)
        self._grid.setAlignment(Align.AlignLeft)
        self._grid.addLayout(names, 0, 0)
        self._arrange()

    def show_stars(self, stars: Mapping[Lesson, int]) -> None:
        self._name.setText(words.game_name(self._track.value) or words.game_name(words.GOMOKU))
        done = sum(lesson in stars for lesson in self._track.lessons)
        text = translate("Coach", "{count} of {total} done")
        self._count.setText(text.format(count=done, total=len(self.tiles)))
        for tile in self.tiles:
            tile.show_stars(stars.get(tile.lesson, 0))
        self._arrange()

    def minimumSizeHint(self) -> QSize:
        """The tiles follow its width, and so must not hold it open."""
        return QSize(0, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        for name in (self._name, self._count):
            name.setFixedWidth(scaled(_TRACK_NAME_WIDTH))
        self._grid.setSpacing(scaled(_GAP))
        room = self.width() - scaled(_TRACK_NAME_WIDTH)
        most = max(len(track.lessons) for track in Track)
        columns = max(1, min(room // scaled(_TILE.width() + _GAP), most))
        for tile in self.tiles:
            tile.setFixedWidth(max(1, room // columns - scaled(_GAP)))
        if columns == self._columns:
            return
        self._columns = columns
        for index, tile in enumerate(self.tiles):
            self._grid.removeWidget(tile)
            self._grid.addWidget(tile, index // columns, 1 + index % columns)


class _LessonTile(PlainButton):
    """A picture of the lesson's first position, with its name and its stars."""

    def __init__(self, context: Context, lesson: Lesson) -> None:
        super().__init__("", "", f"lesson_{lesson}", self._open)
        self._context, self.lesson, self._stars = context, lesson, 0
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def show_stars(self, stars: int) -> None:
        self._stars = stars
        self.setText(lesson_text(self.lesson).title)
        text = translate("Coach", "{count} of {total} stars")
        self.setAccessibleDescription(text.format(count=stars, total=MOST_STARS))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        """A long name is set smaller, and does not widen it."""
        return QSize(scaled(_TILE.width()), scaled(_TILE.height()))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        look = self._context.appearance.look_for(self.lesson.track.value)
        theme, line, width = look.theme, self.fontMetrics().height(), self.width()
        side = round(self.height() - 3.2 * line)
        with smooth_painter(self) as painter:
            edge = theme.accent if self.hasFocus() else theme.border
            painter.setPen(QPen(QColor(edge), 2 if self.hasFocus() else 1))
            painter.setBrush(QColor(theme.hover if self.underMouse() else theme.surface))
            frame = QRectF(self.rect()).adjusted(1, 1, -1, -1)
            painter.drawRoundedRect(frame, scaled(12), scaled(12))
            painter.save()
            painter.translate((width - side) // 2, line // 2)
            grid = Grid.fit(self._picture.rules, side, side, coordinates=False)
            paint_board(painter, self._picture, grid, look._replace(coordinates=False))
            painter.restore()
            self._paint_name(painter, QRectF(0, side + 0.6 * line, width, 1.3 * line), theme.text)
            for index in range(MOST_STARS):
                centre = QPointF(width / 2 + (index - 1) * line, self.height() - 0.8 * line)
                painter.setPen(QColor(_GOLD if index < self._stars else theme.disabled))
                painter.setBrush(QColor(_GOLD if index < self._stars else "transparent"))
                painter.drawPolygon(_star(centre, 0.4 * line))

    def _paint_name(self, painter: QPainter, room: QRectF, colour: str) -> None:
        font = self.font()
        excess = self.fontMetrics().horizontalAdvance(self.text()) / (room.width() - scaled(12))
        font.setPointSizeF(font.pointSizeF() / max(1.08, excess))
        painter.setFont(font)
        painter.setPen(QColor(colour))
        painter.drawText(room, Align.AlignCenter, self.text())

    @cached_property
    def _picture(self) -> Position:
        position = self.lesson.puzzles[0].position
        if position.rules.cols <= _PICTURE_SIDE:
            return position
        cells = [*position.cells_of(Mark.X), *position.cells_of(Mark.O)]
        left, top = (round(fmean(along)) - _PICTURE_SIDE // 2 for along in zip(*cells, strict=True))
        part = Rules(_PICTURE_SIDE, _PICTURE_SIDE, position.rules.win_length)
        xs, os = ([Cell(x - left, y - top) for x, y in position.cells_of(mark)] for mark in Mark)
        return Position.set_up(part, filter(part.contains, xs), filter(part.contains, os), Mark.X)

    def _open(self) -> None:
        mode = self._context.controller.mode
        assert isinstance(mode, Learn)
        mode.lesson = self.lesson
        start_lesson(self._context, self.lesson)


def _star(centre: QPointF, radius: float) -> list[QPointF]:
    corners = ((turn * pi / 5, radius * (0.45 if turn % 2 else 1)) for turn in range(10))
    return [centre + QPointF(sin(angle), -cos(angle)) * reach for angle, reach in corners]
