"""Textual's POSIX driver, hardened against stray bytes, signals and a closed terminal.

Textual has no setting for these, so this module reaches into it. The tests in
tests/test_terminal.py fail if a release of Textual moves what it reaches for.
"""

import asyncio
import codecs
import os
import re
import signal
import sys
import termios
from contextlib import suppress
from functools import partial
from typing import Any, TextIO, cast

from textual.drivers import linux_driver

assert sys.platform != "win32"

WHOLE_JOB = 0  # to os.kill: this process, and any script that started it
# Told of its size in this way, Textual takes the mouse to count pixels, which not all terminals do.
_SIZE_REPORT = re.compile(rb"\x1b\[(\?2048;\d\$y|48;[\d;:]+t)")
_OLD_MOUSE_START = b"\x1b[M"
_OLD_MOUSE_REPORT = re.compile(re.escape(_OLD_MOUSE_START) + b"(...)", re.DOTALL)


class _ForgivingOutput:
    """An error would kill Textual's writer thread, and the app would wait for it for ever."""

    def __init__(self, file: TextIO) -> None:
        self._file = file

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._file.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._file.flush()


class _Input(codecs.getincrementaldecoder("utf-8")):  # type: ignore[misc]
    """Drops bytes that are not UTF-8, and notices the end of input, on which Textual would spin."""

    _unfinished = b""

    def decode(self, data: bytes, final: bool = False) -> str:
        if not data:
            raise OSError("the terminal has closed")
        data = _OLD_MOUSE_REPORT.sub(_as_modern_report, self._unfinished + data)
        data = _SIZE_REPORT.sub(b"", data)
        data, start, rest = data.partition(_OLD_MOUSE_START)
        self._unfinished = start + rest
        return str(super().decode(data, final))


def _as_modern_report(old: re.Match[bytes]) -> bytes:
    """The old report has raw bytes for numbers, which Textual would read as keys."""
    button, x, y = (byte - 32 for byte in old[1])
    if min(button + 1, x, y) < 1:  # a column too far right to report
        return b""
    if button & 0b1100011 == 0b11:  # a release, which does not say of which button
        return b"\x1b[<0;%d;%dm" % (x, y)
    return b"\x1b[<%d;%d;%dM" % (button, x, y)


class PosixDriver(linux_driver.LinuxDriver):
    """Textual's driver, with its signals handled one at a time by the event loop."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._file = cast(Any, _ForgivingOutput(cast(TextIO, self._file)))

    def start_application_mode(self) -> None:
        with suppress(termios.error):
            termios.tcdrain(self.fileno)  # a job in the background stops here until `fg`
        super().start_application_mode()  # type: ignore[no-untyped-call]
        self._our_settings: list[Any] | None = termios.tcgetattr(self.fileno)
        loop = asyncio.get_running_loop()
        loop.add_signal_handler(signal.SIGTSTP, self.stop_until_continued, os.getpid())
        loop.add_signal_handler(signal.SIGCONT, self._take_terminal_back)
        # One signal handler can interrupt another, and then the older size is reported last.
        if callable(report_size := signal.getsignal(signal.SIGWINCH)):
            loop.add_signal_handler(signal.SIGWINCH, report_size, signal.SIGWINCH, None)

    def _query_in_band_window_resize(self) -> None:
        """SIGWINCH tells us the size."""

    def stop_application_mode(self) -> None:
        self._our_settings = None
        asyncio.get_running_loop().remove_signal_handler(signal.SIGCONT)
        super().stop_application_mode()

    def stop_until_continued(self, pid: int = WHOLE_JOB) -> None:
        """Stop as ctrl+z would. The system ignores that where no shell could wake us again."""
        self.suspend_application_mode()
        asyncio.get_running_loop().remove_signal_handler(signal.SIGTSTP)
        os.kill(pid, signal.SIGTSTP)
        self.resume_application_mode()
        self._app.post_message(self.SignalResume())

    def _take_terminal_back(self) -> None:
        """After a SIGSTOP, which gave no warning, a shell may have changed the settings."""
        if self._our_settings is None:  # the signal was still queued when we gave the terminal up
            return
        with suppress(termios.error):
            termios.tcsetattr(self.fileno, termios.TCSANOW, self._our_settings)
        self._enable_bracketed_paste()
        self._app.post_message(self.SignalResume())

    def run_input_thread(self) -> None:
        names = vars(linux_driver)
        try:
            names["getincrementaldecoder"] = lambda _: partial(_Input, "ignore")
            super().run_input_thread()
        except OSError:
            os.kill(os.getpid(), signal.SIGHUP)  # not every closed terminal sends one
        finally:
            names["getincrementaldecoder"] = codecs.getincrementaldecoder
