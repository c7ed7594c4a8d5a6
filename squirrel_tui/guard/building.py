"""Making the pieces that a maze file names, and warning of one that looks round too soon."""

import inspect
from collections.abc import Mapping
from traceback import walk_stack
from typing import Any

from squirrel_tui.guard.misspellings import warn_of_misspellings
from squirrel_tui.guard.mistakes import construct, users_line, warn

_HALF_BUILT = (
    "cannot find every {}, since the maze is only half built. "
    "Use on_start, which runs once the board is whole."
)


def add_pieces(maze: Any, symbols: Mapping[Any, str]) -> list[str]:
    """Puts a piece on each cell, and returns the warnings.

    Pieces are made in reading order, so an `__init__` finds only those that come before it.
    """
    warnings = warn_of_misspellings(maze.kinds.values())
    to_come = [maze.kinds[symbol] for symbol in symbols.values()]  # the first is being made
    warned: set[type] = set()
    find = maze.find

    def find_and_warn(wanted: type) -> Any:
        searcher, *later = to_come or [object]
        if searcher not in warned and any(issubclass(kind, wanted) for kind in later):
            warned.add(searcher)
            line = users_line(walk_stack(inspect.currentframe()))
            warnings.append(warn(searcher, "__init__", line, _HALF_BUILT.format(wanted.__name__)))
        return find(wanted)

    maze.find = find_and_warn  # for this one maze, and only while it is half built
    try:
        for cell in symbols:
            construct(to_come[0], maze).put(*cell)
            del to_come[0]
    finally:
        del maze.find
    return warnings
