"""The message that takes a game's events to the widgets."""

from collections.abc import Sequence

from textual.message import Message

from squirrel_tui.core.view import Event


class GameChanged(Message, bubble=False):
    """`events` is None when anything may have changed, as after an undo."""

    def __init__(self, events: Sequence[Event] | None) -> None:
        super().__init__()
        self.events = events
