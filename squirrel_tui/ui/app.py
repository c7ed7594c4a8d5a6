"""The app, which alone knows every screen and the ways between them.

Screens other than the game's are imported as they are opened, to keep the first frame quick.
"""

import os
from functools import partial
from pathlib import Path

from textual import events, on, work
from textual.message import Message

from squirrel_tui.engine.view import Phase
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import Level, Mode, Setup
from squirrel_tui.store.store import Store
from squirrel_tui.support.files import unused_name
from squirrel_tui.ui import themes
from squirrel_tui.ui.keymap import bind, keymap
from squirrel_tui.ui.play.place import PlaceScreen
from squirrel_tui.ui.play.screen import PlayScreen
from squirrel_tui.ui.plumbing.background import off_thread
from squirrel_tui.ui.plumbing.steady_app import MIN_HEIGHT, MIN_WIDTH, SteadyApp
from squirrel_tui.ui.screens.page import Page
from squirrel_tui.ui.screens.replay import ReplayOptions, ReplayScreen
from squirrel_tui.ui.settings import Settings
from squirrel_tui.ui.widgets.toned import Toned

_SHOWN_WARNINGS = 3


class SquirrelApp(SteadyApp):
    """The game lies at the bottom of the stack. Other screens open over it, and return a choice."""

    TITLE = "squirrel-tui"
    CSS_PATH = Path(__file__).with_name("app.tcss")
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False
    HORIZONTAL_BREAKPOINTS = [
        (0, "-too-narrow"),
        (MIN_WIDTH, "-narrow"),
        (80, "-usual"),
        (100, "-wide"),
        (170, "-vast"),
    ]
    VERTICAL_BREAKPOINTS = [(0, "-too-short"), (MIN_HEIGHT, "-tall-enough")]
    BINDINGS = [
        bind("q", "quit", "Quit"),
        bind("ctrl+c", "quit"),
        bind("ctrl+z", "suspend_process"),
    ]

    class NoticeArrived(Message):
        """The store has something to tell the player."""

    def __init__(
        self,
        session: Session,
        store: Store,
        keys: str | None = None,
        greeting: str = "",
        *,
        show: ReplayOptions | None = None,
    ) -> None:
        # Without ansi_color, Textual answers NO_COLOR with greys, which turn our colours black.
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        self.store = store
        self._usual_animation = self.animation_level  # from TEXTUAL_ANIMATIONS
        self.settings = Settings(store, self._show_new_settings)
        if keys:
            self.settings["keys"] = keys
        for theme in themes.THEMES.values():
            self.register_theme(theme)
        self._apply_settings()
        self._greeting = greeting
        self._show = show  # given if the session is only to be watched
        self.play_screen = PlayScreen(session, store, self.settings)

    @property
    def session(self) -> Session:
        return self.play_screen.session

    def get_default_screen(self) -> Page[None]:
        return ReplayScreen(self.session, self._show) if self._show else self.play_screen

    def on_mount(self) -> None:
        self.store.notices.on_arrival = lambda: self.post_message(self.NoticeArrived())
        self._show_notices()
        if not self._show:
            self.run_worker(off_thread(self.store.settle))
            self.open_game(self.session, self._greeting)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.MouseDown) and not event.is_forwarded:
            self._page.finish_motion()  # input never waits
        await super().on_event(event)

    @on(NoticeArrived)
    def _show_notices(self) -> None:
        for notice in self.store.notices.take():
            self.notify(notice, severity="warning", timeout=30, markup=False)

    def _show_new_settings(self) -> None:
        self._apply_settings()
        for screen in self.screen_stack:
            for widget in screen.query(Toned):
                widget.notify_style_update()
                widget.refresh(layout=True)

    def _apply_settings(self) -> None:
        has_many_colours = not self.no_color and self.console.color_system in ("256", "truecolor")
        self.theme = self.settings["theme"] if has_many_colours else themes.BASIC.name
        self.set_class(self.settings["pieces"] == "letters", "-letters", update=False)
        self.animation_level = self._usual_animation if self.settings["motion"] == "on" else "none"
        self.set_keymap(keymap(self.settings.keys))

    # Starting games.

    def open_game(self, session: Session, greeting: str = "") -> None:
        self.workers.cancel_group(self, "deal")
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.store.recall_board(session)
        self.play_screen.take_up(session, greeting)
        if not session.is_dealt:
            self.push_screen(PlaceScreen(session, greeting), self.play_screen.begin)
        for warning in session.warnings[:_SHOWN_WARNINGS]:
            self.notify(warning, title="Warning", severity="warning", timeout=10, markup=False)

    def start(self, setup: Setup, *, may_resume: bool = False) -> None:
        if setup.is_slow:
            self._page.show_message("Making a puzzle…")
            self._start_slowly(setup, may_resume)
        else:
            with self._page.showing_refusals():
                self._replace_game(Session.start(setup), may_resume)

    @work(group="deal", exclusive=True)
    async def _start_slowly(self, setup: Setup, may_resume: bool) -> None:
        with self._page.showing_refusals():
            self._replace_game(await off_thread(partial(Session.start, setup)), may_resume)

    def _replace_game(self, session: Session, may_resume: bool = False) -> None:
        if may_resume:
            session = self.store.resumed_or(session)
        session.take_over_from(self.session)
        self.open_game(session, session.greeting)

    def action_retry(self) -> None:
        self._replace_game(self.session.retry())

    def action_bring_back(self) -> None:
        if earlier := self.session.replaced:
            self.open_game(earlier, "Your last attempt is back.")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        session = self.session
        if action == "next_level":
            return session.view.phase is Phase.WON and self._next_level() is not None
        if action == "bring_back":
            return session.replaced is not None and not session.turns
        if action == "save_replay":
            return session.view.phase.is_over
        if action == "review" and self._show:
            return session.coach() is not None and session.cursor == len(session.turns)
        if action in ("review", "watch_best"):
            return session.view.phase.is_over and session.coach() is not None
        return True

    def action_new_game(self) -> None:
        self.start(self.session.setup.another())

    def action_next_level(self) -> None:
        if level := self._next_level():
            self.start(level)

    def _next_level(self) -> Setup | None:
        return Level(1) if self.session.setup.mode is Mode.CLASSIC else self.session.successor

    # The other screens.

    @property
    def _page(self) -> Page[None]:
        assert isinstance(self.screen, Page)
        return self.screen

    def action_menu(self) -> None:
        from squirrel_tui.ui.menu.listings import Menus
        from squirrel_tui.ui.menu.screen import MenuScreen

        menus = Menus(self.session, self.store, self.settings)
        self.push_screen(MenuScreen(menus.main, self.session.view), self._follow_choice)

    async def _follow_choice(self, choice: object) -> None:
        match choice:
            case Setup():
                self.start(choice, may_resume=True)
            case Session():
                self._replace_game(choice)
            case str(action):
                await self.run_action(action)

    def action_help(self) -> None:
        from squirrel_tui.ui.screens.help import HelpScreen

        self.push_screen(HelpScreen(self.session.view, self.settings.keys, self.store.is_saving))

    def action_open_maze(self) -> None:
        from squirrel_tui.ui.screens.open_maze import OpenMazeScreen

        self.push_screen(OpenMazeScreen(), self._follow_choice)

    def action_records(self) -> None:
        from squirrel_tui.ui.screens.records import RecordsScreen

        def watch(chosen: Session | None) -> None:
            if chosen:
                self.push_screen(ReplayScreen(chosen), lambda _: self.action_records())

        self.push_screen(RecordsScreen(self.store), watch)

    def action_watch(self) -> None:
        self.push_screen(ReplayScreen(self.session.copy()))

    def action_review(self) -> None:
        from squirrel_tui.ui.screens.review import ReviewScreen

        if not (coach := self.session.coach()):
            return
        if self._show:
            self.push_screen(ReviewScreen(self.session, coach, can_resume=False))
        else:
            self.store.note_best_seen(self.session)
            self.push_screen(ReviewScreen(self.session, coach), self.play_screen.resume_before)

    @work(group="deal", exclusive=True)
    async def action_watch_best(self) -> None:
        session = self.session
        with self._page.showing_refusals():
            best = await off_thread(session.best_game)
            self.store.note_best_seen(session)
            self.push_screen(ReplayScreen(best, ReplayOptions("Best route", plays_at_once=True)))

    def action_export(self) -> None:
        with self._page.showing_refusals():
            self._export("Export this board as a maze file", ".txt", self.session.maze_file())

    def action_save_replay(self) -> None:
        from squirrel_tui.session.replay_file import save_replay

        with self._page.showing_refusals():
            self._page.show_message(save_replay(self.session))

    def action_export_replay(self) -> None:
        from squirrel_tui.session.replay_file import format_replay

        page = self._page
        session = page.finished_game() if isinstance(page, ReplayScreen) else self.session
        with page.showing_refusals():
            self._export("Export this replay", ".json", format_replay(session), session)

    def _export(self, title: str, suffix: str, text: str, session: Session | None = None) -> None:
        from squirrel_tui.ui.screens.export import ExportScreen

        name = unused_name(str((session or self.session).heading), suffix)
        self.push_screen(ExportScreen(title, name, text))
