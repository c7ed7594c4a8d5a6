"""A search that nobody asked for holds nothing up, and one that was asked for can be stopped.

No test here measures a time. Each makes a search endless, so that it must be cut short or stopped.
"""

import sys
import threading

import pytest

from squirrel_tui.engine.par import UNKNOWN
from squirrel_tui.search.budget import OutOfBudget
from squirrel_tui.squirrel.advice.previews import LivelyRouteFinder
from squirrel_tui.squirrel.solver.real_moves import MoveSolver
from tests.support.games import squirrel_session, steer
from tests.support.pilot import playing
from tests.support.terminal import GAME, Terminal

CHASE = "*A@.......F*"
ENDLESS = """
import sys
from squirrel_tui.cli import main
from squirrel_tui.engine.par import UNKNOWN
from squirrel_tui.squirrel.solver.real_moves import MoveSolver
def endless(self, route, budget):
    while not budget.stop():
        pass
    return UNKNOWN
MoveSolver.solve_after = endless
sys.exit(main())
"""
SPINNER = """from squirrel_tui import Piece
class Spinner(Piece):
    symbol = "S"
    def on_enter(self, squirrel):
        open("spinning", "w").close()
        while True:
            try: squirrel.total_nuts_eaten += 0
            except Exception: pass
"""


def wait_until_stopped(stop):
    while not stop():
        threading.Event().wait(0.001)


def test_in_plain_mode_prompts_come_and_a_hint_can_be_stopped(maze_file):
    command = [sys.executable, "-c", ENDLESS, "--maze", maze_file(CHASE), "--brief"]
    with Terminal(command, size=(100, 50)) as terminal:
        for number, line in enumerate(["r", "undo", "hint"], 1):
            terminal.wait_for(lambda: terminal.text.count("Enter command:") == number)  # noqa: B023
            terminal.send(f"{line}\n")
        terminal.wait_for("Working on it. Press ctrl+c to stop.")
        terminal.send("\x03")
        terminal.wait_for("Stopped.")
        terminal.send("l\n")
        terminal.wait_for("collected all the nuts")
        terminal.wait_for(lambda: terminal.text.count("Working on it") == 2)
        terminal.send("\x03")
        terminal.wait_for("1 move.")


ENDLESS_CHASE = """import sys
from squirrel_tui.cli import main
from squirrel_tui.squirrel.generate.chases import search
search.shortfall = lambda *_: 1
sys.exit(main())
"""


@pytest.mark.parametrize("command", ["puzzle", "generate"])
def test_the_search_for_a_chase_shows_itself_and_can_be_stopped(command):
    arguments = [command, "--difficulty", "chase"]
    with Terminal([sys.executable, "-c", ENDLESS_CHASE, *arguments]) as terminal:
        terminal.wait_for("Working. Press ctrl+c to stop.")
        terminal.send("\x03")
        assert terminal.exit_status() == 130
        assert "Traceback" not in terminal.text


async def test_escape_stops_the_search_for_a_chase(monkeypatch):
    monkeypatch.setattr("squirrel_tui.squirrel.generate.chases.search.shortfall", lambda *_: 1)
    async with playing(session := squirrel_session(CHASE)) as player:
        await player.press("m")
        await player.choose("More")
        await player.choose("Fresh puzzles")
        await player.highlight("Fresh chase")
        player.send("enter")
        await player.until_shown("Working… Esc stops.")
        await player.press("escape")
        assert "Stopped." in player.status and player.game.session is session


async def test_escape_stops_a_hint(monkeypatch):
    def endless(self, route, budget):
        wait_until_stopped(budget.stop)
        return UNKNOWN

    async with playing(steer(squirrel_session(CHASE), "r")) as player:
        monkeypatch.setattr(MoveSolver, "solve_after", endless)
        player.send("i")
        await player.until_shown("Looking for the best route… Esc stops.")
        await player.press("escape")
        assert "Looking" not in player.status
        assert not player.game.session.assists


@pytest.fixture
def endless_previews(monkeypatch):
    def endless(self, route, goal):
        wait_until_stopped(self.stop)
        raise OutOfBudget

    monkeypatch.setattr(LivelyRouteFinder, "way_along", endless)


async def test_a_slow_tab_says_so_and_escape_stops_it(endless_previews):
    async with playing(squirrel_session(CHASE)) as player:
        player.send("shift+tab", "r")
        await player.until_shown("Working… Esc stops.")
        await player.press("escape")
        assert "Stopped." in player.status
        await player.press("l")
        assert player.game.session.turns == ["l"]


async def test_a_slow_preview_under_the_pointer_is_given_up(endless_previews):
    async with playing(squirrel_session(CHASE)) as player:
        await player.point_at(*player.spot_of(player.game.session.view.player.step("l")))
        assert "arriving" not in player.status
        await player.press("l")
        assert "collected all the nuts" in player.status


@pytest.mark.parametrize(
    ("options", "keys"), [([], ""), ([], "rrr"), (["--plain"], ""), (["solve"], "")]
)
def test_ctrl_c_ends_a_hook_that_never_returns_and_names_it(options, keys, maze_file, tmp_path):
    """With no keys only a search is stuck, on its thread. With keys, the app's own thread is."""
    maze, pieces = maze_file("*@SA*"), maze_file(SPINNER, "spin.py")
    arguments = ["solve", maze] if options == ["solve"] else ["--maze", maze, *options]
    with Terminal([*GAME, *arguments, "--pieces", pieces], cwd=tmp_path) as terminal:
        if not options:
            terminal.wait_for("Points")
        terminal.send(keys)
        while not (tmp_path / "spinning").exists():
            terminal.listen(0.01)
        terminal.send("\x03")
        assert terminal.exit_status() in (0, 130)
        assert b"Spinner.on_enter (spin.py, line " in terminal.output
        assert b"Traceback" not in terminal.output
        assert terminal.unrestored_modes() == []


async def test_no_search_for_bad_news_begins_while_keys_keep_coming(monkeypatch):
    async with playing(squirrel_session("*A.@" + "." * 20 + "F*")) as player:
        looks = []
        monkeypatch.setattr(player.game.controller, "_look_for_bad_news", lambda: looks.append(1))
        monkeypatch.setattr("squirrel_tui.ui.plumbing.steady_app._PAUSE_TIME", 3600)
        for key, shown in (("right", " 1 / par"), ("left", " 2 / par")):
            player.send(key)
            await player.until_shown(shown)
        assert not looks
        monkeypatch.setattr("squirrel_tui.ui.plumbing.steady_app._PAUSE_TIME", 0)
        await player.press("right")
        assert len(looks) == 1
