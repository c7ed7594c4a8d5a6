"""Tracing the legs from one cell to each piece: shortest ways that touch no other piece."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, Protocol

from squirrel_tui.board.grid import Flood, Grid
from squirrel_tui.search.budget import Budget

_LARGEST_BIT_GRID = 4096
_LEG_COST = 10
_RINGS_PER_CHARGE = 16


Leg = tuple[int, int]  # the piece at its end, and its moves


class Edges(NamedTuple):
    """The legs from one cell, and how to spell each of them out."""

    legs: list[Leg]
    route_to: Callable[[int], str]  # given a piece's cell


class Tracer(Protocol):
    """One way of finding legs."""

    def trace(self, origin: int, budget: Budget) -> Edges: ...


def tracer_for(grid: Grid, piece_at: Mapping[int, int]) -> Tracer:
    return (BitTracer if len(grid.cells) <= _LARGEST_BIT_GRID else CellTracer)(grid, piece_at)


class CellTracer:
    """Floods a cell at a time, which costs the same for each cell however large the grid is."""

    def __init__(self, grid: Grid, piece_at: Mapping[int, int]) -> None:
        self._grid = grid
        self._piece_at = piece_at

    def trace(self, origin: int, budget: Budget) -> Edges:
        budget.spend(len(self._grid.cells) // 8)  # for keeping the flood
        flood = Flood(self._grid)
        unfound = self._piece_at.keys() - {origin}
        legs = []
        work = 0
        for moves, ring in enumerate(flood.rings(origin), 1):
            work += len(ring) + 1
            if not unfound.isdisjoint(ring):
                for cell in sorted(unfound.intersection(ring)):
                    legs.append((self._piece_at[cell], moves))
                    unfound.remove(cell)
                    ring.remove(cell)
                if not unfound:
                    break
            if moves % _RINGS_PER_CHARGE == 0:
                budget.spend(work)
                work = 0
        budget.spend(work + _LEG_COST * len(legs))
        return Edges(legs, flood.route_to)


class BitTracer:
    """Floods a ring at a time, as an integer with a bit for each cell, which four shifts spread.

    Several times faster on a small grid, but each ring costs as much as the whole grid.
    """

    _TO_BITS = bytes.maketrans(b"\0\1", b"10")

    def __init__(self, grid: Grid, piece_at: Mapping[int, int]) -> None:
        self._stride = grid.stride
        self._piece_at = piece_at
        self._floor = int(grid.cells.translate(self._TO_BITS)[::-1], 2)
        self._pieces = sum(1 << cell for cell in piece_at)
        self._ring_cost = 3 + len(grid.cells) // 100

    def trace(self, origin: int, budget: Budget) -> Edges:
        stride = self._stride
        piece_at = self._piece_at
        ring = 1 << origin
        dry = self._floor ^ ring
        unfound = self._pieces & ~ring
        rings = []
        legs = []
        while ring and unfound:
            rings.append(ring)
            ring = (ring << 1 | ring >> 1 | ring << stride | ring >> stride) & dry
            dry ^= ring
            found = ring & unfound
            if found:
                ring ^= found
                unfound ^= found
                while found:
                    cell = found.bit_length() - 1
                    legs.append((piece_at[cell], len(rings)))
                    found ^= 1 << cell
        budget.spend(self._ring_cost * len(rings) + _LEG_COST * len(legs))
        return Edges(legs, partial(self._route, rings, legs))

    def _route(self, rings: list[int], legs: list[tuple[int, int]], cell: int) -> str:
        ways = (("u", self._stride), ("d", -self._stride), ("l", 1), ("r", -1))
        route = ""
        for ring in reversed(rings[: dict(legs)[self._piece_at[cell]]]):
            for direction, back in ways:
                if ring >> cell + back & 1:
                    route = direction + route
                    cell = cell + back
                    break
        return route
