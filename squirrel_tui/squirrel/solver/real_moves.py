"""Par on any board: breadth-first search, with every move played for real."""

from collections.abc import Iterator

from squirrel_tui.board.geometry import Position
from squirrel_tui.board.maze import Maze
from squirrel_tui.engine.par import UNKNOWN, UNWINNABLE, Report, Solution, ignore
from squirrel_tui.guard import refusing_outside_state
from squirrel_tui.search.budget import Budget, OutOfBudget, Stop, never
from squirrel_tui.search.problem import Node, breadth_first
from squirrel_tui.squirrel.entities import Squirrel
from squirrel_tui.squirrel.solver.base import Arrival, Solver
from squirrel_tui.squirrel.solver.move_problem import Moment, MoveProblem
from squirrel_tui.squirrel.solver.rehearsal import Rehearsal
from squirrel_tui.squirrel.turn import ending_of
from squirrel_tui.support.errors import Unforeseeable

# What one move takes from the budget: so much, and so much more for each piece on the board.
_MOVE_COST = 160
_PIECE_COST = 30
# That pays for the turns of a few pieces. In a crowd, each of the others costs this much more.
_FREE_TURNS = 9
_TURN_COST = 90


class MoveSearch(MoveProblem):
    """The problem, within a budget, and with a check that the user's pieces can be trusted."""

    def __init__(self, maze: Maze, budget: Budget, goal: Position | None = None) -> None:
        """With a `goal`, it looks for that cell in place of the win."""
        super().__init__(maze)
        self._budget = budget
        self._goal = goal
        self._has_reached_a_goal = False
        crowd = max(len(self.maze.pieces_with("on_turn")) - _FREE_TURNS, 0)
        self._move_cost = _MOVE_COST + _TURN_COST * crowd

    def solve(self) -> Solution:
        """The fewest moves and, among those, the most points."""
        ending = ending_of(self.squirrel)
        if ending is not None and not ending.won:
            return UNWINNABLE
        try:
            with refusing_outside_state(self.own_classes):
                goals = self._nearest_goals()
        except OutOfBudget:
            return UNKNOWN
        if not goals:
            return UNWINNABLE
        best = max(goals, key=lambda node: node.state.points)
        return Solution("".join(best.actions()), best.state.points, exact=True)

    def _nearest_goals(self) -> list[Node[Moment, str]]:
        """The first goal that is found, and any others that take as few moves."""
        goals: list[Node[Moment, str]] = []
        for node in breadth_first(self):
            if goals and node.cost > goals[0].cost:
                break
            goals.append(node)
            self._has_reached_a_goal = True
        return goals

    def is_goal(self, state: Moment) -> bool:
        if self._goal is not None:
            return state.position == self._goal
        return state.won

    def successors(self, state: Moment) -> Iterator[tuple[str, Moment]]:
        # Once a goal is reached, every state that is as near is in the search's queue already.
        if not self._has_reached_a_goal:
            yield from super().successors(state)

    def result(self, state: Moment, direction: str) -> Moment | None:
        self._budget.spend(self._move_cost + _PIECE_COST * len(self.maze.pieces))
        after = super().result(state, direction)
        if self.own_classes and after != super().result(state, direction):
            raise Unforeseeable("one move gave two results. Keep state on self; use no chance.")
        return after


class MoveSolver(Solver):
    """Slower than the calm solver, but right whatever the pieces do."""

    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        squirrel = maze.find(Squirrel)[0]
        self.before_any_move = Arrival(0, squirrel.position, None, squirrel.points_collected)

    def best(self, stop: Stop = never, report: Report = ignore) -> Solution:
        return self.solve_after("", Budget(stop=stop))

    def advise(self, route: str, best: Solution, stop: Stop = never) -> Solution:
        if best.route and best.route.startswith(route):
            return best._replace(route=best.route[len(route) :])
        return self.solve_after(route, Budget(stop=stop))

    def is_hopeless(self, route: str, stop: Stop = never) -> bool:
        return self.solve_after(route, Budget(stop=stop)).winnable is False

    def follow(self, route: str) -> list[Arrival]:
        return list(Rehearsal(self._maze).play(route))

    def solve_after(self, route: str, budget: Budget) -> Solution:
        rehearsal = Rehearsal(self._maze)
        for _ in rehearsal.play(route):
            if budget.stop():
                return UNKNOWN
        return MoveSearch(rehearsal.maze, budget).solve()
