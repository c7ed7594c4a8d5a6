"""A list of choices beside a preview of the board that each leads to."""

from collections.abc import Callable
from contextlib import suppress

from textual import on, work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from squirrel_tui.engine.view import GameView, Tone
from squirrel_tui.support.errors import SquirrelError
from squirrel_tui.ui.keymap import bind
from squirrel_tui.ui.menu.listings import Listing
from squirrel_tui.ui.plumbing.background import off_thread
from squirrel_tui.ui.screens.page import BACK, Page
from squirrel_tui.ui.widgets.choice_list import Choice, ChoiceList
from squirrel_tui.ui.widgets.maze_widget import MazeWidget
from squirrel_tui.ui.widgets.messages import GameShown

_BANNER = """\
█ █ █ █ █▀█ █▀▀ █▀█ █ █  █▀▀ █▀█ █ █ █ █▀█ █▀█ █▀▀ █
█▀█ █ █ █ █ █ █ █▀▄ ▀█▀  ▀▀█ █▄█ █ █ █ █▀▄ █▀▄ █▀  █
▀ ▀ ▀▀▀ ▀ ▀ ▀▀▀ ▀ ▀  ▀   ▀▀▀  ▀▀ ▀▀▀ ▀ ▀ ▀ ▀ ▀ ▀▀▀ ▀▀▀"""


class MenuScreen(Page[object]):
    """Returns the value chosen. A value that is a function is called first, and may give a list."""

    BINDINGS = [BACK, bind("m", "close")]

    def __init__(self, first: Callable[[], Listing], view: GameView) -> None:
        super().__init__()
        self.choices = ChoiceList()
        self._preview = MazeWidget(view)
        self._usual_view = view
        self._lists = [first]  # those that lead to the one in view
        self._places: list[int] = []  # and where the cursor was in each

    def compose(self) -> ComposeResult:
        yield self.title_bar
        with Horizontal(id="body"):
            yield self.choices
            with Vertical():
                yield Static(_BANNER, id="banner")
                yield self._preview
        yield from self.bottom_bars()

    def on_mount(self) -> None:
        self._show(self._lists[-1]())

    def _show(self, listing: Listing, highlighted: int | None = None) -> None:
        self.set_class(not self._places, "-main")
        self.title_bar.show(listing.title, listing.note)
        self.show_message(listing.if_empty, Tone.PLAIN)
        self._preview.visible = bool(listing.choices)
        self.choices.offer(listing.choices, listing.first if highlighted is None else highlighted)

    @on(ChoiceList.Chosen)
    def _choose(self, message: ChoiceList.Chosen) -> None:
        value, place = message.choice.value, self.choices.highlighted or 0
        with self.showing_refusals():
            result = value() if callable(value) else value
            if isinstance(result, Listing) and callable(value):
                self._lists.append(value)
                self._places.append(place)
                self._show(result)
            elif result is None and callable(value):  # a setting was changed
                self._show(self._lists[-1](), place)
            else:
                self.leave_with(result)

    @on(ChoiceList.Considered)
    def _consider(self, message: ChoiceList.Considered) -> None:
        self.show_message(message.choice.detail, Tone.PLAIN)
        self._show_preview(message.choice)

    @work(exclusive=True)
    async def _show_preview(self, choice: Choice) -> None:
        view = self._usual_view
        with suppress(SquirrelError):  # choosing it will say why
            view = await off_thread(choice.preview) if choice.preview else view
        self._preview.post_message(GameShown(view, ()))

    def action_back(self) -> None:
        if self._places:
            self._lists.pop()
            self._show(self._lists[-1](), self._places.pop())
        else:
            self.action_close()

    def action_close(self) -> None:
        self.leave_with(None)
