"""The game in sentences: what `--brief` prints, and what the page gives to a screen reader."""

from collections.abc import Iterable

from squirrel_tui.engine.events import Event
from squirrel_tui.engine.view import GameView, Phase
from squirrel_tui.session.session import Session
from squirrel_tui.support.text import counted


def after_moves(view: GameView, events: Iterable[Event], remark: str = "") -> list[str]:
    """Where everyone now stands, and what happened."""
    lines = [event.text for event in events if event.text]
    if view.phase is Phase.CONFIRMING:  # nobody has moved yet
        return lines
    return [f"{view.whereabouts()} {remark}".rstrip(), *lines]


def length_of_a_run(moves: int) -> str:
    return f"That was {counted(moves, 'move')}."


def summing_up(session: Session) -> list[str]:
    trick = f"The trick: {session.trick}." if session.trick else ""
    lines = [session.verdict, trick, session.comparison, session.share_line]
    return [line for line in lines if line]
