"""A Python file of the user's own, run for the pieces that it defines."""

import sys
from contextlib import redirect_stdout
from inspect import isclass
from traceback import extract_tb

from squirrel_tui.board.entity import Entity
from squirrel_tui.support.files import file_error, read_bytes
from squirrel_tui.support.loading import run_as_module

_MODULE = "__pieces__"


def load_pieces(path: str) -> tuple[type[Entity], ...]:
    """Its kinds of entity, but for those that are only a base for the others."""
    source = read_bytes(path)
    try:
        # What it prints is no part of a command's answer.
        with redirect_stdout(sys.stderr):
            module = run_as_module(_MODULE, path, source)
    except (Exception, SystemExit) as error:
        lines = [it.lineno for it in extract_tb(error.__traceback__) if it.filename == path]
        place = f"line {lines[-1]}: " if lines else ""
        raise file_error(path, f"{place}{type(error).__name__}: {error}") from None
    classes = (it for it in vars(module).values() if isclass(it) and issubclass(it, Entity))
    own = [it for it in classes if not it.__module__.startswith("squirrel_tui.")]
    bases = {base for it in own for base in it.__bases__ if "symbol" not in vars(base)}
    kinds = tuple(it for it in own if it not in bases)
    if not kinds:
        raise file_error(path, "it defines no piece; write a subclass of Piece or of Nut")
    return kinds


def pieces_file() -> str:
    """The one that has been loaded, which another process must load too."""
    return getattr(sys.modules.get(_MODULE), "__file__", "")
