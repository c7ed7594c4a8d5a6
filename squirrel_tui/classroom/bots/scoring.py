"""Scoring bots against par, and the tables of their results."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from squirrel_tui.board.grid import Grid
from squirrel_tui.classroom.bots.runner import Outcome
from squirrel_tui.classroom.hand_ins.students import UNMARKED_ATTEMPT, Student
from squirrel_tui.classroom.tables import table
from squirrel_tui.engine.commands import Choose
from squirrel_tui.engine.par import MAX_STARS
from squirrel_tui.engine.view import Phase
from squirrel_tui.odyssey.game import OdysseyGame
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import Setup
from squirrel_tui.squirrel.game import HungrySquirrelGame
from squirrel_tui.support.errors import SquirrelError
from squirrel_tui.support.text import counted, printable

UNWINNABLE_BOARD = "this board cannot be won"
MOST_TIMEOUTS_IN_A_ROW = 3  # then the bot probably loops on every board
_SKIPPED = f"skipped, since time ran out on {MOST_TIMEOUTS_IN_A_ROW} boards in a row"


class Score(NamedTuple):
    """One bot on one board. These are the fields of the JSON."""

    bot: str
    board: str
    won: bool = False
    moves: int = 0
    par: int | None = None
    stars: int = 0
    error: str | None = None
    expanded: int = 0
    health: int | None = None  # at the end, in Odyssey

    @classmethod
    def of(cls, bot: str, outcome: Outcome) -> "Score":
        session = outcome.session
        error = outcome.error
        board = str(session.heading)
        par = session.par.target if session.par else None
        if outcome.is_too_slow:  # how far it got would differ from run to run
            return cls(bot, board, par=par, error=error)
        won = session.view.phase is Phase.WON
        expanded = sum(sum(cells.values()) for cells in outcome.explored.values())
        health = None if error else health_of(session)
        return cls(bot, board, won, session.view.moves, par, session.stars, error, expanded, health)


def health_of(session: Session) -> int | None:
    return max(session.game.health, 0) if isinstance(session.game, OdysseyGame) else None


def is_unwinnable(session: Session) -> bool:
    return session.best is not None and session.best.winnable is False


def boards_with_par(setups: list[Setup], show: Callable[[str], None]) -> Iterator[Session | Score]:
    """Each with its par. Among several, one that cannot be read becomes a row that says why."""
    for number, setup in enumerate(setups, 1):
        show(f"Finding par: board {number} of {len(setups)}")
        try:
            session = Session.start(setup)
            if isinstance(session.game, HungrySquirrelGame) and not session.is_dealt:
                maze = session.game.maze
                room = max(Grid(maze.walls).areas(), key=len)
                session.play(Choose(next((it for it in room if maze.available(*it)), room[0])))
        except SquirrelError as error:
            if len(setups) == 1:
                raise
            yield Score("", f"Board {number}", error=str(error))
        else:
            session.find_par()
            yield session


class ScoreSheet:
    """One bot's scores. A board that nobody could win is listed, but counts for nothing."""

    def __init__(self, student: Student, *remarks: str) -> None:
        self.student = student
        self.name = student.name
        self._remarks = remarks
        self.scores: list[Score] = []
        self._seconds: list[float | None] = []  # None for a board that does not count
        self._errors: list[str] = []  # on the boards that count
        self._timeouts_in_a_row = 0
        self.story: list[str] = []  # on the latest board: what it printed, and its traceback

    def add(self, board: Session | Score, play: Callable[[Session], Outcome]) -> None:
        if isinstance(board, Session) and is_unwinnable(board):
            board = Score("", str(board.heading), error=UNWINNABLE_BOARD)
        if isinstance(board, Score):
            self.scores.append(board._replace(bot=self.name))
            self._seconds.append(None)
            return
        if self._timeouts_in_a_row == MOST_TIMEOUTS_IN_A_ROW:
            outcome = Outcome(board.copy(), _SKIPPED)
        else:
            outcome = play(board.copy())
            self._timeouts_in_a_row = self._timeouts_in_a_row + 1 if outcome.is_too_slow else 0
        self.scores.append(Score.of(self.name, outcome))
        self._seconds.append(outcome.seconds)
        if outcome.error:
            where = f" on {board.heading}" if outcome.is_too_slow else ""
            self._errors.append(outcome.error + printable(where))
        printed = [event.text for said in outcome.session.commentary.values() for event in said]
        self.story = printed + list(map(printable, outcome.traceback.splitlines()))

    @property
    def counted(self) -> list[Score]:
        return [it for it, time in zip(self.scores, self._seconds, strict=True) if time is not None]

    def grade(self) -> dict[str, Any]:
        """A row of the gradebook."""
        grade: dict[str, Any] = {"student": printable(self.name)}
        for name in ("won", "stars", "moves", "expanded"):
            grade[name] = sum(getattr(it, name) for it in self.scores)
        healths = [it.health for it in self.scores if it.health is not None]
        error = "; ".join(filter(None, [*self._remarks, *self._faults()])) or None
        return grade | {"health": sum(healths) if healths else None, "error": error}

    def _faults(self) -> list[str]:
        """The first error, and what else the teacher should know if there was one."""
        errors = self._errors
        if not errors:
            return []
        boards = len(self.counted)
        faults = [errors[0]]
        if errors.count(errors[0]) < boards:
            faults[0] += f" (errors on {len(errors)} of {boards} boards)"
        if _SKIPPED in errors:
            faults.append(f"{counted(errors.count(_SKIPPED), 'board')} {_SKIPPED}")
        if self.student.has_an_unmarked_attempt:
            faults.append(UNMARKED_ATTEMPT)
        return faults

    def merit(self) -> tuple[int, ...]:
        """By stars, wins, health, and the moves in those wins; the lowest is the best.

        States expanded do not count, since a bot may search a model of its own unseen.
        """
        grade = self.grade()
        moves = sum(it.moves for it in self.scores if it.won)
        health = grade["health"] or 0
        return -grade["stars"], -grade["won"], -health, moves

    def totals(self, name: str) -> list[object]:
        grade = self.grade()
        pars = [it.par for it in self.counted if it.par]
        wins = f"{grade['won']} of {len(self.counted)} won"
        stars = f"{grade['stars']} of {MAX_STARS * len(pars)}"
        figures = grade["moves"], grade["health"], sum(pars) or None, stars, grade["expanded"]
        return [name, wins, *figures, f"{sum(filter(None, self._seconds)):.2f} s"]

    def table(self) -> list[str]:
        rows: list[list[object]] = []
        for it, seconds in zip(self.scores, self._seconds, strict=True):
            result = "skipped" if seconds is None else _result_of(it)
            time = None if seconds is None else f"{seconds:.2f} s"
            figures = it.moves, it.health, it.par, it.stars, it.expanded
            rows.append([it.board, result, *figures, time, ""])
        heading, *lines, total = _table("Board", [*rows, [*self.totals("Total"), ""]])
        report = [printable(self.name), heading]
        for line, score in zip(lines, self.scores, strict=True):
            is_new = f"  {score.error}" not in report or score.error == UNWINNABLE_BOARD
            report += [line, f"  {score.error}"] if score.error and is_new else [line]
        return [*report, total]


def _result_of(score: Score) -> str:
    if score.error == _SKIPPED:
        return "skipped"
    if score.won:
        return "won"
    return "error" if score.error else "lost"


def ranking_table(sheets: list[ScoreSheet]) -> list[str]:
    """Equals share a place."""
    merits = sorted(sheet.merit() for sheet in sheets)
    rows = []
    for sheet in sorted(sheets, key=ScoreSheet.merit):
        name = f"{merits.index(sheet.merit()) + 1}. {printable(sheet.name)}"
        rows.append([*sheet.totals(name), ""])
    return _table(f"Ranking of {len(sheets)}", rows)


def those_to_look_at(sheets: list[ScoreSheet]) -> list[str]:
    """Each student whose bot failed, or was hard to find. Empty if there is none."""
    grades = [sheet.grade() for sheet in sheets]
    rows = [[grade["student"], grade["error"]] for grade in grades if grade["error"]]
    return table(["Needs a look", "Why"], rows, left=1, optional=()) if rows else []


def _table(first: str, rows: list[list[object]]) -> list[str]:
    """Only Odyssey has health, and only some bots expand states."""
    heading = [first, "Result", "Moves", "Health", "Par", "Stars", "Expanded", "Time", ""]
    return table(heading, rows, left=2, optional=("Health", "Expanded"))
