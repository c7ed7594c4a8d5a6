"""The solver, the generators and the store."""

import os
import re
import resource
import subprocess
import sys
from collections import defaultdict
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from statistics import median

import squirrel_tui
from squirrel_tui import HungrySquirrelGame, Maze, OdysseyGame, SquirrelError, level
from squirrel_tui import solve as solve_game
from squirrel_tui.board.grid import Grid
from squirrel_tui.squirrel.generate.landscapes import STYLES, landscape
from squirrel_tui.squirrel.solver.calm import CalmSolver
from squirrel_tui.store import games
from squirrel_tui.store.database import Database, database_path
from squirrel_tui.support.chance import seeded
from tests.benchmark.app import CHECKOUTS, COMMAND, DEFAULT, more_chases, ready
from tests.benchmark.report import ms, percentile, row, timed
from tests.support import setups
from tests.support.brute_force import brute_force
from tests.support.games import best_route, steer
from tests.support.terminal import click

ROOT = Path(__file__).parents[2]
# A script, so that another checkout can run it too. The first game also starts the bots' process.
_BOT_RATE = """
import sys, time
from pathlib import Path
from squirrel_tui.classroom.bots.runner import BotRunner
from tests.support import setups

with BotRunner() as runner:
    for _ in range(2):
        began = time.perf_counter()
        outcome = runner.play(Path(sys.argv[1]), setups.level(2), 60)
        seconds = time.perf_counter() - began
print(outcome.session.view.moves / seconds)
"""


def dealt(style, rows, columns, seed, nuts, cashews):
    walls = landscape(style, rows, columns, seeded(seed))
    start = next(Grid(walls).areas())[0]
    maze = Maze.from_walls(walls)
    return HungrySquirrelGame(maze, seed=seed, nuts=nuts, cashews=cashews, start=start).board


def solve(board):
    return timed(lambda: CalmSolver(board).solve())


def solver(folder):
    deals = [HungrySquirrelGame(Maze.create(), seed=seed, start=(7, 23)) for seed in range(31)]
    quick = median(solve(game.board)[0] for game in deals)
    slow = median(timed(brute_force, game.maze.display())[0] for game in deals)
    row(
        "Par, default deal, median",
        f"{ms(quick)}, {slow / quick:.0f}x faster than brute force",
        "50x",
    )
    for size, pieces, boards, target in (
        ((41, 81), (12, 8), 31, "1 s"),
        ((500, 500), (5, 5), 5, "3 s"),
    ):
        runs = [solve(dealt("corridors", *size, seed, *pieces)) for seed in range(boards)]
        times, exact = [seconds for seconds, _ in runs], sum(found.exact for _, found in runs)
        row(
            "Par, {} nuts and {} cashews in {}x{}, median / worst".format(*pieces, *size),
            f"{ms(median(times))} / {ms(max(times))}; {exact} of {boards} exact",
            target,
        )
    past_budget = ((41, 81, 0, 40, 20), (99, 99, 0, 200, 50), (1000, 1000, 0, 500, 500))
    slowest = max(solve(dealt("corridors", *board))[0] for board in past_budget)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    row(
        "60 to 1,000 pieces, many of them cashews, worst of three",
        f"{ms(slowest)}, {peak:.0f} MB",
        "500 MB",
    )


def chases(folder):
    times = [
        median(timed(solve_game, level(n, "chases"))[0] for _ in range(5)) for n in range(1, 33)
    ]
    row("Par on the 32 chases, median / worst", f"{ms(median(times))} / {ms(max(times))}", "100 ms")
    more = [
        median(timed(solve_game, HungrySquirrelGame(Maze.from_text(board)))[0] for _ in range(3))
        for board in more_chases()
    ]
    if more:
        figure = f"{ms(median(more))}, {median(more) / median(times):.2f}x those / {ms(max(more))}"
        row(f"Par on {len(more)} more chases, median / worst", figure, "3x")


def chase_advice(folder):
    """At the start of each chase, and after each step that leaves its best route."""
    hints, previews = [], []
    for number in range(1, 33):
        game = level(number, "chases")
        best = solve_game(game)
        for moves in range(0, best.moves, 3):
            for slip in ["", *"udlr"]:
                then = game.restarted()
                with suppress(SquirrelError):
                    for direction in best.route[:moves] + slip:
                        then.move(direction)
                    if not then.phase.is_over:
                        hints += [timed(then.coach(best).hint, depth)[0] for depth in range(3)]
                        previews += [timed(_preview, then, it)[0] for it in then.view.goals]
    for what, times in (("A hint", hints), ("A preview", previews)):
        figure = f"{ms(median(times))} / {ms(max(times))}"
        row(f"{what} in a chase, median / worst of {len(times):,}", figure, "100 ms")


def _preview(game, cell):
    return game.route_finder().ways_to(cell)


def open_maps(folder):
    for side in (5, 6):
        games = [OdysseyGame(side, side, seed=seed, open_map=True) for seed in range(200)]
        runs = [timed(squirrel_tui.solve, game) for game in games]
        times, exact = [seconds for seconds, _ in runs], sum(found.exact for _, found in runs)
        row(
            f"Par on a {side}x{side} open map, median / worst",
            f"{ms(median(times))} / {ms(max(times))}; {exact} of 200 exact",
            "1 s",
        )


def bots(folder):
    page = (ROOT / "docs/classroom.md").read_text(encoding="utf-8")
    nearest, pacer = folder / "nearest.py", folder / "pacer.py"
    nearest.write_text(re.search(r"```python nearest.py\n(.*?)```", page, re.DOTALL)[1])
    pacer.write_text("def move(view):\n    return 'rl'[view.moves % 2]\n")
    runs = [timed(subprocess.check_output, [COMMAND, "bot", nearest])[0] for _ in range(5)]
    row(
        "A nearest-nut bot on the twenty levels, the whole command, median", ms(median(runs)), "2 s"
    )
    rates = defaultdict(list)
    for _ in range(5):  # in turns, so that all meet the machine at the same speed
        for checkout in [ROOT, *CHECKOUTS]:
            environment = os.environ | {"PYTHONPATH": str(checkout)}
            command = [sys.executable, "-c", _BOT_RATE, pacer]
            printed = subprocess.check_output(command, cwd=checkout, env=environment)
            rates[checkout].append(float(printed))
    ours = median(rates[ROOT])
    row("A bot that is asked for every move, median", f"{ours:,.0f} moves a second")
    for checkout in CHECKOUTS:
        theirs = median(rates[checkout])
        row(f"The same in {checkout}", f"{theirs:,.0f}, {theirs / ours:.2f}x as many")


def generators(folder):
    for difficulty in ("easy", "medium", "hard", "riddle"):
        times = [timed(setups.puzzle, difficulty, str(seed))[0] for seed in range(200)]
        figure = f"{ms(percentile(times, 0.95))} / {ms(max(times))}"
        row(f"Puzzle, {difficulty}, 200 seeds, p95 / worst", figure, "1 s")
    times = [timed(setups.puzzle, "chase", str(seed))[0] for seed in range(100)]
    figure = f"{ms(median(times))} / {ms(max(times))}"
    row("Puzzle, chase, 100 seeds, median / worst", figure, "2 s / 10 s")
    commands = ([COMMAND, "generate", "--size", "1000x1000", "--style", style] for style in STYLES)
    slowest = max(timed(subprocess.check_output, command)[0] for command in commands)
    row("`generate --size 1000x1000`, slowest style", ms(slowest), "10 s")


def records(folder):
    days = (date(2026, 1, 1) + timedelta(n) for n in range(365))
    won = [*map(setups.level, range(1, 21)), *map(setups.daily, days)]
    for session in won:
        steer(session, best_route(session))
        session.find_par()
    snapshots = list(map(games.Snapshot.of, won))

    def fill(db):
        for number in range(10_000):
            games.save(db, games.Slot(f"game {number}"), snapshots[number % len(snapshots)])

    Database(database_path(), print).write(fill)
    runs = [timed(subprocess.check_output, [COMMAND, "records"])[0] for _ in range(9)]
    row("`records` with 10,000 games, median", ms(median(runs)), "200 ms")
    opens = []
    with ready(DEFAULT) as terminal:
        terminal.send("m")
        terminal.wait_for("More")
        terminal.send(click(*terminal.find("More")))
        for _ in range(9):
            terminal.wait_for("Records…")
            terminal.listen(0.5)
            sent_at = terminal.send(click(*terminal.find("Records…")))
            terminal.listen(0.5)
            opens.append(terminal.wait_for("Top score") - sent_at)
            terminal.send("\x1b")
    row("The records screen with 10,000 games, median", ms(median(opens)), "200 ms")
