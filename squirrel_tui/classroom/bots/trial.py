"""One bot's file on one board, in a process that ends with it."""

import io
import pickle
import sys
import traceback
from collections import defaultdict
from contextlib import suppress
from types import FrameType
from typing import Any, BinaryIO, NoReturn

from squirrel_tui.board.library.own_pieces import load_pieces
from squirrel_tui.classroom.bots.match import Match
from squirrel_tui.classroom.bots.observation import Observation
from squirrel_tui.classroom.processes.trial import Trial
from squirrel_tui.session.session import Session

MOST_PRINTED = 100_000  # bytes on one board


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


def _no_breakpoint(*_: object, **__: object) -> NoReturn:
    raise RuntimeError("to use breakpoint(), call run_bot(move, level(1)) from your own script")


class BotTrial(Trial):
    """Loads the bot, and plays the board."""

    def __init__(self, order: dict[str, Any], reports: BinaryIO) -> None:
        if order["pieces"]:
            load_pieces(order["pieces"])
        game = pickle.loads(bytes.fromhex(order["game"]))
        self._match = Match(Session.of(game), lends_successors=order["lends_successors"])
        self._printed = _Printed(self._match.session.turns)
        self._output = io.TextIOWrapper(self._printed, "utf-8", "replace", write_through=True)
        self._frame: FrameType | None = None  # of the latest call of move
        super().__init__(order, reports)

    def _work(self) -> str | None:
        sys.stdout = self._output
        sys.stderr = self._output
        sys.breakpointhook = _no_breakpoint
        self._bot = self._file.load()
        if callable(vars(self._bot).get("move")):
            error = self._match.play(self._ask)
        else:
            error = "the file needs a function move(view)"
        return error and self._file.place(self._last_return()) + error

    def _ask(self, view: Observation) -> object:
        sys.setprofile(self._keep_frame)
        return self._bot.move(view)

    def _keep_frame(self, frame: FrameType, _event: str, _argument: object) -> None:
        self._frame = frame
        sys.setprofile(None)

    def _last_return(self) -> list[traceback.FrameSummary]:
        """A frame that has returned still knows its last line, which is the one to blame."""
        return traceback.extract_stack(self._frame, limit=1) if self._frame else []

    def _results(self) -> dict[str, object]:
        with suppress(Exception):  # it may have put a stream of its own there
            sys.stdout.flush()
        said = self._printed.said.copy()
        explored = self._match.explored.copy()
        return {
            "turns": self._match.session.turns.copy(),
            "said": {turn: it.decode(errors="replace") for turn, it in said.items()},
            "explored": {turn: list(it.items()) for turn, it in explored.items()},
        }
