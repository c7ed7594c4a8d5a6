"""A session for each way to start a game."""

from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import Classic, Daily, Level, Odyssey, Puzzle


def _starting(kind):
    return lambda *arguments, **options: Session.start(kind(*arguments, **options))


classic, daily, level, odyssey, puzzle = map(_starting, (Classic, Daily, Level, Odyssey, Puzzle))
