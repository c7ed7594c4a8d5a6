"""Par where there are too many nuts to search every order, as a travelling salesman's problem.

Were cashews free to pass, the best route would be the shortest tour of the nuts, and no real route
can be shorter. So a tour is found, walked for real, and proven shortest. If the walk is as short as
the tour, that is par. If not, par lies between the two.
"""

from collections.abc import Iterable
from contextlib import suppress
from itertools import pairwise

from squirrel_tui.board.grid import Flood
from squirrel_tui.engine.par import UNKNOWN, Report, Solution
from squirrel_tui.search.budget import Budget, OutOfBudget, Stop
from squirrel_tui.squirrel.solver.bounding import Prover
from squirrel_tui.squirrel.solver.piece_graph import PieceGraph, State
from squirrel_tui.squirrel.solver.tours import Distances, TourImprover, length_of
from squirrel_tui.squirrel.solver.walker import Walker

WALKING_BUDGET = 25_000_000
_MEASURING_BUDGET = 4_000_000
_TOUR_BUDGET = 14_000_000
_PROOF_BUDGET, _SHORT_PROOF_BUDGET = 60_000_000, 8_000_000
_MOST_TO_PROVE, _MOST_TO_BOUND = 64, 300  # places
_TOLL_ROUNDS, _EQUAL_TOURS = 4, 12
_UNMEASURED = 10**7


class ManyNuts:
    """One search of an ordinary board. `report` is told each better answer on the way."""

    def __init__(self, graph: PieceGraph, state: State, stop: Stop, report: Report) -> None:
        self._graph = graph
        self._state = state
        self._stop = stop
        self._report = report
        self._walking = Budget(WALKING_BUDGET, stop)  # for all of the walks together
        self._first = self._walker()  # never moved: it says how things stand
        self._places = [self._first.here]
        self._at_least = len(self._first.nuts)
        self._best: Walker | None = None

    @property
    def _solution(self) -> Solution:
        if self._best is None:
            return UNKNOWN
        route, points = self._best.route, self._best.points
        if len(route) <= self._at_least:
            return Solution(route, points, exact=True)
        return Solution(route, points, exact=False, bound=self._at_least)

    def solve(self) -> Solution:
        with suppress(OutOfBudget):
            obvious = self._walker()
            if obvious.eat_nearest_first():
                self._keep(obvious)
            if self._graph.is_ordinary:
                self._improve(obvious)
        return self._solution

    def _improve(self, obvious: Walker) -> None:
        order = [*obvious.meals, *sorted(obvious.nuts)]
        self._places += self._without_those_on_the_way(order)
        known, at_least = self._measure(closed=set())
        self._at_least = max(self._at_least, _each_from_its_nearest(at_least))
        steps = {self._places[0]: 0} | obvious.meals
        for a, (here, there) in enumerate(pairwise(self._places)):
            if known[a][a + 1] == _UNMEASURED and there in steps and a > 0:
                known[a][a + 1] = known[a + 1][a] = steps[there] - steps[here]

        tours = TourImprover(known, list(range(len(known))), Budget(_TOUR_BUDGET, self._stop))
        with suppress(OutOfBudget):
            tours.shake(8 * len(known), self._at_least)
        self._walk(tours.best)
        if len(known) <= _MOST_TO_BOUND and not self._solution.exact:
            self._prove(tours, at_least)
        if self._first.tolls and not self._solution.exact:
            self._pay_wisely(tours)

    def _prove(self, tours: TourImprover, distances: Distances) -> None:
        is_small = len(distances) <= _MOST_TO_PROVE
        budget = Budget(_PROOF_BUDGET if is_small else _SHORT_PROOF_BUDGET, self._stop)
        start = self._graph.grid.position(self._places[0])
        cells = map(self._graph.grid.position, self._places)
        prover = Prover(distances, [(sum(cell) + sum(start)) % 2 == 1 for cell in cells], budget)
        with suppress(OutOfBudget):
            prover.bound(tours.best, length_of(tours.best, distances), 2 + len(distances) // 64)
        self._raise_bound(prover.at_least)
        if prover.at_least < tours.length - (4 if is_small else 0):  # a better tour may well exist
            with suppress(OutOfBudget):
                tours.shake(70 * len(distances), prover.at_least)
            self._walk(tours.best)
        tour = tours.best
        with suppress(OutOfBudget):
            while is_small and (shorter := prover.shorter_than(length_of(tour, distances))):
                self._walk(tour := shorter)
                tours.offer(tour)
        self._raise_bound(prover.at_least)

    def _pay_wisely(self, tours: TourImprover) -> None:
        """The tour wanted a toll too soon. Try others as short, then tours without that toll."""
        closed: set[int] = set()
        for tries in range(
            1, _TOLL_ROUNDS * _EQUAL_TOURS if len(self._places) <= _MOST_TO_BOUND else 0
        ):
            tours.budget = Budget(_TOUR_BUDGET, self._stop)
            tours.shake(len(self._places) // 2)
            too_dear = self._walk(tours.best, closed).too_dear
            if self._solution.exact or too_dear is None:
                return
            if tries % _EQUAL_TOURS == 0:
                closed.add(too_dear)
                tours = TourImprover(self._measure(closed)[0], tours.best, tours.budget)
                tours.shake(5 * len(self._places))

    def _without_those_on_the_way(self, nuts: list[int]) -> list[int]:
        """A nut that stands between the start and another nut needs no planning of its own."""
        grid = self._graph.grid
        if self._first.tolls or len(nuts) * len(grid.cells) > _MEASURING_BUDGET // 4:
            return nuts
        return [
            nut for nut in nuts if Flood(grid, [nut]).reaches(self._first.here, set(nuts) - {nut})
        ]

    def _measure(self, closed: set[int]) -> tuple[Distances, Distances]:
        """The moves between places. In a vast maze only the near ones are measured; the second
        table then has, for the rest, the least that they can be."""
        first, places = self._first, self._places
        number_of = {cell: number for number, cell in enumerate(places)}
        known = [[_UNMEASURED] * len(places) + [0] for _ in places] + [[0] * (len(places) + 1)]
        floors = []
        # The way to the first nut has no toll, unless there are points to pay with already.
        is_poor = all(
            self._graph.nuts[self._graph.piece_at[it]].points_after(first.points) < 0
            for it in first.tolls
        )
        for a, origin in enumerate(places):
            flood = Flood(self._graph.grid, first.tolls if a == 0 and is_poor else closed)
            missing, work, floor = set(places[1:]) - {origin}, 0, _UNMEASURED
            for moves, ring in enumerate(flood.rings(origin), 1):
                for cell in missing.intersection(ring):
                    known[a][number_of[cell]] = known[number_of[cell]][a] = moves
                    missing.remove(cell)
                work += len(ring) + 4
                if not missing or (a > 0 and work * len(places) > _MEASURING_BUDGET):
                    floor = moves + 1
                    break
            known[a][a] = 0
            floors.append(floor)
            self._walking.spend(0)  # in case the search is no longer wanted
        floors.append(0)
        at_least = [
            [
                it if it < _UNMEASURED else max(floor, other)
                for it, other in zip(row, floors, strict=True)
            ]
            for row, floor in zip(known, floors, strict=True)
        ]
        return known, at_least

    def _walker(self) -> Walker:
        return Walker(self._graph, self._state, self._walking)

    def _walk(self, tour: list[int], closed: Iterable[int] = ()) -> Walker:
        walker = self._walker()
        if walker.eat_in_order((self._places[place] for place in tour[1:-1]), closed):
            self._keep(walker)
        return walker

    def _keep(self, walker: Walker) -> None:
        best = self._best
        if not best or (len(walker.route), -walker.points) < (len(best.route), -best.points):
            self._best = walker
            self._report(self._solution)

    def _raise_bound(self, moves: int) -> None:
        if moves > self._at_least:
            self._at_least = moves
            self._report(self._solution)


def _each_from_its_nearest(distances: Distances) -> int:
    """A rough bound: each nut is reached from some other place."""
    return sum(min(row[:nut] + row[nut + 1 : -1]) for nut, row in enumerate(distances[:-1]) if nut)
