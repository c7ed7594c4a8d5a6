"""The database file: its schema, its transactions, and what to do when it cannot be trusted."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from squirrel_tui.core.errors import SquirrelError
from squirrel_tui.core.files import reason
from squirrel_tui.core.text import printable
from squirrel_tui.session.document import FORMAT_VERSION

T = TypeVar("T")

LOCK_PATIENCE = 1.0  # seconds
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_PERHAPS_DAMAGE = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH)

_TABLES = ("games", "results", "setups", "settings")
# Large texts come last in a row or have a table of their own, so that lists never read them.
_SCHEMA = (
    """CREATE TABLE games (
        id TEXT PRIMARY KEY, title TEXT NOT NULL, moves INTEGER NOT NULL,
        played INTEGER NOT NULL, saved_at REAL NOT NULL, progress TEXT NOT NULL)""",
    """CREATE TABLE results (
        id TEXT PRIMARY KEY, mode TEXT NOT NULL, label TEXT NOT NULL, title TEXT NOT NULL,
        assisted INTEGER NOT NULL, won INTEGER NOT NULL, moves INTEGER NOT NULL,
        score INTEGER NOT NULL, par INTEGER, stars INTEGER NOT NULL,
        finished_at REAL NOT NULL, progress TEXT NOT NULL)""",
    "CREATE INDEX results_by_time ON results (finished_at)",
    "CREATE TABLE setups (id TEXT PRIMARY KEY, version INTEGER NOT NULL, setup TEXT NOT NULL)",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)


class StoreError(SquirrelError):
    """The store cannot be used just now."""


class _Damaged(Exception):
    pass


class Database:
    """Opens the file for each transaction, so any thread may use it and no lock is ever kept."""

    def __init__(self, path: Path, tell: Callable[[str], None]) -> None:
        self.path = path
        self._tell = tell

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        return self._transact(query, writing=False)

    def write(self, change: Callable[[sqlite3.Connection], T]) -> T:
        return self._transact(change, writing=True)

    def _transact(self, work: Callable[[sqlite3.Connection], T], *, writing: bool) -> T:
        try:
            identity = self._identity()
            try:
                return self._attempt(work, writing)
            except _Damaged:
                if self._identity() == identity:  # or another copy has already replaced it
                    self._set_aside()
                return self._attempt(work, writing)
        except (OSError, sqlite3.Error, _Damaged) as error:
            raise StoreError(printable(f"{self.path}: {reason(error)}")) from None

    def _attempt(self, work: Callable[[sqlite3.Connection], T], writing: bool) -> T:
        if writing:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        elif not self.path.exists():
            return _on_an_empty_store(work)
        try:
            connection = sqlite3.connect(self.path, timeout=LOCK_PATIENCE, isolation_level=None)
            with closing(connection) as db:
                db.text_factory = lambda data: data.decode(errors="replace")
                db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                if not self._has_schema(db):
                    if not writing:
                        return _on_an_empty_store(work)
                    _create_schema(db)
                result = work(db)
                db.execute("COMMIT")
                return result
        except (sqlite3.Error, UnicodeDecodeError, MemoryError) as error:
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
            if code in _DAMAGE or (code in _PERHAPS_DAMAGE and not self._is_sound()):
                raise _Damaged("the database is damaged") from None
            raise StoreError(printable(f"{self.path}: {reason(error)}")) from None

    def _is_sound(self) -> bool:
        """Whether the file is whole and has our tables, so that an error was not its fault."""
        try:
            with closing(sqlite3.connect(self.path, timeout=LOCK_PATIENCE)) as db:
                if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                    return False
                return _columns(db) in ({}, _on_an_empty_store(_columns))
        except (sqlite3.Error, UnicodeDecodeError, MemoryError) as error:
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
            return code not in _DAMAGE + _PERHAPS_DAMAGE  # a lock, say, proves nothing

    def _has_schema(self, db: sqlite3.Connection) -> bool:
        """Asked in every transaction, since a newer release may upgrade the file at any time."""
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > FORMAT_VERSION:
            raise StoreError(printable(f"{self.path}: it is from a newer release of squirrel-tui"))
        if version < 1 and db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise _Damaged("it is not a squirrel-tui database")
        return bool(version >= 1)

    def _identity(self) -> int | None:
        with suppress(FileNotFoundError, NotADirectoryError):
            return self.path.stat().st_ino
        return None

    def _set_aside(self) -> None:
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
        aside = self.path.with_name(f"{self.path.stem}-damaged-{stamp}{self.path.suffix}")
        with suppress(FileNotFoundError):
            Path(f"{self.path}-journal").rename(f"{aside}-journal")
        self.path.rename(aside)
        self._tell(printable(f"The saved games were damaged, and were set aside as {aside}"))


def _columns(db: sqlite3.Connection) -> dict[str, list[str]]:
    """The column names of each of our tables that is there."""
    rows = {name: db.execute(f"PRAGMA table_info({name})").fetchall() for name in _TABLES}
    return {name: [row[1] for row in rows[name]] for name in _TABLES if rows[name]}


def _create_schema(db: sqlite3.Connection) -> None:
    for statement in _SCHEMA:
        db.execute(statement)


def _on_an_empty_store(query: Callable[[sqlite3.Connection], T]) -> T:
    """Reading creates no file."""
    with closing(sqlite3.connect(":memory:")) as db:
        _create_schema(db)
        return query(db)
