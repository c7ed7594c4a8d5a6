from squirrel_tui import bot_view

MAZE = "*@B B A*"


def test_it_bears_the_squirrel_twice(work, after):
    moves = bot_view(after("rl", MAZE, work.Bridge)).legal_moves
    assert moves == ["r"], "Expected the bridge to allow a second step, but it refuses."
    moves = bot_view(after("rlrl", MAZE, work.Bridge)).legal_moves
    assert moves == [], "Expected the bridge to refuse a third step, but it allows one."


def test_a_step_from_either_side_counts(work, after):
    moves = bot_view(after("rrll", MAZE, work.Bridge)).legal_moves
    assert moves == [], "Expected the bridge to refuse, after a step from each side."


def test_each_counts_for_itself(work, after):
    moves = bot_view(after("rlrr", MAZE, work.Bridge)).legal_moves
    assert moves == ["r"], "Expected the first bridge to refuse, and the second to allow a step."
    moves = bot_view(after("rlrrrlrr", MAZE, work.Bridge)).legal_moves
    assert moves == ["r"], "Expected the second bridge to refuse, after two steps of its own."
