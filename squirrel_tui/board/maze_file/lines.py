"""From a file's text to its lines, in our own symbols."""

import re
from collections import Counter
from typing import NamedTuple

from squirrel_tui.board.maze_file import EMOJI_STYLE, MAX_SIDE, START, WALLS, FormatError

_MAX_LINES = 10 * MAX_SIDE
_INVISIBLE = re.compile("[\ufeff\u200b\x1a\f]")  # byte-order marks, DOS's end mark, page breaks
_WINDOWS_LINE_END = re.compile(r"(?<!\r)\r+\n")
_LINE_END = re.compile(r"[\n\r\x85\u2028\u2029]")
_FENCES = ("```", "~~~")
_NUMBERS = re.compile(r"[\d ,]+")
_WORD = re.compile(r"([^\W\d_])(?!\1)[^\W\d_]")  # two different letters together


class Line(NamedTuple):
    """A line of the file, with its number there."""

    number: int
    text: str  # in our own symbols
    is_clean: bool  # whether it has maze symbols only
    original: str = ""

    def tally(self, symbols: str) -> int:
        return sum(map(self.text.count, symbols))

    def has_only(self, symbols: str) -> bool:
        return self.text.strip(symbols + "\t") == ""

    @property
    def length(self) -> int:
        """With its indent, but without any spaces at its end."""
        return len(self.text.rstrip())

    @property
    def is_words(self) -> bool:
        content = self.text.strip()
        if self.is_clean:  # "Papa" spells four nuts, but is a title
            return self.original.strip().istitle() and content.isalpha() and len(content) > 1
        is_framed = content[0] in WALLS and content[-1] in WALLS and " " not in content
        return bool(_WORD.search(content)) and not is_framed


def indent_of(rows: list[Line]) -> int:
    return min(len(row.text) - len(row.text.lstrip(" ")) for row in rows if row.length > 0)


def length_of(rows: list[Line]) -> int:
    return max(row.length for row in rows)


def is_solid(line: Line, width: int) -> bool:
    """Whether it is an outer wall, with one entrance at the most."""
    gaps = re.findall(f"[^{re.escape(WALLS)}]+", line.text.strip())
    return len(gaps) <= 1 and line.tally(WALLS) >= 0.75 * width


def is_outer_wall(line: Line) -> bool:
    return is_solid(line, len(line.text.strip()))


def split_lines(text: str, symbols: str, swaps: dict[str, str]) -> tuple[list[Line], list[str]]:
    """The lines, and a warning if a header of numbers is left out of them."""
    table = str.maketrans({EMOJI_STYLE: ""} | swaps)
    lines = []
    for number, original in enumerate(_lines_of(text), 1):
        if not original.lstrip().startswith(_FENCES):
            swapped = original.translate(table)
            is_clean = swapped.strip(symbols + "\t") == ""
            lines.append(Line(number, swapped, is_clean, original))

    header = _number_header([line for line in lines if line.length > 0], symbols)
    numbers = re.findall(r"\d+", " ".join(line.original for line in header))
    if len(numbers) < 2:  # a number alone is a title
        return [_as_words(line) if line in header else line for line in lines], []
    if len(header) == 1:
        what = f"line {header[0].number} was"
    else:
        what = f"lines {header[0].number} to {header[-1].number} were"
    warning = f"{what} not used: a maze file needs no numbers, and its start is {START}"
    return [line for line in lines if line not in header], [warning]


def _lines_of(text: str) -> list[str]:
    text = _INVISIBLE.sub("", text)
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    text = _WINDOWS_LINE_END.sub("\n", text.rstrip("\r\n"))
    lines = _LINE_END.split(text, _MAX_LINES)
    if len(lines) > _MAX_LINES:
        raise FormatError(f"over {_MAX_LINES:,} lines; the limit is {MAX_SIDE:,} rows of maze")
    return lines


def _as_words(line: Line) -> Line:
    return line._replace(text=line.original, is_clean=False)


def _number_header(lines: list[Line], symbols: str) -> list[Line]:
    """Other programs put a size or a start above the grid. Unlike a row, it has not its width."""
    if not lines:
        return []
    usual_length = _commonest([line.length for line in lines])
    usual_commas = _commonest([line.text.count(",") for line in lines])
    header = []
    for line in lines:
        if line.length == usual_length:
            break
        if _NUMBERS.fullmatch(line.original) and not _is_a_sheets_row(line, usual_commas, symbols):
            header.append(line)
    return header


def _commonest(numbers: list[int]) -> int:
    """Of two that are as common, the one that comes later, since a header comes first."""
    return Counter(reversed(numbers)).most_common(1)[0][0]


def _is_a_sheets_row(line: Line, usual_commas: int, symbols: str) -> bool:
    """An empty cell makes a row of a spreadsheet shorter, but leaves it as many fields."""
    if usual_commas == 0 or line.text.count(",") != usual_commas:
        return False
    fields = [field.strip() for field in line.text.split(",")]
    cells = [field for field in fields if len(field) == 1 and field in symbols]
    return len(cells) > len(fields) / 2
