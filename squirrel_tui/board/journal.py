"""A maze's journal: who moved and who spoke during one turn."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from squirrel_tui.board.geometry import Position

if TYPE_CHECKING:
    from squirrel_tui.board.entity import Entity


class JournalEntry(NamedTuple):
    """One line of the journal. A piece that came has no `origin`, and one that left has no `to`."""

    piece: Entity
    origin: Position | None = None
    to: Position | None = None
    found: Entity | None = None  # what stood at `to` before
    text: str = ""  # what it said
