"""Par where pieces have behaviour: breadth-first search, playing every move for real."""

import random
from collections.abc import Hashable, Iterator
from typing import Any, NamedTuple, cast

from squirrel_tui.board.entity import Entity
from squirrel_tui.board.fingerprint import fingerprint
from squirrel_tui.board.geometry import Position
from squirrel_tui.board.maze import Maze
from squirrel_tui.board.memento import Memento
from squirrel_tui.board.mistakes import Blocked
from squirrel_tui.engine.par import UNKNOWN, UNWINNABLE, Report, Solution, ignore
from squirrel_tui.search.budget import Budget, OutOfBudget, Stop, never
from squirrel_tui.search.problem import Problem, breadth_first
from squirrel_tui.squirrel.entities import Nut, Squirrel
from squirrel_tui.squirrel.solver.piece_graph import Arrival
from squirrel_tui.squirrel.turn import take_turn
from squirrel_tui.support.errors import Unforeseeable

_NOT_THE_USERS = ("squirrel_tui.", "abc", "builtins")
_LEAKY: set[type] = set()  # remembered, since a flag that is set once never changes again
_MOVE_COST, _PIECE_COST = 160, 30


class Moment(NamedTuple):
    """A state of the search. Bots are given these too."""

    position: Position
    points: int
    nuts: frozenset[Position]  # those still to be eaten
    won: bool
    rest: Any  # stands for all else that tells one state from another


class MoveProblem(Problem[Moment, str]):
    """Win from where a maze stands. It plays on a copy of its own."""

    def __init__(self, maze: Maze, budget: Budget | None = None) -> None:
        self.maze, self._budget = maze.copy(), budget
        self.squirrel = self.maze.find(Squirrel)[0]
        self.goal: Position | None = None  # a cell to reach, in place of the win
        self.is_closed = False
        kinds = dict.fromkeys(base for it in self.maze.find(Entity) for base in type(it).__mro__)
        self._own = [it for it in kinds if not it.__module__.startswith(_NOT_THE_USERS)]
        self._numbers: dict[Memento, int] = {}
        self._mementos: dict[int, Memento] = {}
        self.start = self.now()

    def now(self) -> Moment:
        squirrel = self.squirrel
        nuts = frozenset([it.position for it in self.maze.find(Nut) if it.must_be_eaten])
        won = squirrel.ending is not None and squirrel.ending[0]
        return Moment(squirrel.position, squirrel.points_collected, nuts, won, self._rest())

    def _rest(self) -> Hashable:
        """A number, so that states can be sorted and copied, and hash the same in every run."""
        number = self._numbers.setdefault(memento := Memento(self.maze), len(self._numbers))
        self._mementos.setdefault(number, memento)
        return number

    def is_goal(self, state: Moment) -> bool:
        return state.position == self.goal if self.goal else state.won

    def successors(self, state: Moment) -> Iterator[tuple[str, Moment]]:
        for direction in "" if state.won or self.is_closed else "udlr":
            if self._budget:
                self._budget.spend(_MOVE_COST + _PIECE_COST * len(self.maze.pieces))
            after = self.result(state, direction)
            if self._budget and self._own and after != self.result(state, direction):
                raise Unforeseeable("one move gave two results. Keep state on self; use no chance.")
            if after:
                yield direction, after

    def result(self, state: Moment, direction: str) -> Moment | None:
        """None if the move is refused, or loses."""
        if not self._own and self.maze.is_wall(*state.position.step(direction)):
            return None
        self._mementos[state.rest].restore(self.maze)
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
        chance, goals = random.getstate(), breadth_first(self)
        outside = {kind: fingerprint(kind) for kind in self._own}
        try:
            first = next(goals, None)
        except OutOfBudget:
            return UNKNOWN
        finally:
            _LEAKY.update(kind for kind in outside if fingerprint(kind) != outside[kind])
            if changed := [kind for kind in outside if kind in _LEAKY]:
                where = "on a class or in a global, where undo cannot reach. Keep it on self."
                raise Unforeseeable(f"{changed[0].__name__} keeps state {where}")
        if self._own and random.getstate() != chance:
            raise Unforeseeable("a piece uses chance.")
        if first is None:
            return UNWINNABLE
        self.is_closed = True  # any goal that is as near has been reached already
        best = min([first, *goals], key=lambda it: (it.cost, -it.state.points))
        return Solution("".join(best.actions()), best.state.points, exact=True)


class CalmMoveProblem(MoveProblem):
    """The same, many times faster, where no piece has behaviour and so no move need be played."""

    def _rest(self) -> Hashable:
        return frozenset(it.position for it in self.maze.find(Nut) if not it.must_be_eaten)

    def result(self, state: Moment, direction: str) -> Moment | None:
        position, points, nuts, _, cashews = state
        if self.maze.is_wall(*(cell := position.step(direction))):
            return None
        if cell not in nuts and cell not in cashews:
            return Moment(cell, points, nuts, False, cashews)
        points = cast(Nut, self.maze[cell]).points_after(points)
        after = Moment(cell, points, nuts - {cell}, nuts == {cell}, cashews - {cell})
        return after if points >= 0 else None


class MoveSolver:
    """Answers the coach as `Solver` does. It keeps no answer, so threads may share it."""

    def __init__(self, maze: Maze) -> None:
        self._maze, self.origin = maze, maze.find(Squirrel)[0].position

    def best(self, stop: Stop = never, report: Report = ignore) -> Solution:
        try:
            return self.solve_after("", Budget(stop=stop))
        except Unforeseeable:  # which the other questions let through, so that the player is told
            return UNKNOWN

    def solve_after(self, route: str, budget: Budget) -> Solution:
        problem = MoveProblem(self._maze, budget)
        list(problem.play(route))
        problem.start = problem.now()
        return problem.solve()

    def advise(self, route: str, best: Solution, stop: Stop = never) -> Solution:
        if best.route and best.route.startswith(route):
            return best._replace(route=best.route[len(route) :])
        return self.solve_after(route, Budget(stop=stop))

    def is_hopeless(self, route: str, stop: Stop = never) -> bool:
        return self.solve_after(route, Budget(stop=stop)).winnable is False

    def follow(self, route: str) -> list[Arrival]:
        return list(MoveProblem(self._maze).play(route))
