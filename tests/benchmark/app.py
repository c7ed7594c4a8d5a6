"""The installed game in a real pty at 80x24, saving on, interleaved with its references."""

import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from squirrel_tui import HungrySquirrelGame, Maze, level, solve
from squirrel_tui.board.geometry import Direction
from squirrel_tui.board.library.calendar import CHOSEN_FILE, read_calendar
from squirrel_tui.squirrel.generate.landscapes import landscape
from squirrel_tui.squirrel.solver.calm import CalmSolver
from squirrel_tui.support.chance import seeded
from tests.benchmark.report import ms, percentile, row, timed
from tests.support.terminal import ARROWS, Terminal, click, hover

COMMAND = str(Path(sys.executable).with_name("squirrel-tui"))
DEFAULT = [COMMAND, "--seed", "1", "--start", "7,23"]
BAREST = [sys.executable, str(Path(__file__).with_name("barest_app.py"))]
_PREVIEW = re.compile(r"\w: [\d,]+ move")
KEY_REPEAT = 1 / 30
ROUNDS, KEYS, KEYS_A_TURN = 5, 480, 16
CHECKOUTS = os.environ.get("COMPARE_WITH", "").split()


def more_chases():
    """The boards of the file that MORE_CHASES names: a title and rows for each, a line apart."""
    path = os.environ.get("MORE_CHASES")
    entries = Path(path).read_text(encoding="utf-8").strip().split("\n\n") if path else []
    return [entry.partition("\n")[2] for entry in entries]


def large_maze(folder, side):
    """The command that plays it, and its best route, which scrolls the view as it goes."""
    path = folder / f"{side}.txt"
    path.write_text("\n".join(landscape("corridors", side, side, seeded(side))))
    route = (
        CalmSolver(HungrySquirrelGame(Maze.create(path), seed=1, start=(2, 2)).board).solve().route
    )
    return [COMMAND, "--maze", str(path), "--seed", "1", "--start", "2,2"], route


def ready(command, size=(80, 24), **variables):
    terminal = Terminal(command, size, **variables)
    terminal.wait_for("@" if command == BAREST else "/ par")
    terminal.listen(0.5)
    terminal.catch_up()
    return terminal


def steps(terminal, keys):
    """For each key: the time until the screen's last change that follows it, and the bytes."""
    for key in keys:
        written = len(terminal.output)
        sent_at = terminal.send(key)
        terminal.listen(KEY_REPEAT)
        terminal.wait_for(lambda: len(terminal.output) > written)  # noqa: B023
        terminal.catch_up()
        yield terminal.shown_at - sent_at, len(terminal.output) - written


def from_another_checkout(checkout, command):
    """The same game, at another commit. It gets a data folder of its own."""
    settings = [f"PYTHONPATH={checkout}", f"SQUIRREL_TUI_HOME={tempfile.mkdtemp()}"]
    return ["env", *settings, sys.executable, "-P", "-m", "squirrel_tui", *command[1:]]


def take_turns(subjects, size=(80, 24), **variables):
    """Each gets a few keys at a time, so that all meet the machine at the same speed."""
    results = defaultdict(list)
    with ExitStack() as stack:
        terminals = {}
        for name, (command, _) in subjects.items():
            terminals[name] = stack.enter_context(ready(command, size, **variables))
        for first in range(0, max(len(keys) for _, keys in subjects.values()), KEYS_A_TURN):
            for name, (_, keys) in subjects.items():
                arrows = [ARROWS.get(key, key) for key in keys[first : first + KEYS_A_TURN]]
                results[name] += steps(terminals[name], arrows)
                terminals[name].listen(0.1)
    times = {name: [seconds for seconds, _ in it] for name, it in results.items()}
    return times, {name: [size for _, size in it] for name, it in results.items()}


def latency(folder):
    large, route = large_maze(folder, 500)
    in_a_square = "rdlu" * (KEYS // 4)
    subjects = {
        "barest": (BAREST, "rl" * (KEYS // 2)),
        "default": (DEFAULT, in_a_square),
        "large": (large, route[:KEYS]),
    }
    for checkout in CHECKOUTS:
        subjects[checkout] = (from_another_checkout(checkout, DEFAULT), in_a_square)
    times, sizes = take_turns(subjects)
    floor, usual, big = (median(times[name]) for name in ("barest", "default", "large"))
    p99 = {name: ms(percentile(values, 0.99)) for name, values in times.items()}
    row("Barest app: key to screen, median / p99", f"{ms(floor)} / {p99['barest']}")
    row("Key to screen, median", f"{ms(usual)}, {usual / floor:.2f}x the barest", "1.4x")
    for checkout in CHECKOUTS:
        row(f"The same in {checkout}", f"{median(times[checkout]) / floor:.2f}x the barest")
    row("Key to screen, p99", p99["default"], "1.4x the barest's")
    row("On 500x500, median", f"{ms(big)}, {big / usual:.2f}x the default maze", "1.25x")
    row("On 500x500, p99, camera jumps included", p99["large"])
    both = f"{median(sizes['default']):,.0f}; on 500x500 {median(sizes['large']):,.0f}"
    row("Bytes for an ordinary step, median", both, "1,500")

    with Terminal([*large[:-2], "--start", "2,2", "--nuts", "60"]) as terminal:
        terminal.wait_for("Position")
        terminal.listen(0.3)
        there_and_back = [ARROWS[route[0]], ARROWS[Direction(route[0]).opposite]]
        busy = [seconds for seconds, _ in steps(terminal, there_and_back * 20)]
        row("Key to screen while the solver runs, median", ms(median(busy)))


def art(folder):
    (folder / "art.txt").write_text(
        "\n".join(["*" * 9, "*@  *A P*", *["*  C* * *"] * 3, "*       *", "*" * 9])
    )
    command = [COMMAND, "--maze", str(folder / "art.txt")]
    times, _ = take_turns(
        {"barest": (BAREST, "rl" * 120), "art": (command, "rdlu" * 60)}, (160, 48)
    )
    floor, step = map(median, times.values())
    row(
        "A step with the largest art at 160x48, median",
        f"{ms(step)}, {step / floor:.2f}x the barest",
        "2x",
    )
    # The game times its own frames here, from working one out to having written it.
    log = folder / "frames.txt"
    timer = [sys.executable, str(Path(__file__).with_name("timed_frames.py")), str(log)]
    with ready(timer + command[1:], (160, 48)) as terminal:
        for keys in ["\x1b[Z\r", "z"] * 15:
            terminal.send(keys)
            terminal.listen(1.2 if keys != "z" else 0.2)
        terminal.send("q")
        terminal.exit_status()
    frames = list(map(float, log.read_text().split()))
    row(
        f"An animation's frames at 160x48, median / p99 of {len(frames)}",
        f"{ms(median(frames))} / {ms(percentile(frames, 0.99))}",
        "16 ms",
    )


def fox(folder):
    """With motion off, so that the last byte is that of the fox's second step."""
    command = [COMMAND, "level", "20", "--pack", "chases"]
    route = solve(level(20, "chases")).route[:-1]
    # To and fro at first, which leaves the best route, so that each key asks for a search.
    keys = "lr" * 4 + route
    times = defaultdict(list)
    for _ in range(ROUNDS):
        os.environ["SQUIRREL_TUI_HOME"] = tempfile.mkdtemp(dir=folder)
        subjects = {"barest": (BAREST, "rl" * 16), "fox": (command, keys)}
        for name, seconds in take_turns(subjects, TEXTUAL_ANIMATIONS="none")[0].items():
            times[name] += seconds
    floor, step = map(median, times.values())
    figure = f"{ms(step)}, {step / floor:.2f}x the barest / {ms(percentile(times['fox'], 0.99))}"
    row("A key in a chase with two foxes, median / p99", figure, "1.6x")


def more_keys(folder):
    """Each of the 32 chases takes turns with one of the further ones, along their best routes."""
    times = defaultdict(list)
    for number, board in zip(range(1, 33), more_chases()[::9], strict=False):
        subjects = {}
        for name, text in (("pack", level(number, "chases").maze.display()), ("more", board)):
            (folder / name).write_text(text)
            route = solve(HungrySquirrelGame(Maze.from_text(text))).route
            subjects[name] = ([COMMAND, "--maze", str(folder / name)], route[:-1])
        for name, seconds in take_turns(subjects, TEXTUAL_ANIMATIONS="none")[0].items():
            times[name] += seconds
    if times:
        pack, more = map(median, times.values())
        row("A key in the further chases", f"{ms(more)}, {more / pack:.2f}x the 32 chases", "1x")


def _edit(terminal, key):
    """The time until both the board and the status bar show it."""
    corner = terminal.screen.buffer[5][8]
    words = "Hedge at" if key == "*" else "Floor at"
    sent_at = terminal.send(key)
    terminal.listen(KEY_REPEAT)
    shown_at = terminal.wait_for(
        lambda: terminal.screen.buffer[5][8] != corner and words in terminal.text
    )
    return shown_at - sent_at


def editor(folder):
    """Each key paints a hedge or takes it away, on boards of the dailies' size."""
    path = folder / "board.txt"
    path.write_text(level(12, "garden").maze.display())
    with ready(BAREST) as barest, Terminal([COMMAND, "edit", str(path)]) as terminal:
        terminal.wait_for("Par ")
        floor = []
        edits = {"*z": [], "*.": []}
        for _ in range(15):
            floor += [seconds for seconds, _ in steps(barest, [ARROWS[key] for key in "rl" * 8])]
            for keys, times in edits.items():
                times += [_edit(terminal, key) for key in keys * 8]
            terminal.listen(0.5)
    for what, times in zip(("An edit", "One with another piece"), edits.values(), strict=True):
        figure = f"{ms(median(times))}, {median(times) / median(floor):.2f}x the barest"
        row(f"{what}: key to screen, median", figure, "2x")

    pars, wholes = [], []
    for entry in list(read_calendar(CHOSEN_FILE).values())[::4]:
        path.write_text(entry.board)
        with Terminal([COMMAND, "edit", "--no-save", str(path)]) as terminal:
            terminal.wait_for("Par ")
            terminal.send("]")
            terminal.listen(1)
            terminal.catch_up()
            sent_at = terminal.send("z")
            terminal.wait_for("…")
            pars.append(terminal.wait_for("Par ") - sent_at)
            wholes.append(
                terminal.wait_for(lambda: re.search(r"Par \d+\. \w", terminal.text)) - sent_at
            )
    row(
        "The verdict: par; with idle pieces, medians",
        f"{ms(median(pars))}; {ms(median(wholes))}",
        "200 ms",
    )


def previews(folder):
    """Each is asked straight after a move, so that nothing has been worked out yet."""
    large, route = large_maze(folder, 500)
    for name, command, moves in (
        ("Default maze", DEFAULT, "rdlu" * 10),
        ("500x500", large, route[:40]),
    ):
        pointed, tabbed, sweeps = [], [], []
        with ready(command) as terminal:
            for move in moves:
                for times in (pointed, tabbed):
                    list(steps(terminal, [move if times is pointed else "z"]))
                    terminal.wait_for(lambda: not _PREVIEW.search(terminal.text))
                    floor = _floor_in_view(terminal)
                    spot = floor[len(times) * 37 % len(floor)]
                    sent_at = terminal.send(hover(*spot) if times is pointed else "\t")
                    terminal.listen(0.1)
                    times.append(
                        terminal.wait_for(lambda: _PREVIEW.search(terminal.text)) - sent_at
                    )
                    terminal.listen(0.05)
                    terminal.catch_up()
                list(steps(terminal, "x"))
            for _ in range(5):
                for spot in _floor_in_view(terminal)[:250]:
                    sent_at = terminal.send(hover(*spot))
                    terminal.listen(0.002)
                terminal.listen(0.5)
                terminal.catch_up()
                sweeps.append(terminal.shown_at - sent_at)
        for what, times in (("pointing", pointed), ("Tab", tabbed)):
            row(
                f"{name}: {what} to preview, median / worst",
                f"{ms(median(times))} / {ms(max(times))}",
                "100 ms",
            )
        row(
            f"{name}: last preview after a sweep at 500 cells a second",
            ms(median(sweeps)),
            "100 ms",
        )


def _floor_in_view(terminal):
    rows = terminal.screen.display
    left, right = rows[10].index("*"), rows[10].rindex("*")
    return [(x, y) for y in range(2, 19) for x in range(left, right) if rows[y][x] == " "]


def first_frame(folder):
    huge, _ = large_maze(folder, 1000)
    times = defaultdict(list)
    for _ in range(9):
        for command in (BAREST, DEFAULT, huge, [COMMAND, "--seed", "1"]):
            with Terminal(command) as terminal:
                shown = terminal.wait_for("Enter the" if command[-2:] == ["--seed", "1"] else "@")
                times[tuple(command)].append(shown - terminal.started_at)
    floor, usual, big, placing = (median(values) for values in times.values())
    row("First frame", f"{ms(usual)}, {usual / floor:.2f}x the barest", "1.75x")
    row(
        "First frame, asking for the start",
        f"{ms(placing)}, {placing / floor:.2f}x the barest",
        "1.75x",
    )
    row("First frame on 1000x1000, dealt", ms(big), "2 s")
    with ready(huge) as terminal:
        row(
            "Peak memory on 1000x1000, par found",
            f"{_megabytes(terminal, 'VmHWM'):.0f} MB",
            "200 MB",
        )


def endurance(folder):
    with ready(DEFAULT) as terminal:
        before = _megabytes(terminal, "VmRSS")
        row("Memory", f"{before:.0f} MB", "60 MB")
        bursts = []
        for thousands in range(1, 21):
            sent_at = terminal.send("".join(ARROWS[key] for key in "rdlu" * 250))
            terminal.listen(1)
            bursts.append(terminal.wait_for(f" {thousands},000 /") - sent_at)
            terminal.wait_for("7,23")
            if thousands == 10:
                late = [seconds for seconds, _ in steps(terminal, [ARROWS[k] for k in "rdlu"] * 25)]
                undos = [seconds for seconds, _ in steps(terminal, "z" * 100)]
        row("1,000 keys in one write, median / worst", f"{ms(median(bursts))} / {ms(max(bursts))}")
        row("Key to screen at move 10,000, median", ms(median(late)))
        row("Undo to screen at move 10,000, median", ms(median(undos)), "100 ms")
        row(
            "Memory gained in 20,000 moves",
            f"{_megabytes(terminal, 'VmRSS') - before:.1f} MB",
            "10 MB",
        )
        terminal.listen(1)
        spent = _cpu_seconds(terminal)
        terminal.listen(10)
        row("Idle", f"{(_cpu_seconds(terminal) - spent) / 10:.1%} of a core", "1%")


def piped_game(folder):
    route = CalmSolver(HungrySquirrelGame(Maze.create(), seed=1, start=(7, 23)).board).solve().route
    script = "\n".join(["7,23", *route, ""]).encode()

    def play():
        subprocess.run(
            [COMMAND, "--plain", "--seed", "1"], input=script, capture_output=True, check=True
        )

    row("A whole piped game, median", ms(median(timed(play)[0] for _ in range(15))))


def _megabytes(terminal, field):
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) * 1024 / 1e6


def _cpu_seconds(terminal):
    fields = Path(f"/proc/{terminal.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def menus(folder):
    pack = folder / "pack"
    pack.mkdir()
    for number in range(5000):
        (pack / f"{number}.txt").write_text(f"Maze {number}\n*@ A*")
    with ready([COMMAND, "level", "1", "--pack", str(pack)]) as terminal:
        opened = []
        for _ in range(5):
            sent_at = terminal.send("m")
            opened.append(terminal.wait_for("This pack") - sent_at)
            terminal.listen(0.3)
            terminal.catch_up()
            sent_at = terminal.send(ARROWS["d"])
            opened[-1] = opened[-1], terminal.wait_for("Every day so far") - sent_at
            terminal.send("m")
            terminal.listen(0.3)
            terminal.catch_up()
        first, key = map(median, zip(*opened, strict=True))
        row("The menu opens; its first key, medians", f"{ms(first)}; {ms(key)}", "100 ms")
        terminal.send("m")
        times = []
        for label, shown in (("This pack", "1 to 100"), ("1 to 100", "Maze 9")):
            terminal.wait_for(label)
            terminal.listen(0.3)
            sent_at = terminal.send(click(*terminal.find(label)))
            times.append(terminal.wait_for(shown) - sent_at)
        row("A pack of 5,000: its list; a hundred of it", "; ".join(map(ms, times)), "1 s")
