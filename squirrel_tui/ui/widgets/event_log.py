"""The log of what has happened."""

from bisect import bisect_left
from collections.abc import Iterable

from rich.style import Style
from rich.text import Text
from textual.geometry import Size
from textual.widgets import RichLog

from squirrel_tui.engine.events import Ate, Ended, Event
from squirrel_tui.engine.view import Tone
from squirrel_tui.ui.widgets.base import GameChanged, GameShown, Painted

_REWRITTEN = 100  # entries; after an undo, wrapping more than these again would be felt


def tone_of(event: Event) -> Tone:
    """An event is a fact. Here it gets a colour."""
    match event:
        case Ate(change=change):
            return Tone.HARM if change < 0 else Tone.GOOD
        case Ended(won=won):
            return Tone.RICH if won else Tone.HARM
    return Tone.NORMAL


def _for_the_log(events: Iterable[Event]) -> list[Event]:
    return [it for it in events if it.text and not isinstance(it, Ended)]  # the status bar has that


class EventLog(Painted, RichLog, can_focus=False):
    """Shows the words of the events that it is sent."""

    def __init__(self) -> None:
        super().__init__(wrap=True, auto_scroll=False)
        self._events: list[Event] = []
        self._starts: list[int] = []  # the line on which each entry begins

    def on_game_changed(self, message: GameChanged) -> None:
        events = _for_the_log(message.events)
        if events:
            self._events += events
            self._add(events)

    def on_game_shown(self, message: GameShown) -> None:
        events = _for_the_log(message.log)
        if events != self._events:
            self._events = events
            self.repaint()

    def repaint(self) -> None:
        self._starts = []
        self._add(self._events[-_REWRITTEN:])

    def _add(self, events: list[Event]) -> None:
        width, height = self.scrollable_content_region.size
        if not self._starts:
            self.clear()
        if not (width and height):  # it is written once it has a size
            return
        for event in events:
            self._starts.append(len(self.lines))
            ink = Style(color=self.painter.style_of(tone_of(event)).color)
            self.write(Text(event.text, ink), width=width)
        if not self._starts:
            ink = Style(color=self.painter.style_of(Tone.QUIET).color)
            self.write(Text("Event log", ink), width)
        # Show the latest entries that fit whole, so that the log never begins in mid-sentence.
        first = min(bisect_left(self._starts, len(self.lines) - height), len(self._starts) - 1)
        top = self._starts[first] if self._starts else 0
        self.virtual_size = Size(width, max(top + height, len(self.lines)))
        self.scroll_to(y=top, animate=False, immediate=True, force=True)
