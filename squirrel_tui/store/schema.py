"""The tables, and the way from each older format to the present one."""

import json
from contextlib import suppress
from sqlite3 import Connection

from squirrel_tui.session.document import FORMAT_VERSION
from squirrel_tui.session.setups import board_id

TABLES = ("games", "results", "setups", "settings")

# Large texts come last in a row or have a table of their own, so that lists never read them.
_VERSION_1 = (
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
)


def upgrade(db: Connection, version: int, until: int = FORMAT_VERSION) -> None:
    """Bring a database up to date. A new one has version 0, and takes every step."""
    for number, step in enumerate(_STEPS[version:until], version + 1):
        step(db)
        db.execute(f"PRAGMA user_version = {number}")


def _create_tables(db: Connection) -> None:
    for statement in _VERSION_1:
        db.execute(statement)


def _name_the_boards(db: Connection) -> None:
    """Version 2 knows which board each game was played on."""
    boards = []
    for game_id, setup in db.execute("SELECT id, setup FROM setups"):
        with suppress(ValueError, TypeError, KeyError, RecursionError):  # it says so when opened
            boards.append((board_id(json.loads(setup)["board"]), game_id))
    for table in ("games", "results"):
        db.execute(f"ALTER TABLE {table} ADD COLUMN board TEXT NOT NULL DEFAULT ''")
        db.executemany(f"UPDATE {table} SET board = ? WHERE id = ?", boards)
    db.execute("CREATE INDEX results_by_board ON results (board)")


def _keep_the_tables(db: Connection) -> None:
    """Versions 3 and 4 only keep older releases away: from foxes, and from daily chases."""


_STEPS = (_create_tables, _name_the_boards, _keep_the_tables, _keep_the_tables)
