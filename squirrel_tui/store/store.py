"""The store as a front end sees it: saving never makes a player wait, nor ends a game."""

from __future__ import annotations

import json
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import copy
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple, Self, TypeVar

from squirrel_tui.search.budget import Stop, never
from squirrel_tui.session.controller import Standing
from squirrel_tui.session.making.draft import Draft
from squirrel_tui.session.making.sketch import Kinds
from squirrel_tui.session.marks import Marks, MarksByBoard
from squirrel_tui.session.progress import Progress
from squirrel_tui.session.records import Best, Records
from squirrel_tui.session.session import RESUMED, Opening, Session
from squirrel_tui.session.setups import Classic, Setup
from squirrel_tui.store import drafts, endings, games, marks, results
from squirrel_tui.store.database import Database, StoreError, sound
from squirrel_tui.store.games import Slot, Snapshot, Unfinished
from squirrel_tui.store.results import Finished
from squirrel_tui.support import clock
from squirrel_tui.support.errors import SquirrelError

T = TypeVar("T")

_GATHERING_TIME = 0.06  # seconds; a burst of moves becomes one write
_RETRY_TIME = 2.0


class UnreadableGame(StoreError):
    """One game cannot be opened, though the store can."""


class Notices:
    """A queue that any thread may add to."""

    def __init__(self) -> None:
        self.on_arrival: Callable[[], object] = lambda: None  # called on the teller's thread
        self._untold: deque[str] = deque()

    def tell(self, notice: str) -> None:
        self._untold.append(notice)
        self.on_arrival()

    def take(self) -> list[str]:
        return [self._untold.popleft() for _ in range(len(self._untold))]


class _Changes(NamedTuple):
    """What waits to be written."""

    games: dict[str, list[Snapshot]]  # by the session's id
    settings: dict[str, str]
    marks: MarksByBoard
    drafts: dict[str, drafts.Row]  # by id


class Store:
    """Saves on a thread of its own. With no path it stores nothing and has nothing to show."""

    def __init__(self, path: Path | None) -> None:
        self.notices = Notices()
        self._told_of_trouble = False
        self._write_error: StoreError | None = None  # set for as long as writing fails
        self._database = Database(path, self.notices.tell) if path else None
        self._slots: dict[str, Slot] = {}
        self._waiting = _Changes({}, {}, MarksByBoard(), {})
        self._waiting_lock = threading.Lock()
        self._writing_lock = threading.Lock()
        self._wake = threading.Event()
        self._closing = threading.Event()
        self._writer: threading.Thread | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Write whatever is still waiting, or say that it is lost."""
        self._closing.set()
        self._wake.set()
        if not self.flush():
            titles = [str(kept[-1].document.heading) for kept in self._waiting.games.values()]
            titles += ["your draft"] if self._waiting.drafts else []
            lost = ", ".join(dict.fromkeys(titles)) or "your settings"
            self.notices.tell(f"Not saved: {lost}. {self._write_error}")

    @property
    def is_saving(self) -> bool:
        return self._database is not None

    # Writing.

    def save(self, session: Session) -> None:
        if not (self.is_saving and session.is_dealt and session.can_be_stored):
            return
        snapshot = Snapshot.of(session)
        with self._waiting_lock:
            # Only the latest state matters, except for an ending, which is a result.
            earlier = self._waiting.games.get(session.id, [])
            ended = [each for each in earlier if each.phase.is_over]
            self._waiting.games[session.id] = [*ended, snapshot]
        self._wake_writer()

    def remember(self, name: str, value: str) -> None:
        if self.is_saving:
            with self._waiting_lock:
                self._waiting.settings[name] = value
            self._wake_writer()

    def mark(self, more: dict[str, Marks]) -> None:
        """By board. A game that is saved leaves its own marks, so this is for help."""
        if self.is_saving:
            with self._waiting_lock:
                self._waiting.marks.add(more)
            self._wake_writer()

    def keep(self, draft: Draft) -> None:
        if self.is_saving:
            row = drafts.Row(draft.id, time.time(), json.dumps(draft.to_json()))
            with self._waiting_lock:
                self._waiting.drafts[draft.id] = row
            self._wake_writer()

    def flush(self) -> bool:
        """Write what is waiting, now. If that fails it goes on waiting, and False is returned."""
        with self._writing_lock:
            with self._waiting_lock:
                changes = _Changes._make(map(copy, self._waiting))
            if self._database is None or not any(changes):
                return True
            try:
                self._slots |= self._database.write(partial(self._write, changes=changes))
            except StoreError as error:
                self._write_error = error
                self._tell_of_trouble(error)
                return False
            self._write_error = None
            self._told_of_trouble = False
            with self._waiting_lock:
                _forget_written(self._waiting.games, changes.games)
                _forget_written(self._waiting.settings, changes.settings)
                _forget_written(self._waiting.marks, changes.marks)
                _forget_written(self._waiting.drafts, changes.drafts)
            return True

    def _write(self, db: Connection, changes: _Changes) -> dict[str, Slot]:
        db.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", changes.settings.items())
        marks.add(db, changes.marks)
        drafts.write(db, changes.drafts.values())
        slots = {key: self._slots.get(key, Slot(key)) for key in changes.games}
        for key, waiting in changes.games.items():
            for snapshot in waiting:
                slots[key] = games.save(db, slots[key], snapshot)
        return slots

    def _wake_writer(self) -> None:
        if self._writer is None:
            self._writer = threading.Thread(target=self._keep_writing, name="store", daemon=True)
            self._writer.start()
        self._wake.set()

    def _keep_writing(self) -> None:
        while True:
            self._wake.wait(_RETRY_TIME if self._write_error else None)
            if self._closing.wait(_GATHERING_TIME):
                return
            self._wake.clear()
            self.flush()

    def settle(self, stop: Stop = never) -> None:
        """Find par for the wins that were left before it was known. This may take seconds."""
        if self._database is None:
            return
        game_ids: list[str] = []
        with suppress(StoreError):  # whatever stays unsettled is tried again next time
            game_ids = self._read_or_raise(results.unsettled, [])
        for game_id in game_ids:
            with suppress(StoreError):
                session = self.load(game_id, finished=True)
                session.find_par(stop)
                if stop():
                    return
                self._database.write(partial(results.settle, game_id=game_id, session=session))

    # Reading.

    def settings(self) -> dict[str, str]:
        query = "SELECT name, value FROM settings"
        return self._read(lambda db: dict(sound(db.execute(query), str, str)), {})

    def marks_on(self, boards: Iterable[str]) -> MarksByBoard:
        """As they are on disk. It is quick, since it writes nothing first."""
        if self._database is not None:
            with suppress(StoreError):  # the save that follows will tell of the trouble
                return self._database.read(partial(marks.read, boards=boards))
        return MarksByBoard()

    def unfinished(self, besides: Session | None = None) -> list[Unfinished]:
        saved: list[Unfinished] = self._read(games.unfinished, [])
        slot = self._slots.get(besides.id) if besides else None
        return [game for game in saved if not slot or game.id != slot.id]

    def drafts(self, kinds: Kinds) -> list[Draft]:
        return self._read(partial(drafts.read, kinds=kinds), [])

    def records(self) -> Records:
        return self._read(results.records, Records())

    def read_records(self) -> Records:
        """For a report, where an empty answer would mislead: raises StoreError."""
        return self._read_or_raise(results.records, Records())

    def standing(self, session: Session) -> Standing:
        symbols = list(session.view.piece_rules)
        query = partial(results.standing, board=session.board_id, symbols=symbols)
        return self._read(query, Standing())

    def progress(self) -> Progress:
        return self._read(results.progress, Progress())

    def finished(self, page: int = 0) -> list[Finished]:
        return self._read(lambda db: results.finished(db, page), [])

    def load(self, game_id: str, *, finished: bool = False) -> Session:
        """An unfinished game to play on, or a finished one to watch. Raises StoreError."""
        row = self._read_or_raise(lambda db: games.fetch(db, game_id, finished=finished), None)
        try:
            if row is None:
                raise StoreError("it is no longer in the store")
            session = games.revive(*row)
        except SquirrelError as error:
            raise UnreadableGame(f"That game cannot be opened: {error}.") from None
        session.count_as_game(endings.game_of(game_id))
        if not finished:
            self._slots[session.id] = Slot(game_id, row[-1])
        return session

    def start(self, setup: Setup, stop: Stop = never) -> Session:
        return self.resumed_or(Session.start(setup, stop))

    def resumed_or(self, fresh: Session, *, always: bool = False) -> Session:
        """The unfinished game on a fresh one's board, if any; or else a daily's best win."""
        is_resumed = (always or fresh.setup.is_resumed) and fresh.board_id
        saved = self._saved_game_like(fresh) if is_resumed else None
        if saved is None:
            return fresh
        saved.stand_in_for(fresh)
        return saved

    def _saved_game_like(self, fresh: Session) -> Session | None:
        board = fresh.board_id
        mode = fresh.setup.mode
        with suppress(StoreError):
            game_id = self._read(partial(games.left_unfinished, board=board, mode=mode), None)
            if game_id is not None:
                return self.load(game_id)
            if fresh.setup.share_name:
                # Once its day has come, a board that was won early is there to be won again.
                is_early = not fresh.setup.has_come_by(clock.today())
                query = partial(games.best_win, board=board, mode=mode, may_be_early=is_early)
                game_id = self._read(query, None)
            if game_id is not None:
                saved = self.load(game_id, finished=True)
                self._slots[saved.id] = Slot(game_id)  # so that it does not count again
                return saved
        return None

    def bests_by_board(self, boards: list[str]) -> dict[str, list[Best]]:
        return self._read(partial(results.bests_by_board, boards=boards), {})

    def latest(self, *, is_under_way: bool = False) -> Session | None:
        """The latest unfinished game that can be read. Raises StoreError if the store cannot."""
        query = partial(games.unfinished, is_under_way=is_under_way)
        saved: list[Unfinished] = self._read_or_raise(query, [])
        for position, game in enumerate(saved):
            try:
                return self.load(game.id)
            except UnreadableGame:
                if position == 0:
                    notice = f"The saved game {game.title} cannot be read, and was skipped."
                    self.notices.tell(notice)
        return None

    def welcome(self, *, may_offer_menu: bool = True, newcomers: Setup | None = None) -> Opening:
        """For a player who has asked for nothing in particular. The classic game is the default."""
        saved = None
        has_finished = may_offer_menu and bool(self.finished())
        try:
            saved = self.latest(is_under_way=may_offer_menu)
            saved = saved or (None if has_finished else self.latest())
        except StoreError as error:
            self.notices.tell(f"Your saved games cannot be read just now. {error}")
        if saved is None:
            return Opening(self.start(newcomers or Classic()), is_at_the_menu=has_finished)
        progress = self.progress()
        if progress.waiting in (None, saved.setup):
            return Opening(saved, RESUMED)
        return Opening(saved, f"{RESUMED} {progress.next_board} See the menu.")

    def _read(self, query: Callable[[Connection], T], fallback: T) -> T:
        try:
            return self._read_or_raise(query, fallback)
        except StoreError as error:
            self._tell_of_trouble(error)
            return fallback

    def _read_or_raise(self, query: Callable[[Connection], T], if_not_saving: T) -> T:
        if self._database is None:
            return if_not_saving
        if not self._write_error:  # or each look at a list would wait for the lock twice
            self.flush()
        answer = self._database.read(query)
        if not self._write_error:
            self._told_of_trouble = False
        return answer

    def _tell_of_trouble(self, error: StoreError) -> None:
        """Once for each spell of trouble."""
        if not self._told_of_trouble:
            self._told_of_trouble = True
            self.notices.tell(f"Games are not being saved, but you can play on. {error}")


def _forget_written(waiting: dict[str, T], written: dict[str, T]) -> None:
    for key, value in written.items():
        if waiting[key] is value:  # or it has changed again meanwhile
            del waiting[key]
