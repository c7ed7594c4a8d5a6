"""The game as a process in a real pty."""

import os
import re
import signal
import subprocess
import sys

import pytest

from squirrel_tui import Position
from squirrel_tui.session.dailies import DAILY_RIDDLE
from squirrel_tui.session.replay_file import save_replay
from squirrel_tui.store.database import database_path
from squirrel_tui.store.store import Store
from tests.support import setups
from tests.support.games import best_route, squirrel_session, steer
from tests.support.paths import FROZEN, ROOT
from tests.support.terminal import hover

if sys.platform == "win32":
    pytest.skip("needs a POSIX pty", allow_module_level=True)

import termios

from tests.support.terminal import ARROWS, GAME, Terminal, click

DEAL = [*GAME, "--seed", "1", "--start", "7,23"]


def saved_turns():
    session = Store(database_path()).latest()
    return session and "".join(session.turns)


def assert_shell_is_as_it_was(terminal):
    assert terminal.unrestored_modes() == []
    assert b"\x1b[?1049l" in terminal.output


def test_a_whole_game():
    route = best_route(setups.classic(seed="1", start=Position(7, 23)))
    with Terminal([*GAME, "--seed", "1"]) as terminal:
        terminal.wait_for("Enter the Squirrel position")
        terminal.send(click(25, 7) + "".join(ARROWS[way] for way in route))
        terminal.wait_for("Squirrel successfully collected all the nuts. Total points 40.")
        terminal.wait_for("3 of 3 stars")
        terminal.send("q")
        assert terminal.exit_status() == 0
    assert Store(database_path()).records().modes[0][:4] == ("classic", False, 1, 1)


@pytest.mark.parametrize(
    ("ending", "status"),
    [("q", 0), ("\x03", 0), (signal.SIGTERM, 143), (signal.SIGHUP, 129), (signal.SIGINT, 130)],
)
def test_every_ending_restores_the_shell_and_loses_nothing(ending, status):
    with Terminal(DEAL) as terminal:
        terminal.wait_for("Points")
        terminal.send("rrd")
        terminal.wait_for("8,25")
        terminal.send(ending) if isinstance(ending, str) else terminal.process.kill(ending)
        assert terminal.exit_status() == status
        assert_shell_is_as_it_was(terminal)
    assert saved_turns() == "rrd"


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        (["puzzle", "--difficulty", "hard"], "Hard puzzle"),
        (["daily", "--date", "2026-12-25"], "Daily puzzle 2026-12-25"),
        (["daily", "--riddle", "--date", "2026-12-25"], "Daily riddle 2026-12-25"),
        (["odyssey", "--scouts", "3"], "Scouts"),
        (["play", "--resume"], "There was no unfinished game"),
        (["replay", FROZEN / "version-1-odyssey.json"], "Turn 0 of 10"),
    ],
)
def test_each_command_opens_the_app(command, shown):
    with Terminal([*GAME, *command]) as terminal:
        terminal.wait_for(shown)
        terminal.wait_for("q Quit")
        terminal.send("q")
        assert terminal.exit_status() == 0


def test_a_crash_restores_the_shell_and_says_so():
    script = (
        "import sys, squirrel_tui, squirrel_tui.cli\n"
        "squirrel_tui.Squirrel.move = lambda *_: 1 / 0\n"
        "sys.exit(squirrel_tui.cli.main(['level', '1']))"
    )
    with Terminal([sys.executable, "-c", script]) as terminal:
        terminal.wait_for("Points")
        terminal.send("r")
        assert terminal.exit_status() == 1
        assert_shell_is_as_it_was(terminal)


@pytest.mark.parametrize("mode", [[], ["--plain"]])
@pytest.mark.parametrize("hangs_up", [True, False], ids=["with SIGHUP", "without"])
def test_a_closed_terminal_leaves_no_process_and_loses_nothing(mode, hangs_up):
    ours, theirs = os.openpty()
    take_terminal = (lambda: os.login_tty(0)) if hangs_up else None
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    env = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    game = subprocess.Popen([*DEAL, *mode], preexec_fn=take_terminal, env=env, **streams)
    os.close(theirs)
    try:
        output = b""
        for awaited, keys in ((b"Enter commands", b"ullllll\n"), (b"gained 10", b"")):
            while awaited not in output:
                output += os.read(ours, 65536)
            os.write(ours, keys)
        os.close(ours)
        assert game.wait(30) == 129
    finally:
        game.kill()
    assert saved_turns() == "ullllll"


def test_kill_9_loses_nothing_that_had_time_to_be_written_and_a_bare_start_resumes():
    with Terminal(DEAL) as terminal:
        terminal.wait_for("Points")
        terminal.send("ullllll")
        terminal.wait_for("6,17")
        while saved_turns() != "ullllll":
            terminal.listen(0.01)
        terminal.process.kill(signal.SIGKILL)
    with Terminal(GAME) as terminal:
        for text in ("Resumed your unfinished game", "6,17", "Peanut and gained"):
            terminal.wait_for(text)
        terminal.send("z")
        terminal.wait_for("6,18")
    with Terminal([*GAME, "--cashews", "0"]) as terminal:
        terminal.wait_for("Enter the Squirrel position")


def test_ctrl_z_suspends_and_fg_returns():
    with Terminal(["bash", "--norc", "-i"], PS1="shell> ", HISTFILE="/dev/null") as terminal:
        terminal.wait_for("shell>")
        terminal.send(" ".join(DEAL) + "\r")
        terminal.wait_for("Points")
        terminal.send("r\x1a")
        terminal.wait_for("Stopped")
        assert set(terminal.unrestored_modes()) <= {2004, 1034}  # which bash sets for itself
        assert saved_turns() == "r"
        terminal.screen.reset()
        terminal.send("fg\r")
        terminal.wait_for("7,24")
        terminal.send("r")
        terminal.wait_for("7,25")
        terminal.send("q")
        terminal.wait_for(lambda: 1049 not in terminal.unrestored_modes())


def test_every_fg_redraws_the_whole_screen_though_nothing_has_changed():
    with Terminal(["bash", "--norc", "-i"], PS1="shell> ", HISTFILE="/dev/null") as terminal:
        terminal.wait_for("shell>")
        terminal.send(" ".join(DEAL) + "\r")
        for _ in range(4):
            for text in ("seed 1", "*" * 50, "par 65", "Event log", "q Quit"):
                terminal.wait_for(text)
            terminal.send("\x1a")
            terminal.wait_for("Stopped")
            terminal.screen.reset()
            terminal.send("fg\r")
        terminal.wait_for("q Quit")


def test_ctrl_z_with_no_shell_to_return_to_plays_on():
    with Terminal(DEAL) as terminal:
        terminal.wait_for("Points")
        terminal.send("\x1a")
        terminal.wait_for(lambda: terminal.output.count(b"\x1b[?1049h") == 2)
        terminal.screen.reset()
        terminal.wait_for("Points")
        terminal.send("rq")
        assert terminal.exit_status() == 0
    assert saved_turns() == "r"


def test_ctrl_z_stops_a_wrapping_script_too_and_bg_waits_for_fg():
    with Terminal(["bash", "--norc", "-ib"], PS1="shell> ", HISTFILE="/dev/null") as terminal:
        terminal.wait_for("shell>")
        terminal.send(f"sh -c '{' '.join(DEAL)}; true'\r")
        terminal.wait_for("Points")
        for keys in ("\x1a", "bg\r"):
            terminal.screen.reset()
            terminal.send(keys)
            terminal.wait_for("Stopped")
        terminal.screen.reset()
        terminal.send("fg\r")
        terminal.wait_for("7,23")
        terminal.wait_for("q Quit")
        terminal.send("r")
        terminal.wait_for("7,24")


def test_quitting_after_an_outside_stop():
    with Terminal(DEAL) as terminal:
        for column in (23, 24, 25):
            terminal.wait_for(f"7,{column}")
            terminal.process.kill(signal.SIGSTOP)
            os.waitid(os.P_PID, terminal.process.pid, os.WSTOPPED)
            terminal.process.kill(signal.SIGCONT)
            terminal.send("r")
        terminal.send("q")
        assert terminal.exit_status() == 0
        assert_shell_is_as_it_was(terminal)


def test_an_exported_size_is_ignored():
    with Terminal(DEAL, COLUMNS="40", LINES="10") as terminal:
        terminal.wait_for("Points")


def test_old_mouse_reports_are_clicks_and_never_keys():
    with Terminal(DEAL, size=(160, 50)) as terminal:
        terminal.wait_for("7,23")
        terminal.wait_for("q Quit")
        x, y = terminal.find("@   ")
        press, release = (bytes([button, x + 35, y + 33]) for button in b" #")
        terminal.send(b"\x1b[MC\x84Q\x1b[M" + press + b"\x1b[M" + release)
        terminal.wait_for("Moves")
        terminal.wait_for(lambda: "7,23" not in terminal.text)
        terminal.send("q")
        assert terminal.exit_status() == 0
    assert saved_turns()


def test_the_basic_theme_brings_its_own_paper():
    with Terminal([*GAME, "level", "7"], TERM="xterm", COLORTERM="") as terminal:
        for text in ("par 15", "Point at a nut", "q Quit"):
            terminal.wait_for(text)
        cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
        assert "default" not in {cell.bg for cell in cells if cell.data != " "}


def test_the_terminals_settings_are_put_back():
    with Terminal(["sh", "-c", " ".join(DEAL) + "; echo done; cat"]) as terminal:
        terminal.wait_for("Points")
        terminal.send("q")
        terminal.wait_for("done")
        flags = termios.tcgetattr(terminal.process.child_fd)[3]
        assert flags & termios.ECHO and flags & termios.ICANON and flags & termios.ISIG


def test_a_thousand_keys_clicks_and_stray_bytes_keep_their_order():
    with Terminal(DEAL) as terminal:
        terminal.wait_for("Points")
        noise = b"\xff\xc3" + "ж\x1b[200~uuuq\x1b[201~".encode()
        there_and_back = click(27, 7) + "d" + click(25, 8) + "U"
        terminal.send(noise + ("rdlu" * 250 + there_and_back * 20 + "q").encode())
        assert terminal.exit_status() == 0
    assert saved_turns() == "rdlu" * 250 + "rrdllu" * 20


def test_resizing_down_to_nothing_and_back():
    with Terminal(DEAL) as terminal:
        terminal.wait_for("Points")
        for size in ((1, 1), (200, 2), (2, 60), (40, 10)):
            terminal.resize(*size)
        terminal.wait_for("needs 60x20")
        terminal.resize(140, 40)
        terminal.wait_for(lambda: "q Quit" in terminal.screen.display[39])
        terminal.send("r")
        terminal.wait_for("7,24")


def test_a_resize_that_interrupts_another_is_the_one_that_counts():
    script = (
        "import shutil, sys, termios, squirrel_tui.cli\n"
        "measure = shutil.get_terminal_size\n"
        "def measure_and_be_overtaken(*fallback):\n"
        "    size = measure(*fallback)\n"
        "    if size == (100, 30):\n"
        "        termios.tcsetwinsize(0, (10, 40))\n"
        "    return size\n"
        "shutil.get_terminal_size = measure_and_be_overtaken\n"
        "sys.exit(squirrel_tui.cli.main(['level', '1']))"
    )
    with Terminal([sys.executable, "-c", script]) as terminal:
        terminal.wait_for("par 14")
        terminal.resize(100, 30)
        terminal.wait_for("needs 60x20")


def test_quitting_does_not_wait_for_the_solver():
    script = (
        "import sys, squirrel_tui.cli\n"
        "from squirrel_tui.squirrel.solver import many_nuts\n"
        "many_nuts._MOST_TO_PROVE = many_nuts._PROOF_BUDGET = 10**12\n"
        "sys.exit(squirrel_tui.cli.main('--nuts 200 --seed 1 --start 7,23'.split()))"
    )
    with Terminal([sys.executable, "-c", script]) as terminal:
        terminal.wait_for("Points")
        terminal.send("r")
        terminal.wait_for("7,24")
        terminal.wait_for(lambda: re.search(r"par \d+ to", terminal.text))
        terminal.send("q")
        assert terminal.exit_status() == 0


@pytest.mark.parametrize("redirect", ["< /dev/null", "2> /dev/null", "| cat"])
def test_without_a_usable_terminal_plain_mode_is_chosen(redirect):
    with Terminal(["sh", "-c", f"{' '.join(GAME)} {redirect}"]) as terminal:
        terminal.wait_for("Enter the Squirrel position")
        assert b"\x1b" not in terminal.output


def test_plain_games_at_a_terminal_are_saved_and_resumed():
    for arguments in (DEAL[3:], ["--resume", "--brief"]):
        with Terminal([*GAME, *arguments], TERM="dumb") as terminal:
            terminal.wait_for("Enter command:")
            terminal.send("r\nquit\n")
            assert terminal.exit_status() == 0
    assert "Resumed" in terminal.text and saved_turns() == "rr"


def test_no_save_stores_nothing():
    with Terminal([*DEAL, "--no-save", "--keys", "vim"]) as terminal:
        terminal.wait_for("Points")
        terminal.send("lq")
        assert terminal.exit_status() == 0
    assert not database_path().parent.exists()


def test_sixteen_colours_keep_the_pieces_apart():
    with Terminal([*GAME, "level", "7"], TERM="xterm", COLORTERM="") as terminal:
        terminal.wait_for("par 15")
        row = "P     @     A     C"
        terminal.wait_for(row)  # a frame may arrive in pieces
        x, y = terminal.find(row)
        cells = [terminal.screen.buffer[y][x + offset] for offset in (0, 6, 12, 18)]
        assert len({cell.fg for cell in cells}) == 4
        assert all(cell.reverse and cell.bg == "black" for cell in cells)


def test_no_color_uses_the_terminals_own_ink_and_paper():
    with Terminal([*GAME, "level", "7"], NO_COLOR="1") as terminal:
        terminal.wait_for("par 15")
        terminal.send("m")
        terminal.wait_for("Today's")  # a riddle or a chase, by the real date
        cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
        assert {(cell.fg, cell.bg) for cell in cells} == {("default", "default")}
        assert "Next:" in "".join(cell.data for cell in cells if cell.underscore)


def test_generate_shows_progress_on_a_terminal():
    with Terminal([*GAME, "generate", "--size", "500x500", "-o", "big.txt"]) as terminal:
        assert terminal.exit_status() == 0
        assert terminal.output.count(b"% dug") > 1


def test_play_opens_the_app_from_a_program_and_returns_to_it():
    script = (
        "from squirrel_tui import HungrySquirrelGame, Maze, play\n"
        "from tests.squirrel.test_own_nuts import GoldenAcorn\n"
        "game = HungrySquirrelGame(Maze.from_text('*G @P C A*', pieces=[GoldenAcorn]))\n"
        "play(game)\n"
        "print('Back with', game.squirrel.points_collected)"
    )
    with Terminal([sys.executable, "-c", script], cwd=ROOT) as terminal:
        terminal.wait_for("Golden Acorn")
        terminal.send("rlllq")
        terminal.wait_for("Back with 20")
    assert not database_path().parent.exists()


@pytest.mark.parametrize("command", [["level", "2"], ["daily", "--date", "2026-12-25"]])
def test_a_level_or_a_daily_goes_on_where_it_was_left(command):
    for shown, keys in (("/ par", "\t\rq"), ("Resumed your unfinished game", "q")):
        with Terminal([*GAME, *command]) as terminal:
            terminal.wait_for(shown)
            terminal.send(keys)
            assert terminal.exit_status() == 0


def test_a_long_solve_shows_progress_on_a_terminal():
    script = (
        "import sys, squirrel_tui.cli\n"
        "from squirrel_tui.squirrel.solver import many_nuts\n"
        "many_nuts._MOST_TO_PROVE = many_nuts._PROOF_BUDGET = 10**12\n"
        "squirrel_tui.cli.main('solve Maze --nuts 200 --seed 1 --start 7,23'.split())"
    )
    with Terminal([sys.executable, "-c", script]) as terminal:
        terminal.wait_for(lambda: re.search(r"Searching: par \d+ to \d+", terminal.text))


def test_watching_a_bot_from_board_to_board(maze_file):
    bot = maze_file("def move(view):\n    print('Onwards')\n    return 'r'\n", "mine.py")
    with Terminal([*GAME, "bot", bot, "--watch"]) as terminal:
        for text in ("Bot: Level 1", "Onwards", "mine.py, line 3: move returned 'r'"):
            terminal.wait_for(text)
        terminal.send("n")
        terminal.wait_for("Bot: Level 2")
        terminal.send("q")
        assert terminal.exit_status() == 0
    assert not database_path().parent.exists()


def test_watching_a_false_replay_says_so():
    save_replay(steer(squirrel_session("*@A*", "Level 20: Heartwood"), "r"), "false.json")
    with Terminal([*GAME, "replay", "false.json"]) as terminal:
        terminal.wait_for("Not genuine")


def test_play_leaves_the_process_as_it_found_it():
    script = """
import gc, signal, sys
from textual.drivers import linux_driver
from squirrel_tui import level, play
def state():
    handlers = [signal.getsignal(it) for it in signal.valid_signals()]
    patched = linux_driver.getincrementaldecoder
    return gc.isenabled(), gc.get_freeze_count() > 0, patched, handlers, sys.getswitchinterval()
before = state()
play(level(1))
sys.exit(state() != before)
"""
    with Terminal([sys.executable, "-c", script]) as terminal:
        terminal.wait_for("q Quit")
        terminal.send("\t\rq")
        assert terminal.exit_status() == 0


@pytest.mark.parametrize("pixels", ["0;0", "700;1200"])
def test_a_size_report_neither_crashes_nor_moves_the_mouse(pixels):
    with Terminal(DEAL) as terminal:
        terminal.wait_for("q Quit")
        x, y = terminal.find("@   ")
        terminal.send(f"\x1b[?2048;2$y\x1b[48;24;80;{pixels}t" + hover(x + 1, y) + click(x + 1, y))
        terminal.wait_for("7,24")
        assert b"?1016h" not in terminal.output


def test_a_crash_in_the_input_thread_exits_with_1():
    script = (
        "import sys, squirrel_tui.cli, textual._xterm_parser as parser\n"
        "parser.XTermParser.parse_mouse_code = lambda *_: 1 / 0\n"
        "sys.exit(squirrel_tui.cli.main(['level', '1']))"
    )
    with Terminal([sys.executable, "-c", script]) as terminal:
        terminal.wait_for("q Quit")
        terminal.send(hover(5, 5))
        assert terminal.exit_status() == 1


@pytest.mark.parametrize(
    ("variables", "colours"),
    [
        ({"TERM": "screen.xterm-256color", "STY": "1.pts"}, b"38;5;"),
        ({"TERM": "screen-256color", "TMUX": "socket"}, b"38;2;"),
        ({"TERM": "alacritty", "COLORTERM": ""}, b"38;2;"),
        ({"TERM": "xterm-ghostty", "COLORTERM": ""}, b"38;2;"),
    ],
)
def test_each_terminal_gets_the_colours_that_it_can_show(variables, colours):
    with Terminal([*GAME, "level", "1", "--pack", "riddles"], **variables) as terminal:
        terminal.wait_for("q Quit")
        assert "▀" in terminal.text
        assert set(re.findall(rb"38;[25];", terminal.output)) == {colours}


def test_a_continue_that_is_still_queued_at_the_end_changes_nothing():
    script = (
        "import sys, squirrel_tui.cli\n"
        "from squirrel_tui.ui.plumbing.driver import PosixDriver as Driver\n"
        "stop = Driver.stop_application_mode\n"
        "Driver.stop_application_mode = lambda it: (stop(it), it._take_terminal_back())\n"
        "sys.exit(squirrel_tui.cli.main(['level', '1']))"
    )
    with Terminal([sys.executable, "-c", script]) as terminal:
        terminal.wait_for("q Quit")
        terminal.send("q")
        assert terminal.exit_status() == 0
        assert_shell_is_as_it_was(terminal)


def test_a_cyrillic_layout_is_told_so_and_can_quit():
    with Terminal(DEAL) as terminal:
        terminal.wait_for("q Quit")
        terminal.send("ж")
        terminal.wait_for("ж is no key of this screen. Switch to a Latin layout")
        terminal.send("\x1b[1089;5u")
        assert terminal.exit_status() == 0


def test_a_daily_win_is_printed_on_quitting_and_the_next_launch_is_the_menu():
    daily = setups.daily(kind=DAILY_RIDDLE)
    with Terminal([*GAME, "daily", "--riddle"]) as terminal:
        terminal.wait_for("/ par")
        terminal.send(best_route(daily))
        terminal.wait_for("PERFECT")
        terminal.send("q")
        assert terminal.exit_status() == 0
        assert terminal.output.decode().endswith("★★★ (first try)\r\n")
    with Terminal(GAME) as terminal:
        terminal.wait_for("1 day in a row")
        terminal.send("\x1b")
        terminal.wait_for("Enter the Squirrel position")


def test_without_utf_8_the_board_is_in_letters_and_nothing_is_a_question_mark():
    with Terminal([*GAME, "level", "1"], PYTHONIOENCODING="iso-8859-1") as terminal:
        terminal.wait_for("par 14")
        terminal.wait_for(lambda: "@" in terminal.text and "****" in terminal.text)
        terminal.send("rrrrrrddllllll")
        terminal.wait_for("PERFECT")
        assert b"??" not in terminal.output and "?" not in terminal.text.replace("? Help", "")


def test_escape_that_tmux_sends_with_the_next_key_closes_the_help():
    with Terminal(DEAL) as terminal:
        terminal.wait_for("Points")
        terminal.send("?")
        terminal.wait_for("How to play")
        terminal.send("\x1br")
        terminal.wait_for("7,24")


def test_an_arrow_whose_tail_comes_late_is_still_that_arrow():
    with Terminal(DEAL) as terminal:
        terminal.wait_for("Points")
        terminal.send("?")
        terminal.wait_for("How to play")
        terminal.send("\x1b")
        terminal.wait_for("Points")  # so it has been taken for Escape
        terminal.send("[D")
        terminal.wait_for("7,22")


@pytest.mark.parametrize("focusing", ["\x1b[O\x1b[I{}", "\x1b[O{}\x1b[I"])
def test_the_click_that_gives_the_window_its_focus_does_not_walk(focusing):
    with Terminal(DEAL) as terminal:
        terminal.wait_for("Points")
        terminal.send(focusing.format(click(28, 7)) + "d")
        terminal.wait_for("8,23")
        terminal.send(click(28, 8) * 2)
        terminal.wait_for("8,26")


def test_a_start_can_be_pasted():
    with Terminal([*GAME, "--seed", "1"]) as terminal:
        terminal.wait_for("Enter the Squirrel position")
        terminal.send("\x1b[200~7,23\n\x1b[201~\r")
        terminal.wait_for("par 65")
        assert "7,23" in terminal.text


def test_up_at_a_prompt_brings_back_the_last_line():
    pytest.importorskip("readline")
    with Terminal([*GAME, "level", "1", "--brief"]) as terminal:
        terminal.wait_for("Enter command")
        terminal.send("r\n")
        terminal.wait_for("Squirrel at 2,3")
        terminal.send(ARROWS["u"] + "\n")
        terminal.wait_for("Squirrel at 2,4")


@pytest.mark.parametrize("command", ["--no-save", "level 1 --brief", "records", "web"])
def test_a_python_without_sqlite3_gets_one_line(command):
    script = (
        "import runpy, sys; sys.modules['_sqlite3'] = None\n"
        "runpy.run_module('squirrel_tui', run_name='__main__')"
    )
    with Terminal([sys.executable, "-c", script, *command.split()], (120, 24)) as terminal:
        assert terminal.exit_status() == 2
        cause = "squirrel-tui: this Python was built without sqlite3; install one that has it"
        assert terminal.text.strip() == cause
