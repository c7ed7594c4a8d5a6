"""Giving their stars to wins that were left before par was known."""

from sqlite3 import Connection

from squirrel_tui.session.origin import WITHOUT_PAR
from squirrel_tui.session.session import Session
from squirrel_tui.store.rows import sound

# A board whose par cannot be proven is noted among the settings, so that it is searched only once.
_SETTLED = "settled "


def unsettled(db: Connection) -> list[str]:
    """The ids of the wins that may deserve more stars than they have."""
    rows = db.execute(
        """SELECT id FROM results WHERE won AND par ISNULL AND mode NOT IN (?, ?)
           AND NOT EXISTS (SELECT 1 FROM settings WHERE name = ? || id)""",
        [*WITHOUT_PAR, _SETTLED],
    )
    return [game_id for (game_id,) in sound(rows, str)]


def settle(db: Connection, game_id: str, session: Session) -> None:
    """Store the par and the stars of a win, unless a better one has taken its place."""
    par = session.par.proven if session.par else None
    db.execute(
        "UPDATE results SET par = ?, stars = ? WHERE id = ? AND moves = ?",
        [par, session.stars, game_id, session.view.moves],
    )
    if par is None:
        db.execute("INSERT OR REPLACE INTO settings VALUES (?, '')", [_SETTLED + game_id])
