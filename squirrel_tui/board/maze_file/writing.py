"""Printing a maze so that it reads back the same."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from squirrel_tui.board.entity import Piece
from squirrel_tui.board.geometry import Position
from squirrel_tui.board.kinds import FILE_PIECES
from squirrel_tui.board.maze_file import FLOOR, START, VISIBLE_FLOOR, WALL
from squirrel_tui.board.maze_file.reading import has_spaced_cells, parse_maze
from squirrel_tui.support.errors import FileError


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
    if title:
        titled = "\n".join(filter(None, [title, tip])) + "\n\n" + grid
        with suppress(FileError):
            kinds = dict.fromkeys(pieces.values(), Piece) | FILE_PIECES
            with_title, without = (parse_maze(text, title, kinds) for text in (titled, grid))
            if with_title._replace(title="", tip="") == without:
                return titled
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
