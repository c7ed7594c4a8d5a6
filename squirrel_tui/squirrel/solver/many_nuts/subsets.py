"""Proving a tour shortest by way of some of its nuts: no tour is shorter than theirs."""

from itertools import pairwise

from squirrel_tui.search.budget import Budget
from squirrel_tui.squirrel.solver.many_nuts.bounding import Prover
from squirrel_tui.squirrel.solver.many_nuts.tours import Distances, TourImprover, length_of

_SHAKES = 4  # for each place


class SubsetProver:
    """Begins with no nuts, and keeps adding the one that is furthest off their shortest tour."""

    def __init__(self, distances: Distances, is_odd: list[bool], budget: Budget) -> None:
        self._is_odd = is_odd
        self._budget = budget
        self._end = end = len(distances) - 1
        self._tour = [0, end]
        self.far = far = [row.copy() for row in distances]
        for nut in range(1, end):  # a nut that is left out may still be what pays the first toll
            far[0][nut] = far[nut][0] = min(distances[0][it] + far[it][nut] for it in range(1, end))

    def shorter_than(self, length: int) -> list[int] | None:
        """A shorter tour of all the nuts, or None if there is none. Raises OutOfBudget."""
        while self._tour:
            while length_of(self._tour, self.far) < length:
                if len(self._tour) == len(self.far):
                    return self._tour
                self._tour = self._improved(self._with_one_more(), length)
            self._tour = self._exactly(length)  # only now, when local search finds nothing shorter
        return None

    def _with_one_more(self) -> list[int]:
        tour = self._tour
        far = self.far

        def cheapest_insertion(nut: int) -> tuple[int, int, int]:
            gaps = enumerate(pairwise(tour), 1)
            return min((far[a][nut] + far[nut][b] - far[a][b], at, nut) for at, (a, b) in gaps)

        _, at, nut = max(map(cheapest_insertion, set(range(self._end)).difference(tour)))
        return [*tour[:at], nut, *tour[at:]]

    def _improved(self, tour: list[int], length: int) -> list[int]:
        improver = TourImprover(self._table(tour), list(range(len(tour))), self._budget)
        improver.shake(len(tour) // 2)
        improver.shake(_SHAKES * len(tour), length - 1)
        return [tour[it] for it in improver.best]

    def _exactly(self, length: int) -> list[int]:
        tour = self._tour
        prover = Prover(self._table(tour), [self._is_odd[it] for it in tour[:-1]], self._budget)
        prover.bound(list(range(len(tour))), length, 2)
        return [tour[it] for it in prover.shorter_than(length) or []]

    def _table(self, places: list[int]) -> Distances:
        return [[self.far[a][b] for b in places] for a in places]
