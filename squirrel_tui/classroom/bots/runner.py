"""Having a bot play a board in a process of its own."""

import pickle
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from squirrel_tui.board.geometry import Position
from squirrel_tui.board.library.own_pieces import pieces_file
from squirrel_tui.classroom.processes.worker import NoReport, Worker
from squirrel_tui.engine.events import Event
from squirrel_tui.session.session import Session
from squirrel_tui.support.errors import Refused
from squirrel_tui.support.text import printable


class Outcome(NamedTuple):
    """How a bot did. The session holds its moves, and what it printed."""

    session: Session
    error: str | None
    explored: Mapping[int, Mapping[Position, int]] = {}  # before each turn: the states in each cell
    seconds: float = 0
    traceback: str = ""
    is_too_slow: bool = False


class BotRunner(Worker):
    """Plays any bot on any board, one at a time."""

    TRIAL = "squirrel_tui.classroom.bots.trial:BotTrial"

    def __init__(self, *, lends_successors: bool = True) -> None:
        super().__init__()
        self._lends_successors = lends_successors

    def play(self, bot: Path, session: Session, seconds: float, folder: Path = Path()) -> Outcome:
        """The bot plays a copy. Its turns are then played here, so its result is a true one."""
        try:
            packed = pickle.dumps(session.game.restarted()).hex()
        except (pickle.PicklingError, AttributeError, TypeError) as bad:
            raise Refused(f"a piece keeps something that cannot go to a bot: {bad}") from None
        details = {
            "folder": str(folder.resolve()),
            "game": packed,
            "pieces": "" if session.can_be_stored else pieces_file(),
            "lends_successors": self._lends_successors,
        }
        try:
            report = self._try(bot, seconds, details)
            for turn, text in report["said"].items():
                session.commentary[int(turn)] = [Event(printable(it)) for it in text.splitlines()]
            session.play_through(list(report["turns"]))
        except NoReport as lost:
            return Outcome(session, str(lost), seconds=lost.seconds, is_too_slow=lost.is_too_slow)
        except Refused:
            return Outcome(session, printable(f"{bot.name}: its moves could not be played again"))
        searches = report["explored"].items()
        explored = {int(turn): {Position(*at): n for at, n in cells} for turn, cells in searches}
        figures = report["seconds"], report["story"], report["is_too_slow"]
        return Outcome(session, report["error"], explored, *figures)
