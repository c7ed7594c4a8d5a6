"""What the widgets that show a game share: two messages, and the app's painter and controls."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from textual import on
from textual.events import Resize
from textual.message import Message
from textual.widget import Widget

from squirrel_tui.engine.events import Event
from squirrel_tui.engine.view import GameView
from squirrel_tui.ui.art.painter import Painter
from squirrel_tui.ui.controls import Controls


@dataclass
class GameChanged(Message, bubble=False):
    """These things have just happened."""

    events: Sequence[Event]


@dataclass
class GameShown(Message, bubble=False):
    """Show this in place of what was there: it is another game, or moves were taken back."""

    view: GameView
    log: Sequence[Event]


def controls_of(widget: Widget) -> Controls:
    return cast(Controls, widget.app.host.controls)  # type: ignore[attr-defined]


class Painted(Widget):
    """A widget that draws with the app's painter, and draws again when that changes."""

    @property
    def painter(self) -> Painter:
        return cast(Painter, self.app.painter)  # type: ignore[attr-defined]

    def repaint(self) -> None:
        raise NotImplementedError

    def on_mount(self) -> None:
        self.watch(self.app, "painter", self.repaint, init=False)

    @on(Resize)
    def _repaint_at_the_new_size(self) -> None:
        self.call_next(self.repaint)
