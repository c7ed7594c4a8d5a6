"""Par, hints and the review for Hungry Squirrel, all from the solver."""

from collections.abc import Callable
from functools import cache
from itertools import groupby, pairwise

from squirrel_tui.board.geometry import Direction
from squirrel_tui.engine.coach import Hint, Overlay, Review, Stroke, last_chance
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
        if (best := self.best(stop)).winnable is False:
            return Hint(NO_WAY_TO_WIN, gives_help=False)
        rest_after = cache(lambda moves: self._solver.advise(self._route[:moves], best, stop))
        made = len(self._route)
        if (rest := rest_after(made)).winnable is None:
            return Hint(TOO_BIG_FOR_A_HINT, gives_help=False)
        if best.route is None and depth == 0:
            return Hint("Par is not known, but this game can still be won.")

        def is_in_reach(moves: int) -> bool | None:
            then, spare = rest_after(moves), (best.moves or 0) - moves
            if then.route is not None and len(then.route) <= spare:
                return True
            return False if then.exact or (then.bound or 0) > spare else None

        goal, reach = "Par" if best.exact else "The best route found", is_in_reach(made)
        total = made + (rest.moves or 0)
        if (
            reach is None and best.route and (depth == 0 or best.exact)
        ):  # the player may know better
            text = f"{goal} may be in reach, but the best found from here is {total}."
            return Hint(text, gives_help=not best.exact)
        if depth > 0 and rest.route:
            return self._next_nut(
                self._solver.after(self._route), rest.route, rest.exact, shows_way=depth > 1
            )
        if reach:
            return Hint(f"{goal} is still in reach, with {counted(total - made, 'move')} to go.")
        text = "This game can no longer be won."
        if rest.route:
            found = "best" if rest.exact else "best found"
            text = f"{goal} is out of reach: the {found} from here is {total}."
        last, when = last_chance(min(made, (best.moves or 0) + 1), is_in_reach, "move")
        return Hint(f"{text} {goal} {when}", last_chance=last)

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
