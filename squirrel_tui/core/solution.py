"""The solver's answer."""

from typing import NamedTuple

from squirrel_tui.core.par import Par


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


UNWINNABLE = Solution(None, None, exact=True)
UNKNOWN = Solution(None, None, exact=False)
