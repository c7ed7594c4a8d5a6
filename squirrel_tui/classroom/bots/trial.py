"""One bot's file on one board, in a process that ends with it."""

import io
import itertools
import json
import os
import pickle
import random
import sys
import sysconfig
import threading
import time
import traceback
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from types import FrameType, MethodType, ModuleType
from typing import Any, BinaryIO, NoReturn

from squirrel_tui.board.library.own_pieces import load_pieces
from squirrel_tui.classroom.bots.match import Match
from squirrel_tui.classroom.bots.observation import Observation
from squirrel_tui.session.session import Session
from squirrel_tui.support.loading import loading_a_file

MOST_PRINTED = 100_000  # bytes on one board
_PACKAGE = str(Path(__file__).parents[2])


class _Printed(io.BytesIO):
    """Lies under the bot's sys.stdout, and keeps what it prints before each turn."""

    def __init__(self, turns: list[str]) -> None:
        self.said: dict[int, bytearray] = defaultdict(bytearray)
        self._turns = turns
        self._room = MOST_PRINTED

    def write(self, data: Any) -> int:
        if self._room >= 0:
            notice = b"\n[The rest of the output is cut off.]" * (len(data) > self._room)
            self.said[len(self._turns)] += bytes(data[: self._room]) + notice
            self._room -= len(data)
        return len(data)


class _NoInput(io.StringIO):
    """Stands in for the keyboard."""

    def readline(self, size: int = -1) -> NoReturn:  # type: ignore[override]
        raise EOFError("a bot cannot use input(); all that it may know is in view")


def _no_breakpoint(*_: object, **__: object) -> NoReturn:
    raise RuntimeError("to use breakpoint(), call run_bot(move, level(1)) from your own script")


def _seed_all_chance() -> None:
    """Even a `Random()` of the bot's own then draws the same numbers in every run."""
    seed = random.Random.seed
    seeds = itertools.count()

    def repeatably(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, next(seeds) if a is None else a, version)

    random.Random.seed = repeatably  # type: ignore[method-assign]
    random.seed = MethodType(repeatably, vars(random)["_inst"])
    random.seed()


class Trial:
    """Loads the bot, plays the board, and reports as JSON."""

    def __init__(self, order: dict[str, Any], reports: BinaryIO) -> None:
        if order["pieces"]:
            load_pieces(order["pieces"])
        self._order = order
        self._reports = reports
        self._path = Path(order["bot"])
        game = pickle.loads(bytes.fromhex(order["game"]))
        self._match = Match(Session.of(game), lends_successors=order["lends_successors"])
        self._printed = _Printed(self._match.session.turns)
        self._output = io.TextIOWrapper(self._printed, "utf-8", "replace", write_through=True)
        self._frame: FrameType | None = None  # of the latest call of move
        self._began = time.monotonic()
        self._reporting = threading.Lock()

    def run(self) -> NoReturn:
        clock = threading.Timer(self._order["seconds"], self._give_up)
        clock.daemon = True  # so that a bot that waits for its own threads does not wait for this
        clock.start()
        try:
            error = self._play()
        except BaseException as fault:  # even sys.exit is told like any other
            sys.setprofile(None)
            story = traceback.TracebackException.from_exception(fault)
            story.stack[:] = [it for it in story.stack if not it.filename.startswith(_PACKAGE)]
            self._report(self._describe(fault), "".join(story.format()))
        self._report(error and self._place(self._last_return()) + error)

    def _play(self) -> str | None:
        os.chdir(self._order["folder"])
        sys.stdin = _NoInput()
        sys.stdout = self._output
        sys.stderr = self._output
        sys.argv = [str(self._path)]
        sys.breakpointhook = _no_breakpoint
        sys.path.append(str(self._path.parent))
        _seed_all_chance()
        self._bot = sys.modules["__bot__"] = ModuleType("__bot__")
        self._bot.__file__ = str(self._path)
        with loading_a_file():
            exec(compile(self._path.read_bytes(), self._path, "exec"), vars(self._bot))
        if not callable(vars(self._bot).get("move")):
            return "the file needs a function move(view)"
        return self._match.play(self._ask)

    def _ask(self, view: Observation) -> object:
        sys.setprofile(self._keep_frame)
        return self._bot.move(view)

    def _keep_frame(self, frame: FrameType, _event: str, _argument: object) -> None:
        self._frame = frame
        sys.setprofile(None)

    def _last_return(self) -> list[traceback.FrameSummary]:
        """A frame that has returned still knows its last line, which is the one to blame."""
        return traceback.extract_stack(self._frame, limit=1) if self._frame else []

    def _describe(self, error: BaseException) -> str:
        stack = traceback.extract_tb(error.__traceback__)
        what = traceback.format_exception_only(error)[0].strip()[:200]
        if isinstance(error, SyntaxError):
            stack.append(traceback.FrameSummary(error.filename or "", error.lineno, ""))
            what = f"{type(error).__name__}: {error.msg}"
        return self._place(stack) + ("it called exit" if isinstance(error, SystemExit) else what)

    def _own(self, stack: list[traceback.FrameSummary]) -> list[traceback.FrameSummary]:
        """The calls in the bot's folder, where Python and this package may well be too."""
        mine = (it for it in stack if Path(it.filename).is_relative_to(self._path.parent))
        others = (_PACKAGE, sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"))
        return [it for it in mine if not it.filename.startswith(others)]

    def _place(self, stack: list[traceback.FrameSummary]) -> str:
        own = self._own(stack)
        if own and own[-1].lineno:
            return f"{Path(own[-1].filename).name}, line {own[-1].lineno}: "
        return f"{self._path.name}: "

    def _give_up(self) -> NoReturn:
        stack = traceback.extract_stack(sys._current_frames()[threading.main_thread().ident or 0])
        place = self._place([*self._last_return(), *stack])
        story = "".join(traceback.format_list(self._own(stack)))
        self._report(place + self._order["too_slow"], story, is_too_slow=True)

    def _report(self, error: str | None, story: str = "", *, is_too_slow: bool = False) -> NoReturn:
        """Then it ends the process, with any thread that the bot left running."""
        self._reporting.acquire()  # the bot may finish just as its time runs out
        try:
            with suppress(Exception):  # it may have put a stream of its own there
                sys.stdout.flush()
            said = self._printed.said.copy()
            explored = self._match.explored.copy()
            report = {
                "turns": self._match.session.turns.copy(),
                "said": {turn: it.decode(errors="replace") for turn, it in said.items()},
                "explored": {turn: list(it.items()) for turn, it in explored.items()},
                "seconds": time.monotonic() - self._began,
                "is_too_slow": is_too_slow,
            }
            self._reports.write(json.dumps(report | {"error": error, "story": story}).encode())
            self._reports.flush()
        finally:
            os._exit(0)
