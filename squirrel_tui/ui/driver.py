"""Textual's POSIX driver, hardened against stray bytes, quick resizes and a closed terminal.

Textual has no setting for these, so this module reaches into it. The tests in
tests/test_terminal.py fail if a release of Textual moves what it reaches for.
"""

import asyncio
import codecs
import os
import signal
import sys
from contextlib import suppress
from functools import partial
from typing import Any, TextIO, cast

from textual.drivers import linux_driver

assert sys.platform != "win32"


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

    def decode(self, data: bytes, final: bool = False) -> str:
        if not data:
            raise OSError("the terminal has closed")
        return str(super().decode(data, final))


class PosixDriver(linux_driver.LinuxDriver):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._file = cast(Any, _ForgivingOutput(cast(TextIO, self._file)))
        vars(linux_driver)["getincrementaldecoder"] = lambda _: partial(_Input, "ignore")

    def start_application_mode(self) -> None:
        super().start_application_mode()  # type: ignore[no-untyped-call]
        # One signal handler can interrupt another, and then the older size is reported last.
        # The event loop runs them in turn.
        if callable(report_size := signal.getsignal(signal.SIGWINCH)):
            loop = asyncio.get_running_loop()
            loop.add_signal_handler(signal.SIGWINCH, report_size, signal.SIGWINCH, None)

    def run_input_thread(self) -> None:
        try:
            super().run_input_thread()
        except OSError:
            os.kill(os.getpid(), signal.SIGHUP)  # not every closed terminal sends one
