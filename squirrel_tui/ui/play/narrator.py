"""Telling a screen reader about the game in play."""

from collections.abc import Callable, Sequence

from squirrel_tui.engine.events import Event
from squirrel_tui.engine.view import Phase
from squirrel_tui.session import narration
from squirrel_tui.session.controller import Controller
from squirrel_tui.support.text import counted
from squirrel_tui.ui.widgets.result_card import Card

_KEYS = "Press o to hear the board, or ? for help."


class Narrator:
    """Says what `--brief` would print. Whatever stays true is said once, when it is new."""

    def __init__(self, controller: Controller, say: Callable[..., None]) -> None:
        self._controller = controller
        self._say = say
        self._session_id = ""
        self._moves = 0
        self._standing_news: list[str] = []

    def tell_of_the_board(self) -> None:
        """It is another game, or moves were taken back."""
        session = self._controller.session
        if session.id != self._session_id:
            self._session_id = session.id
            self._say(str(session.heading), session.heading.tip, _KEYS)
        elif session.view.moves < self._moves:
            self._say(f"Took back {counted(self._moves - session.view.moves, 'move')}.")
        self._moves = session.view.moves
        self.tell_of_moves(session.view.closing)

    def tell_of_the_return(self) -> None:
        """Whatever was open over the game has been closed."""
        session = self._controller.session
        self._say(f"Back in {session.heading}.")

    def tell_of_moves(self, events: Sequence[Event]) -> None:
        view = self._controller.session.view
        made = view.moves - self._moves
        self._moves = view.moves
        remark = narration.length_of_a_run(made) if made > 1 else ""
        self._say(*narration.after_moves(view, events, remark))
        if view.phase is Phase.CONFIRMING:
            self._say(view.caution.text if view.caution else "", view.prompt)

    def tell_the_news(self, preview: str, card: Card | None) -> None:
        controller = self._controller
        session = controller.session
        hint = controller.hint.in_words or controller.hint.text
        news = [*controller.new_rules, preview, hint, controller.bad_news]
        if session.par and session.par.target and not card:
            news.append(f"This board: {session.par}.")
        if card and (session.par or not session.coach()):  # or the stars are still to come
            news += narration.summing_up(session)
            if not controller.is_recalling:
                news.append(" ".join(f"{step.key}: {step.label}." for step in card.steps))
        self._say(*(line for line in news if line not in self._standing_news))
        self._standing_news = news
