"""How far ahead a board makes its player think.

A trip is a shortest way to one nut that meets no other, for one set of cashews paid on the way.
Foresight is the least k with which this player gets par: plan the next k nuts in the fewest moves,
walk to the first of them, and plan again. Ties go the player's way. Nearest-first is k = 1.
"""

from functools import cache
from itertools import count
from typing import NamedTuple

from squirrel_tui.board.grid import members
from squirrel_tui.search.budget import Budget
from squirrel_tui.search.problem import a_star
from squirrel_tui.squirrel.solver.calm import CalmSolver
from squirrel_tui.squirrel.solver.heuristic import FAR, Heuristic
from squirrel_tui.squirrel.solver.piece_graph import START
from squirrel_tui.squirrel.solver.problem import NextNutProblem

_KEPT_COST = 25


class Trip(NamedTuple):
    """Its length, the nut at its end, and all that has been eaten by then."""

    moves: int
    nut: int
    eaten: int


class Foresight:
    """Measures a winnable board of ordinary pieces. Its methods raise OutOfBudget."""

    def __init__(self, solver: CalmSolver, par: int, budget: Budget) -> None:
        self._graph = graph = solver.graph
        self._par = par
        self._budget = budget
        self._wanted = graph.wanted
        self._edges = graph.edges(solver.start.cell, budget)
        self._heuristic = Heuristic(graph, self._edges, budget)
        self.trips = cache(self._trips)
        self._plan = cache(self._shortest_plan)
        self._orders = cache(self._orders_within)

    def depth(self, at_most: int | None = None) -> int:
        """The foresight; or `at_most`, if it is that or more."""
        return next(k for k in count(1) if k == at_most or self._gets_par(k))

    def best_orders(self) -> set[tuple[int, ...]]:
        """Each order of the nuts that makes par."""
        return self._orders(START, 0, self._par)

    def _gets_par(self, k: int) -> bool:
        if k >= self._wanted.bit_count():
            return True
        places = {(START, 0, 0)}
        for _ in members(self._wanted):
            places = {
                (nut, now, made + moves)
                for here, eaten, made in places
                for moves, nut, now in self.trips(here, eaten)
                if self._may_finish(nut, now, self._par - made - moves)
                and moves + self._plan(nut, now, k - 1) == self._plan(here, eaten, k) < FAR
            }
        return bool(places)

    def _may_finish(self, here: int, eaten: int, moves: int) -> bool:
        return self._heuristic(here, self._wanted & ~eaten) <= moves

    def _shortest_plan(self, here: int, eaten: int, k: int) -> int:
        if k == 0 or eaten & self._wanted == self._wanted:
            return 0
        self._budget.spend(_KEPT_COST)
        best = FAR
        for moves, nut, now in self.trips(here, eaten):
            if moves + min(k - 1, (self._wanted & ~now).bit_count()) >= best:
                break  # the trips come shortest first, and each further nut takes a move
            best = min(best, moves + self._plan(nut, now, k - 1))
        return best

    def _orders_within(self, here: int, eaten: int, allowed: int) -> set[tuple[int, ...]]:
        if eaten & self._wanted == self._wanted:
            return {()}
        orders = {
            (nut, *rest)
            for moves, nut, now in self.trips(here, eaten)
            if self._may_finish(nut, now, allowed - moves)
            for rest in self._orders(nut, now, allowed - moves)
        }
        self._budget.spend(_KEPT_COST * (1 + len(orders)))
        return orders

    def _trips(self, origin: int, eaten: int) -> list[Trip]:
        """Shortest first. A way is dropped if another got there as soon with no more cashews."""
        points = sum(self._graph.nuts[piece].nutrition_points for piece in members(eaten))
        problem = NextNutProblem(self._graph, self._edges, (origin, eaten, points), self._budget)
        trips: list[Trip] = []
        goals = ((node.cost, node.state[1], node.state[0]) for node in a_star(problem))
        for moves, had, nut in sorted(goals):
            if not any(it.nut == nut and it.eaten & had == it.eaten for it in trips):
                trips.append(Trip(moves, nut, had))
        return trips
