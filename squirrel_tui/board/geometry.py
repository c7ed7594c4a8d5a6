"""Cells and directions. Rows and columns count from 1 everywhere, as the player sees them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from squirrel_tui.support.errors import Refused


class Direction(StrEnum):
    """A way to step, which is also its letter."""

    UP = "u"
    DOWN = "d"
    LEFT = "l"
    RIGHT = "r"

    @classmethod
    def parse(cls, letter: str) -> Direction:
        if type(letter) is Direction:
            return letter
        try:
            return cls(letter.lower())
        except (ValueError, AttributeError):
            raise Refused(f"{letter!r} is not a direction: use u, d, l or r.") from None

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def opposite(self) -> Direction:
        return Direction("durl"["udlr".index(self)])

    @property
    def sides(self) -> tuple[Direction, Direction]:
        if self in (Direction.UP, Direction.DOWN):
            return Direction.LEFT, Direction.RIGHT
        return Direction.UP, Direction.DOWN


_OFFSETS = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1)}
_TWO_NUMBERS = re.compile(r"\(?\s*(-?\d{1,9})(?:\s*,\s*|\s+)(-?\d{1,9})\s*\)?")


class Position(NamedTuple):
    """A cell."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"{self.row},{self.column}"

    def __deepcopy__(self, memo: object) -> Position:
        """It never changes. To copy each one took most of the time of copying a maze."""
        return self

    @classmethod
    def parse(cls, text: str) -> Position:
        """Read `7,23`, `7 23` or `(7, 23)`."""
        match = _TWO_NUMBERS.fullmatch(text.strip())
        if match is None:
            raise Refused("Give a row and a column, such as 7,23.")
        return cls(int(match[1]), int(match[2]))

    def step(self, direction: str) -> Position:
        down, right = _OFFSETS[direction]
        return Position(self.row + down, self.column + right)

    def trail(self, route: Iterable[str]) -> list[Position]:
        """The cells that a route from here enters, in order."""
        cell = self
        return [cell := cell.step(direction) for direction in route]

    def line_to(self, other: Position) -> list[Position]:
        """The cells on a straight line from here, which ends with `other`."""
        down = other.row - self.row
        right = other.column - self.column
        steps = max(abs(down), abs(right), 1)
        shares = [step / steps for step in range(1, steps + 1)]
        return [
            Position(self.row + round(down * share), self.column + round(right * share))
            for share in shares
        ]

    def direction_to(self, other: Position) -> Direction | None:
        """The step that leads to `other`, if it is a neighbour."""
        return next((way for way in Direction if self.step(way) == other), None)

    def bearing_to(self, other: Position) -> str:
        """Where `other` lies from here, in words: "3 up and 12 right"."""
        down = other.row - self.row
        right = other.column - self.column
        parts = [(down, "down"), (-down, "up"), (right, "right"), (-right, "left")]
        return " and ".join(f"{steps} {word}" for steps, word in parts if steps > 0) or "here"
