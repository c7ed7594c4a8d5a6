"""Restoring backups is a merge: their order does not matter, and nor does repeating one."""

import json
import sqlite3
from contextlib import suppress
from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as st

from squirrel_tui.session.marks import Marks
from squirrel_tui.session.session import Assist
from squirrel_tui.store import games, marks, results
from squirrel_tui.store.backup import merge
from squirrel_tui.store.endings import game_of
from squirrel_tui.store.schema import upgrade
from squirrel_tui.support.errors import Refused
from tests.support.games import squirrel_session, steer

BOARDS = ["*C@ A*", "*A @C*"]  # each can be lost, won, or won slowly
DEVICES = st.integers(0, 2)
STORIES = st.lists(
    st.one_of(
        st.tuples(DEVICES, st.integers(0, 2), st.text("lrrzh", min_size=1, max_size=5)),
        st.tuples(DEVICES, DEVICES),
    ),
    min_size=4,
    max_size=14,
)


def new_store(*backups):
    db = sqlite3.connect(":memory:", isolation_level=None)
    upgrade(db, 0)
    for backup in backups:
        merge(db, backup)
    return db


def play(db, choice, keys, times):
    """Go on with an unfinished game, or begin one. `z` is undo, and `h` a hint."""
    unfinished = games.unfinished(db)
    if choice < len(unfinished):
        row = games.fetch(db, unfinished[choice].id, finished=False)
        session, slot = games.revive(*row), games.Slot(unfinished[choice].id, row[-1])
    else:
        session = squirrel_session(BOARDS[choice % 2])
        slot = games.Slot(session.id)
    for key in keys:
        with suppress(Refused):
            if key == "z":
                session.undo()
            elif key == "h":
                session.assists.add(Assist.HINT)
                marks.add(db, {session.board_id: Marks(helped_on=str(next(times)))})
            else:
                steer(session, key)
        slot = games.save(db, slot, games.Snapshot.of(session)._replace(taken_at=next(times)))


def stores_after(story):
    """Three devices, on which games are played, and which restore each other's backups."""
    stores = [new_store() for _ in range(3)]
    times = map(float, count(1000))
    for device, *step in story:
        if len(step) == 2:
            play(stores[device], *step, times)
        elif step[0] != device:
            merge(stores[device], stores[step[0]])
    return stores


def contents(db):
    """All that a player can see. Every game in it opens."""
    unfinished = []
    for game in games.unfinished(db):
        row = games.fetch(db, game.id, finished=False)
        assert games.revive(*row).view.moves == game.moves
        unfinished.append((game_of(game.id), game.saved_at, json.loads(row[-1])))
    for game in results.finished(db, 0):
        assert games.revive(*games.fetch(db, game.id, finished=True)).view.moves == game.moves
    return unfinished, results.finished(db, 0), results.records(db), marks.read_all(db)


@settings(max_examples=100)
@given(STORIES, st.permutations(range(3)), st.lists(DEVICES, max_size=2))
def test_order_and_repetition_do_not_matter(story, order, again):
    stores = stores_after(story)
    expected = contents(new_store(*stores))
    first, second, third = (stores[device] for device in order)
    assert contents(new_store(new_store(first, second), third)) == expected
    merge(second, third)
    merge(first, second)
    assert contents(first) == expected
    for device in again:
        assert merge(first, new_store(stores[device])) == (0, 0, 0)
    assert contents(first) == expected


@settings(max_examples=50)
@given(STORIES)
def test_a_restore_takes_away_no_mark_and_no_best(story):
    ours, theirs, _ = stores_after(story)
    known = marks.read_all(ours)
    bests = {board: results.standing(ours, board, []).fewest_moves for board in known}
    merge(ours, theirs)
    for board, now in marks.read(ours, known).items():
        assert now.merged_with(known[board]) == now
        assert (results.standing(ours, board, []).fewest_moves or 99) <= (bests[board] or 99)
