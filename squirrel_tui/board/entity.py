"""The root of the entity hierarchy, which both games extend, and an entity's effect in words."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from squirrel_tui.board.geometry import Position
from squirrel_tui.support.errors import Refused, whole
from squirrel_tui.support.text import printable

if TYPE_CHECKING:
    from squirrel_tui.board.maze import Maze
    from squirrel_tui.squirrel.entities import Squirrel

E = TypeVar("E", bound="Entity")

NOT_AVAILABLE = "Position not available. Try again!"


class Entity(ABC):
    """Something that takes up one cell of a maze. Its three hooks say what it does."""

    symbol: str
    stays = False  # whether it is still there after something has stood on it
    art: str | Sequence[str] = ""  # its picture, as rows of text; or it is drawn as its symbol

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self._position: Position | None = None

    def __repr__(self) -> str:
        return f"<{type(self).__name__} at {self._position or 'no cell'}>"

    @property
    def position(self) -> Position:
        """Where it stands; once it has been replaced, where it last stood."""
        if self._position is None:
            raise Refused(f"The {type(self).__name__} has not been placed yet.")
        return self._position

    @property
    def row(self) -> int:
        return self.position.row

    @property
    def column(self) -> int:
        return self.position.column

    @property
    def has_own_rule(self) -> bool:
        """Whether it does anything to a score but add a fixed number."""
        return False

    @property
    def has_behaviour(self) -> bool:
        """Whether only playing can tell what it does. Scenery, walls and nuts can be foreseen."""
        return self._differs_from(Entity)

    def _differs_from(self, base: type[Entity]) -> bool:
        kind, hooks = type(self), ("can_enter", "on_enter", "on_turn")
        return bool(self.stays) or any(getattr(kind, it) is not getattr(base, it) for it in hooks)

    def can_enter(self, squirrel: Squirrel) -> bool:
        """Whether the squirrel may step here."""
        return True

    def on_enter(self, squirrel: Squirrel) -> None:  # noqa: B027
        """The squirrel has just stepped here."""

    def on_turn(self, squirrel: Squirrel) -> None:  # noqa: B027
        """The squirrel has made a move, and the game goes on."""

    @abstractmethod
    def create(self, cells: Sequence[tuple[int, int]]) -> None:
        """Enter the maze on a free one of `cells`. Each kind of entity chooses in its own way."""

    def put(self, row: int, column: int) -> Entity | None:
        """Move to a cell, never onto a wall, and return the entity that was there. Runs no hook."""
        row, column = whole(row, "A row"), whole(column, "A column")
        if self.maze.is_wall(row, column):
            raise Refused(NOT_AVAILABLE)
        origin, self._position = self._position, Position(row, column)
        return self.maze.relocate(self, origin, self._position)

    def remove(self) -> None:
        """Leave the maze."""
        self.maze.relocate(self, self._position, None)

    def say(self, text: str) -> None:
        """Write a line to the log."""
        self.maze.journal.append(Deed(self, text=printable(str(text))))


class Deed(NamedTuple):
    """A line of a maze's journal: an entity moved, came, went or spoke."""

    piece: Entity
    origin: Position | None = None
    to: Position | None = None
    found: Entity | None = None  # what stood there before
    text: str = ""


def name_of(piece: Entity) -> str:
    return printable(str(getattr(piece, "name", type(piece).__name__)))


class Movable(ABC):
    """The interface of whatever goes a step at a time."""

    @abstractmethod
    def move(self, direction: str) -> Entity | None:
        """Step one cell `u`, `d`, `l` or `r`, and return the entity that was there."""


class Piece(Entity):
    """An entity that takes the first free cell that it is offered."""

    def create(self, cells: Sequence[tuple[int, int]]) -> None:
        if (cell := next((it for it in cells if self.maze.available(*it)), None)) is None:
            raise Refused(NOT_AVAILABLE)
        self.put(*cell)


class Wall(Piece):
    """What stops a move."""

    symbol = "*"

    def __init__(self, maze: Maze, position: Position | None = None) -> None:
        super().__init__(maze)
        self._position = position

    @property
    def has_behaviour(self) -> bool:
        return self._differs_from(Wall)

    def can_enter(self, squirrel: Squirrel) -> bool:
        return False


FILE_PIECES: dict[str, type[Entity]] = {}
"""The class behind each piece in a maze file. The game fills it in, so the board needs no nuts."""


def in_maze_files(kind: type[E]) -> type[E]:
    """A class decorator: a maze file's `kind.symbol` stands for one of these."""
    FILE_PIECES[kind.symbol] = kind
    return kind


PACMAN_PIECES: dict[str, str] = {}
"""The piece that each symbol of a Pac-Man layout stands for. The game fills this in too."""


def kinds_by_symbol(
    known: Mapping[str, type[E]], more: Iterable[type[E]], reserved: str, base: type = Entity
) -> dict[str, type[E]]:
    """The known kinds and some more, each under its symbol. Refuses a clash, in either case."""
    kinds = dict(known)
    for kind in more:
        if not (isinstance(kind, type) and issubclass(kind, base)):
            raise Refused(f"A piece must be a subclass of {base.__name__}, and {kind!r} is not.")
        name, symbol = kind.__name__, getattr(kind, "symbol", None)
        if kind.__abstractmethods__:
            raise Refused(f"{name} has yet to define {min(kind.__abstractmethods__)}.")
        if not isinstance(symbol, str) or len(symbol) != 1 or not symbol.isprintable():
            raise Refused(f"{name} needs a symbol of one character.")
        if (ours := known.get(symbol.upper())) is kinds.get(symbol.upper()) and _yields(ours, kind):
            del kinds[symbol.upper()]
        rival = kinds.get(symbol.upper()) or kinds.get(symbol.lower())
        if symbol in reserved or rival not in (None, kind):
            owner = rival.__name__ if rival else "the board itself"
            raise Refused(f"{name} cannot have the symbol {symbol!r}: {owner} uses it.")
        kinds[symbol] = kind
    return kinds


def _yields(ours: type[Entity] | None, kind: type[Entity]) -> bool:
    """The squirrel gives way to a kind of itself. So does the fox to any: programs had F first."""
    symbol = ours.symbol if ours else ""
    return symbol == "F" or (symbol == "@" and ours in kind.__mro__)


_TRIED = (*range(1, 201), 1_000, 10_000)


def effect_in_short(score_after: Callable[[int], int]) -> str:
    """Such as "+5" or "x2"; for any other rule, an example such as "10→25"."""
    added, factor = score_after(1) - 1, score_after(1)
    if all(score_after(score) == score + added for score in _TRIED):
        return f"{added:+}"
    if all(score_after(score) == score * factor for score in _TRIED):
        return f"x{factor}"
    return f"10→{score_after(10)}"


def only_harms(score_after: Callable[[int], int]) -> bool:
    """Whether it lowers some scores and raises none."""
    changes = [score_after(score) - score for score in _TRIED]
    return min(changes) < 0 and max(changes) <= 0


def is_repeatable(score_after: Callable[[int], int]) -> bool:
    """Whether it gives the same answers twice running, unlike one that rolls dice."""
    return list(map(score_after, _TRIED)) == list(map(score_after, _TRIED))
