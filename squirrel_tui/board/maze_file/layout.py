"""Telling the grid from the words above and below it. docs/making-mazes.md gives the rules.

The lines that are surely rows are found first. The grid then grows from those, up and down, a line
at a time, for as long as the next line is a row too.
"""

from collections import Counter
from typing import NamedTuple

from squirrel_tui.board.maze_file import START, VISIBLE_FLOOR, WALLS, FormatError
from squirrel_tui.board.maze_file.lines import Line, indent_of, is_outer_wall, is_solid, length_of


class Layout(NamedTuple):
    """A file's lines, sorted into the grid and the rest."""

    above: list[Line]
    grid: list[Line]
    below: list[Line]
    doubtful: list[Line]  # those above or below that could have been rows
    is_a_sheet: bool = False

    @property
    def is_walled_above_and_below(self) -> bool:
        grid = self.grid
        return len(grid) > 2 and is_outer_wall(grid[0]) and is_outer_wall(grid[-1])

    def may_lack_rows(self, symbols: str, rare_symbols: str) -> bool:
        """Whether rows may have been taken for words, because the rare symbols were not known."""
        if self.is_walled_above_and_below:
            return False
        if any(row.tally(rare_symbols) > 0 for row in self.grid):
            return True
        for line in self._words_at_an_open_edge(symbols):
            is_as_wide = len(line.text) == len(self.grid[0].text)
            if is_as_wide and line.tally(WALLS + VISIBLE_FLOOR + START) > 0:
                return True
        return False

    def admitting(self, symbols: str) -> "Layout":
        """The same layout, now that more symbols are known."""
        grid = [row._replace(is_clean=row.is_clean or row.has_only(symbols)) for row in self.grid]
        doubtful = self.doubtful + self._words_at_an_open_edge(symbols)
        return self._replace(grid=grid, doubtful=doubtful)

    def _words_at_an_open_edge(self, symbols: str) -> list[Line]:
        """The lines that touch the grid and have only these symbols, but were taken for words."""
        if self.is_walled_above_and_below:
            return []
        touching = [line for line in self.above if _distance(line, self.grid[0]) == 1]
        touching += [line for line in self.below if _distance(line, self.grid[-1]) == 1]
        words = [line for line in touching if line.length > 0 and not line.is_clean]
        return [line for line in words if line.has_only(symbols)]


def split_layout(lines: list[Line]) -> Layout:
    filled = [line for line in lines if line.length > 0]
    sure_rows = _sure_rows(filled)
    shape = _Shape(sure_rows)

    first = filled.index(sure_rows[0])
    while first > 0 and shape.is_row(filled[first - 1], edge=filled[first]):
        first -= 1
    last = filled.index(sure_rows[-1])
    while last + 1 < len(filled) and shape.is_row(filled[last + 1], edge=filled[last]):
        last += 1
    above = filled[:first]
    grid = filled[first : last + 1]
    below = filled[last + 1 :]

    doubtful = [line for line in above if shape.could_be_row(line, edge=grid[0])]
    doubtful += [line for line in below if shape.could_be_row(line, edge=grid[-1])]
    if shape.has_open_border(grid):  # then a line of spaces, as wide as the grid, is floor
        between = [line for line in lines if grid[0].number <= line.number <= grid[-1].number]
        grid = [line for line in between if line.length > 0 or len(line.text) >= shape.right]
    return Layout(above, grid, below, doubtful)


def _sure_rows(filled: list[Line]) -> list[Line]:
    """In a file with symbols of its own no line is clean, so the next best must do."""
    if not filled:
        raise FormatError("the file is empty")
    drawn = [line for line in filled if not line.is_words]
    clean = [line for line in drawn if line.is_clean and line.tally(WALLS + START) > 0]
    walled = [line for line in drawn if line.tally(WALLS) > 1]
    rows = clean or walled or drawn
    if not rows:
        raise FormatError("no maze found; draw walls with * and leave spaces for the floor")
    if _begins_with_an_ornament(rows, filled):
        rows = rows[1:]
    if _begins_with_an_ornament(rows[::-1], filled[::-1]):  # read from the bottom up
        rows = rows[:-1]
    return rows


def _begins_with_an_ornament(rows: list[Line], filled: list[Line]) -> bool:
    """Such as a line of stars over a title, or under it, which stands apart from the outer wall."""
    if len(rows) < 4:
        return False
    stars, wall, inner = rows[:3]
    width = len(wall.text.strip())
    if stars.text.strip(WALLS + " ") != "" or not is_solid(wall, width):
        return False
    if _distance(stars, wall) <= _distance(wall, inner):
        return False
    between = filled[filled.index(stars) + 1 : filled.index(wall)]
    if between:
        return all(line.is_words for line in between)
    is_an_underline = stars != filled[0]
    return is_an_underline or len(stars.text.strip()) != width


def _distance(line: Line, other: Line) -> int:
    return abs(line.number - other.number)


class _Shape:
    """What the sure rows have in common. `edge` is the grid's outermost row so far."""

    def __init__(self, rows: list[Line]) -> None:
        self.left = indent_of(rows)
        self.right = length_of(rows)
        self._width = self.right - self.left
        is_double_spaced = len(rows) > 1 and _distance(rows[0], rows[1]) > 1
        self._spacing = 2 if is_double_spaced else 1

    def has_open_border(self, rows: list[Line]) -> bool:
        border = rows[0].text[self.left : self.right] + rows[-1].text[self.left : self.right]
        for row in rows:
            text = row.text.ljust(self.right)
            border += text[self.left] + text[self.right - 1]
        return border.strip(WALLS) != ""

    def is_row(self, line: Line, edge: Line) -> bool:
        if line.is_clean:
            return self._is_a_row_without_walls(line, edge)
        if self._is_mostly_wall(line):
            return True  # a damaged row is refused, and never skipped
        return self._is_a_row_with_strange_symbols(line, edge)

    def _is_a_row_without_walls(self, line: Line, edge: Line) -> bool:
        if line.tally(WALLS) > 0:  # it would be a sure row, had it not been an ornament
            return False
        is_a_title = self._stands_apart(line, edge) and line.text[self.left :].isalpha()
        if is_a_title or line.is_words:
            return False
        return self._is_as_wide(line) or not is_solid(edge, self._width)

    def _is_mostly_wall(self, line: Line) -> bool:
        first_word, *other_words = line.text.split()
        if other_words and other_words[-1][-1] in WALLS:  # a banner, such as *** Maze ***
            return False
        drawn = sum(map(first_word.count, WALLS + VISIBLE_FLOOR))
        return drawn > max(self._width, len(first_word)) / 2

    def _is_a_row_with_strange_symbols(self, line: Line, edge: Line) -> bool:
        if line.is_words or self._stands_apart(line, edge) or not self._is_as_wide(line):
            return False
        return line.tally(WALLS) > 0 or not is_solid(edge, self._width)

    def could_be_row(self, line: Line, edge: Line) -> bool:
        """Of a line that was left out: whether that deserves a warning."""
        content = line.text.strip()
        ends_in_walls = [content[0] in WALLS, content[-1] in WALLS]
        if is_solid(edge, self._width):  # then it takes more to look like a row
            return self._is_as_wide(line) and (line.is_clean or all(ends_in_walls))
        return line.is_clean or any(ends_in_walls)

    def _is_as_wide(self, line: Line) -> bool:
        """Spaces at its end may make up the width."""
        return line.length <= self.right <= len(line.text)

    def _stands_apart(self, line: Line, edge: Line) -> bool:
        return _distance(line, edge) > self._spacing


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
            is_touching = _distance(line, edge) == distance
            is_drawn = _is_mostly(own_wall, line) or _is_a_marker(line, edge, right)
            if not (is_touching and is_drawn):
                break
            strays.append(line)
    return strays


def _is_mostly(symbol: str, line: Line) -> bool:
    characters = len(line.text.replace(" ", ""))
    return characters > 0 and line.tally(symbol) >= characters / 2


def _is_a_marker(line: Line, edge: Line, right: int) -> bool:
    """Such as an indented E below the way out."""
    content = line.text.strip()
    if not any(map(str.isalpha, content)) or line.is_words:
        return False
    is_placed = line.text.startswith(" ") or len(line.text) >= right
    has_a_gap = edge.text.strip().strip(WALLS) != ""
    return is_placed and (has_a_gap or len(content) == 1)
