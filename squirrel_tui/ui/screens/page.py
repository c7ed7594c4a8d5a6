"""What every screen has: a title bar above, and a status bar and the footer below."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any, TypeVar, cast

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen
from textual.widgets import Static

from squirrel_tui.engine.view import Tone
from squirrel_tui.search.budget import Stop
from squirrel_tui.support import clock
from squirrel_tui.support.errors import SquirrelError
from squirrel_tui.ui.actions import Action
from squirrel_tui.ui.controls import Controls
from squirrel_tui.ui.keymap import either_case
from squirrel_tui.ui.plumbing.steady_app import MIN_HEIGHT, MIN_WIDTH, SteadyApp
from squirrel_tui.ui.themes import toned
from squirrel_tui.ui.widgets.bars import FoldingFooter, StatusBar, TitleBar
from squirrel_tui.ui.widgets.base import controls_of
from squirrel_tui.ui.widgets.game_panel import GamePanel

T = TypeVar("T")
Found = TypeVar("Found")

STOPPED = "Stopped."
_NOTICEABLE = 0.2  # seconds


class Page(Screen[T]):
    """The base of every screen. `T` is the type of what it returns by `dismiss`."""

    ACTIONS: Sequence[Action[Any]] = ()  # a subclass also makes its BINDINGS from these
    panel: GamePanel | None = None  # on a screen that shows a game
    is_drawn_on = False  # if so, a finger's drag is a mouse's, and does not scroll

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

    # What the player can do.

    @property
    def controls(self) -> Controls:
        return controls_of(self)

    @property
    def situation(self) -> Any:
        """What its actions are given, to tell whether they apply."""
        return self

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Textual asks this before it runs an action, or shows it in the footer."""
        declared = [it for it in self.ACTIONS if it.name == action]
        return not declared or any(it.applies(self.situation) for it in declared)

    @property
    def depth(self) -> int:
        """How many times Escape can be pressed before it is closed."""
        return 1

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
                self.show_message(f"Working… {self.controls.to_stop}")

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
        fixed = [action for action in self.ACTIONS if action.keymap_id is None]
        is_bound = any(event.key in either_case(action.keys).split(",") for action in fixed)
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
