from collections import Counter
from contextlib import suppress
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from squirrel_tui import Entity, Movable, OdysseyGame, Phase, Position, SquirrelError
from squirrel_tui.odyssey import dealing
from squirrel_tui.odyssey.entities import Wolf
from tests.support.games import odyssey_game, odyssey_session, steer


@pytest.mark.parametrize(
    ("symbol", "change", "preview"),
    [
        ("W", -20, "Wolf (-20 health)"),
        ("B", -10, "Boar (-10 health)"),
        ("E", -5, "Elk (-5 health)"),
        ("H", 10, "Hare (+10 health)"),
        ("G", 4950, "GEM (health x100)"),
    ],
)
def test_each_effect(symbol, change, preview):
    game = odyssey_game(f"P{symbol}", "HH" if symbol == "G" else "GH")
    assert isinstance(game.maze[1, 2], Entity) and isinstance(game.player, Movable)
    game.apply("r")
    assert (game.view.prompt, game.health) == (f"Ahead: {preview}. Move there? (y/n): ", 50)
    assert game.make_move("r") == change
    assert (game.health, game.maze[1, 1].symbol) == (50 + change, "X")


def test_the_gem_counts_on_the_exit():
    session = steer(odyssey_session("PH", "HG", health=40), "rydy")
    assert session.log[-1].text == "You reached the exit with 5000 health. You win!"


def test_zero_health_loses_even_on_the_exit():
    session = steer(odyssey_session("PB", "GW", health=30), "rydy")
    assert session.view.phase is Phase.LOST
    assert session.log[-1].text == "You ran out of health. Game over."


def test_a_revisit_changes_nothing_and_asks_nothing():
    session = steer(odyssey_session("PWH", "GHH"), "rylr")
    assert (session.view.phase, session.view.score, session.view.moves) == (Phase.PLAYING, 30, 3)


@pytest.mark.parametrize(("route", "way"), [("", "u"), ("", "l"), ("ry", "r"), ("dy", "d")])
def test_all_four_edges(route, way):
    session = steer(odyssey_session("PH", "HG"), route)
    assert session.game.valid_move(way) is None
    with pytest.raises(SquirrelError, match=r"^You cannot leave the board\. Try again!$"):
        steer(session, way)
    assert session.view.moves == len(route) // 2


def test_shares_and_the_gem_over_many_boards():
    boards = ["".join(OdysseyGame(seed=seed).board.symbols) for seed in range(500)]
    assert all(board[0] == "P" and board.count("G") == 1 for board in boards)
    assert any(board[-1] == "G" for board in boards)
    counts = Counter("".join(boards))
    shares = [counts[symbol] / (98 * 500) for symbol in "WBEH"]
    assert shares == pytest.approx([0.2, 0.2, 0.2, 0.4], abs=0.01)


def test_a_seed_gives_this_board_everywhere():
    assert OdysseyGame(3, 3, seed=2).board.symbols == ("PGH", "EHH", "EBB")


@given(st.integers(2, 4), st.integers(2, 4), st.integers(1, 60), st.integers())
def test_some_route_right_and_down_survives(rows, columns, health, seed):
    endings, steps = [], range(rows + columns - 2)
    for downs in combinations(steps, rows - 1):
        game = OdysseyGame(rows, columns, health=health, seed=seed)
        with suppress(SquirrelError):
            for step in steps:
                game.make_move("d" if step in downs else "r")
        endings.append(game.health)
    assert game.board.straight_to(game.board.exit) == max(endings) > 0


def test_with_no_survivable_board_the_deal_gives_up(monkeypatch):
    monkeypatch.setattr(dealing, "ROLLS", (Wolf,))
    with pytest.raises(SquirrelError, match="No survivable 30x30 board"):
        OdysseyGame(30, 30, health=1, seed=1)


def test_backing_out_is_free_in_the_classic_game_and_the_cell_stays_shown():
    session = steer(odyssey_session("PW", "BG"), "rndn" * 5)
    assert session.view.tile(Position(1, 2)).label == "Wolf"
    assert (session.view.score, session.view.moves, session.log) == (50, 0, [])


def test_only_backing_out_of_a_new_cell_spends_a_scout():
    session = steer(odyssey_session("PWH", "BHG", scouts=2), "rnrn")
    assert session.game.scouts == 1
    steer(session, "dy")
    assert session.game.scouts == 1


def test_with_no_scouts_an_unknown_cell_is_entered_unseen_after_a_warning():
    session = steer(odyssey_session("PWH", "BHG", scouts=1), "rd")
    assert (session.game.scouts, session.view.moves) == (0, 0)
    assert "unseen" in session.view.caution.text
    steer(session, "r")
    assert session.view.phase is Phase.CONFIRMING
    steer(session, "nd")
    assert (session.view.player, session.view.score) == ((2, 1), 40)


def everything_shown(view):
    cells = [Position(row, column) for row in (1, 2, 3) for column in (1, 2, 3)]
    return [
        *map(view.tile, cells),
        *(view.picture(), view.surroundings(), view.stats(None), view.prompt, view.caution),
    ]


def test_boards_that_differ_only_in_hidden_cells_look_the_same():
    one = steer(odyssey_session("PHW", "EBG", "WWW"), "dnryd")
    other = steer(odyssey_session("PHG", "EBH", "HHH"), "dnryd")
    assert everything_shown(one.view) == everything_shown(other.view)


def test_the_end_reveals_the_board_and_the_path_and_no_score_to_beat():
    view = steer(odyssey_session("PGH", "EWH", "EBB"), "dydyryry").view
    assert view.picture().splitlines()[:3] == [
        "  X    GEM   Hare",
        "(Elk)  Wolf  Hare",
        "(Elk) (Boar)(Boar)",
    ]
    assert view.verdict(None) == ["4 steps."]


def test_previews_and_scouts_from_python():
    game = OdysseyGame(3, 3, seed=2, scouts=1)
    assert (game.seen(2, 1), game.seen(1, 1)) == (None, "start")
    game.preview("d")
    assert (game.phase, game.seen(2, 1), game.seen(1, 2)) == (Phase.CONFIRMING, "Elk", None)
    with pytest.raises(SquirrelError, match="Answer"):
        game.preview("r")
    assert "spent a scout (0 left)" in game.back_out()[-1].text
    game.preview("d")
    assert game.confirm()[-1].text == "Elk (-5 health): health is now 45."
    game.preview("r")  # with no scout left, an unknown cell is stepped on unseen
    assert (game.position, game.health) == ((2, 2), 55)
    for refused in (game.confirm, game.back_out, lambda: game.seen(4, 1)):
        with pytest.raises(SquirrelError):
            refused()
