"""The game as a search problem, a move at a time. Bots are lent it too."""

from collections.abc import Hashable, Iterator
from typing import Any, NamedTuple, cast

from squirrel_tui.board.geometry import Position
from squirrel_tui.board.maze import Maze
from squirrel_tui.board.memento import Memento
from squirrel_tui.guard import own_classes
from squirrel_tui.search.problem import Problem
from squirrel_tui.squirrel.entities import Nut, Squirrel
from squirrel_tui.squirrel.turn import ending_of, take_turn
from squirrel_tui.support.errors import Blocked


class Moment(NamedTuple):
    """A state of the search."""

    position: Position
    points: int
    nuts: frozenset[Position]  # those still to be eaten
    won: bool
    rest: Any  # stands for all else that tells one state from another


class MoveProblem(Problem[Moment, str]):
    """Win from where a maze stands. Each move is played for real, on a copy of the maze."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze.copy()
        self.squirrel = self.maze.find(Squirrel)[0]
        self.own_classes = own_classes(self.maze.all_pieces())
        self._mementos: list[Memento] = []  # one for each state that has been reached
        self._numbers: dict[Hashable, int] = {}  # the place in that list of each fingerprint
        self.start = self._now()

    def is_goal(self, state: Moment) -> bool:
        return state.won

    def successors(self, state: Moment) -> Iterator[tuple[str, Moment]]:
        if state.won:
            return
        for direction in "udlr":
            after = self.result(state, direction)
            if after is not None:
                yield direction, after

    def maze_at(self, state: Moment) -> Maze:
        """The problem's own maze, as it stands in a state. The next move changes it."""
        self._mementos[state.rest].restore()
        return self.maze

    def result(self, state: Moment, direction: str) -> Moment | None:
        """None if the move is refused, or loses."""
        if not self.own_classes and self.maze.is_wall(*state.position.step(direction)):
            return None  # none of our pieces moves a wall or passes one, so there is no need to try
        self._mementos[state.rest].restore()
        try:
            take_turn(self.squirrel, direction)
        except Blocked:
            return None
        ending = self.squirrel.ending
        if ending is not None and not ending.won:
            return None
        return self._now()

    def _now(self) -> Moment:
        squirrel = self.squirrel
        nuts = [piece for piece in self.maze.all_pieces() if isinstance(piece, Nut)]
        to_eat = frozenset(nut.position for nut in nuts if nut.must_be_eaten)
        ending = ending_of(squirrel)
        won = ending is not None and ending.won
        return Moment(squirrel.position, squirrel.points_collected, to_eat, won, self._rest())

    def _rest(self) -> Hashable:
        """A number, so that states can be sorted and copied, and hash the same in every run."""
        memento = Memento(self.maze)
        number = self._numbers.setdefault(memento.fingerprint(), len(self._mementos))
        if number == len(self._mementos):
            self._mementos.append(memento)
        return number


class CalmMoveProblem(MoveProblem):
    """The same, many times faster, for a calm maze: there a move can only eat what it finds."""

    def _rest(self) -> Hashable:
        """The cells of the cashews that are left."""
        return frozenset(nut.position for nut in self.maze.find(Nut) if not nut.must_be_eaten)

    def result(self, state: Moment, direction: str) -> Moment | None:
        cell = state.position.step(direction)
        if self.maze.is_wall(*cell):
            return None
        nuts = state.nuts
        cashews = state.rest
        if cell not in nuts and cell not in cashews:
            return Moment(cell, state.points, nuts, False, cashews)
        points = cast(Nut, self.maze[cell]).points_rule(state.points)
        if points < 0:
            return None
        was_the_last = nuts == {cell}
        return Moment(cell, points, nuts - {cell}, was_the_last, cashews - {cell})
