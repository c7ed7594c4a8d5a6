"""Riddles, packs, and the progress that they show."""

import json
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given

from squirrel_tui.board.library.packs import RIDDLES, Pack
from squirrel_tui.search.budget import Budget
from squirrel_tui.session.controller import Controller
from squirrel_tui.session.replay_file import format_replay
from squirrel_tui.session.session import Session
from squirrel_tui.squirrel.generate.riddles import has_empty_corner, idle_pieces
from squirrel_tui.squirrel.solver.calm import CalmSolver
from squirrel_tui.squirrel.solver.foresight import Foresight
from tests.support import setups
from tests.support.brute_force import depth_of
from tests.support.games import best_route, squirrel_game, steer
from tests.support.pilot import playing
from tests.support.strategies import pictures


def measured(game):
    solver = CalmSolver(game.board)
    return Foresight(solver, solver.solve().moves, Budget())


@given(pictures(most=7))
def test_foresight_agrees_with_its_definition(picture):
    if expected := depth_of(picture):
        found = measured(squirrel_game(picture))
        assert (found.depth(), len(found.best_orders())) == (expected.foresight, expected.orders)


def assert_is_a_riddle(session):
    board, depth = session.game.board, depth_of(session.view.picture())
    assert depth.par <= 45 and depth.foresight >= 4 and depth.orders == 1 and depth.tolls >= 2
    assert session.view.rows <= 8 and session.view.columns <= 11
    assert len(list(board.grid.areas())) == 1 and not has_empty_corner(board)
    assert idle_pieces(CalmSolver(board), best_route(session), measured(session.game)) == []
    return depth.foresight


def test_the_pack_has_24_riddles_that_rise_in_difficulty():
    sessions = [setups.level(number, RIDDLES) for number in range(1, len(RIDDLES.files()) + 1)]
    depths = list(map(assert_is_a_riddle, sessions))
    assert len(depths) == 24 and depths == sorted(depths)
    assert len({it.game.board.walls for it in sessions}) == 24
    assert all(0 < len(it.heading.tip) <= 78 for it in sessions)


@pytest.mark.parametrize("seed", range(12))
def test_a_fresh_riddle_is_one(seed):
    assert_is_a_riddle(setups.puzzle("riddle", str(seed)))


def test_a_stub_and_an_idle_cashew_are_found():
    assert has_empty_corner(squirrel_game("*@ A *").board)
    game = squirrel_game("*C@ A*")
    assert idle_pieces(CalmSolver(game.board), "rr", measured(game)) == [(1, 2)]


@pytest.mark.parametrize("difficulty", ["medium", "hard"])
def test_a_seed_that_the_game_picks_takes_planning(difficulty, monkeypatch):
    monkeypatch.setattr("squirrel_tui.session.setups.fresh_seed", map(str, range(99)).__next__)
    sessions = [setups.puzzle(difficulty) for _ in range(8)]
    assert all(measured(session.game).depth() >= 3 for session in sessions)
    assert int(sessions[-1].heading.seed) > 7  # so some were passed over
    assert (
        setups.puzzle(difficulty, sessions[-1].heading.seed).stored_board
        == sessions[-1].stored_board
    )


def test_check_says_how_deep_a_board_is_or_why_it_cannot_be_won(cli, maze_file):
    report = cli("check", RIDDLES.files()[-1])[1].partition("  Link: ")[0]
    assert report.endswith("Foresight: 8\n  Best orders: 1\n  Tolls: 3\n")
    out = cli("check", maze_file("*@PC A*"))[1]
    assert "Not winnable. Cashews shut off 1 nut, the first at 1,6. The rest give 10 points" in out
    assert "no almond or peanut" in cli("check", maze_file("*@C*"))[1]


@pytest.fixture
def pack(maze_file):
    Path("week").mkdir()
    mazes = {
        "m10": "Ten\n*@  P*",
        "m2": "*@Q*",
        "m1": "One\n*@A*",
        "m11": "Open\n* A*",
        "README": "Hi",
    }
    for name, text in mazes.items():
        maze_file(text, f"week/{name}.txt")
    return Pack.find("week")


def test_a_folder_is_a_pack_in_natural_order(pack, cli):
    assert cli("level", 3, "--pack", "week")[1].startswith("week 3: Ten\n")
    assert "m2.txt: line 1, column 3" in cli("level", 2, "--pack", "week")[2]
    assert "no such folder" in cli("level", 1, "--pack", "nowhere")[2]
    assert cli("level", 24, "--pack", "riddles")[1].startswith("Riddle 24: ")


def test_a_title_runs_no_numbers_together_and_says_none_twice(maze_file):
    Path("week 1").mkdir()
    for name in ("1", "02 château", "30 nuts"):
        maze_file("*@A*", f"week 1/{name}.txt")
    titles = [setups.level(number, Pack.find("week 1")).heading.title for number in (2, 3)]
    assert titles == ["week 1, maze 2: château", "week 1, maze 3: 30 nuts"]


async def test_a_pack_has_the_list_and_next_and_stars_that_belong_to_the_board(pack, store):
    async with playing(setups.level(1, pack), store) as player:
        await player.press("r", "n")
        assert "week 3: Ten" in player.rows[0]
        await player.press("r", "r", "r", "n", *"1,2", "enter", "r")
        for stars in (3, 2):
            await player.press("m")
            await player.choose("This pack")
            assert (
                player.words(player.app.screen.choices).count("★★★") == stars
                and "m2.txt (unreadable)" in player.text
            )
            Path("week/m1.txt").write_text("One\n*@ A*")
            await player.press("m")


def test_a_saved_game_knows_its_pack_and_a_replay_does_not(pack, store):
    store.save(steer(setups.level(3, pack), "r"))
    assert store.latest().setup.successor().pack == pack
    assert "folder" not in format_replay(steer(store.latest(), "rr"))


async def test_the_level_list_solves_nothing(monkeypatch):
    async with playing(setups.odyssey()) as player:
        await player.press("m")
        await player.highlight("Campaign")
        monkeypatch.delattr(CalmSolver, "solve")
        await player.press("enter")
        assert "Chase 1: Two Steps" in player.text and "Enter the fox" in player.text


async def test_new_game_reads_the_file_again(maze_file):
    path = maze_file("*@A*")
    async with playing(setups.classic(path)) as player:
        path.write_text("*@ P*")
        await player.press("g")
        assert player.maze == ["*@ P*"]
        path.unlink()
        await player.press("r", "g")
        assert player.maze == ["*@ P*"]


@pytest.mark.parametrize("slip", ["undo", "retry", "another run"])
def test_the_share_line_claims_a_first_try_only_for_one(slip, store):
    session = setups.daily(date(2026, 12, 25))
    route = best_route(session)
    store.save(earlier := steer(session, route[0]))
    if slip == "undo":
        session.undo()
    else:
        session = session.retry() if slip == "retry" else Session.start(session.setup)
    if slip == "another run":
        earlier.undo()
        store.save(earlier)
        session = store.resumed_or(session)
        Controller(session, store).open(session)
    session.find_par()
    assert steer(session, route).share_line.endswith("★★★")


def test_records_show_stars_out_of_all_and_the_share_at_par(store, cli):
    for detour in ("", "rl", "rl", "rl"):
        store.save(steer(setups.level(1), detour + best_route(setups.level(1))))
    store.save(steer(riddle := setups.level(1, RIDDLES), best_route(riddle)))
    store.flush()
    out = " ".join(cli("records")[1].split())
    assert "Levels ★ 3 of 60 Riddles ★ 3 of 72" in out and "Level 4 4 25% 30" in out
    data = json.loads(cli("records", "--json")[1])
    assert data["modes"][0]["best_moves"] == 14 and data["riddles"][0]["stars"] == 3
