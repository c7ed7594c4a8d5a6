"""How far the player has come: through the campaign, and from day to day."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta

from squirrel_tui.board.library.calendar import FIRST_DAY
from squirrel_tui.engine.par import MAX_STARS
from squirrel_tui.session.dailies import DAILY_KINDS, Daily, board_of, todays_board
from squirrel_tui.session.setups import CAMPAIGN, Level, Setup
from squirrel_tui.support import clock
from squirrel_tui.support.text import counted

_A_DAY = timedelta(days=1)
_FIRST_BOARDS = 3  # of the campaign
_A_WEEK = 7  # days
_MOST_DAYS = 3653  # in the calendar, whatever the clock may say


def last_days(count: int) -> list[date]:
    """Today is the last."""
    today = clock.today()
    return [today - timedelta(days_ago) for days_ago in reversed(range(count))]


@dataclass(frozen=True)
class Progress:
    """The most stars won on each built-in board and each daily, with help or without."""

    _stars: dict[tuple[str, str], int] = field(default_factory=dict)  # by mode and label

    def stars_on(self, setup: Setup) -> int:
        return self._stars.get((setup.mode, setup.label), 0)

    def after(self, setup: Setup, stars: int) -> Progress:
        return Progress(self._stars | {(setup.mode, setup.label): max(stars, self.stars_on(setup))})

    @property
    def unsolved(self) -> Level | None:
        """The first such board of the campaign."""
        return next((level for level in CAMPAIGN if not self.stars_on(level)), None)

    @property
    def is_a_newcomer(self) -> bool:
        """Whether a daily would be too much: none is won, and no fox has been fooled yet."""
        return not self.days_won() and self.unsolved in CAMPAIGN[:_FIRST_BOARDS]

    @property
    def campaign(self) -> str:
        return self.stars_among(CAMPAIGN)

    def stars_among(self, boards: Sequence[Setup]) -> str:
        return f"★ {sum(map(self.stars_on, boards))}/{MAX_STARS * len(boards)}"

    def one_more(self) -> Setup | None:
        """A day missed this week, or else the campaign's next board, or else any day missed."""
        earlier = reversed(self.days_so_far()[:-1])
        missed = next((board for board in map(board_of, earlier) if not self.stars_on(board)), None)
        is_recent = missed is not None and missed.day in last_days(_A_WEEK)
        return missed if is_recent else self.unsolved or missed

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

    def days_won(self) -> list[date]:
        """In order, up to today."""
        days = set()
        for (mode, label), stars in self._stars.items():
            if mode in DAILY_KINDS and stars > 0:
                with suppress(ValueError):  # a damaged row
                    days.add(date.fromisoformat(label))
        return sorted(day for day in days if day <= clock.today())

    def days_so_far(self) -> list[date]:
        """From the first daily chase, or from an earlier day that was won."""
        today = clock.today()
        first = min(FIRST_DAY, today, *self.days_won())
        return last_days(min((today - first).days + 1, _MOST_DAYS))

    @property
    def best_streak(self) -> int:
        best = 0
        streak = 0
        day_before = None
        for day in self.days_won():
            goes_on = day_before is not None and day - day_before == _A_DAY
            streak = streak + 1 if goes_on else 1
            best = max(best, streak)
            day_before = day
        return best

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
        days = last_days(_A_WEEK)
        stars = [self.stars_of_day(day) for day in days]
        return [
            " ".join(f"{day:%a}"[:2] for day in days),
            " ".join(f"{count}★" if count else "··" for count in stars),
            self.streak_in_words,
        ]
