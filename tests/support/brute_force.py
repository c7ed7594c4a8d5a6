"""The rules again, as plainly as they can be written, to check the solver against."""

from collections import namedtuple
from functools import cache
from itertools import count
from math import inf

VALUES = {"A": 5, "P": 10, "C": -15}
STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def _read(picture):
    floor, pieces, start = set(), {}, None
    for row, line in enumerate(picture.splitlines(), 1):
        for column, symbol in enumerate(line, 1):
            if symbol != "*":
                floor.add((row, column))
            if symbol in VALUES:
                pieces[row, column] = VALUES[symbol]
            if symbol == "@":
                start = (row, column)
    return floor, pieces, start


def brute_force(picture, points=0):
    """(moves, points) of the best win, by breadth-first search over (cell, eaten set); or None."""
    floor, pieces, start = _read(picture)
    nuts = frozenset(cell for cell, value in pieces.items() if value > 0)
    layer = {(start, frozenset()): points}
    seen, moves = set(layer), 0
    while layer:
        moves += 1
        following, wins = {}, []
        for ((row, column), eaten), total in layer.items():
            for down, right in STEPS:
                cell, now_eaten, now = (row + down, column + right), eaten, total
                if cell not in floor:
                    continue
                if cell in pieces and cell not in eaten:
                    now_eaten, now = eaten | {cell}, total + pieces[cell]
                    if now < 0:
                        continue
                    if cell in nuts and nuts <= now_eaten:
                        wins.append(now)
                if (cell, now_eaten) not in seen:
                    seen.add((cell, now_eaten))
                    following[cell, now_eaten] = now
        if wins:
            return moves, max(wins)
        layer = following
    return None


def nearest_first(picture):
    """The moves that the obvious player takes, cell by cell; None if it gets stuck."""
    floor, pieces, here = _read(picture)
    moves = points = 0

    def nearest(pay):
        layer, seen, steps = [(here, frozenset(), points)], set(), 0
        while layer:
            steps += 1
            following = []
            for (row, column), paid, purse in layer:
                for down, right in STEPS:
                    cell = (row + down, column + right)
                    value = 0 if cell in paid else pieces.get(cell, 0)
                    if value > 0:
                        return steps, cell, paid | {cell}, purse + value
                    state = (cell, paid | {cell} if value else paid, purse + value)
                    if (
                        cell in floor
                        and state not in seen
                        and (not value or (pay and state[2] >= 0))
                    ):
                        seen.add(state)
                        following.append(state)
            layer = following
        return None

    while any(value > 0 for value in pieces.values()):
        if not (found := nearest(pay=False) or nearest(pay=True)):
            return None
        steps, here, eaten, points = found
        moves += steps
        pieces = {cell: value for cell, value in pieces.items() if cell not in eaten}
    return moves


def reachable_without_cashews(picture):
    floor, pieces, start = _read(picture)
    reached, edge = {start}, [start]
    for row, column in edge:
        for down, right in STEPS:
            cell = (row + down, column + right)
            if cell in floor and cell not in reached and pieces.get(cell, 0) >= 0:
                reached.add(cell)
                edge.append(cell)
    return reached


Depth = namedtuple("Depth", "par foresight orders tolls")


def depth_of(picture):
    """How much thought a board takes, worked out cell by cell; None if it cannot be won."""
    floor, pieces, start = _read(picture)
    nuts = frozenset(cell for cell, value in pieces.items() if value > 0)

    @cache
    def trips(origin, eaten):
        found, layer, seen, moves = [], [(origin, eaten)], {(origin, eaten)}, 0
        while layer:
            moves, inner, layer = moves + 1, layer, []
            for (row, column), had in inner:
                for cell in ((row + down, column + right) for down, right in STEPS):
                    now = had | {cell} if cell in pieces else had
                    if cell in floor and (cell, now) not in seen and sum(map(pieces.get, now)) >= 0:
                        seen.add((cell, now))
                        if cell in nuts - eaten:
                            found.append((moves, cell, now))
                        else:
                            layer.append((cell, now))
        return [
            (moves, cell, now)
            for moves, cell, now in found
            if not any(at == cell and fewer <= moves and had < now for fewer, at, had in found)
        ]

    @cache
    def plan(here, eaten, k):
        if k == 0 or nuts <= eaten:
            return 0
        return min((n + plan(*then, k - 1) for n, *then in trips(here, eaten)), default=inf)

    def games(here, eaten, k):
        """(moves, order of nuts, tolls) of every game that planning k ahead can lead to."""
        if nuts <= eaten:
            yield 0, (), len(eaten - nuts)
            return
        k = min(k, len(nuts - eaten))
        for n, cell, now in trips(here, eaten):
            if n + plan(cell, now, k - 1) == plan(here, eaten, k) < inf:
                for moves, order, tolls in games(cell, now, k):
                    yield n + moves, (cell, *order), tolls

    if not (best := list(games(start, frozenset(), len(nuts)))):
        return None
    par = best[0][0]
    foresight = next(
        k for k in count(1) if any(it[0] == par for it in games(start, frozenset(), k))
    )
    return Depth(par, foresight, len({it[1] for it in best}), min(it[2] for it in best))
