"""A program in a real pseudo-terminal, with its screen emulated. POSIX only."""

import os
import re
import select
import sys
import time
from collections import deque

import pyte
import pytest

pexpect = pytest.importorskip("pexpect", reason="needs a POSIX pty")

GAME = [sys.executable, "-m", "squirrel_tui"]
ARROWS = {"u": "\x1b[A", "d": "\x1b[B", "r": "\x1b[C", "l": "\x1b[D"}
_INHERITED = ("TZ", "PATH", "HOME", "SQUIRREL_TUI_HOME")
_UNKNOWN_TO_PYTE = re.compile(rb"\x1b\[[<>]\d*u|\x1b\[\?\d+\$p|\x1b\]\d\d;[^\x07]*\x07")
_CUT_SHORT = re.compile(rb"\x1b(\[[\d;<>?$]*|\][^\x07]*)?$")


def click(x, y):
    """The bytes of a left click on a screen cell, counted from 0."""
    return "".join(f"\x1b[<0;{x + 1};{y + 1}{edge}" for edge in "Mm")


def hover(x, y):
    return f"\x1b[<35;{x + 1};{y + 1}M"


class Terminal:
    """Output is stamped as it arrives and parsed later, so parsing stays out of any timing."""

    def __init__(self, command, size=(80, 24), cwd=None, **variables):
        env = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        env |= {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8", **variables}
        self.screen = pyte.Screen(*size)
        self.output = bytearray()
        self.has_ended = False
        self._parser = pyte.ByteStream(self.screen)
        self.arrivals = deque()
        self._leftover = b""
        self.shown_at = self.started_at = time.perf_counter()
        program, *arguments = map(str, command)
        self.process = pexpect.spawn(program, arguments, cwd=cwd, env=env, dimensions=size[::-1])
        os.set_blocking(self.process.child_fd, False)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.close(force=True)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def send(self, data):
        """Returns the time at which it was sent."""
        data = data.encode() if isinstance(data, str) else data
        sent_at = time.perf_counter()
        while data:
            try:
                data = data[os.write(self.process.child_fd, data) :]
            except BlockingIOError:
                self._receive(0.001)
        return sent_at

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.process.setwinsize(rows, columns)

    def listen(self, seconds):
        deadline = time.perf_counter() + seconds
        while not self.has_ended and (left := deadline - time.perf_counter()) > 0:
            self._receive(left)

    def wait_for(self, wanted, timeout=20):
        """Wait for a text, or until a function is true. Returns when the deciding bytes came."""
        deadline = time.perf_counter() + timeout
        while not (wanted() if callable(wanted) else wanted in self.text):
            while not self.arrivals:
                left = deadline - time.perf_counter()
                assert left > 0 and not self.has_ended, f"no {wanted!r} in:\n{self.text}"
                self._receive(left)
            self._parse_next()
        return self.shown_at

    def catch_up(self, until=float("inf")):
        while self.arrivals and self.arrivals[0][0] <= until:
            self._parse_next()

    def exit_status(self, timeout=20):
        """Wait for the program to end. A death by signal N gives -N."""
        self.listen(timeout)
        assert self.has_ended, f"still running:\n{self.text}"
        self.catch_up()
        self.process.wait()
        return -self.process.signalstatus if self.process.signalstatus else self.process.exitstatus

    def find(self, text):
        """The (x, y) where a text first shows."""
        return next(
            ((row.index(text), y) for y, row in enumerate(self.screen.display) if text in row), None
        )

    def unrestored_modes(self):
        """The private modes unlike a shell's, where only the cursor and wrapping are on."""
        last = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", self.output))
        return [
            int(mode) for mode, state in last.items() if (state == b"h") != (mode in (b"7", b"25"))
        ]

    def _receive(self, timeout):
        if select.select([self.process.child_fd], [], [], timeout)[0]:
            now = time.perf_counter()
            try:
                data = os.read(self.process.child_fd, 65536)
            except BlockingIOError:
                return
            except OSError:  # how Linux says that the other end has closed
                data = b""
            self.has_ended = not data
            self.output += data
            self.arrivals.append((now, data))

    def _parse_next(self):
        self.shown_at, data = self.arrivals.popleft()
        data = _UNKNOWN_TO_PYTE.sub(b"", self._leftover + data)
        whole = cut.start() if (cut := _CUT_SHORT.search(data)) else len(data)
        self._leftover = data[whole:]
        self._parser.feed(data[:whole])
