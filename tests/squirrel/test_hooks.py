"""Pieces with behaviour, written as a student would write them."""

import json
import random
from itertools import cycle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from squirrel_tui import (
    Almond,
    HungrySquirrelGame,
    Maze,
    Movable,
    Phase,
    Piece,
    Position,
    Squirrel,
    SquirrelError,
    Wall,
    solve,
)
from squirrel_tui.store.database import database_path
from tests.squirrel.test_own_nuts import best_by_playing
from tests.support.games import session_of, steer
from tests.support.pilot import playing
from tests.support.strategies import pictures


class Key(Piece):
    symbol, name = "K", "Key"


class Door(Piece):
    symbol, name = "D", "Door"

    def can_enter(self, squirrel):
        return not self.maze.find(Key)


class Burrow(Piece):
    symbol, name, stays = "O", "Burrow", True

    def on_enter(self, squirrel):
        other = next((it for it in self.maze.find(Burrow) if it is not self), self)
        squirrel.put(*other.position)


class Ice(Piece):
    """Bears the squirrel twice."""

    symbol, stays = "I", True
    art = """
        jjjj
        j..j
    """

    def __init__(self, maze):
        super().__init__(maze)
        self.cracks = []

    def on_enter(self, squirrel):
        self.cracks.append(squirrel.position)
        self.say(f"[b]Crack[/b] {len(self.cracks)}")
        if len(self.cracks) > 2:
            squirrel.lose("Squirrel fell through the ice.")


class Gate(Wall):
    symbol = "G"

    def can_enter(self, squirrel):
        self.say("Ten points to pass.")
        return squirrel.points_collected >= 10


class Rock(Wall):
    symbol = "R"


class Tree(Piece):
    symbol, age = "T", 0

    def on_turn(self, squirrel):
        self.age += 1
        if self.age == 2:
            Almond(self.maze).put(*self.position)


class Hopper(Squirrel):
    def move(self, direction):
        super().move(direction)
        return super().move(direction)


KINDS = [Key, Door, Burrow, Ice, Gate, Rock, Tree]
EXAMPLE = "*K@O*O D A*"


def game_of(picture, *more, **options):
    return HungrySquirrelGame(Maze.from_text(picture, pieces=[*KINDS, *more]), **options)


def test_a_key_a_door_and_a_burrow():
    game = game_of(EXAMPLE)
    assert solve(game) == ("lrrrrrr", 5, True, None)
    for way in "rr":
        game.move(way)
    with pytest.raises(SquirrelError, match="The door is in the way"):
        game.move("r")
    assert (game.maze.display(), solve(game).moves) == ("*K O*O@D A*", 9)


@given(pictures(cells="   *", pieces="KDOOGRPC", most=5))
def test_the_solver_agrees_with_brute_force(picture):
    found = solve(game := game_of(picture))
    assert found.exact and (found.moves, found.points) == best_by_playing(game)


@given(st.text("lr", max_size=12))
def test_undo_redo_and_retry_restore_everything(route):
    def state(session):
        cracks = [len(it.cracks) for it in session.game.maze.find(Ice)]
        return session.view.picture(), cracks, session.view.stats(None), [*session.log]

    session = session_of(game_of("*AK.I@IO*TODP*"))
    states = [state(session)]
    for way in route:
        try:
            states.append(state(steer(session, way)))
        except SquirrelError:
            assert state(session) == states[-1]
    for turn in [*reversed(range(len(states))), *range(len(states))]:
        session.seek(turn)
        assert state(session)[:3] == states[turn][:3]
    assert state(session.retry()) == states[0]


def test_a_piece_can_speak_end_the_game_and_bring_another():
    game = game_of("*@I.A*")
    said = [event.text for way in "rlrlr" for event in game.move(way) if event.text]
    assert said[2:4] == ["[b]Crack[/b] 3", "Squirrel fell through the ice."]
    assert game.phase is Phase.LOST
    assert solve(game_of("*T@..A*")).moves == 5


def test_subclasses_of_wall_and_squirrel_are_really_used():
    with pytest.raises(SquirrelError, match="Ten points to pass"):
        game_of("*P@GA*").move("r")
    assert solve(game_of("*P@GA*")).moves == 4
    rocky = game_of("*@RA*")
    assert isinstance(rocky.maze[1, 3], Rock) and rocky.maze.is_calm
    assert solve(rocky).winnable is False
    for game in (game_of("*@...A*", Hopper), game_of("*....A*", Hopper, start=(1, 2))):
        assert isinstance(game.redealt("1").squirrel, Hopper) and solve(game).route == "rr"


def test_put_runs_no_hook():
    game = game_of(EXAMPLE)
    assert isinstance(game.squirrel.put(1, 4), Burrow) and game.squirrel.position == (1, 4)


class Forgetful(Piece):
    symbol = "X"

    def can_enter(self, squirrel):
        squirrel.points_collected > 0  # noqa: B015


class Clumsy(Piece):
    symbol = "X"

    def on_turn(self, squirrel):
        squirrel.points_collected += 1
        squirrel.pionts  # noqa: B018


class Short(Piece):
    symbol = "X"

    def on_enter(self):
        pass


@pytest.mark.parametrize(
    ("kind", "hook", "down", "what"),
    [
        (Forgetful, "can_enter", 0, "Is a return missing"),
        (Clumsy, "on_turn", 2, "AttributeError"),
        (Short, "on_enter", 0, "TypeError"),
    ],
)
async def test_a_mistake_is_told_with_its_class_and_line(kind, hook, down, what):
    game, line = (
        game_of("*@X.A*" if down == 0 else "*@..AX*", kind),
        getattr(kind, hook).__code__.co_firstlineno,
    )
    place = f"{kind.__name__}.{hook} (test_hooks.py, line {line + down})"
    for attempt in (lambda: game.move("r"), lambda: solve(game)):
        with pytest.raises(SquirrelError, match=what) as mistake:
            attempt()
        assert place in str(mistake.value)
    assert (game.moves, game.squirrel.position, game.squirrel.points_collected) == (0, (1, 2), 0)
    async with playing(session_of(game)) as player:
        await player.press("i", "tab", "r")
        assert place in player.status


class Dice(Piece):
    symbol = "X"

    def can_enter(self, squirrel):
        return random.random() < 2


class Shared(Piece):
    symbol, visits = "X", []

    def on_enter(self, squirrel):
        Shared.visits.append(1)


def test_par_is_not_exact_where_it_cannot_be_proven(monkeypatch):
    monkeypatch.setattr("squirrel_tui.squirrel.solver.real_moves._MOVE_COST", 16_000)  # sooner

    class Counter(Piece):
        symbol, turns = "X", 0

        def on_turn(self, squirrel):
            self.turns += 1

    for game in (game_of("*@XA*", Dice), game_of("*@XA*", Shared), game_of("*@.*AX*", Counter)):
        assert solve(game) == (None, None, False, None)


class Flags:
    is_open = False


class Lever(Piece):
    symbol = "X"

    def on_enter(self, squirrel):
        Flags.is_open = True


async def test_state_outside_the_maze_is_named_however_often_it_is_searched():
    game = game_of("*@XA*", Lever)
    assert not solve(game).exact and not solve(game).exact
    async with playing(session_of(game)) as player:
        assert "Par is unknown: Lever keeps state on a class or in a global" in player.status


def test_an_object_of_ones_own_is_state_like_any_other():
    class Bag(Piece):
        symbol = "X"

        def on_enter(self, squirrel):
            squirrel.bag = Flags()
            squirrel.bag.is_open = True

    assert solve(game_of("*@XA*", Bag)) == ("rr", 5, True, None)


def test_a_solid_wall_of_ones_own_is_no_place_to_walk_to():
    assert "Left: wall." in game_of("*R@OA*").view.surroundings()[1]


def test_a_bad_init_is_named():
    with pytest.raises(SquirrelError, match=r"Bare.__init__ .* must take the maze"):
        game_of("*@XA*", type("Bare", (Piece,), {"symbol": "X", "__init__": lambda self: None}))


def test_state_that_cannot_be_copied_is_refused_by_name():
    class Guard(Piece, Movable):
        symbol = "X"

        def move(self, direction):
            self.ways = (way for way in cycle("lr"))

        def on_turn(self, squirrel):
            self.move("l")

    with pytest.raises(SquirrelError, match=r"Guard\.ways is a generator"):
        solve(game_of("*@..AX*", Guard))


def test_previews_hints_and_the_review_play_the_real_moves():
    session = steer(session_of(game_of(EXAMPLE)), "lr")
    (way,) = session.game.route_finder().ways_to(Position(1, 10))
    assert (way.route, way.trail[0]) == ("rrrrr", (1, 6))
    assert session.coach().hint(2).text == "Hint: right 5 to the almond at 1,10."
    assert "Almond at 1,10: 5 moves, arriving with 5 points." in session.view.surroundings()
    pages = steer(session, "lrrrrrr").coach().review().pages
    assert [it.text for it in pages if it.move] == ["Move 3: going right would have saved 2 moves."]


async def test_a_piece_is_drawn_with_its_own_art_and_its_words_stay_text():
    async with playing(session_of(game_of("*@IKA*")), theme="woodland") as player:
        colours = {segment.style.color for strip in player.strips for segment in strip}
        colours |= {segment.style.bgcolor for strip in player.strips for segment in strip}
        assert "#4fd6f0" in {it.name for it in colours if it} and "K" in player.board_text
        await player.press("r")
        assert player.log == "[b]Crack[/b] 1"


PIECES = """
from squirrel_tui import *
class Key(Piece):
    symbol = "K"
class Door(Piece):
    symbol = "D"
    def can_enter(self, squirrel):
        return not self.maze.find(Key)
print("trying it")
play(HungrySquirrelGame(Maze.from_text("*@A*")))
"""


def test_the_commands_take_a_file_of_pieces(cli, maze_file):
    maze, pieces = maze_file("*K@DA*"), ["--pieces", maze_file(PIECES, "door.py")]
    assert json.loads(cli("solve", maze, *pieces, "--json")[1])["route"] == "lrrr"
    assert "Pieces: 1 A, 1 K, 1 D" in cli("check", maze, *pieces)[1]
    out = cli("--maze", maze, *pieces, typed=["lrrr", "save"])[1]
    assert "3 of 3 stars" in out and "cannot be stored" in out and not database_path().exists()
    bot = maze_file("def move(view): return 'lrrr'", "bot.py")
    (game,) = json.loads(cli("bot", bot, "--maze", maze, *pieces, "--json")[1])["games"]
    assert game["stars"] == 3


@pytest.mark.parametrize(
    ("source", "why"),
    [("x = 1\ny = z", "line 2: NameError"), ("x = (", "SyntaxError"), ("", "defines no piece")],
)
def test_a_bad_file_of_pieces_gets_one_line(source, why, cli, maze_file):
    status, _, err = cli("solve", maze_file("*@A*"), "--pieces", maze_file(source, "bad.py"))
    assert status == 2 and why in err and err.count("\n") == 1


def test_a_game_with_own_pieces_is_played_but_never_stored(store):
    store.save(steer(session_of(game_of(EXAMPLE)), "l"))
    assert store.flush() and store.unfinished() == []


@pytest.mark.parametrize("keys", [["end"], ["right"] * 3, ["space"]])
async def test_watching_a_game_that_goes_otherwise_this_time_says_so(keys):
    dice = {"is_lucky": True}

    class Gamble(Piece):
        symbol = "X"

        def can_enter(self, squirrel):
            return dice["is_lucky"]

    async with playing(steer(session_of(game_of("*@.XA*", Gamble)), "rrr")) as player:
        dice["is_lucky"] = False
        await player.press("m")
        await player.choose("More", "Watch this game")
        await player.press(*keys)
        await player.wait_for("This is not how the game went")
        assert "Turn 1 of 3. Paused" in player.status
