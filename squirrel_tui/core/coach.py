"""Advice about a game: par, hints and the review."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from squirrel_tui.core.geometry import Position
from squirrel_tui.core.par import Par
from squirrel_tui.core.view import LegendEntry, Tile, Tone, View

Stop = Callable[[], bool]
"""Long work asks this now and then, and gives up once the answer is yes."""

YOUR_ROUTE = Tile("o", Tone.PLAYER)
BEST_ROUTE = Tile("+", Tone.GUIDE)
BOTH_ROUTES = Tile("=", Tone.PLAIN)
ROUTE_LEGEND = (
    LegendEntry(YOUR_ROUTE, "your route"),
    LegendEntry(BEST_ROUTE, "best route"),
    LegendEntry(BOTH_ROUTES, "both"),
)


def never() -> bool:
    return False


class Hint(NamedTuple):
    text: str
    marks: Mapping[Position, Tile] = {}

    @property
    def shows_the_way(self) -> bool:
        return bool(self.marks)


class Finding(NamedTuple):
    """A decision that cost something."""

    move: int  # counted from 1
    cell: Position  # where the player stood before it
    cost: int | None  # in moves; None if it cost the game
    text: str


class Review(NamedTuple):
    board: View
    marks: Mapping[Position, Tile]
    legend: Sequence[LegendEntry]
    summary: str
    findings: Sequence[Finding] = ()


class Coach(Protocol):
    """Studies a game as it stood when the coach was made, so it may run on another thread."""

    def par(self, stop: Stop = never) -> Par: ...

    def bad_news(self, stop: Stop = never) -> str:
        """What to say if it is certain that the game cannot be won from here; otherwise empty."""

    def hint(self, stop: Stop = never) -> Hint: ...

    def review(self, stop: Stop = never) -> Review: ...


def compare_routes(yours: Sequence[Position], best: Sequence[Position]) -> dict[Position, Tile]:
    """A mark for each cell on either route."""
    marks = dict.fromkeys(yours, YOUR_ROUTE)
    return marks | {cell: BOTH_ROUTES if cell in marks else BEST_ROUTE for cell in best}
