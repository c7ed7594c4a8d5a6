"""Local search: change one thing at a time, and keep each change that is no worse."""

from collections.abc import Callable
from math import inf
from typing import TypeVar

from squirrel_tui.search.budget import Stop, never
from squirrel_tui.support.errors import Refused

T = TypeVar("T")

HOPELESS = 1000
"""The greatest shortfall that there is."""


def hill_climb(
    first: T,
    neighbour_of: Callable[[T], T],
    shortfall_of: Callable[[T, int], int],
    patience: int,
    stop: Stop = never,
    most_tries: float = inf,
) -> T | None:
    """Something with no shortfall, or None after `patience` tries in a row without progress.

    It also gives up after `most_tries` in all.
    `shortfall_of` is told the shortfall to beat, so that it can give up on a worse trial.
    """
    best = first
    least = HOPELESS
    trial = first
    failures = 0
    tries = 0
    while failures < patience and tries < most_tries:
        tries += 1
        if stop():
            raise Refused("The board is no longer wanted.")
        shortfall = shortfall_of(trial, least)
        if shortfall == 0:
            return trial
        if shortfall < least:
            failures = 0
        else:
            failures += 1
        if shortfall <= least:  # a step sideways is how it gets across a plateau
            best = trial
            least = shortfall
        trial = neighbour_of(best)
    return None
