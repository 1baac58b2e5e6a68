"""Paints a board in three layers: the ground, each cell, and the lines through a win."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen

from tictac_gui.model import Cell, Mark, Position, cell_label, column_name

from ..theme import Look
from .grid import Grid
from .marks import draw_ghost, draw_mark, round_pen, stone_radius

_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
_WIN_ON_STONES = "#e02424"


class Face(NamedTuple):
    """What one cell shows."""

    mark: Mark | None = None
    number: int = 0
    is_last: bool = False
    is_winning: bool = False
    ghost: Mark | None = None
    is_aimed_at: bool = False


EMPTY = Face()


def faces(position: Position) -> dict[Cell, Face]:
    """The faces of the occupied cells."""
    numbers = {cell: number for number, cell in enumerate(position.moves, 1)}
    winning = {cell for line in position.winning_lines for cell in line}
    cols, last = position.rules.cols, position.last_move
    found = {}
    for index, code in enumerate(position.board):
        if code:
            cell = Cell(index % cols, index // cols)
            mark = Mark.X if code == 1 else Mark.O
            found[cell] = Face(mark, numbers.get(cell, 0), cell == last, cell in winning)
    return found


def paint_ground(painter: QPainter, grid: Grid, look: Look) -> None:
    if grid.is_tiled:
        painter.setPen(QPen(QColor(_edge(look)), 1))
        painter.setBrush(QColor(look.ground))
        for cell in grid.rules.cells():
            _draw_tile(painter, grid.cell_rect(cell), grid)
    else:
        _paint_sheet(painter, grid, look)
    if grid.gutter:
        _paint_coordinates(painter, grid, look)
    elif look.coordinates and grid.rules.has_numbered_cells:
        _paint_keys(painter, grid, look)


def paint_cell(
    painter: QPainter, rect: QRectF, face: Face, grid: Grid, look: Look, drawn: float = 1
) -> None:
    theme = look.theme
    if face.mark:
        _paint_backing(painter, rect, face, grid, look)
    if face.ghost:
        draw_ghost(painter, rect, face.ghost, look)
    if face.mark:
        numbered = look.move_numbers and face.number > 0
        if numbered and not grid.is_tiled and not look.has_stones:
            _paint_counter(painter, rect, face, look)
        else:
            draw_mark(painter, rect, face.mark, look, drawn)
        if look.has_stones:
            _paint_on_stone(painter, rect, face, numbered)
        elif numbered and grid.is_tiled:
            corner = rect.bottomRight() - QPointF(0.135, 0.135) * grid.side
            size = min(grid.side * 0.14, 10 + grid.side * 0.035)
            _write(painter, corner, str(face.number), size, theme.muted, bold=True)
    if face.is_aimed_at:
        width = max(2, min(3.5, grid.side / 14))
        painter.setPen(QPen(QColor(look.ink if look.has_stones else theme.accent), width))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        _draw_tile(painter, rect, grid, inset=width / 2)


def paint_wins(
    painter: QPainter, position: Position, grid: Grid, look: Look, drawn: float = 1
) -> None:
    """A stroke through each winning line, inside a pale band where there are no tiles to tint."""
    if position.winner is None:
        return
    colour = _WIN_ON_STONES if look.has_stones else look.theme.of(position.winner)
    for line in position.winning_lines:
        centres = [grid.cell_rect(cell).center() for cell in line]
        start, step = centres[0], centres[1] - centres[0]
        span = centres[-1] - start
        painter.save()
        if not (look.has_stones or grid.is_tiled):
            painter.setPen(round_pen(_pale(colour, look), grid.side * 0.86))
            painter.drawLine(start, start + span * drawn)
        if look.move_numbers and (look.has_stones or not grid.is_tiled):
            painter.setClipPath(_around_numbers(grid, centres))
        past = step * 0.36
        painter.setPen(round_pen(colour, max(2, grid.side * (0.036 if grid.is_tiled else 0.08))))
        painter.drawLine(start - past, start - past + (span + past * 2) * drawn)
        painter.restore()


def _pale(colour: str, look: Look) -> QColor:
    tint = QColor(colour)
    tint.setAlphaF(0.2 if look.theme.is_dark else 0.13)
    return tint


def _around_numbers(grid: Grid, centres: list[QPointF]) -> QPainterPath:
    path = QPainterPath()
    path.addRect(grid.rect)
    radius = min(grid.side, 70) * 0.32
    for centre in centres:
        path.addEllipse(centre, radius, radius)
    return path


def paint_board(painter: QPainter, position: Position, grid: Grid, look: Look) -> None:
    """All three layers, for a picture of a position."""
    paint_ground(painter, grid, look)
    for cell, face in faces(position).items():
        paint_cell(painter, grid.cell_rect(cell), face, grid, look)
    paint_wins(painter, position, grid, look)


def _edge(look: Look) -> str:
    return QColor(look.theme.wood).darker(118).name() if look.has_stones else look.theme.border


def _draw_tile(painter: QPainter, rect: QRectF, grid: Grid, inset: float = 0.5) -> None:
    gap = max(1, round(grid.side * 0.012 + 1.5)) if grid.is_tiled else 0
    radius = min(18, grid.side * 0.13)
    inset += gap
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)


def _paint_backing(painter: QPainter, rect: QRectF, face: Face, grid: Grid, look: Look) -> None:
    """Covers the key's number on a taken tile, tints a winning one, and frames the last move."""

    def cover(fill: str | QColor, edge: str | QColor, width: float) -> None:
        painter.setPen(QPen(QColor(edge), width))
        painter.setBrush(QColor(fill))
        _draw_tile(painter, rect, grid, inset=width / 2)

    assert face.mark
    if grid.rules.has_numbered_cells:
        cover(look.ground, _edge(look), 1)
    if look.has_stones:
        return
    if face.is_winning and grid.is_tiled:
        colour = look.theme.of(face.mark)
        cover(_pale(colour, look), colour if face.is_last else _pale(colour, look), 2)
    elif face.is_last:
        cover(look.theme.last, look.theme.last_edge, 2 if grid.side > 30 else 1.5)


def _paint_counter(painter: QPainter, rect: QRectF, face: Face, look: Look) -> None:
    """A move number on a square for X or a disc for O: a small cell has no room for both."""
    assert face.mark
    inset = rect.width() * (0.14 if face.mark is Mark.X else 0.1)
    radius = rect.width() * (0.12 if face.mark is Mark.X else 0.4)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(look.theme.of(face.mark)))
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)
    _write_number(painter, rect, face.number, look.theme.on_accent)


def _paint_on_stone(painter: QPainter, rect: QRectF, face: Face, numbered: bool) -> None:
    colour = "#ffffff" if face.mark is Mark.X else "#14100a"
    if numbered:
        _write_number(painter, rect, face.number, colour)
    if face.is_last:
        radius = stone_radius(rect.width()) * (0.8 if numbered else 0.42)
        painter.setPen(QPen(QColor(colour), max(1.2, rect.width() * (0.04 if numbered else 0.06))))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(rect.center(), radius, radius)


def _write_number(painter: QPainter, rect: QRectF, number: int, colour: str) -> None:
    size = min(rect.width(), 70) * (0.44 if number < 100 else 0.35 if number < 1000 else 0.27)
    _write(painter, rect.center(), str(number), size, colour, bold=True)


def _paint_sheet(painter: QPainter, grid: Grid, look: Look) -> None:
    rules, side = grid.rules, grid.side
    sheet = QRectF(grid.rect)
    radius = min(9, side * 0.2)
    painter.setPen(QPen(QColor(_edge(look) if look.has_stones else look.theme.grid), 1))
    painter.setBrush(QColor(look.ground))
    painter.drawRoundedRect(sheet.adjusted(-0.5, -0.5, 0.5, 0.5), radius, radius)
    # Stones stand on the crossings, and other marks between the lines.
    if look.has_stones:
        painter.setPen(QPen(QColor(look.theme.wood_line), 1))
        inset, first = side // 2 + 0.5, 0
        xs = [sheet.left() + inset + x * side for x in range(rules.cols)]
        ys = [sheet.top() + inset + y * side for y in range(rules.rows)]
    else:
        xs = [sheet.left() - 0.5 + x * side for x in range(rules.cols + 1)]
        ys = [sheet.top() - 0.5 + y * side for y in range(rules.rows + 1)]
        first = 1
    painter.drawLines(
        [QLineF(x, ys[0], x, ys[-1]) for x in xs[first : rules.cols]]
        + [QLineF(xs[0], y, xs[-1], y) for y in ys[first : rules.rows]]
    )
    if look.has_stones and min(rules.rows, rules.cols) >= 9:
        painter.setBrush(QColor(look.theme.wood_line))
        edge = 3 if min(rules.rows, rules.cols) >= 13 else 2
        stars = [(x, y) for x in (xs[edge], xs[-1 - edge]) for y in (ys[edge], ys[-1 - edge])]
        if rules.rows % 2 and rules.cols % 2:
            stars.append((xs[rules.cols // 2], ys[rules.rows // 2]))
        for x, y in stars:
            painter.drawEllipse(QPointF(x, y), side * 0.07, side * 0.07)


def _paint_coordinates(painter: QPainter, grid: Grid, look: Look) -> None:
    rules, colour = grid.rules, look.theme.muted
    size = max(9, min(grid.gutter * 0.48, grid.side * 0.56))
    every = 1 if grid.side >= 13 else 2
    for x in range(0, rules.cols, every):
        below = grid.cell_rect(Cell(x, rules.rows - 1))
        centre = QPointF(below.center().x(), below.bottom() + grid.gutter / 2)
        _write(painter, centre, column_name(x), size, colour)
    for row in range(1, rules.rows + 1, every):
        beside = grid.cell_rect(Cell(0, rules.rows - row))
        centre = QPointF(beside.left() - grid.gutter / 2 - 1, beside.center().y())
        _write(painter, centre, str(row), size, colour)


def _paint_keys(painter: QPainter, grid: Grid, look: Look) -> None:
    colour = look.ink if look.has_stones else look.theme.muted
    for cell in grid.rules.cells():
        corner = grid.cell_rect(cell).topLeft() + QPointF(0.115, 0.125) * grid.side
        _write(painter, corner, cell_label(cell, grid.rules), 7 + grid.side * 0.04, colour)


def _write(
    painter: QPainter, centre: QPointF, text: str, size: float, colour: str, *, bold: bool = False
) -> None:
    font = painter.font()
    font.setPixelSize(max(5, round(size)))
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(QRectF(centre.x() - 1, centre.y() - 1, 2, 2), _CENTRED, text)
