"""What kind of terminal there is, if any."""

import os
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from squirrel_tui.core.files import is_terminal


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
