from squirrel_tui import Fox, Phase, bot_view, solve


def columns_of_foxes(game):
    return [fox.column for fox in game.maze.find(Fox)]


def test_a_fox_falls_in(work, after):
    game = after("l", "*A @ U F*", work.Pit)
    assert columns_of_foxes(game) == [], "Expected the fox to fall into the pit, and be gone."
    found = columns_of_foxes(after("l", "*F*A @ U F*", work.Pit))
    assert found == [2], f"Expected only the fox in column 2 to be left, but found {found}."


def test_the_squirrel_crosses_only_a_filled_pit(work, after):
    game = after("r", "*@ U F A*", work.Pit)
    assert "r" in bot_view(game).legal_moves, "Expected a filled pit to let the squirrel on."
    game = after("rrrlllrrrrrr", "*@ U F A*", work.Pit)
    assert game.phase is Phase.WON, "Expected a win, since a filled pit stays filled."
    game = after("r", "*A@ U *", work.Pit)
    assert bot_view(game).legal_moves == ["l"], "Expected an open pit to bar the squirrel's way."


def test_the_next_fox_runs_over_it(work, after):
    found = columns_of_foxes(after("lr", "*A @  U FF*", work.Pit))
    assert found == [6], f"Expected one fox, past the pit in column 6, but found {found}."


def test_each_pit_is_filled_by_itself(work, after):
    game = after("r", "*A@ U U F*", work.Pit)
    assert columns_of_foxes(game) == [], "Expected the fox to fall into the nearer pit."
    assert bot_view(game).legal_moves == ["l"], "Expected the other pit to be open still."


def test_the_solver_understands_it(work, after):
    par = solve(after("", "*@ U   F A*", work.Pit)).moves
    assert par == 10, f"Expected par 10, but the solver says {par}. Where is your state kept?"
