"""Whether a maze that fixes its pieces can be won at all, and why not."""

from collections.abc import Iterator
from itertools import islice

from squirrel_tui.board.geometry import Position
from squirrel_tui.board.grid import Flood, Grid
from squirrel_tui.board.maze import Maze
from squirrel_tui.engine.view import Phase
from squirrel_tui.search.budget import Budget
from squirrel_tui.squirrel.entities import Nut, Squirrel
from squirrel_tui.squirrel.game import HungrySquirrelGame
from squirrel_tui.squirrel.solver.calm import CalmSolver
from squirrel_tui.squirrel.solver.piece_graph import State
from squirrel_tui.squirrel.state.board import Board
from squirrel_tui.support.text import counted


def why_unwinnable(game: HungrySquirrelGame) -> str:
    """For a board that is known to be so."""
    maze = game.maze
    nuts = [nut for nut in game.nuts if nut.must_be_eaten]
    if not nuts:
        return "It has no almond or peanut to win by."
    if not maze.is_calm:
        return "Every route was tried."
    why = _walled_off(maze)
    if why:
        return why
    if game.phase is Phase.PLACING:
        return "Wherever the squirrel starts, it cannot gather enough to pay for the cashews."
    grid = game.board.grid
    flood = Flood(grid, (grid.index(nut.position) for nut in game.nuts if nut.is_poisonous))
    flood.area(grid.index(game.board.start))
    beyond = sorted(nut.position for nut in nuts if flood.is_dry(grid.index(nut.position)))
    free = sum(nut.nutrition_points for nut in nuts if nut.position not in beyond)
    return (
        f"Cashews shut off {counted(len(beyond), 'nut')}, the first at {beyond[0]}. The rest give "
        f"{free} points, and no order pays every toll."
    )


def _walled_off(maze: Maze) -> str:
    """Names two of the squirrel and the nuts that walls keep apart, if there are any."""
    grid = Grid(maze.walls)
    pieces = sorted(maze.pieces.items(), key=lambda item: (isinstance(item[1], Nut), item[0]))
    needed = [
        at for at, it in pieces if isinstance(it, Squirrel) or getattr(it, "must_be_eaten", False)
    ]
    flood = Flood(grid)
    if not needed or flood.reaches(grid.index(needed[0]), map(grid.index, needed[1:])):
        return ""
    apart = next(cell for cell in needed if flood.is_dry(grid.index(cell)))
    return f"Walls part the nut at {apart} from {needed[0]}."


def can_be_won(maze: Maze) -> bool | None:
    """From some start or other. None if that is not known within one budget."""
    if _walled_off(maze):
        return False
    nuts = {cell: piece for cell, piece in maze.pieces.items() if isinstance(piece, Nut)}
    solver = None
    budget = Budget()
    for start in _starts_that_differ(maze, nuts):
        solver = solver or CalmSolver(Board(maze.walls, start, nuts))
        answer = solver.can_win(State(start), budget)
        if answer is not False:
            return answer
    return False


def _starts_that_differ(maze: Maze, nuts: dict[Position, Nut]) -> Iterator[Position]:
    """One free cell in each area that has a nut and is bounded by walls and cashews."""
    grid = Grid(maze.walls)
    flood = Flood(grid, (grid.index(cell) for cell, nut in nuts.items() if nut.is_poisonous))
    for cell in nuts:
        if flood.is_dry(grid.index(cell)):
            free = (near for near in flood.area(grid.index(cell)) if maze.available(*near))
            yield from islice(free, 1)
