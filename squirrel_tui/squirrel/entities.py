"""The squirrel and what it eats."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property
from random import Random

from squirrel_tui.board.entity import (
    NOT_AVAILABLE,
    PACMAN_PIECES,
    Entity,
    Movable,
    Piece,
    effect_in_short,
    in_maze_files,
    only_harms,
)
from squirrel_tui.board.geometry import Direction
from squirrel_tui.board.maze import Maze
from squirrel_tui.squirrel import messages
from squirrel_tui.support.chance import pick
from squirrel_tui.support.errors import Refused

_BLIND_TRIES = 20


class Nut(Entity):
    """Something to eat. A kind of nut has a symbol, a name, and points or a rule of its own."""

    TOTAL_NUTS = 5
    NUTRITION_POINTS = 0

    def __init__(self, maze: Maze, chance: Random | None = None) -> None:
        super().__init__(maze)
        self._chance = chance

    @property
    @abstractmethod
    def name(self) -> str: ...

    @property
    def nutrition_points(self) -> int:
        return self.NUTRITION_POINTS

    def points_after(self, points: int) -> int:
        """The squirrel's points once it has eaten this. It must depend on `points` alone."""
        return points + self.nutrition_points

    @property
    def has_own_rule(self) -> bool:
        return type(self).points_after is not Nut.points_after

    @property
    def is_poisonous(self) -> bool:
        return only_harms(self.points_after) if self.has_own_rule else self.nutrition_points < 0

    @cached_property
    def must_be_eaten(self) -> bool:
        return not self.is_poisonous

    @cached_property
    def nickname(self) -> str:
        """For the middle of a sentence: "the cashew"."""
        return f"the {self.name.lower().removeprefix('poisonous ')}"

    @cached_property
    def effect(self) -> str:
        """For the legend: "+5", or "x2"."""
        return effect_in_short(self.points_after)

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
    """A small nut."""

    symbol = "A"
    name = "Almond"
    NUTRITION_POINTS = 5


@in_maze_files
class Peanut(Nut):
    """A rich nut."""

    symbol = "P"
    name = "Peanut"
    NUTRITION_POINTS = 10


@in_maze_files
class PoisonousCashew(Nut):
    """A toll, or the death of a squirrel that cannot pay it."""

    symbol = "C"
    name = "Poisonous Cashew"
    NUTRITION_POINTS = -15


@in_maze_files
class Squirrel(Piece, Movable):
    """The player, which eats what it steps on."""

    symbol = "@"

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self.points_collected = 0
        self.total_nuts_eaten = 0

    def move(self, direction: str) -> Entity | None:
        """Step one cell, and return what was there, if anything."""
        ahead = self.position.step(Direction.parse(direction))
        if self.maze.is_wall(*ahead):
            raise Refused(messages.blocked(by_edge=not self.maze.contains(*ahead)))
        found = self.put(*ahead)
        if isinstance(found, Nut):
            self.points_collected = found.points_after(self.points_collected)
            if found.must_be_eaten:
                self.total_nuts_eaten += 1
        return found


PACMAN_PIECES.update({"P": Squirrel.symbol, ".": Almond.symbol})
