"""What happens along one best route of a chase."""

from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

from squirrel_tui.squirrel.generate.chases.candidate import NUTS, Candidate, Route, State
from squirrel_tui.squirrel.generate.floor_plan import Cell


class Figures(NamedTuple):
    """A feint is a run of moves that make the shortest tour longer."""

    feints: int
    tail: int  # the moves after the last feint
    lull: int  # the most moves in a row that no fox answers


class ShortestTour:
    """The shortest win if there were no foxes, and cashews were free."""

    def __init__(self, candidate: Candidate) -> None:
        nuts = candidate.cells_with(NUTS)
        self._distances = {nut: candidate.plan.distances_from(nut) for nut in nuts}
        self._tour = cache(self._shortest_tour)

    def length(self, state: State) -> int:
        return self._tour(state.squirrel, state.nuts)

    def _shortest_tour(self, cell: Cell, nuts: frozenset[Cell]) -> int:
        tours = [self._distances[nut][cell] + self._tour(nut, nuts - {nut}) for nut in nuts]
        return min(tours, default=0)


def figures_of(route: Route, shortest_tour: ShortestTour) -> Figures:
    lengths = map(shortest_tour.length, route)
    leads_away = [after > before for before, after in pairwise(lengths)]
    answered = route[:-1]  # the last nut wins before a fox can move
    is_ignored = [before.foxes == after.foxes for before, after in pairwise(answered)]
    return Figures(
        feints=len(_runs(leads_away)),
        tail=leads_away[::-1].index(True) if any(leads_away) else len(leads_away),
        lull=max(_runs(is_ignored), default=0),
    )


def _runs(flags: list[bool]) -> list[int]:
    """The length of each run of True."""
    return [len(list(run)) for flag, run in groupby(flags) if flag]
