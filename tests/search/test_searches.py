"""The two searches, on a problem that is no game."""

import pytest

from squirrel_tui.search.hill_climbing import hill_climb
from squirrel_tui.search.problem import Problem, a_star, breadth_first
from squirrel_tui.support.errors import Refused


class Doubling(Problem):
    """From 1 to a number, by adding one for a cost of 1 or doubling for a cost of 5."""

    start = 1

    def __init__(self, *goals):
        self.goals = goals

    def successors(self, state):
        return [(it, n) for it, n in (("+", state + 1), ("x", state * 2)) if n <= max(self.goals)]

    def is_goal(self, state):
        return state in self.goals

    def cost(self, action):
        return 5 if action == "x" else 1


def test_breadth_first_takes_the_fewest_actions_and_a_star_the_least_cost():
    assert "".join(next(breadth_first(Doubling(16))).actions()) == "+xxx"
    cheapest = next(a_star(Doubling(16)))
    assert ("".join(cheapest.actions()), cheapest.cost) == ("+++++++x", 12)


@pytest.mark.parametrize("search", [breadth_first, a_star])
def test_each_goal_comes_once_and_the_best_first(search):
    assert [node.state for node in search(Doubling(20, 1, 3))] == [1, 3, 20]
    assert list(search(Doubling(0))) == []


def test_hill_climbing_crosses_a_plateau_but_never_goes_downhill():
    def climb(shortfalls, patience=3):
        return hill_climb(0, lambda place: place + 1, lambda place, _: shortfalls[place], patience)

    assert climb([5, 4, 4, 4, 0]) == 4
    assert climb([5, 4, 4, 4, 0], patience=2) is None
    assert climb([5, 4, 6, 0]) is None


def test_hill_climbing_can_be_stopped():
    with pytest.raises(Refused, match="no longer wanted"):
        hill_climb(0, abs, lambda *_: 1, patience=10**9, stop=lambda: True)
