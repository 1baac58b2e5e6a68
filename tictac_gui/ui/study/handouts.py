"""What a trainer hands out: a sheet of problems, on paper or as PDF, and a problem set as SGF."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPagedPaintDevice, QPainter, QPdfWriter, QPen

from tictac_gui.coach.chapters import Line, main_solution, problem_start, task_text
from tictac_gui.controller.studies import PROBLEM_SET, LibraryStudy
from tictac_gui.engine.limits import Limits
from tictac_gui.engine.solver import Solver
from tictac_gui.model import Mark, Position, cell_label, cell_name, column_name
from tictac_gui.records import (
    Format,
    Progress,
    Record,
    RecordError,
    heading_of,
    shortened,
    write_collection,
)
from tictac_gui.records.record import with_root_properties

from .. import words
from ..context import Context
from ..library import reasons
from ..library.files import ask_for_file
from ..library.pictures import PAGE_MARGINS, ask_for_printer, say_printed
from ..library.saving import write_data
from ..theme import Look, MarkStyle
from ..widgets import Text, discard
from .chapters import Chapters

translate = QCoreApplication.translate

MOST_PROBLEMS = 300
_COLUMNS, _ROWS = 2, 3
_WIDTH = 1800
"""Of a page, in the units that it is drawn in."""
_TEXT, _LINE, _HEAD = 34, 46, 110
_CAPTION_LINES = 3
_SOLVING_SECONDS = 2.0
_LONGEST_ANSWER = 40
_WRAPPED = Qt.TextFlag.TextWordWrap


class Problem(NamedTuple):
    title: str
    task: str
    position: Position
    solution: Line


# The commands


def print_sheet(context: Context, study: LibraryStudy) -> None:
    def ask(problems: list[Problem]) -> None:
        if printer := ask_for_printer(context):
            _draw(context, study.title, problems, printer, partial(say_printed, context))

    _read_problems(context, study, ask)


def save_sheet(context: Context, study: LibraryStudy) -> None:
    def save(path: Path, problems: list[Problem]) -> None:
        def write() -> None:
            write_data(context, path, bytes(file.data().data()))
            discard(file)

        file = QBuffer(context.window)
        file.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(file)
        writer.setParent(file)
        writer.setTitle(study.title)
        writer.setPageMargins(*PAGE_MARGINS)
        _draw(context, study.title, problems, writer, write)

    ask_for_file(
        context,
        translate("Study", "Save a sheet of problems"),
        ["PDF (*.pdf)"],
        lambda path: _read_problems(context, study, partial(save, path)),
        f"{_file_stem(study)}.pdf",
    )


def save_problem_set(context: Context, study: LibraryStudy) -> None:
    """Writes a copy, which Tictac opens as problems and any other program as games."""

    def export(numbers: Sequence[int], progress: Progress) -> bytes | Text:
        records = _read(study, numbers, progress)
        if not isinstance(records, list):
            return records
        marked = [
            replace(r, game=with_root_properties(r.game.seek(0), PROBLEM_SET)) for r in records
        ]
        return write_collection(None, marked, Format.SGF).data

    def save(path: Path) -> None:
        def finish(data: bytes | Text) -> None:
            if isinstance(data, bytes):
                write_data(context, path, data)
            else:
                context.messages.notify(data)

        if path.resolve() == study.stored.path:
            finish(lambda: translate("Study", "That is the study’s own file. Choose another name."))
        else:
            context.run_task(_preparing, partial(export, numbers), finish, patience_ms=400)

    numbers, name = _chosen(context, study), f"{_file_stem(study)}-problems.sgf"
    ask_for_file(context, translate("Study", "Save a problem set"), ["SGF (*.sgf)"], save, name)


def _file_stem(study: LibraryStudy) -> str:
    return "-".join(re.findall(r"\w+", study.title))[:60] or "tictac"


def _preparing() -> str:
    return translate("Study", "Preparing the problems…")


def _chosen(context: Context, study: LibraryStudy) -> Sequence[int]:
    """The chapters that the list shows."""
    return context.part(Chapters).numbers or study.stored.chapters


def _read(study: LibraryStudy, numbers: Sequence[int], progress: Progress) -> list[Record] | Text:
    """Every one of the chapters, or why one cannot be read."""
    records = []
    for done, number in enumerate(numbers):
        progress(done / len(numbers))
        try:
            records.append(study.stored.read(number))
        except RecordError as error:
            return partial(reasons.refusal, "", error.cause, number)
    return records


def _read_problems(
    context: Context, study: LibraryStudy, then: Callable[[list[Problem]], object]
) -> None:
    """A chapter with no solution of its own gets the solver's, if one is found."""

    def work(progress: Progress) -> list[Problem] | Text:
        records, solver, problems = _read(study, numbers, progress), Solver(), list[Problem]()
        if not isinstance(records, list):
            return records
        for record in records:
            progress(len(problems) / len(records))
            start = problem_start(record.main_line())
            line = main_solution(start)
            if not line and (win := solver.forced_win(start.position, Limits(_SOLVING_SECONDS))):
                line = win.line
            title = heading_of(record).title
            problems.append(Problem(title, task_text(start), start.position, line))
        return problems

    def finish(problems: list[Problem] | Text) -> None:
        if isinstance(problems, list):
            then(problems)
        else:
            context.messages.notify(problems)

    numbers = _chosen(context, study)
    if len(numbers) > MOST_PROBLEMS:
        text = translate("Study", "A sheet holds {count} chapters at most. Search for fewer first.")
        context.messages.flash(text.format(count=MOST_PROBLEMS))
    else:
        context.run_task(_preparing, work, finish, patience_ms=400)


# Drawing the sheet


def _draw(
    context: Context,
    title: str,
    problems: list[Problem],
    device: QPagedPaintDevice,
    then: Callable[[], object],
) -> None:
    """One page at a time, so that the window goes on answering."""

    def pages() -> Iterator[bool]:
        """Holds the device until the painter has ended, as Qt would crash without it."""
        styles = (MarkStyle(context.settings.marks(each.position.rules)) for each in problems)
        looks = [Look(marks=s if s is MarkStyle.STONES else MarkStyle.LETTERS) for s in styles]
        with painter:
            yield from Sheet(painter, title, device.newPage).pages(problems, looks)
        then()

    def draw_next(rest: Iterator[bool]) -> None:
        if next(rest, False):
            context.controller.after(0, partial(draw_next, rest))

    painter = QPainter()
    if painter.begin(device):
        draw_next(pages())
    else:
        context.messages.flash(translate("Study", "The printer could not be used."))


class Sheet:
    """Six captioned diagrams a page, and then the answers, in black and white only."""

    def __init__(self, painter: QPainter, title: str, new_page: Callable[[], object]) -> None:
        self._painter, self._title, self._new_page = painter, shortened(title, 50), new_page
        page = painter.viewport()
        self._height = _WIDTH * page.height() / page.width()
        self._pages = 0
        painter.scale(page.width() / _WIDTH, page.width() / _WIDTH)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def pages(self, problems: list[Problem], looks: list[Look]) -> Iterator[bool]:
        """Yields after each page of diagrams."""
        width, height = _WIDTH / _COLUMNS, (self._height - _HEAD) / _ROWS
        for index, (problem, look) in enumerate(zip(problems, looks, strict=True)):
            row, column = divmod(index % (_COLUMNS * _ROWS), _COLUMNS)
            if row == column == 0:
                yield True
                self._begin_page(self._title)
            room = QRectF(column * width, _HEAD + row * height, width, height)
            self._draw_problem(index + 1, problem, look, room.adjusted(20, 0, -20, -20))
        top = self._height
        for number, problem in enumerate(problems, 1):
            text = f"{number}.  {_answer(problem)}"
            self._set_font(_TEXT)
            needed = self._painter.boundingRect(QRectF(0, 0, _WIDTH, 0), _WRAPPED, text).height()
            if top + needed > self._height:
                self._begin_page(" · ".join(filter(None, (self._title, _answers_words()))))
                top = _HEAD
            self._write(QRectF(0, top, _WIDTH, needed), text, _TEXT, _WRAPPED)
            top += needed + _LINE / 3

    def _begin_page(self, heading: str) -> None:
        if self._pages:
            self._new_page()
        self._pages += 1
        head = QRectF(0, 0, _WIDTH, _HEAD)
        self._write(head, heading, 46, Qt.AlignmentFlag.AlignLeft, is_bold=True)
        self._write(head, str(self._pages), _TEXT, Qt.AlignmentFlag.AlignRight)

    def _draw_problem(self, number: int, problem: Problem, look: Look, room: QRectF) -> None:
        position, painter = problem.position, self._painter
        rules, caption_height = position.rules, _CAPTION_LINES * _LINE
        margin = 1.5 * _TEXT
        step = min(
            (room.width() - margin) / rules.cols,
            (room.height() - caption_height - margin) / rules.rows,
            150,
        )
        left = room.center().x() - step * rules.cols / 2
        board = QRectF(left, room.top(), step * rules.cols, step * rules.rows)
        self._draw_board(position, board, has_stones=look.marks is MarkStyle.STONES)
        turn = translate("Study", "{mark} to move").format(
            mark=words.mark_name(position.turn, look)
        )
        heading = " · ".join(
            filter(None, (f"{number}. {turn}", words.game_name(rules), problem.title))
        )
        caption = QRectF(room.left(), board.bottom() + margin, room.width(), _LINE)
        centred = Qt.AlignmentFlag.AlignHCenter
        for text, lines, is_bold in ((heading, 1, True), (shortened(problem.task, 300), 2, False)):
            self._set_font(_TEXT, is_bold=is_bold)
            length = int(room.width() * (1 + 0.8 * (lines - 1)))
            fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, length)
            caption.setHeight(lines * _LINE + 8)
            self._write(caption, fitted, _TEXT, centred | _WRAPPED, is_bold=is_bold)
            caption.translate(0, _LINE)

    def _draw_board(self, position: Position, board: QRectF, *, has_stones: bool) -> None:
        """Stones lie where the lines cross, and other marks between the lines."""
        painter, rules = self._painter, position.rules
        step = board.width() / rules.cols
        inset = 0.5 if has_stones and not rules.has_gravity else 0
        grid = board.adjusted(inset * step, inset * step, -inset * step, -inset * step)
        painter.setPen(QPen(Qt.GlobalColor.black, 1.5))
        for x in range(rules.cols + (not inset)):
            at = grid.left() + x * step
            painter.drawLine(QPointF(at, grid.top()), QPointF(at, grid.bottom()))
        for y in range(rules.rows + (not inset)):
            at = grid.top() + y * step
            painter.drawLine(QPointF(grid.left(), at), QPointF(grid.right(), at))

        def rect_of(x: float, y: float) -> QRectF:
            return QRectF(board.left() + x * step, board.top() + y * step, step, step)

        size, centred = int(min(_TEXT - 6, step * 0.62)), Qt.AlignmentFlag.AlignCenter
        for x in range(rules.cols):
            name = str(x + 1) if rules.has_gravity else column_name(x)
            under = QRectF(board.left() + (x - 0.5) * step, board.bottom(), 2 * step, 1.4 * size)
            self._write(under, name, size, centred)
        for y in range(0 if rules.has_gravity else rules.rows):
            beside = QRectF(board.left() - 1.8 * size, board.top() + y * step, 1.6 * size, step)
            self._write(beside, str(rules.rows - y), size, centred)
        painter.setPen(QPen(Qt.GlobalColor.black, step * (0.06 if has_stones else 0.07)))
        gap = step * (0.06 if has_stones else 0.22)
        for mark in Mark:
            is_filled = has_stones and mark is Mark.X
            painter.setBrush(Qt.GlobalColor.black if is_filled else Qt.GlobalColor.white)
            for cell in position.cells_of(mark):
                rect = rect_of(*cell).adjusted(gap, gap, -gap, -gap)
                if has_stones or mark is Mark.O:
                    painter.drawEllipse(rect)
                else:
                    painter.drawLine(rect.topLeft(), rect.bottomRight())
                    painter.drawLine(rect.topRight(), rect.bottomLeft())

    def _set_font(self, size: int, *, is_bold: bool = False) -> None:
        font = QFont(self._painter.font())
        font.setPixelSize(max(1, size))
        font.setBold(is_bold)
        self._painter.setFont(font)

    def _write(
        self, rect: QRectF, text: str, size: int, flags: int, *, is_bold: bool = False
    ) -> None:
        self._set_font(size, is_bold=is_bold)
        self._painter.drawText(rect, flags, text)


def _answers_words() -> str:
    return translate("Study", "Answers")


def _answer(problem: Problem) -> str:
    """In the names that the diagram has at its edges."""
    rules = problem.position.rules
    name = cell_label if rules.has_gravity else cell_name
    names = [name(cell, rules) for cell in problem.solution[:_LONGEST_ANSWER]]
    more = " …" if len(problem.solution) > _LONGEST_ANSWER else ""
    return " ".join(names) + more or translate("Study", "The study gives no answer.")
