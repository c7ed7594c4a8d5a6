"""Tidying a terminal's bytes, so that Textual's parser reads them as the player meant them."""

import codecs
import re

_ESC = b"\x1b"
_ESCAPE_KEY = b"\x1b[27u"  # as kitty's protocol writes it, which cannot begin anything else
_LATE_TAIL = re.compile(rb"\[|O([A-D]|\Z)")
_UNFINISHED = re.compile(rb"\x1b(\[M.{0,2}|\[[0-?]{0,32}[ -/]?|O)?\Z", re.DOTALL)
# tmux holds Escape back, and sends it with the next key. Textual would take the two for Alt+key.
_ESCAPE_BEFORE_A_KEY = re.compile(rb"\x1b(?![\[O])")
# Told of its size in this way, Textual takes the mouse to count pixels, which not all terminals do.
_SIZE_REPORT = re.compile(rb"\x1b\[(\?2048;\d\$y|48;[\d;:]+t)")
_OLD_MOUSE_REPORT = re.compile(rb"\x1b\[M(...)", re.DOTALL)


class Keystrokes:
    """Gives out whole sequences only. Bytes that are not UTF-8 are dropped."""

    def __init__(self) -> None:
        self._decoder = codecs.getincrementaldecoder("utf-8")("ignore")
        self._unfinished = b""
        self._has_just_escaped = False

    def after_bytes(self, data: bytes) -> str:
        if self._has_just_escaped and _LATE_TAIL.match(data):  # a slow link has cut a key in two
            data = _ESC + data
        self._has_just_escaped = False
        data = _OLD_MOUSE_REPORT.sub(_as_modern_report, self._unfinished + data)
        unfinished = _UNFINISHED.search(data)
        self._unfinished = unfinished[0] if unfinished else b""
        data = data.removesuffix(self._unfinished)
        data = _SIZE_REPORT.sub(b"", data)
        data = _ESCAPE_BEFORE_A_KEY.sub(_ESCAPE_KEY, data)
        return self._decoder.decode(data)

    def after_a_pause(self) -> str:
        """Only now can the Escape key be told from the first byte of an arrow."""
        if self._unfinished != _ESC:
            return ""
        self._unfinished = b""
        self._has_just_escaped = True
        return _ESCAPE_KEY.decode()


def _as_modern_report(old: re.Match[bytes]) -> bytes:
    """The old report has raw bytes for numbers, which Textual would read as keys."""
    button, x, y = (byte - 32 for byte in old[1])
    if min(button + 1, x, y) < 1:  # a column too far right to report
        return b""
    if button & 0b1100011 == 0b11:  # a release, which does not say of which button
        return b"\x1b[<0;%d;%dm" % (x, y)
    return b"\x1b[<%d;%d;%dM" % (button, x, y)
