"""The app, as it runs in the page's worker. `tell` sends the page a message."""

import asyncio
import gc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from traceback import format_exception
from typing import Any, TypeVar, cast

from textual import events
from textual._xterm_parser import XTermParser
from textual.driver import Driver
from textual.geometry import Size
from textual.theme import Theme

from squirrel_tui.board.library.packs import Pack
from squirrel_tui.board.maze_file import NeedsSymbols
from squirrel_tui.search.budget import Stop, never
from squirrel_tui.session.dailies import todays_board
from squirrel_tui.session.links import follow, link_to, takes_a_search
from squirrel_tui.session.making.files import maze_file_of
from squirrel_tui.session.session import Opening, Session
from squirrel_tui.session.setups import CAMPAIGN, Classic, Level, Mode, Setup
from squirrel_tui.store.backup import Merged
from squirrel_tui.store.database import database_path
from squirrel_tui.support import clock
from squirrel_tui.support.errors import Refused, SquirrelError
from squirrel_tui.support.files import unused_name
from squirrel_tui.support.text import counted
from squirrel_tui.ui import themes
from squirrel_tui.ui.controls import Controls
from squirrel_tui.ui.screens.page import STOPPED, Page
from squirrel_tui.ui.settings import Host
from squirrel_tui.ui.touch.app import TouchApp
from squirrel_tui.ui.touch.controls import FINGER
from squirrel_tui.web.saving import PageStore
from squirrel_tui.web.sharing import run_sharing_the_thread

T = TypeVar("T")
Tell = Callable[..., None]
_DRAWING_TIME = 0.03  # seconds
_WIDE_ENOUGH = 80  # columns, for the panel to stand beside the board
_PAGES_TONES = ("floor", "panel", "normal", "player")
_PACKS = Path(__file__).parents[2] / "packs"


class PageDriver(Driver):
    """Writes to xterm.js. Input comes by `WebApp.feed`."""

    _app: "WebApp"

    def write(self, data: str) -> None:
        self._app.tell("write", data)
        self._app.keep_the_page_in_step()

    def start_application_mode(self) -> None:
        self.write("\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1003h\x1b[?1006h")  # no cursor; the mouse

    def disable_input(self) -> None:
        """The page is never left, but by a crash."""

    stop_application_mode = disable_input


class WebApp(TouchApp):
    """The page calls the methods under "From the page", and those of TouchApp."""

    CSS_PATH = [TouchApp.CSS_PATH, Path(__file__).with_name("page.tcss")]  # type: ignore[assignment]
    # The page makes its type as small as it must, so no screen is too small.
    HORIZONTAL_BREAKPOINTS = [
        (0, "-narrow -slim"),
        (54, "-narrow"),
        *TouchApp.HORIZONTAL_BREAKPOINTS[2:],
    ]
    VERTICAL_BREAKPOINTS = [(0, "-low"), (24, "-short"), (36, "-tall")]
    min_width = 0

    store: PageStore

    def __init__(
        self, tell: Tell, address: str, bookmark: str, is_touched: bool, was_editing: bool = False
    ) -> None:
        self.tell = tell
        self.screen_reader = partial(tell, "say")
        site, _, link = address.partition("#")
        pack = next(map(Pack, _PACKS.glob("*")), None)
        self.host = Host(
            can_quit=False,
            opens="a maze or a replay",
            controls=FINGER if is_touched else Controls(),
            offers_backups=True,
            pack=pack,
        )
        self.store = PageStore(database_path())
        self._was_editing = was_editing  # before a reload
        self._slow_link = ""  # followed once there is a screen, on which it can be stopped
        self._question = 0  # the page's number for the link that is being opened
        self._on_answer: Callable[[str], None] = lambda _: None
        self._unplaced: dict[str, Session] = {}  # by id; such a game may have no link
        super().__init__(self._opening_for(link, bookmark), self.store)
        self.driver_class = PageDriver
        self._parser = XTermParser()
        self._told: dict[str, object] = {}  # what the page was last told, by the message's name
        self.store.on_saved = self._hand_over_the_saves
        self.controller.site = site
        self.set_class(is_touched, "-touch", update=False)

    def _opening_for(self, link: str, bookmark: str) -> Opening:
        session = self._bookmarked(link, bookmark)
        if session is None and takes_a_search(link):
            self._slow_link = link
        elif session is None:
            session = self._linked(link)
        if session is not None:
            return Opening(session)
        return self.store.welcome(may_offer_menu=not self._slow_link, newcomers=self._first_board())

    def _bookmarked(self, link: str, bookmark: str) -> Session | None:
        session = self.store.reopen(bookmark)
        if session is None or session.setup.mode is not Mode.PACK:
            return session
        linked = self._linked(link)  # the teacher may have corrected the maze since
        if linked is not None and linked.is_dealt and linked.board_id != session.board_id:
            return linked
        return session

    def _first_board(self) -> Setup:
        if self.host.pack:
            return Level(1, self.host.pack)
        return todays_board() if self.store.finished() else CAMPAIGN[0]

    def _linked(self, link: str, stop: Stop = never) -> Session | None:
        try:
            fresh = follow(link, self.host.pack, stop) if link else None
        except SquirrelError as refusal:
            if not stop():
                self.store.notices.tell(str(refusal))
            return None
        return self.store.resumed_or(fresh, always=True) if fresh and fresh.is_dealt else fresh

    async def off_thread(self, job: Callable[[Stop], T], *, is_asked_for: bool = True) -> T:
        """There are no threads here. The job runs in this one, once the screen has been drawn."""
        await asyncio.sleep(_DRAWING_TIME)
        return await run_sharing_the_thread(job, is_asked_for)

    def on_ready(self) -> None:
        gc.freeze()  # as in a terminal
        gc.enable()
        self.tell("ready")
        if self._slow_link:
            self.go_to(0, self._slow_link)
        elif self._was_editing:
            self.call_later(self.action_edit)

    def _handle_exception(self, error: Exception) -> None:
        self.store.flush()
        self.tell("crash", "".join(format_exception(error)))

    # From the page.

    async def boot(self, columns: int, rows: int, is_upright: bool) -> None:
        self._turn(columns, is_upright, update=False)
        await self.run_async(size=(columns, rows))

    def feed(self, data: str) -> None:
        """Each comes whole, so a lone Escape need not wait to see what follows it."""
        for event in [events.Key("escape", data)] if data == "\x1b" else self._parser.feed(data):
            cast(Driver, self._driver).process_message(event)

    def resize(self, columns: int, rows: int, is_upright: bool) -> None:
        self._turn(columns, is_upright, update=True)
        self.post_message(events.Resize(Size(columns, rows), Size(columns, rows)))

    def _turn(self, columns: int, is_upright: bool, *, update: bool) -> None:
        self.set_class(is_upright and columns < _WIDE_ENOUGH, "-upright", update=update)
        self.set_class(not is_upright, "-sideways", update=update)

    def warn(self, text: str) -> None:
        self.store.notices.tell(text)

    def answer(self, text: str) -> None:
        self.call_later(self._on_answer, text)

    def flush(self) -> None:
        self.store.flush()

    def go_back(self, times: int) -> None:
        """The browser's Back closes what is open."""

        def confirm() -> None:  # since it may only have stopped a search
            self.tell("depth", self.depth)

        for _ in range(times):
            self.post_message(events.Key("escape", None))
        self.call_later(confirm)

    def go_to(self, question: int, link: str, bookmark: str = "", session_id: str = "") -> None:
        """The page is told whether it was opened. A later question takes the place of this one."""
        self._question = question

        def find(stop: Stop) -> Session | None:
            if not link:
                return self._unplaced.get(session_id) or Session.start(Classic())
            session = self._bookmarked(link, bookmark)
            return session or self._linked(link, lambda: stop() or self._question != question)

        def arrive(session: Session | None) -> None:
            if self._question != question:
                self._page.show_message(STOPPED)
                return
            if session:
                self.clear_notifications()
                self.open_game(session)
            self.keep_the_page_in_step()
            self.tell("answer", question, session is not None)

        self.call_later(lambda: self._page.wait_for(find, arrive, partial(arrive, None)))

    def stop_going(self) -> None:
        """The player has gone back from a link that is not open yet."""
        self._question = -1

    def open_file(self, name: str) -> None:
        from squirrel_tui.session.replay_file import read_replay

        def read(_: Stop) -> Session:
            try:
                return read_replay(name) if is_a_replay else Session.start(Classic(name))
            except NeedsSymbols as refusal:  # whose advice is for the command line
                raise Refused(str(refusal.cause)) from None

        is_a_replay = name.lower().endswith(".json")
        self.call_later(self._page.wait_for, read, self._watch if is_a_replay else self.open_game)

    def restore_file(self, name: str) -> None:
        def restore(_: Stop) -> tuple[Merged, Session | None]:
            merged = self.store.restore(name, Path(name).read_bytes())
            return merged, self.store.newer_version_of(self.session)

        def report(restored: tuple[Merged, Session | None]) -> None:
            merged, newer = restored
            news = f"Restored {counted(merged.gained, 'game')}."
            if merged.drafts:
                news += f' "Make a board" has {counted(merged.drafts, "draft")} from it.'
            if merged.left_out:
                news += f" There was no room for {counted(merged.left_out, 'unfinished game')}."
            elif not (merged.gained or merged.drafts):
                news = "It held nothing new."
            self.notify(f"{news} Nothing of yours was lost.", timeout=10)
            if newer is None:
                self.controller.recall()
                self._page.show_afresh()
            else:
                self.open_game(newer)

        self.call_later(self._page.wait_for, restore, report)

    # To the page.

    def keep_the_page_in_step(self) -> None:
        """Its title, address, colours, buttons and Back follow what is on the screen."""
        session = self.session
        if self._is_news("name", (session.id, session.is_dealt, session.stars)):
            title = f"{session.heading.title} {'★' * session.stars}"
            self.tell("name", title, link_to(session, self.host.pack), session.id)
            if not session.is_dealt:
                self._unplaced[session.id] = session
        is_editing = any(isinstance(it, Page) and it.is_drawn_on for it in self.screen_stack)
        if self._is_news("editing", is_editing):
            self.tell("editing", is_editing)
        if self._is_news("colours", self.theme):
            self.tell("colours", _colours_of(self.current_theme))
        if self._is_news("depth", self.depth):
            self.tell("depth", self.depth)
        if self.screen_stack and not self.host.controls.has_keys:
            buttons = self.buttons
            if self._is_news("buttons", buttons):
                self.tell("buttons", [button._asdict() for button in buttons])

    def notify(self, message: str, **options: Any) -> None:
        super().notify(message, **options)
        self._page.say(message)

    def _is_news(self, name: str, state: object) -> bool:
        is_news = self._told.get(name) != state
        self._told[name] = state
        return is_news

    def _hand_over_the_saves(self) -> None:
        self.tell("save")
        self.tell(
            "bookmark", link_to(self.session, self.host.pack), self.store.bookmark(self.session)
        )

    def _share(self, line: str) -> None:
        self.tell("share", line)

    def _ask(self, question: str, text: str, then: Callable[[str | None], None]) -> None:
        """A phone shows its keyboard only for a field of the page's own."""
        if self.host.controls.has_keys:
            super()._ask(question, text, then)
        else:
            self._on_answer = then
            self.tell("question", question, text)

    def action_save_draft(self) -> None:
        draft = self.workshop.draft
        with self._page.showing_refusals():
            self._offer_file("", unused_name(draft.sketch.title, ".txt"), maze_file_of(draft))

    def action_open_maze(self) -> None:
        self.tell("pick", "open_file", "Open a maze, or a replay.")

    def action_restore(self) -> None:
        self.tell("pick", "restore_file", "Restore a backup. Its games are added to yours.")

    def action_back_up(self) -> None:
        name = f"squirrel-backup-{clock.today()}.sqlite3"
        self._page.wait_for(lambda _: self.store.backup(), partial(self.tell, "download", name))

    def action_save_replay(self) -> None:
        self.action_export_replay()

    def _offer_file(self, title: str, name: str, text: str) -> None:
        self.tell("download", name, text)


def _colours_of(theme: Theme) -> dict[str, str]:
    """The basic theme has only the names of a terminal's colours, so it takes the dark one's."""
    if theme is themes.BASIC:
        theme = themes.THEMES["woodland"]
    return {tone: theme.variables[f"tone-{tone}"] for tone in _PAGES_TONES}
