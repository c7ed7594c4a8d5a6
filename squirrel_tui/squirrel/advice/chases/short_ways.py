"""Whether the way to a nut is clear, and not merely open to one who knows the trick."""

from squirrel_tui.board.geometry import Position
from squirrel_tui.board.grid import Flood, Grid
from squirrel_tui.board.maze import Maze
from squirrel_tui.search.budget import Budget, OutOfBudget, Stop
from squirrel_tui.squirrel.advice.chases.trace import cells_to_go_round
from squirrel_tui.squirrel.advice.previews import route_finder_for
from squirrel_tui.squirrel.advice.route_finder import is_poison
from squirrel_tui.squirrel.solver.move_problem import Moment
from squirrel_tui.squirrel.solver.real_moves import MoveSearch


def is_way_clear(maze: Maze, goal: Position, stop: Stop) -> bool | None:
    """Whether every short way to the goal keeps the win. None if that is too much to try.

    The short ways are the shortest ones, round the cashews or through them, and our own walks.
    None of them pushes a log or takes a burrow.
    """
    budget = Budget(stop=stop)
    problem = MoveSearch(maze, budget)
    obstacles = cells_to_go_round(maze)
    all_but_cashews = [cell for cell in obstacles if not is_poison(maze.pieces[cell])]
    try:
        ends = _ends_of_our_walks(problem, maze, goal)
        ends |= _ends_of_shortest_ways(problem, goal, shunned=obstacles)
        ends |= _ends_of_shortest_ways(problem, goal, shunned=all_but_cashews)
    except OutOfBudget:
        return None
    if None in ends:
        return False
    for end in sorted(filter(None, ends), key=lambda state: state.rest):
        is_winnable = MoveSearch(problem.maze_at(end), budget).solve().winnable
        if not is_winnable:
            return is_winnable
    return True


def _ends_of_our_walks(problem: MoveSearch, maze: Maze, goal: Position) -> set[Moment | None]:
    """Where a click on the goal may lead. None stands for a way that is barred, or fatal."""
    ends: set[Moment | None] = set()
    for way in route_finder_for(maze).all_ways_to(goal):
        state = problem.start if way.is_safe else None
        for direction in way.route:
            if state is not None:
                state = problem.result(state, direction)
        ends.add(state)
    return ends


def _ends_of_shortest_ways(
    problem: MoveSearch, goal: Position, shunned: list[Position]
) -> set[Moment | None]:
    """Plays them all for real, a layer of moves at a time."""
    grid = Grid(problem.maze.walls)
    start = grid.index(problem.start.position)
    rings = [{grid.index(goal)}]  # the cells at each distance from the goal
    blocked = {grid.index(cell) for cell in shunned} - {start}  # it may stand on a burrow
    for ring in Flood(grid, blocked).rings(grid.index(goal)):
        if start in ring:
            break
        rings.append(set(ring))
    else:
        return set()  # there is no such way

    states: set[Moment | None] = {problem.start}
    for closer in reversed(rings):
        next_states = set()
        for state in filter(None, states):
            for direction in "udlr":
                if grid.index(state.position.step(direction)) in closer:
                    next_states.add(problem.result(state, direction))
        if None in next_states:
            return {None}
        states = next_states
    return states
