"""The commands that judge games: records, replays and bots."""

import json
from argparse import Namespace

from squirrel_tui.board.packs import Pack
from squirrel_tui.cli.playing import opened_store
from squirrel_tui.cli.terminal import wants_app
from squirrel_tui.plain.transcript import transcript
from squirrel_tui.support.errors import SquirrelError
from squirrel_tui.support.files import expanded


def records(arguments: Namespace) -> int:
    with opened_store() as store:
        store.settle()
        found = store.read_records()
    if arguments.json:
        print(json.dumps(found.to_data()))
    else:
        print(*found.tables(), sep="\n")
    return 0


def replay(arguments: Namespace) -> int:
    from squirrel_tui.classroom.claims import NOT_GENUINE, is_genuine
    from squirrel_tui.cli.marking import check_replays
    from squirrel_tui.session.replay_file import read_replay

    files, pack = expanded(arguments.files), Pack.find(arguments.pack) if arguments.pack else None
    if arguments.check or arguments.json or arguments.csv:
        return check_replays(arguments, files, pack)
    if len(files) > 1:
        raise SquirrelError("replay shows one file at a time; add --check to mark several")
    session = read_replay(files[0])
    warning = NOT_GENUINE if is_genuine(session, pack) is False else ""
    if wants_app(arguments):
        from squirrel_tui.ui.plumbing.process import watch_in_app
        from squirrel_tui.ui.screens.replay import ReplayOptions

        with opened_store() as store:
            return watch_in_app(session, store, ReplayOptions(warning=warning))
    for line in transcript(session, warning, brief=arguments.brief):
        print(line)
    return 0


def bot(arguments: Namespace) -> int:
    from squirrel_tui.cli import bots  # no other command needs a child process

    return bots.bot(arguments)
