"""The log of what has happened."""

from collections import deque
from functools import lru_cache

from squirrel_tui.core.events import Ate, Ended, Event
from squirrel_tui.core.view import Note, Tone
from squirrel_tui.ui.widgets.line_scroller import LineScroller
from squirrel_tui.ui.widgets.messages import GameChanged, GameShown
from squirrel_tui.ui.widgets.toned import wrapped

_KEPT_EVENTS = 1_100  # enough for a maze with the most pieces allowed
_wrapped = lru_cache(2 * _KEPT_EVENTS)(wrapped)


def note_of(event: Event) -> Note:
    """An event is a fact. Here it gets a colour."""
    match event:
        case Ate(change=change):
            return Note(event.text, Tone.HARM if change < 0 else Tone.GOOD)
        case Ended(won=won):
            return Note(event.text, Tone.RICH if won else Tone.HARM)
    return Note(event.text)


class EventLog(LineScroller):
    """Shows the words of the events that it is sent."""

    def __init__(self) -> None:
        super().__init__()
        self._notes: deque[Note] = deque(maxlen=_KEPT_EVENTS)

    def on_game_changed(self, message: GameChanged) -> None:
        if notes := [note_of(event) for event in message.events if event.text]:
            self._notes.extend(notes)
            self._rewrap()

    def on_game_shown(self, message: GameShown) -> None:
        self._notes.clear()
        self._notes.extend(map(note_of, message.log))
        self._rewrap()

    def on_resize(self) -> None:
        self._rewrap()

    def _rewrap(self) -> None:
        width = self.size.width - 1  # the scrollbar's column
        notes = self._notes or [Note("Event log", Tone.QUIET)]
        self.show([line for text, tone, _ in notes for line in _wrapped(text, tone, width)])
        self.scroll_end(animate=False, immediate=True, force=True, x_axis=False)
