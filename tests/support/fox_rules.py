"""The fox's rules a second time, on plain data, to check the game against."""

from collections import deque
from typing import NamedTuple

WORTH = {"A": 5, "P": 10, "C": -15}
STEPS = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1)}


class Fox(NamedTuple):
    cell: tuple
    is_gone: bool = False


class State(NamedTuple):
    """Each fox keeps its place in `foxes`, so that it can be followed from state to state."""

    floor: frozenset
    squirrel: tuple
    points: int
    food: frozenset  # of (cell, symbol)
    foxes: tuple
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

    def step_of(self, fox):
        """None if it is stuck."""
        for cell in self.cells_ahead_of(fox):
            is_free = cell in self.floor and cell not in self.fox_cells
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
    return State(frozenset(cells), squirrel, 0, food, foxes)


def beside(cell, way):
    return cell[0] + STEPS[way][0], cell[1] + STEPS[way][1]


def after(state, way):
    """The next state, or None if the move is refused."""
    here = beside(state.squirrel, way)
    if state.ending or here not in state.floor or here in state.fox_cells:
        return None
    points = state.points + WORTH.get(state.food_at(here), 0)
    state = state.without_food_at(here)._replace(squirrel=here, points=points)
    if points < 0:
        return state._replace(ending="lost")
    if all(symbol == "C" for _, symbol in state.food):
        return state._replace(ending="won")
    for cell in state.fox_cells:
        number = state.foxes.index(Fox(cell))
        state = _after_a_step(_after_a_step(state, number), number)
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
