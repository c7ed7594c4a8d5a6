"""Finding the decisions that cost a player the most.

The moves made so far, plus the fewest that still win, is what the game will take at best. That
figure starts at par and can only rise. Each stretch between two meals is charged with its rise,
so the costs of a won game add up to exactly its moves over par.
"""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from squirrel_tui.core.coach import Finding
from squirrel_tui.core.text import counted
from squirrel_tui.squirrel.solver import Budget, Situation, Solver


class Undecided(Exception):
    """The solver ran out of budget, so no claim can be made from here on."""


def name_at(solver: Solver, situation: Situation) -> str:
    """The piece on the squirrel's cell, as in "the peanut at 9,4"."""
    kind = solver.board.nuts[situation.cell].name.split()[-1].lower()
    return f"the {kind} at {situation.cell}"


def first_meal(solver: Solver, situation: Situation, route: str) -> tuple[int, Situation]:
    """How many moves into a winning route the next piece is eaten, and how things stand then."""
    steps = enumerate(solver.follow(route, situation), 1)
    return next((moves, then) for moves, then in steps if then.eaten != situation.eaten)


def findings(solver: Solver, route: str, budget: Budget) -> Iterator[Finding]:
    """The costly decisions, in the order that they were made. Raises Undecided."""
    situations = [solver.start, *solver.follow(route)]

    @cache
    def best_from(move: int) -> str | None:
        solution = solver.solve_exactly(situations[move], budget)
        if not solution.exact:
            raise Undecided
        return solution.route

    def total_at(move: int) -> float:
        best = best_from(move)
        return float("inf") if best is None else move + len(best)

    meals = [move for move, (a, b) in enumerate(pairwise(situations), 1) if a.eaten != b.eaten]
    for begin, end in pairwise([0, *meals]):
        if total_at(end) == (expected := total_at(begin)):
            continue
        lost_the_game = best_from(end) is None
        if lost_the_game:  # only a meal can do that, so it was the stretch's last move
            move = end
        else:
            move = begin + bisect_left(
                range(begin, end), True, key=lambda m: total_at(m) > expected
            )
        before = situations[move - 1]
        best = best_from(move - 1)
        assert best is not None
        _, better = first_meal(solver, before, best)
        if lost_the_game:
            text = (
                f"eating {name_at(solver, situations[end])} lost the game. "
                f"Going to {name_at(solver, better)} first would have won."
            )
            yield Finding(move, before.cell, None, f"Move {move}: {text}")
            return
        cost = int(total_at(end) - expected)
        if better.cell == situations[end].cell:
            advice = f"a shorter way to {name_at(solver, better)}"
        else:
            advice = f"going to {name_at(solver, better)} first"
        text = f"Move {move}: {advice} would have saved {counted(cost, 'move')}."
        yield Finding(move, before.cell, cost, text)
