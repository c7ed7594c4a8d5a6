"""Reading the values of options."""

import re
from argparse import ArgumentTypeError
from collections.abc import Callable
from contextlib import suppress
from datetime import date

from squirrel_tui.board.geometry import Position
from squirrel_tui.support.chance import seed_from_spelling
from squirrel_tui.support.errors import Refused
from squirrel_tui.support.text import shortened

MAX_SEED_LENGTH = 200


def _expected(what: str, text: str) -> ArgumentTypeError:
    return ArgumentTypeError(f"expected {what}, not {shortened(text, 40)!r}")


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        with suppress(ValueError):
            if low <= (number := int(text)) <= high:
                return number
        raise _expected(f"a whole number from {low:,} to {high:,}", text)

    return read


def level_number(text: str) -> int:
    """The pack says which numbers it has."""
    try:
        return int(text)
    except ValueError:
        raise _expected("the number of a level", text) from None


def size(low: int, high: int) -> Callable[[str], tuple[int, int]]:
    def read(text: str) -> tuple[int, int]:
        if match := re.fullmatch(r"(\d{1,9})\s*[xX\u00d7]\s*(\d{1,9})", text.strip()):
            rows, columns = map(int, match.groups())
            if low <= min(rows, columns) and max(rows, columns) <= high:
                return rows, columns
        raise _expected(f"ROWSxCOLS, from {low}x{low} to {high}x{high}", text)

    return read


def position(text: str) -> Position:
    try:
        return Position.parse(text)
    except Refused:
        raise _expected("ROW,COL, such as 7,23", text) from None


def seed(text: str) -> str:
    found = seed_from_spelling(text.strip())
    if not 0 < len(found) <= MAX_SEED_LENGTH:
        raise _expected(f"a word or number of at most {MAX_SEED_LENGTH} characters", text)
    return found


def day(text: str) -> date:
    with suppress(ValueError):
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text)
    raise _expected("a date as YYYY-MM-DD", text)
