"""Small, symmetrical mazes that look drawn on purpose."""

from random import Random

from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.board.maze_file import FLOOR, WALL
from squirrel_tui.support.chance import between, pick

_HEDGE_TRIES = 40
_MOST_DEAD_ENDS = 4

Floor = set[Position]


def garden(rows: int, columns: int, chance: Random) -> tuple[str, ...]:
    """The walls of a connected maze with loops in it. The size is of its inside."""
    while True:
        floor = _planted(rows, columns, chance)
        ways = [len(neighbours(cell, floor)) for cell in floor]
        loops = sum(ways) // 2 - len(floor) + 1 - _squares(floor)
        hedges = _all_cells(rows, columns) - floor
        is_lean = _squares(floor) <= 2 and _squares(hedges) <= 2
        if loops >= 2 and is_lean and ways.count(1) <= _MOST_DEAD_ENDS:
            lines = ([(r, c) for c in range(1, columns + 3)] for r in range(1, rows + 3))
            return tuple("".join(FLOOR if it in floor else WALL for it in line) for line in lines)


def neighbours(cell: Position, floor: Floor) -> list[Position]:
    return [near for way in Direction if (near := cell.step(way)) in floor]


def _all_cells(rows: int, columns: int) -> Floor:
    return {Position(r, c) for r in range(2, rows + 2) for c in range(2, columns + 2)}


def _planted(rows: int, columns: int, chance: Random) -> Floor:
    """Plant short hedges in twos, each where it narrows the open ground."""
    floor = _all_cells(rows, columns)
    is_turned = chance.random() < 0.5  # the twin is a half turn away, or else a mirror image
    squares = _squares(floor)
    for _ in range(_HEDGE_TRIES):
        first = Position(between(chance, 2, rows + 1), between(chance, 2, columns + 1))
        hedge = {first, *first.trail(pick(chance, "udlr") * between(chance, 0, 2))}
        hedge |= {Position(rows + 3 - r if is_turned else r, columns + 3 - c) for r, c in hedge}
        rest = floor - hedge
        if hedge <= floor and (fewer := _squares(rest)) < squares and _is_tidy(rest):
            floor = rest
            squares = fewer
    rows_used, columns_used = map(set, zip(*floor, strict=True))
    has_its_size = rows_used >= {2, rows + 1} and columns_used >= {2, columns + 1}
    return floor if has_its_size else set()


def _squares(floor: Floor) -> int:
    """How many blocks of two by two these cells make."""
    return sum(
        (r + 1, c) in floor and (r, c + 1) in floor and (r + 1, c + 1) in floor for r, c in floor
    )


def _is_tidy(floor: Floor) -> bool:
    """All of a piece, and with no two hedges that touch only at a corner."""
    for r, c in floor:
        for side in (c - 1, c + 1):
            if (r + 1, side) in floor and (r + 1, c) not in floor and (r, side) not in floor:
                return False
    unreached = set(floor)
    edge = [unreached.pop()]
    for r, c in edge:
        found = unreached.intersection([(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)])
        unreached -= found
        edge += found
    return not unreached
