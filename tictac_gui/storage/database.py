"""An SQLite file that may be damaged, newer, read-only, locked or full, without stopping play."""

from __future__ import annotations

import errno
import os
import sqlite3
import time
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from . import schema

T = TypeVar("T")
Change = Callable[[Connection], object]

LOCK_WAIT_MS = 3000
_RETRY_WAIT_MS = 10
_FILE_ALONE = "mode=ro&immutable=1"
_DAMAGE_CODES = {
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,  # a table is missing
    sqlite3.SQLITE_CONSTRAINT,
}
# The rest come from unpacking a damaged value.
_FAILURES = (sqlite3.DatabaseError, OSError, ValueError, TypeError, AttributeError)


class TroubleKind(Enum):
    DAMAGED = auto()
    """The file was set aside, and a new store begun."""
    NEWER = auto()
    """A later release wrote the file. It is left alone, and games last until the window closes."""
    UNWRITABLE = auto()
    """Read-only, locked or failing. Games wait in memory until the file can be written."""
    FULL = auto()
    """As UNWRITABLE, for want of space."""


@dataclass(frozen=True, slots=True)
class Trouble:
    """`path` is the store, or where a damaged one now lies."""

    kind: TroubleKind
    path: Path


class _NewerError(sqlite3.DatabaseError):
    pass


class _DamagedError(sqlite3.DatabaseError):
    pass


class Database:
    """Never raises for the state of the disk: it adds to `troubles` and carries on in memory.

    Changes that missed the disk are kept in order and tried again with each later one.
    """

    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        self.path = path
        self.troubles: list[Trouble] = []
        self._disk: Connection | None = None
        self._identity: int | None = None
        self._memory: Connection | None = None
        self._waiting: list[Change] = []
        self._hands_off = read_only
        if read_only:
            self._memory = self._copy()
        else:
            self._flush(LOCK_WAIT_MS)

    def read(self, query: Callable[[Connection], T]) -> T:
        try:
            return query(self._memory or self._connect())
        except _FAILURES as error:
            if self._memory:
                self._memory.close()
                self._memory = _blank(self._waiting)
                self._report(TroubleKind.DAMAGED, self.path)
            else:
                self._recover(error)
        return query(self._memory or self._connect())

    def write(self, change: Change) -> None:
        self._waiting.append(change)
        if self._memory:
            _apply(self._memory, [change])
        self._flush(_RETRY_WAIT_MS if self._memory else LOCK_WAIT_MS)

    def close(self) -> None:
        if self._waiting:
            self._flush(LOCK_WAIT_MS)
        self._disconnect()
        if self._memory:
            self._memory.close()
            self._memory = None

    def _flush(self, wait_ms: int) -> None:
        if self._hands_off:
            self._waiting.clear()
            return
        try:
            self._write_waiting(wait_ms)
        except _FAILURES as error:
            self._recover(error)

    def _write_waiting(self, wait_ms: int) -> None:
        # Another window may have set the file aside, or somebody removed it.
        if self._disk and self._identity != _identity(self.path):
            self._disconnect()
        disk = self._connect(wait_ms)
        disk.execute(f"PRAGMA busy_timeout = {wait_ms}")
        if self._waiting:
            _apply(disk, self._waiting)
            self._waiting.clear()
        if self._memory:
            self._memory.close()
            self._memory = None

    def _recover(self, error: Exception) -> None:
        if _kind_of(error) is TroubleKind.DAMAGED:
            try:
                self._set_aside()
                self._write_waiting(LOCK_WAIT_MS)
                return
            except _FAILURES as second_error:
                error = second_error
        kind = _kind_of(error)
        if kind is TroubleKind.NEWER:
            self._hands_off = True
        if not self._memory:
            self._report(kind, self.path)
            self._memory = self._copy()
        self._disconnect()

    def _report(self, kind: TroubleKind, path: Path) -> None:
        if Trouble(kind, path) not in self.troubles:
            self.troubles.append(Trouble(kind, path))

    def _connect(self, wait_ms: int = LOCK_WAIT_MS) -> Connection:
        if self._disk:
            return self._disk
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._identity = _identity(self.path)
        if self._identity is not None:
            _inspect(self.path)
        disk = sqlite3.connect(self.path, timeout=wait_ms / 1000, isolation_level=None)
        try:
            _prepare(disk)
            # Moves then survive a killed process without each waiting for the disk.
            with suppress(sqlite3.OperationalError):
                disk.execute("PRAGMA journal_mode = WAL")
                disk.execute("PRAGMA synchronous = NORMAL")
        except BaseException:
            disk.close()
            raise
        self._disk, self._identity = disk, _identity(self.path)
        return disk

    def _disconnect(self) -> None:
        if self._disk:
            self._disk.close()
            self._disk = None

    def _copy(self) -> Connection:
        """Whatever can be read from the file, in memory, with the waiting changes made."""
        try:
            return _copy_of(self._disk or _open_to_read(self.path), self._waiting)
        except _FAILURES as error:
            if self._hands_off and _identity(self.path) is not None:
                self._report(_kind_of(error), self.path)
            return _blank(self._waiting)

    def _set_aside(self) -> None:
        self._disconnect()
        if self._identity != _identity(self.path):
            return  # Another window has already done it.
        stamp = time.strftime("%Y%m%d-%H%M%S")
        names = (self.path.with_stem(f"{self.path.stem}-damaged-{stamp}-{n}") for n in count(1))
        aside = next(name for name in names if not name.exists())
        for suffix in ("-wal", "-shm", "-journal", ""):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        self._report(TroubleKind.DAMAGED, aside)


def _identity(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None


def _open(path: Path, options: str) -> Connection:
    # An empty authority keeps the server of a Windows network path in the path.
    uri = path.as_uri()
    if not uri.startswith("file:///"):
        uri = uri.replace("file://", "file:////", 1)
    return sqlite3.connect(f"{uri}?{options}", uri=True, timeout=0.1, isolation_level=None)


def _open_to_read(path: Path) -> Connection:
    """Adds no file to the folder. The log of an open or killed window is read if it can be."""
    if any(os.access(f"{path}-{log}", os.F_OK) for log in ("wal", "journal")):
        # Reading a log takes a shared index file or, on a full disk, a lock in its place.
        for mode, locking in (("ro", "NORMAL"), ("rw", "EXCLUSIVE")):
            with suppress(sqlite3.OperationalError), ExitStack() as on_failure:
                connection = on_failure.enter_context(closing(_open(path, f"mode={mode}")))
                connection.execute(f"PRAGMA locking_mode = {locking}")
                _version(connection)
                on_failure.pop_all()
                return connection
    return _open(path, _FILE_ALONE)


def _inspect(path: Path) -> None:
    """Raises for a file that must not be opened for writing, which alone could change it."""
    for open_it in (partial(_open, options=_FILE_ALONE), _open_to_read):
        try:
            with closing(open_it(path)) as connection:
                version = _version(connection)
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
                raise
            continue  # Another window may be half-way through a write.
        if version > schema.VERSION:
            raise _NewerError
    if not os.access(path, os.W_OK):
        raise PermissionError


def _copy_of(source: Connection, changes: Iterable[Change]) -> Connection:
    """Closes `source`."""
    with closing(source), ExitStack() as on_failure:
        memory = on_failure.enter_context(closing(_in_memory()))
        source.execute("BEGIN")
        _version(source)  # Fails on a lock, for which the backup would wait for ever.
        source.backup(memory)
        _prepare(memory)
        _apply(memory, changes)
        on_failure.pop_all()
    return memory


def _in_memory() -> Connection:
    return sqlite3.connect(":memory:", isolation_level=None)


def _version(connection: Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _prepare(connection: Connection) -> None:
    version = _version(connection)
    if version > schema.VERSION:
        raise _NewerError
    if version < 0 or connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise _DamagedError
    if version < schema.VERSION:
        _apply(connection, [_upgrade])


def _upgrade(connection: Connection) -> None:
    version = _version(connection)  # Read again: another window may have got there first.
    if version == 0 and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise _DamagedError
    for step in schema.STEPS[version:]:
        for statement in step:
            connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {schema.VERSION}")


def _apply(connection: Connection, changes: Iterable[Change]) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        if _version(connection) > schema.VERSION:
            raise _NewerError
        for change in changes:
            change(connection)


def _blank(changes: Iterable[Change]) -> Connection:
    memory = _in_memory()
    _apply(memory, [_upgrade, *changes])
    return memory


def _kind_of(error: Exception) -> TroubleKind:
    if isinstance(error, _NewerError):
        return TroubleKind.NEWER
    if isinstance(error, OSError):
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        return TroubleKind.FULL if full else TroubleKind.UNWRITABLE
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    if code in _DAMAGE_CODES:
        return TroubleKind.DAMAGED
    return TroubleKind.FULL if code == sqlite3.SQLITE_FULL else TroubleKind.UNWRITABLE
