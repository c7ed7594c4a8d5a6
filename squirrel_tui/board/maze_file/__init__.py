"""The maze file: bytes become lines, the grid is told from the words around it, then checked."""

WALL = "*"
FLOOR = " "
VISIBLE_FLOOR = "."
START = "@"

WALLS = WALL + "#█"
GROUND = WALLS + FLOOR + VISIBLE_FLOOR

MAX_SIDE = 1_000
MAX_PIECES = 1_000


class Flaw(Exception):
    """What is wrong with a maze file; the reader adds the file's name."""
