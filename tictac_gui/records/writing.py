"""Saving: what each format would lose, and writes that are whole or not at all."""

from __future__ import annotations

import errno
import os
import shutil
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from tictac_gui.model import default_win_length

from . import psq, sgf
from .record import Record


class Format(Enum):
    """The values are the usual endings of a file's name."""

    SGF = ".sgf"
    PSQ = ".psq"


class Loss(Enum):
    WIN_LENGTH = auto()
    EXACT = auto()
    NAMES = auto()
    AGREED_DRAW = auto()


def write_bytes(record: Record, form: Format) -> bytes:
    """The moves up to the game's cursor."""
    return sgf.write(record) if form is Format.SGF else psq.write(record)


def losses(record: Record, form: Format) -> list[Loss]:
    """What would be different when the file is opened again."""
    if form is Format.SGF:
        return []
    game, rules = record.game, record.game.rules
    lost = {
        Loss.WIN_LENGTH: rules.win_length != default_win_length(rules.rows, rules.cols),
        Loss.EXACT: rules.exact,
        Loss.NAMES: any(record.names) and not psq.holds_names(record),
        Loss.AGREED_DRAW: game.is_over and not game.position.is_over,
    }
    return [loss for loss, is_lost in lost.items() if is_lost]


def write_atomically(path: Path, data: bytes) -> None:
    """Raises OSError, and then an existing file is as it was."""
    target = Path(os.path.realpath(path))
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    draft = target.parent / f".tictac-{os.urandom(6).hex()}.tmp"
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()
