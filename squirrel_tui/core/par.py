"""Par, and the stars that a win earns against it."""

from typing import NamedTuple

MAX_STARS = 3


class Par(NamedTuple):
    """The result to aim for: the fewest moves or, where `points` is given, the most points."""

    moves: int | None  # of the best win found; None if none was
    exact: bool  # whether the search ran to its end
    bound: int | None = None  # if it did not: no win takes fewer moves than this
    points: int | None = None

    @property
    def target(self) -> int | None:
        return self.moves if self.points is None else self.points

    @property
    def proven(self) -> int | None:
        """The number that may be called par."""
        return self.target if self.exact else None

    def __str__(self) -> str:
        if self.target is None:
            return "no way to win" if self.exact else "par unknown"
        if self.exact:
            return f"par {self.target:,}"
        return (
            f"par {self.bound:,} to {self.target:,}"
            if self.bound
            else f"best found {self.target:,}"
        )

    def stars_for(self, moves: int, score: int) -> int:
        """One for a win, two within 20% of the best found, three for matching it."""
        if self.target is None:
            return 1
        short_by = moves - self.target if self.points is None else self.target - score
        if short_by <= 0:
            return MAX_STARS
        return 2 if 5 * short_by <= self.target else 1


def star_row(stars: int) -> str:
    return "★" * stars + "☆" * (MAX_STARS - stars)
