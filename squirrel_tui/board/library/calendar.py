"""The calendar of daily chases, which is kept in two text files.

One has a year of chases, five a week, and every date wraps round to it. The other has the chosen
weeks, with seven a week, which take their place.
"""

from datetime import date, timedelta
from functools import cache
from pathlib import Path
from typing import NamedTuple

from squirrel_tui.board.library.packs import FOLDER
from squirrel_tui.board.maze_file import WALL

YEAR_FILE = FOLDER / "calendar" / "daily-chases.txt"
FIRST_DAY = date(2026, 12, 21)  # a Monday
WEEKS = 52

CHOSEN_FILE = FOLDER / "calendar" / "chosen-chases.txt"
FIRST_CHOSEN_DAY = date(2027, 1, 4)
LAST_CHOSEN_DAY = date(2027, 4, 4)

_RIDDLE_DAYS = (3, 7)  # Wednesday and Sunday


class Entry(NamedTuple):
    """One day of a file."""

    board: str  # as the lines of a maze file
    notes: list[str]  # the lines between its date and its board; the first is its title


def is_chosen(day: date) -> bool:
    return FIRST_CHOSEN_DAY <= day <= LAST_CHOSEN_DAY


def has_a_chase(day: date) -> bool:
    return is_chosen(day) or day.isoweekday() not in _RIDDLE_DAYS


def has_a_replaced_chase(day: date) -> bool:
    return is_chosen(day) and day.isoweekday() not in _RIDDLE_DAYS


def is_in_the_calendar(day: date) -> bool:
    return FIRST_DAY <= day < FIRST_DAY + timedelta(weeks=WEEKS)


@cache
def read_calendar(file: Path) -> dict[date, Entry]:
    _introduction, *texts = file.read_text(encoding="utf-8").split("\n\n")
    entries = {}
    for text in texts:
        heading, *lines = text.splitlines()
        _weekday, day = heading.split()
        rows = [f"{line}\n" for line in lines if line.startswith(WALL)]
        notes = [line for line in lines if not line.startswith(WALL)]
        entries[date.fromisoformat(day)] = Entry("".join(rows), notes)
    return entries


def chase_of(day: date) -> str:
    return read_calendar(CHOSEN_FILE)[day].board if is_chosen(day) else chase_of_the_year(day)


def chase_of_the_year(day: date) -> str:
    """A day outside the year wraps round, to the same day of the week."""
    days_in = (day - FIRST_DAY).days % (7 * WEEKS)
    return read_calendar(YEAR_FILE)[FIRST_DAY + timedelta(days_in)].board


def title_of(day: date) -> str:
    """Only a chosen chase has one."""
    return read_calendar(CHOSEN_FILE)[day].notes[0] if is_chosen(day) else ""
