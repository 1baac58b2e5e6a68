"""Saving: what each format would lose, and writes that are whole or not at all."""

from __future__ import annotations

import errno
import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from tictac_gui.model import Game, Rule, Rules

from .collection import Collection
from .faults import RecordFault
from .limits import Progress, unwatched
from .record import PartialRules, Record, RecordError, Remark, RemarkKind

_ABOUT_THE_FILE = {"AP", "GM", "RU", "ST", "PL"}


class Format(Enum):
    """The values are the endings of a file's name."""

    SGF = ".sgf"
    PSQ = ".psq"
    MOVE_LIST = ".txt"

    @classmethod
    def of(cls, path: Path) -> Format | None:
        return next((form for form in cls if form.value == path.suffix.lower()), None)


class Loss(Enum):
    """The values are the English wording."""

    BOARD = "the board's size"
    WIN_LENGTH = "the win length"
    RULE = "the rule"
    NAMES = "the players' names"
    SET_UP = "the set-up"
    MOVES = "the moves from a pass or an uneven set-up on"
    BRANCHES = "the variations"
    COMMENTS = "the comments"
    DETAILS = "markup and details such as the event and the date"
    SWAP2 = "the choices of the Swap2 opening"
    CLOCK = "the clock"
    TIMES = "the time of each move"
    ENDING = "the result, which the board does not show"
    OTHER_GAMES = "every game but the first"
    FAULTY_GAMES = "the games that cannot be opened"
    FAULTY_MOVES = "the moves after a fault"
    OTHER_TEXT = "text that was not read as part of a game"
    BAD_BYTES = "bytes that could not be read as text"


class Written(NamedTuple):
    data: bytes
    losses: list[Loss]
    dropped: list[str]
    """The source's own names for the fields that no format holds, such as RIF's `alt`."""


_LOST_IN_READING = {
    RemarkKind.BRANCH_LOST: Loss.FAULTY_MOVES,
    RemarkKind.SKIPPED: Loss.OTHER_TEXT,
    RemarkKind.OUTSIDE: Loss.OTHER_TEXT,
}


def write_collection(
    collection: Collection | None,
    chapters: Sequence[int | Record],
    form: Format,
    progress: Progress = unwatched,
    tell: Callable[[int, Remark], object] = lambda number, remark: None,
) -> Written:
    """A chapter is a record, or the number of one of the collection's games that is not edited.

    From SGF to SGF, such a game and the text between games are copied as they are, in UTF-8.
    `tell` is given each remark behind a loss, or every remark of a sole chapter, and its place.
    Raises RecordError if the format holds one game and no chapter can be opened.
    """
    lost: set[Loss] = set()
    dropped: dict[str, None] = {}
    errors: list[RecordError] = []
    copier = _Copier(collection, chapters) if collection and collection.is_sgf else None
    copier = copier if form is Format.SGF else None
    parts = [copier.opening()] if copier else []
    for index, chapter in enumerate(chapters):
        share = _share_of(progress, index, len(chapters))
        share(0)
        if copier and isinstance(chapter, int):
            parts.append(copier.game(chapter))
            continue
        if parts and form is not Format.SGF:
            lost.add(Loss.OTHER_GAMES)
            break
        try:
            record = _record_of(collection, chapter, share)
        except RecordError as error:
            errors.append(error)
            lost.add(Loss.FAULTY_GAMES)
            tell(index + 1, Remark(RemarkKind.GAME_LOST, "", index + 1, error.cause))
            continue
        text = _text_of(record, form, share)
        if copier:
            text = text.rstrip("\n") + copier.text_after_replaced_game()
            kept = (remark for remark in record.remarks if remark.kind is not RemarkKind.OUTSIDE)
            record = replace(record, remarks=tuple(kept))
        parts.append(text)
        lost.update(_losses(record, form))
        if record.played_depth is not None and form is not Format.SGF:
            lost.add(Loss.BRANCHES)  # SGF holds undone moves as a variation.
        dropped |= dict.fromkeys(record.dropped)
        for remark in record.remarks:
            if len(chapters) == 1 or remark.kind in _LOST_IN_READING:
                tell(index + 1, remark)
    if not parts and form is not Format.SGF:
        raise errors[0] if errors else RecordError(RecordFault.EMPTY)
    if collection and collection.source.has_bad_bytes:
        lost.add(Loss.BAD_BYTES)
    data = "".join([*parts, copier.closing() if copier else ""]).encode("utf-8", "replace")
    return Written(data, [loss for loss in Loss if loss in lost], list(dropped))


def _share_of(progress: Progress, index: int, count: int) -> Progress:
    return lambda share: progress((index + share) / count)


def _record_of(collection: Collection | None, chapter: int | Record, progress: Progress) -> Record:
    if isinstance(chapter, Record):
        return chapter
    assert collection is not None
    return collection.read(chapter, progress)


class _Copier:
    """Hands out the pieces of an SGF file's own text."""

    def __init__(self, collection: Collection, chapters: Sequence[int | Record]) -> None:
        self._source, self._spans = collection.source, collection.spans()
        self._is_utf8 = collection.source.encoding == "utf-8"
        copied = {chapter for chapter in chapters if isinstance(chapter, int)}
        self._left_over: Iterator[str] = (
            self._source.text[span.close : span.end]
            for number, span in enumerate(self._spans, 1)
            if number not in copied
        )

    def opening(self) -> str:
        text = self._source.text[: self._spans[0].begin]
        return text if self._is_utf8 else text.lstrip("\ufeff")

    def game(self, number: int) -> str:
        """With the text that follows it."""
        from .formats import sgf

        span = self._spans[number - 1]
        text = self._source.text[span.begin : span.end]
        return text if self._is_utf8 else sgf.declared_utf8(text)

    def text_after_replaced_game(self) -> str:
        return next(self._left_over, "") or "\n"

    def closing(self) -> str:
        """Any text that followed the games that were deleted."""
        return "".join(text for text in self._left_over if text.strip())


def write_bytes(record: Record, form: Format, progress: Progress = unwatched) -> bytes:
    """Writes a game in play: the line up to its current node becomes the main line.

    For a tree, whose order must not depend on where it is viewed, use `write_collection`.
    """
    return _text_of(Record.played(record.game, record.names), form, progress).encode(
        "utf-8", "replace"
    )


def _text_of(record: Record, form: Format, progress: Progress) -> str:
    from .formats import lists, psq, sgf

    if form is Format.MOVE_LIST:
        return f"{lists.write_move_list(record.main_line())}\n"
    return sgf.write(record, progress) if form is Format.SGF else psq.write(record)


def _losses(record: Record, form: Format) -> list[Loss]:
    """What the written file would lack, of the record and of the file that it was read from."""
    lost = {_LOST_IN_READING.get(remark.kind) for remark in record.remarks}
    if record.fault:
        lost.add(Loss.FAULTY_MOVES)
    if form is not Format.SGF:
        lost.update(_beyond_format(record, form))
    return [loss for loss in Loss if loss in lost]


def _beyond_format(record: Record, form: Format) -> list[Loss]:
    from .formats import psq

    game, rules, is_psq = record.main_line(), record.game.rules, form is Format.PSQ
    reopened = _reopened_rules(rules, is_psq)
    cells = psq.cells_of(game)
    is_set_up = game.position.history()[0] != Game.start(rules).position
    is_cut = len(cells) < rules.cell_count - game.position.empty_count or game.position.follows_pass
    tests: dict[Loss, Callable[[], object]] = {
        Loss.BOARD: lambda: (reopened.rows, reopened.cols) != (rules.rows, rules.cols),
        Loss.WIN_LENGTH: lambda: reopened.win_length != rules.win_length,
        Loss.RULE: lambda: reopened.rule is not rules.rule,
        Loss.NAMES: lambda: any(record.names) and not (is_psq and psq.holds_names(record)),
        Loss.SET_UP: lambda: (is_psq and is_set_up) or any(node.setup for node in game.path),
        Loss.MOVES: lambda: is_psq and is_cut,
        Loss.BRANCHES: lambda: _has_branches(game),
        Loss.COMMENTS: lambda: any(node.comment for node in game.root.walk()),
        Loss.DETAILS: lambda: any(
            name not in _ABOUT_THE_FILE
            for node in game.at_end().path
            for name, _ in node.properties
        ),
        Loss.SWAP2: lambda: game.start_position.stage,
        Loss.CLOCK: lambda: game.clock,
        Loss.TIMES: lambda: not is_psq and any(node.seconds for node in game.path),
        Loss.ENDING: lambda: game.is_over and not game.position.is_over,
    }
    return [loss for loss, is_lost in tests.items() if is_lost()]


def _reopened_rules(rules: Rules, is_psq: bool) -> Rules:
    from .formats import psq

    if not is_psq:
        return PartialRules().completed()
    rule = rules.rule if rules.rule in psq.TOURNAMENTS else Rule.FREESTYLE
    return PartialRules(rules.rows, rules.cols, rule=rule).completed()


def _has_branches(game: Game) -> bool:
    """Moves that were only undone do not count as a branch."""
    is_forked = any(len(node.children) > 1 for node in (*game.path, *game.node.main_line()))
    return is_forked or (game.position.is_over and game.node.size > 1)


def write_atomically(path: Path, data: bytes) -> None:
    """Raises OSError, and then an existing file is as it was."""
    target = Path(os.path.realpath(path))
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    temporary = target.parent / f".tictac-{os.urandom(6).hex()}.tmp"
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, temporary)
        temporary.replace(target)
    finally:
        with suppress(OSError):
            temporary.unlink()
