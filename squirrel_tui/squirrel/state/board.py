"""A dealt board: the unchanging half of a game."""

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
    points: int = 0  # the squirrel's

    @classmethod
    def of(cls, maze: Maze) -> Board:
        """The squirrel is among the pieces only if it has behaviour of its own."""
        squirrel = maze.find(Squirrel)[0]
        pieces: dict[Position, Entity] = {}
        for piece in maze.all_pieces():
            if piece is not squirrel or squirrel.has_behaviour:
                pieces[piece.position] = piece
        return cls(maze.walls, squirrel.position, pieces, squirrel.points_collected)

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.walls)

    @cached_property
    def nuts(self) -> dict[Position, Nut]:
        return {cell: piece for cell, piece in self.pieces.items() if isinstance(piece, Nut)}

    @property
    def symbols(self) -> dict[Position, str]:
        symbols = {cell: piece.symbol for cell, piece in self.pieces.items()}
        symbols[self.start] = Squirrel.symbol
        return symbols

    def to_maze(self) -> Maze:
        """A fresh maze, for a board of the built-in pieces."""
        return Maze.from_walls(self.walls, self.symbols)
