"""The command line: arguments become a session, and the session goes to a front end."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence

from squirrel_tui.cli.arguments import parse
from squirrel_tui.cli.output import complain
from squirrel_tui.core.errors import SquirrelError
from squirrel_tui.core.files import reason

BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    atexit.register(gc.freeze)  # spares Python's last sweep, which a short command feels
    _forgive_encodings()
    try:
        arguments = parse(sys.argv[1:] if argv is None else argv)
        status: int = arguments.run(arguments)
        if sys.stdout:
            sys.stdout.flush()
    except SquirrelError as error:
        complain(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:  # files word their own errors, so this is from stdin or stdout
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python complains again as it exits
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        complain(f"input or output failed ({reason(error)})")
        return BAD_INPUT
    return status


def _forgive_encodings() -> None:
    """A stray byte in, or a character that the console lacks out, must not end a game."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
