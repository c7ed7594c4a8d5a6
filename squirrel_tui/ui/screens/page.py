"""What every screen has: a title bar above, and a status bar and the footer below."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TypeVar, cast

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen
from textual.widgets import Static

from squirrel_tui.engine.view import Tone
from squirrel_tui.search.budget import Stop
from squirrel_tui.support import clock
from squirrel_tui.support.errors import SquirrelError
from squirrel_tui.ui.controls import BACK_BUTTON, BY_KEYS, BY_TOUCH, Phrases, TouchButton
from squirrel_tui.ui.keymap import bind
from squirrel_tui.ui.plumbing.steady_app import MIN_HEIGHT, MIN_WIDTH, SteadyApp
from squirrel_tui.ui.themes import toned
from squirrel_tui.ui.widgets.bars import FoldingFooter, StatusBar, TitleBar
from squirrel_tui.ui.widgets.game_panel import GamePanel

T = TypeVar("T")
Found = TypeVar("Found")

STOPPED = "Stopped."
_NOTICEABLE = 0.2  # seconds

BACK = bind("escape", "back", "Back")
# A screen with a game on it leaves these to the app.
GAME_KEYS = [
    bind("question_mark", "app.help", "Help", "?"),
    bind("m", "app.menu", "Menu"),
    bind("e", "app.export"),
    bind("o", "look"),
]


class Page(Screen[T]):
    """The base of every screen. `T` is the type of what it returns by `dismiss`."""

    panel: GamePanel | None = None  # on a screen that shows a game

    def __init__(self, title: str = "") -> None:
        super().__init__()
        self.title_bar = TitleBar(title)
        self.status = StatusBar()
        self._day = clock.today()

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield from self.body()
        yield Static(id="status-room")
        yield self.status
        yield FoldingFooter(compact=True)
        yield Static(f"Too small: needs {MIN_WIDTH}x{MIN_HEIGHT}. q quits.", id="too-small")

    def body(self) -> ComposeResult:
        """What lies between the bars."""
        if self.panel:
            yield self.panel

    # By touch.

    @property
    def is_touched(self) -> bool:
        return self.app.has_class("-touch")

    @property
    def phrases(self) -> Phrases:
        return BY_TOUCH if self.is_touched else BY_KEYS

    def buttons(self) -> list[TouchButton]:
        """Nine at the most. They take the place of the footer."""
        return [BACK_BUTTON]

    @property
    def depth(self) -> int:
        """How many times Back can be pressed before it is closed."""
        return 1

    @property
    def scene(self) -> object:
        """Changes whenever the player would say that another screen has appeared."""
        return self

    @property
    def steps_by_a_swipe(self) -> bool:
        """If not, one finger scrolls."""
        return False

    # Messages, and slow work.

    def show_message(self, text: str, tone: Tone = Tone.GUIDE) -> None:
        self.status.show(toned(text, tone))
        self.say(text)

    def say(self, *lines: str) -> None:
        """To a screen reader, where the app can reach one."""
        screen_reader = self.steady_app.screen_reader
        if screen_reader is not None and any(lines):
            screen_reader([line for line in lines if line])

    def action_look(self) -> None:
        """The status bar has room for the first line, and a screen reader hears them all."""

        def tell(lines: list[str]) -> None:
            self.show_message(lines[0])
            self.say(*lines[1:])

        if self.panel is not None:
            view = self.panel.maze.view
            self.wait_for(lambda _: view.surroundings(), tell)

    @contextmanager
    def showing_refusals(self) -> Iterator[None]:
        try:
            yield
        except SquirrelError as refusal:
            self.show_message(str(refusal), Tone.HARM)

    @property
    def steady_app(self) -> SteadyApp:
        return cast(SteadyApp, self.app)

    def wait_for(
        self,
        job: Callable[[Stop], Found],
        then: Callable[[Found], object],
        if_stopped: Callable[[], object] = lambda: None,
    ) -> None:
        """Do a job on a thread, and go on with its answer before any more input is taken.

        If it is slow, the status bar says so, and Escape stops it.
        """
        app = self.steady_app
        hold = ExitStack()
        hold.enter_context(app.holding_input())  # now, since a worker starts only later

        async def work() -> None:
            timer = app.set_timer(_NOTICEABLE, offer_to_stop)
            hold.callback(timer.stop)
            with hold, self.showing_refusals():
                then(await app.off_thread(job))

        def offer_to_stop() -> None:
            if not worker.is_finished:
                app.stop_waiting = stop
                self.show_message(f"Working… {self.phrases.to_stop}")

        def stop() -> None:
            worker.cancel()
            self.show_message(STOPPED)
            if_stopped()

        worker = app.run_worker(work())

    def follow_the_date(self) -> None:
        if self._day != clock.today():
            self._day = clock.today()
            self.show_afresh()

    def show_afresh(self) -> None:
        """The date or the records have changed, which some screens speak of."""

    def finish_motion(self) -> None:
        if self.panel:
            self.panel.maze.finish_motion()

    def on_key(self, event: events.Key) -> None:
        letter = event.character or ""
        is_bound = any(event.key in it.key_to_bindings for _, it in self._binding_chain)
        if letter.isalpha() and not is_bound:
            advice = "" if letter.isascii() else " Switch to a Latin layout, or use the arrows."
            self.show_message(f"{letter} is no key of this screen.{advice}")

    def action_pan(self, across: int, down: int) -> None:
        if self.panel:
            self.panel.maze.pan(across, down)

    def leave_with(self, result: T | None) -> None:
        if self.is_active and len(self.app.screen_stack) > 1:  # a late message may come after
            self.dismiss(result)

    def action_back(self) -> None:
        self.leave_with(None)
