"""The review of a finished game."""

from dataclasses import replace

from textual import on, work

from squirrel_tui.engine.coach import Coach, ReviewPage
from squirrel_tui.engine.view import Tone
from squirrel_tui.session.session import Session
from squirrel_tui.ui.actions import BACK, Action, Row, bindings_of
from squirrel_tui.ui.screens.page import Page
from squirrel_tui.ui.themes import toned
from squirrel_tui.ui.widgets.choice_list import Choice, ChoiceList
from squirrel_tui.ui.widgets.game_panel import GamePanel


class ReviewScreen(Page[int]):
    """Returns the move to resume before, if one is chosen."""

    ACTIONS: list[Action["ReviewScreen"]] = [
        Action("r", "resume", "Play on from here", lambda it: it._may_resume, row=Row.MAIN),
        replace(BACK, label=lambda it: "Back" if it.choices.choices else "Stop"),
        Action("v", "back"),
    ]
    BINDINGS = bindings_of(ACTIONS)

    def __init__(self, session: Session, coach: Coach, *, can_resume: bool = True) -> None:
        super().__init__(f"Review: {session.heading}")
        self.choices: ChoiceList[ReviewPage] = ChoiceList()
        self.panel: GamePanel = GamePanel(session.view, self.choices)
        self._coach = coach
        self._can_resume = can_resume
        self._summary = ""

    @work
    async def on_mount(self) -> None:
        self.show_message(f"Going over your moves… {self.controls.to_stop}")
        with self.showing_refusals():
            review = await self.steady_app.off_thread(self._coach.review)
            self._summary = review.summary
            self.say(review.summary)
            first = next((index for index, page in enumerate(review.pages) if page.move), 0)
            self.choices.offer([Choice(page.title, page) for page in review.pages], first)

    @on(ChoiceList.Considered)
    def _show_page(self) -> None:
        page = self.choices.value
        self.panel.show(page.board)
        self.panel.maze.overlay = page.overlay
        self.panel.legend.entries = page.legend
        self.panel.legend.signs = ()
        self.say(page.title, page.in_words or page.text)
        self.status.show(toned(page.text, Tone.GUIDE), asides=[self._aside_to(page)])

    def _aside_to(self, page: ReviewPage) -> str:
        sentences = [] if self._summary in page.text else [self._summary]
        if self._may_resume:
            sentences.append(self.controls.to_play_on)
        elif len(self.choices.choices) > 1:
            sentences.append(self.controls.to_see_more)
        return " ".join(sentences)

    @property
    def _may_resume(self) -> bool:
        return self._can_resume and bool(self.choices.choices) and bool(self.choices.value.move)

    @on(ChoiceList.Chosen)
    def _choose(self) -> None:
        if self.controls.can_hover:  # or else choosing a page is the only way to see it
            self.action_resume()

    def action_resume(self) -> None:
        if self._may_resume:
            self.leave_with(self.choices.value.move)
