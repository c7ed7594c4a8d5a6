"""The grid of entities."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Iterable, Mapping
from copy import copy, deepcopy
from operator import attrgetter

from squirrel_tui.board.entity import Entity, Wall
from squirrel_tui.board.geometry import Position
from squirrel_tui.board.journal import Deed
from squirrel_tui.board.kinds import FILE_PIECES, E, kinds_by_symbol
from squirrel_tui.board.maze_file import FLOOR, GROUND, VISIBLE_FLOOR, WALL
from squirrel_tui.board.maze_file.reading import parse_maze
from squirrel_tui.board.maze_file.writing import format_grid, with_symbols
from squirrel_tui.board.packs import default_maze, find_maze
from squirrel_tui.board.picture import as_svg
from squirrel_tui.support.errors import PieceError, Refused, whole
from squirrel_tui.support.files import FilePath, read_bytes

Kinds = Iterable[type[Entity]]
Swaps = str | Mapping[str, str]

_JOURNAL_LENGTH = 1_000  # more than any one turn needs


class Maze:
    """A rectangle of cells, each of them free or holding one entity.

    A maze may have a million cells, so walls are kept as rows of text, and become `Wall` objects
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
        self.kinds: Mapping[str, type[Entity]] = FILE_PIECES
        self.walls = (FLOOR * columns,) * rows  # the rows as text, without the pieces
        self.pieces: dict[Position, Entity] = {}  # what shows in each cell, plain walls aside
        self.covered: list[Entity] = []  # pieces that stay, while something stands on them
        self.journal: deque[Deed] = deque(maxlen=_JOURNAL_LENGTH)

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
        ground = tuple(walls)
        maze = cls(len(ground), len(ground[0]))
        maze.walls, maze.kinds = ground, kinds
        for position, symbol in (symbols or {}).items():
            try:
                kinds[symbol](maze).put(*position)
            except (TypeError, AttributeError) as error:
                advice = "must take the maze, and call super().__init__(maze)"
                raise PieceError(f"{kinds[symbol].__name__}.__init__ {advice}: {error}") from error
        return maze

    def __getitem__(self, cell: tuple[int, int]) -> Entity | None:
        """`maze[row, column]` is the entity there, or None on a free cell."""
        if not self.contains(*cell):
            raise IndexError(f"{cell} is outside the maze")
        position = Position(*cell)
        return self.pieces.get(position, Wall(self, position) if self.is_wall(*cell) else None)

    def __contains__(self, piece: Entity) -> bool:
        return self.pieces.get(piece.position) is piece or piece in self.covered

    def __repr__(self) -> str:
        return self.display()

    def _repr_svg_(self) -> str | None:
        return as_svg(self.display().replace(VISIBLE_FLOOR, FLOOR).splitlines())

    @property
    def is_lively(self) -> bool:
        """Whether any piece has behaviour."""
        return any(piece.has_behaviour for piece in self.find(Entity))

    def find(self, kind: type[E]) -> list[E]:
        """The pieces of a class, in reading order. Plain walls are not among them."""
        found = [it for it in (*self.covered, *self.pieces.values()) if isinstance(it, kind)]
        return sorted(found, key=attrgetter("_position"))

    def copy(self) -> Maze:
        """With pieces of its own. Only where they have behaviour need their state be copied too."""
        twin = copy(self)
        twin.journal = deque(maxlen=_JOURNAL_LENGTH)
        if self.is_lively:
            try:
                twin.pieces, twin.covered = deepcopy((self.pieces, self.covered), {id(self): twin})
            except TypeError as error:
                raise Refused(f"A piece keeps something that cannot be copied: {error}.") from error
        else:
            twin.pieces, twin.covered = {cell: copy(it) for cell, it in self.pieces.items()}, []
            for piece in twin.pieces.values():
                piece.maze = twin
        return twin

    def contains(self, row: int, column: int) -> bool:
        return 1 <= row <= self.rows and 1 <= column <= self.columns

    def is_wall(self, row: int, column: int) -> bool:
        """The outside of the grid counts as wall, since it stops a move just the same."""
        return not self.contains(row, column) or self.walls[row - 1][column - 1] == WALL

    def available(self, row: int, column: int) -> bool:
        """Whether the cell is inside the maze and holds nothing."""
        return not self.is_wall(row, column) and (row, column) not in self.pieces

    def relocate(
        self, entity: Entity, origin: Position | None, to: Position | None
    ) -> Entity | None:
        """The bookkeeping behind `Entity.put` and `Entity.remove`, which are the ones to call."""
        is_solid, found = isinstance(entity, Wall) and not entity.has_behaviour, None
        if entity in self.covered:
            self.covered.remove(entity)
        elif origin and self.pieces.get(origin) is entity:
            del self.pieces[origin]
            if beneath := [it for it in self.covered if it.position == origin]:
                self.covered.remove(beneath[-1])
                self.pieces[origin] = beneath[-1]
        if to and (found := self.pieces.pop(to, None)) and found.stays:
            self.covered.append(found)
        if to and type(entity) is not Wall:
            self.pieces[to] = entity
        if is_solid:
            ground = {cell: it for cell, it in ((origin, FLOOR), (to, WALL)) if cell}
            self.walls = tuple(with_symbols(self.walls, ground))
        self.journal.append(Deed(entity, origin, to, found))
        return found

    def display(self) -> str:
        """The maze as text, which is itself a maze file."""
        return format_grid(self.walls, {cell: it.symbol for cell, it in self.pieces.items()})
