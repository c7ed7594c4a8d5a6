"""Searching for other ways to the aim of a stage than the one that it was read from."""

from collections.abc import Iterator
from typing import NamedTuple

from squirrel_tui.board.geometry import Position
from squirrel_tui.board.maze import Maze
from squirrel_tui.search.budget import Budget
from squirrel_tui.search.problem import Problem, breadth_first
from squirrel_tui.squirrel.advice.chases.stage import Stage
from squirrel_tui.squirrel.advice.chases.trace import state_of
from squirrel_tui.squirrel.solver.move_problem import Moment
from squirrel_tui.squirrel.solver.real_moves import MoveSearch


class Attempt(NamedTuple):
    """A state of these searches. A moment alone does not tell one fox from another."""

    moment: Moment
    mover: Position | None  # where the stage's fox or log stands, while that matters
    is_done: bool = False


class AimProblem(Problem[Attempt, str]):
    """Do what a stage sets out to do, whatever comes of it."""

    def __init__(self, maze: Maze, stage: Stage, mover: Position | None, budget: Budget) -> None:
        self._moves = MoveSearch(maze, budget)
        self._stage = stage
        self.start = Attempt(self._moves.start, mover)

    def is_goal(self, state: Attempt) -> bool:
        return state.is_done

    def successors(self, state: Attempt) -> Iterator[tuple[str, Attempt]]:
        mover = None
        if state.mover is not None:
            mover = self._moves.maze_at(state.moment).pieces[state.mover]
        for direction, after in self._moves.successors(state.moment):
            has_eaten = after.points != state.moment.points
            mover_state = None if mover is None else state_of(mover, self._moves.squirrel)
            if state.is_done or self._stage.is_done_by(after.position, has_eaten, mover_state):
                yield direction, Attempt(after, None, is_done=True)
            elif mover_state is None:
                yield direction, Attempt(after, None)
            elif not mover_state.is_gone:
                yield direction, Attempt(after, mover_state.cell)


class WinByAimProblem(AimProblem):
    """Do it before eating anything else, and go on to win."""

    def is_goal(self, state: Attempt) -> bool:
        return state.is_done and state.moment.won

    def successors(self, state: Attempt) -> Iterator[tuple[str, Attempt]]:
        for direction, after in super().successors(state):
            has_eaten = after.moment.points != state.moment.points
            is_too_late = after.moment.won and state.mover is not None  # no fox answers a win
            if not is_too_late and (after.is_done or not has_eaten):
                yield direction, after


def shortest_route(problem: AimProblem) -> str | None:
    """None if there is none. Raises OutOfBudget."""
    goal = next(breadth_first(problem), None)
    return None if goal is None else "".join(goal.actions())
