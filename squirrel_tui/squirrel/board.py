"""A dealt board: the unchanging half of a game, which is all that the solver and the store need."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from squirrel_tui.board.entity import FILE_PIECES, Entity
from squirrel_tui.board.geometry import Position
from squirrel_tui.board.grid import Grid
from squirrel_tui.board.maze import Maze
from squirrel_tui.board.maze_file.symbols import FLOOR, MAX_PIECES, MAX_SIDE
from squirrel_tui.squirrel.entities import Nut, Squirrel
from squirrel_tui.support.fields import invalid


@dataclass(frozen=True)
class Board:
    """The walls, the start and the pieces, as they were before the first move."""

    walls: tuple[str, ...]
    start: Position
    pieces: Mapping[Position, Entity]  # only their kinds count, not where they now stand

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.walls)

    @cached_property
    def nuts(self) -> dict[Position, Nut]:
        return {cell: piece for cell, piece in self.pieces.items() if isinstance(piece, Nut)}

    @property
    def symbols(self) -> dict[Position, str]:
        return {cell: it.symbol for cell, it in self.pieces.items()} | {self.start: Squirrel.symbol}

    def to_maze(self) -> Maze:
        """A fresh maze with every piece fixed."""
        maze = Maze.from_walls(self.walls, {self.start: Squirrel.symbol})
        for cell, piece in self.pieces.items():
            piece.copy_to(maze, cell)
        return maze


def stored_maze(rows: list[str]) -> Maze:
    """Not through the maze file's reader, whose guesses may change from release to release."""
    cells = {
        Position(row, found.start() + 1): found[0]
        for row, line in enumerate(rows, 1)
        for found in re.finditer(r"[^*.]", line)
    }
    symbols = list(cells.values())
    if (
        len(set(map(len, rows))) != 1
        or max(len(rows), len(rows[0])) > MAX_SIDE
        or symbols.count(Squirrel.symbol) != 1
        or not 1 <= len(symbols) - 1 <= MAX_PIECES
        or not set(symbols) <= FILE_PIECES.keys()
    ):
        raise invalid("rows")
    return Maze.from_walls([re.sub(r"[^*]", FLOOR, row) for row in rows], cells)
