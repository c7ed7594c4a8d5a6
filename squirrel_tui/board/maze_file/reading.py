"""Checking a maze file's grid and reducing it to walls and pieces."""

import re
from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from charset_normalizer import from_bytes

from squirrel_tui.board.geometry import Position
from squirrel_tui.board.kinds import FILE_PIECES, PACMAN_PIECES
from squirrel_tui.board.maze_file import (
    FLOOR,
    GROUND,
    MAX_PIECES,
    MAX_SIDE,
    START,
    VISIBLE_FLOOR,
    WALL,
    WALLS,
    Flaw,
    NeedsSymbols,
    SymbolFlaw,
    parse_swaps,
)
from squirrel_tui.board.maze_file.layout import Line, indent_of, split_layout, split_lines
from squirrel_tui.board.maze_file.other_forms import as_sheet, from_pacman
from squirrel_tui.support.files import file_error
from squirrel_tui.support.text import printable, shortened

_MAX_WORDS_LENGTH = 200
_LISTED_SYMBOLS = 40
_NARROW = ["utf_8", "cp1252", "latin_1"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_RICH_TEXT = ("{\\rtf", "%pdf-", "<!doctype html", "<html", "<?xml")


class MazeFile(NamedTuple):
    """What a maze file says."""

    walls: tuple[str, ...]
    pieces: dict[Position, str]
    title: str = ""
    tip: str = ""
    warnings: tuple[str, ...] = ()


def parse_maze(
    content: str | bytes, name: str, piece_symbols: str, symbols: str | Mapping[str, str] = ""
) -> MazeFile:
    """Understand a maze file, or raise FileError with `name`, the cause and its place."""
    meanings = {case: it for it in piece_symbols for case in (it.upper(), it.lower(), it)}
    swaps = parse_swaps(symbols, GROUND + "".join(meanings))
    try:
        return _parse(_decode(content) if isinstance(content, bytes) else content, meanings, swaps)
    except SymbolFlaw as flaw:
        raise NeedsSymbols(file_error(name, str(flaw))) from None
    except Flaw as flaw:
        raise file_error(name, str(flaw)) from None


def _decode(data: bytes) -> str:
    # To the library a drawing is noise, which reads better as Chinese than as stars.
    readings = from_bytes(data, cp_isolation=_WIDE if b"\0" in data else _NARROW, threshold=100)
    text = max(readings, key=lambda it: it.multi_byte_usage, default=None)  # UTF-8, if it can be
    if text is None or "\0" in str(text):
        raise Flaw("this is a binary file; save the maze as plain text, or a sheet as CSV")
    if str(text).lstrip("\ufeff \r\n")[:20].lower().startswith(_RICH_TEXT):
        raise Flaw("this is a rich-text file; save the maze as plain text")
    return str(text)


def _parse(text: str, meanings: dict[str, str], swaps: dict[str, str]) -> MazeFile:
    symbols = GROUND + "".join(meanings)
    piece_symbols = "".join(set(meanings.values()))
    lines, warnings = split_lines(text, symbols, swaps)
    lines, ghosts = from_pacman(lines, symbols)
    above, grid, below, doubts = as_sheet(lines, symbols) or split_layout(lines)
    warnings += ghosts + doubts
    indent = indent_of(grid)
    if has_spaced_cells([line.text[indent:] for line in grid]):
        _refuse_unknown_symbols(grid, symbols, piece_symbols)
        grid = [line._replace(text=line.text[indent::2]) for line in grid]
        indent = 0
        warnings.append("there are spaces between the cells, and they were left out")
    width = max(len(line.text.rstrip()) for line in grid) - indent
    if len(grid) > MAX_SIDE or width > MAX_SIDE:
        limit = f"the limit is {MAX_SIDE:,} by {MAX_SIDE:,}"
        raise Flaw(f"the maze is {len(grid):,} by {width:,} cells; {limit}")
    _refuse_unknown_symbols(grid, symbols, piece_symbols)
    _refuse_collapsed_spaces(grid, indent + width)
    to_walls = str.maketrans(dict.fromkeys(symbols, FLOOR) | dict.fromkeys(WALLS, WALL))
    walls = tuple(line.text.rstrip()[indent:].translate(to_walls).ljust(width) for line in grid)
    if not any(FLOOR in row for row in walls):
        raise Flaw("the maze has no floor; leave spaces between the walls")
    short = (line.number for line in grid if len(line.text) < indent + width)
    warnings += (f"line {n} is shorter than the others, and was filled with floor" for n in short)
    title, *more = _words(above) or [""]
    tip = next(iter(more + _words(below)), "")
    pieces = _pieces(grid, indent, meanings)
    # In some programs' files the dots are food, and the one piece is the player.
    lone = FILE_PIECES.get("".join(pieces.values()))
    has_dots = not swaps and any(VISIBLE_FLOOR in line.text for line in grid)
    if lone and has_dots and PACMAN_PIECES.get(lone.symbol) == START:
        what = f"{lone.symbol} is a {lone.__name__.lower()}"
        warnings.append(f"{what}, and dots are floor; a start is {START}")
    return MazeFile(walls, pieces, title, tip, tuple(warnings))


def has_spaced_cells(rows: list[str]) -> bool:
    """Whether a maze was printed with a space after each cell, as in "# . . #"."""
    if len(rows) < 2 or any(row[1::2].strip() for row in rows):
        return False
    cells = [row[::2].rstrip() for row in rows]
    if any(VISIBLE_FLOOR in row for row in cells):  # then the spaces are not the floor
        return len(cells[0]) > 1
    ends = cells[0], cells[-1]
    is_walled = all(4 * sum(map(it.count, WALLS)) >= 3 * len(it) > 6 for it in ends)
    return is_walled and len(rows) > 2


def _refuse_unknown_symbols(grid: list[Line], symbols: str, piece_symbols: str) -> None:
    unknown = re.compile(f"[^{re.escape(symbols)}]")
    for line in grid:
        found = unknown.search(line.text.rstrip())
        if found:
            place = f"line {line.number}, column {found.start() + 1}"
            if found[0] == "\t":
                raise Flaw(f"{place}: a tab; use spaces, or else put a tab between every two cells")
            every = dict.fromkeys(unknown.findall("".join(it.text.rstrip() for it in grid)))
            first, *others = map(repr, islice(every, _LISTED_SYMBOLS))
            more = f", and also {' '.join(others)}" if others else ""
            ours = f"walls are * # or █, and pieces are {' '.join(sorted(piece_symbols))}"
            raise SymbolFlaw(f"{place}: unknown symbol {first}{more}; {ours}")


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


def _pieces(grid: list[Line], indent: int, meanings: dict[str, str]) -> dict[Position, str]:
    pieces: dict[Position, str] = {}
    squirrels = 0
    for row, (number, text, *_) in enumerate(grid, 1):
        for found in re.finditer(f"[^{re.escape(GROUND)}]", text.rstrip()):
            pieces[Position(row, found.start() - indent + 1)] = meanings[found[0]]
            squirrels += found[0] == START
            place = f"line {number}, column {found.start() + 1}"
            if squirrels > 1:
                raise SymbolFlaw(f"{place}: a second squirrel; a maze cannot have two squirrels")
            if len(pieces) - squirrels > MAX_PIECES:
                raise Flaw(f"{place}: more pieces than the limit of {MAX_PIECES:,}")
    return pieces


def _words(lines: list[Line]) -> list[str]:
    texts = (line.original.strip()[: 2 * _MAX_WORDS_LENGTH] for line in lines)
    worded = (text for text in texts if any(map(str.isalnum, text)))
    return [shortened(printable(text), _MAX_WORDS_LENGTH) for text in worded]
