"""The board reduced to a graph whose nodes are its pieces.

A leg joins two pieces by a shortest way that touches no other piece. Any route is a chain of such
legs, since a piece that has been eaten can still be passed through, so nothing is lost by
searching this graph in place of the cells. Sets of pieces are bit masks.
"""

from collections.abc import Iterator
from typing import NamedTuple

from squirrel_tui.core.geometry import Position
from squirrel_tui.core.paths import Flood
from squirrel_tui.squirrel.board import Board
from squirrel_tui.squirrel.solver.budget import Budget

_LEG_COST = 10
_RINGS_PER_CHARGE = 16


class Situation(NamedTuple):
    """All that matters about a game in progress."""

    cell: Position
    eaten: int = 0
    points: int = 0


class Outlook(NamedTuple):
    """The legs that leave one cell."""

    legs: list[tuple[int, int]]  # (piece, moves)
    flood: Flood


def members(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


class Survey:
    def __init__(self, board: Board) -> None:
        self.grid = board.grid
        self.positions = sorted(board.nuts)
        self.cells = [self.grid.index(position) for position in self.positions]
        self.values = [board.nuts[position].nutrition_points for position in self.positions]
        self.wanted = sum(1 << piece for piece, value in enumerate(self.values) if value >= 0)
        self.piece_at = {cell: piece for piece, cell in enumerate(self.cells)}
        self._outlooks: dict[int, Outlook] = {}

    def flood(self, budget: Budget) -> Flood:
        budget.spend(len(self.grid.cells) // 64)
        return Flood(self.grid)

    def from_piece(self, piece: int, budget: Budget) -> Outlook:
        if piece not in self._outlooks:
            budget.spend(len(self.grid.cells) // 8)  # for keeping the flood
            self._outlooks[piece] = self.from_cell(self.cells[piece], budget)
        return self._outlooks[piece]

    def from_cell(self, origin: int, budget: Budget) -> Outlook:
        flood = self.flood(budget)
        unfound = self.piece_at.keys() - {origin}
        legs, work = [], 0
        for moves, ring in enumerate(flood.rings(origin), 1):
            work += len(ring) + 1
            if not unfound.isdisjoint(ring):
                for cell in sorted(unfound.intersection(ring)):
                    legs.append((self.piece_at[cell], moves))
                    unfound.remove(cell)
                    ring.remove(cell)
                if not unfound:
                    break
            if moves % _RINGS_PER_CHARGE == 0:
                budget.spend(work)
                work = 0
        budget.spend(work + _LEG_COST * len(legs))
        return Outlook(legs, flood)
