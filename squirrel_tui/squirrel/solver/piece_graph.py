"""The board reduced to a graph whose nodes are its pieces.

A leg joins two pieces by a shortest way that touches no other piece. Any route is a chain of such
legs, since a piece that has been eaten can still be passed through, so nothing is lost by
searching this graph in place of the cells. Sets of pieces are bit masks.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from squirrel_tui.board.geometry import Position
from squirrel_tui.board.grid import Grid
from squirrel_tui.search.budget import Budget
from squirrel_tui.squirrel.entities import Nut
from squirrel_tui.squirrel.solver.tracing import Edges, tracer_for

START = -1


class State(NamedTuple):
    """All that matters about a game in progress."""

    cell: Position
    eaten: int = 0
    points: int = 0


class PieceGraph:
    """A board's pieces, numbered, and the legs between them.

    What it keeps depends on the board alone, so searches on several threads may share one.
    """

    def __init__(self, grid: Grid, nuts: Mapping[Position, Nut]) -> None:
        self.grid = grid
        self.cells = [grid.index(position) for position in sorted(nuts)]
        self.nuts = [nuts[position] for position in sorted(nuts)]
        self.rules = [nut.points_rule for nut in self.nuts]
        self.piece_at = {cell: piece for piece, cell in enumerate(self.cells)}
        self.wanted = sum(1 << piece for piece, nut in enumerate(self.nuts) if nut.must_be_eaten)
        # On an ordinary board every piece adds a fixed number, and only the poisonous are optional.
        self.is_ordinary = not any(
            nut.has_own_rule or nut.must_be_eaten == (nut.nutrition_points < 0) for nut in self.nuts
        )
        self._tracer = tracer_for(grid, self.piece_at)
        self._edges: dict[int, tuple[Edges, int]] = {}  # each with what it cost

    def nut_at(self, cell: Position) -> Nut:
        return self.nuts[self.piece_at[self.grid.index(cell)]]

    def nuts_left(self, state: State) -> int:
        return (self.wanted & ~state.eaten).bit_count()

    def meals(self, state: State, route: str) -> Iterator[tuple[int, State]]:
        """A route, walked in thought: the moves made by each meal, and how things stand then.

        It ends early at a death or a win, as the game would.
        """
        _, eaten, points = state
        for moves, cell in enumerate(self.grid.trail(self.grid.index(state.cell), route)):
            piece = self.piece_at.get(cell)
            if moves and piece is not None and not eaten >> piece & 1:
                eaten |= 1 << piece
                points = self.rules[piece](points)
                yield moves, State(self.grid.position(cell), eaten, points)
                if points < 0 or (self.wanted and not self.wanted & ~eaten):
                    return

    def follow(self, state: State, route: str) -> list[State]:
        """The state before a route, and then after each of its moves."""
        meals = dict(self.meals(state, route))
        states = [state]
        for moves, cell in enumerate(state.cell.trail(route), 1):
            states.append(meals.get(moves) or State(cell, *states[-1][1:]))
        return states

    def edges(self, start: Position, budget: Budget) -> list[Edges]:
        """From each piece in turn and then, at the index START, from `start`."""
        pieces = [self._from_piece(piece, budget) for piece in range(len(self.cells))]
        return [*pieces, self._tracer.trace(self.grid.index(start), budget)]

    def _from_piece(self, piece: int, budget: Budget) -> Edges:
        """Kept for next time, but charged to each budget, so no answer depends on earlier ones."""
        if piece not in self._edges:
            before = budget.left
            edges = self._tracer.trace(self.cells[piece], budget)
            self._edges[piece] = edges, before - budget.left
        elif piece not in budget.surveyed:
            budget.spend(self._edges[piece][1])
        budget.surveyed.add(piece)
        return self._edges[piece][0]
