"""Turning a click or a run into single steps, without ever eating a cashew unasked."""

from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.board.maze import Maze
from squirrel_tui.engine.coach import RouteFinder
from squirrel_tui.squirrel import messages
from squirrel_tui.squirrel.advice.route_finder import is_shunned
from squirrel_tui.support.errors import Refused


def walk(finder: RouteFinder, goal: Position) -> str:
    """A shortest route with no toll. Choosing a cashew as the goal is asking to eat it."""
    for way in finder.ways_to(goal):
        if way.is_barred:
            raise Refused(finder.describe(goal, way))
        if not way.tolls:
            return way.route
    raise Refused(messages.CASHEW_IN_THE_WAY)


def run(maze: Maze, start: Position, direction: Direction) -> str:
    """Along a corridor and round its bends: up to a wall or a cashew, or onto a nut or a fork."""
    if not maze.is_calm:  # any step may be a decision
        return direction
    if is_shunned(maze.pieces.get(start.step(direction))):
        raise Refused(messages.CASHEW_IN_THE_WAY)
    # The first step is always tried, so that a wall gets the same answer as from a single step.
    behind = start
    here = start.step(direction)
    route = [direction]
    while maze.available(*here):
        openings = _side_openings(maze, behind, here, direction)
        if maze.is_wall(*here.step(direction)):
            is_bend = len(openings) == 1 and maze.is_wall(*here.step(openings[0].opposite))
            if not is_bend:
                break
            direction = openings[0]
        elif openings:
            break
        if is_shunned(maze.pieces.get(here.step(direction))):
            break
        behind = here
        here = here.step(direction)
        route.append(direction)
        if here == start:  # all the way round a ring
            break
    return "".join(route)


def _side_openings(maze: Maze, behind: Position, here: Position, way: Direction) -> list[Direction]:
    """The sides on which a wall has just ended; the middle of an open room has none."""
    walled = (side for side in way.sides if maze.is_wall(*behind.step(side)))
    return [side for side in walled if not maze.is_wall(*here.step(side))]
