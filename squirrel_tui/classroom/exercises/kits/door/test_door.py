import pytest

from squirrel_tui import Phase, bot_view, solve


@pytest.mark.parametrize("keys", ["K", "KK", "KKK"])
def test_one_key_opens_the_doors_and_waiting_does_not(keys, work, after):
    maze = f"*{keys} @DDA*"
    game = after("llrr", maze, work.Key, work.Door)
    assert "r" in bot_view(game).legal_moves, "Expected the door to be open, after one key."
    game = after("llrrrrr", maze, work.Key, work.Door)
    assert game.phase is Phase.WON, "Expected a win, since one key opens every door."
    for wait in range(10):
        game = after("lr" * wait, maze, work.Key, work.Door)
        assert bot_view(game).legal_moves == ["l"], (
            "Expected a shut door in a game with no key yet."
        )


def test_a_second_key_does_no_harm(work, after):
    game = after("llrrrr", "*KK@DA*", work.Key, work.Door)
    assert game.phase is Phase.WON, "Expected a win, since the door stays open."


def test_the_solver_understands_it(work, after):
    par = solve(after("", "*K @DA*", work.Key, work.Door)).moves
    assert par == 6, f"Expected par 6, but the solver says {par}. Where is your state kept?"
