"""A mistake in a piece gets one line, with the student's class, file and line."""

import json
import random
import warnings

import pytest

from squirrel_tui import Hazard, Maze, Nut, OdysseyGame, Piece, SquirrelError, solve
from tests.guard.test_right_code import game_of

IMPORTS = "import random\nfrom squirrel_tui import *\n"


@pytest.fixture
def solve_with(cli, maze_file):
    """`body` is that of a class Door, and begins on line 5 of door.py."""

    def run(body, *options, picture="*@DA*", base="Piece", command="solve"):
        source = f'{IMPORTS}class Door({base}):\n    symbol = name = "D"\n'
        source += "".join(f"    {line}\n" for line in body.splitlines())
        pieces = maze_file(source, "door.py")
        return cli(command, maze_file(picture), "--pieces", pieces, *options)

    return run


@pytest.mark.parametrize(
    ("body", "slip", "meant"),
    [
        ("def canEnter(self, squirrel): return False", "canEnter", "can_enter"),
        ("def on_entre(self, squirrel): pass", "on_entre", "on_enter"),
        ("def onstart(self, squirrel): pass", "onstart", "on_start"),
        ("stay = True", "stay", "stays"),
    ],
)
def test_a_misspelt_name_is_a_warning_and_the_piece_still_runs(body, slip, meant, solve_with):
    status, out, err = solve_with(body)
    assert (status, "par 2" in out) == (0, True)
    place = f"Door.{slip} (door.py, line 5)"
    assert err == f"squirrel-tui: warning: {place} is never used. Did you mean {meant}?\n"


def test_a_program_gets_the_warning_from_python_and_on_the_maze():
    typo = type("Typo", (Nut,), {"symbol": "T", "name": "T", "NUTRITION_POINT": 3})
    with pytest.warns(UserWarning, match="Did you mean NUTRITION_POINTS"):
        (warning,) = Maze.from_text("*@T*", pieces=[typo]).warnings
    assert warning.startswith("Typo.NUTRITION_POINT")


def test_helpers_that_only_look_like_hooks_are_not_blamed():
    class Guard(Piece):
        symbol = "G"
        stars = 3
        says = True

        def can_eat(self):
            return True

        def on_return(self):
            return self.says

        def on_enter(self, squirrel):
            self.on_return()

    with warnings.catch_warnings(action="error"):
        assert Maze.from_text("*@GA*", pieces=[Guard]).warnings == ()


@pytest.mark.parametrize("hook", ["can_enter", "on_turn"])
def test_a_hazard_is_told_that_its_hook_will_not_run(hook):
    bear = type("Bear", (Hazard,), {"symbol": "U", "name": "Bear", hook: lambda self, it: True})
    place = rf"Bear\.{hook} \(test_mistakes\.py, line \d+\)"
    with pytest.warns(UserWarning, match=f"{place} will not run"):
        OdysseyGame(hazards=[bear])


INIT = "def __init__(self, maze):\n    super().__init__(maze)\n    "


def test_find_in_init_points_to_on_start_only_if_it_misses_something(solve_with):
    body = INIT + "self.nuts = maze.find(Almond)"
    _, _, err = solve_with(body)
    assert "Door.__init__ (door.py, line 7) cannot find every Almond" in err
    assert "Use on_start" in err
    assert solve_with(body, picture="*AD@*")[2] == ""


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("self.home = self.position", "has not been placed yet. Use on_start"),
        ("self.x = 1 / 0", "ZeroDivisionError: division by zero\n"),
        ("self.x = len(5)", "TypeError: object of type 'int' has no len()\n"),
    ],
)
def test_an_error_in_init_names_its_line(statement, words, solve_with):
    status, _, err = solve_with(INIT + statement)
    assert (status, err.count("\n")) == (2, 1)
    assert "Door.__init__ (door.py, line 7)" in err
    assert words in err


@pytest.mark.parametrize(
    ("body", "why"),
    [
        (INIT + "self.is_open = random.random() < 0.5", "uses chance as it starts"),
        ("def can_enter(self, squirrel): return random.random() < 2", "a piece uses chance."),
    ],
)
def test_where_a_piece_makes_par_unknown_the_commands_say_why(body, why, solve_with):
    status, out, err = solve_with(body, "--json")
    unknown = dict.fromkeys(["winnable", "moves", "points", "route", "at_least"])
    assert (status, json.loads(out)) == (1, unknown | {"exact": False})
    assert why in err
    for command in ("solve", "check"):
        status, out, _ = solve_with(body, command=command)
        assert (status, why in out) == (1, True)


def test_in_a_program_chance_in_init_gives_one_board_for_the_solver_and_the_player():
    class Mood(Hazard):
        symbol = "U"
        name = "Mood"

        def __init__(self, maze):
            super().__init__(maze)
            self.HEALTH_CHANGE = random.randint(1, 1000)

    game = OdysseyGame(4, 4, seed=1, hazards=[Mood])
    assert "U" in "".join(game.board.symbols)
    best = solve(game)
    for way in best.route:
        game.make_move(way)
    assert game.health == best.points


@pytest.mark.parametrize(
    ("at_zero", "line", "words"),
    [("return pionts", 7, "NameError"), ("return", 5, "Is a return missing?")],
)
def test_a_mistake_in_points_after_names_its_line(at_zero, line, words, solve_with):
    body = (
        f"def points_after(self, points):\n    if points == 0:\n        {at_zero}\n    return 1000"
    )
    status, _, err = solve_with(body, base="Nut")
    assert (status, err.count("\n")) == (2, 1)
    assert f"Door.points_after (door.py, line {line})" in err
    assert words in err


def test_a_mistake_in_a_rule_makes_no_move_in_either_game():
    def forgetful(self, score):
        return score + 1 if score > 0 and score != 777 else None

    nut = type("Odd", (Nut,), {"symbol": "O", "name": "Odd", "points_after": forgetful})
    game = game_of("*@OA*", nut)
    with pytest.raises(SquirrelError, match=r"Odd\.points_after"):
        game.move("r")
    assert (game.moves, game.maze.display()) == (0, "*@OA*")

    hazard = type("Odd", (Hazard,), {"symbol": "O", "name": "Odd", "health_after": forgetful})
    games = (OdysseyGame(2, 2, seed=seed, hazards=[hazard]) for seed in range(100))
    odyssey = next(game for game in games if game.board.symbols[0][1] == "O")
    odyssey.player.health = 777
    with pytest.raises(SquirrelError, match=r"Odd\.health_after"):
        odyssey.make_move("r")
    assert (odyssey.position, odyssey.health) == ((1, 1), 777)
