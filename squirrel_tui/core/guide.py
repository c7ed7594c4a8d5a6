"""Telling what a walk would cost before it is taken. This only counts, so it is no hint."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

from squirrel_tui.core.geometry import Position


class Way(NamedTuple):
    """One way to a cell."""

    route: str
    cost: str  # in words: "23 moves, arriving with 10 points"
    tolls: int = 0  # harmful pieces on the way, the goal not counted
    is_fatal: bool = False


class Guide(ABC):
    """Knows the ways from where the player stands, until the player moves."""

    @abstractmethod
    def ways_to(self, cell: Position) -> list[Way]:
        """At least one, the safest first. Raises Refused if there is none."""

    @abstractmethod
    def name_of(self, cell: Position) -> str: ...

    @abstractmethod
    def targets(self) -> Iterator[Position]:
        """The pieces that can be reached, nearest first. Each is found as it is asked for."""

    def describe(self, cell: Position, way: Way) -> str:
        return f"{'FATAL: ' if way.is_fatal else ''}{self.name_of(cell)}: {way.cost}"
