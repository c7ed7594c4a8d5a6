"""The command that scores bots, and shows one playing."""

import json
from argparse import Namespace
from collections.abc import Callable, Iterator
from typing import NamedTuple

from squirrel_tui.board.grid import Grid
from squirrel_tui.board.packs import pack_named
from squirrel_tui.classroom.process import BotProcess, Outcome
from squirrel_tui.cli.playing import opened_store
from squirrel_tui.cli.tables import table
from squirrel_tui.cli.terminal import can_show_app, exiting_on_signals, progress, warn
from squirrel_tui.engine.commands import Choose
from squirrel_tui.engine.par import MAX_STARS
from squirrel_tui.engine.view import Phase
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import Classic, Level, Odyssey, Puzzle, Setup
from squirrel_tui.squirrel.game import HungrySquirrelGame
from squirrel_tui.support.errors import SquirrelError
from squirrel_tui.support.files import expanded, read_bytes
from squirrel_tui.support.text import printable

USUAL_GAMES = 10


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


def bot(arguments: Namespace) -> int:
    files, setups = expanded(arguments.files), _setups(arguments)
    for file in files:
        read_bytes(file)  # a missing one is a slip of the command line, and not the bot's fault
    if arguments.watch:
        return _watch(arguments, files, setups)
    with exiting_on_signals(), progress() as show:
        boards = list(_boards(setups, show))
        scores = [list(_scores(file, boards, arguments.seconds, show)) for file in files]
    if arguments.json:
        games = [dict(zip(Score._fields[:-2], it, strict=False)) for each in scores for it in each]
        print(json.dumps({"games": games}))
    else:
        tables = [_results(each) for each in scores] + (
            [_ranking(scores)] if len(scores) > 1 else []
        )
        print(*("\n".join(lines) for lines in tables), sep="\n\n")
    return 0


def _setups(arguments: Namespace) -> list[Setup]:
    """Seeds count up from 1, so that every bot meets the same boards."""
    is_seeded = arguments.difficulty or arguments.odyssey
    if arguments.games and not is_seeded:
        raise SquirrelError("--games goes with --difficulty or --odyssey")
    if arguments.open and not arguments.odyssey:
        raise SquirrelError("--open goes with --odyssey")
    if arguments.pack and (is_seeded or arguments.maze):
        raise SquirrelError("--pack cannot go with --maze, --difficulty or --odyssey")
    seeds = [str(number) for number in range(1, (arguments.games or USUAL_GAMES) + 1)]
    if arguments.odyssey:
        return [Odyssey(seed=seed, open_map=arguments.open) for seed in seeds]
    if arguments.difficulty:
        return [Puzzle(arguments.difficulty, seed) for seed in seeds]
    if arguments.maze:
        return [Classic(file, seed="1") for file in expanded(arguments.maze)]
    pack = pack_named(arguments.pack)
    if arguments.level is not None:
        return [Level(arguments.level, pack)]
    return [Level(number, pack) for number in range(1, max(len(pack.files()), 1) + 1)]


def _boards(setups: list[Setup], show: Callable[[str], None]) -> Iterator[Session | Score]:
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
            for warning in session.warnings:
                warn(f"{session.heading}: {warning}")
            session.find_par()
            yield session


def _scores(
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
    return Score(
        file, str(session.heading), won, view.moves, par, session.stars, error, seconds, health
    )


def _table(first: str, scores: list[Score], rows: list[list[object]]) -> list[str]:
    """Only Odyssey has health."""
    heading = [first, "Result", "Moves", "Health", "Par", "Stars", "Time", ""]
    if all(it.health is None for it in scores):
        del heading[3]
        rows = [row[:3] + row[4:] for row in rows]
    return table(heading, rows, left=2)


def _results(scores: list[Score]) -> list[str]:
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


def _ranking(scores: list[list[Score]]) -> list[str]:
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


def _watch(arguments: Namespace, files: list[str], setups: list[Setup]) -> int:
    if arguments.json or len(files) > 1:
        raise SquirrelError("--watch shows one bot, and cannot go with --json")
    if not can_show_app():
        raise SquirrelError("--watch needs a terminal")
    from squirrel_tui.ui.plumbing.process import watch_in_app
    from squirrel_tui.ui.screens.replay import WANTS_NEXT, ReplayOptions

    with exiting_on_signals(), opened_store() as store:  # for its settings alone
        for number, board in enumerate(_boards(setups, lambda _: None), 1):
            if isinstance(board, Score):
                warn(str(board.error))
                continue
            with BotProcess(files[0]) as process:
                session, _, error = process.play(board, arguments.seconds)
            show = ReplayOptions(
                "Bot",
                error or "",
                plays_at_once=True,
                is_a_bot=True,
                has_next=number < len(setups),
            )
            if (status := watch_in_app(session, store, show)) != WANTS_NEXT:
                return status
    return 0
