"""Breadth-first search over a maze's walls, fast enough for a million cells.

Cells are plain indices here, into one flat byte string with a wall all round it, so that a
neighbour is an addition and needs no bounds check.
"""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate
from typing import overload

from squirrel_tui.board.geometry import Position
from squirrel_tui.board.maze_file import FLOOR, WALL

_OPEN = 0
_CLOSED = 1
_UP, _DOWN, _LEFT, _RIGHT = b"udlr"
_TO_BYTES = bytes.maketrans((FLOOR + WALL).encode(), bytes([_OPEN, _CLOSED]))


def members(mask: int) -> Iterator[int]:
    """The numbers in a set that is kept as a bit mask."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


class Grid:
    """The walls of a maze, unchanging, and so safe to share between threads."""

    def __init__(self, walls: Sequence[str]) -> None:
        self.stride = len(walls[0]) + 1
        self.offsets = {"u": -self.stride, "d": self.stride, "l": -1, "r": 1}
        rim = WALL * self.stride
        self.cells = (rim + WALL + WALL.join(walls) + rim + WALL).encode().translate(_TO_BYTES)

    def index(self, position: Position) -> int:
        return position.row * self.stride + position.column

    def position(self, index: int) -> Position:
        return Position(*divmod(index, self.stride))

    def trail(self, origin: int, route: str) -> list[int]:
        """The cells of a route, beginning with `origin`."""
        return list(accumulate(map(self.offsets.__getitem__, route), initial=origin))

    def areas(self) -> Iterator["Area"]:
        """Each connected stretch of floor."""
        flood = Flood(self)
        index = 0
        while (index := flood.marks.find(_OPEN, index)) >= 0:
            yield flood.area(index)


class Area(Sequence[Position]):
    """Cells of a grid, kept at four bytes each."""

    def __init__(self, grid: Grid, indices: "array[int]") -> None:
        self._grid = grid
        self.indices = indices

    def __len__(self) -> int:
        return len(self.indices)

    @overload
    def __getitem__(self, key: int) -> Position: ...
    @overload
    def __getitem__(self, key: slice) -> "Area": ...
    def __getitem__(self, key: int | slice) -> "Position | Area":
        if isinstance(key, slice):
            return Area(self._grid, self.indices[key])
        return self._grid.position(self.indices[key])


class Flood:
    """One search, which remembers the step by which it entered each cell."""

    def __init__(self, grid: Grid, blocked: Iterable[int] = ()) -> None:
        self._grid = grid
        self._back = {_UP: grid.stride, _DOWN: -grid.stride, _LEFT: 1, _RIGHT: -1}
        self.marks = bytearray(grid.cells)
        for index in blocked:
            self.marks[index] = _CLOSED

    def rings(self, origin: int) -> Iterator[list[int]]:
        """The cells one step away, then two, and so on.

        Remove a cell from its ring, and the flood does not pass through it.
        """
        marks = self.marks
        stride = self._grid.stride
        marks[origin] = _CLOSED
        ring = [origin]
        while True:
            inner = ring
            ring = []
            for cell in inner:  # unrolled: nearly all of the solver's time is spent here
                if not marks[near := cell - stride]:
                    marks[near] = _UP
                    ring.append(near)
                if not marks[near := cell + stride]:
                    marks[near] = _DOWN
                    ring.append(near)
                if not marks[near := cell - 1]:
                    marks[near] = _LEFT
                    ring.append(near)
                if not marks[near := cell + 1]:
                    marks[near] = _RIGHT
                    ring.append(near)
            if not ring:
                return
            yield ring

    def is_dry(self, index: int) -> bool:
        """Whether a cell is floor that the flood has yet to reach."""
        return self.marks[index] == _OPEN

    def area(self, origin: int) -> Area:
        """Every cell that can be reached, nearest first, beginning with the origin."""
        indices = array("i", [origin])
        for ring in self.rings(origin):
            indices.fromlist(ring)
        return Area(self._grid, indices)

    def reaches(self, origin: int, goals: Iterable[int]) -> bool:
        """Spread until all of the goals are found, if they can be."""
        missing = set(goals)
        for ring in self.rings(origin):
            missing.difference_update(ring)
            if not missing:
                break
        return not missing

    def distances(
        self, origin: int, goals: Iterable[int], spend: Callable[[int], object] | None = None
    ) -> dict[int, int]:
        """The steps to each of the goals. `spend` is told the size of each ring."""
        distances = {origin: 0}
        missing = set(goals) - {origin}
        for distance, ring in enumerate(self.rings(origin), 1):
            if spend is not None:
                spend(len(ring))
            distances |= dict.fromkeys(missing.intersection(ring), distance)
            missing.difference_update(ring)
            if not missing:
                break
        return distances

    def route_to(self, index: int) -> str:
        """A shortest way from the origin to a cell that the flood has reached."""
        steps = bytearray()
        while (step := self.marks[index]) in self._back:
            steps.append(step)
            index += self._back[step]
        return steps[::-1].decode()

    def off_the_way(self, area: Area, goals: Iterable[int]) -> Area:
        """The cells of a flooded area that lie on none of the routes to the goals."""
        marks = self.marks.copy()
        for index in goals:
            while (step := marks[index]) in self._back:
                marks[index] = _CLOSED
                index += self._back[step]
        return Area(self._grid, array("i", (i for i in area.indices if marks[i] != _CLOSED)))
