"""One run of a student's file, in a process that ends with it."""

import io
import itertools
import json
import os
import random
import re
import sys
import threading
import time
import traceback
from abc import ABC, abstractmethod
from types import MethodType
from typing import Any, BinaryIO, NoReturn

from squirrel_tui.classroom.processes.student_file import StudentFile, story_of
from squirrel_tui.classroom.processes.worker import too_slow
from squirrel_tui.support.text import printable


class _NoInput(io.StringIO):
    """Stands in for the keyboard."""

    def readline(self, size: int = -1) -> NoReturn:  # type: ignore[override]
        raise EOFError("work that is being marked cannot use input()")


def _seed_all_chance() -> None:
    """Even a `Random()` of the student's own then draws the same numbers in every run."""
    seed = random.Random.seed
    seeds = itertools.count()

    def repeatably(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, next(seeds) if a is None else a, version)

    random.Random.seed = repeatably  # type: ignore[method-assign]
    random.seed = MethodType(repeatably, vars(random)["_inst"])
    random.seed()


class Trial(ABC):
    """Keeps the time, catches every fault, and reports as JSON. A subclass does the work."""

    def __init__(self, order: dict[str, Any], reports: BinaryIO) -> None:
        self._order = order
        self._file = StudentFile(order["file"])
        self._reports = reports
        self._began = time.monotonic()
        self._reporting = threading.Lock()

    @abstractmethod
    def _work(self) -> str | None:
        """Returns what was wrong with the student's file, if anything."""

    @abstractmethod
    def _results(self) -> dict[str, object]:
        """Those so far. The clock's thread may ask for them while the work goes on."""

    def _last_return(self) -> list[traceback.FrameSummary]:
        """Where the student's code last was, in case the time runs out in ours."""
        return []

    def run(self) -> NoReturn:
        clock = threading.Timer(self._order["seconds"], self._give_up)
        clock.daemon = True  # so that code that waits for its own threads does not wait for this
        clock.start()
        try:
            os.chdir(self._order["folder"])
            sys.stdin = _NoInput()
            sys.argv = [str(self._file.path)]
            _seed_all_chance()
            error = self._work()
        except BaseException as fault:  # even sys.exit is told like any other
            sys.setprofile(None)
            self._report(self._file.describe(fault), story_of(fault))
        self._report(error)

    def _give_up(self) -> NoReturn:
        stack = traceback.extract_stack(sys._current_frames()[threading.main_thread().ident or 0])
        place = self._file.place([*self._last_return(), *stack])
        story = "".join(traceback.format_list(self._file.own_calls(stack)))
        self._report(place + too_slow(self._order["seconds"]), story, is_too_slow=True)

    def _report(self, error: str | None, story: str = "", *, is_too_slow: bool = False) -> NoReturn:
        """Then it ends the process, with any thread that the student left running."""
        self._reporting.acquire()  # the work may finish just as its time runs out
        try:
            report = self._results() | {
                "error": error and self._repeatable(error),
                "story": story,
                "seconds": time.monotonic() - self._began,
                "is_too_slow": is_too_slow,
            }
            self._reports.write(json.dumps(report).encode())
            self._reports.flush()
        finally:
            os._exit(0)

    def _repeatable(self, error: str) -> str:
        """Without what differs from one run to the next: the folder, and objects' addresses."""
        error = error.replace(f"{self._file.path.parent}{os.sep}", "")
        return printable(re.sub(r" at 0x\w+", "", error))
