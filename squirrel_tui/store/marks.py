"""The table of what is known of each board."""

from collections.abc import Iterable
from sqlite3 import Connection

from squirrel_tui.session.marks import Marks, MarksByBoard

MOST_CATCHES = 999_999  # a larger count is damage

_SOUND = f"""typeof(board) = 'text' AND typeof(first_go) = 'text' AND typeof(helped_on) = 'text'
    AND typeof(catches) = 'integer' AND catches BETWEEN 0 AND {MOST_CATCHES}"""


def read(db: Connection, boards: Iterable[str]) -> MarksByBoard:
    query = f"SELECT first_go, helped_on, catches FROM marks WHERE board = ? AND {_SOUND}"
    found = MarksByBoard()
    for board in boards:
        for row in db.execute(query, [board]):
            found[board] = Marks(*row)
    return found


def read_all(db: Connection) -> MarksByBoard:
    rows = db.execute(f"SELECT board, first_go, helped_on, catches FROM marks WHERE {_SOUND}")
    return MarksByBoard({board: Marks(*marks) for board, *marks in rows})


def add(db: Connection, more: dict[str, Marks]) -> None:
    """Nothing that is there is taken away."""
    known = read(db, more)
    known.add(more)
    for board, (first_go, helped_on, catches) in known.items():
        row = [board, first_go, helped_on, min(catches, MOST_CATCHES)]
        db.execute("INSERT OR REPLACE INTO marks VALUES (?, ?, ?, ?)", row)
