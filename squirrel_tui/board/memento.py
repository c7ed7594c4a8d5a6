"""A maze at one moment: undo puts it back, and a search compares one with another.

The state of a piece is its attributes. A memento copies them, so that a list which a hook changes
later is kept as it was. But a piece is never copied. One that is only held by another, like a key
in the squirrel's bag, is remembered just as if it stood on the board.
"""

from collections.abc import Hashable, Sequence
from copy import deepcopy
from functools import cache
from inspect import getmembers_static, ismemberdescriptor
from itertools import compress
from operator import is_not
from types import NoneType
from typing import Any

from squirrel_tui.board.entity import Entity
from squirrel_tui.board.geometry import Position
from squirrel_tui.board.maze import Maze
from squirrel_tui.guard import Fingerprinter
from squirrel_tui.support.errors import PieceError

Attributes = dict[str, Any]

# A value of one of these types is its own fingerprint, and never needs to be copied.
_SIMPLE_TYPES = frozenset([NoneType, bool, int, float, complex, str, bytes, Position, Maze])


class Memento:
    """The walls, and the attributes of each piece, its cell among them."""

    __slots__ = ("_attributes", "_is_whole", "_maze", "_needs_copying", "_newcomers", "_on_board",
                 "_pieces", "_walls")  # fmt: skip

    def __init__(self, maze: Maze, only: Sequence[Entity] | None = None) -> None:
        """Give `only` if nothing will happen but that some attributes of those pieces are set."""
        self._maze = maze
        self._walls = maze.walls
        self._is_whole = only is None
        self._pieces = maze.find(Entity) if only is None else only
        self._newcomers: Sequence[Entity] = ()
        self._on_board = len(self._pieces)  # any that are added after these are only held
        self._attributes = [_attributes_of(piece) for piece in self._pieces]
        self._needs_copying = self._is_whole and not all(map(_are_simple, self._attributes))
        if self._needs_copying:
            self._add_held_pieces()
            self._attributes = self._copy_of_attributes()

    def forget_the_unchanged(self) -> None:
        """Keep only what differs from the maze now. It can then be restored once, from here."""
        if not self._is_whole:
            return
        on_board = self._pieces[: self._on_board]
        known = set(map(id, on_board))
        self._newcomers = tuple(it for it in self._maze.all_pieces() if id(it) not in known)

        # Pieces that share a cell are kept together, so that they go back in the same order.
        cells_before = [attributes["_position"] for attributes in self._attributes]
        is_changed = list(map(self._has_changed, self._pieces, self._attributes))
        changed_cells = set(compress(cells_before, is_changed))
        is_kept = [cell in changed_cells for cell in cells_before]

        self._on_board = sum(is_kept[: self._on_board])
        self._pieces = tuple(compress(self._pieces, is_kept))
        self._attributes = list(compress(self._attributes, is_kept))
        self._is_whole = False
        self._needs_copying = False  # since it is restored only once

    def _has_changed(self, piece: Entity, before: Attributes) -> bool:
        """In doubt, it has. A list, say, was copied, and so is never the very same object."""
        if self._maze.pieces.get(before["_position"]) is not piece:
            return True
        now = _attributes_of(piece)
        return now.keys() != before.keys() or any(map(is_not, now.values(), before.values()))

    def restore(self) -> None:
        """Put the maze back as it was."""
        maze = self._maze
        maze.walls = self._walls
        if self._is_whole:
            maze.clear()
        else:
            for piece in (*self._newcomers, *self._pieces[: self._on_board]):
                maze.lift(piece, piece.position)
        saved = self._copy_of_attributes() if self._needs_copying else self._attributes
        for piece, attributes in zip(self._pieces, saved, strict=True):
            _set_attributes(piece, attributes)
        for piece in self._pieces[: self._on_board]:
            maze.lay(piece, piece.position)

    def fingerprint(self) -> Hashable:
        """The same for two mementos if the same kinds of piece stand alike, in the same state."""
        fingerprinter = Fingerprinter(self._pieces) if self._needs_copying else None
        pieces: list[Hashable] = []
        for piece, attributes in zip(self._pieces, self._attributes, strict=True):
            if fingerprinter is None or _are_simple(attributes):
                pieces.append((type(piece), *attributes.items()))
            else:
                pieces.append((type(piece), fingerprinter.of(attributes)))
        return self._walls, self._on_board, tuple(pieces)

    def _add_held_pieces(self) -> None:
        fingerprinter = Fingerprinter(self._pieces)
        self._attributes = []
        for piece in fingerprinter.pieces:  # this list grows as held pieces turn up
            attributes = _attributes_of(piece)
            self._attributes.append(attributes)
            if not _are_simple(attributes):
                fingerprinter.of(attributes)
        self._pieces = fingerprinter.pieces

    def _copy_of_attributes(self) -> list[Attributes]:
        # deepcopy takes whatever is in its memo to be copied already.
        memo: dict[int, Any] = {id(piece): piece for piece in self._pieces}
        memo[id(self._maze)] = self._maze
        copies = []
        for piece, attributes in zip(self._pieces, self._attributes, strict=True):
            copies.append(
                attributes if _are_simple(attributes) else _copied(piece, attributes, memo)
            )
        return copies


def _copied(piece: Entity, attributes: Attributes, memo: dict[int, Any]) -> Attributes:
    copies = {}
    for name, value in attributes.items():
        try:
            copies[name] = deepcopy(value, memo)
        except TypeError:
            where = f"{type(piece).__name__}.{name} is a {type(value).__name__}"
            raise PieceError(f"{where}, which undo cannot restore. Try a list.") from None
    return copies


def _are_simple(attributes: Attributes) -> bool:
    return _SIMPLE_TYPES.issuperset(map(type, attributes.values()))


def _attributes_of(piece: Entity) -> Attributes:
    attributes = vars(piece).copy()
    for name in _slots_of(type(piece)):
        if hasattr(piece, name):
            attributes[name] = getattr(piece, name)
    return attributes


def _set_attributes(piece: Entity, attributes: Attributes) -> None:
    piece.__dict__ = attributes.copy()
    for name in _slots_of(type(piece)):
        if name in attributes:
            setattr(piece, name, piece.__dict__.pop(name))
        elif hasattr(piece, name):
            delattr(piece, name)


@cache
def _slots_of(kind: type) -> list[str]:
    """The names that a class keeps in `__slots__`, where `vars` does not see them."""
    return [name for name, _ in getmembers_static(kind, ismemberdescriptor)]
