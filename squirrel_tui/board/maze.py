"""The grid of entities."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from copy import copy, deepcopy
from itertools import chain
from operator import attrgetter
from typing import cast

from squirrel_tui.board.entity import Entity, Wall, name_of
from squirrel_tui.board.geometry import Position
from squirrel_tui.board.hooks import own_hooks
from squirrel_tui.board.journal import JournalEntry
from squirrel_tui.board.kinds import FILE_PIECES, E, kinds_by_symbol
from squirrel_tui.board.library.packs import default_maze, find_maze
from squirrel_tui.board.maze_file import FLOOR, GROUND, START, WALL
from squirrel_tui.board.maze_file.reading import parse_maze
from squirrel_tui.board.maze_file.writing import format_grid, with_symbols
from squirrel_tui.board.picture import as_svg
from squirrel_tui.guard import add_pieces
from squirrel_tui.support.errors import Refused, whole
from squirrel_tui.support.files import FilePath, read_bytes

Kinds = Iterable[type[Entity]]
Swaps = str | Mapping[str, str]

_READING_ORDER = attrgetter("_position")


class Maze:
    """A rectangle of cells, each of them free or holding one entity.

    A maze may have a million cells, so walls are kept as rows of text, and become `Wall` objects
    when they are asked for. Every other entity is kept as itself.
    """

    MAX_MAZE_ROW = 20
    MAX_MAZE_COLUMN = 50

    def __init__(self, rows: int = MAX_MAZE_ROW, columns: int = MAX_MAZE_COLUMN) -> None:
        """An empty maze, by default of the standard size."""
        self.rows = whole(rows, "The number of rows")
        self.columns = whole(columns, "The number of columns")
        if self.rows < 1 or self.columns < 1:
            raise Refused("A maze needs at least one row and one column.")
        self.title = ""
        self.tip = ""
        self.warnings: tuple[str, ...] = ()
        self.kinds: Mapping[str, type[Entity]] = FILE_PIECES
        self.walls = (FLOOR * self.columns,) * self.rows  # the rows as text, without the pieces
        self.pieces: dict[Position, Entity] = {}  # what shows in each cell, ordinary walls aside
        self.covered: list[Entity] = []  # pieces that stay, while something stands on them
        self.hooks_in_use: frozenset[str] = frozenset()  # by any piece that has been here
        self.journal: list[JournalEntry] | None = None  # kept only during a turn
        self.was_edited = False  # whether a piece came, went or moved outside a turn

    # Making one.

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
        file = parse_maze(content, name, kinds, symbols)
        maze = cls.from_walls(file.walls, file.pieces, kinds)
        maze.title = file.title
        maze.tip = file.tip
        maze.warnings += file.warnings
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
        maze.walls = ground
        maze.kinds = kinds
        maze.warnings = tuple(add_pieces(maze, symbols or {}))
        return maze

    def copy(self) -> Maze:
        """With pieces of its own. Only where they have behaviour need their state be copied too."""
        twin = copy(self)
        for kind in self.classes():  # a class may have been given a hook since its piece came
            twin.hooks_in_use |= own_hooks(kind)
        if self.is_calm:
            twin.pieces = {cell: copy(piece) for cell, piece in self.pieces.items()}
            twin.covered = []
            for piece in twin.pieces.values():
                piece.maze = twin
            return twin
        memo = {id(self): twin}  # so that the copied pieces belong to the twin
        try:
            twin.pieces = deepcopy(self.pieces, memo)
            twin.covered = deepcopy(self.covered, memo)
        except TypeError as error:
            raise Refused(f"A piece keeps something that cannot be copied: {error}.") from error
        return twin

    # What is where.

    def __getitem__(self, cell: tuple[int, int]) -> Entity | None:
        """`maze[row, column]` is the entity there, or None on a free cell."""
        if not self.contains(*cell):
            raise IndexError(f"{cell} is outside the maze")
        position = Position(*cell)
        if position in self.pieces:
            return self.pieces[position]
        return Wall(self, position) if self.is_wall(*cell) else None

    def __contains__(self, piece: Entity) -> bool:
        if self.pieces.get(piece.position) is piece:
            return True
        return any(covered is piece for covered in self.covered)

    def __repr__(self) -> str:
        return self.display()

    def _repr_svg_(self) -> str | None:
        labels = [list(row) for row in self.walls]
        for piece in self.all_pieces():  # the lowest first, so that the uppermost leads its label
            row, column = piece.position
            labels[row - 1][column - 1] = (piece.letter + labels[row - 1][column - 1]).strip()
        return as_svg(labels)

    def display(self) -> str:
        """The maze as text, which is itself a maze file. Lines below it name what is covered."""
        return "\n".join([self.grid_as_text(), *self.notes_on_the_covered()])

    def grid_as_text(self) -> str:
        symbols = {cell: piece.symbol for cell, piece in self.pieces.items()}
        return format_grid(self.walls, symbols)

    def notes_on_the_covered(self) -> list[str]:
        """A cell has room for one symbol. Of a squirrel that is caught, the ending tells."""
        notes = []
        for piece in sorted(self.covered, key=_READING_ORDER):
            if piece.symbol != START:
                on_top = self.pieces[piece.position].symbol
                notes.append(f"Under the {on_top} at {piece.position}: {name_of(piece)}.")
        return notes

    def under(self, piece: Entity) -> Entity | None:
        """What a piece stands on."""
        below = [other for other in self.covered if other.position == piece.position]
        return below[0] if below and below[0] is not piece else None

    def find(self, kind: type[E]) -> list[E]:
        """The pieces of a class, in reading order. Only `find(Wall)` lists the ordinary walls."""
        found = [piece for piece in self.all_pieces() if isinstance(piece, kind)]
        if kind is Wall:
            found += cast(list[E], self._ordinary_walls())
        return sorted(found, key=_READING_ORDER)

    def pieces_with(self, hook: str) -> list[Entity]:
        """Those that override a hook, in reading order."""
        if hook not in self.hooks_in_use:
            return []
        kinds = {kind for kind in self.classes() if hook in own_hooks(kind)}
        pieces = [piece for piece in self.all_pieces() if type(piece) in kinds]
        return sorted(pieces, key=_READING_ORDER)

    def all_pieces(self) -> Iterator[Entity]:
        """In no particular order, which is quicker than `find`."""
        return chain(self.covered, self.pieces.values())

    def classes(self) -> set[type[Entity]]:
        """The class of each piece."""
        return set(map(type, self.all_pieces()))

    @property
    def is_calm(self) -> bool:
        """Whether no piece has behaviour just now. If so, a search need not play its moves."""
        return not any(piece.has_behaviour for piece in self.all_pieces())

    def contains(self, row: int, column: int) -> bool:
        return 1 <= row <= self.rows and 1 <= column <= self.columns

    def is_wall(self, row: int, column: int) -> bool:
        """The outside of the grid counts as wall, since it stops a move just the same."""
        return not self.contains(row, column) or self.walls[row - 1][column - 1] == WALL

    def available(self, row: int, column: int) -> bool:
        """Whether the cell is inside the maze and holds nothing."""
        return not self.is_wall(row, column) and (row, column) not in self.pieces

    def _ordinary_walls(self) -> list[Wall]:
        walls = []
        for row, line in enumerate(self.walls, 1):
            for match in re.finditer(re.escape(WALL), line):
                cell = Position(row, match.start() + 1)
                if cell not in self.pieces:
                    walls.append(Wall(self, cell))
        return walls

    # The bookkeeping behind `Entity.put`, `Entity.remove` and undo, which are the ones to call.

    def relocate(
        self, entity: Entity, origin: Position | None, to: Position | None
    ) -> Entity | None:
        """Returns what stood at `to`. Unless that stays, it has left the maze."""
        found = None
        if origin is not None:
            self.lift(entity, origin)
        if to is not None:
            found = self.pieces.get(to)
            if found is not None and not found.stays:
                del self.pieces[to]
            if type(entity) is not Wall:
                self.lay(entity, to)
        if origin is None:
            self.hooks_in_use |= own_hooks(type(entity))
        if isinstance(entity, Wall) and not entity.has_behaviour:
            self._move_wall(origin, to)
        self.note(JournalEntry(entity, origin, to, found))
        return found

    def lift(self, piece: Entity, cell: Position) -> None:
        """Take a piece from its cell. Whatever it covered shows again."""
        self.covered = [other for other in self.covered if other is not piece]
        if self.pieces.get(cell) is not piece:
            return
        del self.pieces[cell]
        for place in reversed(range(len(self.covered))):
            if self.covered[place].position == cell:
                self.pieces[cell] = self.covered.pop(place)
                return

    def lay(self, piece: Entity, cell: Position) -> None:
        """Put a piece on a cell, covering whatever is there."""
        if cell in self.pieces:
            self.covered.append(self.pieces.pop(cell))
        self.pieces[cell] = piece

    def clear(self) -> None:
        self.pieces = {}
        self.covered = []

    def _move_wall(self, origin: Position | None, to: Position | None) -> None:
        ground = {}
        if origin is not None:
            ground[origin] = FLOOR
        if to is not None:
            ground[to] = WALL
        self.walls = tuple(with_symbols(self.walls, ground))

    # The journal.

    def open_journal(self, journal: list[JournalEntry] | None = None) -> list[JournalEntry]:
        """Gives the list in which each entry is noted, until `close_journal`."""
        self.journal = [] if journal is None else journal
        return self.journal

    def close_journal(self) -> None:
        self.journal = None

    def note(self, entry: JournalEntry) -> None:
        if self.journal is not None:
            self.journal.append(entry)
        elif entry.origin or entry.to:
            self.was_edited = True

    def words_said(self) -> str:
        """In this turn, so far."""
        return " ".join(entry.text for entry in self.journal or () if entry.text)
