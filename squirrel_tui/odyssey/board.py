"""A dealt board."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from squirrel_tui.board.geometry import Position
from squirrel_tui.board.maze import Maze
from squirrel_tui.guard import construct
from squirrel_tui.odyssey.entities import ENCOUNTER_KINDS, Encounter, Gem

START = Position(1, 1)


@dataclass(frozen=True)
class Board:
    """What lies in each cell, and the health to start with."""

    symbols: tuple[str, ...]  # a row each, with the player's in the first cell
    health: int
    kinds: Mapping[str, type[Encounter]] = field(default_factory=lambda: ENCOUNTER_KINDS)

    @cached_property
    def exit(self) -> Position:
        return Position(len(self.symbols), len(self.symbols[0]))

    @cached_property
    def gem(self) -> Position:
        return next(cell for cell in self.cells() if isinstance(self.encounter_at(cell), Gem))

    @cached_property
    def specimens(self) -> dict[str, Encounter]:
        """One of each kind, standing nowhere, to ask about names and effects."""
        return {symbol: construct(kind, Maze(1, 1)) for symbol, kind in self.kinds.items()}

    def encounter_at(self, cell: Position) -> Encounter:
        return self.specimens[self.symbols[cell.row - 1][cell.column - 1]]

    def cells(self) -> Iterator[Position]:
        """Every cell but the start, in reading order."""
        for row in range(1, self.exit.row + 1):
            for column in range(2 if row == 1 else 1, self.exit.column + 1):
                yield Position(row, column)

    def ways_from(self, cell: Position) -> dict[str, Position]:
        """Each direction that stays on the board, and the cell that it leads to."""
        rows, columns = self.exit
        steps = ((way, cell.step(way)) for way in "udlr")
        return {way: it for way, it in steps if 1 <= it.row <= rows and 1 <= it.column <= columns}

    def neighbours(self, cell: Position) -> list[Position]:
        return list(self.ways_from(cell).values())

    def straight_to(self, goal: Position) -> int:
        """The most health on reaching a cell by going only right and down; 0 if all such ways kill.

        More health is always better, so only the best arrival at each cell matters.
        """
        health = {START: self.health}
        for cell in self.cells():
            before = max(health.get(cell.step("u"), 0), health.get(cell.step("l"), 0))
            health[cell] = max(self.encounter_at(cell).health_rule(before), 0) if before else 0
        return health[goal]
