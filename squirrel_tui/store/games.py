"""Writing games to the database, and reading them back."""

from __future__ import annotations

import json
import time
from sqlite3 import Connection
from typing import NamedTuple

from squirrel_tui.engine.view import Phase
from squirrel_tui.session.document import FORMAT_VERSION, Document, restore
from squirrel_tui.session.marks import Marks
from squirrel_tui.session.session import Session, new_id
from squirrel_tui.session.setups import Mode
from squirrel_tui.store import endings, marks
from squirrel_tui.store.database import sound
from squirrel_tui.support.errors import FileError
from squirrel_tui.support.fields import Fields
from squirrel_tui.support.text import printable

MAX_PLAYED_GAMES = 30
MAX_UNPLAYED_GAMES = 5


class Snapshot(NamedTuple):
    """A session at one moment, ready to be saved."""

    document: Document
    phase: Phase
    moves: int
    score: int
    par: int | None
    stars: int
    taken_at: float
    board_id: str
    is_early: bool

    @classmethod
    def of(cls, session: Session) -> Snapshot:
        view = session.view
        par = session.par.proven if session.par else None
        result = (view.phase, view.moves, view.score, par, session.stars)
        return cls(Document.of(session), *result, time.time(), session.board_id, session.is_early)


class Slot(NamedTuple):
    """The row that a session saves to, and the progress that this copy last saw in it."""

    id: str
    progress: str | None = None


class Unfinished(NamedTuple):
    """A line of the list of games that can be resumed."""

    id: str
    title: str
    moves: int
    saved_at: float


def save(db: Connection, slot: Slot, snapshot: Snapshot) -> Slot:
    """Write a snapshot. If another copy has played on in its row, it goes to a row of its own."""
    row = db.execute("SELECT progress FROM games WHERE id = ?", [slot.id]).fetchone()
    game_id = slot.id if (row and row[0]) == slot.progress else new_id()
    if snapshot.document.turns:
        _leave_marks(db, game_id, snapshot)
    progress = json.dumps(snapshot.document.progress())
    if snapshot.phase.is_over:
        _record(db, game_id, snapshot, progress)
        db.execute("DELETE FROM games WHERE id = ?", [game_id])
        return Slot(game_id)
    _keep_setup(db, game_id, snapshot.document)
    title = str(snapshot.document.heading)
    played = bool(snapshot.document.turns)
    db.execute(
        "INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?)",
        [game_id, title, snapshot.moves, played, snapshot.taken_at, progress, snapshot.board_id],
    )
    _prune(db, game_id)
    return Slot(game_id, progress)


def _keep_setup(db: Connection, game_id: str, document: Document) -> None:
    if not db.execute("SELECT 1 FROM setups WHERE id = ?", [game_id]).fetchone():
        setup = json.dumps(document.fixed_part())
        db.execute("INSERT INTO setups VALUES (?, ?, ?)", [game_id, FORMAT_VERSION, setup])


def _leave_marks(db: Connection, game_id: str, snapshot: Snapshot) -> None:
    game = endings.game_of(game_id)
    is_lost = snapshot.phase is Phase.LOST
    left = Marks.of_a_go(game, is_lost=is_lost, catches=snapshot.document.catches)
    marks.add(db, {snapshot.board_id: left})


def _record(db: Connection, game_id: str, snapshot: Snapshot, progress: str) -> None:
    document = snapshot.document
    result = endings.Result(
        id=game_id,
        mode=document.setup.mode,
        label=document.setup.label,
        title=str(document.heading),
        assisted=bool(document.assists),
        won=snapshot.phase is Phase.WON,
        moves=snapshot.moves,
        score=snapshot.score,
        par=snapshot.par,
        stars=snapshot.stars,
        finished_at=snapshot.taken_at,
        progress=progress,
        board=snapshot.board_id,
        is_early=snapshot.is_early,
    )
    setup = FORMAT_VERSION, json.dumps(document.fixed_part())
    endings.add(db, endings.game_of(game_id), [result], setup)


def drop_unused_setups(db: Connection) -> None:
    db.execute(
        "DELETE FROM setups WHERE id NOT IN (SELECT id FROM games UNION SELECT id FROM results)"
    )


def _prune(db: Connection, in_play: str) -> None:
    """Boards with no move on them are counted apart, so that dealing many pushes no game out."""
    for played, kept in ((False, MAX_UNPLAYED_GAMES), (True, MAX_PLAYED_GAMES)):
        # The game in play comes first even if the clock has been put back.
        query = """SELECT id FROM games WHERE played = ?
            ORDER BY id = ? DESC, saved_at DESC LIMIT -1 OFFSET ?"""
        oldest = db.execute(query, [played, in_play, kept]).fetchall()
        db.executemany("DELETE FROM games WHERE id = ?", oldest)
        unused = "DELETE FROM setups WHERE id = ? AND id NOT IN (SELECT id FROM results)"
        db.executemany(unused, oldest)


# A level and a file that was exported from it have one board, and differ only in their mode.
_MODE_OF = """(SELECT json_extract(setup, '$.origin.mode') FROM setups
    WHERE id = {}.id AND json_valid(setup))"""
_ITS_MODE = _MODE_OF.format("games")
_TURNS = "CASE WHEN json_valid({0}.progress) THEN json_extract({0}.progress, '$.turns') || ' ' END"
# A backup may bring back a game as it was on its way to a result. That is kept, but not listed.
WAS_FINISHED = f"""EXISTS (SELECT 1 FROM results WHERE board = games.board
    AND substr(id, 1, 32) = substr(games.id, 1, 32) AND finished_at >= saved_at
    AND (NOT played OR instr({_TURNS.format("results")}, {_TURNS.format("games")}) = 1))"""
_IS_UNDER_WAY = f"""moves > 0 AND NOT EXISTS (SELECT 1 FROM results
    WHERE board = games.board AND mode = {_ITS_MODE} AND finished_at > saved_at)
    AND NOT EXISTS (SELECT 1 FROM games AS later WHERE board = games.board
    AND saved_at > games.saved_at AND {_MODE_OF.format("later")} = {_ITS_MODE})"""


def unfinished(db: Connection, *, is_under_way: bool = False) -> list[Unfinished]:
    """The latest first. One is under way if it has moves, and is the latest go on its board."""
    wanted = _IS_UNDER_WAY if is_under_way else f"NOT {WAS_FINISHED}"
    rows = db.execute(
        f"""SELECT id, CAST(title AS TEXT), CAST(moves AS INTEGER), CAST(saved_at AS REAL)
            FROM games WHERE {wanted} ORDER BY saved_at DESC"""
    )
    games = sound(rows, str, str, int, float)
    return [Unfinished(game_id, printable(title), *rest) for game_id, title, *rest in games]


def left_unfinished(db: Connection, board: str, mode: Mode) -> str | None:
    """The id of the latest game that is under way on a board."""
    query = f"""SELECT id FROM games WHERE board = ? AND {_ITS_MODE} = ? AND {_IS_UNDER_WAY}
        ORDER BY saved_at DESC"""
    return next((game_id for (game_id,) in sound(db.execute(query, [board, mode]), str)), None)


def best_win(db: Connection, board: str, mode: Mode, *, may_be_early: bool) -> str | None:
    query = """SELECT id FROM results WHERE board = ? AND mode = ? AND won AND is_early <= ?
        ORDER BY assisted, moves, finished_at"""
    rows = db.execute(query, [board, mode, may_be_early])
    return next((game_id for (game_id,) in sound(rows, str)), None)


def fetch(db: Connection, game_id: str, *, finished: bool) -> tuple[int, str, str] | None:
    table = "results" if finished else "games"
    query = f"SELECT version, setup, progress FROM {table} JOIN setups USING (id) WHERE id = ?"
    row: tuple[int, str, str] | None = db.execute(query, [game_id]).fetchone()
    return row


def revive(version: int, setup: str, progress: str) -> Session:
    if version not in range(1, FORMAT_VERSION + 1):
        raise FileError("it is in a format that this release does not know")
    try:
        parts = Fields(json.loads(setup), "setup"), Fields(json.loads(progress), "progress")
    except (ValueError, TypeError, RecursionError):
        raise FileError("it is damaged") from None
    return restore(*parts)
