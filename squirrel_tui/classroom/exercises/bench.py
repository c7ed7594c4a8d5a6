"""Where a test plays with a student's work. It remembers the game, to show if the test fails."""

from collections.abc import Iterable
from pathlib import Path
from textwrap import indent
from traceback import extract_tb
from types import SimpleNamespace
from typing import NamedTuple, NoReturn

from squirrel_tui.board.entity import Entity
from squirrel_tui.board.maze import Maze
from squirrel_tui.classroom.bots.match import Match
from squirrel_tui.classroom.bots.runner import Outcome
from squirrel_tui.classroom.bots.scoring import Score
from squirrel_tui.classroom.processes.student_file import StudentFile
from squirrel_tui.odyssey.game import OdysseyGame
from squirrel_tui.session.session import Session
from squirrel_tui.squirrel.game import HungrySquirrelGame
from squirrel_tui.support.errors import SquirrelError
from squirrel_tui.support.text import counted, shortened

_LABEL_WIDTH = 7


class NotDefined(AttributeError):
    """A test asked for a name that the student's file lacks."""


class Work(SimpleNamespace):
    """What a student's file defines."""

    def __getattr__(self, name: str) -> NoReturn:
        raise NotDefined(f"Expected the file to define {name}.")


class Total(NamedTuple):
    """How a bot did on some boards."""

    won: int
    stars: int
    expanded: int


class Bench:
    def __init__(self, file: StudentFile) -> None:
        self.file = file
        self._facts: dict[str, str] = {}  # about the latest game, by their labels

    def load(self) -> Work:
        return Work(**vars(self.file.load()))

    def after(self, moves: str, maze: str, *pieces: type[Entity]) -> HungrySquirrelGame:
        self._facts = {"Board": maze, "Moves": "none"}
        game = HungrySquirrelGame(Maze.from_text(maze, pieces=pieces))
        for count, direction in enumerate(moves, 1):
            self._facts["Moves"] = moves[:count]
            game.move(direction)
        if moves:
            self._facts["Then"] = game.maze.display()
        return game

    def score(
        self, games: Iterable[str | HungrySquirrelGame | OdysseyGame], *, successors: bool = True
    ) -> Total:
        """The bot plays each game, or maze. The one that went worst is remembered."""
        results = [self._play(game, successors) for game in games]
        _, self._facts = min(results, key=lambda result: (result[0].won, result[0].stars))
        if len(results) > 1:
            self._facts = {"Games": f"{len(results)}, of which this went worst"} | self._facts
        scores = [score for score, _ in results]
        return Total(
            won=sum(score.won for score in scores),
            stars=sum(score.stars for score in scores),
            expanded=sum(score.expanded for score in scores),
        )

    def _play(
        self, game: str | HungrySquirrelGame | OdysseyGame, lends_successors: bool
    ) -> tuple[Score, dict[str, str]]:
        if isinstance(game, str):
            game = HungrySquirrelGame(Maze.from_text(game))
        session = Session.of(game.restarted(), game.maze.title)
        session.find_par()
        match = Match(session, lends_successors=lends_successors)
        move = self.load().move
        try:
            error = match.play(move)
        except (Exception, SystemExit) as fault:  # it costs this board alone, as it does in `bot`
            error = self.file.describe(fault)
        score = Score.of("", Outcome(session, error, match.explored))
        route = shortened("".join(session.turns), 60) or "none"
        return score, {"Board": _picture_of(game), "Moves": route, "Then": _ending_of(score)}

    def story(self) -> list[str]:
        """The latest game, with each fact beside its label."""
        lines = []
        for label, fact in self._facts.items():
            indented = indent(fact, " " * _LABEL_WIDTH)
            lines.append(f"{label}:".ljust(_LABEL_WIDTH) + indented[_LABEL_WIDTH:])
        return lines


def headline(error: BaseException, file: StudentFile, test: Path) -> str:
    """Why a test failed, in one line."""
    if isinstance(error, SquirrelError):
        return f"The game refused to go on: {error}"
    if isinstance(error, AssertionError | NotDefined) and str(error):
        return str(error).splitlines()[0]  # the test's own words, without pytest's workings
    if isinstance(error, SyntaxError) or file.own_calls(extract_tb(error.__traceback__)):
        return file.describe(error)
    return StudentFile(test).describe(error)  # no line of the student's raised it


def _picture_of(game: HungrySquirrelGame | OdysseyGame) -> str:
    if isinstance(game, OdysseyGame):
        return f"the Odyssey with the seed {game.seed}"  # its cells are hidden
    return f"{game.maze.title}\n{game.maze.display()}".lstrip("\n")


def _ending_of(score: Score) -> str:
    if score.error:
        return score.error
    if not score.won:
        return "the game was lost"
    par = f"; par is {score.par}" if score.par else ""
    return f"it won in {counted(score.moves, 'move')}{par}"
