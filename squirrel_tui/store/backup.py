"""A backup is a copy of the database file. Restoring it adds, and takes nothing away."""

import json
import sqlite3
from contextlib import closing
from sqlite3 import Connection
from typing import Any, NamedTuple

from squirrel_tui.session.document import FORMAT_VERSION
from squirrel_tui.store.database import has_our_tables
from squirrel_tui.store.games import MAX_PLAYED_GAMES
from squirrel_tui.store.schema import TABLES, upgrade
from squirrel_tui.support.errors import FileError
from squirrel_tui.support.fields import Fields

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


class Merged(NamedTuple):
    """Numbers of games."""

    gained: int  # added, or brought up to date
    left_out: int  # unfinished ones, which would have pushed out some of ours


def merge(db: Connection, backup: Backup) -> Merged:
    setups = {row["id"]: row for row in backup["setups"]}
    gained = 0
    left_out = 0
    for table, id_to_keep in (("results", _id_for_result), ("games", _id_for_game)):
        for row in reversed(backup[table]):  # the latest first
            game_id = id_to_keep(db, row) if row["id"] in setups else None
            if game_id is None:
                continue
            if table == "games" and row["played"] and not _has_room_for(db, game_id):
                left_out += 1
                continue
            _put(db, table, row | {"id": game_id})
            _put(db, "setups", setups[row["id"]] | {"id": game_id})
            gained += 1
    # Our own settings stay, but the later day on which a board was marked is the one that counts.
    db.executemany(
        """INSERT INTO settings VALUES (:name, :value) ON CONFLICT (name)
           DO UPDATE SET value = max(value, excluded.value) WHERE name LIKE 'seen %'""",
        backup["settings"],
    )
    return Merged(gained, left_out)


def _id_for_result(db: Connection, result: Row) -> str | None:
    """If we have another ending of the game, a win that is better in any way goes beside it."""
    if not db.execute("SELECT 1 FROM results WHERE id = :id", result).fetchone():
        return str(result["id"])
    beside = f"{result['id']}-{result['finished_at']}"
    as_good = """SELECT 1 FROM results WHERE id IN (:id, :beside)
        AND won AND moves <= :moves AND score >= :score AND assisted <= :assisted"""
    if not result["won"] or db.execute(as_good, result | {"beside": beside}).fetchone():
        return None
    return beside


def _id_for_game(db: Connection, game: Row) -> str | None:
    """None if we have finished it since, or have all of its turns. If we went another way in it,
    it goes beside ours. Times cannot tell, since merely opening a game saves it again."""
    finished = "SELECT 1 FROM results WHERE id = :id AND finished_at >= :saved_at"
    if db.execute(finished, game).fetchone():
        return None
    theirs = _turns_in(game["progress"])
    for game_id in (str(game["id"]), f"{game['id']}-{game['saved_at']}"):
        row = db.execute("SELECT progress FROM games WHERE id = ?", [game_id]).fetchone()
        if row is None:
            return game_id
        ours = _turns_in(row[0])
        if ours[: len(theirs)] == theirs:
            return None
        if theirs[: len(ours)] == ours:
            return game_id
    return None


def _turns_in(progress: str) -> list[str]:
    try:
        return Fields(json.loads(progress), "progress").text("turns").split()
    except (ValueError, TypeError, RecursionError, FileError):
        return []


def _has_room_for(db: Connection, game_id: str) -> bool:
    query = "SELECT count(*) FROM games WHERE played AND id != ?"
    (others,) = db.execute(query, [game_id]).fetchone()
    return bool(others < MAX_PLAYED_GAMES)


def _put(db: Connection, table: str, row: Row) -> None:
    places = ", ".join("?" * len(row))
    db.execute(f"INSERT OR REPLACE INTO {table} VALUES ({places})", list(row.values()))
