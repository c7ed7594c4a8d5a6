"""Starting the process that runs students' code, giving it orders, and making sure that it ends."""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Mapping
from contextlib import nullcontext, suppress
from pathlib import Path
from time import monotonic
from typing import Any, Self

from squirrel_tui.support.text import printable

_GRACE_TIME = 3.0  # seconds for the process to start and to report, before it is killed
_IMPORTED_FROM = Path(__file__).parents[3]
_START = """import pkgutil, sys
sys.path.append(sys.argv[1])
from squirrel_tui.classroom.processes.child import main
main(pkgutil.resolve_name(sys.argv[2]))"""


class NoReport(Exception):
    """The process ended, or had to be killed, before it could say how the trial went."""

    def __init__(self, message: str, seconds: float, is_too_slow: bool) -> None:
        super().__init__(printable(message))
        self.seconds = seconds
        self.is_too_slow = is_too_slow


def too_slow(seconds: float) -> str:
    return f"it was still running after {seconds:g} s"


class Worker:
    """Runs one trial after another, each in a process of its own."""

    TRIAL: str  # the subclass of `Trial`, as "module:name"; only that process imports it

    def __init__(self) -> None:
        self._child: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def _try(self, file: Path, seconds: float, details: Mapping[str, object]) -> Any:
        """The trial's report on a student's file."""
        began = monotonic()
        order = {"file": str(file.resolve()), "seconds": seconds, **details}
        try:
            return self._ask(order, seconds)
        except (OSError, ValueError):
            self._stop()
            took = monotonic() - began
            why = too_slow(seconds) if took > seconds else "its process ended"
            raise NoReport(f"{file.name}: {why}", took, took > seconds) from None

    def _ask(self, order: Mapping[str, object], seconds: float) -> Any:
        child = self._child or self._start()
        assert child.stdin and child.stdout
        alarm = threading.Timer(seconds + _GRACE_TIME, self._hang_up)
        alarm.start()
        try:
            child.stdin.write(json.dumps(order).encode() + b"\n")
            child.stdin.flush()
            return json.loads(child.stdout.readline())
        finally:
            alarm.cancel()
            if sys.platform == "win32":
                self._stop()

    def _start(self) -> subprocess.Popen[bytes]:
        # -P keeps a student's own random.py or json.py from standing in for Python's.
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-B", "-c", _START, _IMPORTED_FROM, self.TRIAL],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONHASHSEED": "0"},  # so that a set keeps its order
            start_new_session=True,
        )
        return self._child

    def _stop(self) -> None:
        self._hang_up()
        with suppress(OSError), self._child or nullcontext():  # which waits for it to end
            self._child = None

    def _hang_up(self) -> None:
        """At the end of its input, the process kills the trial and ends."""
        child = self._child
        if child and child.stdin:
            if sys.platform == "win32":
                subprocess.run(f"taskkill /F /T /PID {child.pid}", capture_output=True)
            with suppress(OSError):
                child.stdin.close()
