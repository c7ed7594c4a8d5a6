"""A list of choices beside a preview of the board that each leads to."""

from typing import NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from squirrel_tui.engine.view import GameView, Tone
from squirrel_tui.ui.actions import BACK, Action, bindings_of
from squirrel_tui.ui.menu.board_preview import BoardPreview
from squirrel_tui.ui.menu.listings import Change, Listing, Open, Pick, Start
from squirrel_tui.ui.screens.page import Page
from squirrel_tui.ui.widgets.choice_list import ChoiceList

_HUNGRY = ["█ █ █ █ █▀█ █▀▀ █▀█ █ █", "█▀█ █ █ █ █ █ █ █▀▄ ▀█▀", "▀ ▀ ▀▀▀ ▀ ▀ ▀▀▀ ▀ ▀  ▀ "]
_SQUIRREL = [
    "█▀▀ █▀█ █ █ █ █▀█ █▀█ █▀▀ █  ",
    "▀▀█ █▄█ █ █ █ █▀▄ █▀▄ █▀  █  ",
    "▀▀▀  ▀▀ ▀▀▀ ▀ ▀ ▀ ▀ ▀ ▀▀▀ ▀▀▀",
]


class Banner(Horizontal):
    """The game's name. Its two words are stacked where they do not fit side by side."""

    def compose(self) -> ComposeResult:
        yield Static("\n".join(_HUNGRY))
        yield Static("\n".join(_SQUIRREL))

    def on_mount(self) -> None:
        self._fit()  # at once, or the list would jump under a finger

    def on_resize(self) -> None:
        self._fit()

    def _fit(self) -> None:
        self.set_class(self.app.size.width < len(f"{_HUNGRY[0]}  {_SQUIRREL[0]}"), "-stacked")


class _Step(NamedTuple):
    """A list, and the way to make it afresh."""

    opener: Open
    listing: Listing


def _opened(opener: Open) -> _Step:
    return _Step(opener, opener.listing())


class MenuScreen(Page[None]):
    """Goes down into lists and back, and does what is chosen."""

    ACTIONS = [BACK, Action("m", "close")]
    BINDINGS = bindings_of(ACTIONS)

    def __init__(self, main: Open, listing: Listing, view: GameView) -> None:
        super().__init__()
        self.choices: ChoiceList[Pick] = ChoiceList()
        self._preview = BoardPreview(view)
        self._path = [_Step(main, listing)]  # from the main list to the one in view

    def body(self) -> ComposeResult:
        with Horizontal(id="body"):
            yield Banner(id="banner-above")  # for a screen with no room for it beside the list
            yield self.choices
            with Vertical():
                yield Banner(id="banner-beside")
                yield self._preview

    def on_mount(self) -> None:
        self._show(self._path)

    @property
    def depth(self) -> int:
        return len(self._path)

    def show_afresh(self) -> None:
        self.wait_for(lambda _: [_opened(step.opener) for step in self._path], self._show)

    def _show(self, path: list[_Step]) -> None:
        self._path = path
        listing = path[-1].listing
        self.set_class(len(path) == 1, "-main")
        self.title_bar.show(listing.title, listing.note)
        self.say(listing.title)
        self.show_message(listing.if_empty, Tone.NORMAL)
        if not listing.choices:
            self._preview.show_nothing()
        self.choices.offer(listing.choices, listing.first)

    @on(ChoiceList.Chosen)
    async def _choose(self) -> None:
        match self.choices.value:
            case Start(load, then):
                self.wait_for(load, then)
            case Open() as opener:
                self.wait_for(lambda _: _opened(opener), self._descend)
            case Change(change):
                self._show(self._path_ending_in(change()))
            case str(action):
                await self.run_action(action)

    def _descend(self, step: _Step) -> None:
        here = self._path_ending_in(self._path[-1].listing)
        self._show([*here, step])

    def _path_ending_in(self, listing: Listing) -> list[_Step]:
        """In place of the list in view, and with the same line highlighted."""
        listing = listing._replace(first=self.choices.highlighted or 0)
        return [*self._path[:-1], self._path[-1]._replace(listing=listing)]

    @on(ChoiceList.Considered)
    def _consider(self) -> None:
        if self.choices.choices:
            choice = self.choices.choice
            self.say(choice.in_words or " ".join(choice.label.split()))
            self.show_message(choice.detail, Tone.NORMAL)
            self._preview.show(choice.preview)

    def action_back(self) -> None:
        if len(self._path) > 1:
            self._show(self._path[:-1])
        else:
            self.action_close()

    def action_close(self) -> None:
        self.leave_with(None)
