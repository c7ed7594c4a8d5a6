"""A floor under the moves that are still needed, to steer the search."""

from heapq import heappop, heappush

from squirrel_tui.board.grid import members
from squirrel_tui.search.budget import Budget
from squirrel_tui.squirrel.solver.piece_graph import PieceGraph

FAR = 10**9


class Heuristic:
    """The way to the nearest nut, plus the shortest tree that joins all of the nuts left.

    It lets cashews be passed for free, so it is never too high.
    """

    def __init__(self, graph: PieceGraph, budget: Budget) -> None:
        self._budget = budget
        self._legs = [graph.from_piece(piece, budget).legs for piece in range(len(graph.cells))]
        self._leg_count = sum(map(len, self._legs))
        self._distances = {nut: self._distances_from(nut) for nut in members(graph.wanted)}
        self._trees: dict[int, int] = {}
        self._nearest_first = [
            sorted((row[piece], 1 << nut) for nut, row in self._distances.items())
            for piece in range(len(self._legs))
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

    def _distances_from(self, origin: int) -> list[int]:
        self._budget.spend(self._leg_count + 10 * len(self._legs))
        distances = [FAR] * len(self._legs)
        distances[origin] = 0
        queue = [(0, origin)]
        while queue:
            distance, piece = heappop(queue)
            if distance == distances[piece]:
                for other, moves in self._legs[piece]:
                    if distance + moves < distances[other]:
                        distances[other] = distance + moves
                        heappush(queue, (distance + moves, other))
        return distances

    def _shortest_tree(self, mask: int) -> int:
        newest, *outside = members(mask)
        self._budget.spend(10 + len(outside) ** 2 // 3)
        gaps, total = [FAR] * len(outside), 0
        while outside:
            row = self._distances[newest]
            gaps = [gap if gap < row[nut] else row[nut] for gap, nut in zip(gaps, outside)]  # noqa: B905
            nearest = gaps.index(min(gaps))
            total += gaps.pop(nearest)
            newest = outside.pop(nearest)
        return total
