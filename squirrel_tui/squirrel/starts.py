"""Whether a maze that fixes its pieces, but not its start, can be won at all."""

from collections.abc import Iterator
from itertools import islice

from squirrel_tui.core.geometry import Position
from squirrel_tui.core.maze import Maze
from squirrel_tui.core.paths import Flood, Grid
from squirrel_tui.squirrel.board import Board
from squirrel_tui.squirrel.entities import Nut
from squirrel_tui.squirrel.solver import Solver

_MAX_STARTS_TRIED = 10


def can_be_won(maze: Maze) -> bool | None:
    """None if that is not known within the budget."""
    nuts = {cell: piece for cell, piece in maze.pieces.items() if isinstance(piece, Nut)}
    starts = _starts_that_differ(maze, nuts)
    is_certain = True
    for start in islice(starts, _MAX_STARTS_TRIED):
        route, _, exact = Solver(Board(maze.walls, start, nuts)).solve()
        if route:
            return True
        is_certain &= exact
    return False if is_certain and next(starts, None) is None else None


def _starts_that_differ(maze: Maze, nuts: dict[Position, Nut]) -> Iterator[Position]:
    """One free cell in each area that has a nut and is bounded by walls and cashews."""
    grid = Grid(maze.walls)
    flood = Flood(grid, (grid.index(cell) for cell, nut in nuts.items() if nut.is_poisonous))
    for cell in nuts:
        if flood.is_dry(grid.index(cell)):
            free = (near for near in flood.area(grid.index(cell)) if maze.available(*near))
            yield from islice(free, 1)
