"""Outlier Odyssey with every cell shown."""

from functools import cache
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from squirrel_tui import Hazard, OdysseyGame, Phase, Position, SquirrelError, solve
from squirrel_tui.session.replay_file import format_replay, read_replay
from tests.support import setups
from tests.support.games import odyssey_game, odyssey_session, session_of, steer
from tests.support.pilot import playing


class Leech(Hazard):
    symbol, name = "L", "Leech"

    def health_after(self, health):
        return health // 2


class Bear(Hazard):
    symbol, name, HEALTH_CHANGE = "U", "Bear", -30


def most_health(game):
    """By trying every order of cells, with no short cut. None if every order kills."""
    board = game.board

    @cache
    def best(crossed, health):
        endings = [0]
        for cell in {near for it in crossed for near in board.neighbours(it)} - crossed:
            if (left := board.encounter_at(cell).health_after(health)) > 0:
                endings.append(left if cell == board.exit else best(crossed | {cell}, left))
        return max(endings)

    return best(frozenset(game.path), game.health) or None


@st.composite
def boards(draw):
    rows, columns = draw(st.sampled_from([(2, 2), (2, 5), (3, 3), (3, 4), (4, 3), (2, 7)]))
    cells = ["P", *draw(st.text("WBEHH", min_size=rows * columns - 1, max_size=rows * columns - 1))]
    cells[draw(st.integers(1, len(cells) - 1))] = "G"
    lines = ["".join(cells[first : first + columns]) for first in range(0, len(cells), columns)]
    return odyssey_game(*lines, health=draw(st.sampled_from([1, 6, 12, 20, 45])), open_map=True)


def check_against_brute_force(game):
    found = solve(game)
    assert found.exact and found.points == most_health(game)
    for way in found.route or "":
        game.make_move(way)
    assert found.route is None or (game.phase, game.health) == (Phase.WON, found.points)


@given(boards())
def test_par_agrees_with_brute_force(game):
    check_against_brute_force(game)


@pytest.mark.parametrize("hazards", [(), [Leech], [Bear]])
def test_par_agrees_with_brute_force_on_dealt_boards_from_any_state(hazards):
    for seed in range(6):
        game = OdysseyGame(3 if hazards else 4, 4, seed=seed, open_map=True, hazards=hazards)
        for way in solve(game).route[: seed % 3]:
            game.make_move(way)
        check_against_brute_force(game)


def played(game, route):
    game = game.restarted()
    for way in route:
        if game.phase is Phase.PLAYING:
            game.make_move(way)
    return game


@pytest.mark.parametrize("seed", range(15))
def test_a_dealt_board_needs_thought(seed):
    game = OdysseyGame(seed=seed, open_map=True)
    par, (row, column) = solve(game), game.board.gem
    assert game.board.exit == (5, 5) and game.health == 20
    assert par.exact and game.board.gem in game.position.trail(par.route)
    for route in set(permutations("d" * (row - 1) + "r" * (column - 1))):
        assert 10 * (solve(played(game, route)).points or 0) <= 9 * par.points
    while game.phase is Phase.PLAYING:
        finder, worth = game.route_finder(), lambda it: game.board.encounter_at(it).health_after(20)
        for way in finder.ways_to(max(finder.targets(), key=worth))[0].route:
            game.make_move(way)
    assert 10 * game.health <= 9 * par.points


def test_a_vast_map_has_a_best_found_that_can_be_walked():
    session = setups.odyssey((30, 30), seed="1", open_map=True)
    session.find_par()
    assert str(session.par).startswith("best found")
    assert steer(session, solve(session.game).route).stars == 3


def test_what_cannot_be_an_open_map(cli):
    assert "not allowed with" in cli("odyssey", "--open", "--scouts", 1)[2]
    assert "needs thought" in cli("odyssey", "--open", "--size", "3x3", "--health", 9999)[2]
    with pytest.raises(SquirrelError, match="scouts"):
        OdysseyGame(open_map=True, scouts=1)
    with pytest.raises(SquirrelError, match="Wolf uses it"):
        OdysseyGame(hazards=[type("Wasp", (Bear,), {"symbol": "W"})])


async def test_a_hazard_of_ones_own_is_dealt_and_shown():
    game = OdysseyGame(seed=1, open_map=True, hazards=[Leech])
    async with playing(session_of(game)) as player:
        assert "Leech" in player.board_text and "Leech 10→5" in player.words(player.panel.legend)


MAP = ("PGW", "EWH", "HHE")


async def test_previews_clicks_hints_the_review_and_stars(store, maze_file):
    async with playing(session := odyssey_session(*MAP, health=20, open_map=True), store) as player:
        assert "Aim par 3,495" in player.scoreboard
        await player.point_at(*player.spot_of(Position(1, 2)))
        assert player.status == "GEM (health x100): 1 step, leaving 2,000 health"
        await player.press("down", "down", "right")
        await player.click(*player.spot_of(Position(2, 3)))
        assert "next to one that you have crossed" in player.status
        await player.click(*player.spot_of(Position(1, 2)))
        assert (session.turns[-1], session.view.score) == ("luur", 3500)
        await player.press("z", "z", "z", "z", "right", "i")
        assert "Par is out of reach" in player.status
        await player.press("right", "down", "down", "v")
        await player.highlight("Step 1")
        assert "the elk at 2,1 before the gem at 1,2 would have kept" in player.status
        await player.press("enter")
        while not session.view.phase.is_over:
            await player.press("i", "i", "i")
            await player.press("enter")
        assert "3 of 3 stars" in player.card
    assert [(it.mode, it.at_par) for it in store.records().modes] == [("open_map", 1)]
    assert read_replay(maze_file(format_replay(session))).view.score == session.par.target


def test_by_ear(cli):
    game = OdysseyGame(seed="1", open_map=True)
    cells = list(dict.fromkeys(game.position.trail(solve(game).route)))
    typed = ["look", *(f"go {cell}" for cell in cells if cell != (1, 1))]
    out = cli("odyssey", "--open", "--seed", 1, "--brief", typed=typed)[1]
    assert "Row 1: you, " in out and "Ahead" not in out and out.endswith("3 of 3 stars.\n")
