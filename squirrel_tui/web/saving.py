"""The store in the page, where there are no threads, and the browser keeps the file."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from squirrel_tui.session.session import Session
from squirrel_tui.store.backup import Merged, merge, opened_backup
from squirrel_tui.store.bookmark import Bookmark
from squirrel_tui.store.database import Database
from squirrel_tui.store.games import Slot
from squirrel_tui.store.store import Store
from squirrel_tui.support.errors import FileError, SquirrelError
from squirrel_tui.support.files import file_error

_DRAWING_TIME = 0.03  # seconds; a move is shown first, and then saved


class PageStore(Store):
    """Saves from the event loop. `on_saved` is called once the file has changed."""

    _database: Database

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.on_saved: Callable[[], object] = lambda: None
        self._is_due = False

    def _wake_writer(self) -> None:
        if not self._is_due:
            self._is_due = True
            asyncio.get_running_loop().call_later(_DRAWING_TIME, self.flush)

    def flush(self) -> bool:
        is_written = super().flush()
        if self._is_due:
            self._is_due = False
            self.on_saved()
        return is_written

    def bookmark(self, session: Session) -> str:
        """Empty until there is a board."""
        if not (session.is_dealt and session.can_be_stored):
            return ""
        return str(Bookmark.of(session, self._slots.get(session.id, Slot(session.id))))

    def reopen(self, text: str) -> Session | None:
        """The game of a bookmark, unless that is damaged or out of date."""
        with suppress(SquirrelError):
            bookmark = Bookmark.parse(text)
            session = bookmark.session()
            slot = self._read_or_raise(partial(bookmark.slot, session=session), None)
            if slot is not None:
                self._slots[session.id] = slot
                return session
        return None

    def backup(self) -> bytes:
        self.flush()
        self._database.write(lambda _: None)  # so that there is a file, even before any game
        return self._database.path.read_bytes()

    def restore(self, name: str, content: bytes) -> Merged:
        """A refusal changes nothing."""
        self.flush()
        try:
            with opened_backup(content) as backup:
                merged = self._database.write(partial(merge, backup=backup))
        except FileError as refusal:
            raise file_error(name, f"{refusal}. Nothing was changed.") from None
        self.on_saved()
        return merged

    def newer_version_of(self, session: Session) -> Session | None:
        """The game in play as a backup has left it, if that has changed it."""
        slot = self._slots.get(session.id)
        if slot is None:
            return None
        with suppress(SquirrelError):
            stored = self.load(slot.id)
            if self._slots[stored.id] != slot:
                return stored
        return None
