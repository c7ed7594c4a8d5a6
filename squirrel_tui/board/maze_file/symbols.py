"""The alphabet and the limits of a maze file."""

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
