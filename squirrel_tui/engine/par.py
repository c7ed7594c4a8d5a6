"""The best way to win, the par that it sets, and the stars that a win earns against that."""

from collections.abc import Callable
from typing import Literal, NamedTuple

MAX_STARS = 3


class Par(NamedTuple):
    """The result to aim for: the fewest moves, or the most health."""

    target: int | None  # of the best win found; None if none was
    exact: bool  # whether the search ran to its end
    bound: int | None = None  # if it did not: no win takes fewer moves than this
    counts: Literal["moves", "health"] = "moves"

    @property
    def proven(self) -> int | None:
        """The number that may be called par."""
        return self.target if self.exact else None

    def __str__(self) -> str:
        if self.target is None:
            return "no way to win" if self.exact else "par unknown"
        if self.exact:
            return f"par {self.target:,}"
        if self.bound:
            return f"par {self.bound:,} to {self.target:,}"
        return f"best found {self.target:,}"

    def stars_for(self, moves: int, score: int) -> int:
        """One for a win, two within 20% of the best found, three for matching it."""
        if self.target is None:
            return 1
        short_by = moves - self.target if self.counts == "moves" else self.target - score
        if short_by <= 0:
            return MAX_STARS
        return 2 if 5 * short_by <= self.target else 1


def star_row(stars: int) -> str:
    return "★" * stars + "☆" * (MAX_STARS - stars)


class Solution(NamedTuple):
    """The best way to win that was found."""

    route: str | None  # None if no win was found
    points: int | None  # at the end of the route
    exact: bool  # whether nothing better exists
    bound: int | None = None  # if it is not exact: no win takes fewer moves than this

    @property
    def moves(self) -> int | None:
        return None if self.route is None else len(self.route)

    @property
    def at_least(self) -> int | None:
        return self.moves if self.exact else self.bound

    @property
    def winnable(self) -> bool | None:
        """None if that is not known."""
        if self.route is None and not self.exact:
            return None
        return self.route is not None

    @property
    def par(self) -> Par:
        return Par(self.moves, self.exact, self.bound)


class HealthSolution(Solution):
    """In a game that is played for its points."""

    @property
    def par(self) -> Par:
        return Par(self.points, self.exact, counts="health")


UNWINNABLE = Solution(None, None, exact=True)
UNKNOWN = Solution(None, None, exact=False)


Report = Callable[[Solution], object]
"""A long search tells this each better answer that it finds."""


def ignore(_: object) -> None:
    """For those who want no report."""
