"""The two files of daily chases, and the command that checks the chosen weeks."""

import hashlib
from datetime import date, timedelta

import pytest

from squirrel_tui.board.library.calendar import (
    CHOSEN_FILE,
    YEAR_FILE,
    Entry,
    chase_of,
    chase_of_the_year,
    has_a_chase,
    read_calendar,
)
from tests.calendar_of_chases import DAYS, complaints, ends_with_the_fence
from tests.support.gardens import SHUT_OUT

MONDAY, TUESDAY = DAYS[:2]
FENCE_LAST = "*@...AF*"


def digest_of(file):
    boards = "".join(f"{day}{entry.board}" for day, entry in read_calendar(file).items())
    return hashlib.sha256(boards.encode()).hexdigest()[:16]


def test_the_boards_are_as_they_were_released():
    """A day's board never changes once that day has come. Add a file for later days instead."""
    assert (digest_of(YEAR_FILE), digest_of(CHOSEN_FILE)) == (
        "57becbcbcab87c40",
        "e3133b866a95860a",
    )


def test_any_later_year_of_dates_gives_260_different_chases():
    days = (date(2027, 6, 1) + timedelta(days) for days in range(364))
    assert len({chase_of(day) for day in days if has_a_chase(day)}) == 260


@pytest.mark.parametrize("text", ["2026-01-05", "2027-01-02", "2027-04-05", "2028-01-03"])
def test_the_days_around_the_chosen_weeks_keep_their_boards(text):
    day = date.fromisoformat(text)
    assert chase_of(day) == chase_of_the_year(day)


def test_the_chosen_weeks_keep_every_rule():
    assert len(DAYS) == 91 and all(map(has_a_chase, DAYS))
    assert list(complaints(read_calendar(CHOSEN_FILE))) == []


def test_the_check_names_each_rule_that_is_broken():
    calendar = dict(read_calendar(CHOSEN_FILE))
    for day in DAYS[:7]:
        calendar[day] = Entry(SHUT_OUT, ["A title that is far too long", "fun 3, difficulty 2"])
    for day in DAYS[7:14]:
        calendar[day] = Entry(FENCE_LAST, ["Fence", "fun 4, difficulty 2"])
    assert set(complaints(calendar)) >= {
        f"{MONDAY}: it was rated too low",
        f"{MONDAY}: its title does not fit",
        f"{MONDAY}: two new pieces at once",
        f"{TUESDAY}: the same pieces as the day before",
        f"{TUESDAY}: it shares 9 moves with {MONDAY}",
        f"{TUESDAY}: it has the title of {MONDAY}",
        f"the week of {MONDAY}: Monday is too long",
        f"the week of {MONDAY}: Monday's trick does not come back",
        f"the week of {MONDAY}: Saturday is not the hardest",
        f"the week of {MONDAY}: it has no log",
        f"the week of {DAYS[7]}: too many last nuts are fences",
    }
    assert not ends_with_the_fence(SHUT_OUT)
