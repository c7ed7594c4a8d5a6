"""The obvious way to play, against which levels and puzzles are measured."""

from functools import cache
from heapq import heappop, heappush

from squirrel_tui.search.budget import Budget
from squirrel_tui.squirrel.solver.solver import Solver

_START = -1
STUCK = None


def nearest_first(solver: Solver, budget: Budget) -> frozenset[int | None]:
    """The move counts that nearest-first can end on, with STUCK for a game it cannot finish.

    That player walks to the nearest nut that takes no cashew to reach or, failing that, to the
    nearest one that it can afford. Every way of breaking a tie is followed, so that no claim about
    a board rests on a lucky one.
    """
    graph = solver.graph
    legs = [graph.from_piece(piece, budget).legs for piece in range(len(graph.cells))]
    legs.append(graph.from_cell(solver.board.start, budget).legs)

    def nearest(here: int, eaten: int, points: int, *, pay: bool) -> list[tuple[int, ...]]:
        found: list[tuple[int, ...]] = []
        queue, seen = [(0, here, eaten, points)], set()
        while queue and not (found and queue[0][0] > found[0][0]):
            moves, piece, had, purse = state = heappop(queue)
            if (piece, had) in seen:
                continue
            seen.add((piece, had))
            if (had ^ eaten) & graph.wanted:
                found.append(state)
                continue
            budget.spend(len(legs[piece]))
            for other, leg in legs[piece]:
                gain = 0 if had >> other & 1 else graph.nuts[other].nutrition_points
                if gain >= 0 or (pay and purse + gain >= 0):
                    heappush(queue, (moves + leg, other, had | 1 << other, purse + gain))
        return found

    @cache
    def endings(here: int, eaten: int, points: int) -> frozenset[int | None]:
        if eaten & graph.wanted == graph.wanted:
            return frozenset([0])
        choices = nearest(here, eaten, points, pay=False) or nearest(here, eaten, points, pay=True)
        return frozenset(
            STUCK if rest is STUCK else moves + rest
            for moves, *after in choices
            for rest in endings(*after)
        ) or frozenset([STUCK])

    return endings(_START, 0, 0)
