"""The commands that start a game, and the one that prints its records.

The app and the store are imported only when they are needed: Textual alone takes longer to import
than a whole piped game takes to play.
"""

from __future__ import annotations

import gc
import json
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from squirrel_tui.board.library.packs import pack_named
from squirrel_tui.cli.terminal import (
    can_show_app,
    complain,
    exiting_on_signals,
    is_interactive,
    name_stopped_hook,
    progress,
    wants_app,
    warn,
)
from squirrel_tui.engine.commands import DEFAULT_KEYS, KEY_SETS
from squirrel_tui.plain.player import PlainPlayer
from squirrel_tui.search.budget import PATIENCE
from squirrel_tui.session.dailies import DAILY_PUZZLE, DAILY_RIDDLE, Daily, board_of
from squirrel_tui.session.links import follow, link_in
from squirrel_tui.session.records import record_tables
from squirrel_tui.session.session import RESUMED, Opening, Session
from squirrel_tui.session.setups import Classic, Level, Odyssey, Puzzle, Setup
from squirrel_tui.support import clock
from squirrel_tui.support.errors import SquirrelError

if TYPE_CHECKING:
    from squirrel_tui.store.store import Store

_NOTHING_TO_RESUME = "There was no unfinished game, so this is a new one."
_GAME_OPTIONS = ("maze", "start", "seed", "nuts", "cashews")


def play(arguments: Namespace) -> int:
    options = {name: getattr(arguments, name) for name in _GAME_OPTIONS}
    described = [name for name, value in options.items() if value is not None]
    if (arguments.symbols or arguments.pieces) and not arguments.maze:
        raise SquirrelError(f"--{'symbols' if arguments.symbols else 'pieces'} goes with --maze")
    if arguments.resume:
        if described or arguments.no_save:
            clash = described[0] if described else "no-save"
            raise SquirrelError(f"--resume continues a saved game, so it cannot take --{clash}")
        if not is_interactive():
            raise SquirrelError("--resume needs a terminal, since piped games are not saved")
    if arguments.resume:
        return _launch(arguments, Classic(), _resumed)
    if described or not wants_app(arguments):
        setup = Classic(options.pop("maze"), **options, dialect=arguments.dialect)
        return _launch(arguments, setup)
    return _launch(arguments, Classic(), lambda it: it.welcome(may_offer_menu=not arguments.keys))


def _resumed(store: Store) -> Opening:
    try:
        saved = store.latest()
    except SquirrelError as error:
        raise SquirrelError(f"cannot resume: {error}") from None
    return Opening(saved, RESUMED) if saved else Opening(store.start(Classic()), _NOTHING_TO_RESUME)


def level(arguments: Namespace) -> int:
    pack = pack_named(arguments.pack, arguments.dialect)
    return _launch(arguments, Level(arguments.number, pack))


def puzzle(arguments: Namespace) -> int:
    return _launch(arguments, Puzzle(arguments.difficulty, arguments.seed))


def today(arguments: Namespace) -> int:
    return _launch(arguments, board_of(arguments.date or clock.today()))


def daily(arguments: Namespace) -> int:
    kind = DAILY_RIDDLE if arguments.riddle else DAILY_PUZZLE
    return _launch(arguments, Daily(arguments.date or clock.today(), kind))


def odyssey(arguments: Namespace) -> int:
    settings = (arguments.size, arguments.health, arguments.scouts, arguments.seed, arguments.open)
    return _launch(arguments, Odyssey(*settings))


def open_link(arguments: Namespace) -> int:
    pack = pack_named(arguments.pack, arguments.dialect) if arguments.pack else None
    with progress(after=PATIENCE):
        linked = follow(link_in(arguments.link), pack)

    def choose(store: Store) -> Opening:
        return Opening(store.resumed_or(linked, always=True) if linked.is_dealt else linked)

    return _launch_either(arguments, lambda: linked, choose)


def edit(arguments: Namespace) -> int:
    from squirrel_tui.session.making.draft import Draft
    from squirrel_tui.session.making.files import kinds_of, open_draft

    kinds = kinds_of(arguments.dialect)
    with exiting_on_signals(), opened_store(saving=not arguments.no_save) as store:
        stored = store.drafts(kinds)
        greeting = ""
        if arguments.file is None:
            draft = stored[0] if stored else Draft(kinds=kinds)
        else:
            draft, greeting = open_draft(arguments.file, arguments.dialect, stored)
        if not can_show_app():
            raise SquirrelError("the editor needs a terminal; a maze file can be typed instead")
        opening = Opening(store.welcome(may_offer_menu=False).session, greeting, draft=draft)
        return play_session(opening, store)


def _launch(
    arguments: Namespace, setup: Setup, choose: Callable[[Store], Opening] | None = None
) -> int:
    def resume_or_start(store: Store) -> Opening:
        return Opening(store.start(setup))

    return _launch_either(arguments, partial(Session.start, setup), choose or resume_or_start)


def _launch_either(
    arguments: Namespace, start: Callable[[], Session], choose: Callable[[Store], Opening]
) -> int:
    """`start` gives the game in a pipe. In a terminal, `choose` may find a stored one."""
    is_plain = not wants_app(arguments)
    brief = arguments.brief
    begin = partial(play_session, plain=is_plain, brief=brief, keys=arguments.keys)
    if not is_interactive():
        with progress(after=PATIENCE):
            session = start()
        return begin(Opening(session), None)
    with exiting_on_signals(), opened_store(saving=not arguments.no_save) as store:
        with progress(after=PATIENCE):  # a fresh chase may take seconds to find
            opening = choose(store)
        if getattr(arguments, "pieces", None) and store.is_saving:
            opening = opening._replace(greeting="Games with pieces of your own are not saved.")
        return begin(opening, store)


def play_session(
    opening: Opening,
    store: Store | None,
    *,
    plain: bool = False,
    brief: bool = False,
    keys: str | None = None,
) -> int:
    """In the app where the terminal allows that, or else line by line."""
    if can_show_app() and not plain:
        with collector_paused():  # until the first frame is up: importing makes no garbage
            from squirrel_tui.ui.plumbing.process import run_app

            return run_app(opening, store, keys)
    session = opening.session
    greeting = opening.greeting or (session.greeting if store else "")
    if greeting:
        print(greeting, *(event.text for event in session.log[-5:]), sep="\n")
    if session.setup.caveat and not store:  # a script's output must not vary by the day
        warn(session.setup.caveat)
    for warning in session.warnings:
        warn(warning)
    try:
        PlainPlayer(session, KEY_SETS[keys or DEFAULT_KEYS.name], brief, store).play()
    except KeyboardInterrupt as interrupt:  # ctrl+c quits here as it does in the app
        name_stopped_hook(interrupt)
    return 0


@contextmanager
def collector_paused() -> Iterator[None]:
    """Afterwards it is on or off as it was before, since the process may be a student's own."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        (gc.enable if was_enabled else gc.disable)()


@contextmanager
def opened_store(*, saving: bool = True) -> Iterator[Store]:
    from squirrel_tui.store.database import database_path
    from squirrel_tui.store.store import Store

    store = Store(database_path() if saving else None)
    try:
        with store:
            yield store
    finally:
        for notice in store.notices.take():
            complain(notice)


def records(arguments: Namespace) -> int:
    with opened_store() as store:
        store.settle()
        found = store.read_records()
    if arguments.json:
        print(json.dumps(found.to_data()))
    else:
        print(*record_tables(found), sep="\n")
    return 0
