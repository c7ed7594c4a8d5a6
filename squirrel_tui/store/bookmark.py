"""A game exactly as it stands on the screen, for a web page to show again after a reload.

The store alone cannot tell that, since it keeps only a game's best ending.
"""

from __future__ import annotations

import json
import time
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from squirrel_tui.session.document import FORMAT_VERSION, Document
from squirrel_tui.session.session import Session
from squirrel_tui.store.endings import game_of
from squirrel_tui.store.games import Slot, revive
from squirrel_tui.support.errors import FileError


class Bookmark(NamedTuple):
    """The first three are what the store keeps of any game."""

    version: int
    setup: str
    progress: str
    game_id: str
    opened_on: str
    made_at: float

    @classmethod
    def of(cls, session: Session, slot: Slot) -> Bookmark:
        document = Document.of(session)
        return cls(
            version=FORMAT_VERSION,
            setup=json.dumps(document.fixed_part()),
            progress=json.dumps(document.progress()),
            game_id=slot.id,
            opened_on=session.opened_on.isoformat(),
            made_at=time.time(),
        )

    @classmethod
    def parse(cls, text: str) -> Bookmark:
        try:
            version, setup, progress, game_id, opened_on, made_at = json.loads(text)
            date.fromisoformat(opened_on)
            return cls(version, setup, progress, str(game_id), opened_on, float(made_at))
        except (ValueError, TypeError):
            raise FileError("the bookmark is damaged") from None

    def __str__(self) -> str:
        return json.dumps(self)

    def session(self) -> Session:
        session = revive(self.version, self.setup, self.progress)
        session.count_as_game(game_of(self.game_id))
        session.count_as_opened_on(date.fromisoformat(self.opened_on))
        return session

    def slot(self, db: Connection, session: Session) -> Slot | None:
        """Where its game is saved. None if another tab has played on its board since,
        or if this game is untouched and its board has been played at all."""
        is_untouched = session.is_first_try and not session.turns
        since = 0 if is_untouched else self.made_at  # a backup may have brought an older game
        query = """SELECT 1 FROM games WHERE board = :board AND played AND saved_at > :time
            UNION ALL SELECT 1 FROM results WHERE board = :board AND finished_at > :time"""
        if db.execute(query, {"board": session.board_id, "time": since}).fetchone():
            return None
        row = db.execute("SELECT progress FROM games WHERE id = ?", [self.game_id]).fetchone()
        return Slot(self.game_id, row[0] if row else None)
