"""A floor under the moves that are still needed, to steer the search."""

from squirrel_tui.board.grid import members
from squirrel_tui.search.budget import Budget
from squirrel_tui.search.problem import Problem, a_star
from squirrel_tui.squirrel.solver.piece_graph import START, PieceGraph
from squirrel_tui.squirrel.solver.tracing import Edges, Leg

FAR = 10**9


class Heuristic:
    """The way to the nearest nut, plus the shortest tree that joins all of the nuts left.

    It lets cashews be passed for free, so it is never too high.
    """

    def __init__(self, graph: PieceGraph, edges: list[Edges], budget: Budget) -> None:
        self._budget = budget
        self.distances = {nut: _distances_from(nut, edges, budget) for nut in members(graph.wanted)}
        for row in self.distances.values():  # no leg leads to the start, so it is measured apart
            row[START] = min((moves + row[to] for to, moves in edges[START].legs), default=FAR)
        self._trees: dict[int, int] = {}
        self._nearest_first = [
            sorted((row[piece], 1 << nut) for nut, row in self.distances.items())
            for piece in range(len(edges))
        ]

    def __call__(self, piece: int, left: int) -> int:
        if not left:
            return 0
        tree = self._trees.get(left)
        if tree is None:
            tree = self._trees[left] = self._shortest_tree(left)
        for distance, nut in self._nearest_first[piece]:
            if left & nut:
                return distance + tree
        raise AssertionError("a nut is left, so one of them is the nearest")

    def _shortest_tree(self, mask: int) -> int:
        newest, *outside = members(mask)
        self._budget.spend(10 + len(outside) ** 2 // 3)
        gaps = [FAR] * len(outside)
        total = 0
        while outside:
            row = self.distances[newest]
            gaps = [gap if gap < row[nut] else row[nut] for gap, nut in zip(gaps, outside)]  # noqa: B905
            nearest = gaps.index(min(gaps))
            total += gaps.pop(nearest)
            newest = outside.pop(nearest)
        return total


class _Everywhere(Problem[int, Leg]):
    """Every piece is a goal, and none is in the way."""

    def __init__(self, start: int, edges: list[Edges]) -> None:
        self.start = start
        self._edges = edges

    def successors(self, state: int) -> list[tuple[Leg, int]]:
        return [(leg, leg[0]) for leg in self._edges[state].legs]

    def is_goal(self, state: int) -> bool:
        return True

    def cost(self, action: Leg) -> int:
        return action[1]


def _distances_from(origin: int, edges: list[Edges], budget: Budget) -> list[int]:
    budget.spend(sum(len(it.legs) + 10 for it in edges))
    distances = [FAR] * len(edges)
    for node in a_star(_Everywhere(origin, edges)):
        distances[node.state] = node.cost
    return distances
