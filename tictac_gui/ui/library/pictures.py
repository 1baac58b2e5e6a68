"""Saves and prints a picture of the board, with whatever is drawn on it."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QBuffer, QCoreApplication, QMarginsF, QRect, Qt
from PySide6.QtGui import QImage, QImageWriter, QPageLayout, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter

from ..board.picture import board_image
from ..context import Context
from ..theme import LIGHT, Look
from ..widgets import discard
from .files import ask_for_file, dated_name
from .saving import write_data

translate = QCoreApplication.translate

PAGE_MARGINS = QMarginsF(14, 14, 14, 14), QPageLayout.Unit.Millimeter
_PRINTED_SIDE = 2400
_PAPER = LIGHT._replace(window="white")


def save_picture(context: Context) -> None:
    # Drawn now, since the computer may move while the dialog is open.
    picture = QBuffer()
    QImageWriter(picture, b"png").write(_picture(context, context.look))
    save = partial(write_data, context, data=bytes(picture.data().data()))
    title, name = translate("Files", "Save a picture of the board"), f"{dated_name()}.png"
    ask_for_file(context, title, ["PNG (*.png)"], save, name)


def print_picture(context: Context) -> None:
    picture = _picture(context, context.look._replace(theme=_PAPER), _PRINTED_SIDE)
    if printer := ask_for_printer(context):
        _print(context, picture, printer)


def ask_for_printer(context: Context) -> QPrinter | None:
    """Waits for the answer, as the print dialog of macOS works only through `exec`."""
    printer = QPrinter()
    printer.setDocName(dated_name())
    printer.setPageMargins(*PAGE_MARGINS)
    dialog = QPrintDialog(printer, context.window)
    is_accepted = dialog.exec()
    discard(dialog)
    return printer if is_accepted else None


def _print(context: Context, picture: QImage, printer: QPrinter) -> None:
    """As large as the page allows, at its top."""
    painter = QPainter()
    if not painter.begin(printer):
        context.messages.flash(translate("Files", "The printer could not be used."))
        return
    page = painter.viewport()
    size = picture.size().scaled(page.size(), Qt.AspectRatioMode.KeepAspectRatio)
    left = page.left() + (page.width() - size.width()) // 2
    painter.drawImage(QRect(left, page.top(), size.width(), size.height()), picture)
    painter.end()
    say_printed(context)


def say_printed(context: Context) -> None:
    context.messages.flash(translate("Files", "Sent to the printer."))


def _picture(context: Context, look: Look, longest_side: int = 1200) -> QImage:
    board = context.board
    return board_image(board.position, look, board.overlay, board.symmetry, longest_side)
