"""The solver's front door."""

from collections.abc import Iterator
from typing import NamedTuple

from squirrel_tui.core.coach import Stop, never
from squirrel_tui.core.par import Par
from squirrel_tui.core.paths import Flood
from squirrel_tui.squirrel.board import Board
from squirrel_tui.squirrel.solver.budget import FULL_BUDGET, Budget, OutOfBudget
from squirrel_tui.squirrel.solver.greedy import quick_route
from squirrel_tui.squirrel.solver.search import best_route
from squirrel_tui.squirrel.solver.survey import Situation, Survey, members

_QUICK_BUDGET = FULL_BUDGET // 4


class Solution(NamedTuple):
    """The best way to win that was found."""

    route: str | None  # None if no win was found
    points: int | None  # at the end of the route
    exact: bool  # whether nothing better exists

    @property
    def moves(self) -> int | None:
        return None if self.route is None else len(self.route)

    @property
    def winnable(self) -> bool | None:
        """None if that is not known."""
        if self.route is None and not self.exact:
            return None
        return self.route is not None

    @property
    def par(self) -> Par:
        return Par(self.moves, self.exact)


_UNWINNABLE = Solution(None, None, exact=True)
_UNKNOWN = Solution(None, None, exact=False)


class Solver:
    """Answers questions about one board, and keeps what it has surveyed for the next one."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.survey = Survey(board)
        self.start = Situation(board.start)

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

    def solve(self, situation: Situation | None = None, stop: Stop = never) -> Solution:
        """The best route from the start or from `situation`; past the budget, a quick one."""
        situation = situation or self.start
        exact = self.solve_exactly(situation, Budget(stop=stop))
        return exact if exact.exact else self._solve_quickly(situation, Budget(_QUICK_BUDGET, stop))

    def solve_exactly(self, situation: Situation, budget: Budget) -> Solution:
        if self._is_plainly_lost(situation):
            return _UNWINNABLE
        if not self.survey.is_foreseeable:
            return _UNKNOWN
        try:
            found = best_route(self.survey, situation, budget)
        except OutOfBudget:
            return _UNKNOWN
        return Solution(*found, exact=True) if found else _UNWINNABLE

    def is_hopeless(self, situation: Situation, stop: Stop = never) -> bool:
        return self.can_win(situation, Budget(stop=stop)) is False

    def can_win(self, situation: Situation, budget: Budget) -> bool | None:
        """None if that is not known. Any win will do here, so the quick route is tried first."""
        solution = self._solve_quickly(situation, budget)
        if solution == _UNKNOWN:
            solution = self.solve_exactly(situation, budget)
        return solution.winnable

    def _solve_quickly(self, situation: Situation, budget: Budget) -> Solution:
        if self._is_plainly_lost(situation):
            return _UNWINNABLE
        if not self.survey.is_foreseeable:
            return _UNKNOWN
        try:
            route = quick_route(self.survey, situation, budget)
        except OutOfBudget:
            route = None
        if route is not None:
            return Solution(route, self.after(route, situation).points, exact=False)
        return _UNWINNABLE if not budget.stop() and self._is_a_nut_walled_off() else _UNKNOWN

    def _is_plainly_lost(self, situation: Situation) -> bool:
        """Dead, or on a board with no nut to win by."""
        return situation.points < 0 or not self.survey.wanted

    def _is_a_nut_walled_off(self) -> bool:
        survey = self.survey
        nuts = (survey.cells[nut] for nut in members(survey.wanted))
        return not Flood(survey.grid).reaches(survey.grid.index(self.board.start), nuts)
