"""What the status bar says about a game: the latest news, then what to do about it."""

from squirrel_tui.core.keys import KeySet
from squirrel_tui.core.view import Note, Phase, Tone
from squirrel_tui.session.session import Session
from squirrel_tui.ui.widgets.event_log import note_of


def status_lines(session: Session, keys: KeySet, message: Note | None, bad_news: str) -> list[Note]:
    view = session.view
    if view.phase.is_over:
        first, *rest = closing_lines(session)
        return [message or first, *rest]
    tip = Note(session.heading.tip or view.guidance, Tone.QUIET)
    if view.phase is Phase.CONFIRMING:
        news, advice = Note(f"{view.prompt}Enter goes, Esc backs out."), tip
    elif session.cursor == 0:
        news, advice = tip, Note(keys.instruction, Tone.QUIET)
    else:
        news, advice = note_of(session.news[-1]) if session.news else Note(), tip
    if bad_news:
        advice = Note(bad_news, Tone.HARM)
    advice = view.caution or advice
    if message and view.phase is Phase.CONFIRMING:
        return [message, news]  # the question stays in view
    return [message or news, advice]


def closing_lines(session: Session) -> list[Note]:
    first, *rest = session.view.closing
    lines = [note_of(first), Note(" · ".join([*(event.text for event in rest), session.verdict]))]
    if share_line := session.share_line:
        lines.append(Note(share_line, Tone.GUIDE))
    return lines
