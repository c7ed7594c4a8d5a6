"""The boards that are the same for everyone on a day."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from squirrel_tui.board.library import calendar
from squirrel_tui.board.maze import Maze
from squirrel_tui.engine.view import GameView
from squirrel_tui.search.budget import Stop, never
from squirrel_tui.session.setups import Heading, Mode, NewGame, Puzzle, Setup
from squirrel_tui.squirrel.game import HungrySquirrelGame
from squirrel_tui.squirrel.generate.puzzles import CHASE, RIDDLE
from squirrel_tui.support import clock
from squirrel_tui.support.errors import Refused

EARLY_WIN = "An early win is no part of a streak. Win it again on its day."
_MAY_CHANGE = "This day is still to come, so its board may change."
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
# What a day had before a chosen chase took its place. Games that were played on it still open.
REPLACED_CHASE = DailyKind(
    "replaced chase", Mode.REPLACED_CHASE, "replaced", "replaced_chases", CHASE, CHASE
)
DAILY_KINDS = {
    kind.mode: kind for kind in (DAILY_CHASE, DAILY_RIDDLE, DAILY_PUZZLE, REPLACED_CHASE)
}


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
    def trick(self) -> str:
        return calendar.title_of(self.day) if self.kind == DAILY_CHASE else ""

    @property
    def caveat(self) -> str:
        is_settled = self.kind != DAILY_CHASE or self.has_come_by(clock.today())
        return "" if is_settled else _MAY_CHANGE

    def has_come_by(self, day: date) -> bool:
        return self.day <= day

    def deal(self, stop: Stop = never) -> NewGame:
        if self.kind == DAILY_CHASE:
            return self._from_the_calendar()
        if self.kind == REPLACED_CHASE:
            return self._from_before()
        game = Puzzle(self.kind.difficulty, f"daily-{self.day}").deal(stop).game
        return NewGame(game, Heading(str(self), _TOLL_TIP))

    def _from_the_calendar(self) -> NewGame:
        if not calendar.has_a_chase(self.day):
            raise Refused(f"{self.day} has a riddle, and no chase.")
        game = _game_on(calendar.chase_of(self.day))
        # A board that comes round again must not pass for solved.
        shared_id = "" if calendar.is_in_the_calendar(self.day) else f"daily {self.day}"
        return NewGame(game, Heading(str(self)), shared_id=shared_id)

    def _from_before(self) -> NewGame:
        if not calendar.has_a_replaced_chase(self.day):
            raise Refused(f"No chase of {self.day} has been replaced.")
        return NewGame(_game_on(calendar.chase_of_the_year(self.day)), Heading(str(self)))

    def as_played_on(self, view: GameView) -> "Daily":
        """A game that an older release stored may be on a board that has since been replaced."""
        if self.kind != DAILY_CHASE or not calendar.has_a_replaced_chase(self.day):
            return self
        is_the_old_board = view.picture() == calendar.chase_of_the_year(self.day).rstrip("\n")
        return Daily(self.day, REPLACED_CHASE) if is_the_old_board else self

    def another(self) -> Puzzle:
        return Puzzle(self.kind.next_difficulty)


def _game_on(board: str) -> HungrySquirrelGame:
    return HungrySquirrelGame(Maze.from_text(board), seed="daily")


def board_of(day: date) -> Daily:
    """The one that `today` plays."""
    return Daily(day, DAILY_CHASE if calendar.has_a_chase(day) else DAILY_RIDDLE)


def todays_board() -> Daily:
    return board_of(clock.today())
