"""The bot's process. It reads a line of JSON for each question, and writes one for each answer.

A question says only what has changed. The first about a board has its walls, and the bot's file is
then run afresh, so that nothing is carried over from the board before.
"""

import io
import json
import os
import sys
import threading
import time
import traceback
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import FrameType, MappingProxyType, ModuleType
from typing import Any, BinaryIO, NoReturn

from squirrel_tui.bots.views import BotView, OdysseyBotView, SquirrelBotView
from squirrel_tui.core.geometry import Position

MOST_PRINTED = 100_000  # characters on one board
LONGEST_ANSWER = 1_000_000
_WATCH_TIME = 0.05  # seconds


class _Printed(io.StringIO):
    """Stands in for the bot's output, which goes back with its next answer."""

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
    """Loads the bot, and asks it each question."""

    def __init__(self, path: Path, answers: BinaryIO) -> None:
        self._path = path
        self._answers = answers
        self._printed = _Printed(self._give_up)
        self._deadline = float("inf")
        self._too_slow = ""
        self._move: Callable[[BotView], object] = str
        self._frame: FrameType | None = None  # of the latest call of move
        self._place_of = cache(lambda name, line: self._place([(name, line)]))
        self._walls: list[str] = []
        self._cells: dict[Position, Any] = {}
        self._pieces: tuple[Any, Any] = ({}, {})

    def serve(self, questions: BinaryIO) -> None:
        threading.Thread(target=self._watch_the_clock, daemon=True).start()
        for line in questions:
            question = json.loads(line.decode())
            self._too_slow = question.get("too_slow", self._too_slow)
            self._deadline = time.monotonic() + question["seconds"]
            try:
                if "walls" in question:
                    self._begin(question["walls"])
                answer = self._ask(self._view(question))
            except BaseException as error:  # even sys.exit costs only this board
                answer = {"error": self._describe(error)}
            self._deadline = float("inf")
            self._send(answer)

    def _begin(self, walls: list[str]) -> None:
        self._walls, self._cells, self._printed.room = walls, {}, MOST_PRINTED
        sys.stdin, sys.stdout, sys.stderr = _NoInput(), self._printed, self._printed
        module = sys.modules["__bot__"] = ModuleType("__bot__")
        module.__file__ = str(self._path)
        exec(compile(self._path.read_bytes(), self._path, "exec"), vars(module))
        if not callable(move := vars(module).get("move")):
            raise NameError("the file needs a function move(view)")
        self._move = move

    def _view(self, question: dict[str, Any]) -> BotView:
        cells, here = self._cells, Position(*question["position"])
        cells |= {Position(row, column): value for row, column, value in question["cells"]}
        if "health" in question:
            seen = MappingProxyType({cell: name for cell, name in cells.items() if name})
            ahead = question["ahead"] and Position(*question["ahead"])
            facts = (question["health"], question["scouts"], ahead, seen)
            return OdysseyBotView(
                self._walls, here, question["moves"], *facts, frozenset(cells.keys() - seen)
            )
        if question["cells"]:
            nuts = {cell: points for cell, points in cells.items() if points and points > 0}
            cashews = {cell: points for cell, points in cells.items() if points and points < 0}
            self._pieces = MappingProxyType(nuts), MappingProxyType(cashews)
        return SquirrelBotView(
            self._walls, here, question["moves"], question["points"], *self._pieces
        )

    def _ask(self, view: BotView) -> dict[str, object]:
        sys.setprofile(self._keep_frame)
        answer = self._move(view)
        # A frame that has returned still knows its last line, which is the one to blame.
        frame = self._frame
        place = self._place_of(frame.f_code.co_filename, frame.f_lineno) if frame else ""
        if not isinstance(answer, str) or len(answer) > LONGEST_ANSWER:
            return {
                "error": f"{place}move returned {repr(answer)[:40]}, and not directions such as 'r'"
            }
        return {"answer": answer, "place": place}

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

    def _place(self, stack: list[tuple[str, int | None]]) -> str:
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
        self._send({"error": self._place(stack) + why})
        os._exit(1)

    def _send(self, answer: dict[str, object]) -> None:
        self._answers.write(json.dumps(answer | {"printed": self._printed.take()}).encode() + b"\n")
        self._answers.flush()


def main(bot: str) -> None:
    # The pipes move out of the bot's way, and whatever it writes to the old ones is dropped.
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nothing = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1, 2):
        os.dup2(nothing, standard)
    path = Path(bot).resolve()
    sys.argv = [bot]
    sys.path.append(str(path.parent))
    Child(path, answers).serve(questions)
    os._exit(0)  # without waiting for any thread that the bot left running
