"""The board reduced to a graph whose nodes are its pieces.

A leg joins two pieces by a shortest way that touches no other piece. Any route is a chain of such
legs, since a piece that has been eaten can still be passed through, so nothing is lost by
searching this graph in place of the cells. Sets of pieces are bit masks.
"""

from typing import NamedTuple

from squirrel_tui.board.effects import is_repeatable
from squirrel_tui.board.geometry import Position
from squirrel_tui.search.budget import Budget
from squirrel_tui.squirrel.board import Board
from squirrel_tui.squirrel.solver.tracing import Edges, tracer_for


class State(NamedTuple):
    """All that matters about a game in progress."""

    cell: Position
    eaten: int = 0
    points: int = 0


class PieceGraph:
    """A board's pieces, numbered, and the legs between them."""

    def __init__(self, board: Board) -> None:
        self.grid = board.grid
        positions = sorted(board.nuts)
        self.cells = [self.grid.index(position) for position in positions]
        self.nuts = [board.nuts[position] for position in positions]
        self.wanted = sum(1 << piece for piece, nut in enumerate(self.nuts) if nut.must_be_eaten)
        # On an ordinary board every piece adds a fixed number, and only the poisonous are optional.
        self.is_ordinary = not any(
            nut.has_own_rule or nut.must_be_eaten == (nut.nutrition_points < 0) for nut in self.nuts
        )
        self.is_foreseeable = all(
            is_repeatable(nut.points_after) for nut in self.nuts if nut.has_own_rule
        )
        self.piece_at = {cell: piece for piece, cell in enumerate(self.cells)}
        self._tracer = tracer_for(self.grid, self.piece_at)
        self._edges: dict[int, tuple[Edges, int]] = {}  # each with what it cost

    def from_piece(self, piece: int, budget: Budget) -> Edges:
        """Kept for next time, but charged to each budget, so no answer depends on earlier ones."""
        if piece not in self._edges:
            before = budget.left
            edges = self._tracer.trace(self.cells[piece], budget)
            self._edges[piece] = edges, before - budget.left
        elif piece not in budget.surveyed:
            budget.spend(self._edges[piece][1])
        budget.surveyed.add(piece)
        return self._edges[piece][0]

    def from_cell(self, cell: Position, budget: Budget) -> Edges:
        return self._tracer.trace(self.grid.index(cell), budget)
