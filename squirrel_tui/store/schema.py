"""The tables, and the way from each older format to the present one."""

import json
import re
from contextlib import suppress
from sqlite3 import Connection

from squirrel_tui.session.document import FORMAT_VERSION
from squirrel_tui.session.marks import Marks, MarksByBoard
from squirrel_tui.session.setups import board_id
from squirrel_tui.store import marks

TABLES = ("games", "results", "setups", "settings", "marks", "drafts")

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


def _to_version_5(db: Connection) -> None:
    _give_marks_a_table(db)
    _set_replaced_chases_apart(db)
    db.execute(
        "CREATE TABLE drafts (id TEXT PRIMARY KEY, saved_at REAL NOT NULL, draft TEXT NOT NULL)"
    )


def _set_replaced_chases_apart(db: Connection) -> None:
    """These days have other boards now, which a result on the old one must not mark as won."""
    db.execute(
        """UPDATE results SET mode = 'replaced_chase'
           WHERE mode = 'daily_chase' AND label BETWEEN '2027-01-04' AND '2027-04-04'"""
    )


def _give_marks_a_table(db: Connection) -> None:
    """Before version 5, some were among the settings, and the rest were read off the games."""
    for column in ("is_early", "is_settled"):
        db.execute(f"ALTER TABLE results ADD COLUMN {column} INTEGER NOT NULL DEFAULT 0")
    db.execute("UPDATE results SET is_settled = 'settled ' || id IN (SELECT name FROM settings)")
    db.execute(
        """CREATE TABLE marks (board TEXT PRIMARY KEY, first_go TEXT NOT NULL,
           helped_on TEXT NOT NULL, catches INTEGER NOT NULL)"""
    )
    marks.add(db, _marks_among_the_settings(db))
    marks.add(db, _marks_of_the_games(db))
    for kind in ("seen", "caught", "settled"):
        db.execute("DELETE FROM settings WHERE name LIKE ?", [f"{kind} %"])


def _marks_among_the_settings(db: Connection) -> MarksByBoard:
    found = MarksByBoard()
    for name, value in db.execute("SELECT name, value FROM settings"):
        kind, _, board = str(name).partition(" ")
        if kind == "seen":
            found.add({board: Marks(helped_on=str(value))})
        elif kind == "caught" and re.fullmatch("[0-9]{1,6}", str(value)):
            found.add({board: Marks(catches=int(value))})
    return found


def _marks_of_the_games(db: Connection) -> MarksByBoard:
    found = MarksByBoard()
    query = """SELECT board, id, NOT won FROM results
        UNION ALL SELECT board, id, 0 FROM games WHERE played"""
    for board, row_id, is_lost in db.execute(query):
        game = str(row_id).partition("-")[0]
        found.add({str(board): Marks.of_a_go(game, is_lost=is_lost)})
    return found


_STEPS = (_create_tables, _name_the_boards, _keep_the_tables, _keep_the_tables, _to_version_5)
