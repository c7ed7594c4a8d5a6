"""A finished game, told turn by turn."""

from collections.abc import Iterator

from squirrel_tui.session.session import Session


def transcript(session: Session, warning: str = "", *, brief: bool = False) -> Iterator[str]:
    view = session.view
    session.seek(0)
    yield f"Replay of {session.heading}"
    if warning:
        yield warning
    yield view.whereabouts() if brief else view.picture()
    for number, turn in enumerate(session.turns, 1):
        events = session.step_forward()
        yield f"Turn {number}: {turn}, now at {view.player}"
        yield from (event.text for event in events if event.text)
    if not brief:
        yield view.picture()
    session.find_par()
    yield f"{session.verdict} {warning}".rstrip()
