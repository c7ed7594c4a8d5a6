"""The solver's front door."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from squirrel_tui.board.grid import Flood, members
from squirrel_tui.engine.par import UNKNOWN, UNWINNABLE, Solution
from squirrel_tui.search.budget import Budget, OutOfBudget, Stop, never
from squirrel_tui.squirrel.board import Board
from squirrel_tui.squirrel.solver.piece_graph import PieceGraph, State
from squirrel_tui.squirrel.solver.problem import best_route
from squirrel_tui.squirrel.solver.walker import Walker

FEW_NUTS = 14  # up to this many, every order is searched first
MOST_TO_SEARCH = 28  # and past this many, it is not worth trying

OnProgress = Callable[[Solution], object]


class Solver:
    """Answers questions about one board, and keeps what it has learnt for the next one."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.graph = PieceGraph(board)
        self.start = State(board.start)
        self.best: Solution | None = None  # from the start, once it has been worked out
        self.best_so_far = UNKNOWN
        self.is_easy = self.graph.wanted.bit_count() <= FEW_NUTS  # to solve again from anywhere

    def follow(self, route: str, state: State | None = None) -> Iterator[State]:
        """The state after each move of a route."""
        graph = self.graph
        cell, eaten, points = state or self.start
        for direction in route:
            cell = cell.step(direction)
            piece = graph.piece_at.get(graph.grid.index(cell))
            if piece is not None and not eaten >> piece & 1:
                eaten, points = eaten | 1 << piece, graph.nuts[piece].points_after(points)
            yield State(cell, eaten, points)

    def after(self, route: str, state: State | None = None) -> State:
        last = state or self.start
        for last in self.follow(route, state):  # noqa: B007
            pass
        return last

    def tolls_on(self, route: str, state: State | None = None) -> int:
        """The pieces that a route eats though it need not, as a bit mask."""
        before = state or self.start
        return self.after(route, before).eaten & ~before.eaten & ~self.graph.wanted

    def solve(
        self, state: State | None = None, stop: Stop = never, report: OnProgress | None = None
    ) -> Solution:
        """The best route from the start or from `state`. `report` is told of progress."""
        if state not in (None, self.start):
            return self._search(state or self.start, stop, report or (lambda _: None))

        def note(solution: Solution) -> None:
            self.best_so_far = solution
            if report:
                report(solution)

        if self.best is None:
            found = self._search(self.start, stop, note)
            if stop():
                return found
            self.best = self.best_so_far = found
            self.is_easy &= found.exact
        return self.best

    def _search(self, state: State, stop: Stop, report: OnProgress) -> Solution:
        if answer := self._plain_answer(state):
            return answer
        nuts = (self.graph.wanted & ~state.eaten).bit_count()
        is_searched_first = nuts <= FEW_NUTS or not self.graph.is_ordinary
        if is_searched_first and (found := self.solve_exactly(state, Budget(stop=stop))).exact:
            return found
        if stop():
            return UNKNOWN
        if self._is_a_nut_walled_off():
            return UNWINNABLE
        from squirrel_tui.squirrel.solver.many_nuts import ManyNuts  # most games never need it

        found = ManyNuts(self.graph, state, stop, report).solve()
        # A tour proves the moves. Where it pays tolls, only the search proves the most points too.
        is_settled = found.exact and not self.tolls_on(found.route or "", state)
        if not is_searched_first and not is_settled and (nuts <= MOST_TO_SEARCH or not found.route):
            searched = self.solve_exactly(state, Budget(stop=stop))
            return searched if searched.exact else found
        return found

    def solve_exactly(self, state: State, budget: Budget) -> Solution:
        if answer := self._plain_answer(state):
            return answer
        try:
            found = best_route(self.graph, state, budget)
        except OutOfBudget:
            return UNKNOWN
        return Solution(*found, exact=True) if found else UNWINNABLE

    def advise(self, state: State, stop: Stop = never) -> Solution:
        """As `solve`, but on a board that is slow to solve it keeps to the route that it knows."""
        known = self.best_so_far if self.best_so_far.route else self.solve(stop=stop)
        if self.is_easy or not known.route or self._plain_answer(state):
            return self.solve(state, stop)
        places = [self.start, *self.follow(known.route)]
        if state in places:
            return known._replace(route=known.route[places.index(state) :], bound=None)
        if (self.graph.wanted & ~state.eaten).bit_count() <= FEW_NUTS // 2:
            return self.solve(state, stop)
        cells = dict.fromkeys(self.graph.grid.index(place.cell) for place in places)
        walker = Walker(self.graph, state, Budget(stop=stop))
        with suppress(OutOfBudget):
            if walker.eat_in_order(cells, closed=walker.tolls.difference(cells)):
                return Solution(walker.route, walker.points, exact=False)
        return UNKNOWN

    def is_hopeless(self, state: State, stop: Stop = never) -> bool:
        return self.can_win(state, Budget(stop=stop)) is False

    def can_win(self, state: State, budget: Budget) -> bool | None:
        """None if that is not known. Any win will do here, so nearest-first is tried first."""
        if answer := self._plain_answer(state):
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
        return None if self.graph.is_foreseeable else UNKNOWN

    def _is_a_nut_walled_off(self) -> bool:
        graph = self.graph
        nuts = (graph.cells[nut] for nut in members(graph.wanted))
        return not Flood(graph.grid).reaches(graph.grid.index(self.board.start), nuts)
