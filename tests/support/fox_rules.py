"""The fox's rules a second time, on plain data, to check the game against."""

from collections import deque

WORTH = {"A": 5, "P": 10, "C": -15}
STEPS = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1)}


def start_of(picture):
    """A state is the squirrel's cell, its points, and every other cell that is no wall."""
    rows = enumerate(picture.splitlines(), 1)
    cells = {(r, c): it for r, row in rows for c, it in enumerate(row, 1) if it != "*"}
    (squirrel,) = (cell for cell in cells if cells[cell] == "@")
    return squirrel, 0, tuple((cell, it.strip("@. ")) for cell, it in cells.items())


def after(state, way):
    """The next state, "won", or None if the move is refused or loses."""
    (row, column), points, cells = state[0], state[1], dict(state[2])
    here = row + STEPS[way][0], column + STEPS[way][1]
    if cells.get(here, "F") == "F":
        return None
    points, cells[here] = points + WORTH.get(cells[here], 0), ""
    if points < 0:
        return None
    if not {"A", "P"} & set(cells.values()):
        return "won"
    for fox in [cell for cell in cells if cells[cell] == "F"]:
        for _ in range(2):
            sideways = fox[0], fox[1] + (here[1] > fox[1]) - (here[1] < fox[1])
            upright = fox[0] + (here[0] > fox[0]) - (here[0] < fox[0]), fox[1]
            to = next((it for it in (sideways, upright) if cells.get(it) in ("", "C")), fox)
            if to == here:
                return None
            is_poisoned, cells[fox] = cells[to] == "C", ""
            cells[to], fox = "" if is_poisoned else "F", to
            if is_poisoned:
                break
    return here, points, tuple(cells.items())


def par_of(picture):
    queue, seen = deque([(start_of(picture), 0)]), set()
    while queue:
        state, moves = queue.popleft()
        for way in STEPS:
            if (then := after(state, way)) == "won":
                return moves + 1
            if then and then not in seen:
                seen.add(then)
                queue.append((then, moves + 1))
    return None
