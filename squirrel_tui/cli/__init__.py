"""The command line: arguments become a session, and the session goes to a front end."""

import atexit
import errno
import gc
import os
import sys
import warnings
from collections.abc import Sequence

from squirrel_tui.cli.arguments import parse
from squirrel_tui.cli.encodings import forgive_encodings
from squirrel_tui.cli.terminal import complain, name_stopped_hook
from squirrel_tui.support.errors import PieceWarning, SquirrelError
from squirrel_tui.support.files import is_terminal, reason

BAD_INPUT = 2
TERMINAL_CLOSED = 129
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    atexit.register(gc.freeze)  # spares Python's last sweep, which a short command feels
    forgive_encodings()
    warnings.simplefilter("ignore", PieceWarning)  # each command shows a maze's warnings itself
    had_terminal = is_terminal(sys.stdin) or is_terminal(sys.stdout)
    try:
        arguments = parse(sys.argv[1:] if argv is None else argv)
        status: int = arguments.run(arguments)
        if sys.stdout:
            sys.stdout.flush()
    except SquirrelError as error:
        complain(str(error))
        return BAD_INPUT
    except KeyboardInterrupt as interrupt:
        name_stopped_hook(interrupt)
        return INTERRUPTED
    except OSError as error:  # files word their own errors, so this is from stdin or stdout
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        if error.errno == errno.EIO and had_terminal:
            return TERMINAL_CLOSED
        complain(f"input or output failed ({reason(error)})")
        return BAD_INPUT
    finally:
        _drop_unwritable_output()
    return status


def _drop_unwritable_output() -> None:
    """Or Python tries again as it exits, and then changes the exit status to 120."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
