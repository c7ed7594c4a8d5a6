"""A maze at one moment, with the state of every piece: for undo, and for searching."""

from collections.abc import Hashable
from copy import deepcopy
from dataclasses import dataclass, field
from types import NoneType

from squirrel_tui.board.entity import Entity
from squirrel_tui.board.fingerprint import fingerprint
from squirrel_tui.board.geometry import Position
from squirrel_tui.board.maze import Maze
from squirrel_tui.support.errors import PieceError

_KEPT_AS_IT_IS = (Position, Maze, NoneType, int, str, float, Entity)


@dataclass(frozen=True, slots=True)
class _Copy:
    """A value that may be changed in place, such as a list. Two are equal if they hold the same."""

    fingerprint: Hashable
    value: object = field(compare=False)


class Memento:
    """Two are equal if the same kinds of piece stand in the same cells, in the same state."""

    __slots__ = ("_hash", "_pieces", "_state", "_walls")

    def __init__(self, maze: Maze) -> None:
        self._walls, self._pieces = maze.walls, maze.find(Entity)
        self._state = tuple([(type(it), self._attributes_of(it)) for it in self._pieces])
        self._hash = hash(self._state)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Memento):
            return False
        return self._state == other._state and self._walls == other._walls

    def restore(self, maze: Maze) -> None:
        """Put the maze that this was taken from back as it was."""
        maze.walls, maze.pieces, maze.covered = self._walls, {}, []
        for piece, (_, attributes) in zip(self._pieces, self._state, strict=True):
            piece.__dict__ = {
                name: self._copied(it.value, maze) if type(it) is _Copy else it
                for name, it in attributes
            }
            if beneath := maze.pieces.get(cell := piece.position):
                maze.covered.append(beneath)
            maze.pieces[cell] = piece

    def _attributes_of(self, piece: Entity) -> tuple[tuple[str, object], ...]:
        attributes = vars(piece).copy()
        for name, value in attributes.items():
            if not isinstance(value, _KEPT_AS_IT_IS):
                try:
                    copy = self._copied(value, piece.maze)
                except TypeError:
                    where = f"{type(piece).__name__}.{name} is a {type(value).__name__}"
                    raise PieceError(f"{where}, which undo cannot restore. Try a list.") from None
                attributes[name] = _Copy(fingerprint(copy), copy)
        return tuple(attributes.items())

    def _copied(self, value: object, maze: Maze) -> object:
        """A list of pieces is copied, but the pieces in it are not."""
        return deepcopy(value, {id(it): it for it in (maze, *self._pieces)})
