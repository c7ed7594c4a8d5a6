"""Turning a click or a run into single steps, without ever eating a cashew unasked."""

from squirrel_tui.core.errors import Refused
from squirrel_tui.core.geometry import Direction, Position
from squirrel_tui.core.maze import Maze
from squirrel_tui.core.paths import Flood, Grid
from squirrel_tui.squirrel import messages
from squirrel_tui.squirrel.entities import Nut


def walk(maze: Maze, grid: Grid, start: Position, goal: Position) -> str:
    """A shortest route to `goal`. Choosing a cashew as the goal is asking to eat it."""
    if goal == start:
        return ""
    if maze.is_wall(*goal):
        raise Refused("That is a wall.")
    cashews = (cell for cell in maze.pieces if cell != goal and _is_poisoned(maze, cell))
    origin, end = grid.index(start), grid.index(goal)
    flood = Flood(grid, blocked=map(grid.index, cashews))
    if flood.reaches(origin, [end]):
        return flood.route_to(end)
    if Flood(grid).reaches(origin, [end]):
        raise Refused(messages.CASHEW_IN_THE_WAY)
    raise Refused("There is no way to that cell.")


def run(maze: Maze, start: Position, direction: Direction) -> str:
    """Straight on: up to a wall or a cashew, or onto a nut or a junction."""
    if _is_poisoned(maze, start.step(direction)):
        raise Refused(messages.CASHEW_IN_THE_WAY)
    # The first step is always tried, so that a wall gets the same answer as from a single step.
    behind, here, steps = start, start.step(direction), 1
    while maze.available(*here) and not _side_opens(maze, behind, here, direction):
        ahead = here.step(direction)
        if maze.is_wall(*ahead) or _is_poisoned(maze, ahead):
            break
        behind, here, steps = here, ahead, steps + 1
    return direction * steps


def _is_poisoned(maze: Maze, cell: Position) -> bool:
    piece = maze.pieces.get(cell)
    return isinstance(piece, Nut) and piece.is_poisonous


def _side_opens(maze: Maze, behind: Position, here: Position, direction: Direction) -> bool:
    """A junction is where a side wall ends; the middle of an open room is none."""
    return any(
        maze.is_wall(*behind.step(side)) and not maze.is_wall(*here.step(side))
        for side in direction.sides
    )
