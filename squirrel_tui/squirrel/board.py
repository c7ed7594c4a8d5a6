"""A dealt board, the unchanging half of a game, and dealing one so that it is fair.

In a fair deal every nut can be reached without eating a cashew.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from squirrel_tui.board.entity import Entity
from squirrel_tui.board.geometry import Position
from squirrel_tui.board.grid import Flood, Grid
from squirrel_tui.board.kinds import FILE_PIECES
from squirrel_tui.board.maze import Maze
from squirrel_tui.board.maze_file import FLOOR, MAX_PIECES, MAX_SIDE
from squirrel_tui.squirrel import messages
from squirrel_tui.squirrel.entities import Almond, Nut, Peanut, PoisonousCashew, Squirrel
from squirrel_tui.support.chance import pick
from squirrel_tui.support.errors import Refused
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
        """A fresh maze, for a board of the built-in pieces."""
        return Maze.from_walls(self.walls, self.symbols)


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


DEALT_KINDS = (Almond, Peanut)
DEFAULT_CASHEWS = 5
_MAX_SHUFFLES = 100
_MAX_CELLS_CHECKED = 400_000


@dataclass(frozen=True)
class Deal:
    """How many of each to deal."""

    nuts: int
    cashews: int

    def __post_init__(self) -> None:
        if self.nuts < 1 or self.cashews < 0:
            raise Refused("A deal needs at least one nut, and zero or more cashews.")
        if self.pieces > MAX_PIECES:
            raise Refused(f"A deal of {self.pieces:,} pieces is past the limit of {MAX_PIECES:,}.")

    @property
    def pieces(self) -> int:
        return self.nuts + self.cashews

    def require_room(self, grid: Grid) -> None:
        if not any(len(area) > self.pieces for area in grid.areas()):
            raise Refused(messages.no_room_anywhere(self.nuts, self.cashews))

    def lay_out(self, walls: Sequence[str], start: Position, chance: Random) -> list[Nut]:
        """The pieces, standing in a maze of their own so that a refusal disturbs nothing."""
        grid = Grid(walls)
        survey = Flood(grid)
        room = survey.area(grid.index(start))[1:]
        if len(room) < self.pieces:
            raise Refused(messages.no_room_here(self.pieces, len(room)))

        for _ in range(min(_MAX_SHUFFLES, _MAX_CELLS_CHECKED // len(room))):
            maze = Maze.from_walls(walls)
            nuts = self._scatter_nuts(maze, room, chance)
            cashews = self._scatter_cashews(maze, room, chance)
            flood = Flood(grid, blocked=(grid.index(cashew.position) for cashew in cashews))
            if flood.reaches(grid.index(start), (grid.index(nut.position) for nut in nuts)):
                return [*nuts, *cashews]

        # Luck is too rare in a cramped maze and too slow to check in a vast one, so build a fair
        # deal: keep the way to each nut clear. The farthest cells are on the way to no other.
        maze = Maze.from_walls(walls)
        nuts = self._scatter_nuts(maze, room[: len(room) - self.cashews], chance)
        spare = survey.off_the_way(room, (grid.index(nut.position) for nut in nuts))
        return [*nuts, *self._scatter_cashews(maze, spare, chance)]

    def _scatter_nuts(self, maze: Maze, cells: Sequence[Position], chance: Random) -> list[Nut]:
        return _scatter([pick(chance, DEALT_KINDS)(maze, chance) for _ in range(self.nuts)], cells)

    def _scatter_cashews(self, maze: Maze, cells: Sequence[Position], chance: Random) -> list[Nut]:
        return _scatter([PoisonousCashew(maze, chance) for _ in range(self.cashews)], cells)


def _scatter(nuts: list[Nut], cells: Sequence[Position]) -> list[Nut]:
    for nut in nuts:
        nut.create(cells)
    return nuts
