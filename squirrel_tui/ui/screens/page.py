"""What every screen has: a title bar above, and a status bar and the footer below."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from textual.app import ComposeResult
from textual.screen import Screen
from textual.widgets import Static

from squirrel_tui.engine.view import Note, Tone
from squirrel_tui.support.errors import SquirrelError
from squirrel_tui.ui.keymap import bind
from squirrel_tui.ui.plumbing.steady_app import MIN_HEIGHT, MIN_WIDTH
from squirrel_tui.ui.widgets.bars import StatusBar, TitleBar
from squirrel_tui.ui.widgets.folding_footer import FoldingFooter
from squirrel_tui.ui.widgets.game_panel import GamePanel

T = TypeVar("T")

BACK = bind("escape", "back", "Back")
# A screen with a game on it leaves these to the app.
GAME_KEYS = [
    bind("question_mark", "app.help", "Help", "?"),
    bind("m", "app.menu", "Menu"),
    bind("e", "app.export"),
]


class Page(Screen[T]):
    """The base of every screen. `T` is the type of what it returns by `dismiss`."""

    panel: GamePanel | None = None  # on a screen that shows a game

    def __init__(self, title: str = "") -> None:
        super().__init__()
        self.title_bar = TitleBar(title)
        self.status = StatusBar()

    def bottom_bars(self) -> ComposeResult:
        yield Static(id="status-room")
        yield self.status
        yield FoldingFooter(compact=True)
        yield Static(f"Too small: needs {MIN_WIDTH}x{MIN_HEIGHT}. q quits.", id="too-small")

    def show_message(self, text: str, tone: Tone = Tone.GUIDE) -> None:
        self.status.show(Note(text, tone))

    @contextmanager
    def showing_refusals(self) -> Iterator[None]:
        try:
            yield
        except SquirrelError as refusal:
            self.show_message(str(refusal), Tone.HARM)

    def finish_motion(self) -> None:
        if self.panel:
            self.panel.maze.finish_motion()

    def leave_with(self, result: T | None) -> None:
        if self.is_active and len(self.app.screen_stack) > 1:  # a late message may come after
            self.dismiss(result)

    def action_back(self) -> None:
        self.leave_with(None)
