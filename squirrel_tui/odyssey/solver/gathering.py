"""A good plan for an open map of any size, found without a search, and the ways that it takes."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from squirrel_tui.board.geometry import Position
from squirrel_tui.odyssey.board import Board
from squirrel_tui.search.problem import Problem, a_star, breadth_first

_ANY_WALK = 1_000_000  # steps; more than any walk takes


class Order(NamedTuple):
    """The new cells to take, in order, and the health that leaves; 0 if no way out was found."""

    cells: Sequence[Position]
    health: int
    exact: bool


class Traveller:
    """A player in thought."""

    def __init__(self, board: Board, crossed: Collection[Position], health: int) -> None:
        self._board = board
        self._crossed = set(crossed)
        self.health = health
        self.taken: list[Position] = []

    def take(self, cell: Position) -> None:
        if self.health > 0 and cell not in self._crossed:
            self.health = self._board.encounter_at(cell).health_rule(self.health)
            self._crossed.add(cell)
            self.taken.append(cell)

    def cheapest_way_to(self, goal: Position) -> list[Position]:
        """The new cells on the way that loses least, the goal among them; none if it is crossed."""
        found = next(a_star(_CheapestWay(self._board, self._crossed, goal, self._change)), None)
        return [cell for cell in found.actions() if cell not in self._crossed] if found else []

    def forage(self) -> None:
        """Take every cell that gains, and every cell that opens the way to more than it costs."""
        edge = [near for cell in sorted(self._crossed) for near in self._new_beside(cell)]
        count = -1
        # More health may afford a cell that was passed over, so go round until nothing is taken.
        while self.health > 0 and count < len(self.taken):
            count = len(self.taken)
            passed = []
            while edge:  # the latest first, which keeps the walk from one to the next short
                cell = edge.pop()
                if cell in self._crossed:
                    continue
                if self.health + self._change(cell) > 0 and self._pays(cell):
                    self.take(cell)
                    edge += sorted(self._new_beside(cell), key=self._change)
                else:
                    passed.append(cell)
            edge = list(dict.fromkeys(passed))

    def _pays(self, cell: Position) -> bool:
        opened = [cell]
        gain = 0
        for each in opened:
            gain = gain + self._change(each)
            if gain > 0:
                return True
            gains = (it for it in self._new_beside(each) if self._change(it) > 0)
            fresh = (it for it in gains if it not in opened)
            opened += [it for it in fresh if self._crossed.isdisjoint(self._board.neighbours(it))]
        return False

    def _new_beside(self, cell: Position) -> list[Position]:
        kept = (self._board.gem, self._board.exit)
        beside = self._board.neighbours(cell)
        return [near for near in beside if near not in self._crossed and near not in kept]

    def _change(self, cell: Position) -> int:
        return self._board.encounter_at(cell).health_rule(self.health) - self.health


@dataclass
class _CheapestWay(Problem[Position, Position]):
    """From the start, which leads to every crossed cell at once. An action is a cell to enter."""

    board: Board
    crossed: set[Position]
    goal: Position
    change: Callable[[Position], int]
    start = Position(0, 0)

    def successors(self, state: Position) -> list[tuple[Position, Position]]:
        cells = self.crossed if state == self.start else self.board.neighbours(state)
        return [(it, it) for it in cells if it != self.board.exit or it == self.goal]

    def is_goal(self, state: Position) -> bool:
        return state == self.goal

    def cost(self, action: Position) -> int:
        """The health lost counts first, and then the steps."""
        return 0 if action in self.crossed else max(-self.change(action), 0) * _ANY_WALK + 1

    def tie_break(self, state: Position, cost: int) -> Position:
        return state


@dataclass
class NextCell(Problem[Position, str]):
    """Over crossed cells to `goal` or, without one, to any new cell."""

    board: Board
    start: Position
    crossed: Collection[Position]
    goal: Position | None = None

    def successors(self, state: Position) -> list[tuple[str, Position]]:
        return list(self.board.ways_from(state).items()) if state in self.crossed else []

    def is_goal(self, state: Position) -> bool:
        return state == self.goal if self.goal else state not in self.crossed


def gather(board: Board, crossed: Collection[Position], health: int) -> Order:
    """Forage, go to the gem, forage again and leave; or, if that kills, leave without the gem."""
    for goals in ([board.gem, board.exit], [board.exit]):
        traveller = Traveller(board, crossed, health)
        for goal in goals:
            traveller.forage()
            way = traveller.cheapest_way_to(goal)
            for cell in way[:-1]:
                traveller.take(cell)
            if way and traveller.health > 0:
                traveller.forage()
                traveller.take(goal)
        if traveller.health > 0 and traveller.taken[-1:] == [board.exit]:
            return Order(traveller.taken, traveller.health, exact=False)
    return Order((), 0, exact=False)


def route_through(
    board: Board, here: Position, crossed: Collection[Position], cells: Sequence[Position]
) -> list[str]:
    """For each cell in turn, a shortest way to it over those crossed by then, or ""."""
    free = set(crossed)
    routes = []
    for goal in cells:
        found = next(breadth_first(NextCell(board, here, free, goal)), None)
        routes.append("".join(found.actions()) if found else "")
        free.add(here := goal)
    return routes
