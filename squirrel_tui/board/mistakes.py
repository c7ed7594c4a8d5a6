"""Calling a piece's hooks, so that a mistake in one is told with its class and line."""

from pathlib import Path
from traceback import extract_tb

from squirrel_tui.board.entity import Entity
from squirrel_tui.support.errors import PieceError, Refused
from squirrel_tui.support.text import printable


class Blocked(Refused):
    """Something is in the squirrel's way."""


def run_hook(piece: Entity, name: str, argument: object) -> object:
    hook = getattr(piece, name)
    try:
        answer = hook(argument)
    except (Blocked, PieceError):
        raise
    except Exception as error:
        if getattr(hook, "__module__", "").startswith("squirrel_tui."):
            raise
        raise _mistake(piece, name, f"{type(error).__name__}: {error}", error) from error
    if answer is None and name == "can_enter":
        raise _mistake(piece, name, "it gave None, not True or False. Is a return missing?")
    return answer


def _mistake(piece: Entity, name: str, what: str, error: Exception | None = None) -> PieceError:
    """It names the last line that ran in the hook's file, or else the hook's first."""
    place = f"{type(piece).__name__}.{name}"
    if code := getattr(getattr(piece, name), "__code__", None):
        calls = extract_tb(error.__traceback__) if error else []
        lines = [call.lineno for call in calls if call.filename == code.co_filename]
        place += (
            f" ({Path(code.co_filename).name}, line {lines[-1] if lines else code.co_firstlineno})"
        )
    return PieceError(printable(f"{place}: {what}"))
