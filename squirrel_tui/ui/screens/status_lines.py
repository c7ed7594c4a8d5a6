"""What the status bar says about a game: the latest news, then what to do about it."""

from squirrel_tui.core.keys import KeySet
from squirrel_tui.core.view import Event, Phase, Tone
from squirrel_tui.session.session import Session


def status_lines(
    session: Session, keys: KeySet, notice: Event | None, bad_news: str
) -> list[Event]:
    view = session.view
    if view.phase.is_over:
        first, *rest = closing_lines(session)
        return [notice or first, *rest]
    tip = Event(session.origin.tip or view.guidance, Tone.QUIET)
    if view.phase is Phase.CONFIRMING:
        news, advice = Event(f"{view.prompt}Enter goes, Esc backs out."), tip
    elif session.cursor == 0:
        news, advice = tip, Event(keys.instruction, Tone.QUIET)
    else:
        news, advice = session.news[-1] if session.news else Event(), tip
    if bad_news:
        advice = Event(bad_news, Tone.HARM)
    advice = view.caution or advice
    if notice and view.phase is Phase.CONFIRMING and advice.tone is not Tone.HARM:
        return [notice, news]  # the question stays in view
    return [notice or news, advice]


def closing_lines(session: Session) -> list[Event]:
    first, *rest = session.view.closing
    lines = [first, Event(" · ".join([*(event.text for event in rest), session.verdict]))]
    if share_line := session.share_line:
        lines.append(Event(share_line, Tone.GUIDE))
    return lines
