"""What keeps a board from being a good chase."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from squirrel_tui.search.hill_climbing import HOPELESS
from squirrel_tui.squirrel.generate.chases.candidate import (
    CASHEW,
    FOX,
    NUTS,
    PIECES,
    Candidate,
    Route,
)
from squirrel_tui.squirrel.generate.chases.figures import ShortestTour, figures_of

LEAST_ADDED = 10  # moves that the foxes add to par
LONGEST_LULL = 6
LONGEST_TAIL = 8
MOST_BEST_ROUTES = 8
MOST_OPEN_SQUARES = 8
MOST_DEAD_ENDS = 2  # with more, a player wins by trying each in turn
MOST_REMOTE_CELLS = 2

# The sizes of faults, where one move too many has the size 1.
_SMALL_FAULT = 2
_MISSING_FEINT = 3

_SLACK = 4  # a board whose par is this much too long is still worth mending
_ALL_WASTE = 20  # counts for more than the waste on any board that is worth mending


class Criteria(NamedTuple):
    """What is asked of one chase. `Figures` says what each measure means."""

    feints: int
    most_moves: int


class Fault(NamedTuple):
    """Its size is how far the board is off the mark. With a size of 0 or less, it is no fault."""

    name: str
    size: int


def shortfall(candidate: Candidate, criteria: Criteria, give_up_at: int = HOPELESS) -> int:
    """0 for a good chase. Waste is looked at only once the puzzle itself is right."""
    shortest_tour = ShortestTour(candidate)
    if shortest_tour.length(candidate.start()) + LEAST_ADDED > criteria.most_moves + _SLACK // 2:
        return HOPELESS  # and the search for a route is saved
    routes = some_best_routes(candidate, criteria)
    if not routes:
        return HOPELESS
    faults = faults_as_a_puzzle(candidate, routes, shortest_tour, criteria)
    in_the_puzzle = _total(faults, give_up_at - _ALL_WASTE)
    if in_the_puzzle:
        return _ALL_WASTE + in_the_puzzle
    return _total(waste_on(candidate, routes[0]), give_up_at)


def some_best_routes(candidate: Candidate, criteria: Criteria) -> list[Route]:
    """All of them, or else one too many."""
    return list(islice(candidate.best_routes(criteria.most_moves + _SLACK), MOST_BEST_ROUTES + 1))


def _total(faults: Iterator[Fault], give_up_at: int) -> int:
    total = 0
    for fault in faults:
        total += max(fault.size, 0)
        if total > max(give_up_at, 0):
            break
    return total


def faults_as_a_puzzle(
    candidate: Candidate, routes: list[Route], shortest_tour: ShortestTour, criteria: Criteria
) -> Iterator[Fault]:
    """A player may find any best route, so the worst of them counts. Slow checks come last."""
    par = len(routes[0]) - 1
    yield Fault("too long a par", par - criteria.most_moves)
    if len(routes) > MOST_BEST_ROUTES:
        yield Fault("too many best routes", _SMALL_FAULT)
    yield Fault("too much open ground", candidate.plan.squares() - MOST_OPEN_SQUARES)
    yield Fault("too many dead ends", candidate.plan.dead_ends() - MOST_DEAD_ENDS)

    figures = [figures_of(route, shortest_tour) for route in routes]
    feints = min(it.feints for it in figures)
    yield Fault("too few feints", _MISSING_FEINT * (criteria.feints - feints))
    yield Fault("too long a tail", max(it.tail for it in figures) - LONGEST_TAIL)
    yield Fault("too long a lull", max(it.lull for it in figures) - LONGEST_LULL)

    calm_par = candidate.without(candidate.cells_with(FOX)).par()
    if calm_par is not None:  # or else a fox is needed to win
        yield Fault("the foxes add too little", LEAST_ADDED - (par - calm_par))


def waste_on(candidate: Candidate, route: Route) -> Iterator[Fault]:
    """The ground and the pieces that play no part."""
    used = set(candidate.cells_with(PIECES))
    for state in route:
        used.update([state.squirrel, *state.foxes])
    near = {cell + step for cell in used for step in candidate.steps}
    yield Fault("an unused corner", len(candidate.floor - used - near) - MOST_REMOTE_CELLS)
    for margin in candidate.margins():
        if used.isdisjoint(margin):
            yield Fault("an unused margin", 1)
    par = len(route) - 1
    for piece in candidate.cells_with(FOX + CASHEW + NUTS):
        if candidate.without([piece]).par(most_moves=par) == par:
            yield Fault("an idle piece", _SMALL_FAULT)
