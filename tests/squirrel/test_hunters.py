"""A hunter asks each piece whether it may step there, so a new piece needs no other code."""

import inspect

import pytest

from squirrel_tui import (
    Fox,
    HungrySquirrelGame,
    Maze,
    Nut,
    Phase,
    Piece,
    Position,
    Squirrel,
    SquirrelError,
    Wall,
    solve,
)
from tests.support.games import session_of, steer
from tests.support.pilot import playing


class Snare(Piece):
    symbol = "S"
    stays = True

    def lets_in(self, hunter):
        return True

    def on_hunter(self, hunter):
        hunter.remove()


class Hawk(Fox):
    symbol = "H"
    STEPS = 3


def game_of(picture, *pieces):
    return HungrySquirrelGame(Maze.from_text(picture, pieces=pieces))


def texts(events):
    return [event.text for event in events if event.text]


def test_a_snare_has_par_and_undo():
    game = game_of("*@ S  F  A*", Snare)
    assert solve(game).moves == 10 and not solve(game_of("*@    F  A*")).winnable
    session = steer(session_of(game), "rl")
    assert game.maze.display() == "*@ S     A*"
    session.undo()
    assert game.maze.display() == "* @SF    A*"


async def test_a_snare_has_a_ghost_and_a_true_preview():
    async with playing(session_of(game_of("*A  @ S F*", Snare))) as player:
        await player.point_at(*player.spot_of(Position(1, 2)))
        assert "3 moves, arriving with 5 points; the fox meets its end at 1,7" in player.status
        assert "(†)" in player.board_text
        await player.press("enter")
        assert player.game.session.game.maze.display() == "*@    S  *"


@pytest.mark.parametrize("kind", [Snare, type("Mud", (Piece,), {"symbol": "S", "stays": True})])
def test_a_preview_goes_straight_over_a_harmless_piece_that_stays(kind):
    game = game_of("*@SA*\n* * *\n*   *", kind)
    assert [way.route for way in game.route_finder().ways_to(Position(1, 4))] == ["rr"]


def test_any_other_piece_is_a_fence():
    class Stone(Piece):
        symbol = "S"

    game = game_of("*A @ SF*", Stone)
    game.move("l")
    assert game.maze.display() == "*A@  SF*"


def test_a_piece_that_does_not_stay_is_used_up_and_a_hunter_goes_on():
    class Berry(Nut):
        symbol = "B"
        name = "Berry"

        def lets_in(self, hunter):
            return True

    game = game_of("*A @   BF*", Berry)
    game.move("l")
    assert game.maze.display() == "*A@   F  *"


def test_a_wall_of_your_own_can_let_hunters_through():
    class Hole(Wall):
        symbol = "O"
        stays = True

        def lets_in(self, hunter):
            return True

    game = game_of("*A @  OF*", Hole)
    game.move("l")
    assert game.maze.display() == "*A@  FO *"


def test_a_squirrel_of_your_own_can_fight_back():
    class Brave(Squirrel):
        def on_hunter(self, hunter):
            hunter.remove()

    game = game_of("*A @F*", Brave)
    game.move("l")
    assert (game.phase, game.maze.display()) == (Phase.PLAYING, "*A@  *")


def test_messages_and_help_take_a_hunters_name_and_steps_from_its_class():
    caught = game_of("*A @ H*", Hawk)
    assert "the hawk takes three steps" in caught.view.rules and "fox" not in caught.view.rules
    assert texts(caught.move("l"))[0] == "Squirrel was caught by the hawk. Total points 0."
    poisoned = game_of("*A @CF*", type("SleepyFox", (Fox,), {}))
    assert texts(poisoned.move("l")) == ["!!! Sleepy Fox ate Poisonous Cashew and slunk away !!!"]


def test_the_fox_asks_no_piece_what_it_is():
    assert "isinstance" not in inspect.getsource(Fox) and "Cashew" not in inspect.getsource(Fox)


@pytest.mark.parametrize(
    ("hooks", "words"),
    [
        ({"lets_in": lambda self, hunter: None}, r"Trap.lets_in .*gave None"),
        ({"lets_in": Snare.lets_in, "on_hunter": lambda self, it: it.flee()}, "Trap.on_hunter"),
    ],
)
def test_a_mistake_in_a_hunters_hook_is_named_and_the_move_is_not_made(hooks, words):
    game = game_of("*A @TF*", type("Trap", (Piece,), {"symbol": "T", **hooks}))
    with pytest.raises(SquirrelError, match=words):
        game.move("l")
    assert game.maze.display() == "*A @TF*"


@pytest.mark.filterwarnings("ignore")
def test_a_misspelt_hunters_hook_gets_a_warning():
    kind = type("Trap", (Piece,), {"symbol": "T", "let_in": Snare.lets_in})
    assert "Did you mean lets_in?" in Maze.from_text("*@AT*", pieces=[kind]).warnings[0]


@pytest.mark.parametrize("symbol", "Ff@APC")
def test_a_piece_of_your_own_takes_any_symbol_of_ours_but_the_basic_four(symbol):
    kind = type("Fern", (Piece,), {"symbol": symbol})
    if symbol in "Ff":
        assert type(Maze.from_text("*@AF*", pieces=[kind])[1, 4]) is kind
    else:
        with pytest.raises(SquirrelError, match="Fern cannot have the symbol"):
            Maze.from_text("*@A*", pieces=[kind])


def test_a_hunter_that_is_taken_without_a_word_is_still_told_of():
    session = steer(session_of(game_of("*@ S  F  A*", Snare)), "rl")
    assert session.view.whereabouts() == "Squirrel at 1,2. Fox met its end at 1,4."
    assert steer(session, "r").view.whereabouts() == "Squirrel at 1,3."


def test_the_legend_names_no_one_kind_of_hunter_where_there_are_two():
    assert game_of("*A @ H*", Hawk).view.signs[0].name == "marks a stuck hawk"
    assert game_of("*A @ HF*", Hawk).view.signs[0].name == "marks a stuck hunter"


@pytest.mark.parametrize(
    ("hooks", "words"),
    [
        ({"on_hunter": Snare.on_hunter}, "Trap.on_hunter .*will not run unless lets_in"),
        ({"lets_in": Snare.lets_in, "on_fox": Snare.on_hunter}, "Did you mean on_hunter"),
    ],
)
def test_a_hunters_hook_that_cannot_run_gets_a_warning(hooks, words):
    with pytest.warns(UserWarning, match=words):
        game_of("*A @TF*", type("Trap", (Piece,), {"symbol": "T", **hooks}))
