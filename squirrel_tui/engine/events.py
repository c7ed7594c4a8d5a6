"""What can happen in a game. Events are facts: a front end decides how each one looks."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from squirrel_tui.board.entity import Entity
from squirrel_tui.board.geometry import Position

if TYPE_CHECKING:
    from squirrel_tui.engine.view import Tile


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened: the words for it, if any, and the cells that it changed."""

    text: str = ""
    cells: tuple[Position, ...] = ()


@dataclass(frozen=True, slots=True)
class Moved(Event):
    """The player, or else `piece`, went from the first of `cells` to the second."""

    piece: Entity | None = None
    found: Entity | None = None  # what stood there
    looks: Mapping[Position, Tile] = field(default_factory=dict)  # of gates and the like, just then


@dataclass(frozen=True, slots=True, kw_only=True)
class Ate(Event):
    """The player stepped on a piece, which changed the score and is gone."""

    piece: Entity
    change: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Ended(Event):
    """The game is over."""

    won: bool
