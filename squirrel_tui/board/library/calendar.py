"""The calendar: a year of daily chases, made beforehand and kept in one text file."""

from datetime import date, timedelta

from squirrel_tui.board.library.packs import FOLDER

FILE = FOLDER / "calendar" / "daily-chases.txt"
FIRST_DAY = date(2026, 12, 21)  # a Monday
WEEKS = 52

_RIDDLE_DAYS = (3, 7)  # Wednesday and Sunday


def has_a_chase(day: date) -> bool:
    return day.isoweekday() not in _RIDDLE_DAYS


def is_in_the_calendar(day: date) -> bool:
    return FIRST_DAY <= day < FIRST_DAY + timedelta(weeks=WEEKS)


def read_calendar() -> dict[date, str]:
    """Each day's board, as the lines of a maze file."""
    _introduction, *entries = FILE.read_text(encoding="utf-8").split("\n\n")
    boards = {}
    for entry in entries:
        heading, *rows = entry.splitlines()
        _weekday, day = heading.split()
        boards[date.fromisoformat(day)] = "".join(f"{row}\n" for row in rows)
    return boards


def chase_of(day: date) -> str:
    """A day outside the calendar wraps round, to the same day of the week."""
    days_in = (day - FIRST_DAY).days % (7 * WEEKS)
    return read_calendar()[FIRST_DAY + timedelta(days_in)]
