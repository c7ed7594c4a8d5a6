"""What happens along one best route of a chase."""

from collections.abc import Iterator
from enum import StrEnum, auto
from functools import cache
from itertools import compress, groupby, pairwise
from typing import NamedTuple

from squirrel_tui.squirrel.generate.chases.candidate import NUTS, Candidate, Route, State
from squirrel_tui.squirrel.generate.floor_plan import Cell


class Kind(StrEnum):
    """The idea that beats the fox. Where several apply, the first one counts."""

    DEN = auto()  # a fox is left standing where a nut used to be
    POISON = auto()  # a fox eats a cashew
    JAM = auto()  # one fox stands in the other's way
    PARK = auto()  # hedges and nuts do it all


class Figures(NamedTuple):
    """A feint is a run of moves that make the shortest tour longer."""

    feints: int
    tail: int  # the moves after the last feint
    lull: int  # the most moves in a row that no fox answers
    shuffle: int  # the most moves in a row that each go back to the cell before
    roam: int  # how many different cells the foxes stand on
    tricks: int  # the foxes poisoned, and the new cells on which a fox gets stuck
    kind: Kind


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


def figures_of(route: Route, shortest_tour: ShortestTour, candidate: Candidate) -> Figures:
    lengths = map(shortest_tour.length, route)
    leads_away = [after > before for before, after in pairwise(lengths)]
    turns_back = [first.squirrel == third.squirrel for first, _, third in _triples(route)]
    answered = route[:-1]  # the last nut wins before a fox can move
    is_ignored = [before.foxes == after.foxes for before, after in pairwise(answered)]
    traps = _traps(answered)
    poisonings = len(route[0].foxes) - len(route[-1].foxes)

    if traps & route[0].nuts:
        kind = Kind.DEN
    elif poisonings:
        kind = Kind.POISON
    elif any(map(candidate.has_a_jam, compress(answered[1:], is_ignored))):
        kind = Kind.JAM
    else:
        kind = Kind.PARK
    return Figures(
        feints=len(_runs(leads_away)),
        tail=leads_away[::-1].index(True) if any(leads_away) else len(leads_away),
        lull=max(_runs(is_ignored), default=0),
        shuffle=max(_runs(turns_back), default=0),
        roam=len({fox for state in answered for fox in state.foxes}),
        tricks=len(traps.difference(route[0].foxes)) + poisonings,
        kind=kind,
    )


def _traps(route: Route) -> set[Cell]:
    """The cells on which a fox stands still for two moves."""
    traps = set()
    for first, second, third in _triples(route):
        for fox in first.foxes:
            if fox in second.foxes and fox in third.foxes:
                traps.add(fox)
    return traps


def _triples(route: Route) -> Iterator[tuple[State, State, State]]:
    return zip(route, route[1:], route[2:], strict=False)


def _runs(flags: list[bool]) -> list[int]:
    """The length of each run of True."""
    return [len(list(run)) for flag, run in groupby(flags) if flag]
