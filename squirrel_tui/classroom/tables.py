"""Rows of results, as a table for people or as CSV."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from unicodedata import east_asian_width

_FORMULA_START = re.compile(r"(^|;)(\s*[=+\-@\uff1d\uff0b\uff0d\uff20])")  # some sheets split at ;


def table(
    heading: Sequence[str], rows: Sequence[Sequence[object]], left: int, optional: Sequence[str]
) -> list[str]:
    """The first `left` columns and the last are set left. An empty optional one is dropped."""
    every = zip(heading, *rows, strict=True)
    columns = [column for column in every if any(column[1:]) or column[0] not in optional]
    padded = []
    for number, column in enumerate(columns):
        texts = ["-" if it is None else str(it) for it in column]
        pad = str.rjust if left <= number < len(columns) - 1 else str.ljust
        width = max(len(text) + _wide_letters(text) for text in texts)
        padded.append([pad(text, width - _wide_letters(text)) for text in texts])
    return ["  ".join(cells).rstrip() for cells in zip(*padded, strict=True)]


def _wide_letters(text: str) -> int:
    """Those of Chinese and Japanese take two columns."""
    return sum(east_asian_width(letter) in ("W", "F") for letter in text)


def as_csv(rows: Sequence[Mapping[str, object]]) -> str:
    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    writer.writerow(rows[0])
    writer.writerows([_csv_cell(value) for value in row.values()] for row in rows)
    return text.getvalue()


def _csv_cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    return _FORMULA_START.sub(r"\1'\2", value) if isinstance(value, str) else value
