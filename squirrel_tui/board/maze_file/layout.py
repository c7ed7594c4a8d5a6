"""Telling the grid from the words above and below it. docs/making-mazes.md gives the rule."""

import re
from collections import Counter
from itertools import takewhile
from typing import NamedTuple

from squirrel_tui.board.maze_file import (
    EMOJI_STYLE,
    MAX_SIDE,
    START,
    VISIBLE_FLOOR,
    WALLS,
    FormatError,
)

_MAX_LINES = 10 * MAX_SIDE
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

    @property
    def is_words(self) -> bool:
        content = self.text.strip()
        if self.is_clean:  # "Papa" spells four nuts, but is a title
            return self.original.strip().istitle() and content.isalpha() and len(content) > 1
        is_framed = content[0] in WALLS and content[-1] in WALLS and " " not in content
        return bool(_WORD.search(content)) and not is_framed


class Layout(NamedTuple):
    """A file's lines, sorted into the grid and the rest."""

    above: list[Line]
    grid: list[Line]
    below: list[Line]
    doubtful: list[Line]  # those above or below that could have been rows


def split_lines(text: str, symbols: str, swaps: dict[str, str]) -> tuple[list[Line], list[str]]:
    """The lines, and a warning if a header of numbers is left out of them."""
    # Byte-order marks, DOS end-of-file marks and page breaks are invisible in an editor.
    text = re.sub("[\ufeff\u200b\x1a\f]", "", text).replace("\xa0", " ").rstrip("\r\n")
    parts = _LINE_END.split(re.sub(r"(?<!\r)\r+\n", "\n", text), _MAX_LINES)
    if len(parts) > _MAX_LINES:
        raise FormatError(f"over {_MAX_LINES:,} lines; the limit is {MAX_SIDE:,} rows of maze")
    table = str.maketrans({EMOJI_STYLE: ""} | swaps)
    lines = []
    for number, part in enumerate(parts, 1):
        if not part.lstrip().startswith(_FENCES):
            swapped = part.translate(table)
            lines.append(Line(number, swapped, not swapped.strip(symbols + "\t"), part))
    header = _number_header([line for line in lines if line.text.strip()], symbols)
    if len(re.findall(r"\d+", " ".join(line.original for line in header))) < 2:  # a title, then
        as_words = {it: it._replace(text=it.original, is_clean=False) for it in header}
        return [as_words.get(line, line) for line in lines], []
    span = f"lines {header[0].number} to {header[-1].number} were"
    what = span if len(header) > 1 else f"line {header[0].number} was"
    warning = f"{what} not used: a maze file needs no numbers, and its start is {START}"
    return [line for line in lines if line not in header], [warning]


def _number_header(lines: list[Line], symbols: str) -> list[Line]:
    """Other programs put a size or a start above the grid. Unlike a row, it has not its width."""
    widths = Counter(len(line.text.rstrip()) for line in reversed(lines))
    top = takewhile(lambda it: len(it.text.rstrip()) != widths.most_common(1)[0][0], lines)
    numbers = [line for line in top if _NUMBERS.fullmatch(line.original)]
    commas = Counter(line.text.count(",") for line in reversed(lines))
    return [line for line in numbers if not _is_a_sheets_row(line, commas, symbols)]


def _is_a_sheets_row(line: Line, commas: Counter[int], symbols: str) -> bool:
    """An empty cell makes a row of a spreadsheet shorter, but leaves it as many fields."""
    fields = [field.strip() for field in line.text.split(",")]
    cells = [field for field in fields if len(field) == 1 and field in symbols]
    has_the_usual_fields = line.text.count(",") == commas.most_common(1)[0][0]
    return has_the_usual_fields and 2 * len(cells) > len(fields) > 1


def split_layout(lines: list[Line]) -> Layout:
    filled = [line for line in lines if line.text.strip()]
    if not filled:
        raise FormatError("the file is empty")
    drawn = [line for line in filled if not line.is_words]
    sure = [line for line in drawn if line.is_clean and line.tally(WALLS + START)]
    sure = sure or [line for line in drawn if line.tally(WALLS) > 1] or drawn
    if not sure:
        raise FormatError("no maze found; draw walls with * and leave spaces for the floor")
    sure = _without_ornament(_without_ornament(sure, filled)[::-1], filled[::-1])[::-1]
    spacing = min(sure[1].number - sure[0].number, 2) if len(sure) > 1 else 1
    shape = _Shape(indent_of(sure), length_of(sure), spacing)
    first = filled.index(sure[0])
    last = filled.index(sure[-1])
    while first > 0 and shape.is_row(filled[first - 1], beside=filled[first]):
        first -= 1
    while last + 1 < len(filled) and shape.is_row(filled[last + 1], beside=filled[last]):
        last += 1
    above = filled[:first]
    grid = filled[first : last + 1]
    below = filled[last + 1 :]
    doubtful = [line for line in above if shape.could_be_row(line, beside=grid[0])]
    doubtful += [line for line in below if shape.could_be_row(line, beside=grid[-1])]
    if shape.has_open_border(grid):  # then a line of spaces, as wide as the grid, is floor
        between = [line for line in lines if grid[0].number <= line.number <= grid[-1].number]
        grid = [line for line in between if line.text.strip() or len(line.text) >= shape.right]
    return Layout(above, grid, below, doubtful)


def stray_rows(layout: Layout, symbols: str) -> list[Line]:
    """Lines that touch the grid and were taken for words, perhaps only for an unknown symbol."""
    grid = layout.grid
    outermost = (grid[0].text + grid[-1].text).replace(" ", "")
    commonest = Counter(outermost).most_common(1)[0][0]
    own_wall = "" if commonest in symbols else commonest  # such as X
    right = length_of(grid)
    strays = []
    for edge, outwards in ((grid[0], layout.above[::-1]), (grid[-1], layout.below)):
        for distance, line in enumerate(outwards, 1):
            is_touching = abs(line.number - edge.number) == distance
            is_drawn = _is_mostly(own_wall, line) or _is_a_marker(line, edge, right)
            if not (is_touching and is_drawn):
                break
            strays.append(line)
    return strays


def _is_mostly(symbol: str, line: Line) -> bool:
    return 0 < len(line.text.replace(" ", "")) <= 2 * line.tally(symbol)


def _is_a_marker(line: Line, edge: Line, right: int) -> bool:
    """Such as an indented E below the way out."""
    content = line.text.strip()
    if not any(map(str.isalpha, content)) or line.is_words:
        return False
    is_placed = line.text.startswith(" ") or len(line.text) >= right
    has_a_gap = bool(edge.text.strip().strip(WALLS))
    return is_placed and (has_a_gap or len(content) == 1)


def indent_of(rows: list[Line]) -> int:
    return min(len(row.text) - len(row.text.lstrip(" ")) for row in rows if row.text.strip())


def length_of(rows: list[Line]) -> int:
    """That of the longest, with its indent but not its trailing spaces."""
    return max(len(row.text.rstrip()) for row in rows)


def is_solid(line: Line, width: int) -> bool:
    """Whether it is an outer wall, with one entrance at the most."""
    gaps = re.findall(f"[^{re.escape(WALLS)}]+", line.text.strip())
    return len(gaps) <= 1 and 4 * line.tally(WALLS) >= 3 * width


def _without_ornament(rows: list[Line], lines: list[Line]) -> list[Line]:
    """Leave out a first line of stars, if words or a blank line part it from an outer wall."""
    if len(rows) < 4 or rows[0].text.strip(WALLS + " "):
        return rows
    stars, wall, inner = rows[:3]
    width = len(rows[1].text.strip())
    between = lines[lines.index(stars) + 1 : lines.index(wall)]
    is_apart = abs(wall.number - stars.number) > abs(inner.number - wall.number)
    goes_with_words = len(stars.text.strip()) != width or stars != lines[0] or bool(between)
    has_only_words_between = all(it.is_words for it in between)
    if is_apart and goes_with_words and has_only_words_between and is_solid(wall, width):
        return rows[1:]
    return rows


class _Shape(NamedTuple):
    """Where the sure rows begin and end, and how many lines apart they stand."""

    left: int
    right: int
    spacing: int

    def fits(self, line: Line) -> bool:
        return len(line.text.rstrip()) <= self.right <= len(line.text)

    def has_open_border(self, rows: list[Line]) -> bool:
        sides = (row.text.ljust(self.right) for row in rows)
        border = "".join(side[self.left] + side[self.right - 1] for side in sides)
        border += "".join(row.text[self.left : self.right] for row in (rows[0], rows[-1]))
        return bool(border.strip(WALLS))

    def is_row(self, line: Line, beside: Line) -> bool:
        """Whether a line next to the outermost row so far is one more row."""
        width = self.right - self.left
        start, *rest = line.text.split()
        is_open = not is_solid(beside, width)
        is_apart = abs(line.number - beside.number) > self.spacing
        if line.is_clean:  # with a wall in it, it has been found to be an ornament
            is_title = line.is_words or (is_apart and line.text[self.left :].isalpha())
            return not (is_title or line.tally(WALLS)) and (is_open or self.fits(line))
        is_banner = rest and rest[-1][-1] in WALLS  # such as *** Maze ***
        drawn = sum(map(start.count, WALLS + VISIBLE_FLOOR))
        if 2 * drawn > max(width, len(start)) and not is_banner:
            return True  # mostly wall, so it is refused as damaged and not skipped
        is_drawn = self.fits(line) and not (line.is_words or is_apart)
        return is_drawn and (is_open or line.tally(WALLS) > 0)

    def could_be_row(self, line: Line, beside: Line) -> bool:
        walled_ends = sum(line.text.strip()[end] in WALLS for end in (0, -1))
        if is_solid(beside, self.right - self.left):
            return self.fits(line) and (line.is_clean or walled_ends == 2)
        return line.is_clean or walled_ends > 0
