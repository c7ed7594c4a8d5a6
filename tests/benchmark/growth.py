"""Long games and crowded boards, as whole commands."""

import os
import subprocess
import time

from tests.benchmark.app import COMMAND
from tests.benchmark.report import row
from tests.support.crowds import MANY_FOXES, MANY_NUTS, PENNED_FOX


def _run(folder, picture, arguments, typed=""):
    """The seconds that it took, and its peak memory in MB."""
    (folder / "maze.txt").write_text(picture)
    (folder / "typed.txt").write_text(typed)
    began = time.perf_counter()
    with (folder / "typed.txt").open() as lines:
        command = [COMMAND, *arguments, folder / "maze.txt"]
        process = subprocess.Popen(command, stdin=lines, stdout=subprocess.DEVNULL)
        _, _, usage = os.wait4(process.pid, 0)
    return time.perf_counter() - began, usage.ru_maxrss * 1024 / 1e6


def growth(folder):
    for name, picture, two_moves, target in (
        ("A fox and 998 nuts, in one line", MANY_NUTS, "rl", "150 MB"),
        ("A fox and one nut, a line each", PENNED_FOX, "r\nl\n", "time in step with the moves"),
    ):
        typed = (two_moves * (moves // 2) for moves in (2_000, 20_000))
        runs = [_run(folder, picture, ["--brief", "--maze"], it) for it in typed]
        figure = " / ".join(f"{seconds:.1f} s, {memory:.0f} MB" for seconds, memory in runs)
        row(f"{name}: 2,000 / 20,000 moves", figure, target)
    foxes, nuts = (_run(folder, picture, ["check"])[0] for picture in (MANY_FOXES, MANY_NUTS))
    row("`check` past the budget: 998 foxes / 998 nuts", f"{foxes:.1f} s / {nuts:.1f} s", "2x")
