"""Streams on which no character can end a game."""

import codecs
import io
import os
import sys

# For a terminal that is not set to UTF-8. Each stand-in is as wide as what it stands for.
_STAND_INS = {
    "★█": "*",
    "☆░∴…·": ".",
    "─━▀▄": "-",
    "│┃": "|",
    "╭╮╰╯┌┐└┘": "+",
    "†": "x",
    "▲↑": "^",
    "▼↓": "v",
    "◄←↖↙": "<",
    "►→↗↘\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}": ">",
    "▁▂▃▅▆▇▉▊▋▌▍▎▏╸╺\N{NO-BREAK SPACE}": " ",
    "\N{FOX FACE}": "F ",
}
_STAND_IN_FOR = {it: stand_in for characters, stand_in in _STAND_INS.items() for it in characters}
_HANDLER = "squirrel-tui"


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return _STAND_IN_FOR.get(error.object[error.start], "?"), error.start + 1


def forgive_encodings() -> None:
    """A stray byte may come in, and a character that the console lacks may go out."""
    codecs.register_error(_HANDLER, _stand_in)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, _HANDLER), (sys.stderr, _HANDLER)):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would give a pipe a legacy code page, which has no stars.
            is_legacy = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if is_legacy else None, errors=errors)
