"""The bot's process. It reads a line of JSON for each board, plays it, and writes a line back.

The bot's file is run afresh for each board, so that nothing is carried over from the one before.
"""

import io
import json
import os
import pickle
import sys
import threading
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from types import FrameType, ModuleType
from typing import BinaryIO, NoReturn

from squirrel_tui.board.own_pieces import load_pieces
from squirrel_tui.classroom.match import Match
from squirrel_tui.session.session import Session
from squirrel_tui.support.errors import Refused

MOST_PRINTED = 100_000  # characters on one board
_WATCH_TIME = 0.05  # seconds

Stack = list[tuple[str, int | None]]  # a file and a line for each call


class _Printed(io.StringIO):
    """Stands in for the bot's output, which goes back with its moves."""

    def __init__(self, when_full: Callable[[str], NoReturn]) -> None:
        super().__init__()
        self.room = MOST_PRINTED
        self._when_full = when_full

    def write(self, text: str) -> int:
        self.room -= len(text)
        if self.room < 0:
            self._when_full(f"it printed more than {MOST_PRINTED:,} characters")
        return super().write(text)

    def take(self) -> str:
        text = self.getvalue()
        self.seek(0)
        self.truncate()
        return text


class _NoInput(io.StringIO):
    """Stands in for the keyboard."""

    def readline(self, size: int = -1) -> NoReturn:  # type: ignore[override]
        raise EOFError("a bot cannot use input(); all that it may know is in view")


class Child:
    """Loads the bot, and plays each board with it."""

    def __init__(self, path: Path, reports: BinaryIO) -> None:
        self._path = path
        self._reports = reports
        self._our_modules = set(sys.modules)
        self._printed = _Printed(self._give_up)
        self._began = self._deadline = float("inf")
        self._too_slow = ""
        self._frame: FrameType | None = None  # of the latest call of move
        self._turns: list[str] = []
        self._said: dict[int, str] = {}  # what was printed before each turn

    def serve(self, boards: BinaryIO) -> None:
        threading.Thread(target=self._watch_the_clock, daemon=True).start()
        for line in boards:
            board = json.loads(line)
            if board["pieces"]:
                load_pieces(board["pieces"])
            match = Match(Session.of(pickle.loads(bytes.fromhex(board["game"]))))
            self._turns, self._said, self._printed.room = match.session.turns, {}, MOST_PRINTED
            self._too_slow, self._began = board["too_slow"], time.monotonic()
            self._deadline = self._began + board["seconds"]
            try:
                error = self._play(match)
            except BaseException as fault:  # even sys.exit costs only this board
                error = self._describe(fault)
            self._report(error)

    def _play(self, match: Match) -> str | None:
        sys.stdin, sys.stdout, sys.stderr = _NoInput(), self._printed, self._printed
        for name in (
            sys.modules.keys() - self._our_modules
        ):  # the student's helpers start afresh too
            if Path(getattr(sys.modules[name], "__file__", None) or "").parent == self._path.parent:
                del sys.modules[name]
        module = sys.modules["__bot__"] = ModuleType("__bot__")
        module.__file__ = str(self._path)
        exec(compile(self._path.read_bytes(), self._path, "exec"), vars(module))
        if not callable(move := vars(module).get("move")):
            return f"{self._path.name}: the file needs a function move(view)"
        while not match.session.view.phase.is_over:
            view = match.view()
            sys.setprofile(self._keep_frame)
            answer = move(view)
            self._keep_printed()
            try:
                match.obey(answer)
            except Refused as refusal:
                return f"{self._place(self._last_return())}{refusal}"
        return None

    def _keep_printed(self) -> None:
        if self._printed.tell():
            turn = len(self._turns)
            self._said[turn] = self._said.get(turn, "") + self._printed.take()

    def _last_return(self) -> Stack:
        """A frame that has returned still knows its last line, which is the one to blame."""
        return [(self._frame.f_code.co_filename, self._frame.f_lineno)] if self._frame else []

    def _keep_frame(self, frame: FrameType, _event: str, _argument: object) -> None:
        self._frame = frame
        sys.setprofile(None)

    def _describe(self, error: BaseException) -> str:
        sys.setprofile(None)
        stack = [(it.filename, it.lineno) for it in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, SystemExit):
            return f"{self._place(stack)}it called exit"
        if isinstance(error, SyntaxError):
            stack.append((error.filename or "", error.lineno))
            return f"{self._place(stack)}SyntaxError: {error.msg}"
        return self._place(stack) + traceback.format_exception_only(error)[0].strip()[:200]

    def _place(self, stack: Stack) -> str:
        """The innermost line of a stack that is in the bot's file, or in one beside it."""
        own = [(Path(name), line) for name, line in stack if Path(name).parent == self._path.parent]
        path, line = own[-1] if own else (self._path, None)
        return f"{path.name}, line {line}: " if line else f"{path.name}: "

    def _watch_the_clock(self) -> None:
        while time.monotonic() < self._deadline:
            time.sleep(_WATCH_TIME)
        self._give_up(self._too_slow)

    def _give_up(self, why: str) -> NoReturn:
        """An exception could be caught by the bot, so this ends the process."""
        frame = sys._current_frames()[threading.main_thread().ident or 0]
        stack = [(it.filename, it.lineno) for it in traceback.extract_stack(frame)]
        self._report(self._place([*self._last_return(), *stack]) + why)
        os._exit(1)

    def _report(self, error: str | None) -> None:
        self._deadline = float("inf")
        self._keep_printed()
        report: dict[str, object] = {
            "turns": self._turns.copy(),
            "said": self._said,
            "error": error,
        }
        report["seconds"] = time.monotonic() - self._began
        self._reports.write(json.dumps(report).encode() + b"\n")
        self._reports.flush()


def main(bot: str) -> None:
    # The pipes move out of the bot's way, and whatever it writes to the old ones is dropped.
    boards, reports = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nothing = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1, 2):
        os.dup2(nothing, standard)
    path = Path(bot).resolve()
    sys.argv = [bot]
    sys.path.append(str(path.parent))
    Child(path, reports).serve(boards)
    os._exit(0)  # without waiting for any thread that the bot left running
