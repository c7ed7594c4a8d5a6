"""The review of a finished game."""

from textual import on, work
from textual.app import ComposeResult

from squirrel_tui.core.coach import Coach, Finding
from squirrel_tui.core.view import Note, Tone
from squirrel_tui.session.session import Session
from squirrel_tui.ui.keymap import bind
from squirrel_tui.ui.plumbing.background import off_thread
from squirrel_tui.ui.screens.page import BACK, Page
from squirrel_tui.ui.widgets.choice_list import Choice, ChoiceList
from squirrel_tui.ui.widgets.game_panel import GamePanel


class ReviewScreen(Page[int]):
    """Returns the move to resume before, if one is chosen."""

    BINDINGS = [BACK, bind("v", "back")]

    def __init__(self, session: Session, coach: Coach) -> None:
        super().__init__(f"Review: {session.heading}")
        self.choices = ChoiceList()
        self.panel = GamePanel(session.view, self.choices)
        self._coach = coach

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield self.panel
        yield from self.bottom_bars()

    @work
    async def on_mount(self) -> None:
        self.show_message("Going over your moves…")
        review = await off_thread(self._coach.review)
        self.panel.show(review.board)
        self.panel.maze.marks, self.panel.legend.entries = review.marks, review.legend
        self.show_message(review.summary, Tone.PLAIN)
        self.choices.offer([Choice(it.text, it, review.summary) for it in review.findings])

    @on(ChoiceList.Considered)
    def _show_finding(self, message: ChoiceList.Considered) -> None:
        text, finding, summary, *_ = message.choice
        assert isinstance(finding, Finding)
        self.panel.maze.point_at(finding.cell)
        self.status.show(Note(text, Tone.GUIDE), Note(f"{summary} Enter resumes.", Tone.QUIET))

    @on(ChoiceList.Chosen)
    def _resume(self, message: ChoiceList.Chosen) -> None:
        assert isinstance(message.choice.value, Finding)
        self.leave_with(message.choice.value.move)
