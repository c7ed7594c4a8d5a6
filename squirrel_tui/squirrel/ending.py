"""How a game ended."""

from typing import NamedTuple

from squirrel_tui.squirrel import messages


class Ending(NamedTuple):
    """Whether the game was won, and the words that say so."""

    won: bool
    text: str


def death_at(points: int, culprit: str) -> Ending | None:
    """A total below zero kills, and zero survives."""
    if points < 0:
        return Ending(won=False, text=messages.died(culprit, points))
    return None
