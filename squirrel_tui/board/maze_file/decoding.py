"""From the bytes that an editor saved to text."""

import codecs

from squirrel_tui.board.maze_file import Flaw

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_RICH_TEXT = ("{\\rtf", "%pdf-", "<!doctype html", "<html", "<?xml")
_SAVE_AS_TEXT = "save the maze as plain text"


def decode(data: bytes) -> str:
    text = _as_text(data)
    if text.lstrip("\ufeff \r\n")[:20].lower().startswith(_RICH_TEXT):
        raise Flaw(f"this is a rich-text file; {_SAVE_AS_TEXT}")
    if "\0" in text:
        raise Flaw(f"this is a binary file; {_SAVE_AS_TEXT}")
    return text


def _as_text(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if encoding := _unmarked_utf16(data[:4096]):
        return data.decode(encoding, "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        # A legacy title may have been pasted above a UTF-8 grid, so keep the grid's own symbols.
        legacy = data.decode("cp1252", "replace")
        for symbol in "█\xa0":
            legacy = legacy.replace(symbol.encode().decode("cp1252"), symbol)
        return legacy


def _unmarked_utf16(sample: bytes) -> str:
    """A maze is mostly ASCII, so in UTF-16 every other byte is zero."""
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) * 10 < len(sample) or min(even, odd) * 10 >= max(even, odd):
        return ""
    return "utf-16-le" if odd > even else "utf-16-be"
