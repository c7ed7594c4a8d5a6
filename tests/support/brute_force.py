"""The rules again, as plainly as they can be written, to check the solver against."""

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
