"""How far the player has come: through the campaign, and from day to day."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date, timedelta

from squirrel_tui.engine.par import MAX_STARS
from squirrel_tui.session.dailies import DAILY_KINDS, Daily, board_of, todays_board
from squirrel_tui.session.setups import CAMPAIGN, Level, Setup
from squirrel_tui.support import clock
from squirrel_tui.support.text import counted

_A_DAY = timedelta(days=1)


def last_seven_days() -> list[date]:
    """Today is the last."""
    today = clock.today()
    return [today - timedelta(days_ago) for days_ago in range(6, -1, -1)]


class Progress:
    """The most stars won on each built-in board and each daily, with help or without."""

    def __init__(self, stars: Mapping[tuple[str, str], int] | None = None) -> None:
        self._stars = dict(stars or {})  # by mode and label

    def stars_on(self, setup: Setup) -> int:
        return self._stars.get((setup.mode, setup.label), 0)

    def after(self, setup: Setup, stars: int) -> Progress:
        return Progress(self._stars | {(setup.mode, setup.label): max(stars, self.stars_on(setup))})

    @property
    def unsolved(self) -> Level | None:
        """The first such board of the campaign."""
        return next((level for level in CAMPAIGN if not self.stars_on(level)), None)

    @property
    def campaign(self) -> str:
        return f"★ {sum(map(self.stars_on, CAMPAIGN))}/{MAX_STARS * len(CAMPAIGN)}"

    @property
    def waiting(self) -> Daily | None:
        """Today's board, until it is solved."""
        board = todays_board()
        return None if self.stars_on(board) else board

    @property
    def next_board(self) -> str:
        """When there will be something new to play."""
        if self.waiting:
            return f"Today's {self.waiting.kind.name} is waiting."
        tomorrows = board_of(clock.today() + _A_DAY)
        return f"New {tomorrows.kind.name} at midnight."

    def stars_of_day(self, day: date) -> int:
        """Those of the day's board, or else of any other daily of that day."""
        others = [self.stars_on(Daily(day, kind)) for kind in DAILY_KINDS.values()]
        return self.stars_on(board_of(day)) or max(others)

    @property
    def streak(self) -> int:
        """The days in a row with a win. Today is not missed until it is over."""
        day = clock.today()
        if not self.stars_of_day(day):
            day -= _A_DAY
        streak = 0
        while self.stars_of_day(day):
            streak += 1
            day -= _A_DAY
        return streak

    @property
    def streak_in_words(self) -> str:
        streak = self.streak
        return f"{counted(streak, 'day')} in a row" if streak else "A new one every day"

    def week(self) -> list[str]:
        """Three lines: the last seven days, their stars, and the streak."""
        days = last_seven_days()
        stars = [self.stars_of_day(day) for day in days]
        return [
            " ".join(f"{day:%a}"[:2] for day in days),
            " ".join(f"{count}★" if count else "··" for count in stars),
            self.streak_in_words,
        ]
