"""Ending a hook of the user's that never returns.

The app reads ctrl+c as a key, and a thread that is stuck in a loop would never get to it.
"""

import sys
import threading
from types import FrameType

from squirrel_tui.guard import Abort, running_hook

_TOO_LONG = 0.2  # seconds in one call of a hook


class Watchdog:
    """Once the player wants to leave, it aborts each hook that goes on running."""

    def __init__(self) -> None:
        self.report = ""  # names the first hook that was aborted
        self._is_started = False
        self._is_over = threading.Event()

    def start(self) -> None:
        """Any thread may call this, and so may a signal handler."""
        if not self._is_started:
            self._is_started = True
            threading.Thread(target=self._watch, name="watchdog", daemon=True).start()

    def stop(self) -> None:
        self._is_over.set()

    def _watch(self) -> None:
        calls_seen: dict[int, FrameType] = {}  # by thread
        while not self._is_over.wait(_TOO_LONG):
            for thread, frame in sys._current_frames().items():
                running = running_hook(frame)
                if running is None:
                    continue
                call, report = running
                if calls_seen.get(thread) is call:
                    self.report = self.report or report
                    _raise_in(thread, Abort)
                calls_seen[thread] = call


def _raise_in(thread: int, error: type[BaseException]) -> None:
    """Python has no other way to interrupt a thread."""
    import ctypes  # only here, to keep the first frame quick

    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(error))
