"""The most health that can leave a board, when every cell is known.

Crossed cells are free, so a plan is only the order in which new cells are taken. The search is over
sets of crossed cells, kept as bit masks, and three things keep it small:

- A hare next to a crossed cell is always taken at once.
- A costly cell is taken only on a way to a hare, the gem or the exit.
- A set is dropped if even the most hopeful guess from it cannot beat the best plan so far.
"""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from squirrel_tui.board.effects import is_repeatable
from squirrel_tui.board.geometry import Position
from squirrel_tui.board.grid import members
from squirrel_tui.odyssey.board import Board
from squirrel_tui.odyssey.entities import Gem
from squirrel_tui.odyssey.solver.gathering import Order, gather
from squirrel_tui.search.budget import Budget, OutOfBudget

PLAN_BUDGET = 8_000_000
LARGEST_SEARCHED = 100  # cells


class Masks:
    """A board's cells as bits, with a spare bit after each row so that rows do not touch."""

    def __init__(self, board: Board) -> None:
        self._stride = board.exit.column + 1
        self.all = self.of(board.cells())

    def of(self, cells: Iterable[Position]) -> int:
        return sum(1 << cell.row * self._stride + cell.column for cell in cells)

    def cells(self, mask: int) -> Iterator[Position]:
        return (Position(*divmod(bit, self._stride)) for bit in members(mask))

    def beside(self, mask: int) -> int:
        """The cells next to these, and not among them."""
        spread = mask << 1 | mask >> 1 | mask << self._stride | mask >> self._stride
        return spread & self.all & ~mask


class _Warren(NamedTuple):
    """Hares that touch, and so are taken together."""

    cells: int
    gain: int
    hope: int  # the gain, less the least share of the cost of a cell next to it


def best_order(board: Board, crossed: Collection[Position], health: int, budget: Budget) -> Order:
    """From the cells crossed so far. Past the budget, the best found."""
    if not all(is_repeatable(it.health_rule) for it in board.specimens.values()):
        return Order((), 0, exact=False)
    found = gather(board, crossed, health)
    if board.exit.row * board.exit.column > LARGEST_SEARCHED:
        return found
    search = _Search(board, found, budget)
    with suppress(OutOfBudget):
        search.arrive(search.masks.of(crossed), health, ())
        return search.best._replace(exact=True)
    return search.best


class _Search:
    """One search, depth first. A plan in the making is a tuple of masks, one for each take."""

    def __init__(self, board: Board, best: Order, budget: Budget) -> None:
        self.masks = masks = Masks(board)
        self.best = best
        self._budget = budget
        self._effects = {masks.of([it]): board.encounter_at(it).health_rule for it in board.cells()}
        self._exit = masks.of([board.exit])
        self._gem = masks.of([board.gem])
        self._seen: set[tuple[int, int]] = set()
        # With a hazard that has a rule of its own, none of the short cuts is safe.
        self._is_ordinary = not any(it.has_own_rule for it in board.specimens.values())
        changes = {cell: effect(0) for cell, effect in self._effects.items()}
        self._exit_change = changes.pop(self._exit)
        self._hares = sum(cell for cell in changes if changes[cell] > 0) if self._is_ordinary else 0
        self._warrens = self._find_warrens(changes)

    def _find_warrens(self, changes: dict[int, int]) -> list[_Warren]:
        groups = []
        left = self._hares
        while left:
            group = left & -left
            while more := self.masks.beside(group) & left:
                group |= more
            groups.append(group)
            left &= ~group
        warrens = []
        for group in groups:
            gain = sum(changes[1 << bit] for bit in members(group))
            doors = [
                1 << bit for bit in members(self.masks.beside(group) & ~self._exit & ~self._gem)
            ]
            shares = [
                -changes[it] // sum(bool(self.masks.beside(it) & g) for g in groups) for it in doors
            ]
            warrens.append(_Warren(group, gain, max(gain - min(shares, default=0), 0)))
        return warrens

    def arrive(self, crossed: int, health: int, takes: tuple[int, ...]) -> None:
        """Take the free hares, then try every way on."""
        while hares := self.masks.beside(crossed) & self._hares:
            for bit in members(hares):
                health = self._effects[1 << bit](health)
            crossed = crossed | hares
            takes = (*takes, hares)
        self._budget.spend(30)
        if (crossed, health) not in self._seen:
            self._seen.add((crossed, health))
            self._go_on(crossed, health, takes, self.masks.beside(crossed))

    def _go_on(self, crossed: int, health: int, takes: tuple[int, ...], choices: int) -> None:
        self._budget.spend(10 + 4 * choices.bit_count())
        warrens = [warren for warren in self._warrens if not warren.cells & crossed]
        near = self.masks.beside(crossed)
        for bit in members(choices):
            cell = 1 << bit
            left = self._effects[cell](health)
            if left <= 0:
                continue
            if cell == self._exit:
                if left > self.best.health:
                    order = [it for take in (*takes, cell) for it in self.masks.cells(take)]
                    self.best = Order(order, left, exact=False)
            elif cell == self._gem or not self._is_ordinary:
                self.arrive(crossed | cell, left, (*takes, cell))
            elif self._may_beat_best(crossed, left, warrens, cell):
                onward = self.masks.beside(cell) & ~crossed & ~near
                if onward & self._hares:
                    self.arrive(crossed | cell, left, (*takes, cell))
                elif onward:
                    self._go_on(crossed | cell, left, (*takes, cell), onward)

    def _may_beat_best(self, crossed: int, health: int, warrens: list[_Warren], cell: int) -> bool:
        """The most hopeful guess, just after paying for `cell`."""
        opened = self.masks.beside(cell)
        most = health + sum(it.gain if it.cells & opened else it.hope for it in warrens)
        if not crossed & self._gem:
            most = most * Gem.MULTIPLIER + sum(it.gain for it in warrens)
        return most + self._exit_change > self.best.health
