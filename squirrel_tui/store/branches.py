"""Merging the versions of one unfinished game that was played on in two places.

A version that another has gone on from gives way to it. Versions that went different ways are all
kept. Times cannot tell which is which, since merely opening a game saves it again.
"""

from __future__ import annotations

import json
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

from squirrel_tui.session.session import new_id
from squirrel_tui.store.database import sound
from squirrel_tui.store.endings import ROWS_OF_A_GAME
from squirrel_tui.store.games import MAX_PLAYED_GAMES
from squirrel_tui.support.errors import FileError
from squirrel_tui.support.fields import Fields


class Row(NamedTuple):
    """A row of the table `games`."""

    id: str
    title: str
    moves: int
    played: bool
    saved_at: float
    progress: str
    board: str


class Branch(NamedTuple):
    """A row, and what its progress says."""

    row: Row
    turns: list[str]
    assists: list[str]
    is_first_try: bool
    catches: int

    @classmethod
    def of(cls, row: Row) -> Branch:
        progress = Fields(json.loads(row.progress), "progress")
        is_first_try = progress.has("first_try") and progress.flag("first_try")
        catches = progress.number("catches") if progress.has("catches") else 0
        turns = progress.text("turns").split()
        return cls(row, turns, progress.texts("assists"), is_first_try, catches)

    def goes_on_from(self, other: Branch) -> bool:
        return self.turns[: len(other.turns)] == other.turns


def read(db: Connection, game: str) -> list[Branch]:
    """A row that cannot be read is passed over."""
    rows = db.execute(f"SELECT * FROM games WHERE {ROWS_OF_A_GAME}", {"game": game})
    branches = []
    for row in sound(rows, str, str, int, int, float, str):
        with suppress(ValueError, RecursionError, FileError):
            branches.append(Branch.of(Row(*row)))
    return branches


def add(db: Connection, game: str, theirs: list[Branch], setup: tuple[int, str]) -> int:
    """Returns how many were left out, since they would have pushed out games of ours."""
    ours = read(db, game)
    versions = [*ours, *theirs]
    furthest = _furthest(versions)
    left_out = 0
    for branch in furthest:
        replaced = _take_replaced(ours, branch)
        if not replaced and branch.row.played and _is_full(db):
            left_out += 1
            continue
        db.executemany("DELETE FROM games WHERE id = ?", [[row_id] for row_id in replaced])
        row_id = replaced[0] if replaced else _unused_id(db, game)
        progress = _with_all_marks(branch, versions, is_the_only_way=len(furthest) == 1)
        row = branch.row._replace(id=row_id, progress=progress)
        db.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?)", row)
        db.execute("INSERT OR IGNORE INTO setups VALUES (?, ?, ?)", [row_id, *setup])
    return left_out


def _furthest(versions: list[Branch]) -> list[Branch]:
    """Those that no other has gone on from. Of two with the same turns, the later."""
    kept: list[Branch] = []
    for version in sorted(versions, key=lambda it: (len(it.turns), it.row.saved_at), reverse=True):
        if not any(other.goes_on_from(version) for other in kept):
            kept.append(version)
    return kept


def _take_replaced(ours: list[Branch], branch: Branch) -> list[str]:
    """Takes out of `ours` those that a branch has gone on from, and gives their ids."""
    replaced = [version for version in ours if branch.goes_on_from(version)]
    for version in replaced:
        ours.remove(version)
    return [version.row.id for version in replaced]


def _with_all_marks(branch: Branch, versions: list[Branch], *, is_the_only_way: bool) -> str:
    """Its progress, with the help, the undos and the catches of every version."""
    marked = branch._replace(
        assists=sorted({assist for version in versions for assist in version.assists}),
        is_first_try=is_the_only_way and all(version.is_first_try for version in versions),
        catches=max(version.catches for version in versions),
    )
    if marked == branch:
        return branch.row.progress
    progress = json.loads(branch.row.progress)
    progress.update(assists=marked.assists, first_try=marked.is_first_try, catches=marked.catches)
    return json.dumps(progress)


def _is_full(db: Connection) -> bool:
    (count,) = db.execute("SELECT count(*) FROM games WHERE played").fetchone()
    return bool(count >= MAX_PLAYED_GAMES)


def _unused_id(db: Connection, game: str) -> str:
    is_taken = db.execute("SELECT 1 FROM games WHERE id = ?", [game]).fetchone()
    return f"{game}-{new_id()}" if is_taken else game
