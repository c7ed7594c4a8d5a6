"""Messages on the standard error stream."""

import sys
from contextlib import suppress

from squirrel_tui.core.text import printable

PROGRAM = "squirrel-tui"


def complain(message: str) -> None:
    with suppress(OSError):  # the terminal may be gone
        if sys.stderr:
            print(f"{PROGRAM}: {printable(message)}", file=sys.stderr)


def warn(message: str) -> None:
    complain(f"warning: {message}")
