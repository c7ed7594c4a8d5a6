"""A session as plain data: its dealt board and its turns. Saves and replays are both made of it."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import asdict
from datetime import date
from pathlib import Path
from typing import NamedTuple

from squirrel_tui.board.library.packs import Dialect, Pack
from squirrel_tui.engine.game import Game, Storable
from squirrel_tui.odyssey.game import OdysseyGame
from squirrel_tui.session.dailies import DAILY_KINDS, Daily
from squirrel_tui.session.making.made import Made
from squirrel_tui.session.session import Assist, Session, Win
from squirrel_tui.session.setups import (
    PACK_OF,
    Heading,
    Level,
    Mode,
    NewGame,
    Puzzle,
    SameSettings,
    Setup,
)
from squirrel_tui.squirrel.game import HungrySquirrelGame
from squirrel_tui.squirrel.generate.puzzles import DIFFICULTY_NAMES
from squirrel_tui.support.chance import seed_from_spelling
from squirrel_tui.support.errors import FileError, Refused
from squirrel_tui.support.fields import Fields, invalid
from squirrel_tui.support.text import printable

FORMAT_VERSION = 5

_KINDS: tuple[type[Storable], ...] = (HungrySquirrelGame, OdysseyGame)
_GAMES = {game.kind: game for game in _KINDS}
_TURNS = re.compile(r"[a-z ]*")


class Document(NamedTuple):
    """A snapshot that shares nothing changeable with its session, so another thread may save it."""

    setup: Setup
    heading: Heading
    board: dict[str, object]
    turns: list[str]
    cursor: int
    assists: list[Assist]
    is_first_try: bool
    shared_id: str
    catches: int
    undone_win: Win | None

    @classmethod
    def of(cls, session: Session) -> Document:
        return cls(
            setup=session.setup,
            heading=session.heading,
            board=session.stored_board,
            turns=session.turns.copy(),
            cursor=session.cursor,
            assists=sorted(session.assists),
            is_first_try=session.is_first_try,
            shared_id=session.shared_id,
            catches=session.catches,
            undone_win=session.undone_win,
        )

    def fixed_part(self, *, is_shared: bool = False) -> dict[str, object]:
        """The part that never changes during a game. A shared one names no folder."""
        origin = {"mode": str(self.setup.mode), "label": self.setup.label, **asdict(self.heading)}
        if self.setup.mode is Mode.PACK and isinstance(self.setup, Level) and not is_shared:
            origin["folder"] = str(self.setup.pack.folder)
            symbols = self.setup.pack.dialect.symbols
            if symbols:
                origin["symbols"] = symbols
        if self.shared_id and not is_shared:
            origin["shared_id"] = self.shared_id
        if isinstance(self.setup, Level) and self.setup.is_in_campaign and not is_shared:
            origin["campaign"] = True
        return {"origin": origin} | self.board

    def progress(self) -> dict[str, object]:
        progress: dict[str, object] = {
            "turns": " ".join(self.turns),
            "cursor": self.cursor,
            "assists": list(map(str, self.assists)),
            "first_try": self.is_first_try,
            "catches": self.catches,
        }
        if self.undone_win is not None:
            progress["undone_win"] = self.undone_win._asdict()
        return progress


def _read_setup(data: Fields, game: Game, heading: Heading) -> Setup:
    """The one place where a stored mode and label become an object again."""
    try:
        mode = Mode(data.text("mode"))
        label = data.text("label")
    except ValueError:
        raise invalid("mode") from None
    with suppress(ValueError):
        if mode in PACK_OF:
            return Level(int(label), PACK_OF[mode], data.has("campaign"))
        if mode is Mode.PACK and data.has("folder"):
            dialect = Dialect(symbols=data.text("symbols") if data.has("symbols") else "")
            return Level(int(label), Pack(Path(data.text("folder")), dialect))
        if mode in DAILY_KINDS:
            return Daily(date.fromisoformat(label), DAILY_KINDS[mode]).as_played_on(game.view)
        if mode is Mode.MADE:
            return Made.stored_as(label, game, heading)
        if mode is Mode.PUZZLE and label in DIFFICULTY_NAMES:
            return Puzzle(label, seed_from_spelling(heading.seed))
    return SameSettings(game, heading, mode, printable(label)[:9] if mode is Mode.PACK else "")


def _read_win(win: Fields) -> Win:
    flags = win.flag("is_assisted"), win.flag("is_first_try")
    return Win(win.number("moves"), win.number("catches"), *flags)


def restore(setup: Fields, progress: Fields) -> Session:
    """Rebuild a session by playing all of its turns, so that whatever is returned is legal."""
    kind = setup.text("game")
    if kind not in _GAMES:
        raise invalid("game")
    game = _GAMES[kind].from_json(setup.part("board"))
    origin = setup.part("origin")
    heading = Heading(origin.text("title"), origin.text("tip"), origin.text("seed"))
    shared_id = origin.text("shared_id") if origin.has("shared_id") else ""
    session = Session(_read_setup(origin, game, heading), NewGame(game, heading, (), shared_id))
    session.is_first_try = progress.has("first_try") and progress.flag("first_try")  # not in v1
    if progress.has("catches"):  # from version 4 on
        session.catches = progress.number("catches")
        if session.catches < 0:
            raise invalid("catches")
    if progress.has("undone_win"):
        session.undone_win = _read_win(progress.part("undone_win"))
    if not _TURNS.fullmatch(turns := progress.text("turns")):
        raise invalid("turns")
    try:
        session.assists = set(map(Assist, progress.texts("assists")))
    except ValueError:
        raise invalid("assists") from None
    if not 0 <= (cursor := progress.number("cursor")) <= len(turns.split()):
        raise invalid("cursor")
    try:
        session.play_through(turns.split())
    except Refused as refusal:
        raise FileError(f"turn {session.cursor + 1} breaks the rules ({refusal})") from None
    session.seek(cursor)
    return session
