"""The table of boards that are being drawn in the editor."""

import json
from collections.abc import Iterable
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

from squirrel_tui.session.making.draft import Draft
from squirrel_tui.session.making.sketch import Kinds
from squirrel_tui.store.database import sound
from squirrel_tui.support.errors import FileError
from squirrel_tui.support.fields import Fields


class Row(NamedTuple):
    """A draft at one moment."""

    id: str
    saved_at: float
    draft: str  # as JSON


def rows_in(db: Connection) -> list[Row]:
    """The latest first."""
    rows = db.execute("SELECT id, saved_at, draft FROM drafts ORDER BY saved_at DESC, id")
    return [Row(*row) for row in sound(rows, str, float, str)]


def write(db: Connection, rows: Iterable[Row]) -> None:
    db.executemany("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?)", rows)


def merge(db: Connection, backup: Connection) -> int:
    """Of two versions of one draft, the later stays. Gives how many were gained."""
    ours = {row.id: row for row in rows_in(db)}
    gained = [row for row in rows_in(backup) if row.id not in ours or row > ours[row.id]]
    write(db, gained)
    return len(gained)


def read(db: Connection, kinds: Kinds) -> list[Draft]:
    """Those that can be opened with these pieces, the latest first."""
    drafts = []
    for row in rows_in(db):
        with suppress(ValueError, RecursionError, FileError):
            drafts.append(Draft.from_json(row.id, Fields(json.loads(row.draft), "draft"), kinds))
    return drafts
