"""The database file: where it is, its transactions, and what to do if it cannot be trusted."""

import os
import sqlite3
import sys
import threading
import time
import weakref
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from operator import attrgetter
from pathlib import Path
from types import UnionType
from typing import Any, TypeVar

import platformdirs

from squirrel_tui.session.document import FORMAT_VERSION
from squirrel_tui.store.schema import TABLES, upgrade
from squirrel_tui.support.errors import SquirrelError
from squirrel_tui.support.files import reason
from squirrel_tui.support.text import printable

T = TypeVar("T")

LOCK_PATIENCE = 1.0  # seconds
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_PERHAPS_DAMAGE = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH)


class StoreError(SquirrelError):
    """The store cannot be used just now."""


class _Damaged(Exception):
    """The file must be set aside."""


class Database:
    """Opens the file for each transaction, so any thread may use it and no lock is ever kept."""

    def __init__(self, path: Path, tell: Callable[[str], None]) -> None:
        self.path = path
        self._tell = tell
        self._copy: tuple[object, sqlite3.Connection] | None = None  # and the file that it is of
        self._copy_lock = threading.Lock()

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
            return self._on_a_copy(None, 0, work)
        try:
            connection = sqlite3.connect(self.path, timeout=LOCK_PATIENCE, isolation_level=None)
            with closing(connection) as db:
                db.text_factory = as_text
                db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                version = self._version(db)
                if version < FORMAT_VERSION:
                    if not writing:
                        return self._on_a_copy(db, version, work)
                    upgrade(db, version)
                result = work(db)
                db.execute("COMMIT")
                return result
        except (sqlite3.Error, UnicodeDecodeError, MemoryError) as error:
            code = _code_of(error)
            if code in _DAMAGE or (code in _PERHAPS_DAMAGE and not self._is_sound()):
                raise _Damaged("the database is damaged") from None
            raise StoreError(printable(f"{self.path}: {reason(error)}")) from None

    def _on_a_copy(
        self, old: sqlite3.Connection | None, version: int, query: Callable[[sqlite3.Connection], T]
    ) -> T:
        """Reading neither creates a file nor changes one, so it upgrades a copy in memory."""
        stamp = old and attrgetter("st_ino", "st_mtime_ns", "st_size")(self.path.stat())
        with self._copy_lock:
            if self._copy is None or self._copy[0] != stamp:
                db = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
                weakref.finalize(self, db.close)
                db.text_factory = as_text
                if old and version:
                    old.backup(db)
                upgrade(db, version)
                self._copy = stamp, db
            return query(self._copy[1])

    def _is_sound(self) -> bool:
        """Whether the file is whole and has our tables, so that an error was not its fault."""
        try:
            with closing(sqlite3.connect(self.path, timeout=LOCK_PATIENCE)) as db:
                if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                    return False
                return has_our_tables(db, self._version(db))
        except (sqlite3.Error, UnicodeDecodeError, MemoryError) as error:
            return _code_of(error) not in _DAMAGE + _PERHAPS_DAMAGE  # a lock, say, proves nothing

    def _version(self, db: sqlite3.Connection) -> int:
        """Asked in every transaction, since a newer release may upgrade the file at any time."""
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > FORMAT_VERSION:
            raise StoreError(printable(f"{self.path}: it is from a newer release of squirrel-tui"))
        if version < 1 and db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise _Damaged("it is not a squirrel-tui database")
        return max(int(version), 0)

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


def _code_of(error: Exception) -> int:
    """SQLite's main code for an error, without the detail in its higher bits."""
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF


def has_our_tables(db: sqlite3.Connection, version: int) -> bool:
    with closing(sqlite3.connect(":memory:")) as model:
        upgrade(model, 0, until=version)
        return _columns(db) == _columns(model)


def _columns(db: sqlite3.Connection) -> dict[str, list[str]]:
    """The column names of each of our tables that is there."""
    present = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type='table'")]
    columns = {}
    for name in TABLES:
        if name in present:
            columns[name] = [row[1] for row in db.execute(f"PRAGMA table_info({name})")]
    return columns


def as_text(data: bytes) -> str:
    return data.decode(errors="replace")


def sound(rows: Iterable[tuple[Any, ...]], *kinds: type | UnionType) -> list[tuple[Any, ...]]:
    """The rows whose values are each of the kind given for its column."""
    return [row for row in rows if all(map(isinstance, row, kinds))]


HOME_VARIABLE = "SQUIRREL_TUI_HOME"
_APP = "squirrel-tui"
_FILE = "games.sqlite3"


def database_path() -> Path:
    folder = os.environ.get(HOME_VARIABLE)
    if folder:
        return _file_in(folder)
    if sys.platform == "darwin":
        return _on_macos()
    return _file_in(platformdirs.user_data_dir(_APP, False))


def _on_macos() -> Path:
    """Only some releases of platformdirs obey XDG_DATA_HOME there, so saves may be in either."""
    places = [_file_in(f"~/Library/Application Support/{_APP}")]
    xdg = os.environ.get("XDG_DATA_HOME", "").strip()
    if xdg:
        places.append(_file_in(f"{xdg}/{_APP}"))
    return max(filter(os.path.isfile, places), key=os.path.getmtime, default=places[0])


def _file_in(folder: str) -> Path:
    # os.path's expanduser leaves an unknown "~name" alone, where pathlib's raises.
    return Path(os.path.expanduser(folder)).absolute() / _FILE  # noqa: PTH111
