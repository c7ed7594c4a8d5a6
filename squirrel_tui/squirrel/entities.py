"""The squirrel and what it eats."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from random import Random

from squirrel_tui.core.chance import pick
from squirrel_tui.core.entity import FILE_PIECES, NOT_AVAILABLE, Entity, Movable, in_maze_files
from squirrel_tui.core.errors import Refused
from squirrel_tui.core.geometry import Direction
from squirrel_tui.core.maze import Maze
from squirrel_tui.squirrel import messages

_BLIND_TRIES = 20


class Nut(Entity):
    """Something to eat. A kind of nut is a symbol, a name and a number of points."""

    TOTAL_NUTS = 5
    NUTRITION_POINTS: int

    def __init__(self, maze: Maze, chance: Random | None = None) -> None:
        super().__init__(maze)
        self._chance = chance

    @property
    @abstractmethod
    def name(self) -> str: ...

    @property
    def nutrition_points(self) -> int:
        return self.NUTRITION_POINTS

    @property
    def is_poisonous(self) -> bool:
        """A poisonous nut need not be eaten, and does not count towards the win."""
        return self.nutrition_points < 0

    def create(self, cells: Sequence[tuple[int, int]]) -> None:
        """Fall on a random free one of `cells`."""
        chance = self._chance or Random()
        # Trying a few at random spares us from sifting a million cells that are nearly all free.
        for _ in range(min(_BLIND_TRIES, len(cells))):
            if self.maze.available(*(cell := pick(chance, cells))):
                self.put(*cell)
                return
        free = [cell for cell in cells if self.maze.available(*cell)]
        if not free:
            raise Refused(NOT_AVAILABLE)
        self.put(*pick(chance, free))


@in_maze_files
class Almond(Nut):
    symbol = "A"
    name = "Almond"
    NUTRITION_POINTS = 5


@in_maze_files
class Peanut(Nut):
    symbol = "P"
    name = "Peanut"
    NUTRITION_POINTS = 10


@in_maze_files
class PoisonousCashew(Nut):
    symbol = "C"
    name = "Poisonous Cashew"
    NUTRITION_POINTS = -15


NUT_KINDS = {symbol: kind for symbol, kind in FILE_PIECES.items() if issubclass(kind, Nut)}


@in_maze_files
class Squirrel(Entity, Movable):
    symbol = "@"

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self.points_collected = 0
        self.total_nuts_eaten = 0

    def create(self, cells: Sequence[tuple[int, int]]) -> None:
        """Stand on the first free one of the cells that the player chose."""
        self.put(*self._first_available(cells))

    def move(self, direction: str) -> Nut | None:
        """Step one cell, and return the nut eaten there, if any."""
        ahead = self.position.step(Direction.parse(direction))
        if self.maze.is_wall(*ahead):
            raise Refused(messages.blocked(by_edge=not self.maze.contains(*ahead)))
        found = self.put(*ahead)
        if not isinstance(found, Nut):
            return None
        self.points_collected += found.nutrition_points
        self.total_nuts_eaten += not found.is_poisonous
        return found

    def retreat(self, direction: Direction, eaten: Nut | None) -> None:
        """Reverse a move in `direction`, and put back what it ate."""
        self.put(*self.position.step(direction.opposite))
        if eaten is not None:
            eaten.put(*eaten.position)
            self.points_collected -= eaten.nutrition_points
            self.total_nuts_eaten -= not eaten.is_poisonous
