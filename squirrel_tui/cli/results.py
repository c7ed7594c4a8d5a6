"""The commands that look back at finished games."""

import json
from argparse import Namespace

from squirrel_tui.cli import terminal
from squirrel_tui.cli.playing import opened_store
from squirrel_tui.plain.transcript import transcript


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
    from squirrel_tui.session.replay_file import read_replay

    session = read_replay(arguments.file)
    if terminal.wants_app(arguments):
        from squirrel_tui.ui.plumbing.process import watch_in_app

        with opened_store() as store:
            return watch_in_app(session, store)
    for line in transcript(session, brief=arguments.brief):
        print(line)
    return 0
