"""Whether the way to a nut is clear, and not merely open to one who knows the trick."""

from squirrel_tui.board.geometry import Position
from squirrel_tui.board.grid import Flood, Grid
from squirrel_tui.board.maze import Maze
from squirrel_tui.squirrel.solver.move_problem import MoveProblem

_MOST_STATES = 300  # past this we cannot tell, and so do not call it safe


def is_every_short_way_safe(maze: Maze, goal: Position) -> bool:
    """Plays every shortest way to the goal for real, a layer of moves at a time."""
    problem = MoveProblem(maze)
    grid = Grid(maze.walls)
    start = grid.index(problem.start.position)
    rings = [{grid.index(goal)}]  # the cells at each distance from the goal
    for ring in Flood(grid).rings(grid.index(goal)):
        if start in ring:
            break
        rings.append(set(ring))

    states = {problem.start}
    tried = 0
    for closer in reversed(rings):
        tried += len(states)
        if tried > _MOST_STATES:
            return False
        next_states = set()
        for state in states:
            for direction in "udlr":
                cell = state.position.step(direction)
                if not maze.is_wall(*cell) and grid.index(cell) in closer:
                    after = problem.result(state, direction)
                    if after is None:
                        return False
                    next_states.add(after)
        states = next_states
    return True
