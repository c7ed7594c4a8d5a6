"""The player, and what lies hidden in the cells."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence

from squirrel_tui.core.entity import Entity, Movable
from squirrel_tui.core.errors import Refused
from squirrel_tui.core.geometry import Direction
from squirrel_tui.core.maze import Maze
from squirrel_tui.odyssey import messages


class Trail(Entity):
    """What the player leaves behind."""

    symbol = "X"

    def create(self, cells: Sequence[tuple[int, int]]) -> None:
        self.put(*self._first_available(cells))


class Encounter(Entity):
    """Something that changes the health of whoever steps on it."""

    name: str

    @property
    @abstractmethod
    def effect(self) -> str:
        """In short: "-20"."""

    @property
    @abstractmethod
    def description(self) -> str:
        """In full: "Wolf (-20 health)"."""

    @abstractmethod
    def health_after(self, health: int) -> int: ...

    def create(self, cells: Sequence[tuple[int, int]]) -> None:
        self.put(*self._first_available(cells))


class Hazard(Encounter):
    """An animal, which adds to health or takes from it."""

    HEALTH_CHANGE: int

    @property
    def effect(self) -> str:
        return f"{self.HEALTH_CHANGE:+}"

    @property
    def description(self) -> str:
        return f"{self.name} ({self.effect} health)"

    def health_after(self, health: int) -> int:
        return health + self.HEALTH_CHANGE


class Wolf(Hazard):
    symbol = "W"
    name = "Wolf"
    HEALTH_CHANGE = -20


class Boar(Hazard):
    symbol = "B"
    name = "Boar"
    HEALTH_CHANGE = -10


class Elk(Hazard):
    symbol = "E"
    name = "Elk"
    HEALTH_CHANGE = -5


class Hare(Hazard):
    symbol = "H"
    name = "Hare"
    HEALTH_CHANGE = 10


class Gem(Encounter):
    symbol = "G"
    name = "GEM"
    MULTIPLIER = 100

    @property
    def effect(self) -> str:
        return f"x{self.MULTIPLIER}"

    @property
    def description(self) -> str:
        return f"{self.name} (health {self.effect})"

    def health_after(self, health: int) -> int:
        return health * self.MULTIPLIER


ENCOUNTER_KINDS: dict[str, type[Encounter]] = {
    kind.symbol: kind for kind in (Wolf, Boar, Elk, Hare, Gem)
}


class Player(Entity, Movable):
    symbol = "P"

    def __init__(self, maze: Maze, health: int) -> None:
        super().__init__(maze)
        self.health = health

    def create(self, cells: Sequence[tuple[int, int]]) -> None:
        self.put(*self._first_available(cells))

    def move(self, direction: str) -> Entity | None:
        """Step one cell, leave an X behind, and meet whatever is there."""
        origin = self.position
        ahead = origin.step(Direction.parse(direction))
        if not self.maze.contains(*ahead):
            raise Refused(messages.OFF_THE_BOARD)
        found = self.put(*ahead)
        Trail(self.maze).create([origin])
        if isinstance(found, Encounter):
            self.health = found.health_after(self.health)
        return found
