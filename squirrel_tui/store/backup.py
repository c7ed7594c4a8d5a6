"""A backup is a copy of the database file. Restoring it is a merge.

Results and marks come out the same in whatever order backups are restored, and however often.
So do unfinished games, while there is room for them all.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from sqlite3 import Connection
from typing import NamedTuple

from squirrel_tui.session.document import FORMAT_VERSION
from squirrel_tui.store import branches, drafts, endings, games, marks
from squirrel_tui.store.database import as_text, has_our_tables, sound
from squirrel_tui.store.schema import upgrade
from squirrel_tui.support.errors import FileError

_SQLITE_HEADER = b"SQLite format 3\0"
_NOT_A_BACKUP = "this is not a backup of squirrel-tui"
_DAMAGED = "this backup is damaged or cut off"


@contextmanager
def opened_backup(content: bytes) -> Iterator[Connection]:
    """A database in memory, in today's format whichever it was made in. Raises FileError."""
    if not content.startswith(_SQLITE_HEADER):
        raise FileError(_NOT_A_BACKUP)
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        db.text_factory = as_text
        try:
            db.deserialize(content)
            _check_and_upgrade(db)
        except (sqlite3.Error, UnicodeDecodeError, MemoryError):
            raise FileError(_DAMAGED) from None
        yield db


def _check_and_upgrade(db: Connection) -> None:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > FORMAT_VERSION:
        raise FileError("this backup is from a newer release of squirrel-tui")
    if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise FileError(_DAMAGED)
    if version < 1 or not has_our_tables(db, version):
        raise FileError(_NOT_A_BACKUP)
    upgrade(db, version)


class Merged(NamedTuple):
    """What a merge has done."""

    gained: int  # games added, or brought up to date
    left_out: int  # unfinished games, which would have pushed out some of ours
    drafts: int  # added, or brought up to date


def merge(db: Connection, backup: Connection) -> Merged:
    before = _progress_by_game(db)
    left_out = 0
    for game, setup in _setups_by_game(backup).items():
        endings.add(db, game, endings.read(backup, game), setup)
        left_out += branches.add(db, game, branches.read(backup, game), setup)
    games.drop_unused_setups(db)
    marks.add(db, marks.read_all(backup))
    settings = backup.execute("SELECT name, value FROM settings")
    db.executemany("INSERT OR IGNORE INTO settings VALUES (?, ?)", settings)  # our own stay
    gained = {game for game, _ in _progress_by_game(db) - before}
    return Merged(len(gained), left_out, drafts.merge(db, backup))


def _setups_by_game(db: Connection) -> dict[str, tuple[int, str]]:
    """The games that were saved last come first, since there may not be room for all."""
    query = (
        "SELECT id, version, setup FROM setups LEFT JOIN games USING (id) ORDER BY saved_at DESC"
    )
    setups: dict[str, tuple[int, str]] = {}
    for row_id, version, setup in sound(db.execute(query), str, int, str):
        setups.setdefault(endings.game_of(row_id), (version, setup))
    return setups


def _progress_by_game(db: Connection) -> set[tuple[str, object]]:
    """Of all that the player would see listed."""
    query = f"""SELECT id, progress FROM results
        UNION ALL SELECT id, progress FROM games WHERE played AND NOT {games.WAS_FINISHED}"""
    rows = sound(db.execute(query), str)
    return {(endings.game_of(row_id), progress) for row_id, progress in rows}
