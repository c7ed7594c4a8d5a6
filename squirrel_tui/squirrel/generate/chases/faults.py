"""What keeps a board from being a good chase."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from squirrel_tui.search.hill_climbing import HOPELESS
from squirrel_tui.squirrel.generate.chases.figures import Kind, PlainWay, figures_of
from squirrel_tui.squirrel.generate.chases.sketch import CASHEW, FOX, NUTS, PIECES, Route, Sketch

LEAST_ADDED = 10  # moves that the foxes add to par
LONGEST_LULL = 6
MOST_BEST_ROUTES = 8
MOST_OPEN_SQUARES = 8
MOST_DEAD_ENDS = 2  # with more, a player wins by trying each in turn
MOST_REMOTE_CELLS = 2

_SLACK = 4  # a board whose par is this much too long is still worth mending
_ALL_WASTE = 20  # counts for more than the waste on any board that is worth mending


class Brief(NamedTuple):
    """What is asked of a chase, besides what is asked of them all."""

    feints: int
    most_moves: int
    kind: Kind | None = None  # None for any
    longest_tail: int = 8
    roam: int = 0


class Fault(NamedTuple):
    """Its size is how far the board is off the mark, so that the search can tell if it gains."""

    name: str
    size: int


def shortfall(sketch: Sketch, brief: Brief, give_up_at: int = HOPELESS) -> int:
    """0 for a good chase. Waste is looked at only once the puzzle itself is right."""
    plain_way = PlainWay(sketch)
    if plain_way.length(sketch.start()) + LEAST_ADDED > brief.most_moves + _SLACK // 2:
        return HOPELESS  # and the search for a route is saved
    routes = some_best_routes(sketch, brief)
    if not routes:
        return HOPELESS
    faults = faults_as_a_puzzle(sketch, routes, plain_way, brief)
    in_the_puzzle = _total(faults, give_up_at - _ALL_WASTE)
    if in_the_puzzle:
        return _ALL_WASTE + in_the_puzzle
    return _total(waste_on(sketch, routes[0]), give_up_at)


def some_best_routes(sketch: Sketch, brief: Brief) -> list[Route]:
    """All of them, or else one too many."""
    return list(islice(sketch.best_routes(brief.most_moves + _SLACK), MOST_BEST_ROUTES + 1))


def _total(faults: Iterator[Fault], give_up_at: int) -> int:
    total = 0
    for fault in faults:
        total += fault.size
        if total > max(give_up_at, 0):
            break
    return total


def faults_as_a_puzzle(
    sketch: Sketch, routes: list[Route], plain_way: PlainWay, brief: Brief
) -> Iterator[Fault]:
    """A player may find any best route, so the worst of them counts. Slow checks come last."""
    par = len(routes[0]) - 1
    if par > brief.most_moves:
        yield Fault("too long a par", par - brief.most_moves)
    if len(routes) > MOST_BEST_ROUTES:
        yield Fault("too many best routes", 2)
    squares = _open_squares(sketch)
    if squares > MOST_OPEN_SQUARES:
        yield Fault("too much open ground", squares - MOST_OPEN_SQUARES)
    dead_ends = _dead_ends(sketch)
    if dead_ends > MOST_DEAD_ENDS:
        yield Fault("too many dead ends", dead_ends - MOST_DEAD_ENDS)

    figures = [figures_of(route, plain_way, sketch) for route in routes]
    feints = min(each.feints for each in figures)
    if feints < brief.feints:
        yield Fault("too few feints", 3 * (brief.feints - feints))
    tail = max(each.tail for each in figures)
    if tail > brief.longest_tail:
        yield Fault("too long a tail", tail - brief.longest_tail)
    lull = max(each.lull for each in figures)
    if lull > LONGEST_LULL:
        yield Fault("too long a lull", lull - LONGEST_LULL)
    roam = min(each.roam for each in figures)
    if roam < brief.roam:
        yield Fault("the foxes roam too little", brief.roam - roam)
    if brief.kind and any(each.kind != brief.kind for each in figures):
        yield Fault(f"not a {brief.kind}", 15)

    calm_par = sketch.without(sketch.cells_with(FOX)).par()  # None if a fox is needed to win
    if calm_par is not None and par - calm_par < LEAST_ADDED:
        yield Fault("the foxes add too little", LEAST_ADDED - (par - calm_par))


def waste_on(sketch: Sketch, route: Route) -> Iterator[Fault]:
    """The ground and the pieces that play no part."""
    used = set(sketch.cells_with(PIECES))
    for state in route:
        used.update([state.squirrel, *state.foxes])
    near = {cell + step for cell in used for step in sketch.steps}
    remote = len(sketch.floor - used - near)
    if remote > MOST_REMOTE_CELLS:
        yield Fault("an unused corner", remote - MOST_REMOTE_CELLS)
    for margin in sketch.margins():
        if used.isdisjoint(margin):
            yield Fault("an unused margin", 1)
    par = len(route) - 1
    for piece in sketch.cells_with(FOX + CASHEW + NUTS):
        if sketch.without([piece]).par(most_moves=par) == par:
            yield Fault("an idle piece", 2)


def is_tidy(sketch: Sketch) -> bool:
    """No cell is sealed off, and no two hedges touch only at a corner."""
    floor = sketch.floor
    for cell in floor:
        below = cell + sketch.width
        for side in (-1, 1):
            if below + side in floor and below not in floor and cell + side not in floor:
                return False
    return len(sketch.distances_from(min(floor))) == len(floor)


def _open_squares(sketch: Sketch) -> int:
    """How many blocks of two by two have no hedge in them."""
    corners = ({cell + 1, cell + sketch.width, cell + sketch.width + 1} for cell in sketch.floor)
    return sum(others <= sketch.floor for others in corners)


def _dead_ends(sketch: Sketch) -> int:
    ways_on = Counter(cell + step for cell in sketch.floor for step in sketch.steps)
    return sum(ways_on[cell] == 1 for cell in sketch.floor)
