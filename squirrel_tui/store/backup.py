"""A backup is a copy of the database file. Restoring it adds, and takes nothing away."""

import sqlite3
from contextlib import closing
from sqlite3 import Connection
from typing import Any

from squirrel_tui.session.document import FORMAT_VERSION
from squirrel_tui.store.database import has_our_tables
from squirrel_tui.store.schema import TABLES, upgrade
from squirrel_tui.support.errors import FileError

Row = dict[str, Any]
Backup = dict[str, list[Row]]  # by the name of the table

_SQLITE_HEADER = b"SQLite format 3\0"
_NOT_A_BACKUP = "this is not a backup of squirrel-tui"
_DAMAGED = "this backup is damaged or cut off"


def read_backup(content: bytes) -> Backup:
    """In today's format, whichever it was made in. Raises FileError."""
    if not content.startswith(_SQLITE_HEADER):
        raise FileError(_NOT_A_BACKUP)
    try:
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
            db.deserialize(content)
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > FORMAT_VERSION:
                raise FileError("this backup is from a newer release of squirrel-tui")
            if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise FileError(_DAMAGED)
            if version < 1 or not has_our_tables(db, version):
                raise FileError(_NOT_A_BACKUP)
            upgrade(db, version)
            db.row_factory = sqlite3.Row
            return {name: list(map(dict, db.execute(f"SELECT * FROM {name}"))) for name in TABLES}
    except (sqlite3.Error, UnicodeDecodeError, MemoryError):
        raise FileError(_DAMAGED) from None


def merge(db: Connection, backup: Backup) -> int:
    """Returns the number of games that were added, or brought up to date."""
    setups = {row["id"]: row for row in backup["setups"]}
    count = 0
    for table, id_to_keep in (("results", _id_for_result), ("games", _id_for_game)):
        for row in backup[table]:
            game_id = id_to_keep(db, row) if row["id"] in setups else None
            if game_id is not None:
                _put(db, table, row | {"id": game_id})
                _put(db, "setups", setups[row["id"]] | {"id": game_id})
                count += 1
    # Our own settings stay, but the later day on which a board was marked is the one that counts.
    db.executemany(
        """INSERT INTO settings VALUES (:name, :value) ON CONFLICT (name)
           DO UPDATE SET value = max(value, excluded.value) WHERE name LIKE 'seen %'""",
        backup["settings"],
    )
    return count


def _id_for_result(db: Connection, result: Row) -> str | None:
    """If we have another ending of the same game, a win goes beside it."""
    ids = [result["id"]]
    if result["won"]:
        ids.append(f"{result['id']}-{result['finished_at']}")
    for game_id in ids:
        ours = db.execute("SELECT progress FROM results WHERE id = ?", [game_id]).fetchone()
        if ours is None:
            return str(game_id)
        if ours[0] == result["progress"]:
            break
    return None


def _id_for_game(db: Connection, game: Row) -> str | None:
    """None if we have played on in it since, or finished it."""
    query = """SELECT 1 FROM games WHERE id = :id AND saved_at >= :saved_at
        UNION ALL SELECT 1 FROM results WHERE id = :id AND finished_at >= :saved_at"""
    return None if db.execute(query, game).fetchone() else str(game["id"])


def _put(db: Connection, table: str, row: Row) -> None:
    places = ", ".join("?" * len(row))
    db.execute(f"INSERT OR REPLACE INTO {table} VALUES ({places})", list(row.values()))
