"""Turning a choice of nuts into real moves, with every toll paid for. Cells are indices here."""

from collections.abc import Iterable
from itertools import islice

from squirrel_tui.board.grid import Flood
from squirrel_tui.search.budget import Budget
from squirrel_tui.squirrel.solver.piece_graph import PieceGraph, State
from squirrel_tui.squirrel.solver.toll_map import TollMap


class Walker:
    """A squirrel in thought, which never takes a fatal step. Its methods raise OutOfBudget."""

    def __init__(self, graph: PieceGraph, state: State, budget: Budget) -> None:
        self._graph = graph
        self._grid = graph.grid
        self._budget = budget
        self._state = state
        pieces = enumerate(zip(graph.cells, graph.nuts, strict=True))
        uneaten = {cell: nut for piece, (cell, nut) in pieces if not state.eaten >> piece & 1}
        self.nuts = {cell for cell, nut in uneaten.items() if nut.must_be_eaten}
        self.tolls = {cell for cell, nut in uneaten.items() if nut.is_poisonous} - self.nuts
        self._dearest = max((-uneaten[cell].nutrition_points for cell in self.tolls), default=0)
        self.route = ""
        self.meals: dict[int, int] = {}  # each nut eaten, in order, with the moves made by then
        self.too_dear: int | None = None  # the first toll that was wanted and could not be paid

    @property
    def here(self) -> int:
        return self._grid.index(self._state.cell)

    @property
    def points(self) -> int:
        return self._state.points

    def eat_nearest_first(self) -> bool:
        """The nearest nut that takes no toll or, failing that, the nearest that can be afforded."""
        free = Flood(self._grid, self.tolls)
        tolls = set(self.tolls)
        free_nuts = self.nuts.intersection(free.area(self.here).indices if tolls else self.nuts)
        while self.nuts:
            must_pay = free_nuts.isdisjoint(self.nuts)
            route = self._paid_way() if must_pay else self._way_to(self.nuts, self.tolls)
            if route is None or not self._walk(route):
                return False
            for paid in tolls - self.tolls:
                free_nuts |= self.nuts.intersection(free.area(paid).indices)
                tolls.remove(paid)
        return True

    def eat_in_order(self, order: Iterable[int], closed: Iterable[int] = ()) -> bool:
        """By shortest ways that avoid `closed`. A nut that cannot be afforded yet must wait."""
        for nut in order:
            if nut in self.nuts:
                short = self._way_to({nut}, self.tolls.intersection(closed))
                free = short
                if short is None or not self.tolls.isdisjoint(self._grid.trail(self.here, short)):
                    free = self._way_to({nut}, self.tolls, len(short) if short else None)
                if not self._walk(free or short or ""):
                    self._walk(self._way_to({nut}, self.tolls) or "")
        return self.eat_nearest_first()

    def _way_to(self, goals: set[int], blocked: set[int], longest: int | None = None) -> str | None:
        self._budget.spend(len(self._grid.cells) // 1000 + len(blocked) // 4 + 10)
        flood = Flood(self._grid, blocked)
        for ring in islice(flood.rings(self.here), longest):
            self._budget.spend(len(ring) + 2)
            if not goals.isdisjoint(ring):
                return flood.route_to(min(goals.intersection(ring)))
        return None

    def _paid_way(self) -> str | None:
        ways = TollMap(self._grid, self.here, self.tolls, most=self.points // max(self._dearest, 1))
        return ways.shortest_to_any(self.nuts, self._budget.spend)

    def _walk(self, route: str) -> bool:
        """Take a route as far as its last meal. If that would be fatal, do not move."""
        meals = list(self._graph.meals(self._state, route))
        if not meals:
            return True
        length, state = meals[-1]
        if state.points < 0:
            self.too_dear = self.too_dear or self._grid.index(state.cell)
            return False
        for moves, meal in meals:
            cell = self._grid.index(meal.cell)
            if cell in self.nuts:
                self.meals[cell] = len(self.route) + moves
            self.nuts.discard(cell)
            self.tolls.discard(cell)
        self._state = state
        self.route = self.route + route[:length]
        return True
