"""The messages that take a game to the widgets that show it."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual.message import Message

from squirrel_tui.engine.events import Event
from squirrel_tui.engine.view import GameView


@dataclass
class GameChanged(Message, bubble=False):
    """These things have just happened."""

    events: Sequence[Event]


@dataclass
class GameShown(Message, bubble=False):
    """Show this in place of what was there: it is another game, or moves were taken back."""

    view: GameView
    log: Sequence[Event]
