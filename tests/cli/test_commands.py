"""The command line, apart from playing."""

import json
from pathlib import Path

import pytest

from squirrel_tui import Maze, __version__
from tests.support import setups
from tests.support.paths import FROZEN


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--start 1,1", "cannot start at 1,1"),
        ("--start here", "ROW,COL"),
        ("--nuts 0", "--nuts"),
        ("--cashews -1", "--cashews"),
        ("--nuts 600", "too little room"),
        ("--nuts 900 --cashews 900", "limit of 1,000"),
        ("--maze nowhere", "no such file"),
        ("--maze a\x1b[31m", "a\\x1b[31m: "),  # Windows has a cause of its own for this name
        ("--keys emacs", "--keys"),
        ("--see 1", "unrecognized"),
        ("--resume --seed 1", "cannot take --seed"),
        ("--resume", "needs a terminal"),
        ("--seed 1 odyssey", "odyssey goes first"),
        ("chess", "invalid choice"),
        ("level 21", "from 1 to 20"),
        ("puzzle --difficulty silly", "--difficulty"),
        ("daily --date 2026-02-30", "YYYY-MM-DD"),
        ("odyssey --size 1x5", "2x2 to 100x100"),
        ("odyssey --size 101x5", "2x2 to 100x100"),
        ("odyssey --health 0", "--health"),
        ("odyssey --scouts -1", "--scouts"),
        ("solve Maze", "give --start"),
        ("generate", "required"),
        ("generate --size 1001x5", "1000x1000"),
        ("generate --difficulty easy --style caves", "--style goes with --size"),
        ("generate --size 9x9 -o no/such/folder.txt", "cannot be written"),
    ],
)
def test_a_bad_option_gets_one_line_and_status_2(arguments, cause, cli):
    status, out, err = cli(*arguments.split(" "))
    assert (status, out) == (2, "")
    assert err.startswith("squirrel-tui: ") and err[:-1].isprintable() and cause in err


@pytest.mark.parametrize(("option", "text"), [("--version", __version__), ("--help", "examples:")])
def test_version_and_help(option, text, cli, capsys):
    with pytest.raises(SystemExit, match="0"):
        cli(option)
    assert text in capsys.readouterr().out


def test_solve(cli, maze_file):
    path = maze_file("*A @  P*")
    assert cli("solve", path, "--json") == (
        0,
        '{"winnable": true, "exact": true, "moves": 7, "points": 15, "route": "llrrrrr", '
        '"at_least": 7}\n',
        "",
    )
    assert "*A<@>>P*\nWinnable: par 7, with 15 points.\n" in cli("solve", path)[1]


def test_solve_an_unwinnable_maze(cli, maze_file):
    status, out, _ = cli("solve", maze_file("*@CA*"), "--json")
    nothing = dict.fromkeys(["moves", "points", "route", "at_least"])
    assert (status, json.loads(out)) == (1, {"winnable": False, "exact": True, **nothing})


def test_the_solved_route_wins_the_same_deal(cli):
    deal = ["--start", "7,23", "--seed", "acorn"]
    route = json.loads(cli("solve", "Maze", "--json", *deal)[1])["route"]
    assert cli("--brief", *deal, typed=[route])[1].endswith("3 of 3 stars.\n")


def test_check(cli, maze_file):
    good = maze_file("Garden\n*******\n*@ A* *\n*  C\n*******", "good.txt")
    status, out, _ = cli("check", good.name)
    assert (status, out.partition("  Link: #made-")[0]) == (
        0,
        "good.txt\n  Title: Garden\n  Size: 4x7, 10 floor cells\n  Start: 2,2\n"
        "  Pieces: 1 A, 1 C\n  Cut-off areas: none\n"
        "  Warning: line 4 is shorter than the others, and was filled with floor\n"
        "  Winnable: par 2, with 5 points.\n  Foresight: 1\n  Best orders: 1\n  Tolls: 0\n",
    )
    status, out, _ = cli("check", good, maze_file("*@A* P*"), "Maze")
    assert status == 1 and "Cut-off areas: 2 cells at 1,5" in out and "Not winnable." in out
    status, out, err = cli("check", "nowhere", good)
    assert status == 2 and "nowhere: no such file" in err and "Garden" in out


@pytest.mark.parametrize("picture", ["* A* P*", "*  C *", "*   *", "*A C A*"])
def test_check_without_a_start_finds_what_no_start_can_win(picture, cli, maze_file):
    assert cli("check", maze_file(picture))[0] == 1


def test_check_without_a_start_finds_the_side_that_can_win(cli, maze_file):
    assert cli("check", maze_file("*A C PA*"))[0] == 0


def test_a_bare_file_name_points_to_the_option(cli, maze_file):
    assert "--maze garden.txt" in cli(maze_file("*@A*").name)[2]


def test_generate_prints_the_same_puzzle(cli):
    maze = Maze.from_text(cli("generate", "--difficulty", "hard", "--seed", "oak")[1])
    assert maze.display() == setups.puzzle("hard", "oak").view.picture()
    assert maze.title == "Hard puzzle (seed oak)"


@pytest.mark.parametrize("size", [(1, 1), (2, 9), (3, 3), (20, 50), (1000, 1000)])
def test_generate_a_size(size, cli):
    maze = Maze.from_text(cli("generate", "--size", "{}x{}".format(*size), "--style", "rooms")[1])
    assert (maze.rows, maze.columns, len(maze.pieces)) == (*size, 0)


def test_generate_overwrites_only_by_force(cli, maze_file):
    path = maze_file("precious")
    status, _, err = cli("generate", "--size", "9x9", "-o", path)
    assert (status, path.read_text()) == (2, "precious") and "--force" in err
    assert cli("generate", "--size", "9x9", "-o", path, "--force") == (0, "", "")
    assert Maze.create(path).rows == 9 and list(path.parent.iterdir()) == [path]


def test_a_transcript(cli):
    status, out, _ = cli("replay", FROZEN / "version-1-squirrel.json", "--plain")
    assert status == 0 and out.startswith("Replay of Level 1: First Bite\n*********\n*@  A  P*\n")
    assert "Turn 5: r, now at 2,5\n!!! Squirrel ate Almond and gained 5 points" in out
    assert out.endswith("16 moves, par 14: 2 of 3 stars.\n")


@pytest.mark.parametrize("command", ["check", "solve --start 7,23", "play --maze"])
def test_every_command_says_when_a_bundled_maze_stands_in(command, cli):
    _, out, err = cli(*command.split(), "maze.txt")
    assert "there is no file maze.txt, so the bundled maze Maze is used" in out + err
    assert "no file" not in "".join(cli(*command.split(), "Maze")[1:])


def test_check_says_which_nuts_are_walled_apart(cli, maze_file):
    status, out, _ = cli("check", maze_file("*A." * 12 + "*"))
    assert status == 1 and "Not winnable from any start. Walls part the nut at 1,5" in out


def test_check_expands_a_pattern(cli, maze_file):
    maze_file("*@A*", "a.txt"), maze_file("*@P*", "b.txt")
    assert cli("check", "*.txt")[1].count("Winnable") == 2


def test_force_keeps_the_mode_and_leaves_no_draft(cli, maze_file, monkeypatch):
    path = maze_file("precious")
    path.chmod(0o640)
    mode = path.stat().st_mode
    assert cli("generate", "--size", "9x9", "-o", path, "--force")[0] == 0
    assert path.stat().st_mode == mode

    def in_use(*_):
        raise PermissionError(13, "In use")

    monkeypatch.setattr(Path, "replace", in_use)
    assert cli("generate", "--size", "9x9", "-o", path, "--force")[0] == 2
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("command", ["--start 7,23", "puzzle", "odyssey", "generate --size 9x9"])
@pytest.mark.parametrize("seed", ["a\xa0b", "a\u200db", "\x1b" * 150 + "b", "a\\xa0b", "a_U+0041_"])
def test_the_seed_shown_gives_the_same_board(command, seed, cli):
    moves = ["r", "y", "d", "y"]
    out = cli(*command.split(), "--seed", seed, typed=moves)[1]
    shown = out.partition("(seed ")[2].partition(")\n")[0]
    assert shown.isprintable() and cli(*command.split(), "--seed", shown, typed=moves)[1] == out
