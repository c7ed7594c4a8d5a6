"""Starting a bot's process, giving it boards, and making sure that it ends."""

import json
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple, Self

from squirrel_tui.board.own_pieces import pieces_file
from squirrel_tui.engine.events import Event
from squirrel_tui.session.session import Session
from squirrel_tui.support.errors import Refused
from squirrel_tui.support.files import FilePath
from squirrel_tui.support.text import printable, shortened

_GRACE_TIME = 3.0  # seconds for the process to start and to report, before it is killed
_LONGEST_LINE = 200
_WATCH_TIME = 0.1
_PACKAGE_FOLDER = str(Path(__file__).parents[2])
_START = """import sys
sys.path.append(sys.argv[1])
from squirrel_tui.classroom.child import main
main(sys.argv[2])"""


class Outcome(NamedTuple):
    """How a bot did. The session holds its moves, and what it printed."""

    session: Session
    seconds: float
    error: str | None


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

    def play(self, session: Session, seconds: float) -> Outcome:
        """The bot plays a copy. Its turns are then played here, so its result is a true one."""
        game = session.game.restarted()
        vars(game).pop("solver", None)
        too_slow = f"it was still running after {seconds:g} s on this board"
        board = {
            "game": pickle.dumps(game).hex(),
            "pieces": None if session.can_be_stored else pieces_file(),
        }
        began = monotonic()
        try:
            report = self._ask(board | {"seconds": seconds, "too_slow": too_slow}, seconds)
            for turn, text in report["said"].items():
                lines = (shortened(printable(line), _LONGEST_LINE) for line in text.splitlines())
                session.commentary[int(turn)] = list(map(Event, lines))
            session.play_through(list(report["turns"]))
            spent, error = report["seconds"], report["error"]
        except (OSError, ValueError, Refused):
            why = too_slow if monotonic() > self._deadline else "its process ended"
            spent, error = monotonic() - began, f"{Path(self.name).name}: {why}"
        self._deadline = float("inf")
        if error:
            self.stop()  # whatever state it is in, the next board gets a new process
        return Outcome(session, spent, error and printable(error))

    def _ask(self, board: Mapping[str, object], seconds: float) -> Any:
        self._deadline = monotonic() + seconds + _GRACE_TIME
        child = self._child = self._child or self._start()
        assert child.stdin and child.stdout
        child.stdin.write(json.dumps(board).encode() + b"\n")
        child.stdin.flush()
        return json.loads(child.stdout.readline())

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
