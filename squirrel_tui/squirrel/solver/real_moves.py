"""Par where pieces have behaviour: breadth-first search, playing every move for real."""

import random
from collections.abc import Iterator
from inspect import isfunction
from typing import NamedTuple

from squirrel_tui.board.entity import FILE_PIECES, Entity
from squirrel_tui.board.geometry import Position
from squirrel_tui.board.hooks import Blocked
from squirrel_tui.board.maze import Maze
from squirrel_tui.board.memento import Memento
from squirrel_tui.engine.par import UNKNOWN, UNWINNABLE, Report, Solution, ignore
from squirrel_tui.search.budget import Budget, OutOfBudget, Stop, never
from squirrel_tui.search.problem import Problem, breadth_first
from squirrel_tui.squirrel.entities import Nut, Squirrel
from squirrel_tui.squirrel.solver.piece_graph import Arrival
from squirrel_tui.squirrel.turn import take_turn

_MOVE_COST, _PIECE_COST = 160, 30


class Moment(NamedTuple):
    """A state of the search. Bots are given these too."""

    position: Position
    points: int
    nuts: frozenset[Position]  # those still to be eaten
    won: bool
    rest: object  # all else that tells one state from another


class MoveProblem(Problem[Moment, str]):
    """Win from where a maze stands. It plays on a copy of its own."""

    def __init__(self, maze: Maze, budget: Budget | None = None) -> None:
        self.maze, self._budget = maze.copy(), budget
        self.squirrel = self.maze.find(Squirrel)[0]
        self.goal: Position | None = None  # a cell to reach, in place of the win
        self.is_closed = False
        self._is_trusted = all(type(it) in FILE_PIECES.values() for it in self.maze.find(Entity))
        self.start = self.now()

    def now(self) -> Moment:
        squirrel = self.squirrel
        nuts = frozenset([it.position for it in self.maze.find(Nut) if it.must_be_eaten])
        won = squirrel.ending is not None and squirrel.ending[0]
        return Moment(squirrel.position, squirrel.points_collected, nuts, won, Memento(self.maze))

    def is_goal(self, state: Moment) -> bool:
        return state.position == self.goal if self.goal else state.won

    def successors(self, state: Moment) -> Iterator[tuple[str, Moment]]:
        for direction in "" if state.won or self.is_closed else "udlr":
            if self._budget:
                self._budget.spend(_MOVE_COST + _PIECE_COST * len(self.maze.pieces))
            after = self._result(state, direction)
            if self._budget and not self._is_trusted and after != self._result(state, direction):
                raise OutOfBudget  # a piece rolls dice, so there is nothing to be proven
            if after:
                yield direction, after

    def _result(self, state: Moment, direction: str) -> Moment | None:
        """None if the move is refused, or loses."""
        assert isinstance(state.rest, Memento)
        if self._is_trusted and self.maze.is_wall(*state.position.step(direction)):
            return None
        state.rest.restore(self.maze)
        try:
            take_turn(self.squirrel, direction)
        except Blocked:
            return None
        return None if self.squirrel.ending and not self.squirrel.ending[0] else self.now()

    def play(self, route: str) -> Iterator[Arrival]:
        """Each move, with the piece that it meets. It stops where the game would."""
        for moves, direction in enumerate(route, 1):
            if self.squirrel.ending:
                return
            piece = self.maze.pieces.get(self.squirrel.position.step(direction))
            take_turn(self.squirrel, direction)
            yield Arrival(moves, self.squirrel.position, piece, self.squirrel.points_collected)

    def solve(self) -> Solution:
        """The fewest moves and, among those, the most points."""
        if self.squirrel.ending and not self.start.won:
            return UNWINNABLE
        kinds = [] if self._is_trusted else [type(it) for it in self.maze.find(Entity)]
        outside, goals = _state_outside(kinds), breadth_first(self)
        try:
            first = next(goals, None)
        except OutOfBudget:
            return UNKNOWN
        if _state_outside(kinds) != outside:
            return UNKNOWN
        if first is None:
            return UNWINNABLE
        self.is_closed = True  # any goal that is as near has been reached already
        best = min([first, *goals], key=lambda it: (it.cost, -it.state.points))
        return Solution("".join(best.actions()), best.state.points, exact=True)


def _state_outside(kinds: list[type[Entity]]) -> str:
    """What hooks could change that no memento holds: their classes, their globals and `random`."""
    own = [
        vars(it) for kind in kinds for it in kind.__mro__ if "squirrel_tui." not in it.__module__
    ]
    methods = [it for members in own for it in members.values() if isfunction(it)]
    names = [it.__globals__.get(name) for it in methods for name in it.__code__.co_names]
    data = [it for members in own for it in members.items() if not it[0].startswith("_" * 2)]
    return repr([data, names, kinds and random.getstate()])


class MoveSolver:
    """Answers the coach as `Solver` does. It keeps no answer, so threads may share it."""

    def __init__(self, maze: Maze) -> None:
        self._maze, self.origin = maze, maze.find(Squirrel)[0].position

    def _after(self, route: str, budget: Budget) -> MoveProblem:
        problem = MoveProblem(self._maze, budget)
        for _ in problem.play(route):
            pass
        problem.start = problem.now()
        return problem

    def best(self, stop: Stop = never, report: Report = ignore) -> Solution:
        return self.solve_after("", Budget(stop=stop))

    def solve_after(self, route: str, budget: Budget) -> Solution:
        return self._after(route, budget).solve()

    def advise(self, route: str, best: Solution, stop: Stop = never) -> Solution:
        if best.route and best.route.startswith(route):
            return best._replace(route=best.route[len(route) :])
        return self.solve_after(route, Budget(stop=stop))

    def is_hopeless(self, route: str, stop: Stop = never) -> bool:
        return self.solve_after(route, Budget(stop=stop)).winnable is False

    def follow(self, route: str) -> list[Arrival]:
        return list(MoveProblem(self._maze).play(route))
