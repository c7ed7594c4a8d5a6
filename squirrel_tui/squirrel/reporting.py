"""From the maze's journal of a turn to the events that a front end is given."""

from collections.abc import Iterable, Sequence

from squirrel_tui.board.entity import Entity
from squirrel_tui.board.geometry import Position
from squirrel_tui.board.journal import JournalEntry
from squirrel_tui.engine.events import Ate, Event, Moved
from squirrel_tui.engine.view import Tile
from squirrel_tui.squirrel.looks.tiles import tile_of


class Journal(list[JournalEntry]):
    """With each entry it notes how some pieces look, so that a gate is seen to open in time."""

    def __init__(self, watched: Sequence[Entity]) -> None:
        self._watched = watched
        self.looks: list[dict[Position, Tile]] = []

    def append(self, entry: JournalEntry) -> None:
        super().append(entry)
        self.looks.append({piece.position: tile_of(piece) for piece in self._watched})


def events_of(
    journal: Journal, squirrel: Entity, entered: Entity | None = None, gain: int = 0
) -> list[Event]:
    """If the piece that the squirrel `entered` changed its points, its first words are a meal."""
    events: list[Event] = []
    meal_is_due = gain != 0
    for entry, looks in zip(journal, journal.looks, strict=True):
        if entry.origin and entry.to:
            mover = None if entry.piece is squirrel else entry.piece
            step = (entry.origin, entry.to)
            events.append(Moved(cells=step, piece=mover, found=entry.found, looks=looks))
        elif entry.text and meal_is_due and entry.piece is entered:
            events.append(Ate(entry.text, piece=entry.piece, change=gain))
            meal_is_due = False
        else:
            cells = tuple(cell for cell in (entry.origin, entry.to) if cell is not None)
            events.append(Event(entry.text, cells))
    return events


def steps_of_others(events: Iterable[Event]) -> tuple[Moved, ...]:
    """The steps of every piece but the squirrel."""
    steps = [event for event in events if isinstance(event, Moved)]
    return tuple(step for step in steps if step.piece is not None)
