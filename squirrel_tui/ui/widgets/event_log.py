"""The log of what has happened."""

from functools import lru_cache

from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from squirrel_tui.core.view import Tone
from squirrel_tui.session.session import Session
from squirrel_tui.ui.widgets.changed import GameChanged
from squirrel_tui.ui.widgets.toned import Line, Toned, wrapped

_KEPT_EVENTS = 1_100  # enough for a maze with the most pieces allowed
_wrapped = lru_cache(2 * _KEPT_EVENTS)(wrapped)


class EventLog(Toned, ScrollView, can_focus=False):
    """Shows the session's log, and so follows an undo as readily as a move."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._lines: list[Line] = []

    def on_game_changed(self, message: GameChanged) -> None:
        if message.events is None or any(event.text for event in message.events):
            self._rewrap()

    def on_resize(self) -> None:
        self._rewrap()

    def _rewrap(self) -> None:
        width = self.size.width - 1  # the scrollbar's column
        events = self.session.log[-_KEPT_EVENTS:]
        self._lines = [line for text, tone, _ in events for line in _wrapped(text, tone, width)]
        self.virtual_size = Size(width, len(self._lines))
        self.scroll_end(animate=False, immediate=True, force=True, x_axis=False)
        self.refresh()

    def render_line(self, y: int) -> Strip:
        y += self.scroll_offset.y
        line = self._lines[y] if y < len(self._lines) else ()
        if y == 0 and not self._lines:
            line = wrapped("Event log", Tone.QUIET, self.size.width)[0]
        return self.strip_of(line, self.size.width)
