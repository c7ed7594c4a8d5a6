"""The alphabet and the limits of a maze file."""

WALL = "*"
FLOOR = " "
VISIBLE_FLOOR = "."
START = "@"
NUT_SYMBOLS = "APC"

WALLS = WALL + "#█"
PIECES = START + NUT_SYMBOLS + NUT_SYMBOLS.lower()
SYMBOLS = WALLS + FLOOR + VISIBLE_FLOOR + PIECES

MAX_SIDE = 1_000
MAX_PIECES = 1_000


class Flaw(Exception):
    """What is wrong with a maze file; the reader adds the file's name."""
