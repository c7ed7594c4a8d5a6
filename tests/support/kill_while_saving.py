"""Kill a process that saves without pause. `python -m tests.support.kill_while_saving 200`."""

import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random

from squirrel_tui.store.database import database_path
from squirrel_tui.store.store import Store
from tests.support.games import squirrel_session, steer


def save_for_ever():
    store = Store(database_path())
    session = store.latest() or squirrel_session("*@  A*")
    for _ in count():
        store.save(steer(session, "rl"))
        assert store.flush()
        print(session.view.moves, flush=True)


def kill_while_saving(seed):
    """Returns the moves that were reported as saved, and the moves found afterwards."""
    chance = Random(seed)
    command = [sys.executable, "-m", "tests.support.kill_while_saving", "victim"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as victim:
        for _ in range(1 + int(chance.random() * 20)):
            acknowledged = int(victim.stdout.readline())
        sum(range(int(chance.random() * 300_000)))  # to land anywhere within the next save
        victim.kill()
    store = Store(database_path())
    found = store.latest().view.moves
    with closing(sqlite3.connect(database_path())) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert store.notices.take() == []
    return acknowledged, found


if __name__ == "__main__":
    if sys.argv[1] == "victim":
        save_for_ever()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SQUIRREL_TUI_HOME"] = folder
        outcomes = [kill_while_saving(seed) for seed in range(int(sys.argv[1]))]
    print(f"{sum(found >= told for told, found in outcomes)} of {len(outcomes)} opened whole")
