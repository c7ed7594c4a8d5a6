"""Small, symmetrical mazes that look drawn on purpose."""

from random import Random

from squirrel_tui.board.geometry import Position
from squirrel_tui.board.maze_file import FLOOR, WALL
from squirrel_tui.squirrel.generate.floor_plan import FloorPlan
from squirrel_tui.support.chance import between, pick

_HEDGE_TRIES = 40
_MOST_DEAD_ENDS = 4
_MOST_SQUARES = 2  # of floor, and of hedge
_FEWEST_LOOPS = 2

Cells = set[Position]


def garden(rows: int, columns: int, chance: Random) -> tuple[str, ...]:
    """The walls of a connected maze with loops in it. The size is of its inside."""
    floor = _planted(rows, columns, chance)
    while not _is_good(floor, rows, columns):
        floor = _planted(rows, columns, chance)
    lines = []
    for row in range(1, rows + 3):
        cells = [Position(row, column) for column in range(1, columns + 3)]
        lines.append("".join(FLOOR if cell in floor else WALL for cell in cells))
    return tuple(lines)


def _is_good(floor: Cells, rows: int, columns: int) -> bool:
    rows_used = {cell.row for cell in floor}
    columns_used = {cell.column for cell in floor}
    if not (rows_used >= {2, rows + 1} and columns_used >= {2, columns + 1}):
        return False  # it has shrunk
    plan = _plan_of(floor, columns)
    hedges = _plan_of(_inside(rows, columns) - floor, columns)
    is_lean = max(plan.squares(), hedges.squares()) <= _MOST_SQUARES
    return is_lean and plan.loops() >= _FEWEST_LOOPS and plan.dead_ends() <= _MOST_DEAD_ENDS


def _planted(rows: int, columns: int, chance: Random) -> Cells:
    """Plant short hedges in twos, each where it narrows the open ground."""
    floor = _inside(rows, columns)
    is_turned = chance.random() < 0.5  # the twin is a half turn away, or else a mirror image
    squares = _plan_of(floor, columns).squares()
    for _ in range(_HEDGE_TRIES):
        first = Position(between(chance, 2, rows + 1), between(chance, 2, columns + 1))
        hedge = {first, *first.trail(pick(chance, "udlr") * between(chance, 0, 2))}
        for row, column in list(hedge):
            hedge.add(Position(rows + 3 - row if is_turned else row, columns + 3 - column))
        if not hedge <= floor:
            continue
        rest = _plan_of(floor - hedge, columns)
        if rest.squares() < squares and rest.is_tidy():
            floor -= hedge
            squares = rest.squares()
    return floor


def _inside(rows: int, columns: int) -> Cells:
    return {Position(row, column) for row in range(2, rows + 2) for column in range(2, columns + 2)}


def _plan_of(cells: Cells, columns: int) -> FloorPlan:
    width = columns + 3
    return FloorPlan(frozenset(row * width + column for row, column in cells), width)
