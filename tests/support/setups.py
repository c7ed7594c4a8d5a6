"""A session for each way to start a game."""

from datetime import date

from squirrel_tui.session.dailies import DAILY_PUZZLE, Daily
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import Classic, Level, Odyssey, Puzzle


def _starting(kind):
    return lambda *arguments, **options: Session.start(kind(*arguments, **options))


classic, level, odyssey, puzzle = map(_starting, (Classic, Level, Odyssey, Puzzle))


def daily(day=None, kind=DAILY_PUZZLE):
    return Session.start(Daily(day or date.today(), kind))
