"""Making the pieces that a maze file names, and warning of any slips in their classes."""

from __future__ import annotations

import inspect
from collections.abc import Mapping
from traceback import walk_stack
from typing import TYPE_CHECKING

from squirrel_tui.board.entity import Entity
from squirrel_tui.board.geometry import Position
from squirrel_tui.board.mistakes import construct, users_line
from squirrel_tui.board.slips import Slip, misspellings

if TYPE_CHECKING:
    from squirrel_tui.board.maze import Maze


class Builder:
    """Pieces are made in reading order, so an `__init__` sees only those that come before it."""

    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._to_come: list[type[Entity]] = []  # the one that is being made is first
        self._slips: dict[type, Slip] = {}  # one for each class is enough

    def add_pieces(self, symbols: Mapping[Position, str]) -> tuple[str, ...]:
        """Returns the warnings."""
        kinds = self._maze.kinds
        self._to_come = [kinds[symbol] for symbol in symbols.values()]
        for cell in symbols:
            construct(self._to_come[0], self._maze).put(*cell)
            del self._to_come[0]
        slips = [*misspellings(kinds.values()), *self._slips.values()]
        for slip in slips:
            slip.warn()
        return tuple(str(slip) for slip in slips)

    def note_search_for(self, wanted: type) -> None:
        """The piece that is being made has called `maze.find`."""
        searcher, *later = self._to_come
        if any(issubclass(kind, wanted) for kind in later):
            what = (
                f"cannot find every {wanted.__name__}, since the maze is only half built. "
                "Use on_start, which runs once the board is whole."
            )
            line = users_line(walk_stack(inspect.currentframe()))
            self._slips.setdefault(searcher, Slip(searcher, "__init__", line, what))
