"""Every way to start a game: what it deals, what that is called, and what it counts towards."""

from __future__ import annotations

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum, auto
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from squirrel_tui.board.geometry import Position
from squirrel_tui.board.library.packs import (
    CHAPTERS,
    CHASES,
    DEFAULT_DIALECT,
    GARDEN,
    LEVELS,
    NO_MAZES,
    RIDDLES,
    Dialect,
    Pack,
    default_maze,
    find_maze,
    stand_in_warnings,
)
from squirrel_tui.board.maze import Maze
from squirrel_tui.engine.game import Game
from squirrel_tui.engine.view import Phase
from squirrel_tui.odyssey.game import OdysseyGame
from squirrel_tui.search.budget import Stop, never
from squirrel_tui.squirrel.dealing import DEFAULT_CASHEWS
from squirrel_tui.squirrel.entities import Nut
from squirrel_tui.squirrel.game import HungrySquirrelGame
from squirrel_tui.squirrel.generate.puzzles import DIFFICULTIES, is_worth_picking, make_puzzle
from squirrel_tui.support.chance import fresh_seed, spelled_seed
from squirrel_tui.support.errors import Refused, SquirrelError
from squirrel_tui.support.files import FilePath, file_error
from squirrel_tui.support.text import printable, shortened

_LONGEST = {"title": 250, "tip": 250, "seed": 2_500}


class Mode(StrEnum):
    """The rows of the records."""

    CLASSIC = auto()
    MAZE = auto()
    LEVEL = auto()
    PUZZLE = auto()
    DAILY = auto()
    ODYSSEY = auto()
    SCOUT = auto()
    RIDDLE = auto()
    DAILY_RIDDLE = auto()
    PACK = auto()
    OPEN_MAP = auto()
    CHASE = auto()
    DAILY_CHASE = auto()
    REPLACED_CHASE = auto()
    GARDEN = auto()
    MADE = auto()


WITHOUT_PAR = (Mode.ODYSSEY, Mode.SCOUT)
PACK_OF = {Mode.LEVEL: LEVELS, Mode.RIDDLE: RIDDLES, Mode.CHASE: CHASES, Mode.GARDEN: GARDEN}


@dataclass(frozen=True)
class Heading:
    """The words that stand over a game."""

    title: str
    tip: str = ""
    seed: str = ""  # as it is shown; empty where chance plays no part

    def __post_init__(self) -> None:
        # Every text that a user can choose passes through here on its way to a screen.
        for name, limit in _LONGEST.items():
            object.__setattr__(self, name, shortened(printable(getattr(self, name)), limit))

    def __str__(self) -> str:
        return f"{self.title} (seed {self.seed})" if self.seed else self.title


def board_id(board: object) -> str:
    """A short name for a stored board, which ignores how the board came about."""
    fields = board if isinstance(board, dict) else {}
    return sha256(repr((fields.get("rows"), fields.get("health"))).encode()).hexdigest()[:16]


class NewGame(NamedTuple):
    """A new game, with what should be said about it."""

    game: Game
    heading: Heading
    warnings: Sequence[str] = ()
    shared_id: str = ""  # a board id, where the dealt board does not say which games go together
    name: str = ""  # of a maze in a pack, without its number


class Setup(ABC):
    """A way to start a game."""

    is_resumed = False  # whether asking for it again goes on with an unfinished game
    is_designed = False  # whether the board is always the same, so that there is no new deal
    tells_bad_news = True  # whether it says, unasked, that the game can no longer be won

    @abstractmethod
    def deal(self, stop: Stop = never) -> NewGame: ...

    @property
    @abstractmethod
    def mode(self) -> Mode:
        """What the result counts towards."""

    @property
    def label(self) -> str:
        """Which one it is within that mode."""
        return ""

    @property
    def share_name(self) -> str:
        """What it is called in a line to share with friends; empty if there is no such line."""
        return ""

    @property
    def trick(self) -> str:
        """A title that would give the board away, and so is shown only after a win."""
        return ""

    @property
    def caveat(self) -> str:
        """What a player should know before playing it."""
        return ""

    @property
    def place(self) -> str:
        """Where it stands in a running order, if its name does not say."""
        return ""

    def challenge(self, moves: int) -> str:
        """After a win, the words with which its maker sends it to a friend."""
        return ""

    def comparison(self, moves: int) -> str:
        """After a win, how that compares with its maker's."""
        return ""

    def has_come_by(self, day: date) -> bool:
        """Whether a win on that day would count. A daily does not, before its own day."""
        return True

    def another(self) -> Setup:
        """The way to a new game of the same sort."""
        return self

    def successor(self) -> Setup | None:
        """What a win leads on to, if anything."""
        return None


@dataclass(frozen=True)
class Classic(Setup):
    """Hungry Squirrel in a maze file, a bundled maze or the default one."""

    file: FilePath | None = None
    seed: str | None = None
    start: Position | None = None
    nuts: int | None = None
    cashews: int | None = None
    dialect: Dialect = DEFAULT_DIALECT
    _last_read: list[Maze] = field(default_factory=list, compare=False, repr=False)

    @property
    def mode(self) -> Mode:
        is_usual = self._counts == (Nut.TOTAL_NUTS, DEFAULT_CASHEWS)
        return Mode.CLASSIC if is_usual and self._path == default_maze() else Mode.MAZE

    @cached_property
    def _path(self) -> FilePath:
        return default_maze() if self.file is None else find_maze(self.file)

    @property
    def _counts(self) -> tuple[int, int]:
        nuts = Nut.TOTAL_NUTS if self.nuts is None else self.nuts
        return nuts, DEFAULT_CASHEWS if self.cashews is None else self.cashews

    def deal(self, stop: Stop = never) -> NewGame:
        # A file is read again, in case it was edited. A pipe or a deleted file cannot be.
        if not self._last_read or os.path.isfile(self._path):  # noqa: PTH113
            self._last_read[:] = [Maze.create(self._path, *self.dialect)]
        maze = self._last_read[0]
        nuts, cashews = self._counts
        try:
            game = HungrySquirrelGame(
                maze, seed=self.seed, nuts=nuts, cashews=cashews, start=self.start
            )
        except Refused as refusal:
            why = f"cannot start at {self.start}: {refusal}" if self.start else str(refusal)
            raise file_error(self.file or "the default maze", why) from None
        warnings = [*stand_in_warnings(self.file or self._path), *maze.warnings]
        if not game.deal and (self.nuts, self.cashews) != (None, None):
            warnings.append("the maze fixes its own pieces, so no nuts or cashews are dealt")
        title = maze.title or Path(self._path).name
        if self._path == default_maze():
            title = game.view.name
        seed = spelled_seed(game.seed) if game.deal else ""
        return NewGame(game, Heading(title, maze.tip, seed), warnings)

    def another(self) -> Setup:
        return replace(self, seed=None)


@dataclass(frozen=True)
class Level(Setup):
    """One maze of a pack."""

    number: int
    pack: Pack = LEVELS
    is_in_campaign: bool = field(default=False, compare=False)  # whether it was opened from it
    is_resumed = True
    is_designed = True

    def __str__(self) -> str:
        if self.mode is not Mode.PACK:
            return f"{self.mode.capitalize()} {self.number}"
        if self.pack.title[-1:].isdigit():  # "week 1 2" would read as one number
            return f"{self.pack.title}, maze {self.number}"
        return f"{self.pack.title} {self.number}"

    @property
    def mode(self) -> Mode:
        return next((mode for mode, pack in PACK_OF.items() if pack == self.pack), Mode.PACK)

    @property
    def label(self) -> str:
        return str(self.number)

    @property
    def place(self) -> str:
        if not (self.is_in_campaign and self in CAMPAIGN):
            return ""
        return f"campaign {CAMPAIGN.index(self) + 1} of {len(CAMPAIGN)}"

    def deal(self, stop: Stop = never) -> NewGame:
        files = self.pack.files()
        if not files:
            why = "; ".join([NO_MAZES, *self.pack.warnings()])
            raise file_error(self.pack.folder, why)
        if not 1 <= self.number <= len(files):
            kind = "maze" if self.mode is Mode.PACK else self.mode
            raise Refused(f"There is no {kind} {self.number}: choose from 1 to {len(files)}.")
        new = self.deal_from(files[self.number - 1])
        return new._replace(warnings=[*self.pack.warnings(), *new.warnings])

    def deal_from(self, path: Path) -> NewGame:
        """For a caller that has listed the pack already."""
        maze = Maze.create(path, *self.pack.dialect)
        try:
            game = HungrySquirrelGame(maze, seed="level")
        except Refused as refusal:
            raise file_error(path, str(refusal)) from None
        name = printable(maze.title or self.name_of(path))
        heading = Heading(f"{self}: {name}", maze.tip)
        shared_id = board_id({"rows": maze.display()}) if game.phase is Phase.PLACING else ""
        return NewGame(game, heading, maze.warnings, shared_id, name)

    def name_of(self, path: Path) -> str:
        """For a maze with no title: its file's name, without a number that would be said twice."""
        return re.sub(rf"^0*{self.number}[ ._-]+(?=\w)", "", path.stem)

    def successor(self) -> Setup | None:
        """The next maze that can be read."""
        if self.is_in_campaign and self in CAMPAIGN:
            return next(iter(CAMPAIGN[CAMPAIGN.index(self) + 1 :]), None)
        with suppress(SquirrelError):  # the folder may be gone
            for number, path in enumerate(self.pack.files()[self.number :], self.number + 1):
                level = Level(number, self.pack)
                with suppress(SquirrelError):
                    level.deal_from(path)
                    return level
        return None


CAMPAIGN = [
    Level(number, pack, is_in_campaign=True)
    for boards in CHAPTERS.values()
    for pack, number in boards
]


@dataclass(frozen=True)
class Puzzle(Setup):
    """A board that the solver searches out from a seed."""

    difficulty: str
    seed: str | None = None
    mode = Mode.PUZZLE

    @property
    def label(self) -> str:
        return self.difficulty

    @property
    def title(self) -> str:
        name = self.difficulty.capitalize()
        return f"{name} puzzle" if self.difficulty in DIFFICULTIES else name

    def deal(self, stop: Stop = never) -> NewGame:
        seed = self.seed or fresh_seed()
        board = make_puzzle(self.difficulty, seed, stop)
        while not self.seed and not is_worth_picking(self.difficulty, board):
            seed = fresh_seed()
            board = make_puzzle(self.difficulty, seed, stop)
        game = HungrySquirrelGame(board.to_maze(), seed=seed)
        return NewGame(game, Heading(self.title, seed=spelled_seed(seed)))

    def another(self) -> Setup:
        return Puzzle(self.difficulty)


@dataclass(frozen=True)
class Odyssey(Setup):
    """A board of Outlier Odyssey."""

    size: tuple[int, int] | None = None
    health: int | None = None
    scouts: int | None = None
    seed: str | None = None
    open_map: bool = False

    @property
    def mode(self) -> Mode:
        if self.open_map:
            return Mode.OPEN_MAP
        return Mode.ODYSSEY if self.scouts is None else Mode.SCOUT

    def deal(self, stop: Stop = never) -> NewGame:
        rows, columns = self.size or (None, None)
        health = self.health
        scouts = self.scouts
        seed = self.seed
        is_open = self.open_map
        game = OdysseyGame(rows, columns, health=health, scouts=scouts, seed=seed, open_map=is_open)
        variant = {Mode.SCOUT: ": Scout", Mode.OPEN_MAP: ": Open map"}.get(self.mode, "")
        title = game.view.name + variant
        return NewGame(game, Heading(title, seed=spelled_seed(game.seed)))

    def another(self) -> Setup:
        return replace(self, seed=None)


@dataclass(frozen=True)
class SameSettings(Setup):
    """A game with the settings of one at hand, such as a saved one or a program's own."""

    game: Game
    heading: Heading
    counts_as: Mode = Mode.MAZE
    stored_label: str = ""

    @property
    def mode(self) -> Mode:
        return self.counts_as

    @property
    def label(self) -> str:
        return self.stored_label

    def deal(self, stop: Stop = never) -> NewGame:
        seed = fresh_seed()
        heading = replace(self.heading, seed=seed if self.heading.seed else "")
        return NewGame(self.game.redealt(seed), heading)
