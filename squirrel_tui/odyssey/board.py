"""A dealt board, and the healthiest way across it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from squirrel_tui.core.geometry import Position
from squirrel_tui.core.maze import Maze
from squirrel_tui.odyssey.entities import ENCOUNTER_KINDS, Encounter

START = Position(1, 1)
# One of each kind, standing nowhere, to ask about names and effects.
SPECIMENS = {symbol: kind(Maze(1, 1)) for symbol, kind in ENCOUNTER_KINDS.items()}


class Route(NamedTuple):
    cells: list[Position]
    health: int


@dataclass(frozen=True)
class Board:
    symbols: tuple[str, ...]  # a row each, with the player's in the first cell
    health: int

    @property
    def exit(self) -> Position:
        return Position(len(self.symbols), len(self.symbols[0]))

    def encounter_at(self, cell: Position) -> Encounter:
        return SPECIMENS[self.symbols[cell.row - 1][cell.column - 1]]

    def hidden_cells(self) -> Iterator[Position]:
        """Every cell but the start, in reading order."""
        for row in range(1, self.exit.row + 1):
            for column in range(1 + (row == 1), self.exit.column + 1):
                yield Position(row, column)

    @cached_property
    def healthiest_route(self) -> Route | None:
        """The best of the routes that go only right and down; None if none of them survives.

        More health is always better, so only the best arrival at each cell matters.
        """
        health, came_from = {START: self.health}, {}
        for cell in self.hidden_cells():
            alive = [before for before in (cell.step("u"), cell.step("l")) if before in health]
            if alive:
                before = max(alive, key=health.__getitem__)
                if (left := self.encounter_at(cell).health_after(health[before])) > 0:
                    health[cell], came_from[cell] = left, before
        if self.exit not in health:
            return None
        cells = [self.exit]
        while cells[-1] != START:
            cells.append(came_from[cells[-1]])
        return Route(cells[::-1], health[self.exit])
