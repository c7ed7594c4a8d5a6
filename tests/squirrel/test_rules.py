from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from squirrel_tui import HungrySquirrelGame, Maze, Nut, Phase, SquirrelError
from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.board.library.packs import bundled_mazes
from squirrel_tui.engine.commands import Choose, Run
from tests.support.brute_force import VALUES, reachable_without_cashews
from tests.support.games import squirrel_game, squirrel_session
from tests.support.strategies import pictures, routes


def texts(game, route):
    return [event.text for way in route for event in game.move(way) if event.text]


def test_the_default_maze():
    game = HungrySquirrelGame(Maze.create(), seed=1)
    assert (game.maze.rows, game.maze.columns, game.maze.display().count(" ")) == (20, 50, 544)
    for cell in [(1, 1), (0, 0), (21, 5)]:
        with pytest.raises(SquirrelError, match=r"^Position not available\. Try again!$"):
            game.place(*cell)
    assert game.nuts == []
    assert [event.text for event in game.place(7, 23)] == ["User input accepted."]
    assert Counter(nut.nutrition_points > 0 for nut in game.nuts) == {True: 5, False: 5}
    game.move("d")
    assert game.squirrel.position == (8, 23)


def test_the_last_nut_wins_at_once_with_cashews_left():
    game = squirrel_game("*@AP C*")
    assert texts(game, "rr") == [
        "!!! Squirrel ate Almond and gained 5 points (Total 5 points) !!!",
        "!!! Squirrel ate Peanut and gained 10 points (Total 15 points) !!!",
        "Squirrel successfully collected all the nuts. Total points 15.",
        "Thank you for playing this game",
    ]
    with pytest.raises(SquirrelError, match="over"):
        game.move("r")


def test_below_zero_kills():
    game = squirrel_game("*@PCA*")
    assert texts(game, "rr")[1:] == [
        "!!! Squirrel ate Poisonous Cashew and lost 15 points (Total -5 points) !!!",
        "Squirrel died from a poisonous cashew. Total points -5.",
        "Thank you for playing this game",
    ]
    assert (game.phase, game.squirrel.total_nuts_eaten) == (Phase.LOST, 1)


def test_zero_survives():
    game = squirrel_game("*@PACA*")
    texts(game, "rrr")
    assert (game.phase, game.squirrel.points_collected) == (Phase.PLAYING, 0)


@pytest.mark.parametrize("way", ["u", "d", "l", "r", "x", ""])
def test_a_wall_the_edge_or_nonsense_is_no_move(way):
    game = squirrel_game("@*A")
    with pytest.raises(SquirrelError):
        game.move(way)
    assert (game.moves, game.maze.display()) == (0, "@*A")


def test_a_game_leaves_the_maze_it_was_given_alone():
    maze = Maze.from_text("*@A*")
    HungrySquirrelGame(maze).move("r")
    assert maze.display() == "*@A*"


def test_a_kind_of_nut_of_ones_own_can_be_played():
    class Walnut(Nut):
        symbol, name, NUTRITION_POINTS = "W", "Walnut", 20

    maze = Maze.from_text("*@ *")
    Walnut(maze).put(1, 3)
    assert "ate Walnut and gained 20 points" in texts(HungrySquirrelGame(maze), "r")[0]


def test_a_seed_gives_this_deal_everywhere():
    game = HungrySquirrelGame(Maze.create(), seed=1, start=(7, 23))
    assert " ".join(f"{nut.symbol}{nut.position}" for nut in sorted(game.nuts, key=repr)) == (
        "A12,43 A13,10 P16,17 P18,17 P6,17 C11,43 C12,48 C7,33 C8,16 C9,31"
    )


def test_almonds_and_peanuts_are_equally_likely():
    deals = (HungrySquirrelGame(Maze.create(), seed=n, start=(7, 23)) for n in range(400))
    counts = Counter(nut.symbol for game in deals for nut in game.nuts)
    assert counts["A"] + counts["P"] == counts["C"] == 2000
    assert 930 < counts["A"] < 1070


def test_too_little_room_is_refused_with_the_reason():
    game = squirrel_game("*   *            *")
    with pytest.raises(SquirrelError, match="Too little room"):
        game.place(1, 2)
    assert (game.phase, game.nuts) == (Phase.PLACING, [])
    game.place(1, 6)
    with pytest.raises(SquirrelError, match="too little room"):
        squirrel_game("*      *          *")


def assert_fair(game):
    reached = reachable_without_cashews(game.maze.display())
    assert all(nut.position in reached for nut in game.nuts if nut.nutrition_points > 0)


@given(pictures(cells="    *", most=1), st.integers(), st.integers(1, 6), st.integers(0, 8))
def test_every_deal_is_fair_and_only_a_cramped_one_is_refused(picture, seed, nuts, cashews):
    picture = picture.replace("A", ".").replace("P", ".")
    if len(reachable_without_cashews(picture)) <= nuts + cashews:
        with pytest.raises(SquirrelError, match="room"):
            squirrel_game(picture, nuts=nuts, cashews=cashews)
    else:
        game = squirrel_game(picture, seed=seed, nuts=nuts, cashews=cashews)
        assert (game.total_nuts, len(game.nuts)) == (nuts, nuts + cashews)
        assert_fair(game)


def test_a_full_corridor_has_one_fair_deal():
    game = squirrel_game("*@" + " " * 40 + "*", nuts=20, cashews=20)
    assert game.maze.display().replace("P", "A") == "*@" + "A" * 20 + "C" * 20 + "*"


@pytest.mark.parametrize("name", bundled_mazes())
def test_bundled_mazes_are_connected_and_deal_fairly(name):
    maze = Maze.create(name.lower())
    row = maze.display().splitlines()[1]
    for seed in range(100):
        assert_fair(HungrySquirrelGame(maze, seed=seed, start=(2, row.index(" ") + 1)))
    picture = maze.display().replace(" ", "@", 1)
    assert len(reachable_without_cashews(picture)) == picture.count(" ") + 1


@given(pictures(), routes)
def test_points_equal_what_was_eaten_and_walls_are_never_entered(picture, route):
    game = squirrel_game(picture)
    for way in route:
        with suppress(SquirrelError):
            game.move(way)
        now = game.maze.display()
        assert picture.splitlines()[game.squirrel.row - 1][game.squirrel.column - 1] != "*"
        assert game.squirrel.points_collected == sum(
            value * (picture.count(symbol) - now.count(symbol)) for symbol, value in VALUES.items()
        )


RING = "*******\n*@ C A*\n* *** *\n*     *\n*******\n*P    *\n*******"


def test_a_walk_goes_round_a_cashew_as_one_turn():
    session = squirrel_session(RING)
    session.play(Choose(Position(2, 6)))
    assert (session.turns, session.view.score) == (["ddrrrruu"], 5)


def test_choosing_a_cashew_eats_it():
    session = squirrel_session(RING)
    session.play(Choose(Position(2, 4)))
    assert session.view.phase is Phase.LOST


@pytest.mark.parametrize(
    ("picture", "cell", "why"),
    [(RING, (1, 1), "wall"), (RING, (6, 2), "no way"), ("*@C A*", (1, 4), "cashew")],
)
def test_a_walk_that_cannot_be_made(picture, cell, why):
    session = squirrel_session(picture)
    with pytest.raises(SquirrelError, match=why):
        session.play(Choose(Position(*cell)))
    assert session.view.moves == 0


def test_a_walk_ends_where_it_wins():
    session = squirrel_session("*@ A  *")
    session.play(Choose(Position(1, 6)))
    assert (session.turns, session.view.phase) == (["rr"], Phase.WON)


@pytest.mark.parametrize(
    ("picture", "steps"),
    [
        ("*@    *A", 4),
        ("*@  A  A*", 3),
        ("*@   C A*", 3),
        ("********\n*@     *\n****A***", 3),
        ("********\n*@     *\n*  A   *\n********", 5),
    ],
    ids=["wall", "nut", "cashew", "junction", "open room"],
)
def test_a_run_stops_at(picture, steps):
    session = squirrel_session(picture)
    session.play(Run(Direction.RIGHT))
    assert session.turns == ["r" * steps]


@pytest.mark.parametrize(
    ("picture", "route"),
    [
        ("*****\n*@ **\n** **\n**  A", "rddrr"),
        ("*****\n*@ **\n** **\n*   A", "rdd"),
        ("*****\n*@ **\n**C**\n**A**", "r"),
        ("******\n*@  *A\n* * **\n*   **\n******", "rrddlluu"),
    ],
    ids=["bends", "fork", "cashew", "ring"],
)
def test_a_run_follows_a_corridor(picture, route):
    session = squirrel_session(picture)
    session.play(Run(Direction.RIGHT))
    assert session.turns == [route]


def test_a_run_does_not_begin_with_a_cashew():
    with pytest.raises(SquirrelError, match="cashew"):
        squirrel_session("*@CA*").play(Run(Direction.RIGHT))
