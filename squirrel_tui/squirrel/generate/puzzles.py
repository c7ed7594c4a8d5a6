"""Boards on which the obvious route fails, chosen by the solver.

Pieces are scattered on a fresh landscape and then moved one at a time, keeping each move that
leaves nearest-first no better off, until the board is as hard as was asked. Only the seed and
counted work decide the outcome, so a seed gives the same board everywhere.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from random import Random
from typing import NamedTuple

from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.board.grid import Grid
from squirrel_tui.board.maze import Maze
from squirrel_tui.search.budget import Budget, Stop, never
from squirrel_tui.search.hill_climbing import HOPELESS, hill_climb
from squirrel_tui.search.problem import Node, a_star
from squirrel_tui.squirrel.dealing import DEALT_KINDS
from squirrel_tui.squirrel.entities import PoisonousCashew
from squirrel_tui.squirrel.generate.chases.search import make_chase
from squirrel_tui.squirrel.generate.landscapes import STYLES, landscape
from squirrel_tui.squirrel.generate.riddles import make_riddle
from squirrel_tui.squirrel.solver.calm import CalmSolver
from squirrel_tui.squirrel.solver.foresight import Foresight
from squirrel_tui.squirrel.solver.piece_graph import START, PieceGraph
from squirrel_tui.squirrel.solver.problem import NextNutProblem, Visit
from squirrel_tui.squirrel.solver.tracing import Edges, Leg
from squirrel_tui.squirrel.state.board import Board
from squirrel_tui.support.chance import pick, seeded, shuffled

_MOVES_PER_LANDSCAPE = 40

STUCK = None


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
            return HOPELESS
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
CHASE = "chase"
DIFFICULTY_NAMES = (*DIFFICULTIES, RIDDLE, CHASE)


def appraise(board: Board) -> Appraisal | None:
    """None unless the board is winnable with an exact par."""
    solver = CalmSolver(board)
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
    solver = CalmSolver(board)
    return Foresight(solver, solver.solve().moves or 0, Budget()).depth(at_most=3) == 3


def make_puzzle(name: str, seed: str, stop: Stop = never) -> Board:
    if name == RIDDLE:
        return make_riddle(seed, stop)
    if name == CHASE:
        return make_chase(seed, stop)
    difficulty = DIFFICULTIES[name]
    chance = seeded("puzzle", difficulty.name, seed)
    style = pick(chance, list(STYLES))
    while True:
        walls = tuple(landscape(style, difficulty.rows, difficulty.columns, chance))
        board = arrange(walls, difficulty, chance, stop)
        if board:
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

    def board_with(places: list[Position]) -> Board:
        """The last place is the start."""
        return Board(walls, places[-1], dict(zip(places[:-1], nuts, strict=True)))

    def with_one_moved(places: list[Position]) -> list[Position]:
        moved = pick(chance, range(len(places)))
        spots = narrows if moved < difficulty.cashews else floor
        trial = places.copy()
        trial[moved] = pick(chance, [cell for cell in spots if cell not in places])
        return trial

    def shortfall_of(places: list[Position], _to_beat: int) -> int:
        return difficulty.shortfall(appraise(board_with(places)))

    tries = _MOVES_PER_LANDSCAPE
    found = hill_climb(places, with_one_moved, shortfall_of, tries, stop, most_tries=tries)
    return None if found is None else board_with(found)


def _is_narrow(maze: Maze, cell: Position) -> bool:
    walled = {way for way in Direction if maze.is_wall(*cell.step(way))}
    return walled in ({Direction.UP, Direction.DOWN}, {Direction.LEFT, Direction.RIGHT})


def nearest_first(solver: CalmSolver, budget: Budget) -> frozenset[int | None]:
    """The move counts that nearest-first can end on, with STUCK for a game it cannot finish.

    That player walks to the nearest nut that takes no cashew to reach or, failing that, to the
    nearest one that it can afford. Every way of breaking a tie is followed, so that no claim about
    a board rests on a lucky one.
    """
    graph = solver.graph
    edges = graph.edges(solver.start.cell, budget)

    def nearest(start: Visit, *, pay: bool) -> list[Node[Visit, Leg]]:
        goals = a_star(_NearestNut(graph, edges, start, budget, pay))
        return next((list(ties) for _, ties in groupby(goals, lambda node: node.cost)), [])

    @cache
    def endings(state: Visit) -> frozenset[int | None]:
        if not graph.wanted & ~state[1]:
            return frozenset([0])
        return frozenset(
            STUCK if rest is STUCK else choice.cost + rest
            for choice in nearest(state, pay=False) or nearest(state, pay=True)
            for rest in endings(choice.state)
        ) or frozenset([STUCK])

    return endings((START, 0, 0))


class _NearestNut(NextNutProblem):
    """The obvious player does not weigh one way against another, so none is dominated."""

    def __init__(
        self, graph: PieceGraph, edges: list[Edges], start: Visit, budget: Budget, pay: bool
    ) -> None:
        super().__init__(graph, edges, start, budget)
        self._pay = pay

    def successors(self, state: Visit) -> Iterator[tuple[Leg, Visit]]:
        ways = super().successors(state)
        return (way for way in ways if self._pay or way[1][2] >= state[2])

    def is_dominated(self, state: Visit, cost: int) -> bool:
        return False
