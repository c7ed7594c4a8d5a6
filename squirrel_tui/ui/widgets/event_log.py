"""The log of what has happened."""

from functools import lru_cache

from squirrel_tui.core.view import Event, Tone
from squirrel_tui.session.session import Session
from squirrel_tui.ui.widgets.changed import GameChanged
from squirrel_tui.ui.widgets.line_scroller import LineScroller
from squirrel_tui.ui.widgets.toned import wrapped

_KEPT_EVENTS = 1_100  # enough for a maze with the most pieces allowed
_PLACEHOLDER = Event("Event log", Tone.QUIET)
_wrapped = lru_cache(2 * _KEPT_EVENTS)(wrapped)


class EventLog(LineScroller):
    """Shows the session's log, and so follows an undo as readily as a move."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session

    def on_game_changed(self, message: GameChanged) -> None:
        if message.events is None or any(event.text for event in message.events):
            self._rewrap()

    def on_resize(self) -> None:
        self._rewrap()

    def _rewrap(self) -> None:
        width = self.size.width - 1  # the scrollbar's column
        events = self.session.log[-_KEPT_EVENTS:] or [_PLACEHOLDER]
        self.show([line for text, tone, _ in events for line in _wrapped(text, tone, width)])
        self.scroll_end(animate=False, immediate=True, force=True, x_axis=False)
