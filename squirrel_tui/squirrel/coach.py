"""Par, hints and the review for Hungry Squirrel, all from the solver."""

from itertools import groupby

from squirrel_tui.core.coach import (
    ROUTE_LEGEND,
    Finding,
    Hint,
    Review,
    Stop,
    compare_routes,
    never,
)
from squirrel_tui.core.geometry import Direction, Position
from squirrel_tui.core.par import Par
from squirrel_tui.core.text import counted
from squirrel_tui.core.view import Tile, Tone
from squirrel_tui.squirrel.messages import NO_LONGER_WINNABLE, NO_WAY_TO_WIN, TOO_BIG_FOR_A_HINT
from squirrel_tui.squirrel.review import Reviewer, first_meal, name_at
from squirrel_tui.squirrel.rules import SquirrelRules
from squirrel_tui.squirrel.solver import Budget, Situation, Solver
from squirrel_tui.squirrel.solver.budget import FULL_BUDGET, OutOfBudget
from squirrel_tui.squirrel.view import SquirrelView

_ARROWS = {"u": "^", "d": "v", "l": "<", "r": ">"}
_SPOKEN_TURNS = 4
_SHOWN_FINDINGS = 3
_REVIEW_BUDGET = 2 * FULL_BUDGET


def arrows(start: Position, route: str) -> dict[Position, str]:
    """In each cell of a route, the way on from it; the first one, if it is passed twice."""
    steps = zip([start, *start.trail(route)], route, strict=False)
    return {cell: _ARROWS[direction] for cell, direction in reversed(list(steps))}


class SquirrelCoach:
    """Advice on a board after a route has been walked on it."""

    def __init__(self, solver: Solver, route: str) -> None:
        self._solver = solver
        self._route = route

    def par(self, stop: Stop = never) -> Par:
        return self._solver.solve(stop=stop).par

    def bad_news(self, stop: Stop = never) -> str:
        solver = self._solver
        if not solver.is_hopeless(solver.after(self._route), stop):
            return ""
        spoiled = self._route and not solver.is_hopeless(solver.start, stop)
        return NO_LONGER_WINNABLE if spoiled else NO_WAY_TO_WIN

    def hint(self, stop: Stop = never) -> Hint:
        """The best route from here, as far as the next piece on it."""
        solver = self._solver
        now = solver.after(self._route)
        route, _, exact = solver.solve(now, stop)
        if route is None:
            return Hint(self.bad_news(stop) if exact else TOO_BIG_FOR_A_HINT)
        moves, meal = first_meal(solver, now, route)
        text = f"{'Hint' if exact else 'Hint (best found)'}: {_spoken(route[:moves])} "
        text += f"to {name_at(solver, meal)}."
        if meal.points < now.points:
            text += f" That costs {now.points - meal.points} points."
        elif self._costs_a_cashew(route, now):
            text += " The route costs a cashew later."
        marks = arrows(now.cell, route[:moves]).items()
        return Hint(text, {cell: Tile(arrow, Tone.GUIDE) for cell, arrow in marks})

    def review(self, stop: Stop = never) -> Review:
        start = self._solver.board.start
        best = self._solver.solve(stop=stop)
        found: list[Finding] = []
        summary = f"{counted(len(self._route), 'move')}, {best.par}."
        try:
            if best.exact:
                found.extend(
                    Reviewer(self._solver, self._route, Budget(_REVIEW_BUDGET, stop)).findings()
                )
        except OutOfBudget:
            summary += " This board is too big to judge every move."
        if best.par.proven == len(self._route) and not found:
            summary += " Not a move wasted."
        found.sort(key=lambda finding: (finding.cost is not None, -(finding.cost or 0)))
        marks = compare_routes(start.trail(self._route), start.trail(best.route or ""))
        board = SquirrelRules(self._solver.board.to_maze())
        board.place(*start)
        return Review(SquirrelView(board), marks, ROUTE_LEGEND, summary, found[:_SHOWN_FINDINGS])

    def _costs_a_cashew(self, route: str, now: Situation) -> bool:
        eaten = self._solver.after(route, now).eaten & ~now.eaten
        return bool(eaten & ~self._solver.survey.wanted)


def _spoken(route: str) -> str:
    turns = [f"{Direction(way).word} {len(list(steps))}" for way, steps in groupby(route)]
    return ", ".join(turns[:_SPOKEN_TURNS]) + (" and on" if len(turns) > _SPOKEN_TURNS else "")
