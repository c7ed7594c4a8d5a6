"""Rows of results, as a table for people or as CSV."""

import csv
import re
import sys
from collections.abc import Mapping, Sequence

_FORMULA_START = re.compile(r"(^|;)(\s*[=+\-@])")  # some spreadsheets split at semicolons


def table(heading: Sequence[str], rows: Sequence[Sequence[object]], left: int = 1) -> list[str]:
    """The first `left` columns and the last are set to the left, and the rest to the right."""
    texts = [["-" if it is None else str(it) for it in row] for row in [heading, *rows]]
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    lines = []
    for *cells, last in texts:
        padded = (
            it.ljust(widths[n]) if n < left else it.rjust(widths[n]) for n, it in enumerate(cells)
        )
        lines.append("  ".join([*padded, last]).rstrip())
    return lines


def print_csv(rows: Sequence[Mapping[str, object]]) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(rows[0])
    writer.writerows([_csv_cell(value) for value in row.values()] for row in rows)


def _csv_cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    return _FORMULA_START.sub(r"\1'\2", value) if isinstance(value, str) else value
