"""Every way to start a game."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from pathlib import Path

from squirrel_tui.core import bundled
from squirrel_tui.core.chance import fresh_seed, spelled_seed
from squirrel_tui.core.coach import Stop, never
from squirrel_tui.core.errors import Refused
from squirrel_tui.core.files import FilePath, file_error
from squirrel_tui.core.game import Game
from squirrel_tui.core.geometry import Position
from squirrel_tui.core.maze import Maze
from squirrel_tui.odyssey.game import OdysseyGame
from squirrel_tui.odyssey.rules import DEFAULT_HEALTH, DEFAULT_SIDE
from squirrel_tui.session.origin import Heading, Mode, Opening, Origin
from squirrel_tui.squirrel.dealing import DEFAULT_CASHEWS
from squirrel_tui.squirrel.entities import Nut
from squirrel_tui.squirrel.game import HungrySquirrelGame
from squirrel_tui.squirrel.puzzles import DIFFICULTIES, make_puzzle

DIFFICULTY_NAMES = tuple(DIFFICULTIES)


@dataclass(frozen=True)
class Classic(Origin):
    """Hungry Squirrel in a maze file, a bundled maze or the default one."""

    file: FilePath | None = None
    seed: str | None = None
    start: Position | None = None
    nuts: int | None = None
    cashews: int | None = None

    @property
    def mode(self) -> Mode:
        is_usual = self._counts == (Nut.TOTAL_NUTS, DEFAULT_CASHEWS)
        return Mode.CLASSIC if is_usual and self._path == bundled.default_maze() else Mode.MAZE

    @cached_property
    def _path(self) -> FilePath:
        return bundled.default_maze() if self.file is None else bundled.find_maze(self.file)

    @property
    def _counts(self) -> tuple[int, int]:
        nuts = Nut.TOTAL_NUTS if self.nuts is None else self.nuts
        return nuts, DEFAULT_CASHEWS if self.cashews is None else self.cashews

    def deal(self, stop: Stop = never) -> Opening:
        maze, (nuts, cashews) = Maze.create(self._path), self._counts
        try:
            game = HungrySquirrelGame(
                maze, seed=self.seed, nuts=nuts, cashews=cashews, start=self.start
            )
        except Refused as refusal:
            why = f"cannot start at {self.start}: {refusal}" if self.start else str(refusal)
            raise file_error(self.file or "the default maze", why) from None
        warnings = [*bundled.stand_in_warnings(self.file or self._path), *maze.warnings]
        if not game.deal and (self.nuts, self.cashews) != (None, None):
            warnings.append("the maze fixes its own pieces, so no nuts or cashews are dealt")
        title = maze.title or Path(self._path).name
        if self._path == bundled.default_maze():
            title = game.view.name
        seed = spelled_seed(game.seed) if game.deal else ""
        return Opening(game, Heading(title, maze.tip, seed), warnings)

    def another(self) -> Origin:
        return replace(self, seed=None)


@dataclass(frozen=True)
class Level(Origin):
    """One of the designed levels."""

    number: int
    mode = Mode.LEVEL
    is_resumed = True

    @property
    def label(self) -> str:
        return str(self.number)

    def deal(self, stop: Stop = never) -> Opening:
        files = bundled.levels()
        if not 1 <= self.number <= len(files):
            raise Refused(f"There is no level {self.number}: choose from 1 to {len(files)}.")
        maze = Maze.create(files[self.number - 1])
        heading = Heading(f"Level {self.number}: {maze.title}", maze.tip)
        return Opening(HungrySquirrelGame(maze), heading)

    def successor(self) -> Origin | None:
        return Level(self.number + 1) if self.number < len(bundled.levels()) else None


@dataclass(frozen=True)
class Puzzle(Origin):
    """A board that the solver searches out from a seed."""

    difficulty: str
    seed: str | None = None
    mode = Mode.PUZZLE
    is_slow = True

    @property
    def label(self) -> str:
        return self.difficulty

    def deal(self, stop: Stop = never) -> Opening:
        seed = self.seed or fresh_seed()
        board = make_puzzle(DIFFICULTIES[self.difficulty], seed, stop)
        heading = Heading(f"{self.difficulty.capitalize()} puzzle", seed=spelled_seed(seed))
        return Opening(HungrySquirrelGame(board.to_maze()), heading)

    def another(self) -> Origin:
        return Puzzle(self.difficulty)


@dataclass(frozen=True)
class Daily(Origin):
    """The puzzle that everyone gets on one day."""

    day: date = field(default_factory=date.today)
    mode = Mode.DAILY
    is_resumed = True
    is_slow = True

    @property
    def label(self) -> str:
        return self.day.isoformat()

    def deal(self, stop: Stop = never) -> Opening:
        game = Puzzle("medium", f"daily-{self.day}").deal(stop).game
        return Opening(game, Heading(f"Daily puzzle {self.day}"))

    def another(self) -> Origin:
        return Puzzle("medium")


@dataclass(frozen=True)
class Odyssey(Origin):
    """A board of Outlier Odyssey."""

    size: tuple[int, int] = (DEFAULT_SIDE, DEFAULT_SIDE)
    health: int = DEFAULT_HEALTH
    scouts: int | None = None
    seed: str | None = None

    @property
    def mode(self) -> Mode:
        return Mode.ODYSSEY if self.scouts is None else Mode.SCOUT

    def deal(self, stop: Stop = never) -> Opening:
        game = OdysseyGame(*self.size, health=self.health, scouts=self.scouts, seed=self.seed)
        title = game.view.name if self.scouts is None else f"{game.view.name}: Scout"
        return Opening(game, Heading(title, seed=spelled_seed(game.seed)))

    def another(self) -> Origin:
        return replace(self, seed=None)


@dataclass(frozen=True)
class LikeThis(Origin):
    """A game with the settings of one at hand, such as a saved one or a program's own."""

    game: Game
    heading: Heading
    counts_as: Mode = Mode.MAZE

    @property
    def mode(self) -> Mode:
        return self.counts_as

    def deal(self, stop: Stop = never) -> Opening:
        seed = fresh_seed()
        heading = replace(self.heading, seed=seed if self.heading.seed else "")
        return Opening(self.game.redealt(seed), heading)
