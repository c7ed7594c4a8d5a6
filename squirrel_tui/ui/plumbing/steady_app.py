"""An app that takes its input strictly in order, and does its slow work on threads."""

import asyncio
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from math import inf
from typing import TypeVar

from textual import events
from textual.app import App
from textual.errors import NoWidget
from textual.message_pump import MessagePump
from textual.widget import Widget
from textual.worker import Worker

from squirrel_tui.search.budget import Stop
from squirrel_tui.session.jobs import Jobs

T = TypeVar("T")
Input = events.InputEvent | events.Paste

MIN_WIDTH = 60
MIN_HEIGHT = 20
_DRAWING_TIME = 0.02  # seconds
_PAUSE_TIME = 0.1  # seconds; longer than the gap between the repeats of a held key
_CATCH_UP_TIME = 1.0  # seconds; a widget that is being removed never answers
# Under kitty's protocol a key comes as its own layout's letter: Cyrillic, Greek, Hebrew and so on.
_CONTROL_KEYS = {
    f"ctrl+{letter}": f"ctrl+{latin}"
    for latin, letters in (("c", "\u0441ψבؤزแㅊ"), ("z", "яζזئظผㅋ"))
    for letter in letters
}
_FOCUSING_TIME = 0.15  # seconds; a click so soon after the window gained focus is what gave it
_ALWAYS_HEARD = ("q", "Q", "ctrl+c", "ctrl+q", "ctrl+z")


class SteadyApp(App[None]):
    """Each widget has its own queue, so without this a key could overtake the click before it."""

    min_width = MIN_WIDTH
    screen_reader: Callable[[list[str]], None] | None = None  # a terminal's has `--brief` instead

    def __init__(self, ansi_color: bool | None) -> None:
        super().__init__(ansi_color=ansi_color)
        self.disable_messages(Worker.StateChanged)  # nobody listens, and a move would wait for them
        self._jobs_awaited = 0
        self._held: deque[Input] = deque()
        self._focused_at = -inf
        self._is_in_a_focusing_click = False
        self.stop_waiting: Callable[[], object] | None = None  # what Escape does, if input is held

    async def off_thread(self, job: Callable[[Stop], T], *, is_asked_for: bool = True) -> T:
        """Run a job on a thread. Cancel the worker that awaits it, and the job is told to stop.

        Whatever follows the `await` then never runs, which is how a stale answer is dropped.
        """
        if not is_asked_for:
            await asyncio.sleep(_DRAWING_TIME)  # a busy thread would slow the frame of a move
        stop = threading.Event()
        try:
            return await asyncio.to_thread(job, stop.is_set)
        finally:
            stop.set()

    @property
    def is_holding_input(self) -> bool:
        return bool(self._jobs_awaited or self._held)

    @contextmanager
    def holding_input(self) -> Iterator[None]:
        """Keys and clicks wait until this ends, since they are meant for what comes next."""
        self._jobs_awaited += 1
        try:
            yield
        finally:
            self.stop_waiting = None
            self.call_later(self._release_input)

    async def _release_input(self) -> None:
        self._jobs_awaited -= 1
        while self._held and not self._jobs_awaited:
            await self._take(self._held.popleft())

    def on_mount(self) -> None:
        # After ctrl+z and fg the terminal is blank, but Textual takes it to be as it was left.
        self.app_resume_signal.subscribe(self, lambda _: self.refresh(layout=True))

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            event.key = _CONTROL_KEYS.get(event.key, event.key)
        key = event.key if isinstance(event, events.Key) else ""
        if self._only_gives_focus(event):
            return
        if not isinstance(event, Input) or event.is_forwarded:
            await super().on_event(event)
        elif key == "escape" and self.stop_waiting is not None:
            self._held.clear()  # they were meant for what will not come now
            self.stop_waiting()
        elif (
            not self.is_holding_input
            or key == "ctrl+c"
            or (key in _ALWAYS_HEARD and not self._held)
        ):
            await self._take(event)
        elif not isinstance(event, events.MouseMove):
            self._held.append(event)

    def _only_gives_focus(self, event: events.Event) -> bool:
        """Terminals differ in whether they report the click first, or the focus."""
        if isinstance(event, events.AppFocus) and not self._is_in_a_focusing_click:
            self._focused_at = event.time
        if event.is_forwarded or not isinstance(event, events.MouseDown | events.MouseUp):
            return False
        if isinstance(event, events.MouseUp):
            was_in_one = self._is_in_a_focusing_click
            self._is_in_a_focusing_click = False
            return was_in_one
        is_just_focused = event.time - self._focused_at < _FOCUSING_TIME
        self._is_in_a_focusing_click = is_just_focused or not self.app_focus
        self._focused_at = -inf
        self.app_focus = True
        return self._is_in_a_focusing_click

    async def _take(self, event: Input) -> None:
        too_small = self.size.width < self.min_width or self.size.height < MIN_HEIGHT
        if too_small and not (isinstance(event, events.Key) and event.key in _ALWAYS_HEARD):
            return
        await self._flush_next_callbacks()  # such as what a closing screen has returned
        if not self.screen.is_mounted:
            await caught_up(self.screen)
        await self._deliver(event)

    async def _deliver(self, event: Input) -> None:
        receiver = self._receiver_of(event)
        await super().on_event(event)
        if receiver is not None:
            await caught_up(*(node for node in receiver.ancestors_with_self if node is not self))

    def _receiver_of(self, event: Input) -> Widget | None:
        if isinstance(event, events.Paste):
            return self.focused or self.screen
        if isinstance(event, events.MouseDown | events.MouseUp):
            with suppress(NoWidget):
                return self.get_widget_at(event.x, event.y)[0]
        return self.focused if isinstance(event, events.Key) else None


class ThreadJobs(Jobs):
    """The controller's slow work, as workers of the app."""

    def __init__(self, app: SteadyApp) -> None:
        self._app = app

    def start(
        self,
        name: str,
        work: Callable[[Stop], T],
        then: Callable[[T], object],
        *,
        is_asked_for: bool = False,
    ) -> None:
        async def job() -> None:
            then(await self._app.off_thread(work, is_asked_for=is_asked_for))

        self._app.run_worker(job, group=name, exclusive=True)  # type: ignore[arg-type]

    def after_a_pause(self, name: str, callback: Callable[[], object]) -> None:
        async def job() -> None:
            await asyncio.sleep(_PAUSE_TIME)
            callback()

        self._app.run_worker(job, group=name, exclusive=True)  # type: ignore[arg-type]

    def cancel(self, name: str) -> None:
        self._app.workers.cancel_group(self._app, name)

    def soon(self, callback: Callable[[], object]) -> None:
        self._app.call_later(callback)


async def caught_up(*handlers: MessagePump) -> None:
    """Wait until each in turn has handled the messages sent to it so far."""
    for handler in handlers:
        done = asyncio.Event()
        if handler.call_later(done.set):
            with suppress(TimeoutError):
                await asyncio.wait_for(done.wait(), _CATCH_UP_TIME)
