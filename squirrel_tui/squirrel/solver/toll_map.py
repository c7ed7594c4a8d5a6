"""The shortest way to each cell, for each number of tolls that would make it shorter."""

from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush

from squirrel_tui.board.grid import Grid

_MOST_TOLLS = 40


class TollMap:
    """A flood that enters a cell again if it comes with fewer tolls paid.

    It spreads only as far as the questions so far have needed, so a vast maze costs little.
    """

    def __init__(
        self,
        grid: Grid,
        origin: int,
        tolls: Iterable[int],
        most: int = _MOST_TOLLS,
        ends: Iterable[int] = (),
    ) -> None:
        """A way may lead into one of the `ends`, but not on from there."""
        self._ends = set(ends)
        self._most = min(most, _MOST_TOLLS)
        self._origin = origin
        self._tolls = set(tolls)
        self._offsets = {ord(letter): offset for letter, offset in grid.offsets.items()}
        unreached = bytes.maketrans(b"\0\1", bytes([self._most + 1, 0]))  # nothing beats a wall's 0
        self._fewest_tolls = bytearray(grid.cells.translate(unreached))
        self._fewest_tolls[origin] = 0
        # For each number of tolls paid: the edge of the flood, and the step into each cell.
        self._edges = [[origin]]
        self._steps = [bytearray(len(grid.cells))]

    def routes_to(self, cell: int) -> list[str]:
        """The fewest tolls first. Each is shorter than the one before."""
        needed = 1 if cell in self._tolls else 0
        while any(self._edges[: max(self._fewest_tolls[cell] - needed, 0)]):
            self._spread()
        return [self._route(cell, paid) for paid, steps in enumerate(self._steps) if steps[cell]]

    def nearest_first(self, cells: Iterable[int]) -> Iterator[int]:
        """Those that can be reached, by the length of their way with the fewest tolls."""
        unreached = set(cells)
        found: list[tuple[int, int]] = []
        while unreached and any(self._edges):
            reached = [cell for cell in unreached if self._fewest_tolls[cell] <= self._most]
            unreached.difference_update(reached)
            for cell in reached:
                heappush(found, (len(self.routes_to(cell)[0]), cell))
            if not reached:  # so whatever is still to be found is further than all of these
                while found:
                    yield heappop(found)[1]
                self._spread()
        found += ((len(routes[0]), cell) for cell in unreached if (routes := self.routes_to(cell)))
        yield from (cell for _, cell in sorted(found))

    def shortest_to_any(self, cells: set[int], spend: Callable[[int], None]) -> str | None:
        """The shortest way to the nearest of them, whatever its tolls. `spend` is told the work."""
        spend(len(self._fewest_tolls) // 100)
        while any(self._edges):
            self._spread()
            for paid, edge in enumerate(self._edges):
                spend(3 * len(edge))
                if not cells.isdisjoint(edge):
                    return self._route(min(cells.intersection(edge)), paid)
        return None

    def _spread(self) -> None:
        fewest = self._fewest_tolls
        tolls = self._tolls
        offsets = self._offsets.items()
        if self._edges[-1]:
            self._edges.append([])
            self._steps.append(bytearray(len(fewest)))
        edges = self._edges
        self._edges = [[] for _ in self._edges]
        if self._ends:
            edges = [[cell for cell in edge if cell not in self._ends] for edge in edges]
        for paid, edge in enumerate(edges):
            for cell in edge:
                for letter, offset in offsets:
                    if paid < fewest[near := cell + offset]:
                        now = paid + 1 if near in tolls else paid
                        if now < fewest[near]:
                            fewest[near] = now
                            self._steps[now][near] = letter
                            self._edges[now].append(near)

    def _route(self, cell: int, paid: int) -> str:
        letters = bytearray()
        while cell != self._origin:
            letters.append(self._steps[paid][cell])
            if cell in self._tolls:
                paid -= 1
            cell -= self._offsets[letters[-1]]
        return letters[::-1].decode()
