"""Scoring bots, and what their faults cost."""

import csv
import json
import os
import re
import select
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from squirrel_tui import SquirrelError, level, puzzle, solve
from squirrel_tui.classroom.bots.runner import BotRunner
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
        ("while True: print('chatter')", "still running"),
        ("breakpoint()", "call run_bot("),
        ("view.neighbors(view.position)", "the view has no neighbors; use neighbours"),
        ("view.successors(view.position)", "successors takes a state"),
        ("return ['r', 5]", "or a list of them"),
        ("return []", "Use the letters"),
        ("input('Which way?')", "cannot use input()"),
        ("sys.exit(3)", "it called exit"),
        ("view.nuts.pop((1, 4))", "nuts = dict(view.nuts)"),
        ("view.points = 99", "keep a copy of your own"),
        ("raise ValueError('\\x1b[2J')", "ValueError: \\x1b[2J"),
    ],
)
def test_a_fault_costs_one_board_and_names_the_students_line(fault, message, games):
    first, second = games(fault, "--seconds", 1 if fault.startswith("while True") else 60)
    assert first["error"].startswith("mine.py, line 4: ") and message in first["error"]
    assert (first["won"], first["stars"], first["par"]) == (False, 0, 2)
    assert second == {
        **{"bot": first["bot"], "board": "second.txt", "won": True},
        **{"moves": 2, "par": 2, "stars": 3, "error": None, "expanded": 0, "health": None},
    }


@pytest.mark.parametrize(
    ("fault", "seconds", "message"),
    [("os._exit(0)", 60, "its process ended"), ("9 ** 9 ** 9", 1, "still running")],
)
def test_a_process_that_dies_or_never_answers(fault, seconds, message, games):
    first, second = games(fault, "--seconds", seconds)
    assert message in first["error"] and second["won"]


def test_after_three_timeouts_in_a_row_the_rest_are_skipped(cli, maze_file):
    source = "def move(view):\n    while view.cashews: pass\n    return 'r'\n"
    slow = maze_file("*C@A*", "slow.txt")
    quick = maze_file("*@A*", "quick.txt")
    boards = slow, quick, slow, slow, slow, quick, quick
    out = cli("bot", maze_file(source, "a.py"), "--csv", "--seconds", 1, "--maze", *boards)[1]
    (row,) = csv.DictReader(out.splitlines())
    assert row["won"] == "1"
    assert row["error"] == (
        "a.py, line 2: it was still running after 1 s on slow.txt (errors on 6 of 7 boards); "
        "2 boards skipped, since time ran out on 3 boards in a row"
    )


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
    assert out.startswith("Ranking") and "Needs a look Why b.py b.py, line 2: move" in out
    rows = json.loads(cli("bot", *files, "--difficulty", "easy", "--games", 2, "--json")[1])[
        "games"
    ]
    assert [row["board"] for row in rows] == ["Easy puzzle (seed 1)", "Easy puzzle (seed 2)"] * 2
    assert rows[1]["par"] == solve(puzzle("easy", 2)).moves


def test_states_expanded_do_not_rank_and_can_be_forbidden(cli, maze_file):
    template = "def move(view):\n    {}\n    return '{}rrrrrrddllllll'\n"
    maze_file(template.format("view.successors(view.state)", ""), "asks.py")
    maze_file(template.format("pass", ""), "knows.py")
    maze_file(template.format("pass", "rl"), "slower.py")

    def ranking(*options):
        out = cli("bot", "asks.py", "knows.py", "slower.py", "--level", 1, *options)[1]
        return re.findall(r"^\d\. \w+", out, re.MULTILINE), out

    places, out = ranking()
    assert places == ["1. asks", "1. knows", "3. slower"]
    assert "Expanded" in out and "Needs a look" not in out
    places, out = ranking("--no-successors")
    assert places == ["1. knows", "2. slower", "3. asks"]
    assert "asks.py, line 2: RuntimeError: this exercise does not allow view.successors" in out


def test_a_leftover_play_is_skipped(cli, maze_file):
    source = "from squirrel_tui import level, play\n"
    source += "def move(view):\n    return 'rrrrrrddllllll'\nplay(level(2))\n"
    assert "1 of 1 won" in cli("bot", maze_file(source, "mine.py"), "--level", 1)[1]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--games 2", "--games goes with"),
        ("--odyssey --level 1", "not allowed with"),
        ("--level 21", "from 1 to 20"),
        ("--watch", "needs a terminal"),
        ("nowhere.py", "no such file"),
        ("nowhere.zip", "no such file"),
        ("--seed exam", "--seed goes with"),
        ("-o a.py", "add --force"),
        ("-o nowhere/marks.csv", "no such folder"),
    ],
)
def test_a_bad_command_line(options, cause, cli, maze_file):
    status, out, err = cli("bot", maze_file("", "a.py"), *options.split())
    assert (status, out) == (2, "") and cause in err


def outcome(source, session):
    Path("mine.py").write_text(source)
    with BotRunner() as runner:
        return runner.play(Path("mine.py"), session, 10)


def test_an_odyssey_bot_sees_only_what_it_previews():
    source = "plan = ['r?', 'n', 'd?', 'y', 'r']\n"
    source += "def move(view):\n    print(view, end='')\n    return plan.pop(0)\n"
    session, error, *_ = outcome(source, odyssey_session("PW", "EG"))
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


@pytest.mark.parametrize(
    "harmless",
    [
        "print('chatter' * 100_000)",
        "sys.stdout.reconfigure(encoding='utf-8'); sys.stdout.buffer.write(b'\\xff')",
        "import copy; mine = copy.deepcopy(view); mine.nuts.clear(); mine.successors(mine.state)",
        "return ['r', 'r']",
        "import collections; return collections.deque('rr')",
        "os.chdir('/'); import signal; getattr(signal, 'alarm', int)(1)",
        "import threading; threading.Thread(target=lambda: all(iter(lambda: 1, 0))).start()",
    ],
)
def test_what_costs_neither_this_board_nor_the_next(harmless, games):
    assert [(it["stars"], it["error"]) for it in games(harmless)] == [(3, None)] * 2


def test_a_single_board_shows_what_was_printed_and_the_whole_traceback(cli, maze_file):
    source = "def plan():\n    print('Hm\\x1b[2J', 'm' * 200_000)\n    return {}['key']\n"
    out = cli(
        "bot", maze_file(source + "def move(view):\n    return plan()\n", "a.py"), "--level", 1
    )[1]
    assert "Hm\\x1b[2J mmm" in out and "cut off" in out and len(out) < 102_000
    assert re.search(r"line 5, in move.*line 3, in plan.*KeyError: 'key'", out, re.DOTALL)
    assert "squirrel_tui" not in out


def test_chance_sets_and_helpers_start_the_same_on_every_board(cli, maze_file):
    Path("lib").mkdir()
    maze_file("calls = []", "lib/memory.py")
    source = "import random\nfrom lib.memory import calls\ndef move(view):\n    calls.append(1)\n"
    source += "    draws = random.random(), random.Random().random(), hash('nut')\n"
    source += "    raise ValueError(calls, *draws, hash(view.state), object())\n"
    command = ["bot", maze_file(source, "a.py"), "--json", "--maze", *[maze_file("*F*@ A*")] * 2]
    errors = {game["error"] for _ in range(2) for game in json.loads(cli(*command)[1])["games"]}
    assert len(errors) == 1 and "ValueError: ([1], 0.84" in errors.pop()


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
@pytest.mark.parametrize("name", ["SIGKILL", "SIGQUIT", "SIGINT"])
def test_a_looping_bot_ends_with_its_marker(name, maze_file):
    os.mkfifo("alive")
    source = "import os\nos.write(os.open('alive', os.O_WRONLY), b'x')\n9 ** 9 ** 9\n"
    command = [
        sys.executable,
        "-m",
        "squirrel_tui",
        "bot",
        maze_file(source, "a.py"),
        "--seconds=600",
    ]
    with subprocess.Popen(command) as marker, Path("alive").open("rb", buffering=0) as pipe:
        assert pipe.read(1) == b"x"
        marker.send_signal(getattr(signal, name))
        assert select.select([pipe], [], [], 30)[0] and pipe.read() == b""


def test_seeds_that_students_have_not_seen_and_health(cli, maze_file):
    bot = maze_file("def move(view):\n    return 'r' if 'r' in view.legal_moves else 'd'\n", "a.py")
    options = ("bot", bot, "--odyssey", "--seed", "exam", "--games", 9)
    rows = json.loads(cli(*options, "--json")[1])["games"]
    assert rows[1]["board"].endswith("(seed exam-2)") and list(rows[0])[-1] == "health"
    assert [it["won"] for it in rows] == [it["health"] > 0 for it in rows]
    assert cli(*options, "--csv")[1].endswith(f",{sum(it['health'] for it in rows)},\n")


def test_a_board_that_cannot_be_won_is_blamed_on_nobody(cli, maze_file):
    bot, boards = (
        maze_file("move = lambda view: 'r'", "a.py"),
        [maze_file("*@*A*"), maze_file("*@A*", "b.txt")],
    )
    out = cli("bot", bot, "--maze", *boards)[1]
    assert "this board cannot be won" in out and "1 of 1 won" in out and "wall" not in out
    _, out, err = cli("bot", bot, "--csv", "--maze", *boards)
    assert out.endswith(",1,3,1,0,,\n") and "garden.txt counts for nobody" in err


def test_a_piece_that_cannot_go_to_a_bot_is_named(cli, maze_file):
    source = "from squirrel_tui import Piece\nclass Odd(Piece):\n    symbol = 'X'\n"
    source += "    def __init__(self, maze):\n        super().__init__(maze); self.f = lambda: 1\n"
    options = "--maze", maze_file("*@AX*"), "--pieces", maze_file(source, "odd.py")
    status, _, err = cli("bot", maze_file("", "a.py"), *options)
    assert status == 2 and "cannot go to a bot" in err
