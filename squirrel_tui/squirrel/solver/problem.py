"""The exact search: A* over (the piece last reached, the pieces eaten)."""

from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from squirrel_tui.search.budget import Budget
from squirrel_tui.squirrel.solver.heuristic import FAR, Heuristic
from squirrel_tui.squirrel.solver.piece_graph import PieceGraph, State
from squirrel_tui.squirrel.solver.tracing import Edges

_START = -1
_QUEUED_COST = 18


class _Visit(NamedTuple):
    """A route, as a chain of pieces that leads back to the start."""

    piece: int
    before: "_Visit | None"


def best_route(graph: PieceGraph, state: State, budget: Budget) -> tuple[str, int] | None:
    """The best winning route and its points, or None if there is none. Raises OutOfBudget."""
    estimate = Heuristic(graph, budget)
    start = graph.from_cell(state.cell, budget)
    edges = [graph.from_piece(piece, budget) for piece in range(len(graph.cells))] + [start]
    wanted, is_ordinary = graph.wanted, graph.is_ordinary
    points_after = [nut.points_after for nut in graph.nuts]

    # Ordered by the least moves in all, then the least points lost, then the most moves made.
    queue: list[tuple[int, float, int, int, int, int, int, _Visit | None]]
    queue = [(0, 0, 0, 0, _START, state.eaten, state.points, None)]
    rivals: dict[tuple[int, ...], list[tuple[int, int]]] = {}
    queued = 0
    while queue:
        least, lost, minus_moves, _, piece, eaten, points, before = heappop(queue)
        if least >= FAR:  # a nut is walled off
            break
        visit = _Visit(piece, before)
        if eaten & wanted == wanted:
            return _spell_out(visit, graph, edges), points
        work = len(edges[piece].legs)
        for other, leg in edges[piece].legs:
            now_points = points if eaten >> other & 1 else points_after[other](points)
            if now_points < 0:
                continue
            moves, now_eaten = leg - minus_moves, eaten | 1 << other
            left = wanted & ~now_eaten
            # Getting here as soon, with the same nuts and no more cashews, is at least as good:
            # that route can copy whatever this one does next, and never has fewer points.
            # With other pieces that need not hold, so only the very same state is a rival.
            key = (other, left) if is_ordinary else (other, now_eaten, now_points)
            others = rivals.setdefault(key, [])
            work += 1 + len(others) // 2
            for rival_moves, rival_eaten in others:
                if rival_moves <= moves and rival_eaten & now_eaten == rival_eaten:
                    break
            else:
                others.append((moves, now_eaten))
                queued += 1
                work += _QUEUED_COST + len(points_after) // 40
                if is_ordinary:
                    now_lost = lost + max(points - now_points, 0)
                else:  # any route may yet end with the most points, so wins wait for all of them
                    now_lost = -inf if left else -now_points
                rank = (moves + estimate(other, left), now_lost, -moves, queued)
                heappush(queue, (*rank, other, now_eaten, now_points, visit))
        budget.spend(work)
    return None


def _spell_out(visit: _Visit, graph: PieceGraph, edges: list[Edges]) -> str:
    legs = []
    while visit.before is not None:
        legs.append(edges[visit.before.piece].route_to(graph.cells[visit.piece]))
        visit = visit.before
    return "".join(reversed(legs))
