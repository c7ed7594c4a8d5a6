"""A dealt board: the unchanging half of a game, which is all that the solver and the store need."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from squirrel_tui.board.entity import Entity
from squirrel_tui.board.geometry import Position
from squirrel_tui.board.grid import Grid
from squirrel_tui.board.maze import Maze
from squirrel_tui.squirrel.entities import Nut, Squirrel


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
