"""Marking a class's replays."""

from collections import defaultdict
from typing import NamedTuple

from squirrel_tui.board.packs import Pack
from squirrel_tui.classroom.claims import is_genuine
from squirrel_tui.classroom.tables import table
from squirrel_tui.engine.view import Phase
from squirrel_tui.session.replay_file import read_replay
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import board_id
from squirrel_tui.support.errors import SquirrelError
from squirrel_tui.support.text import printable, shortened

_WORDS = {True: "yes", False: "no", None: None}


class Row(NamedTuple):
    """One file. The fields are promised in the JSON and the CSV."""

    file: str
    title: str | None = None
    genuine: bool | None = None
    won: bool | None = None
    moves: int | None = None
    par: int | None = None
    stars: int | None = None
    assisted: bool | None = None
    error: str | None = None


class Marker:
    """Marks one file after another, and solves each board only once."""

    def __init__(self, pack: Pack | None) -> None:
        self._pack = pack
        self._solved: dict[str, Session] = {}  # by board
        self._files_by_game: dict[tuple[str, str], list[str]] = defaultdict(list)

    def mark(self, file: str) -> Row:
        try:
            session = read_replay(file)
        except SquirrelError as error:
            return Row(printable(file), error=str(error).removeprefix(printable(f"{file}: ")))
        board, view = board_id(session.stored_board["board"]), session.view
        if session.coach():
            session.share_par(self._solved.setdefault(board, session))
            session.find_par()
        self._files_by_game[board, "".join(session.turns[: session.cursor])].append(printable(file))
        par, genuine = session.par.target if session.par else None, is_genuine(session, self._pack)
        result = (view.phase is Phase.WON, view.moves, par, session.stars, bool(session.assists))
        return Row(printable(file), str(session.heading), genuine, *result)

    def identical(self) -> list[str]:
        groups = (files for files in self._files_by_game.values() if len(files) > 1)
        return [f"Identical moves on the same board: {', '.join(files)}" for files in groups]


def marks_table(rows: list[Row]) -> list[str]:
    heading = ["File", "Genuine", "Won", "Moves", "Par", "Stars", "Assisted", "Title"]
    return table(heading, list(map(_in_words, rows)))


def _in_words(row: Row) -> list[object]:
    genuine = "NO" if row.genuine is False else _WORDS[row.genuine]
    figures = [_WORDS[row.won], row.moves, row.par, row.stars, _WORDS[row.assisted]]
    return [row.file, genuine, *figures, row.error or shortened(row.title or "", 60)]
