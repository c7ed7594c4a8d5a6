"""Printing a maze so that it reads back the same."""

from collections.abc import Mapping, Sequence

from squirrel_tui.board.geometry import Position
from squirrel_tui.board.kinds import FILE_PIECES
from squirrel_tui.board.maze_file import FLOOR, START, VISIBLE_FLOOR, WALL
from squirrel_tui.board.maze_file.reading import can_stand_above, has_spaced_cells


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


def format_maze(
    walls: Sequence[str], pieces: Mapping[Position, str], title: str = "", tip: str = ""
) -> str:
    """A whole maze file. A title that would be taken for part of the grid is left out."""
    grid = format_grid(walls, pieces) + "\n"
    words = f"{title}\n{tip}" if tip else title
    if title and can_stand_above(words, grid, [*FILE_PIECES, *pieces.values()]):
        return f"{words}\n\n{grid}"
    return grid


def _spaces_would_mislead(rows: list[str]) -> bool:
    """Spaces at the border can pass for an indent, for trailing spaces or for a blank line."""
    framed = [row for row in rows if WALL in row or START in row] or rows
    return (
        any(not row.strip() for row in rows)
        or has_spaced_cells(rows)
        or all(row[0] == FLOOR for row in framed)
        or all(row[-1] == FLOOR for row in framed)
    )
