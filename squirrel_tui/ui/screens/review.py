"""The review of a finished game."""

from textual import on, work

from squirrel_tui.engine.coach import Coach, ReviewPage
from squirrel_tui.engine.view import Tone
from squirrel_tui.session.session import Session
from squirrel_tui.ui.keymap import bind
from squirrel_tui.ui.screens.page import BACK, Page
from squirrel_tui.ui.themes import toned
from squirrel_tui.ui.widgets.choice_list import Choice, ChoiceList
from squirrel_tui.ui.widgets.game_panel import GamePanel


class ReviewScreen(Page[int]):
    """Returns the move to resume before, if one is chosen."""

    BINDINGS = [BACK, bind("v", "back")]

    def __init__(self, session: Session, coach: Coach, *, can_resume: bool = True) -> None:
        super().__init__(f"Review: {session.heading}")
        self.choices: ChoiceList[ReviewPage] = ChoiceList()
        self.panel: GamePanel = GamePanel(session.view, self.choices)
        self._coach = coach
        self._can_resume = can_resume
        self._summary = ""

    @work
    async def on_mount(self) -> None:
        self.show_message("Going over your moves… Esc stops.")
        with self.showing_refusals():
            review = await self.steady_app.off_thread(self._coach.review)
            self._summary = review.summary
            first = next((index for index, page in enumerate(review.pages) if page.move), 0)
            self.choices.offer([Choice(page.title, page) for page in review.pages], first)

    @on(ChoiceList.Considered)
    def _show_page(self) -> None:
        page = self.choices.value
        self.panel.show(page.board)
        self.panel.maze.overlay = page.overlay
        self.panel.legend.entries = page.legend
        self.panel.legend.signs = ()
        more = "↑ and ↓ show more."
        if page.move and self._can_resume:
            more = "Enter plays on from here, as assisted."
        self.status.show(toned(page.text, Tone.GUIDE), asides=[f"{self._summary} {more}"])

    @on(ChoiceList.Chosen)
    def _resume(self) -> None:
        if self.choices.value.move and self._can_resume:
            self.leave_with(self.choices.value.move)
