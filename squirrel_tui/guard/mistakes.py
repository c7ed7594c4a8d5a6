"""Running the user's own code, so that a mistake in it is told with its class, file and line."""

import sys
import warnings
from collections.abc import Callable, Iterable
from functools import partial
from numbers import Number
from pathlib import Path
from traceback import walk_stack, walk_tb
from types import FrameType
from typing import Any, TypeVar

from squirrel_tui.support.errors import Blocked, NotPlaced, PieceError, PieceWarning
from squirrel_tui.support.text import printable

T = TypeVar("T")
Rule = Callable[[int], int]
Place = tuple[str, int]  # a file, and a line in it
Calls = Iterable[tuple[FrameType, int]]  # each with its line, the outermost first

_INIT_ADVICE = "An __init__ must take the maze, and call super().__init__(maze)."
_ON_START_ADVICE = "Use on_start, which runs once the board is whole."


class Abort(BaseException):
    """Thrown into a hook that will not end. An `except Exception` in the hook cannot catch it."""


def is_ours(kind: type) -> bool:
    return kind.__module__.startswith("squirrel_tui.")


def is_the_users(module: str) -> bool:
    """Whether a module belongs neither to this package nor to Python."""
    package = module.partition(".")[0]
    return package != "squirrel_tui" and package not in sys.stdlib_module_names


def run_hook(piece: object, name: str, argument: object) -> Any:
    hook = getattr(piece, name)
    kind = type(piece)
    if is_ours(kind):
        return hook(argument)
    answer = guarded(kind, name, partial(hook, argument))
    if name in ("can_enter", "lets_in") and answer is None:
        raise _mistake(kind, name, "it gave None, not True or False. Is a return missing?")
    return answer


def checked_rule(piece: object, name: str) -> Rule:
    """A rule such as `points_after`, with every call of it watched for mistakes."""
    if is_ours(type(piece)):
        rule: Rule = getattr(piece, name)
        return rule
    return partial(_run_rule, piece, name)


def _run_rule(piece: object, name: str, score: int) -> Any:
    answer = run_hook(piece, name, score)
    if not isinstance(answer, Number):
        advice = " Is a return missing?" if answer is None else ""
        raise _mistake(type(piece), name, f"it gave {answer!r}, not a number.{advice}")
    return answer


def construct(kind: type[T], maze: object) -> T:
    """A new piece of a class that may be the user's."""
    make: Callable[[object], T] = kind
    piece = guarded(kind, "__init__", partial(make, maze))
    if not hasattr(piece, "_position"):
        raise _mistake(kind, "__init__", _INIT_ADVICE)
    return piece


def guarded(kind: type, name: str, call: Callable[[], T]) -> T:
    """Make a call that runs the method `name` of a class."""
    try:
        return call()
    except (Blocked, PieceError):
        raise
    except KeyboardInterrupt as interrupt:
        interrupt.add_note(_stopped_in(kind, name, walk_tb(interrupt.__traceback__)))
        raise
    except Abort as abort:
        raise PieceError(_stopped_in(kind, name, walk_tb(abort.__traceback__))) from None
    except Exception as error:
        calls = list(walk_tb(error.__traceback__))
        what = f"{type(error).__name__}: {error}"
        if name == "__init__":
            what += _advice_on_init(error, calls)
        raise _mistake(kind, name, what, calls) from error


def running_hook(frame: FrameType) -> tuple[FrameType, str] | None:
    """If a thread that is at `frame` is inside a guarded call: that call, and how to name it."""
    inner_calls: list[tuple[FrameType, int]] = []
    for caller, line in walk_stack(frame):
        if caller.f_code is guarded.__code__:
            kind = caller.f_locals["kind"]
            name = caller.f_locals["name"]
            return caller, _stopped_in(kind, name, reversed(inner_calls))
        inner_calls.append((caller, line))
    return None


def users_line(calls: Calls) -> Place | None:
    """The user's file that the calls reach first, and the last line of it that ran."""
    place = None
    for frame, line in calls:
        file = frame.f_code.co_filename
        if (place is None and is_the_users(frame.f_globals.get("__name__", ""))) or (
            place is not None and file == place[0]
        ):
            place = file, line
    return place


def first_line(function: object) -> Place | None:
    """Where a function of the user's begins."""
    code = getattr(function, "__code__", None)
    if code is None or not is_the_users(function.__module__ or ""):
        return None
    return code.co_filename, code.co_firstlineno


def warn(kind: type, name: str, line: Place | None, what: str) -> str:
    """Through Python's own warnings, which a program shows unless it is told not to."""
    text = printable(f"{_named(kind, name, line)} {what}")
    file, number = line or (kind.__name__, 0)
    warnings.warn_explicit(text, PieceWarning, file, number)
    return text


def _named(kind: type, name: str, line: Place | None) -> str:
    """As in "Door.can_enter (door.py, line 12)"."""
    if line is None:
        return f"{kind.__name__}.{name}"
    file, number = line
    return f"{kind.__name__}.{name} ({Path(file).name}, line {number})"


def _advice_on_init(error: Exception, calls: Calls) -> str:
    if isinstance(error, NotPlaced):
        return f" {_ON_START_ADVICE}"
    was_never_entered = users_line(calls) is None
    lacks_the_maze = isinstance(error, AttributeError) and error.name in ("maze", "_position")
    if was_never_entered or lacks_the_maze:
        return f". {_INIT_ADVICE}"
    return ""


def _place(kind: type, name: str, calls: Calls) -> str:
    return _named(kind, name, users_line(calls) or first_line(getattr(kind, name, None)))


def _mistake(kind: type, name: str, what: str, calls: Calls = ()) -> PieceError:
    return PieceError(printable(f"{_place(kind, name, calls)}: {what}"))


def _stopped_in(kind: type, name: str, calls: Calls) -> str:
    return printable(f"{_place(kind, name, calls)} was running, and has been stopped.")
