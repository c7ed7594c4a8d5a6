"""The commands and their options. Whatever `--help` offers here is promised for good."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from importlib import import_module
from typing import Any, NoReturn

from squirrel_tui.board.geometry import Position
from squirrel_tui.board.library.own_pieces import load_pieces
from squirrel_tui.board.library.packs import Dialect, bundled_mazes
from squirrel_tui.board.maze_file import EXAMPLE_SWAPS, MAX_PIECES, MAX_SIDE
from squirrel_tui.classroom.hand_ins.course_sites import SITE_NAMED
from squirrel_tui.cli import mazes, playing
from squirrel_tui.cli.terminal import PROGRAM
from squirrel_tui.engine.commands import KEY_SETS
from squirrel_tui.odyssey import dealing as odyssey
from squirrel_tui.squirrel.generate.landscapes import STYLES
from squirrel_tui.squirrel.generate.puzzles import DIFFICULTY_NAMES
from squirrel_tui.support import __version__
from squirrel_tui.support.chance import seed_from_spelling
from squirrel_tui.support.errors import Refused, SquirrelError
from squirrel_tui.support.text import shortened

_EXAMPLES = """\
With no command, the options are those of `play`: --maze, --start, --seed,
--nuts, --cashews, --symbols, --pieces, --resume, --plain, --brief, --keys and
--no-save.
`squirrel-tui COMMAND --help` explains a command's options.

examples:
  squirrel-tui                            play, or resume your last game
  squirrel-tui --seed acorn --start 7,23  the same deal every time
  squirrel-tui --maze Orchard --keys wasd
  squirrel-tui level 1                    learn the ideas one at a time
  squirrel-tui level 1 --pack chases      outwit the fox
  squirrel-tui today                      the same board for everyone
  squirrel-tui puzzle --difficulty hard
  squirrel-tui odyssey --open             a map to reason about
  squirrel-tui --brief                    for screen readers
  squirrel-tui check garden.txt           test a maze of your own
  squirrel-tui bot nearest.py --watch     see a program play
  squirrel-tui exercise                   list the exercises for a class
"""
_NO_SANDBOX = """\
This is no sandbox. A student's code can do whatever you can do on your computer,
and could cheat. Read it first, or run it in an account that holds nothing.
"""


class _Parser(ArgumentParser):
    """Reports a bad option in one line."""

    def __init__(self, **options: Any) -> None:
        # With abbreviations on, every prefix of an option would be a promise too.
        super().__init__(allow_abbrev=False, formatter_class=RawDescriptionHelpFormatter, **options)

    def error(self, message: str) -> NoReturn:
        raise SquirrelError(f"{message} (see {self.prog} --help)")


def parse(argv: Sequence[str]) -> Namespace:
    parser = _Parser(
        prog=PROGRAM,
        description="Hungry Squirrel and Outlier Odyssey: two puzzle games for the terminal.",
        epilog=_EXAMPLES,
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary, run, add_options in _COMMANDS:
        command = commands.add_parser(name, help=summary, description=summary)
        command.set_defaults(run=run)
        add_options(command)
    for each in (parser, commands.choices["play"]):
        each.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help")):
        argv = ["play", *argv]
    if argv[0] not in commands.choices and os.path.isfile(argv[0]):  # noqa: PTH113
        parser.error(f"to play a maze file, write --maze {argv[0]}")
    arguments, unknown = parser.parse_known_args(argv)
    if unknown and unknown[0] in commands.choices:
        parser.error(f"the command {unknown[0]} goes first, before any option")
    if unknown:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    if "symbols" in arguments:
        pieces = load_pieces(arguments.pieces) if arguments.pieces else ()
        arguments.dialect = Dialect(pieces, arguments.symbols)
    return arguments


MAX_SEED_LENGTH = 200


def _expected(what: str, text: str) -> ArgumentTypeError:
    return ArgumentTypeError(f"expected {what}, not {shortened(text, 40)!r}")


def _whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        with suppress(ValueError):
            if low <= (number := int(text)) <= high:
                return number
        raise _expected(f"a whole number from {low:,} to {high:,}", text)

    return read


def _level_number(text: str) -> int:
    """The pack says which numbers it has."""
    try:
        return int(text)
    except ValueError:
        raise _expected("the number of a level", text) from None


def _size(low: int, high: int) -> Callable[[str], tuple[int, int]]:
    def read(text: str) -> tuple[int, int]:
        match = re.fullmatch(r"(\d{1,9})\s*[xX\u00d7]\s*(\d{1,9})", text.strip())
        if match:
            rows, columns = map(int, match.groups())
            if low <= min(rows, columns) and max(rows, columns) <= high:
                return rows, columns
        raise _expected(f"ROWSxCOLS, from {low}x{low} to {high}x{high}", text)

    return read


def _position(text: str) -> Position:
    try:
        return Position.parse(text)
    except Refused:
        raise _expected("ROW,COL, such as 7,23", text) from None


def _seed(text: str) -> str:
    found = seed_from_spelling(text.strip())
    if not 0 < len(found) <= MAX_SEED_LENGTH:
        raise _expected(f"a word or number of at most {MAX_SEED_LENGTH} characters", text)
    return found


def _day(text: str) -> date:
    with suppress(ValueError):
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text)
    raise _expected("a date as YYYY-MM-DD", text)


def _display_options(parser: ArgumentParser) -> None:
    parser.add_argument("--plain", action="store_true", help="print line by line")
    parser.add_argument("--brief", action="store_true", help="plain mode for screen readers")


def _front_end_options(parser: ArgumentParser) -> None:
    _display_options(parser)
    parser.add_argument("--keys", choices=KEY_SETS, help="the letters that steer")
    parser.add_argument("--no-save", action="store_true", help="store nothing, and resume nothing")


def _seed_option(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=_seed, help="any word or number; fixes the deal")


def _dialect_options(parser: ArgumentParser) -> None:
    meaning = f"what the symbols in your maze files stand for, as in {EXAMPLE_SWAPS}"
    parser.add_argument("--symbols", default="", metavar="PAIRS", help=meaning)
    parser.add_argument("--pieces", metavar="FILE", help="a Python file with pieces of your own")


def _deal_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--start", type=_position, metavar="ROW,COL", help="where the squirrel starts")
    _seed_option(parser)
    add("--nuts", type=_whole_number(1, MAX_PIECES), metavar="N", help="nuts to deal (5)")
    add("--cashews", type=_whole_number(0, MAX_PIECES), metavar="N", help="cashews too (5)")


def _play_options(parser: ArgumentParser) -> None:
    names = ", ".join(bundled_mazes())
    parser.add_argument("--maze", metavar="FILE", help=f"a maze file, or one of: {names}")
    _dialect_options(parser)
    _deal_options(parser)
    parser.add_argument("--resume", action="store_true", help="continue the last unfinished game")
    _front_end_options(parser)


def _pack_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--pack", help="levels, riddles, chases, garden, or a folder of mazes (levels)"
    )
    _dialect_options(parser)


def _level_options(parser: ArgumentParser) -> None:
    parser.add_argument("number", type=_level_number, metavar="N", help="its number in the pack")
    _pack_option(parser)
    _front_end_options(parser)


def _puzzle_options(parser: ArgumentParser) -> None:
    parser.add_argument("--difficulty", choices=DIFFICULTY_NAMES, default="medium", help="(medium)")
    _seed_option(parser)
    _front_end_options(parser)


def _today_options(parser: ArgumentParser) -> None:
    parser.add_argument("--date", type=_day, metavar="YYYY-MM-DD", help="(today)")
    _front_end_options(parser)


def _daily_options(parser: ArgumentParser) -> None:
    parser.add_argument("--riddle", action="store_true", help="the riddle of that day")
    _today_options(parser)


def _odyssey_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    size = _size(odyssey.MIN_SIDE, odyssey.MAX_SIDE)
    health = _whole_number(1, odyssey.MAX_HEALTH)
    scouts = _whole_number(0, odyssey.MAX_SCOUTS)
    add("--size", type=size, metavar="ROWSxCOLS", help="2x2 to 100x100 (10x10; with --open, 5x5)")
    add("--health", type=health, metavar="N", help="health at the start (50; with --open, 20)")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--open", action="store_true", help="show every cell; leave with the most health")
    add("--scouts", type=scouts, metavar="N", help="how often you may back out of a new cell")
    _seed_option(parser)
    _front_end_options(parser)


def _open_options(parser: ArgumentParser) -> None:
    meaning = "a whole address in quotes, or only what follows its #"
    parser.add_argument("link", metavar="LINK", help=meaning)
    parser.add_argument("--pack", metavar="FOLDER", help="the mazes that a link to a pack means")
    _dialect_options(parser)
    _front_end_options(parser)


def _edit_options(parser: ArgumentParser) -> None:
    meaning = "a maze file to change or to make; by default, your latest draft"
    parser.add_argument("file", nargs="?", metavar="FILE", help=meaning)
    _dialect_options(parser)
    parser.add_argument("--no-save", action="store_true", help="keep no draft, and resume none")


def _solve_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a maze file, or a bundled maze's name")
    _dialect_options(parser)
    _deal_options(parser)
    _json_option(parser)


def _check_options(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a maze file, or a folder of them")
    _dialect_options(parser)


def _generate_options(parser: ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("--difficulty", choices=DIFFICULTY_NAMES, help="a puzzle")
    what.add_argument("--size", type=_size(1, MAX_SIDE), metavar="ROWSxCOLS", help="an empty maze")
    parser.add_argument("--style", choices=STYLES, help="with --size (corridors)")
    _seed_option(parser)
    _output_options(parser, "write to a file")


def _output_options(parser: ArgumentParser, meaning: str) -> None:
    parser.add_argument("-o", "--output", metavar="FILE", help=meaning)
    parser.add_argument("--force", action="store_true", help="overwrite that file")


def _marking_options(parser: ArgumentParser) -> None:
    meaning = "the course site that named the files (the one that all of the names fit)"
    parser.add_argument("--site", type=str.lower, choices=SITE_NAMED, help=meaning)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--json", action="store_true", help="print the marks as JSON")
    add("--csv", action="store_true", help="print the marks as CSV")
    _output_options(parser, "also write the marks to a CSV file that Excel can read")


def _json_option(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def _replay_options(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a replay, or hand-ins of them")
    _display_options(parser)
    parser.add_argument("--check", action="store_true", help="print one row for each file")
    _marking_options(parser)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--level", type=_level_number, metavar="N", help="accept only this level of the pack")
    add("--board", metavar="FILE", help="accept only the board of this maze file, or replay")
    parser.add_argument("--pack", help="a folder of your own mazes, to check boards against")
    _dialect_options(parser)


def _bot_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE", help="a bot's Python file, or a class's folder or zip")
    _pack_option(parser)
    boards = parser.add_mutually_exclusive_group()
    boards.add_argument("--level", type=_level_number, metavar="N", help="one level of the pack")
    boards.add_argument("--maze", nargs="+", metavar="FILE", help="maze files")
    boards.add_argument("--difficulty", choices=DIFFICULTY_NAMES, help="puzzles")
    boards.add_argument("--odyssey", action="store_true", help="Outlier Odyssey")
    add("--open", action="store_true", help="with --odyssey: open maps")
    games = _whole_number(1, 1000)
    seconds = _whole_number(1, 3600)
    add("--games", type=games, metavar="N", help="how many puzzles or Odysseys (10)")
    add("--seconds", type=seconds, default=3, metavar="N", help="to think on each board (3)")
    add("--seed", type=_seed, help="any word, for boards that students have not seen")
    add("--no-successors", action="store_true", help="make a call of view.successors an error")
    add("--watch", action="store_true", help="see the bot play")
    _marking_options(parser)
    parser.epilog = _NO_SANDBOX


def _exercise_options(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME", help="leave it out to list them")
    parser.add_argument("--out", metavar="FOLDER", help="where its files go (a folder of its name)")


def _mark_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("test", metavar="EXERCISE", help="an exercise's name, or a test file of your own")
    add("files", nargs="+", metavar="FILE", help="a class's folder or zip, or a student's file")
    seconds = _whole_number(1, 3600)
    add("--seconds", type=seconds, default=30, metavar="N", help="for each student's tests (30)")
    _marking_options(parser)
    parser.epilog = _NO_SANDBOX


def _web_options(parser: ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("--out", metavar="DIR", help="build the site in this folder, and do not serve it")
    add("--port", type=_whole_number(0, 65535), default=8765, metavar="N", help="(8765)")
    parser.add_argument("--pack", metavar="FOLDER", help="add a folder of your own mazes")
    parser.add_argument("--symbols", default="", metavar="PAIRS", help="what its symbols stand for")
    parser.set_defaults(pieces=None)


def _later(module: str, name: str) -> Callable[[Namespace], int]:
    """Imported when it is run, since no other command needs child processes."""
    return lambda arguments: getattr(import_module(f"squirrel_tui.{module}"), name)(arguments)


_COMMANDS: list[tuple[str, str, Callable[[Namespace], int], Callable[[ArgumentParser], None]]] = [
    ("play", "play Hungry Squirrel (the default)", playing.play, _play_options),
    ("today", "play the day's board: a chase or a riddle", playing.today, _today_options),
    ("level", "play one of the designed levels", playing.level, _level_options),
    ("puzzle", "play a fresh puzzle", playing.puzzle, _puzzle_options),
    ("daily", "play a day's medium puzzle, or its riddle", playing.daily, _daily_options),
    ("odyssey", "play Outlier Odyssey", playing.odyssey, _odyssey_options),
    ("open", "play the board of a link", playing.open_link, _open_options),
    ("edit", "make a board, to save or to send to a friend", playing.edit, _edit_options),
    ("solve", "print the best route through a maze", mazes.solve, _solve_options),
    ("check", "report on maze files", mazes.check, _check_options),
    ("generate", "make a maze file", mazes.generate, _generate_options),
    ("records", "print your records", playing.records, _json_option),
    ("replay", "watch or mark replays", _later("cli.classroom", "replay"), _replay_options),
    ("bot", "score a bot of your own against par", _later("cli.classroom", "bot"), _bot_options),
    ("exercise", "hand out an exercise", _later("cli.exercises", "exercise"), _exercise_options),
    ("mark", "mark a class by an exercise's test", _later("cli.exercises", "mark"), _mark_options),
    ("web", "build or serve the game as a web page", _later("cli.web", "web"), _web_options),
]
