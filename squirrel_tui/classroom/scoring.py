"""Scoring bots against par, and the tables of their results."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from squirrel_tui.board.grid import Grid
from squirrel_tui.classroom.process import BotProcess, Outcome
from squirrel_tui.classroom.tables import table
from squirrel_tui.engine.commands import Choose
from squirrel_tui.engine.par import MAX_STARS
from squirrel_tui.engine.view import Phase
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import Setup
from squirrel_tui.squirrel.game import HungrySquirrelGame
from squirrel_tui.support.errors import SquirrelError
from squirrel_tui.support.text import printable


class Score(NamedTuple):
    """One bot on one board. The fields up to `error` are promised in the JSON."""

    bot: str
    board: str
    won: bool = False
    moves: int = 0
    par: int | None = None
    stars: int = 0
    error: str | None = None
    seconds: float = 0
    health: int | None = None  # at the exit, in Odyssey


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


def scores_of(
    file: str, boards: list[Session | Score], seconds: int, show: Callable[[str], None]
) -> Iterator[Score]:
    with BotProcess(file) as process:
        for number, board in enumerate(boards, 1):
            show(f"Board {number} of {len(boards)}: {file}")
            if isinstance(board, Score):
                yield board._replace(bot=file)
            else:
                yield _score(file, process.play(board.copy(), seconds))


def _score(file: str, outcome: Outcome) -> Score:
    session, seconds, error = outcome
    view, par = session.view, session.par.target if session.par else None
    won, is_odyssey = view.phase is Phase.WON, not isinstance(session.game, HungrySquirrelGame)
    health = max(view.score, 0) if is_odyssey and not error else None
    result = (won, view.moves, par, session.stars, error, seconds, health)
    return Score(file, str(session.heading), *result)


def _table(first: str, scores: list[Score], rows: list[list[object]]) -> list[str]:
    """Only Odyssey has health."""
    heading = [first, "Result", "Moves", "Health", "Par", "Stars", "Time", ""]
    if all(it.health is None for it in scores):
        del heading[3]
        rows = [row[:3] + row[4:] for row in rows]
    return table(heading, rows, left=2)


def results_table(scores: list[Score]) -> list[str]:
    rows: list[list[object]] = []
    for it in scores:
        result = "won" if it.won else "lost"
        figures = [it.moves, it.health, it.par, it.stars, f"{it.seconds:.2f} s"]
        rows.append([it.board, "error" if it.error else result, *figures, ""])
    lines = _table("Board", scores, [*rows, _totals("Total", scores)])
    report = [printable(scores[0].bot), lines[0]]
    for line, score in zip(lines[1:], scores, strict=False):
        report.append(line)
        if score.error and f"  {score.error}" not in report:  # a syntax error is told once
            report.append(f"  {score.error}")
    return [*report, lines[-1]]


def _totals(name: str, scores: list[Score]) -> list[object]:
    pars = [it.par for it in scores if it.par]
    return [
        name,
        f"{sum(it.won for it in scores)} of {len(scores)} won",
        sum(it.moves for it in scores),
        sum(it.health or 0 for it in scores),
        sum(pars) or None,
        f"{sum(it.stars for it in scores)} of {MAX_STARS * len(pars)}",
        f"{sum(it.seconds for it in scores):.2f} s",
        "",
    ]


def ranking_table(scores: list[list[Score]]) -> list[str]:
    """By stars, wins, health and the fewest moves in those wins. Equals share a place."""

    def merit(games: list[Score]) -> tuple[int, ...]:
        wins = [it for it in games if it.won]
        health = sum(it.health or 0 for it in wins)
        return -sum(it.stars for it in wins), -len(wins), -health, sum(it.moves for it in wins)

    merits = sorted(map(merit, scores))
    rows = [
        _totals(f"{merits.index(merit(it)) + 1}. {printable(it[0].bot)}", it)
        for it in sorted(scores, key=merit)
    ]
    return _table("Ranking", [it for each in scores for it in each], rows)
