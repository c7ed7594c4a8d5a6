"""A session as plain data: its dealt board and its turns. Saves and replays are both made of it."""

from __future__ import annotations

import re
from typing import NamedTuple

from squirrel_tui.core.errors import FileError, Refused
from squirrel_tui.core.fields import Fields, invalid
from squirrel_tui.core.game import Game
from squirrel_tui.odyssey.game import OdysseyGame
from squirrel_tui.session.origin import Origin
from squirrel_tui.session.session import Assist, Session
from squirrel_tui.squirrel.game import HungrySquirrelGame

FORMAT_VERSION = 1

_KINDS: tuple[type[Game], ...] = (HungrySquirrelGame, OdysseyGame)
_GAMES = {game.kind: game for game in _KINDS}
_TURNS = re.compile(r"[a-z ]*")


class Document(NamedTuple):
    """A snapshot that shares nothing changeable with its session, so another thread may save it."""

    kind: str
    origin: Origin
    board: dict[str, object]
    turns: list[str]
    cursor: int
    assists: list[Assist]

    @classmethod
    def of(cls, session: Session) -> Document:
        turns, assists = session.turns.copy(), sorted(session.assists)
        return cls(session.game.kind, session.origin, session.board, turns, session.cursor, assists)

    def setup(self) -> dict[str, object]:
        """The part that never changes during a game."""
        return {"game": self.kind, "origin": self.origin.to_data(), "board": self.board}

    def progress(self) -> dict[str, object]:
        assists = list(map(str, self.assists))
        return {"turns": " ".join(self.turns), "cursor": self.cursor, "assists": assists}


def fresh_game(kind: str, board: Fields) -> Game:
    if kind not in _GAMES:
        raise invalid("game")
    return _GAMES[kind].from_board(board)


def restore(setup: Fields, progress: Fields) -> Session:
    """Rebuild a session by playing all of its turns, so that whatever is returned is legal."""
    game = fresh_game(setup.text("game"), setup.part("board"))
    session = Session(game, Origin.from_data(setup.part("origin")))
    if not _TURNS.fullmatch(turns := progress.text("turns")):
        raise invalid("turns")
    session.turns = turns.split()
    try:
        session.assists = set(map(Assist, progress.texts("assists")))
    except ValueError:
        raise invalid("assists") from None
    if not 0 <= (cursor := progress.number("cursor")) <= len(session.turns):
        raise invalid("cursor")
    try:
        session.seek(len(session.turns))
    except Refused as refusal:
        raise FileError(f"turn {session.cursor + 1} breaks the rules ({refusal})") from None
    session.seek(cursor)
    return session


def copy_of(session: Session) -> Session:
    document = Document.of(session)
    return restore(Fields(document.setup(), "setup"), Fields(document.progress(), "progress"))
