"""The maze, the scoreboard and the event log around one session: for playing, and for replays."""

from collections.abc import Sequence

from textual import work
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from squirrel_tui.core.view import Event
from squirrel_tui.session.session import Session
from squirrel_tui.ui.background import off_thread
from squirrel_tui.ui.screens.page import Page
from squirrel_tui.ui.widgets.changed import GameChanged
from squirrel_tui.ui.widgets.event_log import EventLog
from squirrel_tui.ui.widgets.maze_view import MazeView
from squirrel_tui.ui.widgets.scoreboard import Legend, Scoreboard


class BoardScreen(Page):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.maze = MazeView(session.view)
        self.scoreboard = Scoreboard(session)
        self.legend = Legend(session.view.legend)
        self.event_log = EventLog(session)

    def body(self) -> Widget:
        side = Vertical(self.scoreboard, self.legend, self.event_log, id="side")
        return Horizontal(self.maze, side, id="body")

    def show_session(self, session: Session) -> None:
        self.session = self.scoreboard.session = self.event_log.session = session
        self.maze.show(session.view)
        self.legend.show(session.view.legend)

    def announce(self, events: Sequence[Event] | None) -> None:
        """Tell each widget what happened; None when anything may have changed."""
        if self.session.view.phase.is_over:  # an ending may reveal the board
            events = None
        for widget in (self.maze, self.scoreboard, self.event_log):
            widget.post_message(GameChanged(events))
        self.show_bars()

    def show_bars(self) -> None:
        session = self.session
        notes = [f"seed {session.origin.seed}"] if session.origin.seed else []
        self.title_bar.show(
            session.origin.title, " · ".join(["assisted"] * bool(session.assists) + notes)
        )

    def find_par(self) -> None:
        self.workers.cancel_group(self, "par")
        if self.session.is_dealt and self.session.par is None:
            self._find_par()

    @work(group="par")
    async def _find_par(self) -> None:
        self.session.par = await off_thread(self.session.game.coach().par)
        self.par_found()

    def par_found(self) -> None:
        self.scoreboard.redraw()
        self.show_bars()

    def on_maze_view_fitted(self, message: MazeView.Fitted) -> None:
        self.scoreboard.shows_compass = not message.is_whole
        self.scoreboard.redraw()
