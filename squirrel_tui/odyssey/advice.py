"""Previews, par, hints and the review on an open map, all from its best orders of cells."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from squirrel_tui.board.geometry import Position
from squirrel_tui.engine.coach import (
    BETTER,
    TAKEN,
    Hint,
    Overlay,
    Review,
    ReviewPage,
    RouteFinder,
    Stroke,
    Way,
    last_chance,
)
from squirrel_tui.engine.par import HealthSolution, Report, Solution, ignore
from squirrel_tui.engine.view import GameView, Tone
from squirrel_tui.odyssey import messages
from squirrel_tui.odyssey.board import Board
from squirrel_tui.odyssey.solver.gathering import NextCell, Order, Traveller, gather, route_through
from squirrel_tui.odyssey.solver.planning import PLAN_BUDGET, best_order
from squirrel_tui.search.budget import Budget, Stop, never
from squirrel_tui.search.problem import breadth_first
from squirrel_tui.support.errors import Refused
from squirrel_tui.support.text import counted

if TYPE_CHECKING:
    from squirrel_tui.odyssey.game import OdysseyGame


class OpenMapRouteFinder(RouteFinder):
    """A way takes one new cell at the most, since which to take is the whole puzzle."""

    def __init__(self, game: OdysseyGame) -> None:
        super().__init__()
        self._game = game
        self._crossed = set(game.path)

    def name_of(self, cell: Position) -> str:
        if cell in self._crossed:
            return f"Cell {cell}"
        return self._game.board.encounter_at(cell).description

    def ways_to(self, cell: Position) -> list[Way]:
        game = self._game
        if cell == game.position:
            raise Refused("You are there already.")
        (route,) = route_through(game.board, game.position, self._crossed, [cell])
        if not route:
            raise Refused("Choose a cell next to one that you have crossed.")
        health = game.health
        if cell not in self._crossed:
            health = game.board.encounter_at(cell).health_rule(health)
        cost = f"{counted(len(route), 'step')}, leaving {health:,} health"
        if cell == game.board.exit:
            cost += "; the exit ends the game"
        return [Way(route, cost, is_fatal=health <= 0)]

    def targets(self) -> Iterator[Position]:
        problem = NextCell(self._game.board, self._game.position, self._crossed)
        return (node.state for node in breadth_first(problem))


Cells = Sequence[Position]

_SHOWN_DECISIONS = 5


class OpenMapCoach:
    """Advice on a board after a path has been walked on it. `moves` counts the steps made."""

    def __init__(self, board: Board, path: Cells, view_after: Callable[[Cells], GameView]) -> None:
        self._board = board
        self._view_after = view_after
        self._path = path
        self._moves = len(path) - 1
        self._plans: dict[int, Order] = {}  # by the number of cells crossed

    def _traveller(self, moves: int) -> Traveller:
        traveller = Traveller(self._board, self._path[:1], self._board.health)
        for cell in self._path[: moves + 1]:
            traveller.take(cell)
        return traveller

    def _plan(self, moves: int, stop: Stop) -> Order:
        board = self._board
        crossed = dict.fromkeys(self._path[: moves + 1])
        if len(crossed) not in self._plans:
            traveller = self._traveller(moves)
            plan = Order((), max(traveller.health, 0), exact=True)
            if traveller.health > 0 and board.exit not in crossed:
                plan = best_order(board, crossed, traveller.health, Budget(PLAN_BUDGET, stop))
            self._plans[len(crossed)] = plan
        return self._plans[len(crossed)]

    def _turns(self, moves: int, cells: Cells) -> list[str]:
        return route_through(self._board, self._path[moves], self._path[: moves + 1], cells)

    def solution(self, moves: int, stop: Stop = never) -> Solution:
        cells, health, exact = self._plan(moves, stop)
        if not health:
            return HealthSolution(None, None, exact)
        return HealthSolution("".join(self._turns(moves, cells)), health, exact)

    def best(self, stop: Stop = never, report: Report = ignore) -> Solution:
        return self.solution(0, stop)

    def bad_news(self, stop: Stop = never) -> str:
        traveller = self._traveller(self._moves)
        if gather(self._board, self._path, traveller.health).health:  # any way out will do
            return ""
        _, health, exact = self._plan(self._moves, stop)
        return messages.NO_WAY_OUT if exact and not health else ""

    def hint(self, depth: int, stop: Stop = never, aim: object = None) -> Hint:
        best = self._plan(0, stop)
        now = self._plan(self._moves, stop)
        if not now.health and not (now.exact and best.health):
            return Hint("No hint: no way out was found from here.", gives_help=False)

        def is_in_reach(moves: int) -> bool | None:
            then = self._plan(moves, stop)
            return then.health >= best.health or (False if then.exact else None)

        name = "Par" if best.exact else "The best result found"
        reach = is_in_reach(self._moves)
        if reach is None and (depth == 0 or best.exact):
            text = f"{name} may be in reach, but the best found from here is {now.health:,}."
            return Hint(text, gives_help=not best.exact)
        if depth > 0 and now.cells:
            goal = now.cells[0]
            here = self._path[-1]
            strokes = [Stroke(here, self._turns(self._moves, [goal])[0])] if depth > 1 else []
            opening = "Hint" if now.exact else "Hint (best found)"
            return Hint(f"{opening}: next, {self._name_at(goal)}.", Overlay(strokes, focus=goal))
        if reach:
            return Hint(f"{name} is still in reach.")
        last, when = last_chance(self._moves, is_in_reach, "step")
        text = f"{name} is out of reach: the best from here is {now.health:,}."
        return Hint(f"{text} It {when}", last_chance=last)

    def best_turns(self, stop: Stop = never) -> list[str]:
        cells = self._plan(0, stop).cells
        if not cells:
            raise Refused("No winning route is known.")
        return self._turns(0, cells)

    def commentary(self, stop: Stop = never) -> list[Hint]:
        return []

    def review(self, stop: Stop = never) -> Review:
        best = self._plan(0, stop)
        mine = self._plan(self._moves, stop)
        taken = list(dict.fromkeys(self._path))[1:]
        start = self._view_after([])
        yours = "You took the cells in this order."
        theirs = f"This order leaves {best.health:,} health."
        pages = [
            ReviewPage("Your order", yours, start, _numbered(taken)),
            ReviewPage("The best order", theirs, start, _numbered(best.cells)),
        ]
        summary = f"{mine.health:,} health, {self.best(stop).par}."
        if not best.exact:
            summary += " This board is too big to judge every step."
            return Review(summary, pages, best.cells)
        decisions = []
        for before, after in pairwise([0, *map(self._path.index, taken)]):
            lost = self._plan(before, stop).health - self._plan(after, stop).health
            if lost > 0:
                decisions.append((-lost, before, self._decision(before, after, lost, stop)))
        worst = [page for *_, page in sorted(decisions)[:_SHOWN_DECISIONS]]
        return Review(summary, pages + worst, best.cells)

    def _decision(self, before: int, after: int, lost: int, stop: Stop) -> ReviewPage:
        plan = self._plan(before, stop)
        here = self._path[before]
        taken = self._path[after]
        better = plan.cells[0]
        strokes = [
            Stroke(here, self._turns(before, [taken])[0], Tone.HARM, is_bold=False),
            Stroke(here, "".join(self._turns(before, self._up_to_a_gain(plan)))),
        ]
        advice = f"{self._name_at(better)} before {self._name_at(taken)}"
        text = f"Step {after}: {advice} would have kept {lost:,} more health."
        title = f"Step {after}: {lost:,} lost"
        view = self._view_after(self._path[: before + 1])
        overlay = Overlay(strokes, focus=better)
        return ReviewPage(title, text, view, overlay, (TAKEN, BETTER), before + 1)

    def _up_to_a_gain(self, plan: Order) -> Cells:
        """A costly cell makes sense only beside what it leads to."""
        for count, cell in enumerate(plan.cells, 1):
            if self._board.encounter_at(cell).health_rule(10) > 10:
                return plan.cells[:count]
        return plan.cells

    def _name_at(self, cell: Position) -> str:
        return f"the {self._board.encounter_at(cell).name.lower()} at {cell}"


def _numbered(cells: Cells) -> Overlay:
    return Overlay(labels={cell: str(number) for number, cell in enumerate(cells, 1)})
