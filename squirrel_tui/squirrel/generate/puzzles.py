"""Boards on which the obvious route fails, chosen by the solver.

Pieces are scattered on a fresh landscape and then moved one at a time, keeping each move that
leaves nearest-first no better off, until the board is as hard as was asked. Only the seed and
counted work decide the outcome, so a seed gives the same board everywhere.
"""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.board.grid import Grid
from squirrel_tui.board.maze import Maze
from squirrel_tui.search.budget import Budget, Stop, never
from squirrel_tui.squirrel.board import Board
from squirrel_tui.squirrel.dealing import DEALT_KINDS
from squirrel_tui.squirrel.entities import PoisonousCashew
from squirrel_tui.squirrel.generate.landscapes import STYLES, landscape
from squirrel_tui.squirrel.generate.nearest_first import STUCK, nearest_first
from squirrel_tui.squirrel.generate.riddles import make_riddle
from squirrel_tui.squirrel.solver.foresight import Foresight
from squirrel_tui.squirrel.solver.solver import Solver
from squirrel_tui.support.chance import pick, seeded, shuffled
from squirrel_tui.support.errors import Refused

_MOVES_PER_LANDSCAPE = 40


class Appraisal(NamedTuple):
    """How the best route compares with nearest-first, when its ties all go its way."""

    route: str
    needs_cashew: bool
    obvious: int | None  # nearest-first's moves; None if it always gets stuck
    can_get_stuck: bool

    @property
    def percent_over(self) -> int:
        return 100 if self.obvious is None else self.obvious * 100 // len(self.route) - 100


@dataclass(frozen=True)
class Difficulty:
    """What a puzzle is made of, and how badly nearest-first must do on it."""

    name: str
    rows: int
    columns: int
    nuts: int
    cashews: int
    percent_over: int  # how far over par nearest-first must be
    obvious_wins: bool = False
    needs_cashew: bool = False

    def shortfall(self, appraisal: Appraisal | None) -> int:
        """How far a board is from this difficulty; 0 once it qualifies."""
        if appraisal is None or (self.obvious_wins and appraisal.can_get_stuck):
            return 1000
        no_toll = self.needs_cashew and not appraisal.needs_cashew
        return 100 * no_toll + max(self.percent_over - appraisal.percent_over, 0)


DIFFICULTIES = {
    difficulty.name: difficulty
    for difficulty in (
        Difficulty("easy", 11, 17, nuts=4, cashews=1, percent_over=1, obvious_wins=True),
        Difficulty("medium", 15, 25, nuts=6, cashews=3, percent_over=10, obvious_wins=True),
        Difficulty("hard", 17, 33, nuts=7, cashews=5, percent_over=25, needs_cashew=True),
    )
}
RIDDLE = "riddle"
DIFFICULTY_NAMES = (*DIFFICULTIES, RIDDLE)


def appraise(board: Board) -> Appraisal | None:
    """None unless the board is winnable with an exact par."""
    solver = Solver(board)
    route, points, exact, _ = solver.solve()
    if route is None or not exact:
        return None
    endings = nearest_first(solver, Budget())
    wins = [moves for moves in endings if moves is not STUCK]
    harvest = sum(max(nut.nutrition_points, 0) for nut in board.nuts.values())
    return Appraisal(route, points != harvest, min(wins, default=None), STUCK in endings)


def is_worth_picking(name: str, board: Board) -> bool:
    """Where the game chooses the seed, a medium or hard board must take some planning."""
    if name not in ("medium", "hard"):
        return True
    solver = Solver(board)
    return Foresight(solver, solver.solve().moves or 0, Budget()).depth(at_most=3) == 3


def make_puzzle(name: str, seed: str, stop: Stop = never) -> Board:
    if name == RIDDLE:
        return make_riddle(seed, stop)
    difficulty = DIFFICULTIES[name]
    chance = seeded("puzzle", difficulty.name, seed)
    style = pick(chance, list(STYLES))
    while True:
        walls = tuple(landscape(style, difficulty.rows, difficulty.columns, chance))
        if board := arrange(walls, difficulty, chance, stop):
            return board


def arrange(
    walls: tuple[str, ...], difficulty: Difficulty, chance: Random, stop: Stop = never
) -> Board | None:
    """Try to place pieces on these walls so that they meet the difficulty."""
    maze = Maze.from_walls(walls)
    floor = sorted(next(Grid(walls).areas()))
    narrows = [cell for cell in floor if _is_narrow(maze, cell)]
    if len(narrows) < 2 * difficulty.cashews:
        return None
    kinds = [pick(chance, DEALT_KINDS) for _ in range(difficulty.nuts)]
    nuts = [kind(maze) for kind in [PoisonousCashew] * difficulty.cashews + kinds]
    # A cashew is a toll only where it cannot be walked round, so cashews go in the narrows.
    places = shuffled(chance, narrows)[: difficulty.cashews]
    places += [cell for cell in shuffled(chance, floor) if cell not in places][: len(kinds) + 1]

    least = None
    trial = places
    for _ in range(_MOVES_PER_LANDSCAPE):
        if stop():
            raise Refused("The puzzle is no longer wanted.")
        board = Board(walls, trial[-1], dict(zip(trial[:-1], nuts, strict=True)))
        shortfall = difficulty.shortfall(appraise(board))
        if shortfall == 0:
            return board
        if least is None or shortfall <= least:
            least, places = shortfall, trial
        moved = pick(chance, range(len(places)))
        spots = narrows if moved < difficulty.cashews else floor
        trial = places.copy()
        trial[moved] = pick(chance, [cell for cell in spots if cell not in places])
    return None


def _is_narrow(maze: Maze, cell: Position) -> bool:
    walled = {way for way in Direction if maze.is_wall(*cell.step(way))}
    return walled in ({Direction.UP, Direction.DOWN}, {Direction.LEFT, Direction.RIGHT})
