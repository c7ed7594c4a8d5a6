"""The app, which alone knows every screen and the ways between them.

Screens other than the game's are imported as they are opened, to keep the first frame quick.
"""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from textual import events, on
from textual.message import Message
from textual.reactive import var

from squirrel_tui.engine.coach import Hint
from squirrel_tui.search.budget import Stop
from squirrel_tui.session.controller import Controller
from squirrel_tui.session.making.draft import Draft
from squirrel_tui.session.making.workshop import Workshop
from squirrel_tui.session.progress import Progress
from squirrel_tui.session.records import Records
from squirrel_tui.session.session import Opening, Session
from squirrel_tui.store.store import Store
from squirrel_tui.support.files import unused_name
from squirrel_tui.ui import themes
from squirrel_tui.ui.actions import QUIT, Action, bindings_of
from squirrel_tui.ui.art.painter import Painter
from squirrel_tui.ui.keymap import keymap
from squirrel_tui.ui.play.place import PlaceScreen
from squirrel_tui.ui.play.screen import PlayScreen
from squirrel_tui.ui.plumbing.steady_app import MIN_HEIGHT, MIN_WIDTH, SteadyApp, ThreadJobs
from squirrel_tui.ui.screens.page import Page
from squirrel_tui.ui.screens.replay import ReplayOptions, ReplayScreen
from squirrel_tui.ui.settings import Host, Settings

if TYPE_CHECKING:
    from squirrel_tui.ui.edit.screen import EditScreen

_COPIED = "Copied, if your terminal allows it. It is also printed when you quit."
_REMIXING = 'This copy is yours to change. Any earlier draft is kept, under "Drafts".'
_BEGINNING_AGAIN = 'A blank board. Any earlier draft is kept, under "Drafts".'
_ANOTHER_DRAFT = 'This is another of your drafts. "Drafts" goes round them all.'
_SHOWN_WARNINGS = 3
_GLANCE = 1.0  # seconds between two looks at the date
_WIDTHS = (0, MIN_WIDTH, 80, 120, 128, 170)
_WIDTH_CLASSES = ("-too-narrow", "-narrow", "-usual", "-snug", "-wide", "-vast")


class SquirrelApp(SteadyApp):
    """The game lies at the bottom of the stack. Other screens open over it, and return a choice."""

    TITLE = "squirrel-tui"
    CSS_PATH = Path(__file__).with_name("app.tcss")
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False
    HORIZONTAL_BREAKPOINTS = list(zip(_WIDTHS, _WIDTH_CLASSES, strict=True))
    VERTICAL_BREAKPOINTS = [(0, "-too-short"), (MIN_HEIGHT, "-tall-enough")]
    BINDINGS = bindings_of([QUIT, Action("ctrl+c", "quit"), Action("ctrl+z", "suspend_process")])

    host = Host()
    has_unicode = True  # without it there are no pictures, which are made of half blocks
    painter: var[Painter] = var(Painter(themes.BASIC, uses_art=False))

    class NoticeArrived(Message):
        """The store has something to tell the player."""

    def __init__(
        self,
        opening: Opening,
        store: Store,
        keys: str | None = None,
        watch: ReplayOptions | None = None,
    ) -> None:
        # Without ansi_color, Textual answers NO_COLOR with greys, which turn our colours black.
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        self.store = store
        self._usual_animation = self.animation_level  # from TEXTUAL_ANIMATIONS
        self.settings = Settings(store, self._apply_settings)
        if keys:
            self.settings["keys"] = keys
        for theme in themes.THEMES.values():
            self.register_theme(theme)
        self._apply_settings()
        self._opening = opening
        self._watching = watch  # given if the session is only to be watched
        self.controller = Controller(opening.session, store, ThreadJobs(self))
        self.workshop = Workshop(store, opening.draft)
        self.controller.on_win = self.workshop.note_a_win
        self.play_screen = PlayScreen(self.controller, self.settings)

    @property
    def session(self) -> Session:
        return self.controller.session

    def get_default_screen(self) -> Page[None]:
        return ReplayScreen(self.session, self._watching) if self._watching else self.play_screen

    def on_mount(self) -> None:
        self.store.notices.on_arrival = lambda: self.post_message(self.NoticeArrived())
        self._show_notices()
        # A timer set for midnight would be late if the computer had slept.
        self.set_interval(_GLANCE, self._follow_the_date)
        if self._watching:
            self.controller.on_news = lambda: None
            self.controller.recall()
        else:
            self.run_worker(self.off_thread(self.store.settle, is_asked_for=False))
            self.open_game(self.session, "" if self._opening.draft else self._opening.greeting)
            if self._opening.is_at_the_menu:
                self.call_later(self.action_menu)
            if self._opening.draft is not None:
                self.call_later(self._edit, self.workshop.latest, self._opening.greeting)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.MouseDown) and not event.is_forwarded:
            self._page.finish_motion()  # input never waits
        await super().on_event(event)

    def _follow_the_date(self) -> None:
        if self.screen_stack and not self.is_holding_input:
            self._page.follow_the_date()

    @on(NoticeArrived)
    def _show_notices(self) -> None:
        for notice in self.store.notices.take():
            self.notify(notice, severity="warning", timeout=30, markup=False)

    def _apply_settings(self) -> None:
        has_many_colours = not self.no_color and self.console.color_system in ("256", "truecolor")
        can_paint = has_many_colours and self.has_unicode
        self.theme = self.settings["theme"] if can_paint else themes.BASIC.name
        self.painter = Painter(self.current_theme, uses_art=self.settings["pieces"] == "art")
        self.animation_level = self._usual_animation if self.settings["motion"] == "on" else "none"
        self.set_keymap(keymap(self.settings.keys))

    # Starting games.

    def open_game(self, session: Session, greeting: str = "") -> None:
        self.controller.open(session)
        self._show_game(greeting or session.greeting)
        for warning in session.warnings[:_SHOWN_WARNINGS]:
            self.notify(warning, title="Warning", severity="warning", timeout=10, markup=False)

    def _show_game(self, greeting: str | None) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.controller.find_par()
        self.play_screen.show_game(greeting or "")
        self.play_screen.refresh_bindings()
        if not self.session.is_dealt:
            self.push_screen(PlaceScreen(self.controller, greeting or ""), self._show_game)

    def action_retry(self) -> None:
        self.controller.retry()
        self._show_game("")

    def action_bring_back(self) -> None:
        self.controller.bring_back()
        self._show_game("Your last attempt is back.")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """The screen in view has declared when each of the app's actions applies."""
        return not self.screen_stack or self._page.check_action(f"app.{action}", parameters)

    def action_new_game(self) -> None:
        setup = self.controller.another
        # The same board is read afresh. Another may be under way already.
        start = Session.start if setup == self.session.setup else self.store.start
        self._page.wait_for(partial(start, setup), self.open_game)

    def action_next_level(self) -> None:
        level = self.controller.successor
        if level:  # which may be under way already
            self._page.wait_for(partial(self.store.start, level), self.open_game)

    # The other screens.

    @property
    def _page(self) -> Page[None]:
        assert isinstance(self.screen, Page)
        return self.screen

    def action_menu(self) -> None:
        from squirrel_tui.ui.menu.listings import Menus, Open
        from squirrel_tui.ui.menu.screen import MenuScreen

        ways_out = self.open_game, self._watch
        menus = Menus(self.session, self.store, self.settings, self.host, *ways_out)
        screen = partial(MenuScreen, Open(menus.main), view=self.session.view)
        self._page.wait_for(lambda _: menus.main(), lambda main: self.push_screen(screen(main)))

    def action_calendar(self) -> None:
        from squirrel_tui.ui.menu.calendar import CalendarScreen

        def show(progress: Progress) -> None:
            screen = CalendarScreen(self.store, progress, self.session.view, self.open_game)
            self.push_screen(screen)

        self._page.wait_for(lambda _: self.store.progress(), show)

    def action_help(self) -> None:
        from squirrel_tui.ui.screens.text import help_screen

        actions = [*PlayScreen.ACTIONS, *([QUIT] if self.host.can_quit else [])]
        note = "Games are saved as you play: leave at any time." if self.store.is_saving else ""
        view = self.session.view
        if self._page.is_drawn_on:
            actions = list(self._editor.ACTIONS)
            view = self._editor.view
        self.push_screen(help_screen(view, actions, self.host.controls, self.settings.keys, note))

    def action_open_maze(self) -> None:
        from squirrel_tui.ui.screens.files import OpenMazeScreen

        self.push_screen(OpenMazeScreen(self.store), lambda it: self.open_game(it) if it else None)

    def action_records(self) -> None:
        from squirrel_tui.ui.screens.text import records_screen

        def show(records: Records) -> None:
            self.push_screen(records_screen(records, self._page.controls.to_scroll))

        self._page.wait_for(lambda _: self.store.records(), show)

    def _watch(self, session: Session) -> None:
        self.push_screen(ReplayScreen(session))

    def action_review(self) -> None:
        from squirrel_tui.ui.screens.review import ReviewScreen

        coach = self.session.coach()
        if coach:
            self.controller.mark_board()
            screen = ReviewScreen(self.session, coach, can_resume=not self._watching)
            self.push_screen(screen, self.play_screen.resume_before)

    def action_watch_best(self) -> None:
        session = self.session

        def load(stop: Stop) -> tuple[Session, list[Hint]]:
            coach = session.coach()
            return session.best_game(stop), coach.commentary(stop) if coach else []

        def watch(loaded: tuple[Session, list[Hint]]) -> None:
            best, ideas = loaded
            self.controller.mark_board()
            options = ReplayOptions("Best route", plays_at_once=True, ideas=ideas)
            self.push_screen(ReplayScreen(best, options))

        self._page.wait_for(load, watch)

    def action_export(self) -> None:
        self._export("Export this board as a maze file", ".txt", self.session, Session.maze_file)

    def action_share(self) -> None:
        self._share(self.controller.share_line)

    def _share(self, line: str) -> None:
        self.copy_to_clipboard(line)
        self.play_screen.share_line = line
        self._page.show_message(_COPIED)
        if self._page.is_drawn_on:  # which has no result card to show the line
            self.clear_notifications()
            self.notify(line, title="For a friend who has the game", timeout=30, markup=False)

    def action_save_replay(self) -> None:
        from squirrel_tui.session.replay_file import save_replay

        self._page.wait_for(lambda _: save_replay(self.session), self._page.show_message)

    def action_export_replay(self) -> None:
        from squirrel_tui.session.replay_file import format_replay

        page = self._page
        session = page.finished_game() if isinstance(page, ReplayScreen) else self.session
        self._export("Export this replay", ".json", session, format_replay)

    def _export(
        self, title: str, suffix: str, session: Session, as_text: Callable[[Session], str]
    ) -> None:
        offer = partial(self._offer_file, title, unused_name(str(session.heading), suffix))
        self._page.wait_for(lambda _: as_text(session), offer)

    def _offer_file(self, title: str, name: str, text: str) -> None:
        from squirrel_tui.ui.screens.files import ExportScreen

        self.push_screen(ExportScreen(title, name, text))

    # The editor.

    @property
    def _editor(self) -> "EditScreen":
        return cast("EditScreen", self.screen)

    def _edit(self, choose: Callable[[], Draft], greeting: str = "") -> None:
        from squirrel_tui.ui.edit.screen import EditScreen

        def show(draft: Draft) -> None:
            has_others = self.workshop.has_other_drafts
            screen = EditScreen(draft, self.store.keep, greeting, has_other_drafts=has_others)
            if isinstance(self.screen, EditScreen):
                self.switch_screen(screen)
            else:
                self.push_screen(screen)

        self._page.wait_for(lambda _: choose(), show)

    def action_edit(self) -> None:
        self._edit(self.workshop.latest)

    def action_remix(self) -> None:
        self._edit(partial(self.workshop.remix_of, self.session), _REMIXING)

    def action_back_to_draft(self) -> None:
        self._edit(partial(self.workshop.back_from, self.session))

    def action_new_draft(self) -> None:
        self._edit(self.workshop.blank, _BEGINNING_AGAIN)

    def action_earlier_draft(self) -> None:
        self._edit(self.workshop.earlier, _ANOTHER_DRAFT)

    def action_try_draft(self) -> None:
        self.store.keep(self.workshop.draft)  # even a remix that has not been changed
        self._page.wait_for(partial(Session.start, self.workshop.trial()), self.open_game)

    def action_share_draft(self) -> None:
        with self._page.showing_refusals():
            self._share(self.workshop.share_line(self.controller.with_link))

    def action_retitle_draft(self) -> None:
        editor = self._editor

        def retitle(title: str | None) -> None:
            if title is not None:
                editor.edit(partial(editor.draft.retitle, title))

        self._ask("A title for your board", editor.draft.sketch.title, retitle)

    def _ask(self, question: str, text: str, then: Callable[[str | None], None]) -> None:
        from squirrel_tui.ui.screens.files import QuestionScreen

        self.push_screen(QuestionScreen(question, text), then)

    def action_save_draft(self) -> None:
        from squirrel_tui.ui.screens.files import SaveScreen

        draft = self.workshop.draft
        with self._page.showing_refusals():
            self.push_screen(SaveScreen(draft), lambda _: self.store.keep(draft))
