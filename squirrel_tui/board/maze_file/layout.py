"""Telling the grid from the words above and below it.

The grid runs from the first line that is surely a row to the last, and takes in each neighbouring
line that is drawn like a row, so that a damaged row is refused and not skipped. A line that is
left out, though it could be a row, gets a warning.
"""

import re
from typing import NamedTuple

from squirrel_tui.board.maze_file import MAX_SIDE, START, VISIBLE_FLOOR, WALLS, Flaw

_MAX_LINES = 10 * MAX_SIDE
_LINE_END = re.compile(r"[\n\r\x85\u2028\u2029]")
_FENCES = ("```", "~~~")
_NUMBERS = re.compile(r"[\d ,]+")
_WORD = re.compile(r"[^\W\d_]{2}")


class Line(NamedTuple):
    """A line of the file, with its number there."""

    number: int
    text: str
    is_clean: bool  # whether it has maze symbols only

    def tally(self, symbols: str) -> int:
        return sum(map(self.text.count, symbols))


class Layout(NamedTuple):
    """A file's lines, sorted into the grid and the rest."""

    above: list[Line]
    grid: list[Line]
    below: list[Line]
    warnings: list[str]


def split_layout(lines: list[Line]) -> Layout:
    filled = [line for line in lines if line.text.strip()]
    if not filled:
        raise Flaw("the file is empty")
    sure = _sure_rows(filled)
    sure = _without_underline(_without_underline(sure, filled)[::-1], filled)[::-1]
    shape = _Shape.of(sure)
    first, last = filled.index(sure[0]), filled.index(sure[-1])
    while first > 0 and shape.is_row(filled[first - 1], beside=filled[first]):
        first -= 1
    while last + 1 < len(filled) and shape.is_row(filled[last + 1], beside=filled[last]):
        last += 1
    above, grid, below = filled[:first], filled[first : last + 1], filled[last + 1 :]

    doubtful = [line for line in above if shape.could_be_row(line, beside=grid[0])]
    doubtful += [line for line in below if shape.could_be_row(line, beside=grid[-1])]
    warnings = list(map(not_read_as_a_row, doubtful))
    if header := _number_header(above):
        above = [line for line in above if line not in header]
        span = f"lines {header[0].number} to {header[-1].number} were"
        what = span if len(header) > 1 else f"line {header[0].number} was"
        warnings.append(f"{what} not used: a maze file needs no numbers, and its start is {START}")
    if shape.has_open_border(grid):  # then a line of spaces, as wide as the grid, is floor
        between = [line for line in lines if grid[0].number <= line.number <= grid[-1].number]
        grid = [line for line in between if line.text.strip() or len(line.text) >= shape.right]
    return Layout(above, grid, below, warnings)


def not_read_as_a_row(line: Line) -> str:
    return f"line {line.number} could be a row, but was not read as one"


def indent_of(rows: list[Line]) -> int:
    return min(len(row.text) - len(row.text.lstrip(" ")) for row in rows if row.text.strip())


def split_lines(text: str, symbols: str) -> list[Line]:
    # Byte-order marks, DOS end-of-file marks and page breaks are invisible in an editor.
    text = re.sub("[\ufeff\u200b\x1a\f]", "", text).replace("\xa0", " ").rstrip("\r\n")
    parts = _LINE_END.split(re.sub(r"(?<!\r)\r+\n", "\n", text), _MAX_LINES)
    if len(parts) > _MAX_LINES:
        raise Flaw(f"over {_MAX_LINES:,} lines; the limit is {MAX_SIDE:,} rows of maze")
    return [
        Line(number, part, not part.strip(symbols + "\t"))
        for number, part in enumerate(parts, 1)
        if not part.lstrip().startswith(_FENCES)
    ]


def _sure_rows(lines: list[Line]) -> list[Line]:
    """The lines that look most like rows. If these are damaged, the refusal will say where."""
    rows = (
        [line for line in lines if line.is_clean and line.tally(WALLS + START)]
        or [line for line in lines if line.tally(WALLS) > 1]
        or [line for line in lines if line.is_clean]
        or [line for line in lines if line.tally(WALLS + START)]
        or [line for line in lines if not _WORD.search(line.text)]
    )
    if not rows:
        raise Flaw("no maze found; draw walls with * and leave spaces for the floor")
    return rows


def _without_underline(rows: list[Line], lines: list[Line]) -> list[Line]:
    """Leave out a first line of stars that stands apart from an outer wall."""
    if len(rows) < 4 or rows[0].text.strip(WALLS + " "):
        return rows
    stars, wall, inner = rows[:3]
    shape = _Shape.of(rows[1:-1])
    is_apart = abs(wall.number - stars.number) > abs(inner.number - wall.number)
    touches_words = any(abs(line.number - stars.number) == 1 for line in lines)
    if is_apart and shape.is_outer_wall(wall) and (touches_words or not shape.fits(stars)):
        return rows[1:]
    return rows


def _number_header(above: list[Line]) -> list[Line]:
    """Other programs put a size or a start above the grid. One number alone is a title."""
    header = [line for line in above if _NUMBERS.fullmatch(line.text)]
    numbers = re.findall(r"\d+", " ".join(line.text for line in header))
    return header if len(numbers) > 1 else []


class _Shape(NamedTuple):
    """Where the sure rows begin and end, and how many lines apart they stand."""

    left: int
    right: int
    spacing: int

    @classmethod
    def of(cls, rows: list[Line]) -> "_Shape":
        spacing = abs(rows[1].number - rows[0].number) if len(rows) > 1 else 1
        return cls(indent_of(rows), max(len(row.text.rstrip()) for row in rows), min(spacing, 2))

    @property
    def width(self) -> int:
        return self.right - self.left

    def fits(self, line: Line) -> bool:
        return len(line.text.rstrip()) <= self.right <= len(line.text)

    def is_outer_wall(self, line: Line) -> bool:
        """Mostly wall, with one entrance at the most."""
        gaps = re.findall(f"[^{re.escape(WALLS)}]+", line.text.strip())
        return len(gaps) <= 1 and 4 * line.tally(WALLS) >= 3 * self.width

    def has_open_border(self, rows: list[Line]) -> bool:
        if min(rows[0].tally(WALLS), rows[-1].tally(WALLS)) < self.width:
            return True
        sides = (row.text.ljust(self.right) for row in rows)
        return any(row[self.left] not in WALLS or row[self.right - 1] not in WALLS for row in sides)

    def is_row(self, line: Line, beside: Line) -> bool:
        """Whether a line next to the outermost row so far is one more row."""
        content = line.text.strip()
        is_apart = abs(line.number - beside.number) > self.spacing
        is_outside = self.is_outer_wall(beside)
        if line.is_clean and line.tally(WALLS):  # an underline, or it would be a sure row
            return False
        if line.is_clean:  # "Papa" spells four nuts, but is a title
            is_word = content.istitle() or (is_apart and line.text[self.left :].isalpha())
            return not (is_word and _WORD.search(content)) and (self.fits(line) or not is_outside)
        if " " not in content:  # "****8****" and "#oooo#" are damaged rows wherever they stand
            is_drawn = 2 * line.tally(WALLS + VISIBLE_FLOOR) > max(len(content), self.width)
            if is_drawn or (self.fits(line) and content[0] in WALLS and content[-1] in WALLS):
                return True
        if is_outside or is_apart:
            return False
        if 2 * (len(content) - len(content.lstrip(WALLS))) > self.width:  # a wall, then a remark
            return True
        return self.fits(line) and not _WORD.search(content)

    def could_be_row(self, line: Line, beside: Line) -> bool:
        content = line.text.strip()
        if self.is_outer_wall(beside):
            is_framed = content[0] in WALLS and content[-1] in WALLS
            return self.fits(line) and (line.is_clean or is_framed)
        return line.is_clean or content[0] in WALLS or content[-1] in WALLS
