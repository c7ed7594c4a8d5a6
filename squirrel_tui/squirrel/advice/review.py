"""Finding the decisions that cost a player the most.

The moves made so far, plus the fewest that still win, is what the game will take at best. That
figure starts at par and can only rise. Its rise over each stretch between two meals has two parts:
the detour on the way to that meal, and the choice of that meal over a better one. So the costs of a
won game add up to exactly its moves over par.
"""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.board.grid import Flood
from squirrel_tui.engine.coach import BETTER, TAKEN, Overlay, ReviewPage, Stroke
from squirrel_tui.engine.view import GameView, Tone
from squirrel_tui.search.budget import Budget, OutOfBudget
from squirrel_tui.squirrel.entities import Nut, in_a_sentence
from squirrel_tui.squirrel.solver.base import Arrival
from squirrel_tui.squirrel.solver.calm import CalmSolver
from squirrel_tui.squirrel.solver.piece_graph import State
from squirrel_tui.squirrel.solver.real_moves import MoveSolver
from squirrel_tui.support.text import counted

Numbers = dict[Position, str]
_NUMERALS = "123456789abcdefghijklmnopqrstuvwxyz+"


class Finding(NamedTuple):
    """A decision that cost something. Both of its ways begin `here`."""

    move: int  # counted from 1
    here: Position
    cost: int | None  # in moves; None if it cost the game
    text: str
    taken: str
    better: str
    piece: Position  # the one that the better way leads to
    rest: str = ""  # the whole of the best way on from here, where that is at hand

    @property
    def title(self) -> str:
        cost = "fatal" if self.cost is None else f"{self.cost:,} lost"
        return f"Move {self.move}: {cost}"


def name_at(solver: CalmSolver, state: State) -> str:
    """The piece on the squirrel's cell, as in "the peanut at 9,4"."""
    return f"{in_a_sentence(solver.board.nuts[state.cell].name)} at {state.cell}"


class Reviewer:
    """Here a number such as `begin` or `end` is a count of moves made."""

    def __init__(self, solver: CalmSolver, route: str, budget: Budget) -> None:
        self._solver = solver
        self._route = route
        self._budget = budget
        self._states = solver.graph.follow(solver.start, route)
        self._best_routes: dict[int, str | None] = {}

    def findings(self) -> Iterator[Finding]:
        """The costly decisions, a stretch at a time. Raises OutOfBudget."""
        meals = dict(self._solver.graph.meals(self._solver.start, self._route))
        for begin, end in pairwise([0, *meals]):
            if self._best_from(begin) is None:
                return
            if self._best_from(end) is None:  # only a meal can do that, so it was the last move
                better, meal = self._best_leg_from(end - 1)
                text = f"Move {end}: eating {self._meal_at(end)} lost the game. "
                text += f"Going to {name_at(self._solver, meal)} first would have won."
                here = self._states[end - 1].cell
                taken = self._route[end - 1]
                yield Finding(end, here, None, text, taken, better, meal.cell)
            elif self._total_at(end) > self._total_at(begin):
                yield from self._costs_of_stretch(begin, end)

    def _costs_of_stretch(self, begin: int, end: int) -> Iterator[Finding]:
        expected = self._total_at(begin)
        distances, flood = self._distances_to_meal(begin, end)
        detour = end - begin - distances[0]
        steps = enumerate(pairwise(distances), begin + 1)
        strayed = next((move for move, (before, after) in steps if after > before), end)
        choice = self._total_at(end) - expected - detour
        if choice:
            # Up to this move, the player was on a best route and on a shortest way to the meal.
            moves = range(begin, strayed)
            move = begin + bisect_left(moves, True, key=lambda n: self._total_at(n) > expected)
            better, meal = self._best_leg_from(move - 1)
            advice = f"going to {name_at(self._solver, meal)} first"
            yield self._saving(move, end, choice, advice, better, meal.cell)
        if detour:
            cell = self._states[strayed - 1].cell
            back = flood.route_to(self._solver.graph.grid.index(cell))
            better = "".join(Direction(way).opposite for way in reversed(back))
            advice = f"a shorter way to {self._meal_at(end)}"
            yield self._saving(strayed, end, detour, advice, better, self._states[end].cell)

    def _distances_to_meal(self, begin: int, end: int) -> tuple[list[int], Flood]:
        """From each cell of a stretch to its end, without eating anything else."""
        graph = self._solver.graph
        eaten = self._states[end].eaten
        trail = [graph.grid.index(then.cell) for then in self._states[begin : end + 1]]
        uneaten = (cell for piece, cell in enumerate(graph.cells) if not eaten >> piece & 1)
        flood = Flood(graph.grid, uneaten)
        distances = flood.distances(trail[-1], trail, self._budget.spend)
        return [distances[cell] for cell in trail], flood

    def _best_from(self, moves: int) -> str | None:
        if moves not in self._best_routes:
            solution = self._solver.solve_exactly(self._states[moves], self._budget)
            if not solution.exact:
                raise OutOfBudget
            self._best_routes[moves] = solution.route
        return self._best_routes[moves]

    def _total_at(self, moves: int) -> int:
        return moves + len(self._best_from(moves) or "")

    def _meal_at(self, moves: int) -> str:
        return name_at(self._solver, self._states[moves])

    def _best_leg_from(self, moves: int) -> tuple[str, State]:
        route = self._best_from(moves) or ""
        length, meal = next(self._solver.graph.meals(self._states[moves], route))
        return route[:length], meal

    def _saving(
        self, move: int, end: int, cost: int, advice: str, better: str, piece: Position
    ) -> Finding:
        text = f"Move {move}: {advice} would have saved {counted(cost, 'move')}."
        here = self._states[move - 1].cell
        taken = self._route[move - 1 : end]
        return Finding(move, here, cost, text, taken, better, piece)


def move_by_move(
    solver: MoveSolver, start: Position, route: str, budget: Budget
) -> Iterator[Finding]:
    """Where pieces have behaviour, any one move may be the decision. Raises OutOfBudget."""

    def best_after(moves: int) -> str | None:
        solution = solver.solve_after(route[:moves], budget)
        if not solution.exact:
            raise OutOfBudget
        return solution.route

    best = best_after(0)
    cells = [start, *(it.cell for it in solver.follow(route))]
    for move, (here, taken) in enumerate(zip(cells, route, strict=False), 1):
        if not best:
            return
        before = best
        if taken == before[0]:
            best = before[1:]
            continue
        best = best_after(move)
        if best is None:
            cost = None
            gain = "won" if len(before) == 1 else "kept a win alive"
        else:
            cost = 1 + len(best) - len(before)
            gain = f"saved {counted(cost, 'move')}"
        if cost != 0:
            better = before[0]
            text = f"Move {move}: going {Direction(better).word} would have {gain}."
            yield Finding(move, here, cost, text, taken, better, here.step(better), before)


def overviews(
    start: GameView, yours: tuple[Numbers, int], best: tuple[Numbers, int | None]
) -> list[ReviewPage]:
    """The nuts numbered in the player's order, and then in the best one; each with its moves."""
    numbers, moves = yours
    best_numbers, best_moves = best
    if len(best_numbers) == 1:  # one nut has no order
        return []
    text = f"You ate the nuts in this order, in {counted(moves, 'move')}."
    if not numbers:
        text = "You ate no nuts."
    if best_moves is None:
        return [ReviewPage("Your order", text, start, Overlay(labels=numbers))]
    if list(best_numbers) == list(numbers):
        text += " That is the best order."
    elif best_numbers.keys() == numbers.keys():
        text += f" The best order is {' '.join(numbers[cell] for cell in best_numbers)}."
    best_text = f"In this order they take {counted(best_moves, 'move')}."
    return [
        ReviewPage("Your order", text, start, Overlay(labels=numbers)),
        ReviewPage("The best order", best_text, start, Overlay(labels=best_numbers)),
    ]


def decision(view: GameView, finding: Finding) -> ReviewPage:
    """The board as it stood, with the way taken and the better way."""
    here = finding.here
    strokes = [Stroke(here, finding.taken, Tone.HARM, is_bold=False), Stroke(here, finding.better)]
    overlay = Overlay(strokes, focus=finding.piece)
    return ReviewPage(finding.title, finding.text, view, overlay, (TAKEN, BETTER), finding.move)


def numbered(route: list[Arrival]) -> Numbers:
    """The nuts that are eaten, each with one character, so that it fits any cell."""
    cells = (it.cell for it in route if isinstance(it.piece, Nut) and not it.piece.is_poisonous)
    return {cell: _NUMERALS[min(n, len(_NUMERALS) - 1)] for n, cell in enumerate(cells)}
