"""Boards with many nuts, beside OR-Tools CP-SAT where that is installed."""

from contextlib import suppress
from statistics import median

from squirrel_tui import HungrySquirrelGame, Maze
from squirrel_tui.board.grid import Flood, Grid
from squirrel_tui.search.budget import Budget
from squirrel_tui.squirrel.solver.calm import CalmSolver
from squirrel_tui.squirrel.solver.many_nuts.walker import Walker
from squirrel_tui.support.chance import between, pick, seeded
from tests.benchmark.engine import dealt, solve
from tests.benchmark.report import ms, row, timed

cp_model = None
with suppress(ImportError):
    from ortools.sat.python import cp_model


def bundled_deals(nuts, cashews, seeds, names=("Maze", "Hedges", "Orchard", "Warren")):
    for name in names:
        maze = Maze.create(name)
        start = next(Grid(maze.walls).areas())[0]
        for seed in range(seeds):
            yield HungrySquirrelGame(maze, seed=seed, nuts=nuts, cashews=cashews, start=start).board


def deals_with_tolls():
    """From any start, since a cashew beside the start is what makes a deal hard."""
    for seed in range(60):
        maze, chance = Maze.create(("Maze", "Hedges", "Orchard", "Warren")[seed % 4]), seeded(seed)
        counts = {"nuts": between(chance, 30, 45), "cashews": between(chance, 5, 10)}
        start = pick(chance, next(Grid(maze.walls).areas()))
        yield HungrySquirrelGame(maze, seed=seed, start=start, **counts).board


def peer(board, seconds=120):
    """(seconds, the fewest moves or None): one circuit over the nuts' distances, on one core."""
    cells = [board.grid.index(cell) for cell in (board.start, *board.nuts)]
    model, arcs, cost = cp_model.CpModel(), [], []
    for a, origin in enumerate(cells):
        far = {
            cell: n for n, ring in enumerate(Flood(board.grid).rings(origin), 1) for cell in ring
        }
        for b, cell in enumerate(cells):
            if a != b:
                arcs.append((a, b, taken := model.new_bool_var("")))
                cost.append((far[cell] if b else 0) * taken)
    model.add_circuit(arcs)
    model.minimize(sum(cost))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers, solver.parameters.linearization_level = 1, 2
    solver.parameters.max_time_in_seconds = seconds
    is_proven = solver.solve(model) == cp_model.OPTIMAL
    return solver.wall_time, round(solver.objective_value) if is_proven else None


def many_nuts(folder):
    boards = [*bundled_deals(40, 0, 2), *bundled_deals(60, 0, 5)]
    runs = list(map(solve, boards))
    times, proven = [seconds for seconds, _ in runs], sum(found.exact for _, found in runs)
    figure = f"{proven} of {len(runs)} proven; median {ms(median(times))}, {ms(sum(times))} in all"
    row("40 or 60 nuts in the bundled mazes", figure, "all proven")
    if cp_model:
        peers = list(map(peer, boards))
        agreed = sum(
            found.moves == moves for (_, found), (_, moves) in zip(runs, peers, strict=True)
        )
        total = sum(seconds for seconds, _ in peers)
        row(
            "CP-SAT on the same",
            f"{ms(total)} in all; the same moves on {agreed}",
            "no faster than ours",
        )

    boards = list(bundled_deals(110, 0, 1))
    runs = list(map(solve, boards))
    optima = [peer(board)[1] if cp_model else None for board in boards]
    over = [found.moves / best - 1 for (_, found), best in zip(runs, optima, strict=True) if best]
    figure = (
        f"{max(over):.1%} over the optimum, on the {len(over)} that CP-SAT proved; " if over else ""
    )
    row("110 nuts, worst of four", figure + ms(max(seconds for seconds, _ in runs)), "1%, 2 s")

    dense = [dealt("corridors", 15, 33, seed, 220, 0) for seed in range(4)]
    for name, boards, target in (
        (
            "220 nuts",
            [*bundled_deals(220, 0, 1, ("Maze", "Orchard", "Warren")), *dense],
            "10%, 5 s",
        ),
        ("30 to 45 nuts and 5 to 10 cashews", list(deals_with_tolls()), "95% proven, 2%"),
    ):
        runs = list(map(solve, boards))
        gap = max(found.moves / found.at_least - 1 for _, found in runs)
        figure = f"{gap:.1%} over its bound; {ms(max(seconds for seconds, _ in runs))}"
        proven = sum(found.exact for _, found in runs)
        row(f"{name}, worst of {len(runs)}", f"{figure}; {proven} proven", target)

    vast = [
        ("corridors", 1000, 1000, 0, 500, 500),
        ("rooms", 1000, 1000, 0, 1000, 0),
        ("caves", 99, 99, 0, 800, 200),
    ]
    times, savings = [], []
    for board in (dealt(*settings) for settings in vast):
        seconds, found = timed((solver := CalmSolver(board)).solve)
        (obvious := Walker(solver.graph, solver.start, Budget())).eat_nearest_first()
        times.append(seconds)
        savings.append(1 - found.moves / len(obvious.route))
    row(
        "1,000 pieces, worst of three",
        f"{ms(max(times))}; {min(savings):.1%} shorter than nearest-first",
        "10 s, no longer",
    )
