"""Printing a maze so that it reads back the same."""

from collections.abc import Mapping, Sequence

from squirrel_tui.board.geometry import Position
from squirrel_tui.board.kinds import FILE_PIECES, RARE_SYMBOLS
from squirrel_tui.board.maze_file import FLOOR, START, VISIBLE_FLOOR, WALL
from squirrel_tui.board.maze_file.reading import Kinds, can_stand_above, has_spaced_cells


def with_symbols(rows: Sequence[str], symbols: Mapping[Position, str]) -> list[str]:
    """The rows with one character written into each of the given cells."""
    drawn = list(rows)
    for (row, column), symbol in symbols.items():
        line = drawn[row - 1]
        drawn[row - 1] = line[: column - 1] + symbol + line[column:]
    return drawn


def format_grid(walls: Sequence[str], pieces: Mapping[Position, str]) -> str:
    rows = with_symbols(walls, pieces)
    if _spaces_would_mislead(rows):
        rows = [row.replace(FLOOR, VISIBLE_FLOOR) for row in rows]
    return "\n".join(rows)


def format_maze(grid: str, title: str = "", tip: str = "", kinds: Kinds = FILE_PIECES) -> str:
    """A whole maze file. A title that would be taken for part of the grid is left out."""
    words = f"{title}\n{tip}" if tip else title
    if title and can_stand_above(words, grid, kinds):
        return f"{words}\n\n{grid}\n"
    if tip and not title and can_stand_above(tip, grid, kinds):  # then it can stand below, too
        return f"{grid}\n\n{tip}\n"
    return f"{grid}\n"


def _spaces_would_mislead(rows: list[str]) -> bool:
    """Spaces at the border can pass for an indent, for trailing spaces or for a blank line."""
    framed = [row for row in rows if WALL in row or START in row] or rows
    return (
        any(not row.strip() for row in rows)
        or has_spaced_cells(rows)
        or any(map(_could_pass_for_words, rows))
        or all(row[0] == FLOOR for row in framed)
        or all(row[-1] == FLOOR for row in framed)
    )


def _could_pass_for_words(row: str) -> bool:
    return WALL not in row and not set(row).isdisjoint(RARE_SYMBOLS)
