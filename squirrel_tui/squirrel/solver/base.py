"""What every solver promises. `CalmSolver` is the fast one, and `MoveSolver` takes any board."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from squirrel_tui.board.entity import Entity, name_of
from squirrel_tui.board.geometry import Position
from squirrel_tui.engine.par import Report, Solution, ignore
from squirrel_tui.search.budget import Stop, never
from squirrel_tui.squirrel.entities import Nut, in_a_sentence


class Arrival(NamedTuple):
    """How things stand after one move of a route, and the piece that it met, if any."""

    moves: int
    cell: Position
    piece: Entity | None
    points: int

    @property
    def is_at_a_nut(self) -> bool:
        return isinstance(self.piece, Nut) and self.piece.must_be_eaten

    def __str__(self) -> str:
        """As in "the peanut at 9,4"."""
        name = "cell" if self.piece is None else name_of(self.piece)
        return f"{in_a_sentence(name)} at {self.cell}"


class Solver(ABC):
    """Answers questions about one board. It keeps no answer, so threads may share it.

    Every `route` begins at the board's start. A search gives up once `stop` says so, or its budget
    is spent. It raises Unforeseeable if a piece does not do the same thing twice.
    """

    before_any_move: Arrival

    @abstractmethod
    def best(self, stop: Stop = never, report: Report = ignore) -> Solution:
        """The fewest moves that win and, among those, the most points."""

    @abstractmethod
    def advise(self, route: str, best: Solution, stop: Stop = never) -> Solution:
        """The best way on after a route. Knowing the `best` from the start may spare a search."""

    @abstractmethod
    def is_hopeless(self, route: str, stop: Stop = never) -> bool:
        """Whether it is certain that the game cannot be won after a route."""

    @abstractmethod
    def follow(self, route: str) -> list[Arrival]:
        """Each move of a route, as far as the game would let it go."""
