"""A limit on the solver's work, counted in steps so that every machine gives the same answer."""

from collections.abc import Callable
from time import monotonic

PATIENCE = 0.3
"""The seconds for which a search that nobody asked for may hold up a key or a prompt."""

FULL_BUDGET = 20_000_000
"""In units of about one flooded cell. Whatever takes memory is charged, so this bounds that too."""


Stop = Callable[[], bool]
"""Long work asks this now and then, and gives up once the answer is yes."""


def never() -> bool:
    return False


def deadline(seconds: float) -> Stop:
    """For work that nobody asked for, and that must not keep a player waiting."""
    end = monotonic() + seconds
    return lambda: monotonic() > end


class OutOfBudget(Exception):
    """The work is used up, or is no longer wanted."""


class Budget:
    """The work that a search may still do."""

    def __init__(self, work: int = FULL_BUDGET, stop: Stop = never) -> None:
        self.left = work
        self.stop = stop
        self.surveyed: set[int] = set()  # the pieces whose legs it has paid for

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0 or self.stop():
            raise OutOfBudget
