"""The squirrel, for the page's cover and for its icon."""

import struct
import zlib

from squirrel_tui.ui.art.canvas import palette, sprite

_SPRITE = 12  # dots on a side
_MARGIN = 2  # dots
_ZOOM = 32  # which makes the 512 pixels that manifest.json promises
_PAPER = "#151a13"


def _dots() -> dict[tuple[int, int], str]:
    colours = palette("woodland")
    dots = {}
    for y, row in enumerate(sprite("squirrel", "r", _SPRITE)):
        for x, letter in enumerate(row):
            if letter in colours:
                dots[x, y] = colours[letter]
    return dots


def svg_paths() -> str:
    dots = _dots().items()
    return "".join(f'<path d="M{x} {y}h1v1h-1z" fill="{colour}"/>' for (x, y), colour in dots)


def png_icon() -> bytes:
    """A phone's home screen takes no SVG."""
    dots = _dots()
    span = range(-_MARGIN, _SPRITE + _MARGIN)
    image = b""
    for y in span:
        pixels = (bytes.fromhex(dots.get((x, y), _PAPER)[1:]) * _ZOOM for x in span)
        image += (b"\0" + b"".join(pixels)) * _ZOOM  # each line begins with "no filter"
    side = len(span) * _ZOOM
    header = struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)  # 8 bits of red, green and blue
    chunks = _chunk(b"IHDR", header) + _chunk(b"IDAT", zlib.compress(image)) + _chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunks


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
