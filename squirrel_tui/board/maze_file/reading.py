"""Reducing a maze file to its walls, its pieces and its words."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from charset_normalizer import from_bytes

from squirrel_tui.board.entity import Entity
from squirrel_tui.board.geometry import Position
from squirrel_tui.board.kinds import is_rare
from squirrel_tui.board.maze_file import (
    FLOOR,
    GROUND,
    MAX_PIECES,
    MAX_SIDE,
    START,
    VISIBLE_FLOOR,
    WALL,
    WALLS,
    FormatError,
    NeedsSymbols,
    SymbolError,
    checks,
)
from squirrel_tui.board.maze_file.layout import Layout, split_layout, stray_rows
from squirrel_tui.board.maze_file.lines import Line, indent_of, length_of, split_lines
from squirrel_tui.board.maze_file.margins import Margins, margins_of, without_spaces
from squirrel_tui.board.maze_file.other_forms import as_sheet, from_pacman
from squirrel_tui.board.maze_file.swaps import parse_swaps
from squirrel_tui.support.files import file_error
from squirrel_tui.support.text import printable, shortened

Kinds = Mapping[str, type[Entity]]

_MAX_WORDS_LENGTH = 200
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
    content: str | bytes, name: str, kinds: Kinds, symbols: str | Mapping[str, str] = ""
) -> MazeFile:
    """Understand a maze file, or raise FileError with `name`, the cause and its place."""
    swaps = parse_swaps(symbols, kinds)
    try:
        return _parse(_decode(content) if isinstance(content, bytes) else content, kinds, swaps)
    except SymbolError as error:
        raise NeedsSymbols(file_error(name, str(error))) from None
    except FormatError as error:
        raise file_error(name, str(error)) from None


def _decode(data: bytes) -> str:
    # To the library a drawing is noise, which reads better as Chinese than as stars.
    readings = from_bytes(data, cp_isolation=_WIDE if b"\0" in data else _NARROW, threshold=100)
    text = max(readings, key=lambda it: it.multi_byte_usage, default=None)  # UTF-8, if it can be
    if text is None or "\0" in str(text):
        raise FormatError("this is a binary file; save the maze as plain text, or a sheet as CSV")
    if str(text).lstrip("\ufeff \r\n")[:20].lower().startswith(_RICH_TEXT):
        raise FormatError("this is a rich-text file; save the maze as plain text")
    return str(text)


def _parse(text: str, kinds: Kinds, swaps: dict[str, str]) -> MazeFile:
    meanings = _meanings_of(kinds)
    symbols = GROUND + "".join(meanings)
    piece_symbols = "".join(kinds)

    layout, warnings = _find_grid(text, kinds, swaps)
    grid, doubts = _checked_grid(layout, symbols, piece_symbols)
    warnings += doubts
    is_as_typed = not layout.is_a_sheet and grid == layout.grid
    margins = margins_of(grid) if is_as_typed else without_spaces(grid)
    warnings += margins.warnings

    walls = _walls(grid, margins, symbols)
    if not any(FLOOR in row for row in walls):
        # The rest of the maze may have been taken for words.
        checks.refuse_unknown_symbols(stray_rows(layout, symbols), [], symbols, piece_symbols)
        raise FormatError("the maze has no floor; leave spaces between the walls")
    checks.refuse_pieces_out_of_company(grid, kinds)
    pieces = _pieces(grid, margins.left, meanings)
    warnings += checks.warn_of_mistaken_pieces(grid, list(pieces.values()), kinds, swaps)

    title, *more_above = _words(layout.above) or [""]
    tip, *_ = more_above + _words(layout.below) or [""]
    return MazeFile(walls, pieces, title, tip, tuple(warnings))


def can_stand_above(words: str, grid: str, kinds: Kinds) -> bool:
    """Whether these lines, and a blank one, would be read as words and leave the grid as it is."""
    try:
        layout, warnings = _find_grid(f"{words}\n\n{grid}", kinds, {})
    except FormatError:
        return False
    if warnings or layout.doubtful or layout.is_a_sheet:
        return False
    return [line.text for line in layout.grid] == grid.splitlines()


def _meanings_of(kinds: Kinds) -> dict[str, str]:
    """A piece's symbol counts in either case, unless it is a rare one."""
    meanings = {}
    for symbol, kind in kinds.items():
        if not is_rare(kind):
            meanings[symbol.upper()] = symbol
            meanings[symbol.lower()] = symbol
        meanings[symbol] = symbol
    return meanings


def _find_grid(text: str, kinds: Kinds, swaps: dict[str, str]) -> tuple[Layout, list[str]]:
    """The rare symbols are left out at first, so that a title such as GOAL stays a title."""
    common = {symbol: kind for symbol, kind in kinds.items() if not is_rare(kind)}
    rare_symbols = "".join(symbol for symbol in kinds if symbol not in common)
    common_symbols = GROUND + "".join(_meanings_of(common))
    symbols = common_symbols + rare_symbols
    with suppress(FormatError):
        layout, warnings = _layout_in(text, common_symbols, swaps)
        if not layout.may_lack_rows(symbols, rare_symbols):
            return layout.admitting(symbols), warnings
    return _layout_in(text, symbols, swaps)


def _layout_in(text: str, symbols: str, swaps: dict[str, str]) -> tuple[Layout, list[str]]:
    lines, header_warnings = split_lines(text, symbols, swaps)
    lines, pacman_warnings = from_pacman(lines, symbols)
    layout = as_sheet(lines, symbols) or split_layout(lines)
    return layout, header_warnings + pacman_warnings


def _walls(grid: list[Line], margins: Margins, symbols: str) -> tuple[str, ...]:
    """The rows without their pieces, all of one width."""
    width = margins.right - margins.left
    _refuse_too_large(len(grid), width)
    table = str.maketrans(dict.fromkeys(symbols, FLOOR) | dict.fromkeys(WALLS, WALL))
    rows = [line.text.rstrip()[margins.left :] for line in grid]
    return tuple(row.translate(table).ljust(width) for row in rows)


def _checked_grid(layout: Layout, symbols: str, piece_symbols: str) -> tuple[list[Line], list[str]]:
    """The grid, with one character a cell, and the warnings about its shape."""
    grid = layout.grid
    indent = indent_of(grid)
    is_spaced = has_spaced_cells([line.text[indent:] for line in grid])
    if is_spaced:
        grid = [line._replace(text=line.text[indent::2]) for line in grid]
    _refuse_too_large(len(grid), length_of(grid) - indent_of(grid))
    mazes = checks.mazes_in(grid)
    checks.refuse_two_mazes(grid, mazes)
    # A refusal names a column of the file, so these look at the lines as they were written.
    checks.refuse_a_note_beside_a_row(layout, symbols)
    checks.refuse_a_header(layout.grid)
    strays = stray_rows(layout, symbols)
    checks.refuse_unknown_symbols(layout.grid, strays, symbols, piece_symbols)
    checks.refuse_a_second_squirrel(layout.grid)
    left_out = sorted({line.number for line in layout.doubtful + strays})
    warnings = [f"line {number} could be a row, but was not read as one" for number in left_out]
    if is_spaced:
        warnings.append("there are spaces between the cells, and they were left out")
    warnings += checks.warn_of_two_mazes(mazes)
    for maze in mazes:
        checks.refuse_collapsed_spaces(maze)
        warnings += checks.warn_of_uneven_rows(maze)
    return grid, warnings


def _refuse_too_large(rows: int, columns: int) -> None:
    if rows > MAX_SIDE or columns > MAX_SIDE:
        limit = f"the limit is {MAX_SIDE:,} by {MAX_SIDE:,}"
        raise FormatError(f"the maze is {rows:,} by {columns:,} cells; {limit}")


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


def _pieces(grid: list[Line], indent: int, meanings: dict[str, str]) -> dict[Position, str]:
    pieces: dict[Position, str] = {}
    squirrels = 0
    for row, (number, text, *_) in enumerate(grid, 1):
        for found in re.finditer(f"[^{re.escape(GROUND)}]", text.rstrip()):
            pieces[Position(row, found.start() - indent + 1)] = meanings[found[0]]
            squirrels += found[0] == START
            if len(pieces) - squirrels > MAX_PIECES:
                place = f"line {number}, column {found.start() + 1}"
                raise FormatError(f"{place}: more pieces than the limit of {MAX_PIECES:,}")
    return pieces


def _words(lines: list[Line]) -> list[str]:
    texts = (line.original.strip()[: 2 * _MAX_WORDS_LENGTH] for line in lines)
    worded = (text for text in texts if any(map(str.isalnum, text)))
    return [shortened(printable(text), _MAX_WORDS_LENGTH) for text in worded]
