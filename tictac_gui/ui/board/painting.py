"""Paints a board in three layers: the ground, each cell, and the lines through a win."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from tictac_gui.model import Cell, Line, Mark, Position, cell_label, column_name

from ..theme import Look
from .grid import Grid
from .marks import draw_ghost, draw_mark, round_pen, stone_radius

_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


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
    if face.mark and (grid.is_tiled or not look.has_stones):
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
    painter: QPainter, lines: tuple[Line, ...], grid: Grid, look: Look, drawn: float = 1
) -> None:
    width = max(2, grid.side * (0.042 if grid.is_tiled else 0.085))
    colours = ("#ffffff", "#c81e1e") if look.has_stones else (look.ground, look.theme.text)
    for colour, thickness in zip(colours, (width * 1.5 + 1, width), strict=True):
        painter.setPen(round_pen(colour, thickness))
        for line in lines:
            start, end = grid.cell_rect(line[0]).center(), grid.cell_rect(line[-1]).center()
            past = (end - start) * (0.34 / (len(line) - 1))
            start, end = start - past, end + past
            painter.drawLine(start, start + (end - start) * drawn)


def paint_board(painter: QPainter, position: Position, grid: Grid, look: Look) -> None:
    """All three layers, for a picture of a position."""
    paint_ground(painter, grid, look)
    for cell, face in faces(position).items():
        paint_cell(painter, grid.cell_rect(cell), face, grid, look)
    paint_wins(painter, position.winning_lines, grid, look)


def _edge(look: Look) -> str | QColor:
    return QColor(look.theme.wood).darker(118) if look.has_stones else look.theme.border


def _draw_tile(painter: QPainter, rect: QRectF, grid: Grid, inset: float = 0.5) -> None:
    gap = max(1, round(grid.side * 0.012 + 1.5)) if grid.is_tiled else 0
    radius = min(18, grid.side * 0.13)
    inset += gap
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)


def _paint_backing(painter: QPainter, rect: QRectF, face: Face, grid: Grid, look: Look) -> None:
    """Tints a winning cell, frames the last move, and covers the number of a taken square."""
    theme, width = look.theme, 1.0
    fill, edge = QColor(look.ground), QColor(_edge(look))
    if face.is_winning and face.mark and not look.has_stones:
        edge = QColor(theme.of(face.mark))
        fill = _blend(fill, edge, 0.16 if theme.is_dark else 0.1)
        edge = _blend(fill, edge, 0.35)
    elif face.is_last and not look.has_stones:
        fill = QColor(theme.last)
    elif not grid.is_tiled:
        return
    if face.is_last and not look.has_stones:
        edge, width = QColor(theme.last_edge), 2 if grid.side > 30 else 1.5
    painter.setPen(QPen(edge, width))
    painter.setBrush(fill)
    _draw_tile(painter, rect, grid, inset=width / 2)


def _blend(ground: QColor, tint: QColor, share: float) -> QColor:
    def mix(a: int, b: int) -> int:
        return round(a + (b - a) * share)

    return QColor(
        mix(ground.red(), tint.red()),
        mix(ground.green(), tint.green()),
        mix(ground.blue(), tint.blue()),
    )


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
