"""A session as plain data: its dealt board and its turns. Saves and replays are both made of it."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import asdict
from datetime import date
from typing import NamedTuple

from squirrel_tui.core.chance import seed_from_spelling
from squirrel_tui.core.errors import FileError, Refused
from squirrel_tui.core.fields import Fields, invalid
from squirrel_tui.core.game import Game, Storable
from squirrel_tui.odyssey.game import OdysseyGame
from squirrel_tui.session.origin import Heading, Mode, Origin
from squirrel_tui.session.session import Assist, Session
from squirrel_tui.session.setups import DIFFICULTY_NAMES, Daily, Level, LikeThis, Puzzle
from squirrel_tui.squirrel.game import HungrySquirrelGame

FORMAT_VERSION = 1

_KINDS: tuple[type[Storable], ...] = (HungrySquirrelGame, OdysseyGame)
_GAMES = {game.kind: game for game in _KINDS}
_TURNS = re.compile(r"[a-z ]*")


class Document(NamedTuple):
    """A snapshot that shares nothing changeable with its session, so another thread may save it."""

    origin: Origin
    heading: Heading
    board: dict[str, object]
    turns: list[str]
    cursor: int
    assists: list[Assist]

    @classmethod
    def of(cls, session: Session) -> Document:
        turns, assists = session.turns.copy(), sorted(session.assists)
        return cls(session.origin, session.heading, session.board, turns, session.cursor, assists)

    def setup(self) -> dict[str, object]:
        """The part that never changes during a game."""
        origin = {"mode": str(self.origin.mode), "label": self.origin.label}
        return {"origin": origin | asdict(self.heading)} | self.board

    def progress(self) -> dict[str, object]:
        assists = list(map(str, self.assists))
        return {"turns": " ".join(self.turns), "cursor": self.cursor, "assists": assists}


def _read_origin(data: Fields, game: Game, heading: Heading) -> Origin:
    """The one place where a stored mode and label become an object again."""
    try:
        mode, label = Mode(data.text("mode")), data.text("label")
    except ValueError:
        raise invalid("mode") from None
    with suppress(ValueError):
        if mode is Mode.LEVEL:
            return Level(int(label))
        if mode is Mode.DAILY:
            return Daily(date.fromisoformat(label))
        if mode is Mode.PUZZLE and label in DIFFICULTY_NAMES:
            return Puzzle(label, seed_from_spelling(heading.seed))
    return LikeThis(game, heading, mode)


def restore(setup: Fields, progress: Fields) -> Session:
    """Rebuild a session by playing all of its turns, so that whatever is returned is legal."""
    if (kind := setup.text("game")) not in _GAMES:
        raise invalid("game")
    game, origin = _GAMES[kind].from_board(setup.part("board")), setup.part("origin")
    heading = Heading(origin.text("title"), origin.text("tip"), origin.text("seed"))
    session = Session(_read_origin(origin, game, heading), game, heading)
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
