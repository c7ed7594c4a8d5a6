"""Par where there are too many nuts to search every order, as a travelling salesman's problem.

Were cashews free to pass, the best route would be the shortest tour of the nuts, and no real route
can be shorter. So a tour is found, walked for real, and proven shortest. If the walk is as short as
the tour, that is par. If not, the proof goes on among the tours whose tolls can be paid.
"""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from itertools import pairwise

from squirrel_tui.board.grid import Flood
from squirrel_tui.engine.par import UNKNOWN, Report, Solution
from squirrel_tui.search.budget import Budget, OutOfBudget, Stop
from squirrel_tui.search.problem import a_star
from squirrel_tui.squirrel.solver.heuristic import FAR
from squirrel_tui.squirrel.solver.many_nuts.bounding import Prover
from squirrel_tui.squirrel.solver.many_nuts.subsets import SubsetProver
from squirrel_tui.squirrel.solver.many_nuts.tours import Distances, TourImprover, length_of
from squirrel_tui.squirrel.solver.many_nuts.walker import Walker
from squirrel_tui.squirrel.solver.piece_graph import PieceGraph, State
from squirrel_tui.squirrel.solver.problem import InOrderProblem, ParProblem

WALKING_BUDGET = 25_000_000
_MEASURING_BUDGET = 4_000_000
_TOUR_BUDGET = 14_000_000
_PROOF_BUDGET = 30_000_000
_SHORT_PROOF_BUDGET = 8_000_000
_MOST_TO_PROVE = 64  # places
_MOST_TO_BOUND = 300  # places
_FIRST_PROOF_BUDGET = 1_500_000
_TOLL_PROOF_BUDGET = 40_000_000
_TOLL_ROUNDS = 4
_EQUAL_TOURS = 12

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
        self._best = UNKNOWN

    @property
    def _solution(self) -> Solution:
        route, points, *_ = self._best
        if route is None:
            return UNKNOWN
        if len(route) <= self._at_least:
            return Solution(route, points, exact=True)
        return Solution(route, points, exact=False, bound=self._at_least)

    def solve(self) -> Solution:
        with suppress(OutOfBudget):
            obvious = self._walker()
            if obvious.eat_nearest_first():
                self._keep(obvious.route, obvious.points)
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
            if len(known) <= _MOST_TO_PROVE:
                with suppress(OutOfBudget):
                    self._prove_with_tolls(tours.best, at_least)

    def _is_odd(self) -> list[bool]:
        """For each place, whether the ways there from the start have an odd length."""
        cells = [self._graph.grid.position(place) for place in self._places]
        return [(sum(cell) + sum(cells[0])) % 2 == 1 for cell in cells]

    def _prove(self, tours: TourImprover, distances: Distances) -> None:
        """Raise the bound to the length of the shortest tour, were cashews free."""
        is_small = len(distances) <= _MOST_TO_PROVE
        budget = Budget(_FIRST_PROOF_BUDGET if is_small else _SHORT_PROOF_BUDGET, self._stop)
        prover = Prover(distances, self._is_odd(), budget)
        with suppress(OutOfBudget):
            prover.bound(tours.best, length_of(tours.best, distances), 2 + len(distances) // 64)
        self._raise_bound(prover.at_least)
        if prover.at_least < tours.length - (4 if is_small else 0):  # a better tour may well exist
            with suppress(OutOfBudget):
                tours.shake((20 if is_small else 70) * len(distances), prover.at_least)
            self._walk(tours.best)
        if not is_small:
            return
        length = length_of(tours.best, distances)
        try:
            while shorter := prover.shorter_than(length):
                self._walk(shorter)
                length = length_of(shorter, distances)
            self._raise_bound(length)
        except OutOfBudget:
            with suppress(OutOfBudget):
                self._prove_by_subsets(distances, length)

    def _prove_by_subsets(self, distances: Distances, length: int) -> None:
        subsets = SubsetProver(distances, self._is_odd(), Budget(_PROOF_BUDGET, self._stop))
        while shorter := subsets.shorter_than(length):
            self._walk(shorter)
            length = length_of(shorter, subsets.far)
        self._raise_bound(length)

    def _prove_with_tolls(self, tour: list[int], distances: Distances) -> None:
        """Go through the tours that are shorter than the best route, until none can be afforded."""
        budget = Budget(_TOLL_PROOF_BUDGET, self._stop)
        par = ParProblem(self._graph, self._state, budget)
        prover = Prover(distances, self._is_odd(), budget)

        def fault_in(limit: int, tour: list[int]) -> int:
            self._walk(tour)
            if (self._best.moves or FAR) < limit:
                return 0
            order = [self._graph.piece_at[self._places[place]] for place in tour[1:-1]]
            problem = InOrderProblem(par, order, limit, budget)
            win = next(a_star(problem), None)
            if win:
                self._keep(problem.route_of(win), win.state[2])
            return 0 if win else problem.most_eaten + 1

        prover.bound(tour, length_of(tour, distances), 2)
        while (moves := self._best.moves) and moves > self._at_least:
            limit = min(moves, self._at_least + 2)  # a little at a time, since a tight limit prunes
            if not prover.shorter_than(limit, partial(fault_in, limit)):
                self._raise_bound(limit)

    def _pay_wisely(self, tours: TourImprover) -> None:
        """The tour wanted a toll too soon. Try others as short, then tours without that toll."""
        closed: set[int] = set()
        most_tries = _TOLL_ROUNDS * _EQUAL_TOURS if len(self._places) <= _MOST_TO_BOUND else 0
        for tries in range(1, most_tries):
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
        return [it for it in nuts if Flood(grid, [it]).reaches(self._first.here, set(nuts) - {it})]

    def _measure(self, closed: set[int]) -> tuple[Distances, Distances]:
        """The moves between places. In a vast maze only the near ones are measured; the second
        table then has, for the rest, the least that they can be."""
        first = self._first
        places = self._places
        number_of = {cell: number for number, cell in enumerate(places)}
        known = [[_UNMEASURED] * len(places) + [0] for _ in places] + [[0] * (len(places) + 1)]
        floors = []
        # The way to the first nut has no toll, unless there are points to pay with already.
        tolls = (self._graph.nuts[self._graph.piece_at[cell]] for cell in first.tolls)
        is_poor = all(toll.points_rule(first.points) < 0 for toll in tolls)
        for a, origin in enumerate(places):
            flood = Flood(self._graph.grid, first.tolls if a == 0 and is_poor else closed)
            missing = set(places[1:]) - {origin}
            work = 0
            floor = _UNMEASURED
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
            [it if it < _UNMEASURED else max(floor, floors[b]) for b, it in enumerate(row)]
            for row, floor in zip(known, floors, strict=True)
        ]
        return known, at_least

    def _walker(self) -> Walker:
        return Walker(self._graph, self._state, self._walking)

    def _walk(self, tour: list[int], closed: Iterable[int] = ()) -> Walker:
        walker = self._walker()
        if walker.eat_in_order((self._places[place] for place in tour[1:-1]), closed):
            self._keep(walker.route, walker.points)
        return walker

    def _keep(self, route: str, points: int) -> None:
        if (len(route), -points) < (self._best.moves or FAR, -(self._best.points or 0)):
            self._best = Solution(route, points, exact=False)
            self._report(self._solution)

    def _raise_bound(self, moves: int) -> None:
        if moves > self._at_least:
            self._at_least = moves
            self._report(self._solution)


def _each_from_its_nearest(distances: Distances) -> int:
    """A rough bound: each nut is reached from some other place."""
    return sum(min(row[:nut] + row[nut + 1 : -1]) for nut, row in enumerate(distances[:-1]) if nut)
