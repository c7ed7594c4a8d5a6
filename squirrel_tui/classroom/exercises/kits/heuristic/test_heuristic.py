from collections import deque

import pytest

from squirrel_tui import bot_view, level

BOARDS = {
    "both sides": "*A   @ A  A*",
    "a toll": "*@PPCA*\n*.***.*\n*.....*",
    "a hedge": "*A..*A*\n*.@...*\n*P*..A*",
    "a long way": f"*@{'.' * 50}A*",
}


def routes_from(start, view):
    """A shortest route to each state."""
    routes = {start: ""}
    queue = deque([start])
    while queue:
        state = queue.popleft()
        for direction, after in view.successors(state):
            if after not in routes:
                routes[after] = routes[state] + direction
                queue.append(after)
    return routes


@pytest.mark.parametrize("name", BOARDS)
def test_it_says_something_and_never_overestimates(name, work, after):
    view = bot_view(after("", BOARDS[name]))
    if hasattr(work, "move"):
        work.move(view)  # which may fill a table that the heuristic reads
    estimate = work.heuristic(view, view.state)
    assert estimate > 0, f"Expected an estimate above 0 at the start, but it is {estimate}."
    for state, route in routes_from(view.state, view).items():
        wins = [len(rest) for end, rest in routes_from(state, view).items() if end.won]
        if wins:
            after(route, BOARDS[name])  # so that a failure shows this state
            estimate = work.heuristic(view, state)
            assert estimate <= min(wins), f"Expected at most {min(wins)}, but it is {estimate}."


def test_it_keeps_72_stars_with_under_20000_states_expanded(score):
    _, stars, expanded = score([level(number, "riddles") for number in range(1, 25)])
    assert stars == 72, f"Expected 72 stars, but it has {stars}."
    assert expanded < 20_000, f"Expected under 20,000 states expanded, but it took {expanded:,}."
