"""Which endings of one game are kept, whether they come from playing on or from a backup.

A game has one result. Beside it there may be a second: an assisted win that is better.
"""

from sqlite3 import Connection
from typing import NamedTuple

from squirrel_tui.session.setups import Mode
from squirrel_tui.store.results import SOUND

ROWS_OF_A_GAME = "(id = :game OR id BETWEEN :game || '-' AND :game || '.')"
"""SQL for the rows whose id is `:game`, alone or with a dash and more after it."""


class Result(NamedTuple):
    """A row of the table."""

    id: str
    mode: str
    label: str
    title: str
    assisted: bool
    won: bool
    moves: int
    score: int
    par: int | None
    stars: int
    finished_at: float
    progress: str
    board: str
    is_early: bool  # a daily that was won only before its day
    is_settled: bool = False  # whether its par is known to be past proving

    @property
    def outcome(self) -> tuple[int, ...]:
        """The greater, the better. All losses are alike."""
        if not self.won:
            return ()
        if self.mode == Mode.OPEN_MAP:  # where health counts before steps
            return self.score, -self.moves
        return -self.moves, self.score

    @property
    def rank(self) -> tuple[object, ...]:
        """Of two equal outcomes, the one with its stars goes first, and then the earlier."""
        stars = (self.stars, self.par is not None, self.is_settled) if self.won else ()
        return self.outcome, stars, -self.finished_at, self.progress


def game_of(row_id: str) -> str:
    """A second row of one game has a dash and more after the game's id."""
    return row_id.partition("-")[0]


def read(db: Connection, game: str) -> list[Result]:
    query = f"""SELECT * FROM results WHERE {ROWS_OF_A_GAME} AND {SOUND}
        AND typeof(progress) = 'text' AND is_early IN (0, 1) AND is_settled IN (0, 1)"""
    return [Result(*row) for row in db.execute(query, {"game": game})]


def add(db: Connection, game: str, endings: list[Result], setup: tuple[int, str]) -> None:
    """`setup` is the game's version and setup, for any row that has none yet."""
    before = read(db, game)
    kept = _worth_keeping([*before, *endings])
    ids = [game, f"{game}-assisted"]
    for result in before:
        db.execute("DELETE FROM results WHERE id = ?", [result.id])
    places = ", ".join("?" * len(Result._fields))
    for row_id, result in zip(ids, kept, strict=False):
        db.execute(f"INSERT OR REPLACE INTO results VALUES ({places})", result._replace(id=row_id))
        db.execute("INSERT OR IGNORE INTO setups VALUES (?, ?, ?)", [row_id, *setup])


def _worth_keeping(endings: list[Result]) -> list[Result]:
    """The answer is the same in whatever order, and however often, the endings are given."""
    best_first = sorted(endings, key=lambda ending: ending.rank, reverse=True)
    kept = [ending for ending in best_first if not ending.assisted][:1]
    assisted = [ending for ending in best_first if ending.assisted][:1]
    if assisted and (not kept or assisted[0].outcome > kept[0].outcome):
        kept += assisted
    is_early = all(ending.is_early for ending in endings if ending.won)
    return [ending._replace(is_early=is_early and ending.won) for ending in kept]
