"""Running the app as a well-behaved process."""

import asyncio
import codecs
import gc
import os
import re
import signal
import sys
from contextlib import suppress
from functools import cached_property
from typing import Any

from rich.console import RenderableType
from textual.driver import Driver
from textual.events import Key
from textual.message import Message
from textual.timer import Timer

from squirrel_tui.session.session import Opening
from squirrel_tui.store.store import Store
from squirrel_tui.ui.app import SquirrelApp
from squirrel_tui.ui.plumbing.watchdog import Watchdog
from squirrel_tui.ui.screens.replay import ReplayOptions
from squirrel_tui.ui.widgets.maze_widget import MazeWidget

# A key needs the interpreter a dozen times on its way to the screen. While the solver's thread is
# busy, it waits this long each time; the default is 5 ms.
_THREAD_SWITCH_TIME = 0.0002
# By name, since the far end of an ssh connection seldom has these in its terminfo.
_TRUE_COLOUR = re.compile(r"alacritty|foot|wezterm|ghostty|kitty|contour|^rio|-direct")

_ENDING_SIGNALS = [
    it for it in signal.Signals if it.name in ("SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT")
]


def run_app(
    opening: Opening,
    store: Store | None,
    keys: str | None = None,
    watch: ReplayOptions | None = None,
) -> int:
    """Run the app, then leave the process as it was: it may be a student's own program."""
    switch_time = sys.getswitchinterval()
    environment = os.environ.copy()
    sys.setswitchinterval(_THREAD_SWITCH_TIME)
    if not os.environ.get("NO_COLOR"):  # empty means unset, but Textual would obey it
        os.environ.pop("NO_COLOR", None)
    for name in ("COLUMNS", "LINES"):  # or they would override the real size for good
        os.environ.pop(name, None)
    _correct_the_colours()
    handlers = {number: signal.getsignal(number) for number in signal.valid_signals()}
    was_frozen = gc.get_freeze_count() > 0
    try:
        app = _ProcessApp(opening, store or Store(None), keys, watch)
        try:
            app.run()
        finally:
            app.watchdog.stop()
        if app.watchdog.report:
            print(app.watchdog.report, file=sys.stderr)
        status = 1 if app.has_crashed else app.return_code or 0
        if app.play_screen.share_line and status == 0:  # a clipboard may be refused
            print(app.play_screen.share_line)
        return status
    finally:
        sys.setswitchinterval(switch_time)
        for name in os.environ.keys() - environment.keys():
            del os.environ[name]
        os.environ.update(environment)
        if not was_frozen:
            gc.unfreeze()
        for number, handler in handlers.items():
            if handler is not None and signal.getsignal(number) != handler:
                signal.signal(number, handler)


def _correct_the_colours() -> None:
    """Rich goes by COLORTERM, which GNU screen inherits and ssh drops, and by TERM's last word."""
    term = os.environ.get("TERM", "")
    if "TMUX" not in os.environ and ("STY" in os.environ or term.startswith("screen")):
        os.environ.pop("COLORTERM", None)  # GNU screen 4 turns 24-bit colours black
    elif _TRUE_COLOUR.search(term):
        os.environ["COLORTERM"] = "truecolor"
    elif sys.platform != "win32" and term and not term.endswith("256color"):
        with suppress(ImportError):
            import curses

            with suppress(curses.error):
                curses.setupterm()
                if curses.tigetnum("colors") >= 256:
                    os.environ["TERM"] += "-256color"


class _ProcessApp(SquirrelApp):
    """What only suits an app that has the process to itself, unlike one in a test."""

    has_crashed = False
    _motion_end: Timer | None = None

    @property
    def has_unicode(self) -> bool:  # type: ignore[override]
        return codecs.lookup(sys.stderr.encoding).name == "utf-8"

    @cached_property
    def watchdog(self) -> Watchdog:
        return Watchdog()

    def exit(self, *arguments: Any, **options: Any) -> None:
        self.watchdog.start()  # or a search that is stuck in a hook would keep the process alive
        super().exit(*arguments, **options)

    def get_driver_class(self) -> type[Driver]:
        watchdog = self.watchdog

        class WatchedDriver(self._platforms_driver()):  # type: ignore[misc]
            def process_message(self, message: Message) -> None:
                """This runs on the thread that reads the keys, even while the app is stuck."""
                if isinstance(message, Key) and message.key == "ctrl+c":
                    watchdog.start()
                super().process_message(message)

        return WatchedDriver

    def _platforms_driver(self) -> type[Driver]:
        if sys.platform != "win32":
            from squirrel_tui.ui.plumbing.driver import PosixDriver

            return PosixDriver
        return super().get_driver_class()

    def panic(self, *renderables: RenderableType) -> None:
        self.has_crashed = True  # Textual sets no return code if that is in its input thread
        super().panic(*renderables)

    def on_load(self) -> None:
        if sys.platform != "win32":
            loop = asyncio.get_running_loop()

            def leave(number: int, _frame: object) -> None:
                self.watchdog.start()
                if not loop.is_closed():  # after that, we are leaving anyway
                    loop.call_soon_threadsafe(self.exit, None, 128 + number)

            for number in _ENDING_SIGNALS:
                signal.signal(number, leave)

    def action_suspend_process(self) -> None:
        if sys.platform != "win32":
            from squirrel_tui.ui.plumbing.driver import PosixDriver

            self.store.flush()  # a stopped process must not sit on unsaved moves, or on the lock
            assert isinstance(self._driver, PosixDriver)
            self._driver.stop_until_continued()

    def on_ready(self) -> None:
        # What exists by now lives until the end; sweeping it again would show as a stutter.
        gc.freeze()
        gc.enable()

    def on_maze_widget_motion_began(self, message: MazeWidget.MotionBegan) -> None:
        gc.disable()  # a sweep for garbage can last five frames, so it waits for the end
        if self._motion_end:
            self._motion_end.stop()
        self._motion_end = self.set_timer(message.seconds, gc.enable)
