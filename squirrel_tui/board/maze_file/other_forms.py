"""Mazes that were made for other programs: a spreadsheet's export, and a Pac-Man layout."""

import csv
import re
from contextlib import suppress
from itertools import zip_longest

from squirrel_tui.board.kinds import PACMAN_PIECES
from squirrel_tui.board.maze_file import FLOOR, START, VISIBLE_FLOOR, WALL, WALLS, FormatError
from squirrel_tui.board.maze_file.layout import Layout
from squirrel_tui.board.maze_file.lines import Line

_SEPARATORS = ",;\t"
_EXCELS_HINT = re.compile(r'"?sep=.?"?[,;\t]*')
_NUMBER = re.compile(r"-?\d+(\.\d+)?(e[+-]\d+)?")
_PACMAN_WALL = "%"
_GHOSTS_AND_CAPSULES = "G1234o"


def _usual_rows(lines: list[Line]) -> int:
    """A file is in another form only if more of its rows are in that form than in ours."""
    return sum(it.is_clean and "\t" not in it.text and it.text.strip() != "" for it in lines)


def from_pacman(lines: list[Line], symbols: str) -> tuple[list[Line], list[str]]:
    """The lines in our own symbols, with any warning; as they were, if this is no such layout."""
    rows = [line for line in lines if _has_pacman_walls(line)]
    if _PACMAN_WALL in symbols or len(rows) <= _usual_rows(lines):
        return lines, []
    ours = {_PACMAN_WALL: WALL, **PACMAN_PIECES}
    table = str.maketrans(ours | dict.fromkeys(_GHOSTS_AND_CAPSULES, FLOOR))
    width = len(rows[0].text.strip())  # there, the first row sets the width
    translated = []
    dropped = 0
    for line in lines:
        is_inside = rows[0].number <= line.number <= rows[-1].number
        is_drawn = _PACMAN_WALL in line.text and line.text.translate(table).strip(symbols) == ""
        if is_inside or is_drawn:
            dropped += line.tally(_GHOSTS_AND_CAPSULES)
            text = _trimmed(line, width).translate(table)
            line = Line(line.number, text, is_clean=text.strip(symbols) == "")
        translated.append(line)
    return translated, ["its ghosts and capsules were read as floor"] if dropped else []


def _has_pacman_walls(line: Line) -> bool:
    content = line.text.strip()
    return content.startswith(_PACMAN_WALL) and content.endswith(_PACMAN_WALL)


def _trimmed(line: Line, width: int) -> str:
    """Without the spaces around its walls, or any wall that is beyond the width."""
    text = line.text.strip() if _has_pacman_walls(line) else line.text
    is_only_wall_beyond = text[width:].strip(_PACMAN_WALL) == ""
    return text[:width] if is_only_wall_beyond else text


def as_sheet(lines: list[Line], symbols: str) -> Layout | None:
    """The layout of a spreadsheet's export; None if this is not one."""
    lines = [line for line in lines if not _EXCELS_HINT.fullmatch(line.original)]
    separator = _separator_in(lines, symbols)
    if separator is None:
        _refuse_a_sheet_of_numbers(lines, symbols)
        return None
    as_written = {line.number: _fields(line.original, separator) for line in lines}
    return _layout(_sheet(lines, separator), as_written, symbols)


def _separator_in(lines: list[Line], symbols: str) -> str | None:
    """The one that gives the most rows of cells, if that is more than there are rows of ours."""
    best = None
    most_rows = _usual_rows(lines)
    for separator in _SEPARATORS:
        if separator in symbols or sum(separator in line.text for line in lines) <= most_rows:
            continue
        with suppress(csv.Error):
            sheet = _sheet(lines, separator).values()
            rows = sum(len(fields) > 1 and _could_be_drawn(fields, symbols) for fields in sheet)
            if rows > most_rows:
                best = separator
                most_rows = rows
    return best


def _sheet(lines: list[Line], separator: str) -> dict[int, list[str]]:
    """The fields of each line that is not blank, by its number."""
    return {line.number: _fields(line.text, separator) for line in lines if line.text.strip(" ")}


def _refuse_a_sheet_of_numbers(lines: list[Line], symbols: str) -> None:
    """Such as one of 1.0 and 0.0, in which no field looks like a cell."""
    rows = [line for line in lines if line.text.strip() and not line.is_words]
    for separator in _SEPARATORS:
        if separator not in symbols and all(_has_numbers_only(it, separator) for it in rows):
            for row in rows:
                fields = [field.strip() for field in row.original.split(separator)]
                _refuse_long_fields(row.number, fields, fields)


def _has_numbers_only(line: Line, separator: str) -> bool:
    fields = [field.strip() for field in line.original.split(separator)]
    return separator in line.text and all(_NUMBER.fullmatch(field) for field in fields if field)


def _refuse_long_fields(line: int, fields: list[str], as_written: list[str]) -> None:
    for column, (field, written) in enumerate(zip_longest(fields, as_written, fillvalue=""), 1):
        if len(field) > 1:
            quoted = repr((written or field)[:20])
            raise FormatError(
                f"line {line}, column {column}: a cell holds one symbol, not {quoted}"
            )


def _fields(text: str, separator: str) -> list[str]:
    fields = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    # Some programs put an apostrophe before @, so that it is not taken for a formula.
    return [field.strip().replace(f"'{START}", START) for field in fields]


def _is_drawn(fields: list[str], symbols: str) -> bool:
    """Whether these are cells of the maze, and neither words nor margin."""
    filled = [field for field in fields if field]
    return 2 * sum(len(it) == 1 and it in symbols for it in filled) > len(filled)


def _could_be_drawn(fields: list[str], symbols: str) -> bool:
    """A damaged row counts, so that it is refused and not skipped."""
    filled = [field for field in fields if field]
    is_of_cells = len(filled) > 1 and all(len(field) == 1 for field in filled)
    return is_of_cells or _is_drawn(fields, symbols) or not set(fields).isdisjoint(WALLS)


def _layout(sheet: dict[int, list[str]], as_written: dict[int, list[str]], symbols: str) -> Layout:
    walled = [n for n, row in sheet.items() if _could_be_drawn(row, symbols)]
    rows = {number: row for number, row in sheet.items() if walled[0] <= number <= walled[-1]}
    _refuse_numbering({number: as_written[number] for number in rows}, rows, symbols)
    used = {column for row in rows.values() for column, field in enumerate(row) if field}
    grid = []
    for number, row in rows.items():
        _refuse_long_fields(number, row, as_written[number])
        cells = "".join(field or VISIBLE_FLOOR for field in row[min(used) : max(used) + 1])
        # The margin stays as an indent, so that a refusal names the sheet's own column.
        text = FLOOR * min(used) + cells
        grid.append(Line(number, text, True))
    words = [_line_of_words(number, as_written[number]) for number in sheet if number not in rows]
    above = [line for line in words if line.number < walled[0]]
    doubtful = [line for line in words if line.text and not line.text.strip(symbols)]
    return Layout(above, grid, words[len(above) :], doubtful, is_a_sheet=True)


def _refuse_numbering(
    as_written: dict[int, list[str]], rows: dict[int, list[str]], symbols: str
) -> None:
    """Pandas numbers a sheet's rows and columns, unless it is told not to."""
    top = min(rows)
    advice = "save the sheet with no header and no index"
    if _is_numbering(as_written[top], rows[top], symbols):
        raise FormatError(f"line {top} numbers the columns; {advice}")
    first_written = [row[0] for row in as_written.values() if row]
    first_fields = [row[0] for row in rows.values()]
    if _is_numbering(first_written, first_fields, symbols):
        raise FormatError(f"column 1 numbers the rows; {advice}")


def _is_numbering(as_written: list[str], fields: list[str], symbols: str) -> bool:
    """Whether they count up from 0 or 1, and cannot be read as cells."""
    numbers = [field for field in as_written if field]
    counting = [str(number) for number in range(len(numbers) + 1)]
    counts_up = len(numbers) > 2 and numbers in (counting[:-1], counting[1:])
    return counts_up and any(len(field) > 1 or field not in symbols for field in fields)


def _line_of_words(number: int, fields: list[str]) -> Line:
    words = " ".join(filter(None, fields))
    indent = FLOOR if words and not fields[0] else ""
    return Line(number, indent + words, False, words)
