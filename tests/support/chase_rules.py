"""The rules of the fox, the log, the gate and the burrow a second time, on plain data."""

from collections import deque
from typing import NamedTuple

WORTH = {"A": 5, "P": 10, "C": -15}
STEPS = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1)}


class Fox(NamedTuple):
    cell: tuple
    is_gone: bool = False


class State(NamedTuple):
    """Each fox and each log keeps its place in its tuple, so that it can be followed."""

    floor: frozenset
    squirrel: tuple
    points: int
    food: frozenset  # of (cell, symbol)
    foxes: tuple
    logs: tuple
    gates: frozenset
    plates: frozenset
    burrows: frozenset
    ending: str = ""  # "won" or "lost"

    @property
    def fox_cells(self):
        """In the order in which they move."""
        return sorted(fox.cell for fox in self.foxes if not fox.is_gone)

    def food_at(self, cell):
        return dict(self.food).get(cell, "")

    def cells_ahead_of(self, fox):
        """Those that it would like to step on, the first choice first."""
        (row, column), (to_row, to_column) = fox.cell, self.squirrel
        sideways = row, column + (to_column > column) - (to_column < column)
        upright = row + (to_row > row) - (to_row < row), column
        return [cell for cell in (sideways, upright) if cell != fox.cell]

    def is_shut(self, cell):
        standing = {self.squirrel, *self.fox_cells, *self.logs}
        return cell in self.gates and not standing & (self.plates | {cell})

    def is_open(self, cell):
        return cell in self.floor and cell not in self.fox_cells and not self.is_shut(cell)

    def has_room_for_a_log(self, cell):
        is_taken = cell in (*self.logs, *self.gates, *self.burrows) or self.food_at(cell)
        return self.is_open(cell) and not is_taken

    def step_of(self, fox):
        """None if it is stuck."""
        for cell in self.cells_ahead_of(fox):
            is_free = self.is_open(cell) and cell not in self.logs
            if is_free and self.food_at(cell) in ("", "C"):
                return cell
        return None

    def without_food_at(self, cell):
        return self._replace(food=self.food - {(cell, self.food_at(cell))})


def start_of(picture):
    rows = enumerate(picture.splitlines(), 1)
    cells = {(r, c): it for r, row in rows for c, it in enumerate(row, 1) if it != "*"}
    (squirrel,) = (cell for cell in cells if cells[cell] == "@")
    food = frozenset((cell, symbol) for cell, symbol in cells.items() if symbol in WORTH)
    foxes = tuple(Fox(cell) for cell in cells if cells[cell] == "F")
    logs, *ground = ([cell for cell in cells if cells[cell] == symbol] for symbol in "LG_O")
    return State(frozenset(cells), squirrel, 0, food, foxes, tuple(logs), *map(frozenset, ground))


def beside(cell, way):
    return cell[0] + STEPS[way][0], cell[1] + STEPS[way][1]


def after(state, way):
    """The next state, or None if the move is refused."""
    steps = list(steps_of_a_turn(state, way))
    return steps[-1] if steps else None


def steps_of_a_turn(state, way):
    """The state after the squirrel's move, and after each step of each fox."""
    state = _after_the_squirrel(state, way)
    if state is None:
        return
    yield state
    for number in [state.foxes.index(Fox(cell)) for cell in state.fox_cells]:
        for _ in range(2):
            state = _after_a_step(state, number)
            yield state


def _after_the_squirrel(state, way):
    here = beside(state.squirrel, way)
    if state.ending or not state.is_open(here):
        return None
    if here in state.logs:
        if not state.has_room_for_a_log(beside(here, way)):
            return None
        logs = tuple(beside(log, way) if log == here else log for log in state.logs)
        state = state._replace(logs=logs)
    if here in state.burrows:
        (here,) = state.burrows - {here}
        if here in state.fox_cells:
            return None
    points = state.points + WORTH.get(state.food_at(here), 0)
    state = state.without_food_at(here)._replace(squirrel=here, points=points)
    if points < 0:
        return state._replace(ending="lost")
    if all(symbol == "C" for _, symbol in state.food):
        return state._replace(ending="won")
    return state


def _after_a_step(state, number):
    fox = state.foxes[number]
    to = None if fox.is_gone or state.ending else state.step_of(fox)
    if to is None:
        return state
    foxes = list(state.foxes)
    foxes[number] = Fox(to, is_gone=state.food_at(to) == "C")
    ending = "lost" if to == state.squirrel else ""
    return state.without_food_at(to)._replace(foxes=tuple(foxes), ending=ending)


def best_ways(picture):
    """Each shortest win, as a list of each move and the state after it. The first has no move."""
    start = start_of(picture)
    layer = {start: [[("", start)]]}
    seen = set()
    while layer:
        wins = [way for state, ways in layer.items() if state.ending == "won" for way in ways]
        if wins:
            return wins
        seen.update(layer)
        following = {}
        for state, ways in layer.items():
            for move in STEPS:
                then = after(state, move)
                if then and then not in seen:
                    following.setdefault(then, []).extend([*way, (move, then)] for way in ways)
        layer = following
    return []


def route_of(way):
    return "".join(move for move, _ in way)


def par_of(picture):
    queue, seen = deque([(start_of(picture), 0)]), set()
    while queue:
        state, moves = queue.popleft()
        for way in STEPS:
            then = after(state, way)
            if then and then.ending == "won":
                return moves + 1
            if then and then not in seen:
                seen.add(then)
                queue.append((then, moves + 1))
    return None
