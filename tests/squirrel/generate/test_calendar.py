"""The year of daily chases, and the command that checks it."""

import hashlib
from datetime import date, timedelta

import pytest

from squirrel_tui.board.library.calendar import (
    FILE,
    FIRST_DAY,
    chase_of,
    has_a_chase,
    read_calendar,
)
from squirrel_tui.squirrel.generate.chases.figures import Kind
from tests.calendar_of_chases import (
    chase_for,
    complaints,
    criteria_of_week,
    criteria_of_year,
    repeats_in,
    shape_of,
)
from tests.support.chase_rules import par_of


def test_the_file_is_as_it_was_promised():
    """Players share these boards by their dates. Never change this hash."""
    digest = hashlib.sha256(FILE.read_text(encoding="utf-8").encode()).hexdigest()
    assert digest == "37a0b46ccdc164883e68f3fd83bd0fd99f3e9158a27c52787b9b37b0baa4ca54"


def test_any_year_of_dates_gives_260_different_chases():
    days = (date(2027, 6, 1) + timedelta(days) for days in range(364))
    assert len({shape_of(chase_of(day)) for day in days if has_a_chase(day)}) == 260


def test_a_sample_meets_its_measures_and_no_board_is_a_repeat():
    calendar = read_calendar()
    sample = dict(list(criteria_of_year().items())[::13])  # which takes each weekday in turn
    assert list(complaints(calendar, sample)) == []
    for day, criteria in sample.items():
        par = par_of(calendar[day])
        assert (par_of(calendar[day].replace("F", " ")) or -10) + 10 <= par <= criteria.most_moves


@pytest.mark.parametrize("kind", [Kind.DEN, Kind.POISON, Kind.JAM])
def test_each_week_has_this_kind_and_any_weekday_may(kind):
    weekdays = set()
    for week in range(52):
        (day,) = (day for day, criteria in criteria_of_week(week).items() if criteria.kind is kind)
        weekdays.add(f"{day:%a}")
    assert weekdays == {"Mon", "Tue", "Thu", "Fri", "Sat"}


def test_the_search_still_makes_the_first_board():
    assert chase_for(FIRST_DAY, criteria_of_year()[FIRST_DAY], attempt=0) == chase_of(FIRST_DAY)


def test_the_check_names_a_board_that_falls_short_or_comes_again():
    monday = chase_of(FIRST_DAY)
    saturday = FIRST_DAY + timedelta(5)
    found = list(complaints({saturday: monday}, criteria_of_week(0)))
    assert "2026-12-26: too few feints" in found and "2026-12-21: no board" in found
    mirrored = "".join(f"{row[::-1]}\n" for row in monday.splitlines())
    much_later = FIRST_DAY + timedelta(weeks=40)
    assert repeats_in({FIRST_DAY: monday, much_later: mirrored}) == {much_later: FIRST_DAY}
