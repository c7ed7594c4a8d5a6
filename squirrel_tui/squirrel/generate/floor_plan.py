"""The shape of a small board's floor, as the gardens and the chases both judge it."""

Cell = int  # counted along the rows, so that the cell below is `width` further on


class FloorPlan:
    """No floor may lie in the first or the last column, or one row would run on into the next."""

    def __init__(self, cells: frozenset[Cell], width: int) -> None:
        self.cells = cells
        self.width = width
        self.steps = (-width, width, -1, 1)  # up, down, left, right

    def ways_on(self, cell: Cell) -> int:
        return sum(cell + step in self.cells for step in self.steps)

    def dead_ends(self) -> int:
        return sum(self.ways_on(cell) == 1 for cell in self.cells)

    def squares(self) -> int:
        """How many blocks of two by two it has."""
        cells = self.cells
        width = self.width
        return sum(
            it + 1 in cells and it + width in cells and it + width + 1 in cells for it in cells
        )

    def loops(self) -> int:
        """The rings that go round a hedge. Every way beyond those of a tree closes one ring."""
        ways = sum(map(self.ways_on, self.cells)) // 2
        rings = ways - (len(self.cells) - 1)
        return rings - self.squares()

    def is_tidy(self) -> bool:
        """No cell is sealed off, and no two hedges touch only at a corner."""
        cells = self.cells
        for cell in cells:
            below = cell + self.width
            for side in (-1, 1):
                if below + side in cells and below not in cells and cell + side not in cells:
                    return False
        return len(self.distances_from(min(cells))) == len(cells)

    def distances_from(self, start: Cell) -> dict[Cell, int]:
        distances = {start: 0}
        queue = [start]
        for cell in queue:
            for step in self.steps:
                if cell + step in self.cells and cell + step not in distances:
                    distances[cell + step] = distances[cell] + 1
                    queue.append(cell + step)
        return distances
