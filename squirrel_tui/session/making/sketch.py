"""A small board as plain text. It need not be playable yet."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from squirrel_tui.board.entity import Entity
from squirrel_tui.board.geometry import Position
from squirrel_tui.board.maze import Maze
from squirrel_tui.board.maze_file import FLOOR, WALL
from squirrel_tui.board.maze_file.writing import with_symbols
from squirrel_tui.squirrel.entities import Nut, Squirrel
from squirrel_tui.support.errors import Refused

Kinds = Mapping[str, type[Entity]]

LONGEST_SIDE = 12  # inside the wall
LONGEST_TITLE = 60


class Sketch(NamedTuple):
    """`inside` has the rows without the outer wall. A cell counts that wall, as in a game."""

    inside: tuple[str, ...]
    title: str = ""
    tip: str = ""

    @classmethod
    def of(cls, maze: Maze) -> Sketch:
        """An open border gets a wall, which plays just the same. Refuses a maze that is too big."""
        symbols = {cell: piece.symbol for cell, piece in maze.pieces.items()}
        rows = _without_solid_ends(with_symbols(maze.walls, symbols))
        inside = transposed(_without_solid_ends(transposed(rows)))
        height = len(inside)
        width = len(inside[0])
        if max(height, width) > LONGEST_SIDE:
            raise Refused(
                f"it is {height} by {width} inside its wall, "
                f"and the editor takes {LONGEST_SIDE} by {LONGEST_SIDE} at the most"
            )
        return cls(tuple(inside), maze.title, maze.tip)

    @property
    def rows(self) -> list[str]:
        """With the outer wall."""
        edge = WALL * (len(self.inside[0]) + 2)
        return [edge, *(WALL + row + WALL for row in self.inside), edge]

    def is_inside(self, cell: Position) -> bool:
        return 2 <= cell.row <= len(self.inside) + 1 and 2 <= cell.column <= len(self.inside[0]) + 1

    def symbol_at(self, cell: Position) -> str:
        return self.inside[cell.row - 2][cell.column - 2] if self.is_inside(cell) else WALL

    def cells(self) -> Iterator[tuple[Position, str]]:
        """Those inside the wall, in reading order."""
        for row, line in enumerate(self.inside, 2):
            for column, symbol in enumerate(line, 2):
                yield Position(row, column), symbol

    def pieces(self) -> dict[Position, str]:
        return {cell: symbol for cell, symbol in self.cells() if symbol not in (WALL, FLOOR)}

    def changed(self, symbols: Mapping[Position, str]) -> Sketch:
        rows = with_symbols(self.rows, symbols)
        return self._replace(inside=tuple(row[1:-1] for row in rows[1:-1]))

    def to_maze(self, kinds: Kinds) -> Maze:
        pieces = self.pieces()
        walls = with_symbols(self.rows, dict.fromkeys(pieces, FLOOR))
        return Maze.from_walls(walls, pieces, kinds)

    def what_is_missing(self, kinds: Kinds) -> str:
        """Empty if it can be played."""
        present = [kinds[symbol] for symbol in self.pieces().values()]
        if sum(issubclass(kind, Squirrel) for kind in present) != 1:
            return "It needs a squirrel."
        if not any(nut.must_be_eaten for nut in self.to_maze(kinds).find(Nut)):
            return "It needs an almond or a peanut."
        for kind in dict.fromkeys(present):
            objection = kind.objection_to(present)
            if objection:
                return f"{objection[0].upper()}{objection[1:]}."
        return ""


def transposed(rows: list[str] | tuple[str, ...]) -> list[str]:
    return ["".join(column) for column in zip(*rows, strict=True)]


def _without_solid_ends(rows: list[str]) -> list[str]:
    """A maze has some floor, so a row is always left."""
    first = 1 if set(rows[0]) == {WALL} else 0
    last = -1 if set(rows[-1]) == {WALL} else None
    return rows[first:last]
