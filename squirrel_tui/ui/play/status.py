"""What the status bar says about a game. It repeats nothing that is elsewhere on the screen."""

from squirrel_tui.engine.commands import KeySet
from squirrel_tui.engine.view import Note, Phase, Tone
from squirrel_tui.session.session import Session
from squirrel_tui.ui.widgets.event_log import note_of

_GUIDED_TURNS = 3


def status_lines(
    session: Session, keys: KeySet, message: Note | None, bad_news: str, tip: str
) -> list[Note]:
    """The two most pressing things to say."""
    view = session.view
    if view.phase.is_over:
        first, *rest = closing_lines(session)
        return [message or first, *rest]
    notes = [message]
    if view.phase is Phase.CONFIRMING:
        notes.append(Note(f"{view.prompt}Enter goes, Esc backs out."))
    if bad_news and not message:
        notes.append(Note(bad_news, Tone.HARM))
    notes += [view.caution, Note(tip, Tone.QUIET)]
    if session.cursor < _GUIDED_TURNS and not (session.cursor == 0 and (message or tip)):
        notes.append(Note(view.guidance, Tone.QUIET))
    if session.cursor == 0:
        notes.append(Note(keys.instruction, Tone.QUIET))
    return [note for note in notes if note and note.text][:2]


def closing_lines(session: Session) -> list[Note]:
    first, *rest = session.view.closing
    if session.share_line:
        return [note_of(first), Note(session.share_line, Tone.GUIDE)]
    return [note_of(first), *(Note(event.text) for event in rest)]
