"""The maze file: bytes become lines, the grid is told from the words around it, then checked."""

from collections.abc import Mapping

from squirrel_tui.support.errors import FileError, Refused

WALL = "*"
FLOOR = " "
VISIBLE_FLOOR = "."
START = "@"

WALLS = WALL + "#█"
GROUND = WALLS + FLOOR + VISIBLE_FLOOR

EXAMPLE_SWAPS = '"1=# 0=. S=@ E=A"'
SYMBOLS_ADVICE = f"If the file has symbols of its own, name them as in --symbols {EXAMPLE_SWAPS}"

_BY_NAME = {"wall": "#", "floor": ".", "start": "@", "exit": "A", "almond": "A"}

MAX_SIDE = 1_000
MAX_PIECES = 1_000


class Flaw(Exception):
    """What is wrong with a maze file; the reader adds the file's name."""


class SymbolFlaw(Flaw):
    """One that naming the file's symbols may mend."""


class NeedsSymbols(FileError):
    """The same, with the file's name and the way to mend it."""

    def __init__(self, cause: object) -> None:
        super().__init__(f"{cause}. {SYMBOLS_ADVICE}, or give its --pieces", str(cause))


def parse_swaps(symbols: str | Mapping[str, str], ours: str) -> dict[str, str]:
    """Read "1=# 0=." as a mapping from a file's symbols to ours."""
    pairs = symbols.split() if isinstance(symbols, str) else [f"{a}={symbols[a]}" for a in symbols]
    swaps: dict[str, str] = {}
    for pair in pairs:
        pair = pair[:2] + _BY_NAME.get(pair[2:].lower(), pair[2:])
        if len(pair) != 3 or pair[1] != "=":
            raise Refused(f"Symbols come in pairs such as {EXAMPLE_SWAPS}; {pair!r} is not one.")
        if pair[2] not in ours:
            advice = "use # . @ A P C or F"
            raise Refused(f"In {pair!r}, {pair[2]!r} is no wall, floor or piece: {advice}.")
        if swaps.setdefault(pair[0], pair[2]) != pair[2]:
            raise Refused(f"The symbol {pair[0]!r} is given two meanings.")
    return swaps
