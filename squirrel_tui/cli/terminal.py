"""What kind of terminal there is, if any, and messages on its standard error stream."""

import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Lock, Timer

from squirrel_tui.support.files import is_terminal
from squirrel_tui.support.text import printable


def is_interactive() -> bool:
    """Whether a person is typing and reading, as against a pipe or a redirect."""
    return is_terminal(sys.stdin) and is_terminal(sys.stdout)


def can_show_app() -> bool:
    if os.environ.get("TERM") in ("dumb", "unknown"):
        return False
    return is_interactive() and is_terminal(sys.stderr)  # Textual draws on stderr


def wants_app(arguments: Namespace) -> bool:
    return not (arguments.plain or arguments.brief) and can_show_app()


@contextmanager
def exiting_on_signals() -> Iterator[None]:
    """Turn SIGTERM and SIGHUP into SystemExit, so that the last save is still written."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]

    def leave(number: int, _frame: object) -> None:
        for each in numbers:  # a closing terminal often sends a second one
            signal.signal(each, signal.SIG_IGN)
        sys.exit(128 + number)

    before = [signal.signal(number, leave) for number in numbers]
    try:
        yield
    finally:
        for number, handler in zip(numbers, before, strict=True):
            signal.signal(number, handler)


PROGRAM = "squirrel-tui"
_PROGRESS_WIDTH = 58


def complain(message: str) -> None:
    with suppress(OSError):  # the terminal may be gone
        if sys.stderr:
            print(f"{PROGRAM}: {printable(message)}", file=sys.stderr)


def name_stopped_hook(interrupt: KeyboardInterrupt) -> None:
    """If ctrl+c came while a piece of the user's own was running, say where."""
    for note in getattr(interrupt, "__notes__", [])[:1]:
        complain(note)


def warn(message: str) -> None:
    complain(f"warning: {message}")


@contextmanager
def progress(after: float = 0) -> Iterator[Callable[[str], None]]:
    """A line on a terminal that each call rewrites, once `after` seconds have passed."""
    latest = "Working. Press ctrl+c to stop."
    is_shown = False
    lock = Lock()

    def show(text: str | None = None) -> None:
        nonlocal latest, is_shown
        with lock:
            latest = latest if text is None else printable(text)[:_PROGRESS_WIDTH]
            is_shown = is_shown or text is None
            if is_shown:
                print(f"\r{latest:<{_PROGRESS_WIDTH}}\r", end="", file=sys.stderr, flush=True)

    if not is_terminal(sys.stderr):
        yield lambda _: None
        return
    timer = Timer(after, show)
    timer.start()
    try:
        yield show
    finally:
        timer.cancel()
        timer.join()
        show("")
