"""Telling the grid from the words above and below it."""

import re
from typing import NamedTuple

from squirrel_tui.core.maze_file.symbols import (
    MAX_SIDE,
    NUT_SYMBOLS,
    START,
    SYMBOLS,
    VISIBLE_FLOOR,
    WALLS,
    Flaw,
)

_MAX_LINES = 10 * MAX_SIDE
_LINE_END = re.compile(r"[\n\r\x85\u2028\u2029]")
_FENCES = ("```", "~~~")
_ONLY_SYMBOLS = re.compile(f"[{re.escape(SYMBOLS)}\t]+")
_WALL_OR_START = re.compile(f"[{re.escape(WALLS + START)}]")
_LETTERS = re.compile(r"[^\W\d_]{2,}")


class Line(NamedTuple):
    number: int
    text: str


class Layout(NamedTuple):
    above: list[Line]
    grid: list[Line]
    below: list[Line]


def split_layout(text: str) -> Layout:
    """Find the grid. A damaged row counts as part of it, so that it is refused and not skipped."""
    lines = _lines(text)
    filled = [line for line in lines if line.text.strip()]
    if not filled:
        raise Flaw("the file is empty")
    clean = [line for line in filled if _ONLY_SYMBOLS.fullmatch(line.text)]
    sure = (
        [line for line in clean if _WALL_OR_START.search(line.text)]
        or [line for line in filled if _wall_count(line.text) > 1]
        or clean
        or [line for line in filled if _WALL_OR_START.search(line.text)]
    )
    if not sure:
        raise Flaw("no maze found; draw walls with * and leave spaces for the floor")

    sure = _without_rules(_without_rules(sure)[::-1])[::-1]
    shape = _Shape.of(sure)
    first, last = filled.index(sure[0]), filled.index(sure[-1])
    while first > 0 and shape.continues(filled[first].text, filled[first - 1].text):
        first -= 1
    while last + 1 < len(filled) and shape.continues(filled[last].text, filled[last + 1].text):
        last += 1

    grid = filled[first : last + 1]
    if shape.has_open_border(grid):
        span = range(grid[0].number, grid[-1].number + 1)
        grid = [
            line
            for line in lines
            if line.number in span and (line.text.strip() or len(line.text) >= shape.right)
        ]
    return Layout(filled[:first], grid, filled[last + 1 :])


def indent_of(rows: list[Line]) -> int:
    return min(len(row.text) - len(row.text.lstrip(" ")) for row in rows if row.text.strip())


def _lines(text: str) -> list[Line]:
    # Byte-order marks, DOS end-of-file marks and page breaks are invisible in an editor.
    text = re.sub("[\ufeff\u200b\x1a\f]", "", text).replace("\xa0", " ").rstrip("\r\n")
    parts = _LINE_END.split(re.sub(r"(?<!\r)\r+\n", "\n", text), _MAX_LINES)
    if len(parts) > _MAX_LINES:
        raise Flaw(f"over {_MAX_LINES:,} lines; the limit is {MAX_SIDE:,} rows of maze")
    return [
        Line(number, part)
        for number, part in enumerate(parts, 1)
        if not part.lstrip().startswith(_FENCES)
    ]


def _without_rules(rows: list[Line]) -> list[Line]:
    """Drop a first line of stars that only underlines a title, apart from the outer wall."""
    if len(rows) < 4 or rows[0].text.strip(WALLS + " "):
        return rows
    first, second, third = rows[:3]
    shape = _Shape.of(rows[1:-1])
    is_apart = abs(second.number - first.number) > abs(third.number - second.number)
    if is_apart and shape.is_boundary(second.text) and not shape.is_near(first.text):
        return rows[1:]
    return rows


def _wall_count(text: str) -> int:
    return sum(map(text.count, WALLS))


def _has_a_word(text: str) -> bool:
    return any(run[0].upper().strip(NUT_SYMBOLS) for run in _LETTERS.finditer(text))


class _Shape(NamedTuple):
    """Where the rows that surely belong to the grid begin and end."""

    left: int
    right: int

    @classmethod
    def of(cls, rows: list[Line]) -> "_Shape":
        return cls(indent_of(rows), max(len(row.text.rstrip()) for row in rows))

    def is_solid(self, text: str) -> bool:
        return _wall_count(text) >= self.right - self.left

    def is_boundary(self, text: str) -> bool:
        """Whether a row looks like an outer wall, which may have one entrance."""
        gaps = re.findall(f"[^{re.escape(WALLS)}]+", text.strip())
        return len(gaps) <= 1 and 4 * _wall_count(text) >= 3 * (self.right - self.left)

    def is_near(self, text: str) -> bool:
        return abs(len(text.rstrip()) - self.right) <= 2

    def has_open_border(self, rows: list[Line]) -> bool:
        sides = (row.text.ljust(self.right) for row in rows)
        return not (self.is_solid(rows[0].text) and self.is_solid(rows[-1].text)) or any(
            text[self.left] not in WALLS or text[self.right - 1] not in WALLS for text in sides
        )

    def continues(self, edge: str, text: str) -> bool:
        """Whether `text`, next to the outermost row so far, is one more row and not words."""
        content, walls, width = text.strip(), _wall_count(text), self.right - self.left
        closed, near = self.is_boundary(edge), self.is_near(text)
        same_width = len(text.rstrip()) <= self.right <= len(text)
        if _ONLY_SYMBOLS.fullmatch(text):  # "Papa" is a title, though it spells four nuts
            return same_width or not closed
        if not _has_a_word(content):  # "****8****" is a typo; "=====" and "## 1" are titles
            if closed:
                return walls * 2 > width or (near and walls * 2 >= len(content))
            return walls > 1 or same_width or (near and bool(_WALL_OR_START.search(content)))
        if " " not in content:  # "xx*******" is a typo, "Garden" is a title
            mostly_grid = 2 * (walls + content.count(VISIBLE_FLOOR)) > len(content)
            return mostly_grid and (near or (not closed and walls * 2 > width))
        # "*** My maze ***" is a title; a row with a remark after it, or in it, is not.
        leading_walls = len(content) - len(content.lstrip(WALLS))
        framed = same_width and leading_walls > 0 and content[-1] in WALLS
        return not closed and (leading_walls * 2 > width or framed)
