"""Riddles: small boards that take real thought.

Pieces are set out in a garden and changed one at a time, keeping each change that leaves the board
no further from being a riddle. Only the seed decides the outcome.
"""

from random import Random

from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.board.grid import Flood, Grid, members
from squirrel_tui.board.maze import Maze
from squirrel_tui.search.budget import Budget, Stop, never
from squirrel_tui.search.hill_climbing import HOPELESS, hill_climb
from squirrel_tui.squirrel.entities import Almond, Nut, Peanut, PoisonousCashew
from squirrel_tui.squirrel.generate.gardens import garden
from squirrel_tui.squirrel.solver.calm import CalmSolver
from squirrel_tui.squirrel.solver.foresight import Foresight
from squirrel_tui.squirrel.solver.piece_graph import START
from squirrel_tui.squirrel.state.board import Board
from squirrel_tui.support.chance import pick, seeded, shuffled

MOST_MOVES = 45
LEAST_FORESIGHT = 4
LEAST_TOLLS = 2
_FEWEST_MOVES = 20
_SIZES = ((5, 9), (6, 9), (6, 9), (6, 7), (6, 8))
_PATIENCE = 40  # changes without progress, before another garden is tried

# How far a board is from being a riddle. Each step is worth more than all that come after it.
_TOLL = 100
_LEVEL_OF_FORESIGHT = 10
_RIVAL_ORDER = 5


def make_riddle(seed: str, stop: Stop = never) -> Board:
    chance = seeded("riddle", seed)
    while True:
        walls = garden(*pick(chance, _SIZES), chance)
        board = set_out(walls, chance, 6, pick(chance, [3, 4]), stop)
        if board:
            return board


def set_out(
    walls: tuple[str, ...], chance: Random, nuts: int, cashews: int, stop: Stop = never
) -> Board | None:
    """Try to make a riddle in a garden. Each dead end keeps a nut, so that none is useless."""
    floor = sorted(next(Grid(walls).areas()))
    ways = {cell: sum(cell.step(way) in floor for way in Direction) for cell in floor}
    dead_ends = [cell for cell in floor if ways[cell] == 1]
    open_cells = [cell for cell in floor if ways[cell] > 1]
    maze = Maze.from_walls(walls)
    almond = Almond(maze)
    peanut = Peanut(maze)
    cashew = PoisonousCashew(maze)
    start, *spots = shuffled(chance, open_cells)
    kinds: list[Nut] = [pick(chance, [almond, peanut, peanut]) for _ in range(nuts)]
    pieces = dict(zip(dead_ends + spots, kinds + [cashew] * cashews, strict=False))

    def neighbour_of(board: Board) -> Board:
        """With the start or one piece moved, or one nut swapped for the other kind."""
        start = board.start
        pieces = dict(board.nuts)
        cell = pick(chance, [start, *pieces])
        free = pick(chance, [it for it in open_cells if it != start and it not in pieces])
        if cell == start:
            start = free
        elif pieces[cell] is not cashew and (cell in dead_ends or chance.random() < 0.15):
            pieces[cell] = almond if pieces[cell] is peanut else peanut
        else:
            pieces[free] = pieces.pop(cell)
        return Board(walls, start, pieces)

    return hill_climb(Board(walls, start, pieces), neighbour_of, shortfall, _PATIENCE, stop)


def shortfall(board: Board, give_up_at: int = HOPELESS) -> int:
    """0 for a riddle. The cheap tests come first, and past `give_up_at` the rest are skipped."""
    solver = CalmSolver(board)
    route = solver.solve().route
    if route is None or not _FEWEST_MOVES <= len(route) <= MOST_MOVES:
        return HOPELESS
    tolls = solver.tolls_on(route).bit_count()
    distance = _TOLL * max(LEAST_TOLLS - tolls, 0)
    if distance > give_up_at:
        return distance
    foresight = Foresight(solver, len(route), Budget())
    distance += _LEVEL_OF_FORESIGHT * (LEAST_FORESIGHT - foresight.depth(LEAST_FORESIGHT))
    if distance or len(foresight.best_orders()) > 1:
        return distance + _RIVAL_ORDER
    flaws = len(idle_pieces(solver, route, foresight)) or int(has_empty_corner(board))
    return min(flaws, _RIVAL_ORDER - 1)


def has_empty_corner(board: Board) -> bool:
    """Whether one cell shuts off a part of the maze, such as a stub, that has no nut in it."""
    grid = board.grid
    floor = next(board.grid.areas()).indices
    goals = [board.start, *(cell for cell, nut in board.nuts.items() if nut.must_be_eaten)]
    for gate in floor:
        flood = Flood(grid, [gate])
        for goal in filter(flood.is_dry, map(grid.index, goals)):
            flood.area(goal)
        if any(map(flood.is_dry, floor)):
            return True
    return False


def idle_pieces(solver: CalmSolver, route: str, foresight: Foresight) -> list[Position]:
    """The pieces that neither matter nor tempt.

    A piece matters if it is a toll of the best route, or if par changes without it. Somewhere on
    that route, a nut tempts if it is the nearest but not the next, and a cashew if it opens a trip.
    """
    graph = solver.graph
    board = solver.board
    busy = solver.tolls_on(route)
    here = START
    eaten = 0
    for _, then in graph.meals(solver.start, route):
        nut = then.eaten & ~eaten & graph.wanted
        if nut:
            trips = foresight.trips(here, eaten)
            for trip in trips:
                busy |= trip.eaten & ~graph.wanted
                if trip.moves == trips[0].moves:
                    busy |= 1 << trip.nut & ~nut
            here = next(members(nut))
            eaten = then.eaten
    idle = []
    for piece, cell in enumerate(map(graph.grid.position, graph.cells)):
        if not busy >> piece & 1:
            rest = {other: kind for other, kind in board.nuts.items() if other != cell}
            if CalmSolver(Board(board.walls, board.start, rest)).solve().moves == len(route):
                idle.append(cell)
    return idle
