"""Advice about a game: previews of walks, par, hints and the review."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from squirrel_tui.board.geometry import Position
from squirrel_tui.engine.par import Report, Solution, ignore
from squirrel_tui.engine.view import GameView, LegendEntry, Tile, Tone
from squirrel_tui.search.budget import Stop, never


class Stroke(NamedTuple):
    """A directed line. Bold and thin ones differ in shape, so they need no colour."""

    start: Position
    route: str
    tone: Tone = Tone.GUIDE
    is_bold: bool = True
    trail: Sequence[Position] = ()  # where each step ends, if a piece may carry the walker off
    is_numbered: bool = False  # whether each cell shows the moves that end on it

    @property
    def cells(self) -> list[Position]:
        """The start, and where each step ends."""
        return [self.start, *(self.trail or self.start.trail(self.route))]


def before_a_tangle(cells: Sequence[Position]) -> list[Position]:
    """The cells of a line, up to where it would pass one for a third time. A cell has two lanes."""
    passes: Counter[Position] = Counter()
    for count, cell in enumerate(cells):
        passes[cell] += 1
        if passes[cell] > 2:
            return list(cells[:count])
    return list(cells)


class Overlay(NamedTuple):
    """Lines, a character on each of some pieces, one cell picked out, shading, and ghosts."""

    strokes: Sequence[Stroke] = ()
    labels: Mapping[Position, str] = {}
    focus: Position | None = None
    heat: Mapping[Position, int] = {}  # the higher, the more strongly a cell is shaded
    ghosts: Mapping[Position, Tile] = {}  # pieces, drawn faintly where they would be


class Way(NamedTuple):
    """One way to a cell."""

    route: str
    cost: str  # in words: "23 moves, arriving with 10 points"
    tolls: int = 0  # harmful pieces on the way, the goal not counted
    is_fatal: bool = False
    trail: Sequence[Position] = ()  # as in a Stroke
    ghosts: Mapping[Position, Tile] = {}  # as in an Overlay, at the end of the way
    is_barred: bool = False  # if so, the route ends before whatever would stand in the way

    @property
    def is_safe(self) -> bool:
        """Whether it gets there, and alive."""
        return not (self.is_fatal or self.is_barred)


class RouteFinder(ABC):
    """Knows the ways from where the player stands, until the player moves."""

    def __init__(self) -> None:
        self.stop: Stop = never  # set by whoever waits; once it says so, OutOfBudget is raised

    @abstractmethod
    def ways_to(self, cell: Position) -> list[Way]:
        """At least one, the safest first. Raises Refused if there is none."""

    @abstractmethod
    def name_of(self, cell: Position) -> str: ...

    @abstractmethod
    def targets(self) -> Iterator[Position]:
        """The pieces worth walking to, nearest first. Each is found as it is asked for."""

    def describe(self, cell: Position, way: Way) -> str:
        return f"{'FATAL: ' if way.is_fatal else ''}{self.name_of(cell)}: {way.cost}"


class Hint(NamedTuple):
    """Advice on the game as it stands."""

    text: str
    overlay: Overlay = Overlay()
    last_chance: int | None = None  # the moves made when par was last in reach, if it is gone
    gives_help: bool = True
    in_words: str = ""  # in place of `text`, for those who cannot see the overlay
    aim: object = None  # if it is an idea for several moves: what its coach knows it by


NO_HINT = Hint("", gives_help=False)


def last_chance(gone: int, is_in_reach: Callable[[int], bool | None], unit: str) -> tuple[int, str]:
    """The most moves after which par was surely in reach, and that in words.

    It is out of reach after `gone` moves. `is_in_reach` gives None where it cannot tell.
    """
    last = bisect_left(range(gone), True, lo=1, key=lambda moves: not is_in_reach(moves)) - 1
    is_last = last + 1 == gone or is_in_reach(last + 1) is False
    when = f"after {unit} {last}" if last else "at the start"
    return last, f"was {'last' if is_last else 'still'} in reach {when}."


class ReviewPage(NamedTuple):
    """One page of a review: a board, what is drawn over it, and what that shows."""

    title: str
    text: str
    board: GameView
    overlay: Overlay
    legend: Sequence[LegendEntry] = ()
    move: int | None = None  # the decision that it is about, counted from 1
    in_words: str = ""  # as in a Hint


class Review(NamedTuple):
    """How a finished game compares with the best: overviews, then its costly decisions in turn."""

    summary: str
    pages: Sequence[ReviewPage]
    best_order: Sequence[Position] = ()  # for those who cannot see the overview


TAKEN = LegendEntry(Tile("→", Tone.HARM), "your way")
BETTER = LegendEntry(Tile("►", Tone.GUIDE), "the better way")


class Coach(Protocol):
    """Studies a game as it stood when the coach was made, so it may run on another thread."""

    def best(self, stop: Stop = never, report: Report = ignore) -> Solution:
        """The best win from the start, which sets par."""

    def bad_news(self, stop: Stop = never) -> str:
        """What to say if it is certain that the game cannot be won from here; otherwise empty."""

    def hint(self, depth: int, stop: Stop = never, aim: object = None) -> Hint:
        """At depth 0, whether par is in reach; at 1, what to aim for; from 2, the way there.

        Given the `aim` of an earlier hint, it keeps to that, or says what has become of it.
        """

    def best_turns(self, stop: Stop = never) -> list[str]:
        """The best route from the start, a piece at a time. Raises Refused if none is known."""

    def commentary(self, stop: Stop = never) -> list[Hint]:
        """What each of the best turns is for, where that can be told; otherwise empty."""

    def review(self, stop: Stop = never) -> Review: ...
