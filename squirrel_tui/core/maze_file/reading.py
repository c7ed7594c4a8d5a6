"""Checking a maze file's grid and reducing it to walls and pieces."""

import os
import re
from typing import NamedTuple

from squirrel_tui.core.files import FilePath, file_error, read_bytes
from squirrel_tui.core.geometry import Position
from squirrel_tui.core.maze_file.decoding import decode
from squirrel_tui.core.maze_file.layout import Line, indent_of, split_layout
from squirrel_tui.core.maze_file.symbols import (
    FLOOR,
    MAX_PIECES,
    MAX_SIDE,
    PIECES,
    START,
    SYMBOLS,
    VISIBLE_FLOOR,
    WALL,
    WALLS,
    Flaw,
)
from squirrel_tui.core.text import printable, shortened

_MAX_WORDS_LENGTH = 200
_UNKNOWN = re.compile(f"[^{re.escape(SYMBOLS)}]")
_PIECE = re.compile(f"[{PIECES}]")
_TO_WALLS = str.maketrans(dict.fromkeys(WALLS, WALL) | dict.fromkeys(VISIBLE_FLOOR + PIECES, FLOOR))


class MazeFile(NamedTuple):
    walls: tuple[str, ...]
    pieces: dict[Position, str]
    title: str = ""
    tip: str = ""
    warnings: tuple[str, ...] = ()


def read_maze(path: FilePath) -> MazeFile:
    return parse_maze(read_bytes(path), os.fspath(path))


def parse_maze(content: str | bytes, name: str) -> MazeFile:
    """Understand a maze file, or raise FileError with `name`, the cause and its place."""
    try:
        return _parse(decode(content) if isinstance(content, bytes) else content)
    except Flaw as flaw:
        raise file_error(name, str(flaw)) from None


def _parse(text: str) -> MazeFile:
    above, grid, below, warnings = split_layout(text)
    indent = indent_of(grid)
    if has_spaced_cells([line.text[indent:] for line in grid]):
        _refuse_unknown_symbols(grid)
        grid, indent = [Line(number, text[indent::2]) for number, text in grid], 0
        warnings.append("there are spaces between the cells, and they were left out")
    width = max(len(line.text.rstrip()) for line in grid) - indent
    if len(grid) > MAX_SIDE or width > MAX_SIDE:
        raise Flaw(
            f"the maze is {len(grid):,} by {width:,} cells; "
            f"the limit is {MAX_SIDE:,} by {MAX_SIDE:,}"
        )
    _refuse_unknown_symbols(grid)
    _refuse_collapsed_spaces(grid, indent + width)
    walls = tuple(line.text.rstrip()[indent:].translate(_TO_WALLS).ljust(width) for line in grid)
    if not any(FLOOR in row for row in walls):
        raise Flaw("the maze has no floor; leave spaces between the walls")
    warnings += (
        f"line {line.number} is shorter than the others, and was filled with floor"
        for line in grid
        if len(line.text) < indent + width
    )
    title, *more = _words(above) or [""]
    tip = next(iter(more + _words(below)), "")
    pieces = _pieces(grid, indent)
    if list(pieces.values()) == ["P"] and any(VISIBLE_FLOOR in line.text for line in grid):
        warnings.append(f"P is a peanut, and dots are floor; a start is {START}")
    return MazeFile(walls, pieces, title, tip, tuple(warnings))


def has_spaced_cells(rows: list[str]) -> bool:
    """Whether a walled maze was printed with a space after each cell, as in "# . . #"."""
    if len(rows) < 3 or any(row[1::2].strip() for row in rows):
        return False
    outer_walls = (rows[0][::2].rstrip(), rows[-1][::2].rstrip())
    return all(
        len(wall) > 2 and 4 * sum(map(wall.count, WALLS)) >= 3 * len(wall) for wall in outer_walls
    )


def _refuse_unknown_symbols(grid: list[Line]) -> None:
    for number, text in grid:
        if found := _UNKNOWN.search(text.rstrip()):
            place = f"line {number}, column {found.start() + 1}"
            if found[0] == "\t":
                raise Flaw(f"{place}: a tab; use spaces, since a tab has no fixed width")
            raise Flaw(
                f"{place}: unknown symbol {found[0]!r}; walls are * # or █, and pieces are @ A P C"
            )


def _refuse_collapsed_spaces(grid: list[Line], right: int) -> None:
    rows = [line.text.strip() for line in grid]
    if any("  " in row or not row.endswith(tuple(WALLS)) for row in rows):
        return
    for line, row in zip(grid, rows, strict=True):
        # A row padded to the full width was not squeezed: it has floor at its end.
        padded = len(line.text) == right and len({len(other.text) for other in grid}) == 1
        if " " in row and len(line.text.rstrip()) < right and not padded:
            raise Flaw(
                f"line {line.number}: runs of spaces seem to have been collapsed, as by pasting "
                "from a web page; copy the raw text, or draw the floor with dots"
            )


def _pieces(grid: list[Line], indent: int) -> dict[Position, str]:
    pieces: dict[Position, str] = {}
    squirrels = 0
    for row, (number, text) in enumerate(grid, 1):
        for found in _PIECE.finditer(text):
            pieces[Position(row, found.start() - indent + 1)] = found[0].upper()
            squirrels += found[0] == START
            place = f"line {number}, column {found.start() + 1}"
            if squirrels > 1:
                raise Flaw(f"{place}: a second squirrel; a maze cannot have two squirrels")
            if len(pieces) - squirrels > MAX_PIECES:
                raise Flaw(f"{place}: more pieces than the limit of {MAX_PIECES:,}")
    return pieces


def _words(lines: list[Line]) -> list[str]:
    texts = (line.text.strip()[: 2 * _MAX_WORDS_LENGTH] for line in lines)
    worded = (text for text in texts if any(map(str.isalnum, text)))
    return [shortened(printable(text), _MAX_WORDS_LENGTH) for text in worded]
