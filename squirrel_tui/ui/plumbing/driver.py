"""Textual's POSIX driver, hardened against stray bytes, signals and a closed terminal.

Textual has no setting for these, so this module reaches into it. The tests in
tests/ui/test_terminal.py fail if a release of Textual moves what it reaches for.
"""

import asyncio
import os
import select
import signal
import sys
import termios
import time
from contextlib import suppress
from typing import Any, TextIO, cast

from textual._xterm_parser import XTermParser
from textual.drivers import linux_driver

from squirrel_tui.ui.plumbing.keystrokes import Keystrokes

assert sys.platform != "win32"

WHOLE_JOB = 0  # to os.kill: this process, and any script that started it
_PAUSE = 0.1  # seconds
_CHUNK = 4096  # bytes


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
        parser = XTermParser()
        keystrokes = Keystrokes()
        try:
            while not self.exit_event.is_set():
                text = self._read(keystrokes)
                events = parser.feed(text) if text else parser.tick()
                for event in events:
                    self.process_message(event)
            time.sleep(_PAUSE)  # for mouse reports on their way, which Textual then discards
        except (OSError, EOFError):
            os.kill(os.getpid(), signal.SIGHUP)  # not every closed terminal sends one

    def _read(self, keystrokes: Keystrokes) -> str:
        is_ready, _, _ = select.select([self.fileno], [], [], _PAUSE)
        if not is_ready:
            return keystrokes.after_a_pause()
        data = os.read(self.fileno, _CHUNK)
        if not data:
            raise EOFError
        return keystrokes.after_bytes(data)
