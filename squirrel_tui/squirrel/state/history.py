"""The turns that a game has had, and the tallies that are kept of them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.board.memento import Memento
from squirrel_tui.engine.events import Moved


class Turn(NamedTuple):
    """One move of the squirrel, with all that came of it."""

    direction: Direction
    origin: Position  # the squirrel's cell before the move
    points: int  # and its points
    before: Memento
    steps_of_others: Sequence[Moved]


class History:
    """The tallies are kept up as turns come and go, since every frame on screen needs them."""

    def __init__(self) -> None:
        self.turns: list[Turn] = []
        self.route = ""  # their directions
        self.times_left: Counter[Position] = Counter()  # by each cell
        self.purse: dict[int, int] = {}  # the points before each move that changed them

    @property
    def steps_of_others(self) -> Sequence[Moved]:
        """The steps that other pieces took in the latest turn."""
        return self.turns[-1].steps_of_others if self.turns else ()

    def add(self, turn: Turn, points_after: int) -> None:
        if points_after != turn.points:
            self.purse[len(self.turns)] = turn.points
        self.times_left[turn.origin] += 1
        self.turns.append(turn)
        self.route += turn.direction

    def pop(self) -> Turn:
        turn = self.turns.pop()
        self.route = self.route[:-1]
        self.times_left[turn.origin] -= 1
        self.purse.pop(len(self.turns), None)
        return turn
