"""The boards that are the same for everyone on a day."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from squirrel_tui.search.budget import Stop, never
from squirrel_tui.session.setups import Heading, Mode, NewGame, Puzzle, Setup
from squirrel_tui.squirrel.generate.puzzles import RIDDLE


class DailyKind(NamedTuple):
    """A row of the table below. All of it is stored or shared, so none of it may change."""

    name: str
    mode: Mode
    difficulty: str
    link: str  # on the web page
    records_key: str  # in `records --json`


DAILY_PUZZLE = DailyKind("puzzle", Mode.DAILY, "medium", "medium-daily", "dailies")
DAILY_RIDDLE = DailyKind("riddle", Mode.DAILY_RIDDLE, RIDDLE, "daily", "daily_riddles")
DAILY_KINDS = {kind.mode: kind for kind in (DAILY_RIDDLE, DAILY_PUZZLE)}


@dataclass(frozen=True)
class Daily(Setup):
    """One day's board of one kind."""

    day: date
    kind: DailyKind
    is_resumed = True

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

    def deal(self, stop: Stop = never) -> NewGame:
        game = Puzzle(self.kind.difficulty, f"daily-{self.day}").deal(stop).game
        return NewGame(game, Heading(str(self)))

    def another(self) -> Setup:
        return Puzzle(self.kind.difficulty)
