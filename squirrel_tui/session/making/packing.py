"""A made board as the few letters of a link. docs/making-boards.md has the format."""

import zlib
from base64 import b64decode, urlsafe_b64encode

from squirrel_tui.session.making.made import Made
from squirrel_tui.session.making.sketch import LONGEST_SIDE, LONGEST_TITLE, Sketch
from squirrel_tui.support.text import printable

_SYMBOLS = " *@APCFLG_O"  # a cell is its place here, so this order never changes
_DIGITS = "0123456789a"
_MOST_MOVES = 0xFFFF
_CHECKSUM = 4  # bytes


def pack(sketch: Sketch, makers_moves: int) -> str:
    """Each hexadecimal digit is half a byte, and holds one side or one cell."""
    cells = "".join(sketch.inside).translate(str.maketrans(_SYMBOLS, _DIGITS))
    digits = f"{len(sketch.inside):x}{len(sketch.inside[0]):x}{min(makers_moves, _MOST_MOVES):04x}"
    digits += cells + "0" * (len(cells) % 2)
    data = bytes.fromhex(digits) + printable(sketch.title)[:LONGEST_TITLE].encode()
    return to_letters(data + _checksum_of(data))


def unpack(letters: str) -> Made:
    """Raises ValueError."""
    whole = from_letters(letters)
    data = whole[:-_CHECKSUM]
    if whole[-_CHECKSUM:] != _checksum_of(data) or len(data) < 4:
        raise ValueError("a wrong checksum")
    digits = data.hex()
    height = int(digits[0], 16)
    width = int(digits[1], 16)
    makers_moves = int(digits[2:6], 16)
    cells = digits[6 : 6 + height * width]
    if not (1 <= min(height, width) <= max(height, width) <= LONGEST_SIDE):
        raise ValueError("a wrong size")
    if len(cells) < height * width or not set(cells) <= set(_DIGITS):
        raise ValueError("wrong cells")
    symbols = cells.translate(str.maketrans(_DIGITS, _SYMBOLS))
    inside = tuple(symbols[first : first + width] for first in range(0, len(symbols), width))
    title = data[3 + (len(cells) + 1) // 2 :].decode()
    return Made(Sketch(inside, printable(title)[:LONGEST_TITLE]), makers_moves)


def to_letters(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")


def from_letters(letters: str) -> bytes:
    """Raises ValueError."""
    return b64decode(letters + "=" * (-len(letters) % 4), "-_", validate=True)


def _checksum_of(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECKSUM)
