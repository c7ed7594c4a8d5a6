"""The obvious way to play, against which levels and puzzles are measured."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby

from squirrel_tui.search.budget import Budget
from squirrel_tui.search.problem import Node, a_star
from squirrel_tui.squirrel.solver.piece_graph import START, PieceGraph
from squirrel_tui.squirrel.solver.problem import NextNutProblem, Visit
from squirrel_tui.squirrel.solver.solver import Solver
from squirrel_tui.squirrel.solver.tracing import Edges, Leg

STUCK = None


def nearest_first(solver: Solver, budget: Budget) -> frozenset[int | None]:
    """The move counts that nearest-first can end on, with STUCK for a game it cannot finish.

    That player walks to the nearest nut that takes no cashew to reach or, failing that, to the
    nearest one that it can afford. Every way of breaking a tie is followed, so that no claim about
    a board rests on a lucky one.
    """
    graph = solver.graph
    edges = graph.edges(solver.start.cell, budget)

    def nearest(start: Visit, *, pay: bool) -> list[Node[Visit, Leg]]:
        goals = a_star(_NearestNut(graph, edges, start, budget, pay))
        return next((list(ties) for _, ties in groupby(goals, lambda node: node.cost)), [])

    @cache
    def endings(state: Visit) -> frozenset[int | None]:
        if not graph.wanted & ~state[1]:
            return frozenset([0])
        return frozenset(
            STUCK if rest is STUCK else choice.cost + rest
            for choice in nearest(state, pay=False) or nearest(state, pay=True)
            for rest in endings(choice.state)
        ) or frozenset([STUCK])

    return endings((START, 0, 0))


class _NearestNut(NextNutProblem):
    """The obvious player does not weigh one way against another, so none is dominated."""

    def __init__(
        self, graph: PieceGraph, edges: list[Edges], start: Visit, budget: Budget, pay: bool
    ) -> None:
        super().__init__(graph, edges, start, budget)
        self._pay = pay

    def successors(self, state: Visit) -> Iterator[tuple[Leg, Visit]]:
        ways = super().successors(state)
        return (way for way in ways if self._pay or way[1][2] >= state[2])

    def is_dominated(self, state: Visit, cost: int) -> bool:
        return False
