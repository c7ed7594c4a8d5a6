"""Par as a search problem, on the graph of pieces."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate, pairwise
from math import inf

from squirrel_tui.board.grid import members
from squirrel_tui.engine.par import UNWINNABLE, Solution
from squirrel_tui.search.budget import Budget
from squirrel_tui.search.problem import Node, Problem, a_star
from squirrel_tui.squirrel.solver.heuristic import FAR, Heuristic
from squirrel_tui.squirrel.solver.piece_graph import START, PieceGraph, State
from squirrel_tui.squirrel.solver.tracing import Edges, Leg

Visit = tuple[int, int, int]  # the piece last reached, the pieces eaten, and the points

_QUEUED_COST = 18


class PieceProblem(Problem[Visit, Leg]):
    """Going from piece to piece, and never dying. A subclass says what the goal is."""

    def __init__(self, graph: PieceGraph, edges: list[Edges], start: Visit, budget: Budget) -> None:
        self.start = start
        self._graph = graph
        self._edges = edges
        self._budget = budget
        self._rivals: dict[tuple[int, int], list[tuple[int, int]]] = defaultdict(list)

    def successors(self, state: Visit) -> Iterator[tuple[Leg, Visit]]:
        here, eaten, points = state
        legs = [] if self.is_goal(state) else self._edges[here].legs
        self._budget.spend(2 * len(legs))
        for leg in legs:
            piece = leg[0]
            after = points if eaten >> piece & 1 else self._graph.rules[piece](points)
            if after >= 0:
                yield leg, (piece, eaten | 1 << piece, after)

    def cost(self, action: Leg) -> int:
        return action[1]

    def route_of(self, node: Node[Visit, Leg]) -> str:
        pieces = [self.start[0], *(piece for piece, _ in node.actions())]
        return "".join(self._edges[a].route_to(self._graph.cells[b]) for a, b in pairwise(pieces))

    def is_dominated(self, state: Visit, cost: int) -> bool:
        """A rival that got here as soon, with the same nuts and no more cashews, can copy whatever
        this route does next, and never has fewer points. That holds on ordinary boards only."""
        piece, eaten, _ = state
        work = _QUEUED_COST + len(self._edges) // 40
        if self._graph.is_ordinary:
            rivals = self._rivals[piece, eaten & self._graph.wanted]
            for rival_cost, rival_eaten in rivals:
                if rival_cost <= cost and rival_eaten & eaten == rival_eaten:
                    return True
            rivals.append((cost, eaten))
            work += len(rivals)
        self._budget.spend(work)
        return False


class NextNutProblem(PieceProblem):
    """Reach any one more nut."""

    def is_goal(self, state: Visit) -> bool:
        return bool((state[1] ^ self.start[1]) & self._graph.wanted)


class ParProblem(PieceProblem):
    """Eat every nut in the fewest moves and, among such routes, with the most points."""

    def __init__(self, graph: PieceGraph, state: State, budget: Budget) -> None:
        edges = graph.edges(state.cell, budget)
        super().__init__(graph, edges, (START, state.eaten, state.points), budget)
        self._heuristic = Heuristic(graph, edges, budget)
        self.distances = self._heuristic.distances
        self._paid: dict[int, int] = {}  # for each set of tolls

    def is_goal(self, state: Visit) -> bool:
        return not self._graph.wanted & ~state[1]

    def heuristic(self, state: Visit) -> int:
        return self._heuristic(state[0], self._graph.wanted & ~state[1])

    def tie_break(self, state: Visit, cost: int) -> tuple[float, ...]:
        """The fewest points lost, and then the route that has come furthest."""
        _, eaten, points = state
        if not self._graph.is_ordinary:  # any route may yet gain the most, so wins wait for all
            return -points if self.is_goal(state) else -inf, -cost
        tolls = eaten & ~self._graph.wanted
        if tolls not in self._paid:
            self._paid[tolls] = -sum(self._graph.nuts[it].nutrition_points for it in members(tolls))
        return self._paid[tolls], -cost

    def solve(self) -> Solution:
        """Raises OutOfBudget."""
        if self.heuristic(self.start) >= FAR or (win := next(a_star(self), None)) is None:
            return UNWINNABLE
        return Solution(self.route_of(win), win.state[2], exact=True)


class InOrderProblem(PieceProblem):
    """Eat the nuts in one given order, paying any tolls, in fewer than `limit` moves."""

    def __init__(self, par: ParProblem, order: list[int], limit: int, budget: Budget) -> None:
        super().__init__(par._graph, par._edges, par.start, budget)
        self._order = order
        self._limit = limit
        self._far = par.distances
        legs = [self._far[a][b] for a, b in pairwise(order)]
        self._beyond = list(accumulate(reversed(legs), initial=0))[::-1]  # the moves after each nut
        self.most_eaten = 0  # by any route that could still have been short enough

    def _nuts_eaten(self, state: Visit) -> int:
        return ((state[1] ^ self.start[1]) & self._graph.wanted).bit_count()

    def is_goal(self, state: Visit) -> bool:
        return self._nuts_eaten(state) == len(self._order)

    def successors(self, state: Visit) -> Iterator[tuple[Leg, Visit]]:
        done = self._nuts_eaten(state)
        self.most_eaten = max(self.most_eaten, done)
        later = set(self._order[done + 1 :])
        return (way for way in super().successors(state) if way[1][0] not in later)

    def heuristic(self, state: Visit) -> int:
        done = self._nuts_eaten(state)
        if done == len(self._order):
            return 0
        return self._far[self._order[done]][state[0]] + self._beyond[done]

    def tie_break(self, state: Visit, cost: int) -> tuple[float, ...]:
        return (-cost,)

    def is_dominated(self, state: Visit, cost: int) -> bool:
        return cost + self.heuristic(state) >= self._limit or super().is_dominated(state, cost)
