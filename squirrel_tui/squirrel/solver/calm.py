"""Par on a calm board, where nothing happens but that nuts are eaten."""

from contextlib import suppress
from itertools import pairwise

from squirrel_tui.board.effects import is_repeatable
from squirrel_tui.board.entity import name_of
from squirrel_tui.board.grid import Flood, members
from squirrel_tui.engine.par import UNKNOWN, UNWINNABLE, Report, Solution, ignore
from squirrel_tui.search.budget import Budget, OutOfBudget, Stop, never
from squirrel_tui.squirrel.solver.base import Arrival, Solver
from squirrel_tui.squirrel.solver.heuristic import FAR
from squirrel_tui.squirrel.solver.many_nuts.walker import Walker
from squirrel_tui.squirrel.solver.piece_graph import PieceGraph, State
from squirrel_tui.squirrel.solver.problem import ParProblem
from squirrel_tui.squirrel.state.board import Board
from squirrel_tui.support.errors import Refused, Unforeseeable

FEW_NUTS = 14  # up to this many, every order is searched first
MOST_TO_SEARCH = 28  # and past this many, it is not worth trying


class CalmSolver(Solver):
    """Searches a graph of the nuts, and never plays a move. That is why it is fast."""

    def __init__(self, board: Board) -> None:
        for piece in board.pieces.values():
            if piece.has_behaviour:
                raise Refused(f"The calm solver cannot judge a board with a {name_of(piece)}.")
        self.board = board
        self.graph = PieceGraph(board.grid, board.nuts)
        self.start = State(board.start, points=board.points)
        self.before_any_move = Arrival(0, board.start, None, board.points)
        own_rules = [nut for nut in self.graph.nuts if nut.has_own_rule]
        self._fickle = [nut for nut in own_rules if not is_repeatable(nut.points_rule)]

    def after(self, route: str) -> State:
        return self.graph.follow(self.start, route)[-1]

    def follow(self, route: str) -> list[Arrival]:
        arrivals = []
        states = self.graph.follow(self.start, route)
        for moves, (before, after) in enumerate(pairwise(states), 1):
            eaten = self.board.nuts[after.cell] if after.eaten != before.eaten else None
            arrivals.append(Arrival(moves, after.cell, eaten, after.points))
        return arrivals

    def best(self, stop: Stop = never, report: Report = ignore) -> Solution:
        return self.solve(None, stop, report)

    def tolls_on(self, route: str, state: State | None = None) -> int:
        """The pieces that a route eats though it need not, as a bit mask."""
        before = state or self.start
        return self.graph.follow(before, route)[-1].eaten & ~before.eaten & ~self.graph.wanted

    def solve(
        self, state: State | None = None, stop: Stop = never, report: Report = ignore
    ) -> Solution:
        """The best route from the start, or from `state`."""
        state = state or self.start
        answer = self._plain_answer(state)
        if answer:
            return answer
        nuts = self.graph.nuts_left(state)
        is_searched_first = nuts <= FEW_NUTS or not self.graph.is_ordinary
        if is_searched_first:
            found = self.solve_exactly(state, Budget(stop=stop))
            if found.exact:
                return found
        if stop():
            return UNKNOWN
        if self._is_a_nut_walled_off():
            return UNWINNABLE
        from squirrel_tui.squirrel.solver.many_nuts.search import (
            ManyNuts,
        )  # most games never need it

        found = ManyNuts(self.graph, state, stop, report).solve()
        # A tour proves the moves. Where it pays tolls, only the search proves the most points too.
        is_settled = found.exact and not self.tolls_on(found.route or "", state)
        if not is_searched_first and not is_settled and (nuts <= MOST_TO_SEARCH or not found.route):
            searched = self.solve_exactly(state, Budget(stop=stop))
            return searched if searched.exact else found
        return found

    def solve_exactly(self, state: State, budget: Budget) -> Solution:
        answer = self._plain_answer(state)
        if answer:
            return answer
        try:
            return ParProblem(self.graph, state, budget).solve()
        except OutOfBudget:
            return UNKNOWN

    def advise(self, route: str, best: Solution, stop: Stop = never) -> Solution:
        """The best way on after a route. Where `best` shows the way, there is no slow search."""
        state = self.after(route)
        many = self.graph.nuts_left(self.start) > FEW_NUTS
        if not best.route or (best.exact and not many) or self._plain_answer(state):
            return self.solve(state, stop)
        places = self.graph.follow(self.start, best.route)
        if state in places:
            return best._replace(route=best.route[places.index(state) :], bound=None)
        cells = dict.fromkeys(self.graph.grid.index(place.cell) for place in places)
        walker = Walker(self.graph, state, Budget(stop=stop))
        kept = UNKNOWN
        with suppress(OutOfBudget):
            if walker.eat_in_order(cells, closed=walker.tolls.difference(cells)):
                makes_par = len(route) + len(walker.route) == best.par.proven
                kept = Solution(walker.route, walker.points, exact=makes_par)
        if kept.exact:
            return kept
        found = self.solve(state, stop)
        if kept.route and len(kept.route) < (found.moves or FAR):
            return kept._replace(bound=found.bound)
        return found

    def is_hopeless(self, route: str, stop: Stop = never) -> bool:
        return self.can_win(self.after(route), Budget(stop=stop)) is False

    def can_win(self, state: State, budget: Budget) -> bool | None:
        """None if that is not known. Any win will do here, so nearest-first is tried first."""
        answer = self._plain_answer(state)
        if answer:
            return answer.winnable
        with suppress(OutOfBudget):
            if Walker(self.graph, state, budget).eat_nearest_first():
                return True
        if not budget.stop() and self._is_a_nut_walled_off():
            return False
        return self.solve_exactly(state, budget).winnable

    def _plain_answer(self, state: State) -> Solution | None:
        """Where there is no need to search, or no use in it."""
        if state.points < 0 or not self.graph.wanted:  # dead, or with no nut to win by
            return UNWINNABLE
        if self._fickle:
            kind = type(self._fickle[0]).__name__
            raise Unforeseeable(f"{kind}.points_after gave two answers to one question.")
        return None

    def _is_a_nut_walled_off(self) -> bool:
        graph = self.graph
        nuts = (graph.cells[nut] for nut in members(graph.wanted))
        return not Flood(graph.grid).reaches(graph.grid.index(self.board.start), nuts)
