"""Ordinary Python works in a piece, and right code is never blamed."""

from dataclasses import dataclass

import pytest

from squirrel_tui import (
    Almond,
    Entity,
    Fox,
    HungrySquirrelGame,
    Maze,
    Movable,
    Nut,
    Peanut,
    Phase,
    Piece,
    PoisonousCashew,
    Position,
    SquirrelError,
    Wall,
    bot_view,
    solve,
)
from squirrel_tui.session.session import Session


def game_of(picture, *kinds, **options):
    return HungrySquirrelGame(Maze.from_text(picture, pieces=kinds), **options)


class Door(Piece):
    symbol = "D"


class Locked(Door):
    def can_enter(self, squirrel):
        return False


@pytest.mark.parametrize("kinds", [(Door, Locked), (Locked, Door)])
def test_a_subclass_with_its_parents_symbol_plays_in_its_place(kinds):
    game = game_of("*@DA*", *kinds)
    assert type(game.maze[1, 3]) is Locked
    assert solve(game).winnable is False


def test_a_nut_is_a_piece():
    assert isinstance(Almond(Maze()), Piece)


def play_all(game, route):
    return [event.text for way in route for event in game.move(way) if event.text]


# State.


class Key(Piece):
    symbol = "K"
    uses = 1

    def on_start(self, squirrel):
        squirrel.bag = []

    def on_enter(self, squirrel):
        squirrel.bag.append(self)


class KeyedDoor(Piece):
    symbol = "D"

    def can_enter(self, squirrel):
        return any(isinstance(thing, Key) and thing.uses > 0 for thing in squirrel.bag)

    def on_enter(self, squirrel):
        squirrel.bag[-1].uses -= 1


def test_a_key_may_be_kept_in_a_bag():
    assert solve(game_of("*K@DA*", Key, KeyedDoor)) == ("lrrr", 5, True, None)


def test_a_piece_in_a_bag_is_state_that_the_solver_and_undo_see():
    assert solve(game_of("*K@DDA*", Key, KeyedDoor)).winnable is False
    game = game_of("*K@DA*", Key, KeyedDoor)
    key = game.maze[1, 2]
    play_all(game, "lrr")
    assert key.uses == 0
    game.take_back()
    assert game.squirrel.bag == [key]
    assert key.uses == 1


class Hen(Piece):
    """Lays one almond, and remembers it, and where the squirrel stood."""

    symbol = "H"

    def __init__(self, maze):
        super().__init__(maze)
        self.egg = None
        self.seen = []

    def on_turn(self, squirrel):
        if self.egg is None:
            self.egg = Almond(self.maze)
            self.egg.put(1, 3)
            self.seen.append(squirrel.position)


def test_a_piece_may_keep_what_it_spawned_and_a_list_of_cells():
    assert solve(game_of("*H..@.A*", Hen)) == ("llrrrr", 10, True, None)


@dataclass
class Load:
    gold: int
    marks: set


class Miner(Piece):
    symbol = "M"

    def on_start(self, squirrel):
        squirrel.load = Load(0, set())
        self.load = squirrel.load

    def can_enter(self, squirrel):
        return self.load.gold > 0

    def on_turn(self, squirrel):
        if squirrel.column == 2:
            squirrel.load.gold = 1
            squirrel.load.marks.add(squirrel.position)


def test_two_pieces_that_share_an_object_still_share_it_after_an_undo():
    game = game_of("*.@MA*", Miner)
    assert solve(game).route == "lrrr"
    game.move("l")
    game.take_back()
    assert game.maze[1, 4].load is game.squirrel.load
    assert game.squirrel.load == Load(0, set())


class Chest(Piece):
    symbol = "D"

    def __len__(self):
        return 0

    def __eq__(self, other):
        return True

    def can_enter(self, squirrel):
        return False


def test_a_piece_that_is_falsy_or_equal_to_all_still_has_its_hooks():
    game = game_of("*@DA*", Chest)
    assert solve(game).winnable is False
    with pytest.raises(SquirrelError, match="The chest is in the way"):
        game.move("r")


class TimedDoor(Piece):
    __slots__ = ("count",)
    symbol = "D"

    def __init__(self, maze):
        super().__init__(maze)
        self.count = 0

    def can_enter(self, squirrel):
        return self.count >= 4

    def on_turn(self, squirrel):
        self.count = min(self.count + 1, 4)


def test_state_in_slots_is_searched_and_undone():
    game = game_of("*.@DA*", TimedDoor)
    assert solve(game).route == "lrlrrr"
    game.move("l")
    game.take_back()
    assert game.maze[1, 4].count == 0


def test_a_global_called_maze_is_not_taken_for_self_maze():
    source = """
class Gate(Piece):
    symbol = "D"
    def can_enter(self, squirrel):
        return len({}.find(Gate)) == 1
maze = Maze.from_text("*@DA*", pieces=[Gate])
"""
    for name, par in (("self.maze", 2), ("maze", None)):
        program = {"__name__": "program", "Piece": Piece, "Maze": Maze}
        exec(source.format(name), program)
        assert solve(HungrySquirrelGame(program["maze"])).moves == par


# Changing a game by hand.


def test_a_fox_that_is_put_into_a_game_hunts():
    game = game_of("*A@.....*")
    Fox(game.maze).put(1, 8)
    assert bot_view(game).foxes == ((1, 8),)
    game.move("r")
    assert game.maze.display() == "*A @ F  *"
    assert "Fox" in [entry.name for entry in game.view.legend]


def test_a_nut_that_is_put_or_removed_counts_towards_the_win():
    game = game_of("*@A..*")
    Almond(game.maze).put(1, 5)
    game.move("r")
    assert (game.phase, solve(game).moves) == (Phase.PLAYING, 2)
    play_all(game, "rr")
    assert game.phase is Phase.WON

    game = game_of("*@A.A*")
    game.maze[1, 5].remove()
    game.move("r")
    assert game.phase is Phase.WON

    game = game_of("*@.A*")
    game.maze[1, 4].remove()
    assert game.phase is Phase.WON


def test_a_board_that_was_edited_in_mid_game_is_played_and_judged_from_there():
    game = game_of("*@P...A*")
    game.move("r")
    PoisonousCashew(game.maze).put(1, 5)
    Peanut(game.maze).put(1, 2)
    assert bot_view(game).points == 10
    session = Session.of(game)
    session.find_par()
    assert (session.best.route, session.best.points) == ("lrrrrr", 10)
    assert session.retry().view.picture() == "*P@ C A*"


def test_the_squirrels_own_move_still_wins_and_kills():
    for picture, phase in (("*@A*", Phase.WON), ("*@CA*", Phase.LOST)):
        game = game_of(picture)
        game.squirrel.move("r")
        assert game.phase is phase


def test_find_wall_lists_the_walls_and_find_entity_does_not():
    rock = type("Rock", (Wall,), {"symbol": "R"})
    maze = Maze.from_text("*@RA*", pieces=[rock])
    assert [wall.column for wall in maze.find(Wall)] == [1, 3, 5]
    assert [piece.symbol for piece in maze.find(Entity)] == ["@", "R", "A"]
    maze.find(Wall)[-1].remove()
    assert maze.available(1, 5)


# on_start.


class Lever(Piece):
    symbol = "K"
    starts = 0

    def on_start(self, squirrel):
        self.starts += 1
        self.doors = self.maze.find(Locked)
        self.say(f"{len(self.maze.find(Nut))} nuts, and a squirrel at {squirrel.position}.")

    def on_enter(self, squirrel):
        for door in self.doors:
            door.remove()


def test_on_start_sees_the_whole_board_and_runs_once():
    session = Session.of(game_of("*K@DA*", Lever, Locked))
    assert solve(session.game).moves == 4
    for each in (session, session.retry()):
        assert each.game.maze[1, 2].starts == 1
        assert [event.text for event in each.log] == ["1 nuts, and a squirrel at 1,3."]


def test_on_start_waits_for_the_deal_and_runs_for_a_piece_that_comes_later():
    game = game_of("*K" + "." * 14 + "*", Lever, seed=1)
    assert game.place(1, 3)[1].text == "10 nuts, and a squirrel at 1,3."
    game = game_of("*.@DA*", Locked)
    Lever(game.maze).put(1, 2)
    assert solve(game).moves == 4


def test_a_mistake_in_on_start_leaves_the_squirrel_unplaced():
    faulty = type("Faulty", (Piece,), {"symbol": "X", "on_start": lambda self, squirrel: 1 / 0})
    game = game_of("*X" + "." * 14 + "*", faulty)
    before = game.maze.display()
    with pytest.raises(SquirrelError, match=r"Faulty\.on_start .*ZeroDivisionError"):
        game.place(1, 3)
    assert (game.phase, game.maze.display()) == (Phase.PLACING, before)


# Looks.


def test_the_fox_needs_nothing_that_a_students_piece_cannot_have():
    members = {name: value for name, value in vars(Fox).items() if not name.startswith("__")}
    stoat = type("Stoat", (Piece, Movable), {**members, "symbol": "S", "name": "Fox"})
    for picture, route in (("*A@.....F*", "rr"), ("*@..CF.A*", "r")):
        ours = game_of(picture)
        theirs = game_of(picture.replace("F", "S"), stoat)
        assert play_all(ours, route) == play_all(theirs, route)
        assert ours.view.rules == theirs.view.rules
        assert ours.view.legend[-1][1:] == theirs.view.legend[-1][1:] == ("Fox", "2 steps")
        for column in range(1, len(picture) + 1):
            our_tile, their_tile = (game.view.tile(Position(1, column)) for game in (ours, theirs))
            assert our_tile[1:] == their_tile[1:]


def test_a_subclass_with_its_own_symbol_does_not_pass_for_its_parent():
    slow = type("Slow", (Fox,), {"symbol": "S", "STEPS": 1})
    *_, entry = game_of("*@.A.S*", slow).view.legend
    assert (entry.tile.label, entry.tile.art, entry.value) == ("S", "", "1 step")
    assert entry.tile.is_harmful
