"""The boards that are the same for everyone on a day."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from squirrel_tui.board.library.calendar import chase_of, has_a_chase, is_in_the_calendar
from squirrel_tui.board.maze import Maze
from squirrel_tui.search.budget import Stop, never
from squirrel_tui.session.setups import Heading, Mode, NewGame, Puzzle, Setup
from squirrel_tui.squirrel.game import HungrySquirrelGame
from squirrel_tui.squirrel.generate.puzzles import CHASE, RIDDLE
from squirrel_tui.support import clock
from squirrel_tui.support.errors import Refused

EARLY_WIN = "An early win is no part of a streak. Win it again on its day."
_TOLL_TIP = "A cashew costs 15 points, and a total below zero kills."


class DailyKind(NamedTuple):
    """A row of the table below. Its name, mode, link and key are stored or shared."""

    name: str
    mode: Mode
    link: str  # on the web page
    records_key: str  # in `records --json`
    difficulty: str
    next_difficulty: str  # of the fresh board that is offered after a win


DAILY_CHASE = DailyKind("chase", Mode.DAILY_CHASE, "today", "daily_chases", CHASE, CHASE)
DAILY_RIDDLE = DailyKind("riddle", Mode.DAILY_RIDDLE, "daily", "daily_riddles", RIDDLE, CHASE)
DAILY_PUZZLE = DailyKind("puzzle", Mode.DAILY, "medium-daily", "dailies", "medium", "medium")
DAILY_KINDS = {kind.mode: kind for kind in (DAILY_CHASE, DAILY_RIDDLE, DAILY_PUZZLE)}


@dataclass(frozen=True)
class Daily(Setup):
    """One day's board of one kind."""

    day: date
    kind: DailyKind
    is_resumed = True
    is_designed = True
    tells_bad_news = False  # or it could be solved by trial alone, and still count as unassisted

    def __str__(self) -> str:
        return f"Daily {self.kind.name} {self.day}"

    @property
    def mode(self) -> Mode:
        return self.kind.mode

    @property
    def label(self) -> str:
        return self.day.isoformat()

    @property
    def share_name(self) -> str:
        return self.label if self.kind == DAILY_PUZZLE else f"{self.kind.name} {self.day}"

    @property
    def offer(self) -> str:
        """What `another` is called after a win."""
        return "One more chase" if self.kind.next_difficulty == CHASE else "One more puzzle"

    def has_come_by(self, day: date) -> bool:
        return self.day <= day

    def deal(self, stop: Stop = never) -> NewGame:
        if self.kind == DAILY_CHASE:
            return self._from_the_calendar()
        game = Puzzle(self.kind.difficulty, f"daily-{self.day}").deal(stop).game
        return NewGame(game, Heading(str(self), _TOLL_TIP))

    def _from_the_calendar(self) -> NewGame:
        if not has_a_chase(self.day):
            raise Refused(f"{self.day} has a riddle, and no chase.")
        game = HungrySquirrelGame(Maze.from_text(chase_of(self.day)), seed="daily")
        # A board that comes round again must not pass for solved.
        shared_id = "" if is_in_the_calendar(self.day) else f"daily {self.day}"
        return NewGame(game, Heading(str(self)), shared_id=shared_id)

    def another(self) -> Puzzle:
        return Puzzle(self.kind.next_difficulty)


def board_of(day: date) -> Daily:
    """The one that `today` plays."""
    return Daily(day, DAILY_CHASE if has_a_chase(day) else DAILY_RIDDLE)


def todays_board() -> Daily:
    return board_of(clock.today())
