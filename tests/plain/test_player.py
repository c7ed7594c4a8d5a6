import os
import re
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from squirrel_tui.store.database import database_path
from squirrel_tui.support.files import is_terminal
from tests.support import setups
from tests.support.games import best_route
from tests.support.paths import ROOT

ASK = "Enter the Squirrel position (row , column): "


def test_a_whole_game_word_for_word(cli, maze_file):
    status, out, err = cli("--maze", maze_file("*  A*"), typed=["1,1", "1 2", "r", "R"])
    assert (status, err) == (0, "")
    assert out.splitlines() == [
        "garden.txt",
        "*  A*",
        ASK,
        "Position not available. Try again!",
        ASK,
        "User input accepted.",
        "*@ A*",
        "Enter commands u,d,l,r to move Up, Down, Left, and Right:",
        "Enter command: ",
        "* @A*",
        "Enter command: ",
        "*  @*",
        "!!! Squirrel ate Almond and gained 5 points (Total 5 points) !!!",
        "Squirrel successfully collected all the nuts. Total points 5.",
        "Thank you for playing this game",
        "2 moves, par 2: 3 of 3 stars.",
    ]
    assert not database_path().parent.exists()


def positions(out):
    return [
        line[12:].partition(".")[0] for line in out.splitlines() if line.startswith("Squirrel at")
    ]


@pytest.mark.parametrize("start", ["7,23", "7 23", "(7, 23)", " 7 , 23\r"])
def test_ways_to_type_a_start_and_a_move(start, cli):
    _, out, _ = cli("--brief", "--seed", 1, typed=[start, "d", "U", "down", "rrul"])
    assert positions(out) == ["7,23", "8,23", "7,23", "8,23", "7,24"]
    assert "*" not in out and "seed 1" in out


@pytest.mark.parametrize("line", ["", "restart", "rx", "7,23", "é", "9" * 5000, "y"])
def test_anything_else_gets_a_message_and_the_prompt(line, cli):
    status, out, _ = cli("--brief", "--start", "7,23", typed=[line])
    assert (status, positions(out)) == (0, ["7,23"])
    assert out.endswith("Type u, d, l, r to move, or help, or quit.\nEnter command: \n")


@pytest.mark.parametrize(
    "word", ["", "r", "7", "9" * 5000 + ",1", "hint", "undo", "retry", "review"]
)
def test_before_the_start_is_chosen(word, cli):
    status, out, _ = cli("--brief", typed=[word, "look", "quit", "7,23"])
    assert (status, out.count(ASK), positions(out)) == (0, 3, [])


def test_other_keys(cli):
    _, out, _ = cli("--brief", "--seed", 1, "--start", "7,23", "--keys", "wasd", typed=["ds", "l"])
    assert positions(out) == ["7,23", "8,24"] and "Enter commands w,s,a,d to" in out


def test_look_map_and_help(cli, maze_file):
    _, out, _ = cli("--brief", "--maze", maze_file("*@ C\n*P**"), typed=["look", "map", "help"])
    assert (
        "Up: wall. Down: Peanut. Left: wall. Right: open for 1, then FATAL Poisonous Cashew.\n"
        "Nuts, nearest first:\nPeanut at 2,2: 1 move, arriving with 10 points.\n"
        "Poison:\nPoisonous Cashew at 1,4: FATAL, 2 moves, but it would leave -15 points.\n"
    ) in out
    assert "*@ C\n*P**" in out and "undo, redo" in out


def test_undo_of_a_death_redo_retry_and_hint(cli, maze_file):
    typed = ["l", "undo", "r", "undo", "redo", "retry", "hint", "hint", "rr"]
    _, out, _ = cli("--brief", "--maze", maze_file("*C@ A*"), typed=typed)
    assert positions(out) == ["1,3", "1,2", "1,3", "1,4", "1,3", "1,4", "1,3", "1,5"]
    assert "1 move, par 2." in out and out.endswith("2 moves, par 2: 3 of 3 stars. Assisted.\n")


def test_an_unwinnable_file_says_so(cli, maze_file):
    assert "cannot be won" in cli("--maze", maze_file("*@CA*"))[1]


def test_odyssey_word_for_word(cli):
    typed = ["u", "d", "maybe", "no", "r", "YES", "r", "y", "d", "y", "d", "y"]
    status, out, _ = cli("odyssey", "--size", "3x3", "--seed", 2, typed=typed)
    before_any_preview = out[: out.index("Ahead")]
    assert status == 0 and "Health: 50\n" in before_any_preview and "Elk" not in before_any_preview
    assert "You cannot leave the board. Try again!\n" in out
    assert out.count("Ahead: Elk (-5 health). Move there? (y/n): ") == 2
    assert "Ahead: GEM (health x100). Move there? (y/n): " in out
    assert "You reached the exit with 5010 health. You win!\n" in out


def test_a_real_pipe_takes_stray_bytes_and_imports_neither_textual_nor_the_store(maze_file):
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "squirrel_tui",
        "--maze",
        maze_file("*@A*"),
    ]
    done = subprocess.run(command, input=b"\xff\xfe\nr\n", capture_output=True, check=True)
    assert b"Thank you for playing this game" in done.stdout
    assert b"squirrel_tui.plain" in done.stderr
    assert b"textual" not in done.stderr and b"sqlite3" not in done.stderr


def test_an_overlong_line_is_refused_whole(cli):
    _, out, _ = cli("--brief", "--start", "7,23", typed=["x" * 1_000_000 + "rr", "d"])
    assert positions(out) == ["7,23", "8,23"] and out.count("was not played") == 1


def test_export_reads_a_path_as_a_shell_would(cli, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    escaped = '"my maze.txt"' if sys.platform == "win32" else "my\\ maze.txt"
    cli("level", 1, typed=["export ~/x.txt", f"export {escaped}"])
    assert {path.name for path in tmp_path.iterdir()} == {"x.txt", "my maze.txt"}


def test_a_pipe_takes_a_byte_order_mark_and_gives_stars():
    command = [sys.executable, "-m", "squirrel_tui", "daily", "--date", "2026-12-25", "--brief"]
    typed = "\ufeff" + best_route(setups.daily(date(2026, 12, 25)))
    done = subprocess.run(command, input=typed.encode(), capture_output=True, check=True)
    assert "★★★" in done.stdout.decode()


def test_the_null_device_is_no_terminal():
    with open(os.devnull) as nothing:  # noqa: PTH123
        assert not is_terminal(nothing)


def test_brief_tells_par_and_a_run_in_one_line_and_makes_the_same_moves(cli, maze_file):
    typed = ["r" * 30 + "l", "undo", "l2", "right 2"]
    _, out, _ = cli("--brief", "--maze", maze_file("*A @    *"), typed=typed)
    assert "This board: par 2." in out and positions(out) == ["1,4", "1,7", "1,8", "1,6", "1,8"]
    assert "Squirrel at 1,7. That was 5 moves. A wall is in the way.\n" in out
    assert out.count("A wall") == 1


@pytest.mark.parametrize("mode", ["--brief", "--plain"])
def test_level_9_by_ear_without_counting(mode, cli):
    typed = ["go 3,13", "go 3,20", "pay 3,20", "go 3,9", "pay 3,20", "pay 3,4"]
    _, out, _ = cli("level", 9, mode, typed=typed)
    assert "FATAL: Peanut: 7 moves, but the cashew at 3,16 would leave -5 points." in out
    assert out.endswith("32 moves, par 30: 2 of 3 stars.\n")


def test_a_hint_offers_to_go_back_and_a_review_marks_the_retry(cli):
    typed = ["back", "llr", "hint", "back", "l2r13"]
    out = cli("level", 2, "--brief", typed=typed)[1]
    assert "the best from here is 19. Par was last in reach after move 2. Type back" in out
    assert out.endswith("17 moves, par 17: 3 of 3 stars. Assisted.\n")
    out = cli("level", 2, "--brief", typed=["r9l13", "review", "retry", "l4r13"])[1]
    assert out.endswith("3 of 3 stars. Assisted.\n")


@pytest.mark.skipif(sys.platform == "win32", reason="its pipes cannot be read without waiting")
@pytest.mark.parametrize("more", ["", "save ada\n"])
def test_a_perfect_game_ends_though_its_pipe_is_held_open(more):
    command = [sys.executable, "-m", "squirrel_tui", "level", "1"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as game:
        game.stdin.write(f"rrrrrrddllllll\n{more}".encode())
        game.stdin.flush()
        assert game.wait(20) == 0 and Path("ada.json").exists() == bool(more)


@pytest.mark.parametrize("line", ["lul", "l u l", "l, u, l", "left up left", "l 1 up 1 l1"])
def test_steps_may_be_spaced_or_spelt_out(line, cli, maze_file):
    out = cli("--maze", maze_file("*A..*\n**.@*"), "--brief", typed=[line])[1]
    assert "3 moves, par 3" in out


def test_the_help_lists_every_command_that_the_manual_does(cli):
    manual = (ROOT / "docs/accessibility.md").read_text(encoding="utf-8")
    commands = set(re.findall(r"(?m)(?:^\| |, )`([a-z]{4,})[ `]", manual)) - {
        "down",
        "rrdd",
        "help",
    }
    out = cli("level", 1, "--brief", typed=["help"])[1]
    assert "review" in commands
    assert commands <= set(re.findall(r"(?m)(?:^|, )([a-z]+)", out))
