"""Finding a short order in which to visit places, with no proof that it is the shortest.

Places are numbered. A tour begins at the first, which is the start, and finishes at the last, which
is "anywhere": it is no distance from every place, so a tour may end where it likes.
"""

from itertools import pairwise
from random import Random

from squirrel_tui.search.budget import Budget
from squirrel_tui.support.chance import between

Distances = list[list[int]]

_NEIGHBOURS = 7
_LONGEST_SHIFT = 3
_LONGEST_SWAP = 25
_LOOK_COST = 45


def length_of(tour: list[int], distances: Distances) -> int:
    return sum(distances[here][there] for here, there in pairwise(tour))


def nearest_places(distances: Distances, count: int) -> list[list[int]]:
    places = range(len(distances))
    rows = (sorted(places, key=row.__getitem__)[: count + 2] for row in distances)
    return [[other for other in row if other != place] for place, row in enumerate(rows)]


class TourImprover:
    """Iterated local search: mend a tour until no small change helps, shake it, and mend again."""

    def __init__(self, distances: Distances, tour: list[int], budget: Budget) -> None:
        budget.spend(len(tour) ** 2 // 2)
        self._distances = distances
        self._near = nearest_places(distances, _NEIGHBOURS)
        self.budget = budget
        self._chance = Random(len(tour))
        self.best = tour
        self.length = length_of(tour, distances)
        self.offer(tour)

    def offer(self, tour: list[int]) -> None:
        self._try(tour.copy(), tour[:-1])

    def shake(self, times: int, enough: int = 0) -> None:
        """Swap two neighbouring stretches, and keep the mended tour unless it is longer."""
        last = len(self.best) - 1
        for _ in range(times if last > 2 else 0):
            if self.length <= enough:
                return
            first = between(self._chance, 1, last - 2)
            middle = between(self._chance, first + 1, min(first + _LONGEST_SWAP, last - 1))
            end = between(self._chance, middle + 1, min(middle + _LONGEST_SWAP, last))
            old = self.best
            tour = old[:first] + old[middle:end] + old[first:middle] + old[end:]
            self._try(tour, [old[cut + side] for cut in (first, middle, end) for side in (-1, 0)])

    def _try(self, tour: list[int], unsettled: list[int]) -> None:
        index = [0] * len(tour)
        for at, place in enumerate(tour):
            index[place] = at
        work = len(tour)
        while unsettled:
            place = unsettled.pop()
            work += _LOOK_COST
            changed = self._reverse(tour, index, place) or self._shift(tour, index, place)
            if changed:
                low, high, *touched = changed
                for at in range(low, high + 1):
                    index[tour[at]] = at
                unsettled += (other for other in touched if other not in unsettled)
                work += (high - low) // 4
        length = length_of(tour, self._distances)
        if length <= self.length:
            self.best = tour
            self.length = length
        self.budget.spend(work)

    def _reverse(self, tour: list[int], index: list[int], a: int) -> tuple[int, ...]:
        """2-opt: a-b and c-d become a-c and b-d. Returns the span changed, then those places."""
        far = self._distances
        i = index[a]
        for side in (1, -1):
            if not 0 <= i + side < len(tour):
                continue
            b = tour[i + side]
            for c in self._near[a]:
                gain = far[a][b] - far[a][c]
                if gain <= 0:
                    break
                j = index[c]
                if 0 <= j + side < len(tour) and gain + far[c][d := tour[j + side]] > far[b][d]:
                    low, high = sorted((i, j))
                    low, high = (low + 1, high) if side == 1 else (low, high - 1)
                    tour[low : high + 1] = reversed(tour[low : high + 1])
                    return low, high, a, b, c, d
        return ()

    def _shift(self, tour: list[int], index: list[int], a: int) -> tuple[int, ...]:
        """Or-opt: move a short stretch that ends in `a`, to put `a` next to a near place."""
        far = self._distances
        i = index[a]
        last = len(tour) - 1
        for other_end in range(max(i - _LONGEST_SHIFT + 1, 1), min(i + _LONGEST_SHIFT, last)):
            low, high = (i, other_end) if i < other_end else (other_end, i)
            if low < 1 or high == last:
                break
            before = tour[low - 1]
            after = tour[high + 1]
            b = tour[other_end]
            saved = far[before][tour[low]] + far[tour[high]][after] - far[before][after]
            for c in self._near[a]:
                if far[a][c] >= saved:
                    break
                j = index[c]
                for k in (j - 1, j + 1):
                    if not 0 <= k <= last or low <= j <= high or low <= k <= high:
                        continue
                    if far[a][c] + far[b][d := tour[k]] - far[c][d] < saved:
                        stretch = tour[low : high + 1]
                        if (stretch[0] == a) != (j < k):
                            stretch.reverse()
                        del tour[low : high + 1]
                        at = max(j, k) - (len(stretch) if j > high else 0)
                        tour[at:at] = stretch
                        return min(low, j, k), max(high, j, k), a, b, c, d, before, after
        return ()
