"""Previews of walks, and what guards against a slip."""

import pytest
from hypothesis import given

from squirrel_tui import Phase, Position
from squirrel_tui.engine.commands import Walk
from tests.support import setups
from tests.support.brute_force import brute_force
from tests.support.games import best_route, squirrel_session, steer
from tests.support.pilot import playing
from tests.support.strategies import pictures

GATE = "*********\n*@PA C A*\n**** ** *\n****    *\n*********"


@given(pictures(most=8))
def test_every_way_costs_what_it_says_and_the_free_one_is_the_shortest(picture):
    session = squirrel_session(picture)
    finder = session.game.route_finder()
    cells = map(finder._grid.index, finder.nearest_first())
    lengths = [len(finder._map.routes_to(cell)[0]) for cell in cells]
    assert lengths == sorted(lengths)
    for cell in finder.nearest_first():
        for way in finder.ways_to(cell):
            session.play(Walk(way.route))
            assert way.is_fatal == (session.view.phase is Phase.LOST)
            assert f"{session.view.score} point" in way.cost
            if not way.tolls and not session.view.phase.is_over:
                rows = [list(row) for row in picture.translate(str.maketrans("APC", "..*")).split()]
                rows[cell.row - 1][cell.column - 1] = "A"
                assert len(way.route) == brute_force("\n".join(map("".join, rows)))[0]
            session.undo()


async def test_pointing_shows_both_ways_and_either_can_be_taken():
    async with playing(steer(squirrel_session(GATE), "rr")) as player:
        await player.point_at(*player.find("A", player.panel.maze))
        assert player.status == (
            "Almond: 8 moves, arriving with 20 points "
            "p or right-click: 4 moves, arriving with 5 points, after a toll of 15"
        )
        assert {"▼", "→"} <= set(player.text) and "assisted" not in player.text
        await player.press("escape", "tab", "enter")
        assert "10 moves" in player.card
        await player.press("z", "tab", "p", "enter")
        assert "6 moves" in player.card and player.game.session.assists == set()


async def test_a_fatal_way_is_unmistakable_and_is_not_walked():
    async with playing(squirrel_session("*@ C A*")) as player:
        await player.press("shift+tab")
        assert player.status.startswith("FATAL: Almond: 4 moves, but the cashew at 1,4 would leave")
        await player.press("enter")
        assert "Not walked" in player.status and player.game.session.view.moves == 0


async def test_a_click_pays_no_toll_that_was_not_shown():
    async with playing(squirrel_session("*@PP C A*")) as player:
        for moves in (0, 6):
            player.panel.maze.post_message(player.panel.maze.Pressed(Position(1, 8)))
            await player.settle()
            assert player.game.session.view.moves == moves


@pytest.mark.parametrize("by", ["keys", "mouse"])
@pytest.mark.parametrize("number", [12, 17, 20])
async def test_par_without_counting_a_cell(number, by):
    """Only the order of the pieces is taken from the solver."""
    session = setups.level(number)
    cells = dict.fromkeys(session.view.player.trail(best_route(session)))
    async with playing(session) as player:
        for piece in (cell for cell in cells if cell in session.game.board.nuts):
            if by == "mouse":
                await player.click(*player.spot_of(piece))
            else:
                tabs = [*session.game.route_finder().targets()].index(piece) + 1
                await player.press(*["tab"] * tabs, "enter")
        assert session.stars == 3 and not session.assists


async def test_hints_go_from_the_outlook_to_the_nut_to_the_way():
    async with playing(squirrel_session("*A  @    P*")) as player:
        await player.press("l", "r", "i")
        assert "Par was last in reach after move 1. Enter goes back" in player.status
        await player.click_on("Go back")
        await player.press("i")
        assert "Par is still in reach" in player.status and "◄" not in player.text
        await player.press("i")
        assert "next, the almond at 1,2" in player.status and "◄" not in player.text
        await player.press("i")
        assert "◄" in player.text and "assisted" in player.rows[0]
        await player.press("enter")
        assert player.game.session.view.player == (1, 2)


@pytest.mark.parametrize("look", ["v", "b"])
@pytest.mark.parametrize("again", ["t", "g", "z"])
async def test_seeing_the_best_route_marks_the_next_go_but_not_this_one(look, again, store):
    async with playing(steer(setups.level(2), "r" * 9 + "l" * 13), store) as player:
        await player.press(look)
        await player.press("escape")
        assert "assisted" not in player.rows[0]
        await player.press(again)
        assert "assisted" in player.rows[0]


async def test_the_best_route_can_be_watched():
    async with playing(steer(setups.level(2), "r" * 9 + "l" * 13)) as player:
        await player.press("b")
        await player.press("end")
        assert "Best route" in player.rows[0] and "17 / par 17" in player.scoreboard


@pytest.mark.parametrize("slip", ["t", "g", "tt", "tg"])
async def test_undo_straight_after_a_slip_brings_the_attempt_back(slip):
    async with playing(setups.classic(seed="1")) as player:
        await player.press(*"7,23", "enter", *"rrd", *slip, "z")
        assert player.scoreboard.endswith("Moves 3 / par 65 Position 8,25")


def test_a_level_goes_on_with_its_unfinished_game_until_one_is_finished(store):
    store.save(steer(setups.level(1), "rr"))
    store.save(steer(setups.level(2), "r"))
    assert store.resumed_or(setups.level(1)).turns == ["r", "r"]
    store.save(steer(setups.level(1), best_route(setups.level(1))))
    assert store.resumed_or(setups.level(1)).turns == []


def test_a_level_and_its_exported_file_keep_separate_games(store, maze_file):
    exported = maze_file(setups.level(1).maze_file())
    store.save(steer(setups.level(1), "rr"))
    assert store.resumed_or(setups.classic(exported), always=True).turns == []
    store.save(steer(setups.classic(exported), "r"))
    store.save(steer(setups.classic(exported), best_route(setups.level(1))))
    assert store.resumed_or(setups.level(1)).turns == ["r", "r"]


def test_after_a_retry_the_board_opens_afresh_and_not_on_the_attempt_that_was_left(store):
    attempt = steer(setups.level(1), "rr")
    store.save(attempt)
    store.save(attempt.retry())
    assert store.resumed_or(setups.level(1), always=True).turns == []
    assert store.welcome().session.turns == []
    assert [game.moves for game in store.unfinished()] == [0, 2]
