"""Queries on the stored results."""

from sqlite3 import Connection
from typing import NamedTuple

from squirrel_tui.engine.par import MAX_STARS
from squirrel_tui.session.controller import Standing
from squirrel_tui.session.dailies import DAILY_KINDS
from squirrel_tui.session.progress import Progress
from squirrel_tui.session.records import Best, Records, Tally
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import PACK_OF, WITHOUT_PAR, Mode
from squirrel_tui.store.database import sound
from squirrel_tui.support.text import printable

PAGE_SIZE = 100

# SQLite lets any column hold any type, so one damaged row could otherwise spoil every list.
SOUND = """typeof(mode) = 'text' AND typeof(label) = 'text' AND typeof(title) = 'text'
    AND typeof(moves) = 'integer' AND typeof(score) = 'integer' AND stars IN (0, 1, 2, 3)
    AND typeof(par) IN ('integer', 'null') AND won IN (0, 1) AND assisted IN (0, 1)
    AND typeof(won + assisted + stars) = 'integer' AND typeof(id) = 'text'
    AND typeof(finished_at) = 'real'"""


class Finished(NamedTuple):
    """A line of the list of games that can be watched."""

    id: str
    title: str
    won: bool
    assisted: bool
    moves: int
    stars: int
    finished_at: float


def records(db: Connection) -> Records:
    rows = db.execute(
        f"""SELECT mode, assisted, count(*), sum(won), min(CASE WHEN won THEN moves END),
                   max(CASE WHEN won THEN score END), sum(stars = {MAX_STARS})
            FROM results WHERE {SOUND} GROUP BY mode, assisted"""
    ).fetchall()
    modes = [
        Tally(mode, bool(assisted), *figures)
        for mode in Mode
        for stored_mode, assisted, *figures in rows
        if stored_mode == mode
    ]
    played = {tally.mode for tally in modes}

    def numbered(mode: Mode) -> list[Best]:
        bests = _bests(db, "label", "mode", mode) if mode in played else []
        bests = [best for best in bests if best.label.isdecimal() and len(best.label) < 10]
        return sorted(bests, key=lambda best: (int(best.label), best.assisted))

    def dated(mode: Mode) -> list[Best]:
        bests = _bests(db, "label", "mode", mode) if mode in played else []
        return sorted(bests, key=lambda best: best[:2], reverse=True)

    bests = {mode: numbered(mode) for mode in PACK_OF}
    bests |= {mode: dated(mode) for mode in DAILY_KINDS}
    return Records(modes, bests, progress(db))


def bests_by_board(db: Connection, boards: list[str]) -> dict[str, list[Best]]:
    """For each board, its unassisted best and then its assisted one, where there are such."""
    return {board: _bests(db, "board", "board", board) for board in boards}


def _bests(db: Connection, grouped_by: str, column: str, value: str) -> list[Best]:
    rows = db.execute(
        f"""SELECT label, assisted, min(moves), max(par), max(stars) FROM results
            WHERE {column} = ? AND won AND {SOUND} GROUP BY {grouped_by}, assisted""",
        [value],
    )
    return [Best(printable(label), bool(assisted), *rest) for label, assisted, *rest in rows]


def standing(db: Connection, board: str, symbols: list[str]) -> Standing:
    query = f"""SELECT min(moves), max(score), max(stars) FROM results
        WHERE board = ? AND won AND NOT assisted AND {SOUND}"""
    bests = db.execute(query, [board]).fetchone()
    met = frozenset(symbol for symbol in symbols if _has_won_with(db, symbol))
    return Standing(*bests)._replace(progress=progress(db), pieces_met=met)


def _has_won_with(db: Connection, symbol: str) -> bool:
    """Whether a game of Hungry Squirrel was won on a board that has this piece."""
    query = """SELECT 1 FROM results JOIN setups USING (id) WHERE won AND CASE
        WHEN json_valid(setup) AND json_extract(setup, '$.game') = 'squirrel'
        THEN instr(json_extract(setup, '$.board.rows'), ?) END"""
    return db.execute(query, [symbol]).fetchone() is not None


def progress(db: Connection) -> Progress:
    """A win whose par is still unknown has earned one star at least."""
    query = """SELECT mode, label, max(max(stars), 1) FROM results
        WHERE won AND NOT is_early AND stars <= 3 GROUP BY mode, label"""
    rows = sound(db.execute(query), str, str, int)
    return Progress({(mode, label): stars for mode, label, stars in rows})


def finished(db: Connection, page: int) -> list[Finished]:
    """One page of finished games, the latest first."""
    rows = db.execute(
        f"""SELECT id, title, won, assisted, moves, stars, finished_at FROM results
            WHERE {SOUND} ORDER BY finished_at DESC LIMIT ? OFFSET ?""",
        [PAGE_SIZE, page * PAGE_SIZE],
    )
    return [Finished(game_id, printable(title), *rest) for game_id, title, *rest in rows]


def unsettled(db: Connection) -> list[str]:
    """The ids of the wins that may deserve more stars than they have."""
    query = """SELECT id FROM results
        WHERE won AND par ISNULL AND NOT is_settled AND mode NOT IN (?, ?)"""
    rows = db.execute(query, WITHOUT_PAR)
    return [game_id for (game_id,) in sound(rows, str)]


def settle(db: Connection, game_id: str, session: Session) -> None:
    """Store the par and the stars of a win, unless a better one has taken its place."""
    par = session.par.proven if session.par else None
    db.execute(
        "UPDATE results SET par = ?, stars = ?, is_settled = ? WHERE id = ? AND moves = ?",
        [par, session.stars, par is None, game_id, session.view.moves],
    )
