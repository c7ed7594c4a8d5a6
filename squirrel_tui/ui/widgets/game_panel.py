"""The maze, the scoreboard and the event log, side by side."""

from collections.abc import Sequence

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from squirrel_tui.engine.events import Event
from squirrel_tui.engine.view import GameView
from squirrel_tui.ui.widgets.base import GameChanged, GameShown
from squirrel_tui.ui.widgets.event_log import EventLog
from squirrel_tui.ui.widgets.legend import Legend
from squirrel_tui.ui.widgets.maze_widget import MazeWidget
from squirrel_tui.ui.widgets.scoreboard import Scoreboard


class GamePanel(Horizontal):
    """Shows any game. Placing, playing, replaying and reviewing each put one on their screen."""

    def __init__(self, view: GameView, *extras: Widget) -> None:
        super().__init__()
        self.maze = MazeWidget(view)
        self.scoreboard = Scoreboard(view)
        self.legend = Legend()
        self.legend.entries = view.legend
        self.legend.signs = view.signs
        self.event_log = EventLog()
        self._extras = extras

    def compose(self) -> ComposeResult:
        yield self.maze
        with Vertical(id="side"):
            yield from self._extras
            yield self.scoreboard
            yield self.legend
            yield self.event_log

    def announce(self, events: Sequence[Event]) -> None:
        for widget in (self.maze, self.scoreboard, self.event_log):
            widget.post_message(GameChanged(events))

    def show(self, view: GameView, log: Sequence[Event] = ()) -> None:
        self.legend.entries = view.legend
        self.legend.signs = view.signs
        for widget in (self.maze, self.scoreboard, self.event_log):
            widget.post_message(GameShown(view, tuple(log)))

    @on(MazeWidget.Fitted)
    def _suit_the_scale(self, message: MazeWidget.Fitted) -> None:
        self.scoreboard.shows_compass = not message.is_whole
