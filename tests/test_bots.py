"""Scoring bots, and what their faults cost."""

import json
import os
import re
import runpy
import sys
from pathlib import Path

import pytest

from squirrel_tui import SquirrelError, level, puzzle, solve
from squirrel_tui.classroom.process import BotProcess
from squirrel_tui.store.database import database_path
from squirrel_tui.ui.screens.replay import ReplayOptions
from tests.support import setups
from tests.support.games import odyssey_session, squirrel_session
from tests.support.pilot import playing


@pytest.fixture
def games(cli, maze_file):
    """Run a bot on two boards. Its fault shows on the first; on the second it only goes right."""

    def run(fault, *options):
        source = "import os, sys\ndef move(view):\n    if view.rows == 2:\n"
        source += f"        {fault}\n    return 'r'\n"
        boards = maze_file("*@ A*\n*****", "first.txt"), maze_file("*@ P*", "second.txt")
        status, out, _ = cli(
            "bot", maze_file(source, "mine.py"), "--json", *options, "--maze", *boards
        )
        assert status == 0 and not database_path().parent.exists()
        return json.loads(out)["games"]

    return run


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("return 'd'", "move returned 'd', which fails at 1,2. A wall is in the way."),
        ("return 'right'", "Use the letters u, d, l and r."),
        ("return", "move returned None"),
        ("while True: pass", "still running after 1 s"),
        ("return 'rl' * 50", "still wandering after 5,000 turns"),
        ("while True: print('chatter')", "printed more than 100,000"),
        ("input('Which way?')", "cannot use input()"),
        ("sys.exit(3)", "it called exit"),
        ("view.nuts[1, 3] = 5", "TypeError"),
        ("view.points = 99", "FrozenInstanceError"),
        ("raise ValueError('\\x1b[2J')", "ValueError: \\x1b[2J"),
    ],
)
def test_a_fault_costs_one_board_and_names_the_students_line(fault, message, games):
    first, second = games(fault, "--seconds", 1)
    assert first["error"].startswith("mine.py, line 4: ") and message in first["error"]
    assert (first["won"], first["stars"], first["par"]) == (False, 0, 2)
    assert second == {
        **{"bot": first["bot"], "board": "second.txt", "won": True},
        **{"moves": 2, "par": 2, "stars": 3, "error": None},
    }


@pytest.mark.parametrize(
    ("fault", "message"), [("os._exit(0)", "its process ended"), ("9 ** 9 ** 9", "still running")]
)
def test_a_process_that_dies_or_never_answers(fault, message, games):
    first, second = games(fault, "--seconds", 1)
    assert message in first["error"] and second["won"]


@pytest.mark.parametrize(
    ("source", "message"),
    [("x = (\n", "line 1: SyntaxError"), ("x = 1\n", "needs a function move(view)")],
)
def test_a_file_that_is_no_bot(source, message, cli, maze_file):
    assert message in cli("bot", maze_file(source, "mine.py"), "--level", 1)[1]


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX process groups")
def test_no_process_is_left_behind(games):
    os.mkfifo("alive")
    reader = os.open("alive", os.O_RDONLY | os.O_NONBLOCK)
    games(
        "os.write(os.open('alive', os.O_WRONLY), b'x'); os.fork(); all(iter(lambda: 1, 0))",
        "--seconds",
        1,
    )
    os.set_blocking(reader, True)
    with os.fdopen(reader, "rb") as pipe:
        assert pipe.read() == b"x"  # it ends only once every process that held it has


def test_bots_meet_the_same_boards_afresh_and_are_ranked(cli, maze_file):
    maze_file("plan = ['rrrrrrddllllll']", "helper.py")
    once = "from helper import plan\ndef move(view):\n    return plan.pop()\n"
    files = (
        maze_file("def move(view):\n    return 'l'\n", "b.py").name,
        maze_file(once, "a.py").name,
    )
    level_1 = maze_file(level(1).maze.display())
    out = " ".join(cli("bot", *files, "--maze", level_1, level_1)[1].split())
    assert "1. a.py 2 of 2 won 28 28 6 of 6" in out and "2. b.py 0 of 2 won" in out
    rows = json.loads(cli("bot", *files, "--difficulty", "easy", "--games", 2, "--json")[1])[
        "games"
    ]
    assert [row["board"] for row in rows] == ["Easy puzzle (seed 1)", "Easy puzzle (seed 2)"] * 2
    assert rows[1]["par"] == solve(puzzle("easy", 2)).moves


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--games 2", "--games goes with"),
        ("--odyssey --level 1", "not allowed with"),
        ("--level 21", "from 1 to 20"),
        ("--watch", "needs a terminal"),
        ("nowhere.py", "no such file"),
    ],
)
def test_a_bad_command_line(options, cause, cli, maze_file):
    status, out, err = cli("bot", maze_file("", "a.py"), *options.split())
    assert (status, out) == (2, "") and cause in err


def outcome(source, session):
    Path("mine.py").write_text(source)
    with BotProcess("mine.py") as process:
        return process.play(session, 10)


def test_an_odyssey_bot_sees_only_what_it_previews():
    source = "plan = ['r?', 'n', 'd?', 'y', 'r']\n"
    source += "def move(view):\n    print(view, end='')\n    return plan.pop(0)\n"
    session, _, error = outcome(source, odyssey_session("PW", "EG"))
    views = [event.text for said in session.commentary.values() for event in said]
    assert (error, session.view.score) == (None, 4500)
    assert ["Wolf" in it for it in views[:2]] == [False, True]
    assert not any("GEM" in it or "seed" in it for it in views)


async def test_watching_shows_what_it_prints_its_speed_and_then_the_review():
    source = "def move(view):\n    print('at', view.position)\n"
    source += "    return 'rl' if view.moves == 0 else 'r'\n"
    session = outcome(source, squirrel_session("*@ A*")).session
    async with playing(session, show=ReplayOptions("Bot", is_a_bot=True)) as player:
        await player.press("right", "right", "right")
        assert player.log == "at 1,2 at 1,2" and "Bot: " in player.rows[0]
        await player.press("home", *["+"] * 5, "space")
        await player.wait_for("Review: ")
        await player.highlight("Move 2")
        assert "would have saved 2 moves" in player.status


def test_levels_and_puzzles_from_python():
    assert (solve(level(9)).moves, solve(level(1, pack="riddles")).moves) == (30, 22)
    assert puzzle("hard", "oak").maze.display() == setups.puzzle("hard", "oak").view.picture()
    for nonsense in (lambda: level(0), lambda: level(1, "nowhere"), lambda: puzzle("silly", 1)):
        with pytest.raises(SquirrelError):
            nonsense()


def test_the_first_exercise_runs_and_can_be_beaten(monkeypatch, capsys):
    page = (Path(__file__).parents[1] / "docs/classroom.md").read_text(encoding="utf-8")
    start = re.search(r"```python acorn.py\n(.*?)```", page, re.DOTALL)[1]
    answer = start.replace('"*G @P C A*", pieces=[', '"*GW@P C A*", pieces=[Walnut, ').replace(
        "game = ", "class Walnut(Nut): symbol, name, NUTRITION_POINTS = 'W', 'Walnut', 5\ngame = "
    )
    monkeypatch.setattr(sys, "stdin", None)
    for source, par in ((start, 11), (answer, 9)):
        Path("acorn.py").write_text(source)
        runpy.run_path("acorn.py")
        assert capsys.readouterr().out.startswith(f"Par is {par}\n")
