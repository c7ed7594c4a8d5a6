"""The frame that every screen shares: a title, a body, a status bar and the footer."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Static

from squirrel_tui.core.errors import SquirrelError
from squirrel_tui.core.view import Event, Tone
from squirrel_tui.ui.keymap import bind
from squirrel_tui.ui.widgets.bars import StatusBar, TitleBar
from squirrel_tui.ui.widgets.folding_footer import FoldingFooter

if TYPE_CHECKING:
    from squirrel_tui.ui.app import SquirrelApp

MIN_WIDTH, MIN_HEIGHT = 60, 20
BACK = bind("escape", "back", "Back")


class Page(Screen[None]):
    app: SquirrelApp

    def __init__(self, title: str = "") -> None:
        super().__init__()
        self.title_bar = TitleBar(title)
        self.status = StatusBar()

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield self.body()
        yield self.status
        yield FoldingFooter(compact=True)
        yield Static(f"Too small: needs {MIN_WIDTH}x{MIN_HEIGHT}. q quits.", id="too-small")

    def body(self) -> Widget:
        """What fills the screen between its bars. Each kind of page gives its own."""
        raise NotImplementedError

    def tell(self, text: str, tone: Tone) -> None:
        self.status.show(Event(text, tone))

    @contextmanager
    def telling_refusals(self) -> Iterator[None]:
        try:
            yield
        except SquirrelError as refusal:
            self.tell(str(refusal), Tone.HARM)

    def open(self, page: Page) -> None:
        if self.is_active:  # a late message may reach a page that has been left
            self.app.push_screen(page)

    def action_back(self) -> None:
        if self.is_active and len(self.app.screen_stack) > 1:
            self.app.pop_screen()
