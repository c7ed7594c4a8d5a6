"""Seeing the fox coming: ghosts, stuck foxes, badges, and routes that can be followed."""

import pytest
from textual.geometry import Size

from squirrel_tui import Fox, HungrySquirrelGame, Maze, Position, SquirrelError, solve
from squirrel_tui.board.library.packs import CHASES
from squirrel_tui.engine.view import Tile
from squirrel_tui.squirrel.looks import tiles
from squirrel_tui.ui.art.canvas import art, sprite
from squirrel_tui.ui.art.marks import NO_MARK, Mark
from squirrel_tui.ui.art.painter import Ground, Painter
from squirrel_tui.ui.themes import THEMES
from squirrel_tui.ui.widgets.scale import _SYMBOL_CELLS
from tests.support import setups
from tests.support.games import squirrel_game, squirrel_session, steer
from tests.support.pilot import playing


def preview(picture, row, column):
    (way,) = squirrel_game(picture).route_finder().ways_to(Position(row, column))
    return way, {str(cell): tile.pose for cell, tile in way.ghosts.items()}


@pytest.mark.parametrize(
    ("picture", "column", "words", "ghosts"),
    [
        ("*A..@......F*", 4, "the fox ends at 1,10", {"1,10": ""}),
        ("*A..@.*.F*", 4, "the fox ends at 1,8, stuck", {"1,8": "stuck"}),
        ("*A..@.*F*", 4, "the fox is still at 1,8, stuck", {}),
        ("*A..@..C.F*", 4, "the fox meets its end at 1,8", {"1,8": "fallen"}),
        ("*A@.....F*", 5, "caught by the fox on move 2, at 1,5", {"1,5": "catching"}),
        ("*A@...F.*", 8, "the fox would bar the way on move 2, at 1,5", {"1,5": ""}),
    ],
)
def test_a_preview_names_the_fox_and_has_its_ghost(picture, column, words, ghosts):
    way, shown = preview(picture, 1, column)
    assert way.cost.endswith(words) and shown == ghosts


def test_a_ghost_keeps_the_badge_that_its_fox_has_now():
    game = setups.level(14, CHASES).game
    (way,) = game.route_finder().ways_to(Position(2, 7))
    assert way.cost.endswith("fox 1 ends at 2,3; fox 2 ends at 4,3, stuck")
    assert [tile.badge for tile in way.ghosts.values()] == ["1", "2"]


def test_a_living_ghost_goes_on_top_of_a_dead_one():
    assert preview("@.*.*F\n*P.**C\n.C..AF", 3, 1)[1]["2,6"] != "fallen"


def test_a_companion_on_the_squirrels_cell_has_caught_nobody():
    class Dog(Fox):
        stays = True

        def on_turn(self, squirrel):
            self.put(*squirrel.position)

    game = HungrySquirrelGame(Maze.from_text("*A.@..F*", pieces=[Dog]))
    (way,) = game.route_finder().ways_to(Position(1, 5))
    assert way.is_safe and [tile.pose for tile in way.ghosts.values()] == [""]


def test_look_tells_the_same(cli):
    out = cli("level", 14, "--pack", "chases", "--brief", typed=["u", "look"])[1]
    assert "Peanut at 4,4: FATAL, caught by fox 2 on move 4, at 4,4." in out
    assert "Fox 2 at 4,3: " in out and "; stuck for now." in out


async def test_a_barred_way_is_shown_and_not_walked(cli, maze_file):
    async with playing(squirrel_session("*@...F.A*")) as player:
        await player.press("tab")
        assert "Almond: the fox would bar the way on move 2" in player.status
        await player.press("enter")
        await player.click(*player.spot_of(Position(1, 8)))
        assert "Not walked" in player.status and player.game.session.view.moves == 0
    out = cli("--maze", maze_file("*@...F.A*"), "--brief", typed=["go 1,8"])[1]
    assert "the fox would bar the way on move 2, at 1,4.\n" in out


async def test_a_fox_looks_stuck_only_while_it_is_even_if_it_has_not_moved():
    async with playing(squirrel_session("*.@...A*\n***.****\n*.F*****\n********")) as player:
        assert player.maze[2] == "* f*****"
        await player.press("l")
        assert player.maze[2] == "*f∴*****" and "? marks a stuck fox" in player.text
    async with playing(steer(setups.level(14, CHASES), "uu")) as player:
        assert "F1" in player.board_text and "f2?" in player.board_text


def test_a_hunter_of_your_own_may_look_stuck_and_a_mistake_there_is_told():
    class Hound(Fox):
        def on_turn(self, squirrel):
            pass

    class Dozy(Hound):
        def looks_stuck(self, squirrel):
            return 1 / (squirrel.column - 3)

    def game_with(kind):
        return HungrySquirrelGame(Maze.from_text("*@.A*F*", pieces=[kind]))

    assert game_with(Hound).view.tile(Position(1, 6)).pose == ""
    game = game_with(Dozy)
    assert game.view.tile(Position(1, 6)).pose == "stuck"
    with pytest.raises(SquirrelError, match=r"Dozy.looks_stuck .*ZeroDivisionError"):
        game.move("r")


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("size", _SYMBOL_CELLS)
def test_each_look_of_a_fox_differs_in_its_characters_and_so_needs_no_colour(theme, size):
    painter = Painter(THEMES[theme], uses_art=False)
    fox = tiles.tile_of(squirrel_game("*@AF*").maze.find(Fox)[0])
    floor = Tile(" ", is_floor=True)
    looks = [(floor, NO_MARK), (fox, NO_MARK), (tiles.stuck(fox), NO_MARK)]
    looks += [(floor, Mark(ghost=fox)), (floor, Mark(ghost=tiles.catching(fox)))]
    looks += [(Tile("A"), NO_MARK), (Tile("A"), Mark(ghost=tiles.fallen(fox)))]
    if size != (1, 1):
        looks += [(fox._replace(badge=badge), NO_MARK) for badge in "12"]
    painted = [painter.paint(*look, Ground(Size(*size), 0, False)) for look in looks]
    texts = {"/".join("".join(it.text for it in row) for row in rows) for rows in painted}
    assert len(texts) == len(looks)


@pytest.mark.parametrize("name", ["fox", "stuck-fox"])
def test_two_foxes_side_by_side_have_floor_between_them(name):
    assert len(art()["sprites"][name]) == 4
    for room in (4, 6, 8, 12):
        rows = sprite(name, "", room)
        assert set(rows[-1]) == {"."}
        assert all("." in (row[0], row[-1]) for row in rows)


def test_a_finished_chase_draws_only_as_much_of_its_route_as_can_be_followed():
    session = setups.level(20, CHASES)
    route = solve(session.game).route
    (stroke,) = steer(session, route).game.route_taken().strokes
    assert stroke.route == route[-8:] and stroke.cells[-1] == session.view.player


async def test_a_designed_board_drops_what_serves_only_the_classic_game():
    extras = ("Position", "g New", "Enter commands")
    async with playing(setups.classic(start=Position(7, 23))) as player:
        await player.wait_for("g New")
        assert all(extra in player.text for extra in extras)
    async with playing(setups.level(14, CHASES)) as player:
        await player.wait_for("t Retry")
        assert not any(extra in player.text for extra in extras)
        await player.press(*"lll")
        assert player.card.endswith("z Undo t Retry v Review b Best route")
        assert "Thank you" not in player.text
