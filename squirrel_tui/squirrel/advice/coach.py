"""Par, hints and the review for Hungry Squirrel, all from the solver."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise

from squirrel_tui.board.geometry import Direction
from squirrel_tui.board.maze import Maze
from squirrel_tui.engine.coach import (
    NO_HINT,
    Hint,
    Overlay,
    Review,
    ReviewPage,
    Stroke,
    last_chance,
)
from squirrel_tui.engine.par import UNKNOWN, Report, Solution, ignore
from squirrel_tui.engine.view import GameView, Phase
from squirrel_tui.search.budget import FULL_BUDGET, Budget, OutOfBudget, Stop, never
from squirrel_tui.squirrel.advice.chases.advice import ChaseAdvice
from squirrel_tui.squirrel.advice.chases.ideas import Aim, spoken
from squirrel_tui.squirrel.advice.chases.trace import is_a_chase
from squirrel_tui.squirrel.advice.review import (
    Finding,
    Reviewer,
    decision,
    move_by_move,
    numbered,
    overviews,
)
from squirrel_tui.squirrel.messages import (
    LOST_FROM_HERE,
    NO_LONGER_WINNABLE,
    NO_WAY_TO_WIN,
    TOO_BIG_FOR_A_HINT,
)
from squirrel_tui.squirrel.solver.calm import MOST_TO_SEARCH, CalmSolver
from squirrel_tui.squirrel.solver.real_moves import MoveSearch, MoveSolver
from squirrel_tui.squirrel.state.start import Start
from squirrel_tui.support.errors import Refused, Unforeseeable
from squirrel_tui.support.text import counted

_SHOWN_FINDINGS = 5
_REVIEW_BUDGET = 2 * FULL_BUDGET


class SquirrelCoach:
    """Advice on a board after a route has been walked on it."""

    def __init__(
        self,
        start: Start,
        route: str,
        best: Solution | None,
        view_after: Callable[[str], GameView],
        now: Maze | None,
    ) -> None:
        """`now`, if it is given, is a copy of the maze as the route has left it."""
        self._now = now
        self._start = start
        self._solver = start.solver
        self._route = route
        self._best = best
        self._view_after = view_after

    def _chase(self, stop: Stop) -> ChaseAdvice | None:
        if not is_a_chase(self._start.maze):
            return None
        return ChaseAdvice(self._start.maze, self._start.board.grid, stop)

    def best(self, stop: Stop = never, report: Report = ignore) -> Solution:
        try:
            return self._best or self._solver.best(stop, report)
        except Unforeseeable:  # the other questions let it through, so that the player is told
            return UNKNOWN

    def bad_news(self, stop: Stop = never) -> str:
        is_on_the_best_route = self._best and (self._best.route or "").startswith(self._route)
        if is_on_the_best_route and self._route:
            return ""
        if not self._is_hopeless(stop):
            return ""
        spoiled = self._route and not self._solver.is_hopeless("", stop)
        return NO_LONGER_WINNABLE if spoiled else NO_WAY_TO_WIN

    def _is_hopeless(self, stop: Stop) -> bool:
        if self._now is None:
            return self._solver.is_hopeless(self._route, stop)
        return MoveSearch(self._now, Budget(stop=stop)).solve().winnable is False

    def hint(self, depth: int, stop: Stop = never, aim: object = None) -> Hint:
        best = self.best(stop)
        if isinstance(aim, Aim):
            return self._follow_up(aim, best, stop, shows_way=depth > 1)
        if best.winnable is False:
            return Hint(NO_WAY_TO_WIN, gives_help=False)
        rest_after = cache(lambda moves: self._solver.advise(self._route[:moves], best, stop))
        made = len(self._route)
        rest = rest_after(made)
        if rest.winnable is None:
            return Hint(TOO_BIG_FOR_A_HINT, gives_help=False)
        if best.route is None and rest.route is None:
            return Hint(LOST_FROM_HERE, gives_help=False)
        if best.route is None and depth == 0:
            return Hint("Par is not known, but this game can still be won.")

        def is_in_reach(moves: int) -> bool | None:
            then = rest_after(moves)
            spare = (best.moves or 0) - moves
            if then.route is not None and len(then.route) <= spare:
                return True
            return False if then.exact or (then.bound or 0) > spare else None

        goal = "Par" if best.exact else "The best route found"
        reach = is_in_reach(made)
        total = made + (rest.moves or 0)
        if reach is None and best.route and (depth == 0 or best.exact):  # they may know better
            text = f"{goal} may be in reach, but the best found from here is {total}."
            return Hint(text, gives_help=not best.exact)
        if depth > 0 and rest.route:
            return self._way_on(rest, best, stop, shows_way=depth > 1)
        if reach:
            return Hint(f"{goal} is still in reach, with {counted(total - made, 'move')} to go.")
        text = "This game can no longer be won."
        if rest.route:
            found = "best" if rest.exact else "best found"
            text = f"{goal} is out of reach: the {found} from here is {total}."
        last, when = last_chance(min(made, (best.moves or 0) + 1), is_in_reach, "move")
        return Hint(f"{text} {goal} {when}", last_chance=last)

    def _way_on(self, rest: Solution, best: Solution, stop: Stop, *, shows_way: bool) -> Hint:
        assert rest.route is not None
        chase = self._chase(stop)
        if chase is None:
            return self._next_nut(rest.route, rest.exact, shows_way=shows_way)
        try:
            return chase.hint(self._route, rest.route, best.moves or 0, shows_way=shows_way)
        except OutOfBudget:  # it is no longer wanted
            return Hint(TOO_BIG_FOR_A_HINT, gives_help=False)

    def _follow_up(self, aim: Aim, best: Solution, stop: Stop, *, shows_way: bool) -> Hint:
        rest = self._solver.advise(self._route, best, stop).route
        chase = self._chase(stop)
        if not rest or chase is None:
            return NO_HINT
        try:
            return chase.follow_up(aim, self._route, rest, best.moves or 0, shows_way=shows_way)
        except OutOfBudget:
            return NO_HINT

    def _next_nut(self, rest: str, exact: bool, *, shows_way: bool) -> Hint:
        made = len(self._route)
        opening = "Hint" if exact else "Hint (best found)"
        arrivals = [self._solver.before_any_move, *self._solver.follow(self._route + rest)]
        now, *ahead = arrivals[made:]
        nut = next((it for it in ahead if it.is_at_a_nut), ahead[-1])
        if not shows_way and isinstance(self._solver, MoveSolver):  # the nut is seldom the puzzle
            text = f"{opening}: next, go {Direction(rest[0]).word}."
            return Hint(text, Overlay(focus=now.cell.step(rest[0])))
        if not shows_way:
            return Hint(f"{opening}: next, {nut}.", Overlay(focus=nut.cell))
        way = ahead[: nut.moves - made]
        route = rest[: nut.moves - made]
        paid = sum(max(a.points - b.points, 0) for a, b in pairwise([now, *way[:-1]]))
        toll = f" That costs {paid} points on the way." if paid else ""
        overlay = Overlay([Stroke(now.cell, route, trail=[it.cell for it in way])], focus=nut.cell)
        return Hint(f"{opening}: {spoken(route)} to {nut}.{toll}", overlay)

    def best_turns(self, stop: Stop = never) -> list[str]:
        route = self.best(stop).route
        if route is None:
            raise Refused("No winning route is known.")
        if isinstance(self._solver, MoveSolver):  # each answer to a move is worth seeing
            return list(route)
        meals = (it.moves for it in self._solver.follow(route) if it.piece is not None)
        return [route[begin:end] for begin, end in pairwise([0, *meals])]

    def commentary(self, stop: Stop = never) -> list[Hint]:
        route = self.best(stop).route
        chase = self._chase(stop)
        if not route or chase is None:
            return []
        try:
            return chase.commentary(route)
        except OutOfBudget:
            return []

    def review(self, stop: Stop = never) -> Review:
        route = self._route
        best = self.best(stop)
        yours = numbered(self._solver.follow(route))
        theirs = numbered(self._solver.follow(best.route or ""))
        is_won = self._view_after(route).phase is Phase.WON
        summary = f"{counted(len(route), 'move')}, {best.par}."
        if not is_won:
            summary = f"Not won: {summary}"

        found: list[Finding] = []
        try:
            if len(theirs) > MOST_TO_SEARCH:
                raise OutOfBudget
            if best.exact:
                found.extend(self._findings(Budget(_REVIEW_BUDGET, stop)))
        except OutOfBudget:
            summary += " This board is too big to judge every move."
        if best.par.proven == len(route) and is_won and not found:
            summary += " Not a move wasted."

        start = self._view_after("")
        pages = overviews(start, (yours, len(route)), (theirs, best.moves))
        for finding in _worst_of(found):
            pages += self._pages_on(finding)
        if not pages:
            pages.append(ReviewPage("The board", summary, start, Overlay()))
        return Review(summary, pages, list(theirs) if len(theirs) > 1 else [])

    def _findings(self, budget: Budget) -> Iterator[Finding]:
        solver = self._solver
        if isinstance(solver, MoveSolver):
            yield from move_by_move(solver, solver.before_any_move.cell, self._route, budget)
        elif isinstance(solver, CalmSolver):
            yield from Reviewer(solver, self._route, budget).findings()

    def _pages_on(self, finding: Finding) -> list[ReviewPage]:
        view = self._view_after(self._route[: finding.move - 1])
        chase = self._chase(never)
        if chase is None:
            return [decision(view, finding)]
        return chase.pages(self._route, finding, view)


def _worst_of(findings: list[Finding]) -> list[Finding]:
    """The move that lost par, and the costliest of the rest, in the order in which they came."""
    findings = sorted(findings, key=lambda it: it.move)
    later = sorted(findings[1:], key=lambda it: (it.cost is not None, -(it.cost or 0)))
    return sorted(findings[:1] + later[: _SHOWN_FINDINGS - 1], key=lambda it: it.move)
