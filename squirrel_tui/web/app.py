"""The app, as it runs in the page's worker. `tell` sends the page a message."""

import asyncio
import gc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from traceback import format_exception
from typing import TypeVar, cast

from textual import events
from textual._xterm_parser import XTermParser
from textual.driver import Driver
from textual.geometry import Size

from squirrel_tui.board.maze_file import NeedsSymbols
from squirrel_tui.board.packs import Pack
from squirrel_tui.search.budget import Stop, never
from squirrel_tui.session.replay_file import read_replay
from squirrel_tui.session.session import Opening, Session
from squirrel_tui.session.setups import Classic
from squirrel_tui.store.database import database_path
from squirrel_tui.store.store import Store
from squirrel_tui.support.errors import Refused, SquirrelError
from squirrel_tui.ui.app import SquirrelApp
from squirrel_tui.ui.settings import Host
from squirrel_tui.web.links import follow, link_to, takes_a_search
from squirrel_tui.web.sharing import run_sharing_the_thread

T = TypeVar("T")
Tell = Callable[..., None]
_DRAWING_TIME = 0.03  # seconds


class PageDriver(Driver):
    """Writes to xterm.js. Input comes by `WebApp.feed`."""

    _app: "WebApp"

    def write(self, data: str) -> None:
        self._app.tell("write", data)
        self._app.name_the_page()

    def start_application_mode(self) -> None:
        self.write("\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1003h\x1b[?1006h")  # no cursor; the mouse
        self._app.resize(*self._size or ())

    def disable_input(self) -> None:
        """The page is never left, but by a crash."""

    stop_application_mode = disable_input


class PageStore(Store):
    """Saves from the event loop, since there are no threads. The page then keeps the file."""

    def __init__(self, path: Path, tell: Tell) -> None:
        super().__init__(path)
        self._tell = tell
        self._is_due = False

    def _wake_writer(self) -> None:
        if not self._is_due:
            self._is_due = True
            asyncio.get_running_loop().call_later(_DRAWING_TIME, self.flush)

    def flush(self) -> bool:
        is_written = super().flush()
        if self._is_due:
            self._is_due = False
            self._tell("save")
        return is_written


class WebApp(SquirrelApp, inherit_bindings=False):
    """The page calls the methods that have no underscore."""

    CSS_PATH = [SquirrelApp.CSS_PATH, Path(__file__).with_name("upright.tcss")]  # type: ignore[assignment]

    def __init__(self, tell: Tell, address: str, is_touched: bool) -> None:
        self.tell = tell
        site, _, link = address.partition("#")
        pack = next(map(Pack, Path(__file__).parents[2].glob("packs/*")), None)
        self.host = Host(False, "a maze or a replay", "Copied, if your browser allows it.", pack)
        store = PageStore(database_path(), tell)
        self._slow_link = link if takes_a_search(link) else ""  # followed once Escape can stop it
        linked = None if self._slow_link else self._linked(link, store)
        opening = Opening(linked) if linked else store.welcome(may_offer_menu=not self._slow_link)
        super().__init__(opening, store)
        self.driver_class = PageDriver
        self._parser = XTermParser()
        self._named = ("", False, 0)
        self.controller.link_to = lambda session: f"{site}#{link_to(session, pack)}"
        self.set_class(is_touched, "-touch", update=False)

    async def boot(self, columns: int, rows: int) -> None:
        await self.run_async(size=(columns, rows))

    async def off_thread(self, job: Callable[[Stop], T], *, is_asked_for: bool = True) -> T:
        """There are no threads here. The job runs in this one, once the screen has been drawn."""
        await asyncio.sleep(_DRAWING_TIME)
        return await run_sharing_the_thread(job, is_asked_for)

    def on_ready(self) -> None:
        gc.freeze()  # as in a terminal
        gc.enable()
        self.tell("ready")
        if self._slow_link:
            self.go_to(self._slow_link)

    def _handle_exception(self, error: Exception) -> None:
        self.store.flush()
        self.tell("crash", "".join(format_exception(error)))

    def _linked(self, link: str, store: Store, stop: Stop = never) -> Session | None:
        try:
            fresh = follow(link, self.host.pack, stop) if link else None
        except SquirrelError as refusal:
            if not stop():
                store.notices.tell(str(refusal))
            return None
        return store.resumed_or(fresh, always=True) if fresh and fresh.is_dealt else fresh

    def name_the_page(self) -> None:
        session = self.session
        state = (session.id, session.is_dealt, session.stars)
        if state != self._named:
            self._named = state
            stars = "★" * session.stars
            self.tell("name", f"{session.heading.title} {stars}", link_to(session, self.host.pack))

    # From the page.

    def feed(self, data: str) -> None:
        """Each comes whole, so a lone Escape need not wait to see what follows it."""
        for event in [events.Key("escape", data)] if data == "\x1b" else self._parser.feed(data):
            cast(Driver, self._driver).process_message(event)

    def resize(self, columns: int, rows: int) -> None:
        self.set_class(columns < min(80, 2 * rows), "-upright")
        self.post_message(events.Resize(Size(columns, rows), Size(columns, rows)))

    def warn(self, text: str) -> None:
        self.store.notices.tell(text)

    def flush(self) -> None:
        self.store.flush()

    def go_to(self, link: str) -> None:
        def arrive(linked: Session | None) -> None:
            if linked:
                self.clear_notifications()
                self.open_game(linked)

        self._named = ("", False, 0)  # if it is refused or stopped, the address goes back
        self.call_later(self._page.wait_for, partial(self._linked, link, self.store), arrive)

    def open_file(self, name: str) -> None:
        def read(_: Stop) -> Session:
            try:
                return read_replay(name) if is_a_replay else Session.start(Classic(name))
            except NeedsSymbols as refusal:  # whose advice is for the command line
                raise Refused(str(refusal.cause)) from None

        is_a_replay = name.lower().endswith(".json")
        self.call_later(self._page.wait_for, read, self._watch if is_a_replay else self.open_game)

    # To the page.

    def copy_to_clipboard(self, text: str) -> None:
        self.tell("copy", text)

    def action_open_maze(self) -> None:
        self.tell("pick")

    def action_save_replay(self) -> None:
        self.action_export_replay()

    def _offer_file(self, title: str, name: str, text: str) -> None:
        self.tell("download", name, text)
        self._page.show_message(f"Downloaded {name}")
