"""A quick route with no promise of being short, for boards too big to search."""

from squirrel_tui.core.paths import Flood
from squirrel_tui.squirrel.solver.budget import Budget
from squirrel_tui.squirrel.solver.survey import Situation, Survey, members


def quick_route(survey: Survey, situation: Situation, budget: Budget) -> str | None:
    """Eat the nearest nut, or the nearest cashew when no nut is in reach. May miss a win."""
    here, points = survey.grid.index(situation.cell), situation.points
    uneaten = ~situation.eaten & ((1 << len(survey.cells)) - 1)
    nuts = {survey.cells[piece] for piece in members(uneaten & survey.wanted)}
    pieces = {survey.cells[piece] for piece in members(uneaten)}
    legs = []
    while nuts:
        budget.spend(len(survey.grid.cells) // 64)
        flood = Flood(survey.grid)
        goal = None
        for ring in flood.rings(here):
            budget.spend(len(ring) + 1)
            found = sorted(pieces.intersection(ring))
            if nut := next((cell for cell in found if cell in nuts), None):
                goal = nut
                break
            for cashew in found:
                ring.remove(cashew)
                goal = goal or cashew
        if goal is None or (points := survey.nuts[survey.piece_at[goal]].points_after(points)) < 0:
            return None
        legs.append(flood.route_to(goal))
        nuts.discard(goal)
        pieces.remove(goal)
        here = goal
    return "".join(legs)
