"""Par, and the stars that a win earns against it."""

from typing import NamedTuple

MAX_STARS = 3


class Par(NamedTuple):
    """The result to aim for."""

    moves: int | None  # of the best win found; None if none was
    exact: bool  # whether the search ran to its end
    bound: int | None = None  # if it did not: no win can be better than this

    @property
    def proven(self) -> int | None:
        """The number that may be called par."""
        return self.moves if self.exact else None

    def __str__(self) -> str:
        if self.moves is None:
            return "no way to win" if self.exact else "par unknown"
        if self.exact:
            return f"par {self.moves:,}"
        return (
            f"par {self.bound:,} to {self.moves:,}" if self.bound else f"best found {self.moves:,}"
        )


def stars_for(moves: int, par: int | None) -> int:
    """One for a win, two within 20% of par, three at par."""
    if par is None:
        return 1
    if moves <= par:
        return 3
    return 2 if moves * 5 <= par * 6 else 1


def star_row(stars: int) -> str:
    return "★" * stars + "☆" * (MAX_STARS - stars)
