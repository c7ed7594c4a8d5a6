"""The commands that score and watch bots, and that mark and watch replays."""

import os
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from squirrel_tui.board.library.packs import LEVELS, Pack, pack_named
from squirrel_tui.classroom.bots.runner import BotRunner, Outcome
from squirrel_tui.classroom.bots.scoring import (
    UNWINNABLE_BOARD,
    Score,
    ScoreSheet,
    boards_with_par,
    is_unwinnable,
    ranking_table,
    those_to_look_at,
)
from squirrel_tui.classroom.hand_ins.gathering import is_a_class
from squirrel_tui.classroom.hand_ins.students import Student, site_columns
from squirrel_tui.classroom.hand_ins.work_files import BOT, REPLAY
from squirrel_tui.classroom.replays import NOT_GENUINE, Marker, Row, is_genuine, marks_table
from squirrel_tui.cli.gradebook import hand_ins, report, require_readable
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
from squirrel_tui.support.files import expanded, file_error, require_unused

USUAL_GAMES = 10


def bot(arguments: Namespace) -> int:
    names = expanded(arguments.files)
    setups = _setups(arguments)
    require_readable(names)
    if arguments.watch:
        return _watch(arguments, names, setups)
    require_unused(arguments.output, arguments.force)
    sheets = []
    is_class = len(names) > 1 or is_a_class(names[0])
    with exiting_on_signals(), progress() as show, _runner(arguments) as runner:
        boards = list(_boards(setups, show))
        for sheet, play in _bots(names, runner, arguments):
            sheets.append(sheet)
            for number, board in enumerate(boards, 1):
                show(f"Board {number} of {len(boards)}: {sheet.name}")
                sheet.add(board, play)
    for skipped in (it for it in sheets[0].scores if it not in sheets[0].counted):
        if is_class or arguments.csv:
            warn(f"{skipped.board} counts for nobody: {skipped.error}")
    games = [score._asdict() for sheet in sheets for score in sheet.scores]
    columns = site_columns([sheet.student for sheet in sheets])
    grades = [sheet.grade() | more for sheet, more in zip(sheets, columns, strict=True)]
    report(arguments, _tables(sheets, is_class), {"games": games}, grades)
    return 0


def _runner(arguments: Namespace) -> BotRunner:
    return BotRunner(lends_successors=not arguments.no_successors)


def _tables(sheets: list[ScoreSheet], is_class: bool) -> list[list[str]]:
    if is_class:
        tables = [ranking_table(sheets), those_to_look_at(sheets)]
    else:
        (sheet,) = sheets
        tables = [sheet.table(), sheet.story if len(sheet.scores) == 1 else []]
    return [table for table in tables if table]


def _bots(
    names: list[str], runner: BotRunner, arguments: Namespace
) -> Iterator[tuple[ScoreSheet, Callable[[Session], Outcome]]]:
    """An empty sheet for each, and the way to play a board with it."""
    seconds = arguments.seconds
    for name in names:
        if not is_a_class(name):
            yield ScoreSheet(Student(name)), partial(runner.play, Path(name), seconds=seconds)
            continue
        for hand_in in hand_ins(name, BOT, arguments.site, is_alone=len(names) == 1):
            if hand_in.files:
                chosen, doubt = BOT.choose(hand_in.files, hand_in.attempts)
                file = hand_in.files[chosen]
                play = partial(runner.play, file, seconds=seconds, folder=file.parent)
                yield ScoreSheet(hand_in.student, doubt, hand_in.remark, hand_in.error), play
            else:
                yield ScoreSheet(hand_in.student), partial(Outcome, error=hand_in.error)


def _setups(arguments: Namespace) -> list[Setup]:
    """Seeds count up, so that every bot meets the same boards."""
    is_seeded = arguments.difficulty or arguments.odyssey
    if arguments.games and not is_seeded:
        raise SquirrelError("--games goes with --difficulty or --odyssey")
    if arguments.open and not arguments.odyssey:
        raise SquirrelError("--open goes with --odyssey")
    if arguments.pack and (is_seeded or arguments.maze):
        raise SquirrelError("--pack cannot go with --maze, --difficulty or --odyssey")
    if arguments.seed and not (is_seeded or arguments.maze):
        raise SquirrelError("--seed goes with --difficulty, --odyssey or --maze")
    prefix = f"{arguments.seed}-" if arguments.seed else ""
    seeds = [f"{prefix}{number}" for number in range(1, (arguments.games or USUAL_GAMES) + 1)]
    if arguments.odyssey:
        return [Odyssey(seed=seed, open_map=arguments.open) for seed in seeds]
    if arguments.difficulty:
        return [Puzzle(arguments.difficulty, seed) for seed in seeds]
    if arguments.maze:
        return [Classic(it, seeds[0], dialect=arguments.dialect) for it in expanded(arguments.maze)]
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
    if arguments.json or arguments.csv or arguments.output or files[1:] or is_a_class(files[0]):
        raise SquirrelError("--watch shows one bot's file, and cannot go with --json, --csv or -o")
    if not can_show_app():
        raise SquirrelError("--watch needs a terminal")
    from squirrel_tui.ui.plumbing.process import run_app
    from squirrel_tui.ui.screens.replay import WANTS_NEXT, ReplayOptions

    with exiting_on_signals(), opened_store() as store:  # for its settings alone
        for number, board in enumerate(_boards(setups, ignore), 1):
            if isinstance(board, Score):
                warn(str(board.error))
                continue
            with _runner(arguments) as runner:
                session, error, explored, *_ = runner.play(Path(files[0]), board, arguments.seconds)
            error = UNWINNABLE_BOARD.capitalize() if is_unwinnable(session) else error or ""
            options = ReplayOptions("Bot", error, True, True, number < len(setups), explored)
            status = run_app(Opening(session), store, watch=options)
            if status != WANTS_NEXT:
                return status
    return 0


def replay(arguments: Namespace) -> int:
    files = expanded(arguments.files)
    pack = Pack.find(arguments.pack, arguments.dialect) if arguments.pack else None
    asked = (arguments.check, arguments.json, arguments.csv, arguments.output, arguments.board)
    if any(asked) or arguments.level is not None or any(map(is_a_class, files)):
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


def _check_replays(arguments: Namespace, names: list[str], pack: Pack | None) -> int:
    require_unused(arguments.output, arguments.force)
    for name in names:
        if not os.path.lexists(name):  # the teacher's slip, and no student's mark
            raise file_error(name, "no such file")
    marker = Marker(pack, _required_board(arguments, pack))
    marked = list[tuple[Student, Row]]()
    with exiting_on_signals(), progress(after=1) as show:
        for name in names:
            for hand_in in hand_ins(name, REPLAY, arguments.site):
                student = hand_in.student
                show(f"Replay {len(marked) + 1}: {student.name}")
                for file_name, file in hand_in.files.items():
                    marked.append((student, marker.mark(file_name, file)))
                if hand_in.error:
                    marked.append((student, Row(student.name, error=hand_in.error)))
    is_class = any(map(is_a_class, names))
    columns = site_columns([student for student, _ in marked])
    data = []
    for (student, row), more in zip(marked, columns, strict=True):
        first = {"student": student.name} if is_class else {}
        data.append(first | row._asdict() | more)
    report(arguments, [marks_table([row for _, row in marked])], {"replays": data}, data)
    for line in marker.identical():
        (complain if arguments.json or arguments.csv else print)(line)
    return 0


def _required_board(arguments: Namespace, pack: Pack | None) -> Setup | Session | None:
    if arguments.level is None and not arguments.board:
        return None
    if arguments.board and arguments.board.lower().endswith(".json"):
        return read_replay(arguments.board)
    setup: Setup = Classic(arguments.board, dialect=arguments.dialect)
    if not arguments.board:
        setup = Level(arguments.level, pack or LEVELS)
    setup.deal()  # if it cannot be read, that is no student's fault
    return setup
