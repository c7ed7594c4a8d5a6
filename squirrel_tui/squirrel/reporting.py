"""From the maze's journal of a turn to the events that a front end is given."""

from collections.abc import Iterable

from squirrel_tui.board.entity import Entity
from squirrel_tui.board.journal import JournalEntry
from squirrel_tui.engine.events import Ate, Event, Moved


def events_of(
    journal: Iterable[JournalEntry], squirrel: Entity, entered: Entity | None = None, gain: int = 0
) -> list[Event]:
    """If the piece that the squirrel `entered` changed its points, its first words are a meal."""
    events: list[Event] = []
    meal_is_due = gain != 0
    for entry in journal:
        if entry.origin and entry.to:
            mover = None if entry.piece is squirrel else entry.piece
            events.append(Moved(cells=(entry.origin, entry.to), piece=mover, found=entry.found))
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
