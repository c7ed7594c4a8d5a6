"""Finding par: the fewest moves that win and, among such routes, the one with the most points."""

from squirrel_tui.core.budget import Budget
from squirrel_tui.core.solution import Solution
from squirrel_tui.squirrel.solver.solver import Solver
from squirrel_tui.squirrel.solver.survey import Situation

__all__ = ["Budget", "Situation", "Solution", "Solver"]
