"""A chase as plain text, with its rules worked out on plain data.

The search plays out thousands of boards, and real pieces are far too slow for that.
A test holds this model and the real game to the same moves.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from squirrel_tui.board.maze_file import FLOOR
from squirrel_tui.squirrel.entities import Almond, Fox, Peanut, PoisonousCashew, Squirrel
from squirrel_tui.squirrel.generate.floor_plan import Cell, FloorPlan

SQUIRREL = Squirrel.symbol
FOX = Fox.symbol
CASHEW = PoisonousCashew.symbol
NUTS = Almond.symbol + Peanut.symbol
PIECES = SQUIRREL + FOX + CASHEW + NUTS

_WORTH = {kind.symbol: kind.NUTRITION_POINTS for kind in (Almond, Peanut, PoisonousCashew)}


class State(NamedTuple):
    """All that changes in a game. It is won when no nuts are left."""

    squirrel: Cell
    foxes: tuple[Cell, ...]  # in the order in which they move
    nuts: frozenset[Cell]
    cashews: frozenset[Cell]
    points: int


Route = list[State]  # from the start to the win


class Candidate:
    """`text` is the lines of a maze file: a rectangle, with wall all round.

    A cell is an index into that text.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self.width = text.index("\n") + 1  # with the line's end
        self.height = text.count("\n")
        self._cells: dict[str, list[Cell]] = {symbol: [] for symbol in FLOOR + PIECES}
        for cell, symbol in enumerate(text):
            if symbol in self._cells:
                self._cells[symbol].append(cell)
        self.floor = frozenset(self.cells_with(FLOOR + PIECES))
        self.plan = FloorPlan(self.floor, self.width)
        self.steps = self.plan.steps

    def cells_with(self, symbols: str) -> list[Cell]:
        return [cell for symbol in symbols for cell in self._cells[symbol]]

    def inside(self) -> list[range]:
        """The rows of cells within the outer wall."""
        starts = range(self.width + 1, (self.height - 1) * self.width, self.width)
        return [range(start, start + self.width - 3) for start in starts]

    def margins(self) -> list[Sequence[Cell]]:
        """The cells along each of the four sides."""
        rows = self.inside()
        return [rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows]]

    def changed(self, symbols: dict[Cell, str]) -> Candidate:
        text = list(self.text)
        for cell, symbol in symbols.items():
            text[cell] = symbol
        return Candidate("".join(text))

    def without(self, cells: list[Cell]) -> Candidate:
        return self.changed(dict.fromkeys(cells, FLOOR))

    def start(self) -> State:
        foxes = tuple(self.cells_with(FOX))
        nuts = frozenset(self.cells_with(NUTS))
        cashews = frozenset(self.cells_with(CASHEW))
        return State(self.text.index(SQUIRREL), foxes, nuts, cashews, points=0)

    def after(self, state: State, step: int) -> State | None:
        """None if the move is barred, or loses the game."""
        squirrel, foxes, nuts, cashews, points = state
        squirrel += step
        if squirrel not in self.floor or squirrel in foxes:
            return None
        if squirrel in nuts or squirrel in cashews:
            points += _WORTH[self.text[squirrel]]
            nuts -= {squirrel}
            cashews -= {squirrel}
            if points < 0:
                return None
            if not nuts:
                return State(squirrel, foxes, nuts, cashews, points)
        others = list(foxes)
        for fox in foxes:
            others.remove(fox)
            for _ in range(Fox.STEPS):
                for ahead in _cells_towards(squirrel, fox, self.width):
                    if ahead in self.floor and ahead not in nuts and ahead not in others:
                        break
                else:
                    break  # it is stuck
                if ahead == squirrel:
                    return None
                fox = ahead
                if fox in cashews:
                    break
            if fox in cashews:
                cashews -= {fox}
            else:
                others.append(fox)
        others.sort()
        return State(squirrel, tuple(others), nuts, cashews, points)

    def best_routes(self, most_moves: int) -> Iterator[Route]:
        """Every shortest win, by a breadth-first search that remembers each way to each state."""
        layer = [self.start()]
        came_from: dict[State, list[State]] = {layer[0]: []}
        for _ in range(most_moves):
            found: dict[State, list[State]] = {}
            for state in layer:
                for step in self.steps:
                    then = self.after(state, step)
                    if then is not None and then not in came_from:
                        found.setdefault(then, []).append(state)
            came_from |= found
            layer = list(found)
            wins = [state for state in layer if not state.nuts]
            for win in wins:
                yield from _routes_to(win, came_from)
            if wins or not layer:
                return

    def par(self, most_moves: int = 1000) -> int | None:
        """None if it cannot be won in so many moves."""
        route = next(self.best_routes(most_moves), None)
        return None if route is None else len(route) - 1


def _routes_to(state: State, came_from: dict[State, list[State]]) -> Iterator[Route]:
    if not came_from[state]:
        yield [state]
    for before in came_from[state]:
        for route in _routes_to(before, came_from):
            yield [*route, state]


@cache
def _cells_towards(squirrel: Cell, fox: Cell, width: int) -> list[Cell]:
    """The cells that would bring a fox closer, in the order in which it tries them."""
    row, column = divmod(squirrel, width)
    fox_row, fox_column = divmod(fox, width)
    cells = []
    if column != fox_column:
        cells.append(fox + 1 if column > fox_column else fox - 1)
    if row != fox_row:
        cells.append(fox + width if row > fox_row else fox - width)
    return cells
