"""The review of a finished game."""

from collections.abc import Callable
from functools import partial

from textual import work
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from squirrel_tui.core.coach import Finding
from squirrel_tui.core.view import Event, Tone
from squirrel_tui.session.session import Session
from squirrel_tui.ui.background import off_thread
from squirrel_tui.ui.keymap import bind
from squirrel_tui.ui.screens.choices import Choice, ChoiceScreen
from squirrel_tui.ui.widgets.maze_view import MazeView
from squirrel_tui.ui.widgets.scoreboard import Legend


class ReviewScreen(ChoiceScreen):
    BINDINGS = [bind("enter", "choose", "Resume before that move", "enter"), bind("v", "back")]

    def __init__(self, session: Session, resume_before: Callable[[int], None]) -> None:
        super().__init__(f"Review: {session.origin}")
        self._coach = session.game.coach()
        self._resume_before = resume_before
        self._maze = MazeView(session.view)
        self._legend = Legend()
        self._findings: dict[str, Finding] = {}
        self._summary = ""

    def body(self) -> Widget:
        return Horizontal(self._maze, Vertical(self._legend, self.options, id="side"), id="body")

    def on_mount(self) -> None:
        self.status.show(Event("Going over your moves…", Tone.GUIDE))
        self._review()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "choose" or bool(self._findings)

    @work
    async def _review(self) -> None:
        review = await off_thread(self._coach.review)
        self._maze.show(review.board)
        self._maze.marks = review.marks
        self._legend.show(review.legend)
        self._summary = review.summary
        self._findings = {finding.text: finding for finding in review.findings}
        self.status.show(Event(review.summary))
        self.offer(
            [
                Choice(finding.text, partial(self._resume_before, finding.move), ends_group=True)
                for finding in review.findings
            ]
        )
        self.refresh_bindings()

    def consider(self, choice: Choice) -> None:
        self._maze.point_at(self._findings[choice.label].cell)
        note = Event(
            f"{self._summary} Each saving is for one decision. Resuming is assisted.", Tone.QUIET
        )
        self.status.show(Event(choice.label, Tone.GUIDE), note)
