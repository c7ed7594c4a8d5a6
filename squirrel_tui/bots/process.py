"""Starting a bot's process, asking it questions, and making sure that it ends."""

import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import Any, Self

from squirrel_tui.core.files import FilePath

_GRACE_TIME = 1.0  # seconds for the process to report its own slowness, before it is killed
_START_TIME = 10.0
_WATCH_TIME = 0.1
_PACKAGE_FOLDER = str(Path(__file__).parents[2])
_START = """import sys
sys.path.append(sys.argv[1])
from squirrel_tui.bots.child import main
main(sys.argv[2])"""


class BotProcess:
    """One bot, for as many boards as it behaves on. After trouble, a new process is started."""

    def __init__(self, path: FilePath) -> None:
        self.name = os.fspath(path)
        self._child: subprocess.Popen[bytes] | None = None
        self._deadline = float("inf")
        self._closed = threading.Event()

    def __enter__(self) -> Self:
        threading.Thread(target=self._watch_the_clock, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closed.set()
        self.stop()

    def ask(self, question: dict[str, Any], too_slow: str) -> dict[str, Any]:
        """The answer has an "error", or an "answer" and its "place"; either may have "printed"."""
        allowed = question["seconds"] + _GRACE_TIME + (0 if self._child else _START_TIME)
        child = self._child = self._child or self._start()
        assert child.stdin and child.stdout
        self._deadline = deadline = monotonic() + allowed
        try:
            child.stdin.write(json.dumps(question).encode() + b"\n")
            child.stdin.flush()
            answer: dict[str, Any] = json.loads(child.stdout.readline().decode())
        except (OSError, ValueError):
            why = too_slow if monotonic() > deadline else "its process ended"
            answer = {"error": f"{Path(self.name).name}: {why}"}
        self._deadline = float("inf")
        return answer

    def stop(self) -> None:
        if child := self._child:
            self._child = None
            _kill_with_its_children(child)
            with suppress(OSError), child:  # which closes its pipes and waits for it
                pass

    def _start(self) -> "subprocess.Popen[bytes]":
        # -P keeps a student's own random.py or json.py from standing in for Python's.
        command = [sys.executable, "-P", "-B", "-c", _START, _PACKAGE_FOLDER, self.name]
        pipe, nothing = subprocess.PIPE, subprocess.DEVNULL
        return subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=nothing, start_new_session=True
        )

    def _watch_the_clock(self) -> None:
        while not self._closed.wait(_WATCH_TIME):
            if monotonic() > self._deadline and (child := self._child):
                _kill_with_its_children(child)


def _kill_with_its_children(child: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError):
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(child.pid)], capture_output=True)
        else:
            os.killpg(child.pid, signal.SIGKILL)
    with suppress(OSError):
        child.kill()
