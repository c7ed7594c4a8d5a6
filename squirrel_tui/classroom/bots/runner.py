"""Starting the process that runs bots, giving it boards, and making sure that it ends."""

import json
import os
import pickle
import re
import subprocess
import sys
import threading
from collections.abc import Mapping
from contextlib import nullcontext, suppress
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple, Self

from squirrel_tui.board.geometry import Position
from squirrel_tui.board.library.own_pieces import pieces_file
from squirrel_tui.engine.events import Event
from squirrel_tui.session.session import Session
from squirrel_tui.support.errors import Refused
from squirrel_tui.support.text import printable

_GRACE_TIME = 3.0  # seconds for the process to start and to report, before it is killed
_START = """import sys
sys.path.append(sys.argv[1])
from squirrel_tui.classroom.processes.child import main
main()"""


class Outcome(NamedTuple):
    """How a bot did. The session holds its moves, and what it printed."""

    session: Session
    error: str | None
    explored: Mapping[int, Mapping[Position, int]] = {}  # before each turn: the states in each cell
    seconds: float = 0
    traceback: str = ""
    too_slow: str = ""  # if time ran out: the error, without the line at which it did


class BotRunner:
    """Plays any bot on any board, one at a time."""

    def __init__(self, *, lends_successors: bool = True) -> None:
        self._lends_successors = lends_successors
        self._child: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._hang_up()
        with suppress(OSError), self._child or nullcontext():  # which waits for it to end
            self._child = None

    def play(self, bot: Path, session: Session, seconds: float, folder: Path = Path()) -> Outcome:
        """The bot plays a copy. Its turns are then played here, so its result is a true one."""
        game = session.game.restarted()
        began = monotonic()
        bot = bot.resolve()
        too_slow = f"it was still running after {seconds:g} s on this board"
        try:
            packed = pickle.dumps(game).hex()
        except (pickle.PicklingError, AttributeError, TypeError) as bad:
            raise Refused(f"a piece keeps something that cannot go to a bot: {bad}") from None
        order = {
            "bot": str(bot),
            "folder": str(folder.resolve()),
            "game": packed,
            "pieces": "" if session.can_be_stored else pieces_file(),
            "lends_successors": self._lends_successors,
            "seconds": seconds,
            "too_slow": too_slow,
        }
        try:
            report = self._ask(order, seconds)
            for turn, text in report["said"].items():
                session.commentary[int(turn)] = [Event(printable(it)) for it in text.splitlines()]
            session.play_through(list(report["turns"]))
        except (OSError, ValueError, Refused):
            self.__exit__()
            took = monotonic() - began
            if took > seconds:
                error = printable(f"{bot.name}: {too_slow}")
                return Outcome(session, error, seconds=took, too_slow=too_slow)
            return Outcome(session, printable(f"{bot.name}: its process ended"), seconds=took)
        error = report["error"]
        if error:  # without what differs from one run to the next
            error = re.sub(r" at 0x\w+", "", printable(error).replace(f"{bot.parent}{os.sep}", ""))
        searches = report["explored"].items()
        explored = {int(turn): {Position(*at): n for at, n in cells} for turn, cells in searches}
        outcome = Outcome(session, error, explored, report["seconds"], report["story"])
        return outcome._replace(too_slow=too_slow) if report["is_too_slow"] else outcome

    def _ask(self, order: Mapping[str, object], seconds: float) -> Any:
        # -P keeps a student's own random.py or json.py from standing in for Python's.
        self._child = child = self._child or subprocess.Popen(
            [sys.executable, "-P", "-B", "-c", _START, Path(__file__).parents[3]],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONHASHSEED": "0"},  # so that a set keeps its order
            start_new_session=True,
        )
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
                self.__exit__()

    def _hang_up(self) -> None:
        """At the end of its input, the process kills the bot and ends."""
        child = self._child
        if child and child.stdin:
            if sys.platform == "win32":
                subprocess.run(f"taskkill /F /T /PID {child.pid}", capture_output=True)
            with suppress(OSError):
                child.stdin.close()
