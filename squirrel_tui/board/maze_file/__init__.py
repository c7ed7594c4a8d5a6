"""The maze file. `reading.py` takes one through these steps, in order.

lines.py        the text becomes lines, in our own symbols, by the swaps that swaps.py has read
other_forms.py  a Pac-Man layout or a spreadsheet becomes an ordinary grid
layout.py       or else the grid is told from the words around it
checks.py       what is wrong with the grid is refused, or gets a warning
margins.py      the spaces at the ends of its rows are floor, or are dropped
"""

from squirrel_tui.support.errors import FileError

WALL = "*"
FLOOR = " "
VISIBLE_FLOOR = "."
START = "@"
GOAL = "A"  # what stands for the exit of another program's maze
EMOJI_STYLE = "\ufe0f"  # follows many an emoji, and cannot be seen

WALLS = WALL + "#█"
GROUND = WALLS + FLOOR + VISIBLE_FLOOR

EXAMPLE_SWAPS = '"1=# 0=. S=@ E=A"'
SYMBOLS_ADVICE = f"If the file has symbols of its own, name them as in --symbols {EXAMPLE_SWAPS}"

MAX_SIDE = 1_000
MAX_PIECES = 1_000


class FormatError(Exception):
    """What is wrong with a maze file; the reader adds the file's name."""


class SymbolError(FormatError):
    """One that naming the file's symbols may mend."""


class NeedsSymbols(FileError):
    """The same, with the file's name and the way to mend it."""

    def __init__(self, cause: object) -> None:
        super().__init__(f"{cause}. {SYMBOLS_ADVICE}, or give its --pieces", str(cause))
