"""The commands for people who make mazes."""

import json
import os
import random
from argparse import Namespace
from collections import Counter
from contextlib import suppress
from pathlib import Path

from squirrel_tui.board.geometry import Position
from squirrel_tui.board.grid import Area, Grid
from squirrel_tui.board.library.packs import NO_MAZES, Dialect, Pack, find_maze, stand_in_warnings
from squirrel_tui.board.maze import Maze
from squirrel_tui.board.maze_file.writing import format_grid, format_maze, with_symbols
from squirrel_tui.cli.terminal import complain, progress, warn
from squirrel_tui.engine.par import UNKNOWN, Solution
from squirrel_tui.guard import is_ours
from squirrel_tui.search.budget import FULL_BUDGET, PATIENCE, Budget, OutOfBudget
from squirrel_tui.session.links import link_to_a_sketch
from squirrel_tui.session.making.made import sketch_of
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import Classic, Puzzle
from squirrel_tui.squirrel.entities import Squirrel
from squirrel_tui.squirrel.game import HungrySquirrelGame
from squirrel_tui.squirrel.garden import Burrow
from squirrel_tui.squirrel.generate.landscapes import landscape
from squirrel_tui.squirrel.solver.base import Solver
from squirrel_tui.squirrel.solver.calm import MOST_TO_SEARCH, CalmSolver
from squirrel_tui.squirrel.solver.foresight import Foresight
from squirrel_tui.squirrel.winnable import can_be_won, why_unwinnable
from squirrel_tui.support.chance import fresh_seed, seeded, spelled_seed
from squirrel_tui.support.errors import Refused, SquirrelError, Unforeseeable
from squirrel_tui.support.files import expanded, file_error, require_unused, write_text
from squirrel_tui.support.text import counted, printable

WINNABLE = 0
NOT_WINNABLE = 1
BAD_FILE = 2
_JSON_FIELDS = ("winnable", "exact", "moves", "points", "route", "at_least")
_LISTED_AREAS = 5
_UNKNOWN = "Unknown: the search ran past its budget."
_OUTCOMES_WITHOUT_A_START = {
    True: "Winnable from some starts at least; par depends on the start.",
    False: "Not winnable from any start.",
    None: _UNKNOWN,
}


def solve(arguments: Namespace) -> int:
    options = {name: getattr(arguments, name) for name in ("seed", "start", "nuts", "cashews")}
    dice = random.getstate()
    session = Session.start(Classic(arguments.file, **options, dialect=arguments.dialect))
    if not session.is_dealt:
        raise file_error(arguments.file, "the maze has no @, so give --start ROW,COL")
    for warning in session.warnings:
        warn(warning)
    assert isinstance(session.game, HungrySquirrelGame)
    board = session.game.board
    solver = session.game.solver
    solution, why_unknown = _solve(solver, dice)
    route = solution.route
    if arguments.json:
        if session.heading.seed and not arguments.seed:
            complain(f"dealt with seed {session.heading.seed}")
        if why_unknown:
            complain(why_unknown)
        print(json.dumps({name: getattr(solution, name) for name in _JSON_FIELDS}))
    else:
        print(session.heading)
        print(*with_symbols(board.walls, _arrows(solver, route or "") | board.symbols), sep="\n")
        print(why_unknown or _outcome(solution))
        if route:
            print(f"Route: {route}")
    return WINNABLE if route else NOT_WINNABLE


def _solve(solver: Solver, dice: object) -> tuple[Solution, str]:
    """With the reason, if a piece makes par unknown.

    `dice` is the state that `random` had before the board was made.
    """
    try:
        if random.getstate() != dice:
            raise Unforeseeable(
                "a piece uses chance as it starts, so every game has another board."
            )
        with progress(after=1) as show:
            return solver.best(report=lambda found: show(f"Searching: {found.par}")), ""
    except Unforeseeable as why:
        return UNKNOWN, str(why)


def _arrows(solver: Solver, route: str) -> dict[Position, str]:
    """In each cell of a route, the way on from it; the first one, if it is passed twice."""
    cells = [solver.before_any_move.cell, *(arrival.cell for arrival in solver.follow(route))]
    steps = list(zip(cells, route, strict=False))
    return {cell: "^v<>"["udlr".index(direction)] for cell, direction in reversed(steps)}


def _outcome(solution: Solution) -> str:
    if solution.route:
        return f"Winnable: {solution.par}, with {solution.points} points."
    return "Not winnable." if solution.exact else _UNKNOWN


def check(arguments: Namespace) -> int:
    return max([_check(name, arguments.dialect) for name in expanded(arguments.files)])


def _check(name: str, dialect: Dialect) -> int:
    if not os.path.isdir(name):  # noqa: PTH112 - Path.is_dir raises on an overlong name
        return _check_file(name, dialect)
    pack = Pack(Path(name))
    for warning in pack.warnings():
        warn(warning)
    files = pack.files()
    if not files:
        complain(f"{name}: {NO_MAZES}")
    return max([_check_file(str(path), dialect) for path in files], default=BAD_FILE)


def _check_file(name: str, dialect: Dialect) -> int:
    try:
        dice = random.getstate()
        return _report_on(name, Maze.create(name, *dialect), dice)
    except SquirrelError as error:
        complain(str(error))
        return BAD_FILE


def _report_on(name: str, maze: Maze, dice: object) -> int:
    counts = Counter(it.symbol for it in maze.pieces.values() if not isinstance(it, Squirrel))
    start = next((at for at, it in maze.pieces.items() if isinstance(it, Squirrel)), None)
    pieces = ", ".join(f"{counts[symbol]} {symbol}" for symbol in maze.kinds if counts[symbol])
    grid = Grid(maze.walls)
    areas = sorted(grid.areas(), key=len, reverse=True)
    main = next((a for a in areas if start and grid.index(start) in a.indices), areas[0])
    apart = [area for area in areas if not _are_joined(area, main, maze)]
    cut_off = [f"{counted(len(area), 'cell')} at {area[0]}" for area in apart]
    more = f"; and {len(cut_off) - _LISTED_AREAS:,} more" if len(cut_off) > _LISTED_AREAS else ""

    print(printable(name) + ("" if find_maze(name) == name else " (bundled)"))
    print(f"  Title: {maze.title or 'none'}")
    print(f"  Size: {maze.rows}x{maze.columns}, {counted(sum(map(len, areas)), 'floor cell')}")
    print(f"  Start: {start or 'chosen by the player'}")
    print(f"  Pieces: {pieces or 'dealt at random'}")
    print(f"  Cut-off areas: {'; '.join(cut_off[:_LISTED_AREAS]) or 'none'}{more}")
    for warning in [*stand_in_warnings(name), *maze.warnings]:
        print(f"  Warning: {printable(warning)}")
    try:
        game = HungrySquirrelGame(maze)
    except Refused as refusal:
        print(f"  Not playable: {refusal}")
        return NOT_WINNABLE
    if not game.maze.is_calm and (game.deal or not start):
        print("  Unknown: with pieces that act, it depends on the start and the deal.")
        return NOT_WINNABLE
    if game.deal:
        print("  Winnable: every deal is fair, and par depends on the deal.")
        return WINNABLE
    if start:
        solver = game.solver
        solution, why_unknown = _solve(solver, dice)
        why = why_unwinnable(game) if solution.winnable is False else ""
        print(f"  {why_unknown or _outcome(solution)} {why}".rstrip())
        if solution.route and isinstance(solver, CalmSolver):
            print(*(f"  {line}" for line in _depth(solver, solution)), sep="\n")
        sketch = sketch_of(game)
        if solution.route and sketch is not None and all(map(is_ours, maze.classes())):
            print(f"  Link: #{link_to_a_sketch(sketch._replace(title=maze.title), 0)}")
        return WINNABLE if solution.route else NOT_WINNABLE
    try:
        with progress(after=1):
            winnable = can_be_won(maze)
    except Unforeseeable as why_unknown:
        print(f"  {why_unknown}")
        return NOT_WINNABLE
    why = why_unwinnable(game) if winnable is False else ""
    print(f"  {_OUTCOMES_WITHOUT_A_START[winnable]} {why}".rstrip())
    return WINNABLE if winnable else NOT_WINNABLE


def _are_joined(area: Area, other: Area, maze: Maze) -> bool:
    ends = [burrow.position for burrow in maze.find(Burrow)]
    has_a_tunnel = any(end in area for end in ends) and any(end in other for end in ends)
    return area is other or has_a_tunnel


def _depth(solver: CalmSolver, solution: Solution) -> list[str]:
    """How much thought a winnable board takes."""
    facts = dict.fromkeys(["Foresight", "Best orders", "Tolls"], "not found within the budget")
    if solution.exact and solution.route and solver.graph.wanted.bit_count() <= MOST_TO_SEARCH:
        facts["Tolls"] = str(solver.tolls_on(solution.route).bit_count())
        with progress(after=1), suppress(OutOfBudget):
            foresight = Foresight(solver, len(solution.route), Budget(3 * FULL_BUDGET))
            facts["Best orders"] = f"{len(foresight.best_orders()):,}"
            facts["Foresight"] = str(foresight.depth())
    return [f"{name}: {value}" for name, value in facts.items()]


def generate(arguments: Namespace) -> int:
    if arguments.style and not arguments.size:
        raise SquirrelError("--style goes with --size; a puzzle's style comes from its seed")
    require_unused(arguments.output, arguments.force)
    if arguments.size:
        text = _empty_maze(arguments.size, arguments.style or "corridors", arguments.seed)
    else:
        with progress(after=PATIENCE):
            text = Session.start(Puzzle(arguments.difficulty, arguments.seed)).maze_file()
    if arguments.output is None:
        print(text, end="")
    else:
        write_text(arguments.output, text, overwrite=arguments.force)
    return 0


def _empty_maze(size: tuple[int, int], style: str, seed: str | None) -> str:
    seed = seed or fresh_seed()
    chance = seeded("landscape", style, seed)
    with progress() as show:
        walls = landscape(style, *size, chance, lambda share: show(f"{share:.0%} dug"))
    return format_maze(format_grid(walls, {}), f"{style.capitalize()} (seed {spelled_seed(seed)})")
