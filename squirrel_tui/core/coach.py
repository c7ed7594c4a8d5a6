"""Advice about a game: par, hints and the review."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from squirrel_tui.core.geometry import Position
from squirrel_tui.core.par import Par
from squirrel_tui.core.sketch import Sketch
from squirrel_tui.core.view import LegendEntry, Tile, Tone, View

Stop = Callable[[], bool]
"""Long work asks this now and then, and gives up once the answer is yes."""

Report = Callable[[Par], object]
"""Long work tells this each better answer that it finds."""


def never() -> bool:
    return False


class Hint(NamedTuple):
    """Advice on the game as it stands."""

    text: str
    sketch: Sketch = Sketch()
    last_chance: int | None = None  # the moves made when par was last in reach, if it is gone
    gives_help: bool = True


class Scene(NamedTuple):
    """One page of a review: a board, what is drawn over it, and what that shows."""

    title: str
    text: str
    board: View
    sketch: Sketch
    legend: Sequence[LegendEntry] = ()
    move: int | None = None  # the decision that it is about, counted from 1


class Review(NamedTuple):
    """How a finished game compares with the best: overviews, then its costliest decisions."""

    summary: str
    scenes: Sequence[Scene]
    best_order: Sequence[Position] = ()  # for those who cannot see the overview


TAKEN = LegendEntry(Tile("→", Tone.HARM), "your way")
BETTER = LegendEntry(Tile("►", Tone.GUIDE), "the better way")


class Coach(Protocol):
    """Studies a game as it stood when the coach was made, so it may run on another thread."""

    def par(self, stop: Stop = never, report: Report | None = None) -> Par: ...

    def bad_news(self, stop: Stop = never) -> str:
        """What to say if it is certain that the game cannot be won from here; otherwise empty."""

    def hint(self, depth: int, stop: Stop = never) -> Hint:
        """At depth 0, whether par is in reach; at 1, where to go next; from 2, the way there."""

    def best_turns(self, stop: Stop = never) -> list[str]:
        """The best route from the start, a piece at a time. Raises Refused if none is known."""

    def review(self, stop: Stop = never) -> Review: ...
