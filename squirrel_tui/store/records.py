"""What the stored results add up to."""

import time
from collections.abc import Callable, Iterable
from sqlite3 import Connection
from typing import NamedTuple

from squirrel_tui.core.par import star_row
from squirrel_tui.core.text import counted, printable
from squirrel_tui.session.origin import Mode

PAGE_SIZE = 100

# SQLite lets any column hold any type, so one damaged row could otherwise spoil every list.
_SOUND = """typeof(mode) = 'text' AND typeof(label) = 'text' AND typeof(title) = 'text'
    AND typeof(moves) = 'integer' AND typeof(score) = 'integer' AND stars IN (0, 1, 2, 3)
    AND typeof(par) IN ('integer', 'null') AND won IN (0, 1) AND assisted IN (0, 1)
    AND typeof(won + assisted + stars) = 'integer' AND typeof(id) = 'text'
    AND typeof(finished_at) = 'real'"""


class Tally(NamedTuple):
    """The finished games of one mode. Bests are taken over wins."""

    mode: str
    assisted: bool
    plays: int
    wins: int
    best_moves: int | None
    best_score: int | None


class Best(NamedTuple):
    """The best win of one level, or of one day's puzzle."""

    label: str
    assisted: bool
    moves: int
    par: int | None
    stars: int

    def __str__(self) -> str:
        par = "" if self.par is None else f", par {self.par}"
        aid = " (assisted)" if self.assisted else ""
        return f"{star_row(self.stars)} {counted(self.moves, 'move')}{par}{aid}"


class Finished(NamedTuple):
    id: str
    title: str
    won: bool
    assisted: bool
    moves: int
    stars: int
    finished_at: float


class Standing(NamedTuple):
    """What the player had done before the game in play."""

    fewest_moves: int | None = None  # in an unassisted win on the same board
    knows_levels: bool = False


class Records(NamedTuple):
    modes: list[Tally]
    levels: list[Best]
    dailies: list[Best]

    def to_data(self) -> dict[str, object]:
        def rows(bests: list[Best], key: str, read: Callable[[str], object]) -> list[object]:
            fields = (best._asdict() for best in bests)
            return [{key: read(each.pop("label")), **each} for each in fields]

        return {
            "modes": [tally._asdict() for tally in self.modes],
            "levels": rows([best for best in self.levels if best.label.isdecimal()], "level", int),
            "dailies": rows(self.dailies, "date", str),
        }

    def tables(self) -> list[str]:
        """The records as lines of text."""
        if not self.modes:
            return ["No finished games yet."]
        lines = [f"{'Mode':<18}{'Plays':>6}{'Wins':>7}{'Fewest moves':>14}{'Best score':>12}"]
        for mode, assisted, plays, wins, *bests in self.modes:
            name = mode.capitalize() + (" (assisted)" if assisted else "")
            moves, score = ("-" if best is None else f"{best:,}" for best in bests)
            lines.append(f"{name:<18}{plays:>6,}{wins:>7,}{moves:>14}{score:>12}")
        for heading, wins_by_label in (("Level", self.levels), ("Daily", self.dailies)):
            if wins_by_label:
                lines += ["", *(f"{heading} {best.label:>2}  {best}" for best in wins_by_label)]
        return lines


def records(db: Connection) -> Records:
    rows = db.execute(
        f"""SELECT mode, assisted, count(*), sum(won), min(CASE WHEN won THEN moves END),
                   max(CASE WHEN won THEN score END)
            FROM results WHERE {_SOUND} GROUP BY mode, assisted"""
    ).fetchall()
    modes = [
        Tally(mode, bool(assisted), *figures)
        for mode in Mode
        for stored_mode, assisted, *figures in rows
        if stored_mode == mode
    ]
    levels = sorted(_bests(db, Mode.LEVEL), key=lambda best: (len(best.label), best))
    return Records(modes, levels, sorted(_bests(db, Mode.DAILY), reverse=True))


def _bests(db: Connection, mode: Mode) -> Iterable[Best]:
    rows = db.execute(
        f"""SELECT label, assisted, min(moves), max(par), max(stars) FROM results
            WHERE mode = ? AND won AND {_SOUND} GROUP BY label, assisted""",
        [mode],
    )
    return (Best(printable(label), bool(assisted), *rest) for label, assisted, *rest in rows)


def standing(db: Connection, title: str) -> Standing:
    query = f"SELECT min(moves) FROM results WHERE title = ? AND won AND NOT assisted AND {_SOUND}"
    level = db.execute("SELECT 1 FROM results WHERE mode = ? LIMIT 1", [Mode.LEVEL]).fetchone()
    return Standing(db.execute(query, [title]).fetchone()[0], level is not None)


def finished(db: Connection, page: int) -> list[Finished]:
    """One page of finished games, the latest first."""
    rows = db.execute(
        f"""SELECT id, title, won, assisted, moves, stars, finished_at FROM results
            WHERE {_SOUND} ORDER BY finished_at DESC LIMIT ? OFFSET ?""",
        [PAGE_SIZE, page * PAGE_SIZE],
    )
    return [Finished(game_id, printable(title), *rest) for game_id, title, *rest in rows]


def local_time(seconds: float) -> str:
    try:
        return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))
    except (OverflowError, OSError, ValueError):
        return "?"
