"""From the maze's journal of a turn to the events that a front end is given."""

from collections.abc import Iterable

from squirrel_tui.board.entity import Entity
from squirrel_tui.board.journal import Deed
from squirrel_tui.engine.events import Ate, Event, Moved


def events_of(
    journal: Iterable[Deed], squirrel: Entity, entered: Entity | None = None, gain: int = 0
) -> list[Event]:
    """If the piece that the squirrel `entered` changed its points, its first words are a meal."""
    events: list[Event] = []
    meal_is_due = gain != 0
    for deed in journal:
        if deed.origin and deed.to:
            mover = None if deed.piece is squirrel else deed.piece
            events.append(Moved(cells=(deed.origin, deed.to), piece=mover, found=deed.found))
        elif deed.text and meal_is_due and deed.piece is entered:
            events.append(Ate(deed.text, piece=deed.piece, change=gain))
            meal_is_due = False
        else:
            cells = tuple(cell for cell in (deed.origin, deed.to) if cell is not None)
            events.append(Event(deed.text, cells))
    return events


def steps_of_others(events: Iterable[Event]) -> tuple[Moved, ...]:
    """The steps of every piece but the squirrel."""
    steps = [event for event in events if isinstance(event, Moved)]
    return tuple(step for step in steps if step.piece is not None)
