"""The grid of entities."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping

from squirrel_tui.board.entity import FILE_PIECES, Entity, Wall, kinds_by_symbol
from squirrel_tui.board.geometry import Position
from squirrel_tui.board.maze_file import FLOOR, GROUND
from squirrel_tui.board.maze_file.reading import parse_maze
from squirrel_tui.board.maze_file.writing import format_grid
from squirrel_tui.board.packs import default_maze, find_maze
from squirrel_tui.support.errors import Refused, whole
from squirrel_tui.support.files import FilePath, read_bytes

Kinds = Iterable[type[Entity]]
Swaps = str | Mapping[str, str]

_WALL = ord(Wall.symbol)


class Maze:
    """A rectangle of cells, each of them free or holding one entity.

    A maze may have a million cells, so walls are kept as one byte each and become `Wall` objects
    when they are asked for. Every other entity is kept as itself.
    """

    MAX_MAZE_ROW = 20
    MAX_MAZE_COLUMN = 50

    def __init__(self, rows: int = MAX_MAZE_ROW, columns: int = MAX_MAZE_COLUMN) -> None:
        """An empty maze, by default of the standard size."""
        rows, columns = whole(rows, "The number of rows"), whole(columns, "The number of columns")
        if rows < 1 or columns < 1:
            raise Refused("A maze needs at least one row and one column.")
        self.rows = rows
        self.columns = columns
        self.title = ""
        self.tip = ""
        self.warnings: tuple[str, ...] = ()
        self._ground = [bytearray(FLOOR * columns, "ascii") for _ in range(rows)]
        self._pieces: dict[Position, Entity] = {}

    @classmethod
    def create(
        cls, filename: FilePath | None = None, pieces: Kinds = (), symbols: Swaps = ""
    ) -> Maze:
        """Read a maze file, or the bundled maze of that name, or else the default maze.

        `pieces` are classes of your own, whose symbols the file may then use. `symbols`, such as
        "1=# 0=.", swaps each of the file's own symbols for one of ours.
        """
        path = default_maze() if filename is None else find_maze(filename)
        return cls._read(read_bytes(path), os.fspath(path), pieces, symbols)

    @classmethod
    def from_text(cls, text: str, pieces: Kinds = (), symbols: Swaps = "") -> Maze:
        """Read what a maze file would hold."""
        return cls._read(text, "maze", pieces, symbols)

    @classmethod
    def _read(cls, content: str | bytes, name: str, pieces: Kinds, symbols: Swaps) -> Maze:
        kinds = kinds_by_symbol(FILE_PIECES, pieces, reserved=GROUND)
        file = parse_maze(content, name, "".join(kinds), symbols)
        maze = cls.from_walls(file.walls, file.pieces, kinds)
        maze.title, maze.tip, maze.warnings = file.title, file.tip, file.warnings
        return maze

    @classmethod
    def from_walls(
        cls,
        walls: Iterable[str],
        symbols: Mapping[Position, str] | None = None,
        kinds: Mapping[str, type[Entity]] = FILE_PIECES,
    ) -> Maze:
        ground = [bytearray(row, "ascii") for row in walls]
        maze = cls(len(ground), len(ground[0]))
        maze._ground = ground
        for position, symbol in (symbols or {}).items():
            kinds[symbol](maze).put(*position)
        return maze

    def __getitem__(self, cell: tuple[int, int]) -> Entity | None:
        """`maze[row, column]` is the entity there, or None on a free cell."""
        if not self.contains(*cell):
            raise IndexError(f"{cell} is outside the maze")
        position = Position(*cell)
        return Wall(self, position) if self.is_wall(*cell) else self._pieces.get(position)

    def __str__(self) -> str:
        return self.display()

    @property
    def pieces(self) -> Mapping[Position, Entity]:
        """Every entity but the walls."""
        return self._pieces

    @property
    def walls(self) -> tuple[str, ...]:
        """The rows as text, without the pieces."""
        return tuple(row.decode() for row in self._ground)

    def contains(self, row: int, column: int) -> bool:
        return 1 <= row <= self.rows and 1 <= column <= self.columns

    def is_wall(self, row: int, column: int) -> bool:
        """The outside of the grid counts as wall, since it stops a move just the same."""
        return not self.contains(row, column) or self._ground[row - 1][column - 1] == _WALL

    def available(self, row: int, column: int) -> bool:
        """Whether the cell is inside the maze and holds nothing."""
        return not self.is_wall(row, column) and (row, column) not in self._pieces

    def relocate(self, entity: Entity, origin: Position | None, to: Position) -> Entity | None:
        """The bookkeeping behind `Entity.put`, which is the one to call."""
        if origin is not None and self._pieces.get(origin) is entity:
            del self._pieces[origin]
        replaced = self._pieces.pop(to, None)
        if isinstance(entity, Wall):
            if origin is not None:
                self._ground[origin.row - 1][origin.column - 1] = ord(FLOOR)
            self._ground[to.row - 1][to.column - 1] = _WALL
        else:
            self._pieces[to] = entity
        return replaced

    def display(self) -> str:
        """The maze as text, which is itself a maze file."""
        return format_grid(self.walls, {cell: it.symbol for cell, it in self._pieces.items()})
