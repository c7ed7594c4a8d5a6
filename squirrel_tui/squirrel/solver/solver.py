"""The solver's front door."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from squirrel_tui.board.grid import Flood, members
from squirrel_tui.engine.par import UNKNOWN, UNWINNABLE, Solution
from squirrel_tui.search.budget import Budget, OutOfBudget, Stop, never
from squirrel_tui.squirrel.board import Board
from squirrel_tui.squirrel.solver.piece_graph import Situation, Survey
from squirrel_tui.squirrel.solver.problem import best_route
from squirrel_tui.squirrel.solver.walker import Walker

FEW_NUTS = 14  # up to this many, every order is searched first
MOST_TO_SEARCH = 28  # and past this many, it is not worth trying

Report = Callable[[Solution], object]


class Solver:
    """Answers questions about one board, and keeps what it has learnt for the next one."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.survey = Survey(board)
        self.start = Situation(board.start)
        self.best: Solution | None = None  # from the start, once it has been worked out
        self.best_so_far = UNKNOWN
        self.is_easy = self.survey.wanted.bit_count() <= FEW_NUTS  # to solve again from anywhere

    def follow(self, route: str, situation: Situation | None = None) -> Iterator[Situation]:
        """The situation after each move of a route."""
        survey = self.survey
        cell, eaten, points = situation or self.start
        for direction in route:
            cell = cell.step(direction)
            piece = survey.piece_at.get(survey.grid.index(cell))
            if piece is not None and not eaten >> piece & 1:
                eaten, points = eaten | 1 << piece, survey.nuts[piece].points_after(points)
            yield Situation(cell, eaten, points)

    def after(self, route: str, situation: Situation | None = None) -> Situation:
        last = situation or self.start
        for last in self.follow(route, situation):  # noqa: B007
            pass
        return last

    def tolls_on(self, route: str, situation: Situation | None = None) -> int:
        """The pieces that a route eats though it need not, as a bit mask."""
        before = situation or self.start
        return self.after(route, before).eaten & ~before.eaten & ~self.survey.wanted

    def solve(
        self, situation: Situation | None = None, stop: Stop = never, report: Report | None = None
    ) -> Solution:
        """The best route from the start or from `situation`. `report` is told of progress."""
        if situation not in (None, self.start):
            return self._search(situation or self.start, stop, report or (lambda _: None))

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

    def _search(self, situation: Situation, stop: Stop, report: Report) -> Solution:
        if answer := self._plain_answer(situation):
            return answer
        nuts = (self.survey.wanted & ~situation.eaten).bit_count()
        is_searched_first = nuts <= FEW_NUTS or not self.survey.is_ordinary
        if is_searched_first and (found := self.solve_exactly(situation, Budget(stop=stop))).exact:
            return found
        if stop():
            return UNKNOWN
        if self._is_a_nut_walled_off():
            return UNWINNABLE
        from squirrel_tui.squirrel.solver.many_nuts import ManyNuts  # most games never need it

        found = ManyNuts(self.survey, situation, stop, report).solve()
        # A tour proves the moves. Where it pays tolls, only the search proves the most points too.
        is_settled = found.exact and not self.tolls_on(found.route or "", situation)
        if not is_searched_first and not is_settled and (nuts <= MOST_TO_SEARCH or not found.route):
            searched = self.solve_exactly(situation, Budget(stop=stop))
            return searched if searched.exact else found
        return found

    def solve_exactly(self, situation: Situation, budget: Budget) -> Solution:
        if answer := self._plain_answer(situation):
            return answer
        try:
            found = best_route(self.survey, situation, budget)
        except OutOfBudget:
            return UNKNOWN
        return Solution(*found, exact=True) if found else UNWINNABLE

    def advise(self, situation: Situation, stop: Stop = never) -> Solution:
        """As `solve`, but on a board that is slow to solve it keeps to the route that it knows."""
        known = self.best_so_far if self.best_so_far.route else self.solve(stop=stop)
        if self.is_easy or not known.route or self._plain_answer(situation):
            return self.solve(situation, stop)
        places = [self.start, *self.follow(known.route)]
        if situation in places:
            return known._replace(route=known.route[places.index(situation) :], bound=None)
        if (self.survey.wanted & ~situation.eaten).bit_count() <= FEW_NUTS // 2:
            return self.solve(situation, stop)
        cells = dict.fromkeys(self.survey.grid.index(place.cell) for place in places)
        walker = Walker(self.survey, situation, Budget(stop=stop))
        with suppress(OutOfBudget):
            if walker.eat_in_order(cells, closed=walker.tolls.difference(cells)):
                return Solution(walker.route, walker.points, exact=False)
        return UNKNOWN

    def is_hopeless(self, situation: Situation, stop: Stop = never) -> bool:
        return self.can_win(situation, Budget(stop=stop)) is False

    def can_win(self, situation: Situation, budget: Budget) -> bool | None:
        """None if that is not known. Any win will do here, so nearest-first is tried first."""
        if answer := self._plain_answer(situation):
            return answer.winnable
        with suppress(OutOfBudget):
            if Walker(self.survey, situation, budget).eat_nearest_first():
                return True
        if not budget.stop() and self._is_a_nut_walled_off():
            return False
        return self.solve_exactly(situation, budget).winnable

    def _plain_answer(self, situation: Situation) -> Solution | None:
        """Where there is no need to search, or no use in it."""
        if situation.points < 0 or not self.survey.wanted:  # dead, or with no nut to win by
            return UNWINNABLE
        return None if self.survey.is_foreseeable else UNKNOWN

    def _is_a_nut_walled_off(self) -> bool:
        survey = self.survey
        nuts = (survey.cells[nut] for nut in members(survey.wanted))
        return not Flood(survey.grid).reaches(survey.grid.index(self.board.start), nuts)
