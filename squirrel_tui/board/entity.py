"""The root of the entity hierarchy, which Hungry Squirrel and Outlier Odyssey both extend.

An entity knows where it stands and how it looks. What it does is in its hooks; see hooks.py.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from squirrel_tui.board.geometry import Position
from squirrel_tui.board.hooks import Hooks, foreseeable, own_hooks
from squirrel_tui.board.journal import JournalEntry
from squirrel_tui.support.errors import NotPlaced, Refused, whole
from squirrel_tui.support.text import printable

if TYPE_CHECKING:
    from squirrel_tui.board.maze import Maze

NOT_AVAILABLE = "Position not available. Try again!"


class Entity(Hooks, ABC):
    """Something that takes up one cell of a maze."""

    symbol: str  # its character in a maze file
    stays = False  # whether it is still there after something has stood on it
    ends_a_walk = False  # if so, a click walks into it only when it is the cell that was chosen
    on_start_has_run = False  # the game sets this, so that the hook runs only once

    # How it looks. A view turns these into a Tile.
    art: str | Sequence[str] = ""  # rows of text, or one of our pictures by name; or no picture
    is_dangerous = False  # if so, it is drawn in the colour of a warning
    is_flat = False  # if so, it is drawn as part of the ground
    tile_tone = "guide"  # its colour otherwise: the name of a Tone, from engine/view.py
    legend_text = ""  # a word or two beside its name in the legend
    rule_text = ""  # a sentence, for a player who meets it for the first time
    help_text = ""  # a paragraph about it in the help, if that sentence is not enough
    state_text = ""  # such as "open", if it can change without moving

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self._position: Position | None = None

    def __repr__(self) -> str:
        return f"<{type(self).__name__} at {self._position or 'no cell'}>"

    @property
    def position(self) -> Position:
        """Where it stands. If it has left the maze, this is where it last stood."""
        if self._position is None:
            raise NotPlaced(f"The {type(self).__name__} has not been placed yet.")
        return self._position

    @property
    def row(self) -> int:
        return self.position.row

    @property
    def column(self) -> int:
        return self.position.column

    @property
    def letter(self) -> str:
        """What stands for it on a screen with no pictures."""
        return self.symbol

    @property
    def is_covered(self) -> bool:
        """Whether something stands on it."""
        return any(piece is self for piece in self.maze.covered)

    @property
    def has_own_rule(self) -> bool:
        """Whether it does more to a score than add a fixed number. Nuts and hazards may."""
        return False

    @property
    def has_behaviour(self) -> bool:
        """Whether only playing a move can show what it does, as with a door or a hunter.

        An ordinary nut has none: its hook is marked `foreseeable`, and such hooks do not count.
        """
        hooks_during_a_move = own_hooks(type(self)) - {"on_start"}
        return bool(self.stays or hooks_during_a_move)

    @classmethod
    def objection_to(cls, kinds: Sequence[type[Entity]]) -> str:
        """Why a maze file is refused, if it is. `kinds` has the class of each of its pieces."""
        return ""

    @abstractmethod
    def create(self, cells: Sequence[tuple[int, int]]) -> None:
        """Enter the maze on one of `cells` that is free. Each kind chooses in its own way."""

    def put(self, row: int, column: int) -> Entity | None:
        """Move to a cell, never onto a wall, and return the entity that was there. Runs no hook."""
        cell = Position(whole(row, "A row"), whole(column, "A column"))
        if self.maze.is_wall(*cell):
            raise Refused(NOT_AVAILABLE)
        origin = self._position
        self._position = cell
        return self.maze.relocate(self, origin, cell)

    def remove(self) -> None:
        """Leave the maze."""
        self.maze.relocate(self, self._position, None)

    def say(self, text: str) -> None:
        """Write a line to the log."""
        words = JournalEntry(self, text=printable(str(text)))
        self.maze.note(words)  # in its journal of the turn, from which the log is written


class Movable(ABC):
    """The interface of whatever goes a step at a time."""

    @abstractmethod
    def move(self, direction: str) -> Entity | None:
        """Step one cell `u`, `d`, `l` or `r`, and return the entity that was there."""

    def looks_stuck(self, squirrel: Any) -> bool:
        """Whether to draw it as unable to step, while the squirrel stands where it does."""
        return False


class Piece(Entity):
    """The class to extend for most things: unlike Entity, it leaves nothing abstract."""

    def create(self, cells: Sequence[tuple[int, int]]) -> None:
        """Take the first of `cells` that is free."""
        for cell in cells:
            if self.maze.available(*cell):
                self.put(*cell)
                return
        raise Refused(NOT_AVAILABLE)


class Wall(Piece):
    """What stops a move. A maze keeps its walls as text, and makes one of these when asked."""

    symbol = "*"
    tile_tone = "good"  # for a subclass; an ordinary wall is drawn as a hedge

    def __init__(self, maze: Maze, position: Position | None = None) -> None:
        super().__init__(maze)
        self._position = position

    @foreseeable  # the calm solver knows that walls block, without asking
    def can_enter(self, squirrel: object) -> bool:
        return False


def name_of(piece: Entity) -> str:
    """Its `name`, or else the name of its class."""
    name = getattr(piece, "name", type(piece).__name__)
    return printable(str(name))
