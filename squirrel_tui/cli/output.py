"""Messages on the standard error stream."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Lock, Timer

from squirrel_tui.core.files import is_terminal
from squirrel_tui.core.text import printable

PROGRAM = "squirrel-tui"
_PROGRESS_WIDTH = 58


def complain(message: str) -> None:
    with suppress(OSError):  # the terminal may be gone
        if sys.stderr:
            print(f"{PROGRAM}: {printable(message)}", file=sys.stderr)


def warn(message: str) -> None:
    complain(f"warning: {message}")


@contextmanager
def progress(after: float = 0) -> Iterator[Callable[[str], None]]:
    """A line on a terminal that each call rewrites, once `after` seconds have passed."""
    latest, is_shown, lock = "Working", False, Lock()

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
