"""Marking replays: each one's result, and whether its board is the one that it claims.

A replay's mode and title are only its writer's word, so here, and only here, a title is read.
"""

import re
import unicodedata
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from datetime import date
from math import inf
from typing import NamedTuple

from squirrel_tui.board.library.packs import GARDEN, Pack
from squirrel_tui.board.maze import Maze
from squirrel_tui.classroom.bots.scoring import UNWINNABLE_BOARD, health_of, is_unwinnable
from squirrel_tui.classroom.tables import table
from squirrel_tui.engine.commands import Choose
from squirrel_tui.engine.view import Phase
from squirrel_tui.odyssey.game import OdysseyGame
from squirrel_tui.session.dailies import DAILY_KINDS, Daily
from squirrel_tui.session.replay_file import read_replay
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import PACK_OF, Classic, Level, Mode, Puzzle, Setup, board_id
from squirrel_tui.squirrel.generate.puzzles import DIFFICULTY_NAMES
from squirrel_tui.support.chance import seed_from_spelling
from squirrel_tui.support.errors import FileError, SquirrelError
from squirrel_tui.support.files import FilePath
from squirrel_tui.support.text import shortened

_WORDS = {True: "yes", False: "no", None: None}


class Row(NamedTuple):
    """One file. The fields are promised in the JSON and the CSV."""

    file: str
    title: str | None = None
    genuine: bool | None = None
    won: bool | None = None
    moves: int | None = None
    par: int | None = None
    stars: int | None = None
    assisted: bool | None = None
    error: str | None = None
    health: int | None = None


class Marker:
    """Marks one file after another, and solves each board only once."""

    def __init__(self, pack: Pack | None, required: Setup | Session | None = None) -> None:
        self._pack = pack
        self._required = required
        self._solved: dict[str, Session] = {}  # by board
        self._files_by_game: dict[tuple[str, str], list[str]] = defaultdict(list)

    def mark(self, name: str, file: FilePath) -> Row:
        try:
            session = read_replay(file)
        except FileError as error:
            return Row(name, error=error.cause)
        board = _board_in(session)
        view = session.view
        title = str(session.heading)
        if not self._is_the_one_required(session):
            return Row(name, title, False, stars=0, error="played on another board")
        if isinstance(self._required, Session) and _scouts(session) > _scouts(self._required):
            return Row(name, title, False, stars=0, error="played with more scouts than were set")
        if session.coach():
            session.share_par(self._solved.setdefault(board, session))
            session.find_par()
        self._files_by_game[board, "".join(session.turns[: session.cursor])].append(name)
        par = session.par.target if session.par else None
        genuine = True if self._required else is_genuine(session, self._pack)
        result = (view.phase is Phase.WON, view.moves, par, session.stars, bool(session.assists))
        remark = UNWINNABLE_BOARD if is_unwinnable(session) else None
        return Row(name, title, genuine, *result, remark, health_of(session))

    def _is_the_one_required(self, replay: Session) -> bool:
        wanted = self._required
        if isinstance(wanted, Session):
            is_alike = wanted.game.hides_cells == replay.game.hides_cells
            return is_alike and _board_in(wanted) == _board_in(replay)
        if isinstance(wanted, Classic):  # a maze that deals its nuts may deal them in any way
            wanted = replace(wanted, seed=seed_from_spelling(replay.heading.seed))
        return wanted is None or _is_on(replay, wanted)

    def identical(self) -> list[str]:
        groups = (files for files in self._files_by_game.values() if len(files) > 1)
        return [f"Identical moves on the same board: {', '.join(files)}" for files in groups]


def marks_table(rows: list[Row]) -> list[str]:
    heading = ["File", "Genuine", "Won", "Moves", "Health", "Par", "Stars", "Assisted", "Title"]
    return table(heading, list(map(_in_words, rows)), left=1, optional=["Health"])


def _in_words(row: Row) -> list[object]:
    genuine = "NO" if row.genuine is False else _WORDS[row.genuine]
    figures = [_WORDS[row.won], row.moves, row.health, row.par, row.stars, _WORDS[row.assisted]]
    return [row.file, genuine, *figures, row.error or shortened(row.title or "", 60)]


NOT_GENUINE = "Not genuine: this is not the board that its title or mode claims."

_NUMBERED = re.compile(r"(level|riddle|chase) ?(\d{1,9})\b", re.IGNORECASE)
_DAILY = re.compile(r"daily (\w+) (\d{4}-\d\d-\d\d)", re.IGNORECASE)
_SEEDED = re.compile(r"(.+?) \(seed (.+?)\)$", re.IGNORECASE)
_DAILY_KIND_NAMED = {kind.name: kind for kind in DAILY_KINDS.values()}
_DIFFICULTY_TITLED = {Puzzle(name).title.lower(): name for name in DIFFICULTY_NAMES}

Claim = list[Setup]  # it holds if the board is that of any one of these


def is_genuine(replay: Session, pack: Pack | None = None) -> bool | None:
    """None if it claims nothing that can be checked. `pack` is a teacher's own."""
    claims = [it for it in (_by_mode(replay, pack), _by_title(replay, pack)) if it is not None]
    if not claims:
        return None
    return all(any(_is_on(replay, setup) for setup in claim) for claim in claims)


def _by_mode(replay: Session, pack: Pack | None) -> Claim | None:
    setup = replay.setup
    if setup.mode is Mode.PACK:
        return [Level(int(setup.label), pack)] if pack and setup.label.isdecimal() else None
    if setup.mode not in (*PACK_OF, *DAILY_KINDS, Mode.PUZZLE):
        return None
    is_named = isinstance(setup, Level | Daily) or (isinstance(setup, Puzzle) and setup.seed)
    return [setup] if is_named else []


def _by_title(replay: Session, pack: Pack | None) -> Claim | None:
    words = unicodedata.normalize("NFKC", replay.heading.title).split()
    title = re.sub(r"^[\W_]+", "", " ".join(words))
    in_the_pack = _named_in(pack, title) if pack else []
    found = _NUMBERED.match(title)
    if found:
        return [Level(int(found[2]), PACK_OF[Mode(found[1].lower())]), *in_the_pack]
    if title.startswith("Garden "):  # a likely title for anyone's maze, so it must match in full
        in_the_pack += _named_in(GARDEN, title)
    found = _DAILY.match(title)
    if found and found[1].lower() in _DAILY_KIND_NAMED:
        try:
            daily = Daily(date.fromisoformat(found[2]), _DAILY_KIND_NAMED[found[1].lower()])
        except ValueError:
            return []
        return [daily.as_played_on(replay.game.restarted().view)]
    found = _SEEDED.match(str(replay.heading))
    if found and found[1].lower() in _DIFFICULTY_TITLED:
        return [Puzzle(_DIFFICULTY_TITLED[found[1].lower()], seed_from_spelling(found[2]))]
    return in_the_pack or None


def _named_in(pack: Pack, title: str) -> Claim:
    """The mazes of a pack that have this title, played in the pack or by themselves."""
    named: Claim = []
    for number, path in enumerate(pack.files(), 1):
        with suppress(SquirrelError):
            name = Maze.create(path, *pack.dialect).title
            level = Level(number, pack)
            names = [name] if name else [path.stem, level.name_of(path)]
            endings = tuple(f" {number}: {it}" for it in names)
            if title in (name, path.name) or title.endswith(endings):
                named.append(level)
    return named


def _is_on(replay: Session, setup: Setup) -> bool:
    with suppress(SquirrelError):
        session = Session.start(setup)
        if not session.is_dealt and (start := replay.game.restarted().view.player):
            session.play(Choose(start))
        return _board_in(session) == _board_in(replay)
    return False


def _scouts(session: Session) -> float:
    """How often its player could back out of a new cell."""
    scouts = session.game.options.scouts if isinstance(session.game, OdysseyGame) else None
    return inf if scouts is None else scouts


def _board_in(session: Session) -> str:
    return board_id(session.stored_board["board"])
