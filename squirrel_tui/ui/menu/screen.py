"""A list of choices beside a preview of the board that each leads to."""

import asyncio
from contextlib import suppress
from functools import partial

from textual import on, work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from squirrel_tui.engine.view import GameView, Tone
from squirrel_tui.support import clock
from squirrel_tui.support.errors import SquirrelError
from squirrel_tui.ui.keymap import bind
from squirrel_tui.ui.menu.listings import Change, Item, Listing, Open, Pick, Start
from squirrel_tui.ui.screens.page import BACK, Page
from squirrel_tui.ui.widgets.base import GameShown
from squirrel_tui.ui.widgets.choice_list import ChoiceList
from squirrel_tui.ui.widgets.maze_widget import MazeWidget

_LINGER = 0.08  # seconds
_GLANCE = 1.0  # seconds between two looks at the date

_BANNER = """\
█ █ █ █ █▀█ █▀▀ █▀█ █ █  █▀▀ █▀█ █ █ █ █▀█ █▀█ █▀▀ █
█▀█ █ █ █ █ █ █ █▀▄ ▀█▀  ▀▀█ █▄█ █ █ █ █▀▄ █▀▄ █▀  █
▀ ▀ ▀▀▀ ▀ ▀ ▀▀▀ ▀ ▀  ▀   ▀▀▀  ▀▀ ▀▀▀ ▀ ▀ ▀ ▀ ▀ ▀▀▀ ▀▀▀"""


class MenuScreen(Page[None]):
    """Goes down into lists and back, and does what is chosen."""

    BINDINGS = [BACK, bind("m", "close")]

    def __init__(self, main: Open, listing: Listing, view: GameView) -> None:
        super().__init__()
        self.choices: ChoiceList[Pick] = ChoiceList()
        self._preview = MazeWidget(view)
        self._usual_view = view
        self._above: list[Listing] = []  # the lists that lead to the one in view
        self._listing = listing
        self._openers = [main]  # of those lists, and of the one in view
        self._day = clock.today()

    def body(self) -> ComposeResult:
        with Horizontal(id="body"):
            yield self.choices
            with Vertical():
                yield Static(_BANNER, id="banner")
                yield self._preview

    def on_mount(self) -> None:
        self._show(self._listing)
        # A timer set for midnight would be late if the computer had slept.
        self.set_interval(_GLANCE, self._follow_the_date)

    def _follow_the_date(self) -> None:
        if self._day != clock.today() and self.is_active and not self.steady_app.is_holding_input:
            self._day = clock.today()
            self.wait_for(lambda _: [each.listing() for each in self._openers], self._renew)

    def _renew(self, listings: list[Listing]) -> None:
        *self._above, listing = listings
        self._show(listing)

    def _show(self, listing: Listing) -> None:
        self._listing = listing
        self.set_class(not self._above, "-main")
        self.title_bar.show(listing.title, listing.note)
        self.show_message(listing.if_empty, Tone.PLAIN)
        self._preview.visible = bool(listing.choices)
        self.choices.offer(listing.choices, listing.first)

    @on(ChoiceList.Chosen)
    async def _choose(self) -> None:
        match self.choices.value:
            case Start(load, then):
                self.wait_for(load, then)
            case Open() as opener:
                self.wait_for(lambda _: opener.listing(), partial(self._descend, opener))
            case Change(change):
                self._show(change()._replace(first=self.choices.highlighted or 0))
            case str(action):
                await self.run_action(action)

    def _descend(self, opener: Open, listing: Listing) -> None:
        self._openers.append(opener)
        self._above.append(self._listing._replace(first=self.choices.highlighted or 0))
        self._show(listing)

    @on(ChoiceList.Considered)
    def _consider(self) -> None:
        if self.choices.choices:
            self.show_message(self.choices.choice.detail, Tone.PLAIN)
            self._show_preview(self.choices.choice)

    @work(exclusive=True)
    async def _show_preview(self, choice: Item) -> None:
        if choice.preview:  # or the board before would pass for this choice's
            self._preview.visible = False
        await asyncio.sleep(_LINGER)  # a search would slow the keys that are only passing by
        view = self._usual_view
        with suppress(SquirrelError):  # choosing it will say why
            if choice.preview:
                view = await self.steady_app.off_thread(choice.preview)
        self._preview.post_message(GameShown(view, ()))
        self._preview.visible = bool(self.choices.choices)

    def action_back(self) -> None:
        if self._above:
            self._openers.pop()
            self._show(self._above.pop())
        else:
            self.action_close()

    def action_close(self) -> None:
        self.leave_with(None)
