"""A dealt board: the unchanging half of a game, which is all that the solver and the store need."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from squirrel_tui.core.geometry import Position
from squirrel_tui.core.maze import Maze
from squirrel_tui.core.paths import Grid
from squirrel_tui.squirrel.entities import Nut, Squirrel


@dataclass(frozen=True)
class Board:
    walls: tuple[str, ...]
    start: Position
    nuts: Mapping[Position, Nut]  # only their kinds count: the game moves the nuts themselves

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.walls)

    @property
    def symbols(self) -> dict[Position, str]:
        return {cell: nut.symbol for cell, nut in self.nuts.items()} | {self.start: Squirrel.symbol}

    def to_maze(self) -> Maze:
        """A fresh maze with every piece fixed."""
        maze = Maze.from_walls(self.walls)
        Squirrel(maze).create([self.start])
        for cell, nut in self.nuts.items():
            type(nut)(maze).put(*cell)
        return maze
