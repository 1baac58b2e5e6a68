"""Saves and prints a picture of the board, with whatever is drawn on it."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QBuffer, QCoreApplication, QRect, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter

from ..board.picture import board_image
from ..context import Context
from ..widgets import discard
from .files import ask_for_file, dated_name
from .saving import write_data

translate = QCoreApplication.translate

_PRINTED_SIDE = 2400


def save_picture(context: Context) -> None:
    # Drawn now, since the computer may move while the dialog is open.
    picture = QBuffer()
    QImageWriter(picture, b"png").write(_picture(context))
    save = partial(write_data, context, data=bytes(picture.data().data()))
    title, name = translate("Files", "Save a picture of the board"), f"{dated_name()}.png"
    ask_for_file(context, title, ["PNG (*.png)"], save, name)


def print_picture(context: Context) -> None:
    picture = _picture(context, _PRINTED_SIDE)
    if printer := ask_for_printer(context):
        _print(context, picture, printer)


def ask_for_printer(context: Context) -> QPrinter | None:
    """Waits for the answer, as the print dialog of macOS works only through `exec`."""
    printer = QPrinter()
    printer.setDocName(dated_name())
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


def _picture(context: Context, longest_side: int = 1200) -> QImage:
    board = context.board
    return board_image(board.position, context.look, board.overlay, board.symmetry, longest_side)
