"""A dealt board as the rows that a saved game or a replay holds."""

import re

from squirrel_tui.board.geometry import Position
from squirrel_tui.board.kinds import FILE_PIECES
from squirrel_tui.board.maze import Maze
from squirrel_tui.board.maze_file import FLOOR, MAX_PIECES, MAX_SIDE, VISIBLE_FLOOR
from squirrel_tui.board.maze_file.writing import with_symbols
from squirrel_tui.guard import is_ours
from squirrel_tui.squirrel.entities import Squirrel
from squirrel_tui.support.errors import Refused
from squirrel_tui.support.fields import invalid

_MOST_PIECES = 2 * MAX_PIECES  # a file may fix so many foxes, and a deal add so many nuts


def rows_of(maze: Maze) -> list[str]:
    if not all(is_ours(kind) for kind in maze.classes()):
        raise Refused("A game with pieces of your own cannot be stored.")
    if maze.covered:
        raise Refused("A game that begins with one piece on another cannot be stored.")
    symbols = {cell: piece.symbol for cell, piece in maze.pieces.items()}
    return [row.replace(FLOOR, VISIBLE_FLOOR) for row in with_symbols(maze.walls, symbols)]


def maze_from(rows: list[str]) -> Maze:
    """Not through the maze file's reader, whose guesses may change from release to release."""
    cells = {}
    for row, line in enumerate(rows, 1):
        for match in re.finditer(r"[^*.]", line):
            cells[Position(row, match.start() + 1)] = match[0]
    if not (_is_a_rectangle(rows) and _can_be_played(list(cells.values()))):
        raise invalid("rows")
    walls = [re.sub(r"[^*]", FLOOR, row) for row in rows]
    return Maze.from_walls(walls, cells)


def _is_a_rectangle(rows: list[str]) -> bool:
    widths = {len(row) for row in rows}
    return len(widths) == 1 and max(len(rows), *widths) <= MAX_SIDE


def _can_be_played(symbols: list[str]) -> bool:
    if symbols.count(Squirrel.symbol) != 1 or not set(symbols) <= FILE_PIECES.keys():
        return False
    return 1 <= len(symbols) - 1 <= _MOST_PIECES
