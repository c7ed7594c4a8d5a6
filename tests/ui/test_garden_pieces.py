"""The log, the gate and the burrow on screen and in words, and the walks among them."""

from random import Random

import pytest

from squirrel_tui import Position, SquirrelError
from squirrel_tui.engine.commands import Choose, Step
from squirrel_tui.ui.widgets.motion import Motion
from tests.support.games import squirrel_game, squirrel_session, steer, won
from tests.support.gardens import HELD_DOOR, SHUT_OUT, random_garden
from tests.support.pilot import playing


def way_to(picture, row, column):
    return squirrel_game(picture).route_finder().ways_to(Position(row, column))[0]


def ghosts_of(way):
    return {tuple(cell): ghost.note or ghost.label for cell, ghost in way.ghosts.items()}


@pytest.mark.parametrize("middle", ["L..", "O.O"])
def test_a_walk_goes_round_logs_and_burrows(middle):
    way = way_to(f"*@{middle}A*\n*.....*", 1, 6)
    assert (way.route, way.ghosts) in [("drrrru", {}), ("drrurr", {})]


@pytest.mark.parametrize("picture", ["*@L..A*", "*@O.OA*"])
def test_no_walk_leads_through_one(picture):
    with pytest.raises(SquirrelError, match="No direct way"):
        way_to(picture, 1, 6)


def test_a_preview_shows_where_the_log_would_end_and_the_gate_that_would_open():
    way = way_to("*@.L_.GA*", 1, 4)
    assert ghosts_of(way) == {(1, 5): "L", (1, 7): "open"}
    assert way.cost.endswith("the log ends at 1,5; the gate is then open")


def test_a_preview_shows_where_the_squirrel_would_come_out():
    way = way_to("*@.O*O.A*", 1, 4)
    assert ghosts_of(way) == {(1, 6): "@"} and way.cost.endswith("you end at 1,6")


def test_a_preview_shows_a_gate_that_would_be_shut():
    game = squirrel_game("*@_.GA*")
    game.move("r")
    (way,) = game.route_finder().ways_to(Position(1, 6))
    assert (way.is_barred, way.cost) == (True, "the gate would be shut on move 2, at 1,5")
    assert ghosts_of(way) == {(1, 5): "shut"}


@pytest.mark.parametrize("picture", ["*@_GA*\n*....*", "*@_GA*\n*..C.*"])
def test_a_longer_way_round_an_open_gate_is_not_offered_as_a_shorter_one(picture):
    ways = squirrel_game(picture).route_finder().ways_to(Position(1, 5))
    assert [way.route for way in ways] == ["rrr"]


def test_a_preview_says_why_a_log_would_not_move():
    assert "needs bare floor or a plate" in way_to("*A@.L*", 1, 5).cost


def test_a_click_does_what_its_preview_showed_and_touches_no_other_log_or_burrow():
    chance = Random(3)
    walks = 0
    for _ in range(40):
        start = squirrel_session(random_garden(chance))
        finder = start.game.route_finder()
        for cell in (Position(row, column) for row in range(1, 6) for column in range(2, 8)):
            if cell == finder.origin or finder.maze.is_wall(*cell):
                continue
            ways = finder.all_ways_to(cell)
            if not ways or not ways[0].is_safe or ways[0].tolls:
                continue
            session = start.retry()
            session.play(Choose(cell))
            walks += 1
            assert session.game.route == ways[0].route
            passed = [finder.pieces.get(it) for it in finder.origin.trail(ways[0].route)[:-1]]
            assert not any(piece and piece.symbol in "LO" for piece in passed)
            for place, ghost in ways[0].ghosts.items():
                assert ghost.is_floor or session.view.tile(place).art == ghost.art
    assert walks > 100


def frames_of(picture, way):
    session = squirrel_session(picture)
    motion = Motion(session.view, session.play(Step(way)))
    frames = []
    for part in range(21):
        motion.advance_to(motion.duration * part / 20)
        cells = [Position(1, column) for column in range(2, 6)]
        tiles = [motion.tiles.get(cell) or session.view.tile(cell) for cell in cells]
        frames.append(" ".join(map(tile_in_words, tiles)))
    return list(dict.fromkeys(frames))


def tile_in_words(tile):
    shift = {(0, 0): "", (1, 0): ">", (-1, 0): "<", (0, 1): "v"}[tile.shift]
    return ("." if tile.is_floor else tile.label) + shift + (tile.under.label if tile.under else "")


def test_the_log_slides():
    assert frames_of("*@L_.GA*", "r") == ["@ L> L<_ .", ". @ L_ ."]


def test_a_gate_is_seen_open_just_while_a_fox_crosses_the_plate():
    assert frames_of("*G._F.A*\n********\n*@.*****", "r")[:3] == ["G . _ F", "/ . F_ .", "G f _ ."]


def test_the_squirrel_goes_down_one_burrow_and_comes_up_the_other():
    assert frames_of("*@O*O.A*", "r") == [". @O * O", ". @vO * O", ". O * @vO", ". O * @O"]


async def test_in_letters_a_gate_is_open_or_shut_and_a_plate_shows_under_the_squirrel():
    async with playing(squirrel_session("*@_.G.A*")) as player:
        assert player.maze == ["*@_ G A*"]
        await player.press("r")
        assert player.maze == ["*·@ / A*"] and "_" in player.board_text
        await player.press("r", "r")
        assert player.maze == ["*·_@G A*"] and "The gate is shut." in player.status


async def test_the_legend_keeps_its_names_with_eight_kinds():
    session = squirrel_session("*@_.G.A.P*\n*L.O.O.CF*")
    async with playing(session, theme="woodland") as player:
        words = player.words(player.panel.legend).split()
        assert {"Almond", "Peanut", "Cashew", "Fox", "Log", "Gate", "Plate", "Burrow"} <= set(words)


def told(player):
    return f"{player.board_text} {player.status}"


async def test_a_rule_is_told_until_a_board_with_the_piece_is_won(store):
    async with playing(squirrel_session(HELD_DOOR), store) as player:
        assert "Walk into a log to push it" in told(player)
        assert "A gate is open while" in told(player)
    store.save(won(squirrel_session("*A@L.*")))
    store.save(steer(squirrel_session("*A.@_GF*"), "r"))
    async with playing(squirrel_session(HELD_DOOR), store) as player:
        assert "Walk into a log" not in told(player)
        assert "A gate is open while" in told(player)


def test_a_daily_tells_the_rule_of_a_piece_that_is_new(cli, set_today):
    set_today("2026-12-21")
    assert "A fox takes two steps to your one" in cli("today", "--brief")[1]


def test_the_help_has_each_rule():
    rules = squirrel_game(SHUT_OUT).view.rules
    assert "Any plate opens every gate" in rules and "Step into one burrow" in rules


def test_brief_mode_and_look_tell_of_each_piece(cli, maze_file):
    out = cli("--maze", maze_file("*@L_.G.O.OA*"), "--brief", typed=["r", "look", "map"])[1]
    assert "Log went right to 1,4, on the plate. The gate at 1,6 is open." in out
    for line in (
        "Plate at 1,4: 1 right.",
        "Gate at 1,6: 3 right; open.",
        "Burrow at 1,8: 5 right.",
    ):
        assert line in out
    assert "Under the L at 1,4: Plate." in out
