"""The commands for a class: scoring and watching bots, and marking and watching replays."""

import json
from argparse import Namespace
from collections.abc import Callable, Iterator

from squirrel_tui.board.packs import Pack, pack_named
from squirrel_tui.classroom.marking import NOT_GENUINE, Marker, is_genuine, marks_table
from squirrel_tui.classroom.process import BotProcess
from squirrel_tui.classroom.scoring import (
    Score,
    boards_with_par,
    ranking_table,
    results_table,
    scores_of,
)
from squirrel_tui.classroom.tables import print_csv
from squirrel_tui.cli.playing import opened_store
from squirrel_tui.cli.terminal import (
    can_show_app,
    complain,
    exiting_on_signals,
    progress,
    wants_app,
    warn,
)
from squirrel_tui.engine.par import ignore
from squirrel_tui.session.replay_file import read_replay, transcript
from squirrel_tui.session.session import Opening, Session
from squirrel_tui.session.setups import Classic, Level, Odyssey, Puzzle, Setup
from squirrel_tui.support.errors import SquirrelError
from squirrel_tui.support.files import expanded, read_bytes

USUAL_GAMES = 10


def bot(arguments: Namespace) -> int:
    files, setups = expanded(arguments.files), _setups(arguments)
    for file in files:
        read_bytes(file)  # a missing one is a slip of the command line, and not the bot's fault
    if arguments.watch:
        return _watch(arguments, files, setups)
    with exiting_on_signals(), progress() as show:
        boards = list(_boards(setups, show))
        scores = [list(scores_of(file, boards, arguments.seconds, show)) for file in files]
    if arguments.json:
        games = [dict(zip(Score._fields[:-2], it, strict=False)) for each in scores for it in each]
        print(json.dumps({"games": games}))
    else:
        tables = list(map(results_table, scores))
        if len(scores) > 1:
            tables.append(ranking_table(scores))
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
        return [
            Classic(file, seed="1", dialect=arguments.dialect) for file in expanded(arguments.maze)
        ]
    pack = pack_named(arguments.pack, arguments.dialect)
    if arguments.level is not None:
        return [Level(arguments.level, pack)]
    return [Level(number, pack) for number in range(1, max(len(pack.files()), 1) + 1)]


def _boards(setups: list[Setup], show: Callable[[str], None]) -> Iterator[Session | Score]:
    told = set[str]()  # a pack's own warnings come with each of its boards
    for board in boards_with_par(setups, show):
        if isinstance(board, Session):
            for warning in (it for it in board.warnings if it not in told):
                warn(f"{board.heading}: {warning}")
            told.update(board.setup.pack.warnings() if isinstance(board.setup, Level) else ())
        yield board


def _watch(arguments: Namespace, files: list[str], setups: list[Setup]) -> int:
    if arguments.json or len(files) > 1:
        raise SquirrelError("--watch shows one bot, and cannot go with --json")
    if not can_show_app():
        raise SquirrelError("--watch needs a terminal")
    from squirrel_tui.ui.plumbing.process import run_app
    from squirrel_tui.ui.screens.replay import WANTS_NEXT, ReplayOptions

    with exiting_on_signals(), opened_store() as store:  # for its settings alone
        for number, board in enumerate(_boards(setups, ignore), 1):
            if isinstance(board, Score):
                warn(str(board.error))
                continue
            with BotProcess(files[0]) as process:
                session, _, error = process.play(board, arguments.seconds)
            has_next = number < len(setups)
            options = ReplayOptions("Bot", error or "", True, is_a_bot=True, has_next=has_next)
            if (status := run_app(Opening(session), store, watch=options)) != WANTS_NEXT:
                return status
    return 0


def replay(arguments: Namespace) -> int:
    files = expanded(arguments.files)
    pack = Pack.find(arguments.pack, arguments.dialect) if arguments.pack else None
    if arguments.check or arguments.json or arguments.csv:
        return _check_replays(arguments, files, pack)
    if len(files) > 1:
        raise SquirrelError("replay shows one file at a time; add --check to mark several")
    session = read_replay(files[0])
    warning = NOT_GENUINE if is_genuine(session, pack) is False else ""
    if wants_app(arguments):
        from squirrel_tui.ui.plumbing.process import run_app
        from squirrel_tui.ui.screens.replay import ReplayOptions

        with opened_store() as store:
            return run_app(Opening(session), store, watch=ReplayOptions(warning=warning))
    for line in transcript(session, warning, brief=arguments.brief):
        print(line)
    return 0


def _check_replays(arguments: Namespace, files: list[str], pack: Pack | None) -> int:
    marker, rows = Marker(pack), []
    with progress(after=1) as show:
        for number, file in enumerate(files, 1):
            show(f"Replay {number} of {len(files)}")
            rows.append(marker.mark(file))
    if arguments.json:
        print(json.dumps({"replays": [row._asdict() for row in rows]}))
    elif arguments.csv:
        print_csv([row._asdict() for row in rows])
    else:
        print(*marks_table(rows), sep="\n")
    for line in marker.identical():
        (complain if arguments.json or arguments.csv else print)(line)
    return 0
