"""The player, and what lies hidden in the cells."""

from __future__ import annotations

from abc import abstractmethod
from functools import cached_property

from squirrel_tui.board.effects import Rule, effect_in_short, only_adds
from squirrel_tui.board.entity import Entity, Movable, Piece
from squirrel_tui.board.geometry import Direction
from squirrel_tui.board.maze import Maze
from squirrel_tui.guard import checked_rule
from squirrel_tui.odyssey import messages
from squirrel_tui.support.errors import Refused


class Trail(Piece):
    """What the player leaves behind."""

    symbol = "X"


class Encounter(Piece):
    """Something that changes the health of whoever steps on it."""

    @property
    @abstractmethod
    def name(self) -> str: ...

    @abstractmethod
    def health_after(self, health: int) -> int:
        """The player's health after meeting this. It must depend on `health` alone."""

    @property
    def health_rule(self) -> Rule:
        """`health_after`, as the game calls it: a mistake in it is told with its line."""
        return checked_rule(self, "health_after")

    @cached_property
    def effect(self) -> str:
        """In short: "-20", or "x100"."""
        return effect_in_short(self.health_rule)

    @cached_property
    def description(self) -> str:
        """In full: "Wolf (-20 health)", or "GEM (health x100)"."""
        if only_adds(self.health_rule):
            return f"{self.name} ({self.effect} health)"
        return f"{self.name} (health {self.effect})"


class Hazard(Encounter):
    """An animal. Each kind has a symbol, a name, and a change of health or a rule of its own."""

    HEALTH_CHANGE = 0

    def health_after(self, health: int) -> int:
        return health + self.HEALTH_CHANGE

    @property
    def has_own_rule(self) -> bool:
        return type(self).health_after is not Hazard.health_after


class Wolf(Hazard):
    """The worst to meet."""

    symbol = "W"
    name = "Wolf"
    HEALTH_CHANGE = -20


class Boar(Hazard):
    """Half as bad as a wolf."""

    symbol = "B"
    name = "Boar"
    HEALTH_CHANGE = -10


class Elk(Hazard):
    """The least harmful."""

    symbol = "E"
    name = "Elk"
    HEALTH_CHANGE = -5


class Hare(Hazard):
    """The one that heals."""

    symbol = "H"
    name = "Hare"
    HEALTH_CHANGE = 10


class Gem(Encounter):
    """There is one on each board."""

    symbol = "G"
    name = "GEM"
    MULTIPLIER = 100

    def health_after(self, health: int) -> int:
        return health * self.MULTIPLIER


ROLLS = (Wolf, Boar, Elk, Hare, Hare)  # the faces of the die that fills a board

ENCOUNTER_KINDS: dict[str, type[Encounter]] = {kind.symbol: kind for kind in (*ROLLS, Gem)}


class Player(Piece, Movable):
    """The traveller, who meets whatever is in each new cell."""

    symbol = "P"

    def __init__(self, maze: Maze, health: int) -> None:
        super().__init__(maze)
        self.health = health

    def move(self, direction: str) -> Entity | None:
        """Step one cell, leave an X behind, and meet whatever is there."""
        origin = self.position
        ahead = origin.step(Direction.parse(direction))
        if not self.maze.contains(*ahead):
            raise Refused(messages.OFF_THE_BOARD)
        found = self.maze[ahead]
        if isinstance(found, Encounter):  # first, so that a mistake in its rule changes nothing
            self.health = found.health_rule(self.health)
        self.put(*ahead)
        Trail(self.maze).create([origin])
        return found
