"""The log of what has happened."""

from collections import deque
from functools import lru_cache

from squirrel_tui.engine.events import Ate, Ended, Event
from squirrel_tui.engine.view import Note, Tone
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


def _is_for_the_log(event: Event) -> bool:
    return bool(event.text) and not isinstance(event, Ended)  # the status bar has the ending


class EventLog(LineScroller):
    """Shows the words of the events that it is sent."""

    def __init__(self) -> None:
        super().__init__()
        self._notes: deque[Note] = deque(maxlen=_KEPT_EVENTS)

    def on_game_changed(self, message: GameChanged) -> None:
        if notes := [note_of(event) for event in message.events if _is_for_the_log(event)]:
            self._notes.extend(notes)
            self._rewrap()

    def on_game_shown(self, message: GameShown) -> None:
        self._notes.clear()
        self._notes.extend(map(note_of, filter(_is_for_the_log, message.log)))
        self._rewrap()

    def on_resize(self) -> None:
        self._rewrap()

    def _rewrap(self) -> None:
        width = self.size.width - 1  # the scrollbar's column
        *older, latest = self._notes or [Note("Event log", Tone.QUIET)]
        blocks = [_wrapped(note.text, Tone.QUIET, width) for note in older]
        blocks.append(_wrapped(latest.text, latest.tone, width))
        lines = [line for block in blocks for line in block]
        # Show the latest notes that fit whole, so that the log never begins in mid-sentence.
        shown = len(blocks.pop())
        while blocks and shown + len(blocks[-1]) <= self.size.height:
            shown += len(blocks.pop())
        self.show(lines + [()] * (self.size.height - shown))
        self.scroll_to(y=len(lines) - shown, animate=False, immediate=True, force=True)
