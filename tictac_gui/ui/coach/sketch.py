"""What the coach draws over the board."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from math import atan2, degrees, hypot

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from tictac_gui.coach.reasons import Reason
from tictac_gui.model import Cell, Line, Mark, Verdict

from ..board.marks import draw_ghost, round_pen
from ..theme import LIGHT, Look

CellRect = Callable[[Cell], QRectF]

_TICK = ((-0.9, 0.05), (-0.3, 0.65), (0.9, -0.65))
_SYMBOLS = {
    Verdict.WIN: (_TICK,),
    Verdict.DRAW: (((-0.8, -0.35), (0.8, -0.35)), ((-0.8, 0.35), (0.8, 0.35))),
    # Not a cross, which would be taken for a mark.
    Verdict.LOSS: (((0, -0.85), (0, 0.85)), ((-0.7, 0.15), (0, 0.85), (0.7, 0.15))),
}
_LARGE_CELL = 72


@dataclass(frozen=True)
class Sketch:
    lines: tuple[tuple[Line, Mark], ...] = ()
    """Each is traced in the colour of the side that it belongs to."""
    dots: tuple[tuple[Cell, Mark], ...] = ()
    """Empty cells that a side is aiming at."""
    move: tuple[Cell, Mark] | None = None
    """A move to play."""
    better: Cell | None = None
    """A move that should have been played."""
    verdicts: Mapping[Cell, tuple[Verdict, str]] = field(default_factory=dict)
    """With the word for each."""


def lines_of(reason: Reason, mover: Mark) -> Sketch:
    """The lines that a reason speaks of, and the cells at their ends."""
    sides = [(t, mover) for t in reason.own] + [(t, mover.other) for t in reason.theirs]
    dots = [(t.cell, mark) for t, mark in sides]
    if reason.their_move:
        dots = [(t.cell, mover) for t in reason.own] + [(reason.their_move, mover.other)]
    return Sketch(
        tuple((threat.line, mark) for threat, mark in sides),
        tuple(dot for dot in dots if dot[0] != reason.cell),
    )


def paint_sketch(painter: QPainter, rect_of: CellRect, sketch: Sketch, look: Look) -> None:
    for cell, (verdict, word) in sketch.verdicts.items():
        _paint_verdict(painter, rect_of(cell), verdict, word, look)
    for mark in Mark:
        for first, last in _joined(line for line, owner in sketch.lines if owner is mark):
            _trace(painter, rect_of(first), rect_of(last), mark, look)
    for cell, mark in sketch.dots:
        rect = rect_of(cell)
        radius = max(2.5, min(rect.width() * 0.11, 11))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(_colour(mark, look)))
        painter.drawEllipse(rect.center(), radius, radius)
    if sketch.move:
        cell, mark = sketch.move
        draw_ghost(painter, rect_of(cell), mark, look)
        _frame(painter, rect_of(cell), look)
    if sketch.better:
        rect = rect_of(sketch.better)
        _frame(painter, rect, look)
        draw_symbol(painter, rect.center(), rect.width() * 0.2, Verdict.WIN, _good(look))


def draw_symbol(
    painter: QPainter, centre: QPointF, reach: float, verdict: Verdict, colour: str
) -> None:
    painter.setPen(round_pen(colour, max(1.5, reach * 0.36)))
    for stroke in _SYMBOLS[verdict]:
        painter.drawPolyline([centre + QPointF(x, y) * reach for x, y in stroke])


def verdict_colour(verdict: Verdict, look: Look) -> str:
    theme = look.theme
    return {Verdict.WIN: theme.good, Verdict.LOSS: theme.bad}.get(verdict, theme.muted)


def _colour(mark: Mark, look: Look) -> str:
    return look.ink if look.has_stones else look.theme.of(mark)


def _good(look: Look) -> str:
    if look.has_stones:
        return look.ink if look.theme.is_dark else LIGHT.good
    return look.theme.good


def _paint_verdict(
    painter: QPainter, rect: QRectF, verdict: Verdict, word: str, look: Look
) -> None:
    side, centre = rect.width(), rect.center()
    colour = verdict_colour(verdict, look)
    if side < _LARGE_CELL:
        badge = QRectF(0, 0, side * 0.7, side * 0.7)
    else:
        badge = QRectF(0, 0, min(side * 0.72, 84), min(side * 0.72, 84))
    badge.moveCenter(centre)
    # The badge's own ground keeps the colours readable on wood too.
    tint = QColor(colour)
    tint.setAlpha(34)
    painter.setPen(Qt.PenStyle.NoPen)
    for brush in (QColor(look.theme.surface), tint):
        painter.setBrush(brush)
        painter.drawRoundedRect(badge, badge.width() * 0.25, badge.width() * 0.25)
    size = badge.width()
    if side < _LARGE_CELL:
        draw_symbol(painter, centre, size * 0.27, verdict, colour)
        return
    draw_symbol(painter, centre - QPointF(0, size * 0.14), size * 0.17, verdict, colour)
    font = painter.font()
    font.setPixelSize(max(11, round(size * 0.2)))
    font.setBold(True)
    painter.setFont(font)
    painter.drawText(badge.adjusted(0, size * 0.5, 0, 0), Qt.AlignmentFlag.AlignCenter, word)


def _frame(painter: QPainter, rect: QRectF, look: Look) -> None:
    side = rect.width()
    inset = side * 0.04
    painter.setPen(round_pen(_good(look), max(2, min(side * 0.05, 4))))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), side * 0.1, side * 0.1)


def _trace(painter: QPainter, first: QRectF, last: QRectF, mark: Mark, look: Look) -> None:
    colour = _colour(mark, look)
    span, side = last.center() - first.center(), first.width()
    if side > _LARGE_CELL:
        # A ring this large would cut through the neighbouring marks.
        band = QColor(colour)
        band.setAlpha(90 if look.theme.is_dark else 48)
        painter.setPen(round_pen(band, side * 0.24))
        painter.drawLine(first.center(), last.center())
        return
    radius = side * 0.46
    pen = round_pen(colour, max(1.5, min(side * 0.035, 3)))
    pen.setDashPattern([3, 2.6])
    tint = QColor(colour)
    tint.setAlpha(18)
    painter.save()
    painter.translate(first.center())
    painter.rotate(degrees(atan2(span.y(), span.x())))
    painter.setPen(pen)
    painter.setBrush(tint)
    length = hypot(span.x(), span.y()) + 2 * radius
    painter.drawRoundedRect(QRectF(-radius, -radius, length, 2 * radius), radius, radius)
    painter.restore()


def _joined(lines: Iterable[Line]) -> list[tuple[Cell, Cell]]:
    """The ends of each line, taking those that overlap along one direction for one."""
    groups: list[set[Cell]] = []
    for cells in map(set, lines):
        overlapping = [group for group in groups if len(group & cells) > 1]
        groups = [group for group in groups if group not in overlapping]
        groups.append(cells.union(*overlapping))
    return [(min(group), max(group)) for group in groups]
