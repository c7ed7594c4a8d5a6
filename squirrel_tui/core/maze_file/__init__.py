"""The maze file: bytes become lines, the grid is told from the words around it, then checked."""

from squirrel_tui.core.maze_file.reading import parse_maze
from squirrel_tui.core.maze_file.symbols import (
    FLOOR,
    GROUND,
    MAX_PIECES,
    MAX_SIDE,
    VISIBLE_FLOOR,
    WALL,
)
from squirrel_tui.core.maze_file.writing import format_grid, format_maze, overlay

__all__ = [
    "FLOOR",
    "GROUND",
    "MAX_PIECES",
    "MAX_SIDE",
    "VISIBLE_FLOOR",
    "WALL",
    "format_grid",
    "format_maze",
    "overlay",
    "parse_maze",
]
