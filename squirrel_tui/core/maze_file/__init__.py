"""The maze file: bytes become lines, the grid is told from the words around it, then checked."""

from squirrel_tui.core.maze_file.reading import MazeFile, parse_maze, read_maze
from squirrel_tui.core.maze_file.symbols import FLOOR, MAX_PIECES, MAX_SIDE, VISIBLE_FLOOR, WALL
from squirrel_tui.core.maze_file.writing import format_grid, format_maze, overlay

__all__ = [
    "FLOOR",
    "MAX_PIECES",
    "MAX_SIDE",
    "VISIBLE_FLOOR",
    "WALL",
    "MazeFile",
    "format_grid",
    "format_maze",
    "overlay",
    "parse_maze",
    "read_maze",
]
