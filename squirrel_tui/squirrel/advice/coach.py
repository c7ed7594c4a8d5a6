"""Par, hints and the review for Hungry Squirrel, all from the solver."""

from bisect import bisect_left
from collections.abc import Callable
from itertools import groupby, pairwise

from squirrel_tui.board.geometry import Direction
from squirrel_tui.engine.coach import Hint, Overlay, Review, Stroke
from squirrel_tui.engine.par import Report, Solution, ignore
from squirrel_tui.engine.view import GameView
from squirrel_tui.search.budget import FULL_BUDGET, Budget, OutOfBudget, Stop, never
from squirrel_tui.squirrel.advice.review import (
    Finding,
    Reviewer,
    decision,
    name_at,
    numbered,
    overviews,
)
from squirrel_tui.squirrel.messages import NO_LONGER_WINNABLE, NO_WAY_TO_WIN, TOO_BIG_FOR_A_HINT
from squirrel_tui.squirrel.solver.piece_graph import State
from squirrel_tui.squirrel.solver.solver import MOST_TO_SEARCH, Solver
from squirrel_tui.support.errors import Refused
from squirrel_tui.support.text import counted

_SPOKEN_TURNS = 4
_SHOWN_FINDINGS = 5
_REVIEW_BUDGET = 2 * FULL_BUDGET


class SquirrelCoach:
    """Advice on a board after a route has been walked on it."""

    def __init__(
        self,
        solver: Solver,
        route: str,
        best: Solution | None,
        view_after: Callable[[str], GameView],
    ) -> None:
        self._solver = solver
        self._route = route
        self._best = best
        self._view_after = view_after

    def best(self, stop: Stop = never, report: Report = ignore) -> Solution:
        return self._best or self._solver.solve(None, stop, report)

    def bad_news(self, stop: Stop = never) -> str:
        solver = self._solver
        if not solver.is_hopeless(solver.after(self._route), stop):
            return ""
        spoiled = self._route and not solver.is_hopeless(solver.start, stop)
        return NO_LONGER_WINNABLE if spoiled else NO_WAY_TO_WIN

    def hint(self, depth: int, stop: Stop = never) -> Hint:
        best = self.best(stop)
        if best.winnable is False:
            return Hint(NO_WAY_TO_WIN, gives_help=False)
        now = self._solver.after(self._route)
        rest = self._solver.advise(now, best, stop)
        if rest.winnable is None:
            return Hint(TOO_BIG_FOR_A_HINT, gives_help=False)
        if depth == 0 or rest.route is None:
            return self._outlook(best, rest, stop)
        return self._next_nut(now, rest.route, rest.exact, shows_way=depth > 1)

    def _outlook(self, best: Solution, rest: Solution, stop: Stop) -> Hint:
        """Whether par is still in reach and, if not, when it last was."""
        if best.route is None:
            return Hint("Par is not known, but this game can still be won.")
        target, goal = len(best.route), "Par" if best.exact else "The best route found"
        if rest.route is not None and len(self._route) + len(rest.route) <= target:
            return Hint(f"{goal} is still in reach, with {counted(len(rest.route), 'move')} to go.")

        def is_gone(moves: int) -> bool:
            then = self._solver.advise(self._solver.after(self._route[:moves]), best, stop)
            return then.route is None or moves + len(then.route) > target

        last = bisect_left(range(min(len(self._route), target + 1)), True, lo=1, key=is_gone) - 1
        if rest.route is None:
            text = "This game can no longer be won."
        else:
            total = len(self._route) + len(rest.route)
            text = f"{goal} is out of reach: the best from here is {total}."
            if not rest.exact:
                text = f"{goal} may be out of reach: keeping to its order from here takes {total}."
        when = f"after move {last}" if last else "at the start"
        return Hint(
            f"{text} {goal} was last {'' if rest.exact else 'surely '}in reach {when}.",
            last_chance=last,
        )

    def _next_nut(self, now: State, route: str, exact: bool, *, shows_way: bool) -> Hint:
        solver, wanted = self._solver, self._solver.graph.wanted
        paid, before = 0, now
        for moves, then in solver.graph.meals(now, route):  # noqa: B007
            if (then.eaten ^ now.eaten) & wanted:
                break
            paid, before = paid + max(before.points - then.points, 0), then
        opening, nut = "Hint" if exact else "Hint (best found)", name_at(solver, then)
        if not shows_way:
            return Hint(f"{opening}: next, {nut}.", Overlay(focus=then.cell))
        toll = f" That costs {paid} points on the way." if paid else ""
        overlay = Overlay([Stroke(now.cell, route[:moves])], focus=then.cell)
        return Hint(f"{opening}: {_spoken(route[:moves])} to {nut}.{toll}", overlay)

    def best_turns(self, stop: Stop = never) -> list[str]:
        solver = self._solver
        if (route := self.best(stop).route) is None:
            raise Refused("No winning route is known.")
        meals = dict(solver.graph.meals(solver.start, route))
        return [route[begin:end] for begin, end in pairwise([0, *meals])]

    def review(self, stop: Stop = never) -> Review:
        board, best = self._solver.board, self.best(stop)
        found: list[Finding] = []
        summary = f"{counted(len(self._route), 'move')}, {best.par}."
        if nuts_left := self._solver.graph.wanted & ~self._solver.after(self._route).eaten:
            summary = f"Not won: {summary}"
        try:
            if len(numbered(board, best.route or "")) > MOST_TO_SEARCH:
                raise OutOfBudget
            if best.exact:
                reviewer = Reviewer(self._solver, self._route, Budget(_REVIEW_BUDGET, stop))
                found.extend(reviewer.findings())
        except OutOfBudget:
            summary += " This board is too big to judge every move."
        if best.par.proven == len(self._route) and not (found or nuts_left):
            summary += " Not a move wasted."
        found.sort(key=lambda finding: (finding.cost is not None, -(finding.cost or 0)))
        worst = found[:_SHOWN_FINDINGS]
        decisions = [decision(self._view_after(self._route[: it.move - 1]), it) for it in worst]
        orders = overviews(board, self._view_after(""), self._route, best.route)
        return Review(summary, orders + decisions, [*numbered(board, best.route or "")])


def _spoken(route: str) -> str:
    turns = [f"{Direction(way).word} {len(list(steps))}" for way, steps in groupby(route)]
    return ", ".join(turns[:_SPOKEN_TURNS]) + (" and on" if len(turns) > _SPOKEN_TURNS else "")
