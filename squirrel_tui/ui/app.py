"""The app: what every screen shares, and the gate that all input passes."""

import os

from textual import events
from textual.app import App
from textual.message import Message

from squirrel_tui.core.keys import DEFAULT_KEYS, KEY_SETS
from squirrel_tui.store.store import Store
from squirrel_tui.ui import themes
from squirrel_tui.ui.background import caught_up, off_thread
from squirrel_tui.ui.keymap import bind, keymap
from squirrel_tui.ui.screens.page import MIN_HEIGHT, MIN_WIDTH, Page
from squirrel_tui.ui.widgets.maze_view import MazeView

_ALWAYS_HEARD = ("q", "Q", "ctrl+c", "ctrl+q", "ctrl+z")


class SquirrelApp(App[None]):
    TITLE = "squirrel-tui"
    CSS_PATH = "app.tcss"
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False
    HORIZONTAL_BREAKPOINTS = [
        (0, "-too-narrow"),
        (MIN_WIDTH, "-narrow"),
        (80, "-usual"),
        (140, "-wide"),
    ]
    VERTICAL_BREAKPOINTS = [(0, "-too-short"), (MIN_HEIGHT, "-tall-enough")]
    BINDINGS = [
        bind("q", "quit", "Quit"),
        bind("ctrl+c", "quit"),
        bind("ctrl+z", "suspend_process"),
    ]

    class NoticeArrived(Message):
        """The store has something to tell the player."""

    def __init__(self, first_page: Page, store: Store, keys: str | None = None) -> None:
        # Without ansi_color, Textual answers NO_COLOR with greys, which turn our colours black.
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        self.store = store
        self._first_page = first_page
        self.animation_level = "none"
        settings = store.settings()
        for theme in themes.THEMES.values():
            self.register_theme(theme)
        chosen = themes.THEMES.get(settings.get("theme", ""), themes.DARK)
        self.theme = (chosen if self.has_many_colours else themes.BASIC).name
        self.keys = KEY_SETS.get(keys or settings.get("keys", ""), DEFAULT_KEYS)
        if keys:
            store.remember("keys", keys)

    @property
    def has_many_colours(self) -> bool:
        return not self.no_color and self.console.color_system in ("256", "truecolor")

    def get_default_screen(self) -> Page:
        return self._first_page

    def on_mount(self) -> None:
        self.set_keymap(keymap(self.keys))
        # After ctrl+z and fg the terminal is blank, but Textual takes it to be as it was left.
        self.app_resume_signal.subscribe(self, lambda _: self.refresh(layout=True))
        self.store.notices.on_arrival = lambda: self.post_message(self.NoticeArrived())
        self.on_squirrel_app_notice_arrived()
        self.run_worker(off_thread(self.store.settle))

    def on_squirrel_app_notice_arrived(self) -> None:
        for notice in self.store.notices.take():
            self.notify(notice, severity="warning", timeout=30, markup=False)

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.InputEvent) or event.is_forwarded:
            await super().on_event(event)
            return
        too_small = self.size.width < MIN_WIDTH or self.size.height < MIN_HEIGHT
        if too_small and not (isinstance(event, events.Key) and event.key in _ALWAYS_HEARD):
            return
        page = self.screen
        if not page.is_mounted:
            await caught_up(page)
        await super().on_event(event)
        if isinstance(event, events.MouseDown):
            # Or a key that came just after the click would overtake it.
            await caught_up(*page.query(MazeView), page)

    def use_next_theme(self) -> None:
        if self.has_many_colours:
            self.theme = _after(self.theme, list(themes.THEMES))
            self.store.remember("theme", self.theme)

    def use_next_keys(self) -> None:
        self.keys = KEY_SETS[_after(self.keys.name, list(KEY_SETS))]
        self.set_keymap(keymap(self.keys))
        self.store.remember("keys", self.keys.name)


def _after(name: str, names: list[str]) -> str:
    return names[(names.index(name) + 1) % len(names)]
