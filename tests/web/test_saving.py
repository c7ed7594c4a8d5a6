"""What only the page asks of the store: bookmarks and backups."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from squirrel_tui import SquirrelError
from squirrel_tui.board.library.packs import CHASES
from squirrel_tui.engine.view import Phase
from squirrel_tui.session.marks import Marks
from squirrel_tui.session.session import Assist
from squirrel_tui.store.store import Store
from squirrel_tui.web.app import WebApp
from squirrel_tui.web.saving import PageStore
from tests.support import setups
from tests.support.games import losing_route, steer, won
from tests.support.paths import FROZEN

OLD_STORES = sorted(FROZEN.rglob("*.sqlite3"))


def store_of(name, *sessions):
    store = PageStore(Path(name).absolute())
    for session in sessions:
        store.save(session)
    store.flush()
    return store


def sharing(session):
    """Two stores that both have this game."""
    ours = store_of("ours", session)
    Path("theirs").write_bytes(ours.backup())
    return ours, store_of("theirs")


def exchange(ours, theirs):
    ours.restore("b", theirs.backup())
    theirs.restore("b", ours.backup())


def results(store):
    return sorted((it.title, it.won, it.moves) for it in store.finished())


async def test_a_bookmark_brings_back_a_catch_with_its_undo_and_counts_nothing_twice():
    session = setups.level(1, CHASES)
    route = losing_route(session)
    bookmark = store_of("ours", steer(session, route)).bookmark(session)
    store = store_of("ours")
    again = store.reopen(bookmark)
    assert again.view.phase is Phase.LOST and again.turns == list(route)
    store.save(again)
    again.undo()
    store.save(again)
    assert len(store.finished()) == 1 and store.latest().cursor == len(route) - 1


async def test_a_bookmark_keeps_the_assisted_mark_of_a_retry_with_no_moves():
    session = setups.odyssey().retry()
    store = store_of("ours", session)
    assert store.reopen(store.bookmark(session)).assists == {"retry"}


async def test_a_bookmark_is_dropped_if_damaged_or_overtaken():
    session = steer(setups.level(1), "r")
    store = store_of("ours", session)
    bookmark = store.bookmark(session)
    for damaged in ("", "null", "[1]", bookmark[:-9], bookmark.replace("turns", "burns")):
        assert store.reopen(damaged) is None
    assert store.reopen(bookmark).turns == ["r"]
    store.save(steer(session, "r"))
    assert store.reopen(bookmark) is None


async def test_restoring_adds_what_is_missing_and_loses_nothing_newer():
    finished_later = steer(setups.level(1), "r")
    played_on = steer(setups.level(2), "r")
    ours = store_of("ours", finished_later, played_on)
    Path("theirs").write_bytes(ours.backup())
    theirs = store_of("theirs", won(setups.level(3)))
    theirs.remember("theme", "meadow")
    backup = theirs.backup()
    ours.save(won(finished_later))
    ours.save(steer(played_on, "l"))
    ours.remember("theme", "basic")
    assert [ours.restore("b", backup).gained for _ in range(2)] == [1, 0]
    assert [title[:7] for title, *_ in results(ours)] == ["Level 1", "Level 3"]
    assert [game.moves for game in ours.unfinished()] == [2]
    assert ours.settings()["theme"] == "basic"


async def test_a_restored_win_takes_the_place_of_an_untouched_board():
    backup = store_of("theirs", won(setups.level(1))).backup()
    untouched = setups.level(1)
    store = store_of("ours", untouched)
    bookmark = store.bookmark(untouched)
    assert store.reopen(bookmark).board_id == untouched.board_id
    store.restore("b", backup)
    assert store.reopen(bookmark) is None


async def test_of_two_wins_of_one_game_the_better_is_kept():
    session = steer(setups.level(1), "r")
    ours, theirs = sharing(session)
    theirs.save(won(theirs.latest()))
    ours.save(won(steer(session, "lr")))
    for _ in range(2):
        ours.restore("b", theirs.backup())
    assert [moves for *_, moves in results(ours)] == [14]
    assert all(ours.load(it.id, finished=True).view.moves == it.moves for it in ours.finished())


async def test_a_better_win_with_help_goes_beside_the_one_without():
    ours, theirs = sharing(steer(setups.level(1), "r"))
    helped = theirs.latest()
    helped.assists.add(Assist.HINT)
    theirs.save(won(helped))
    ours.save(won(steer(ours.latest(), "lr")))
    exchange(ours, theirs)
    for store in (ours, theirs):
        assert sorted((it.assisted, it.moves) for it in store.finished()) == [(0, 16), (1, 14)]


async def test_a_game_that_is_lost_here_and_won_there_is_one_win_in_both():
    session = setups.level(1, CHASES)
    ours, theirs = sharing(session)
    ours.save(steer(session, losing_route(session)))
    theirs.save(won(theirs.latest()))
    for _ in range(2):
        exchange(ours, theirs)
        assert ours.records() == theirs.records()
        assert [(tally.plays, tally.wins) for tally in theirs.records().modes] == [(1, 1)]


async def test_a_restore_forgets_no_hint_no_undo_and_no_catch():
    session = steer(setups.level(1), "r")
    ours, theirs = sharing(session)
    theirs.save(steer(theirs.latest(), "r"))
    theirs.mark({session.board_id: Marks(helped_on="2026-01-01", catches=1)})
    session.assists.add(Assist.HINT)
    session.undo()
    session.catches = 3
    ours.save(session)
    exchange(ours, theirs)
    assert ours.newer_version_of(session).turns == ["r", "r"]
    for store in (ours, theirs):
        game = store.latest()
        assert (game.cursor, game.assists, game.is_first_try) == (2, {"hint"}, False)
        assert store.marks_on([game.board_id])[game.board_id] == (game.game_id, "2026-01-01", 3)
        assert game.catches == 3 and store.newer_version_of(game) is None


async def test_an_older_and_worse_win_of_the_same_game_is_not_counted_again():
    session = won(steer(setups.level(1), "rl"))
    store = store_of("ours", session)
    backup = store.backup()
    session.seek(0)
    store.save(won(session))
    assert store.restore("b", backup).gained == 0
    assert [moves for *_, moves in results(store)] == [14]


@pytest.mark.parametrize(("our_way", "moves"), [("", [3]), ("l", [2, 3]), ("rrr", [4])])
async def test_a_game_played_on_elsewhere_is_restored_though_ours_was_saved_later(our_way, moves):
    session = steer(setups.level(1), "r")
    ours, theirs = sharing(session)
    theirs.save(steer(theirs.latest(), "rr"))
    backup = theirs.backup()
    ours.save(steer(session, our_way))
    for _ in range(2):
        ours.restore("b", backup)
    assert sorted(game.moves for game in ours.unfinished()) == moves


async def test_restored_games_never_push_ours_out():
    session = steer(setups.level(1), "rr")
    ours = store_of("ours", session, steer(setups.level(1), "rr"))
    theirs = store_of("theirs", *(steer(setups.level(1), "r") for _ in range(30)))
    assert ours.restore("b", theirs.backup()) == (28, 2, 0)
    ours.save(session)
    assert [game.moves for game in ours.unfinished()].count(2) == 2


@pytest.mark.parametrize("path", OLD_STORES, ids=lambda path: path.stem)
async def test_a_database_of_any_release_is_a_backup(path):
    Path("old").write_bytes(path.read_bytes())
    old = Store(Path("old").absolute())
    store = store_of("new")
    store.restore("b", path.read_bytes())
    assert store.finished() == old.finished() != []
    assert store.unfinished() == old.unfinished() and store.records() == old.records()


def database(content, script):
    Path("made").unlink(missing_ok=True)
    Path("made").write_bytes(content)
    with closing(sqlite3.connect("made")) as db:
        db.executescript(script)
    return Path("made").read_bytes()


async def test_a_bad_backup_is_refused_by_its_cause_and_changes_nothing():
    store = store_of("ours", won(setups.level(1)))
    good = store.backup()
    as_a_view = "DROP TABLE settings; CREATE VIEW settings AS SELECT 1 AS name, 2 AS value"
    for content, cause in (
        (b"", "is not a backup"),
        (b"*@A*", "is not a backup"),
        (database(b"", "CREATE TABLE cats (name)"), "is not a backup"),
        (database(good, as_a_view), "is not a backup"),
        (database(good, "PRAGMA user_version = 99"), "from a newer release"),
        (good[: len(good) // 2], "damaged or cut off"),
    ):
        with pytest.raises(SquirrelError, match=f"^mine.bak: .*{cause}.*Nothing was changed"):
            store.restore("mine.bak", content)
    assert store.backup() == good


async def test_a_reload_shows_a_packs_maze_as_its_teacher_has_corrected_it(monkeypatch):
    def opened(bookmark):
        return WebApp(lambda *_: None, "site#pack-1", bookmark, is_touched=False)

    maze = Path("packs/week/1.txt").absolute()
    maze.parent.mkdir(parents=True)
    maze.write_text("Old\n*@ A*")
    monkeypatch.setattr("squirrel_tui.web.app._PACKS", maze.parents[1])
    app = opened("")
    bookmark = app.store.bookmark(steer(app.session, "r"))
    assert opened(bookmark).session.turns == ["r"]
    maze.write_text("New\n*@  A*")
    assert opened(bookmark).session.heading.title == "week 1: New"
