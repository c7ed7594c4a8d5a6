"""The squirrel, what it eats, and what hunts it."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property
from random import Random

from squirrel_tui.board.effects import effect_in_short, only_harms
from squirrel_tui.board.entity import NOT_AVAILABLE, Entity, Movable, Piece, name_of
from squirrel_tui.board.geometry import Direction
from squirrel_tui.board.hooks import foreseeable
from squirrel_tui.board.kinds import GIVES_WAY, PACMAN_PIECES, in_maze_files
from squirrel_tui.board.maze import Maze
from squirrel_tui.board.mistakes import Blocked, run_hook
from squirrel_tui.squirrel import messages
from squirrel_tui.support.chance import pick
from squirrel_tui.support.errors import Refused
from squirrel_tui.support.text import printable

_BLIND_TRIES = 20


class Nut(Piece):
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

    @foreseeable
    def on_enter(self, squirrel: Squirrel) -> None:
        before = squirrel.points_collected
        squirrel.points_collected = points = self.points_after(before)
        squirrel.total_nuts_eaten += bool(self.must_be_eaten)
        Entity.say(self, messages.ate(self.name, points - before, points))  # a nut may have its own
        if points < 0:
            squirrel.lose(messages.died(self.name, points))

    @property
    def has_own_rule(self) -> bool:
        return type(self).points_after is not Nut.points_after

    @property
    def is_poisonous(self) -> bool:
        return only_harms(self.points_after) if self.has_own_rule else self.nutrition_points < 0

    @cached_property
    def must_be_eaten(self) -> bool:
        return not (self.is_poisonous or self.stays)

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
    """The player. It never asks what a thing is, only whether it may step there."""

    symbol = "@"
    stays = True  # whatever lands on it does not take it out of the maze
    ending: tuple[bool, str] | None = None  # whether it won, and in what words

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self.points_collected = 0
        self.total_nuts_eaten = 0

    @property
    def has_behaviour(self) -> bool:
        return type(self) is not Squirrel

    def move(self, direction: str) -> Entity | None:
        """Step one cell, and return what was there, if anything."""
        ahead = self.position.step(Direction.parse(direction))
        if not self.maze.contains(*ahead):
            raise Blocked(messages.EDGE_IN_THE_WAY)
        found = self.maze[ahead]
        if found and not run_hook(found, "can_enter", self):
            raise Blocked(messages.in_the_way("" if self.maze.is_wall(*ahead) else name_of(found)))
        self.put(*ahead)
        if found:
            run_hook(found, "on_enter", self)
        return found

    def win(self, text: str = "") -> None:
        """End the game, with these words or the usual ones."""
        words = printable(str(text)) or messages.won(self.points_collected)
        self.ending = self.ending or (True, words)

    def lose(self, text: str) -> None:
        self.ending = self.ending or (False, printable(str(text)))


@in_maze_files
class Fox(Piece, Movable):
    """Takes two steps towards the squirrel after each of its moves, sideways first."""

    symbol = "F"
    name = "Fox"
    STEPS = 2

    def can_enter(self, squirrel: Squirrel) -> bool:
        return False

    def on_turn(self, squirrel: Squirrel) -> None:
        for _ in range(self.STEPS):
            if not (direction := self._way_to(squirrel)):
                return
            found = self.move(direction)
            if found is squirrel:
                squirrel.lose(messages.caught(squirrel.points_collected))
                return
            if isinstance(found, PoisonousCashew):
                self.say(messages.FOX_POISONED)
                self.remove()
                return

    def move(self, direction: str) -> Entity | None:
        return self.put(*self.position.step(Direction.parse(direction)))

    def _way_to(self, squirrel: Squirrel) -> str:
        """Empty if it has none. A nut is a fence, but a cashew is not."""
        right, down = squirrel.column - self.column, squirrel.row - self.row
        for direction, distance in (("r", right), ("l", -right), ("d", down), ("u", -down)):
            if distance > 0:
                ahead = self.maze[self.position.step(direction)]
                if ahead in (None, squirrel) or isinstance(ahead, PoisonousCashew):
                    return direction
        return ""


GIVES_WAY.add(Fox)  # programs had pieces called F before there was a fox
PACMAN_PIECES.update({"P": Squirrel.symbol, ".": Almond.symbol})
