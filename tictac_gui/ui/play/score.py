"""The score card: who is playing, the tally, the match and the clocks. And the same in one line."""

from __future__ import annotations

import math
from functools import partial

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from tictac_gui.controller import Play
from tictac_gui.engine.levels import Level
from tictac_gui.model import Ending, Mark, Result, Seat, SeatKind

from .. import words
from ..board.marks import draw_symbol, round_pen
from ..context import Context
from ..faces import Expression, Face, head_of
from ..scale import scaled
from ..theme import Look
from ..widgets import Box, ElidedLabel, label, set_tone, set_tooltip, smooth_painter
from . import narration

translate = QCoreApplication.translate

_LOW_SECONDS = 10
_CENTRED = Qt.AlignmentFlag.AlignCenter
_GOLD, _GOLD_EDGE = "#ffc926", "#8a5c00"


class ScoreCard(Box):
    """The person, or player one, is always on the left, whichever mark they hold."""

    def __init__(self, context: Context) -> None:
        super().__init__("score_card")
        self._context = context
        self._players = [_Player(context, side) for side in (0, 1)]
        self._first, self._second = (_centred("score", f"score_{n}") for n in ("first", "second"))
        self._draws = _centred("caption", "score_draws")
        self._draws_word, self._scope = _centred("caption"), _centred("caption")
        self._clocks = _Clocks(context.play, "clock", "heading")
        self._stars = [_Stars(f"match_{name}") for name in ("first", "second")]
        self._goal = _centred("name", "match_goal")
        self._match = _row(self._stars[0], self._goal, self._stars[1])
        self._head_start = label(role="caption", name="head_start_note")
        self._head_start.setAlignment(_CENTRED)

        tally = QVBoxLayout()
        tally.setSpacing(0)
        tally.addStretch()
        tally.addWidget(self._scope)
        dash = label("–", "score", wrap=False)
        tally.addWidget(_row(self._first, dash, self._second), alignment=_CENTRED)
        tally.addWidget(_row(self._draws, self._draws_word), alignment=_CENTRED)
        tally.addStretch()
        players = QHBoxLayout()
        players.setSpacing(6)
        players.addWidget(self._players[0], 1)
        players.addLayout(tally)
        players.addWidget(self._players[1], 1)
        self.body.setContentsMargins(6, 6, 6, 6)
        self.body.setSpacing(4)
        self.body.addLayout(players)
        for part in (self._clocks, self._match, self._head_start):
            self.body.addWidget(part)

    def refresh(self) -> None:
        play, look = self._context.play, self._context.look
        first, second = (words.player_name(play.seats, _mark(play, side)) for side in (0, 1))
        numbers = (self._first, self._draws, self._second)
        owners = (first, self.tr("Draws"), second)
        for number, points, owner in zip(numbers, play.tally, owners, strict=True):
            number.setText(str(points))
            number.setAccessibleName(f"{owner}: {points}")
        self._draws_word.setText(self.tr("draw") if play.tally.draws == 1 else self.tr("draws"))
        for player in self._players:
            player.refresh()
        self._clocks.refresh()
        self._scope.setText(self.tr("This board"))
        self._scope.setVisible(play.series is not None)
        self._match.setVisible(play.series is not None)
        if series := play.series:
            self._goal.setText(words.first_to(series.goal))
            self._goal.setAccessibleName(narration.match_score(series))
            for stars, wins in zip(self._stars, series.wins, strict=True):
                stars.show_wins(wins, series.goal, look)
        self._head_start.setText(narration.head_start(play, look))
        self._head_start.setVisible(bool(self._head_start.text()))


class ScoreLine(QWidget):
    """For the folded panel. In a match it shows the match's score."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._faces = [_PlayersFace(context, side, 36) for side in (0, 1)]
        self._score = _centred("heading", "line_score")
        self._note = ElidedLabel("caption")
        row = _row(self._faces[0], self._score, self._faces[1])
        self._clocks = _Clocks(context.play, "line_clock", "name", between=row)
        self._note.setAlignment(_CENTRED)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self._clocks, alignment=_CENTRED)
        layout.addWidget(self._note)

    def refresh(self) -> None:
        play, series = self._context.play, self._context.play.series
        first, second = series.wins if series else (play.tally.first, play.tally.second)
        self._score.setText(f"{first} – {second}")
        notes = (
            narration.head_start(play, self._context.look),
            words.first_to(series.goal) if series else "",
        )
        self._note.set_text(" · ".join(filter(None, notes)))
        self._note.setVisible(any(notes))
        self._clocks.refresh()
        for face in self._faces:
            face.refresh()


class _PlayersFace(Face):
    """Follows the game with its expression, and bears the player's mark in a corner."""

    def __init__(self, context: Context, side: int, size: int) -> None:
        super().__init__("", size)
        self._context, self._side = context, side
        self._symbol = Mark.X, context.look

    def refresh(self) -> None:
        play, look = self._context.play, self._context.look
        mark, winner = _mark(play, self._side), play.game.winner
        expression, badge = Expression.CALM, ""
        if winner:
            expression = Expression.PLEASED if winner is mark else Expression.BEATEN
        elif play.is_thinking and play.game.position.actor is mark:
            expression = Expression.THINKING
        if play.series and play.series.winner == self._side:
            badge = "crown"
        elif narration.is_ticked(play, mark):
            badge = "tick"
        self.show_face(head_of(play.seats, mark, self._context.settings), expression, badge)
        if self._symbol != (mark, look):
            self._symbol = mark, look
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        (mark, look), side = self._symbol, self.square.width() * 0.33
        chip = QRectF(self.square.left() + 0.5, self.square.bottom() - side, side, side)
        with smooth_painter(self) as painter:
            painter.setPen(QColor(look.theme.border))
            painter.setBrush(QColor(look.theme.surface))
            painter.drawRoundedRect(chip, side / 4, side / 4)
            draw_symbol(painter, chip.center(), side * 0.74, mark, look)


class _Player(QAbstractButton):
    """One side of the card. A click changes a person's face, or chooses another opponent."""

    def __init__(self, context: Context, side: int) -> None:
        super().__init__()
        self._context, self._side = context, side
        self._outline: tuple[str, Look] = ("", context.look)
        self._face = _PlayersFace(context, side, 56)
        self._face.setObjectName(("face_first", "face_second")[side])
        self._name, self._level = ElidedLabel("name"), ElidedLabel("caption")
        self._name.setObjectName(("name_first", "name_second")[side])
        self.setObjectName(("own_tile", "opponent_tile")[side])
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setProperty("is_late_stop", True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self._on_click)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(3, 7, 3, 5)
        layout.setSpacing(1)
        layout.addWidget(self._face, alignment=_CENTRED)
        for part in (self._name, self._level):
            part.setAlignment(_CENTRED)
            layout.addWidget(part)

    def refresh(self) -> None:
        play, look = self._context.play, self._context.look
        mark, game = _mark(play, self._side), play.game
        seat, name = play.seats[mark], words.player_name(play.seats, mark)
        self._face.refresh()
        self._name.set_text(name)
        self._level.set_text(self._caption(seat))
        self._level.setVisible(play.seats.x.is_level or play.seats.o.is_level)
        action = self.tr("Choose a face") if seat.is_person else self.tr("Choose an opponent")
        set_tooltip(self, action)
        self.setAccessibleName(f"{name}, {words.mark_name(mark, look)}")
        self.setAccessibleDescription(action)
        is_to_move = game.position.actor is mark and not (game.is_over or play.is_stepped_back)
        colour = look.theme.accent if look.has_stones else look.theme.of(mark)
        if (outline := (colour if is_to_move else "", look)) != self._outline:
            self._outline = outline
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """The side to move is outlined."""
        colour, theme = self._outline[0], self._outline[1].theme
        colour = theme.text if self.hasFocus() else colour
        with smooth_painter(self) as painter:
            painter.setPen(QPen(QColor(colour), 2) if colour else QPen(Qt.PenStyle.NoPen))
            painter.setBrush(QColor(theme.hover if self.underMouse() else theme.surface))
            shape = QRectF(self.rect()).adjusted(1, 1, -1, -1)
            painter.drawRoundedRect(shape, scaled(9), scaled(9))

    def _caption(self, seat: Seat) -> str:
        number = Level(seat.name).number if seat.is_level else 0
        if seat.kind is SeatKind.MATCH_ME:
            return words.opponent_name(seat) + (f" · {number}" if number else "")
        return words.numbered_level(number) if number else ""

    def _on_click(self) -> None:
        context = self._context
        seat = context.play.seats[_mark(context.play, self._side)]
        if seat.is_person:
            keep = partial(context.settings.set_face, seat.name, self._side)
            context.later("play.players:choose_face", self, keep)()
        else:
            context.later("play.chooser:choose_opponent")()


class _Stars(QWidget):
    """A star for each win that the match takes. Those that are won are filled."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.wins, self._goal, self._look = 0, 0, Look()

    def show_wins(self, wins: int, goal: int, look: Look) -> None:
        if (wins, goal, look) != (self.wins, self._goal, self._look):
            self.wins, self._goal, self._look = wins, goal, look
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(scaled(90), scaled(24))

    def paintEvent(self, event: QPaintEvent) -> None:
        step = min(self.height(), self.width() / max(1, self._goal))
        turns = [(n * math.pi / 5, step * (0.22 if n % 2 else 0.46)) for n in range(10)]
        star = [QPointF(math.sin(turn), -math.cos(turn)) * far for turn, far in turns]
        with smooth_painter(self) as painter:
            for index in range(self._goal):
                is_won, theme = index < self.wins, self._look.theme
                centre = (
                    QRectF(self.rect()).center() + QPointF(index - (self._goal - 1) / 2, 0) * step
                )
                painter.setPen(round_pen(_GOLD_EDGE if is_won else theme.disabled, 1))
                painter.setBrush(QColor(_GOLD if is_won else theme.surface))
                painter.drawPolygon([centre + corner for corner in star])


def clock_text(seconds: float) -> str:
    """Rounded up, so that it shows zero only when the flag has fallen."""
    tenths = math.ceil(round(10 * seconds, 3))
    if tenths < 10 * _LOW_SECONDS:
        return f"0:{tenths / 10:04.1f}"
    minutes, rest = divmod(math.ceil(tenths / 10), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


class _Clocks(QWidget):
    """The times show only in a timed game. Its timer runs only while a clock does."""

    def __init__(self, play: Play, name: str, role: str, between: QWidget | None = None) -> None:
        super().__init__()
        self._play = play
        self._times = [_centred(role, f"{name}_{side}") for side in ("first", "second")]
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self.refresh)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._times[0], 1)
        if between:
            layout.addWidget(between)
        else:
            layout.addStretch(1)
        layout.addWidget(self._times[1], 1)
        self._timed_only = self._times if between else [self]

    def refresh(self) -> None:
        session, seats = self._play.session, self._play.seats
        game, is_running = session.clocked_game, session.is_clock_running
        for widget in self._timed_only:
            widget.setVisible(game.clock is not None)
        if not is_running:
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()
        if game.clock is None:
            return
        for time, mark in zip(self._times, (seats.first, seats.first.other), strict=True):
            has_flagged = game.result == Result(mark.other, Ending.TIME)
            left = 0.0 if has_flagged else game.time_left(mark) or 0.0
            text = clock_text(left)
            time.setText(text)
            time.setAccessibleName(f"{words.player_name(seats, mark)}: {text}")
            is_active = is_running and game.position.actor is mark
            set_tone(time, "bad" if left < _LOW_SECONDS else "accent" if is_active else "")


def _mark(play: Play, side: int) -> Mark:
    return play.seats.first.other if side else play.seats.first


def _centred(role: str, name: str = "") -> QLabel:
    widget = label(role=role, name=name, wrap=False)
    widget.setAlignment(_CENTRED)
    return widget


def _row(*parts: QWidget) -> QWidget:
    row = QWidget()
    layout = QHBoxLayout(row)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(4)
    for part in parts:
        layout.addWidget(part)
    return row
