import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date

import pytest

from squirrel_tui import Phase, SquirrelError
from squirrel_tui.board.kinds import FILE_PIECES
from squirrel_tui.session.dailies import DAILY_RIDDLE, board_of
from squirrel_tui.session.document import FORMAT_VERSION
from squirrel_tui.session.making.made import Made
from squirrel_tui.session.making.sketch import Sketch
from squirrel_tui.session.records import record_tables
from squirrel_tui.session.replay_file import read_replay
from squirrel_tui.session.session import Assist
from squirrel_tui.session.setups import Mode
from squirrel_tui.store import database, games
from squirrel_tui.store.database import database_path
from squirrel_tui.store.store import Store
from tests.support import setups
from tests.support.games import best_route, odyssey_session, squirrel_session, steer
from tests.support.kill_while_saving import kill_while_saving
from tests.support.paths import FROZEN, ROOT

CORRIDOR = "*A  @ P  A*"


def reopened():
    return Store(database_path())


def saved(store, session, letters=""):
    steer(session, letters)
    store.save(session)
    store.flush()
    return session


def won(store, session, detour=""):
    session.find_par()
    return saved(store, session, detour + best_route(session))


def sql(statement, *values):
    with closing(sqlite3.connect(database_path())) as db, db:
        return db.execute(statement, values).fetchall()


def test_a_game_resumes_with_its_log_history_and_marks_and_without_its_file(store, maze_file):
    path = maze_file(f"It's; DROP TABLE games\n{CORRIDOR}")
    session = steer(setups.classic(path), "rrr")
    session.assists.add(Assist.HINT)
    session.undo()
    saved(store, session)
    path.unlink()
    resumed = reopened().latest()
    assert (resumed.heading, resumed.assists) == (session.heading, {"hint"})
    assert [event.text for event in resumed.log] == [event.text for event in session.log]
    assert (resumed.turns, resumed.cursor) == (["r", "r", "r"], 2)
    assert resumed.view.picture() == session.view.picture()


def test_reading_or_an_undealt_game_creates_nothing(store):
    saved(store, setups.classic())
    assert (store.latest(), store.records().modes, store.settings()) == (None, [], {})
    assert not database_path().parent.exists()


def test_the_unfinished_list_is_bounded_and_fresh_deals_push_no_game_out(store):
    for number in range(games.MAX_PLAYED_GAMES + 2):
        store.save(steer(squirrel_session(CORRIDOR, f"played {number}"), "r"))
    for number in range(40):
        store.save(squirrel_session(CORRIDOR, f"fresh {number}"))
    assert [game.title for game in store.unfinished()] == [
        *(f"fresh {number}" for number in range(39, 34, -1)),
        *(f"played {number}" for number in range(31, 1, -1)),
    ]
    assert sql("SELECT count(*) FROM setups") == [(35,)]


def test_undoing_and_redoing_a_win_counts_once(store):
    for session in (won(store, setups.level(1)), saved(store, odyssey_session("PH", "HG"), "rydy")):
        session.undo()
        assert saved(store, session).view.moves == store.unfinished()[0].moves
        session.redo()
        saved(store, session)
    assert [tally[:4] for tally in store.records().modes] == [
        ("level", False, 1, 1),
        ("odyssey", False, 1, 1),
    ]
    assert store.unfinished() == []


def test_a_better_assisted_ending_goes_beside_the_unassisted_one(store):
    session = won(store, setups.level(1), detour="rlrl")
    session.resume_before(1)
    won(store, session)
    assert [(best.assisted, best.moves) for best in store.records().of(Mode.LEVEL)] == [
        (False, 18),
        (True, 14),
    ]
    assert {store.load(game.id, finished=True).view.moves for game in store.finished()} == {14, 18}


def test_the_game_in_play_is_kept_when_the_clock_goes_back(store):
    for _ in range(games.MAX_PLAYED_GAMES):
        store.save(steer(squirrel_session(CORRIDOR), "r"))
    store.flush()
    sql("UPDATE games SET saved_at = saved_at + 9999")
    session = saved(store, squirrel_session(CORRIDOR), "l")
    assert store.load(session.id).turns == ["l"]


def test_a_win_undone_before_it_was_written_is_still_a_result(store):
    session = steer(squirrel_session("*@A*"), "r")
    store.save(session)
    session.undo()
    store.save(session)
    assert store.records().modes[0].wins == 1


def test_records_keep_bests_and_keep_assisted_results_apart(store, cli):
    won(store, setups.level(1), detour="rlrl")
    won(store, setups.level(1), detour="rl")
    helped = setups.level(1)
    helped.assists.add(Assist.HINT)
    won(store, helped)
    saved(store, setups.level(6), "rrr")
    daily = won(store, setups.daily(date(2026, 1, 2))).view
    status, out, _ = cli("records", "--json")
    assert status == 0
    assert json.loads(out) == {
        "modes": [
            dict(
                zip(
                    ("mode", "assisted", "plays", "wins", "best_moves", "best_score"),
                    row,
                    strict=True,
                )
            )
            for row in [
                ("level", False, 3, 2, 16, 30),
                ("level", True, 1, 1, 14, 30),
                ("daily", False, 1, 1, daily.moves, daily.score),
            ]
        ],
        "levels": [
            {"level": 1, "assisted": False, "moves": 16, "par": 14, "stars": 2},
            {"level": 1, "assisted": True, "moves": 14, "par": 14, "stars": 3},
        ],
        "dailies": [
            {
                "date": "2026-01-02",
                "assisted": False,
                "moves": daily.moves,
                "par": daily.moves,
                "stars": 3,
            }
        ],
    }
    assert "Level  1  ★★☆ 16 moves, par 14\n" in cli("records")[1]


def test_two_copies_that_resume_one_game_both_keep_their_way(store):
    saved(store, squirrel_session(CORRIDOR), "r")
    with reopened() as one, reopened() as other:
        left, right = one.latest(), other.latest()
        for _ in range(2):
            saved(one, left, "l")
            saved(other, right, "r")
    assert {tuple(store.load(game.id).turns) for game in store.unfinished()} == {
        ("r", "l", "l"),
        ("r", "r", "r"),
    }


def test_two_copies_that_finish_one_game_both_get_a_result(store):
    saved(store, squirrel_session("*@  A*"), "r")
    with reopened() as one, reopened() as other:
        first, second = one.latest(), other.latest()
        saved(one, first, "rr")
        saved(other, second, "lrrr")
    assert sorted(game.moves for game in store.finished()) == [3, 5]


def test_copies_running_at_once_lose_no_results(store):
    script = (
        "from tests.support import setups\n"
        "from squirrel_tui.store.database import database_path\n"
        "from squirrel_tui.store.store import Store\n"
        "from tests.support.games import steer\n"
        "with Store(database_path()) as store:\n"
        "    for _ in range(25):\n"
        "        store.save(steer(setups.level(6), 'rrr'))\n"
        "        store.flush()\n"
    )
    copies = [subprocess.Popen([sys.executable, "-c", script], cwd=ROOT) for _ in range(3)]
    assert [copy.wait() for copy in copies] == [0, 0, 0]
    assert store.records().modes[0].plays == 75


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 99,
        lambda data: data[:5000],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    ],
    ids=["overwritten", "cut off", "scrambled"],
)
def test_a_damaged_database_is_set_aside_whole(damage, store):
    saved(store, squirrel_session(CORRIDOR), "r")
    damaged = damage(database_path().read_bytes())
    database_path().write_bytes(damaged)
    with reopened() as fresh:
        assert fresh.latest() is None
        (aside,) = database_path().parent.glob("*damaged*")
        (notice,) = fresh.notices.take()
        assert aside.read_bytes() == damaged and str(aside) in notice
        saved(fresh, squirrel_session(CORRIDOR), "l")
    assert reopened().latest().turns == ["l"]


@pytest.mark.parametrize(
    "progress", ["{", "[]", b"\xff\xfe", '{"turns": "u", "cursor": 1, "assists": []}']
)
def test_one_unreadable_game_does_not_hide_the_others(progress, store):
    saved(store, squirrel_session(CORRIDOR, "good"), "r")
    bad = saved(store, squirrel_session(CORRIDOR, "bad"), "l")
    sql("UPDATE games SET progress = ?, moves = 'x' WHERE id = ?", progress, bad.id)
    assert store.latest().heading.title == "good"
    assert "bad cannot be read" in store.notices.take()[0]
    with pytest.raises(SquirrelError, match="cannot be opened"):
        store.load(bad.id)


def test_one_unreadable_result_does_not_hide_the_others(store):
    won(store, setups.level(1))
    sql("UPDATE results SET moves = 'x' WHERE id = ?", won(store, setups.level(2)).id)
    assert [best.label for best in store.records().of(Mode.LEVEL)] == ["1"]
    assert len(store.finished()) == 1


def plays_on_and_is_told_once(store, cause):
    session = squirrel_session("*@" + " " * 900 + "A*")
    for _ in range(3):
        saved(store, session, "r")
    store.records()
    (notice,) = store.notices.take()
    assert "not being saved" in notice and cause in notice
    return session


def test_a_newer_database_is_never_written_to(store, cli):
    saved(store, squirrel_session(CORRIDOR))
    sql("PRAGMA user_version = 99")
    before = database_path().read_bytes()
    store.remember("theme", "meadow")
    plays_on_and_is_told_once(store, "newer release")
    assert database_path().read_bytes() == before
    assert [path.name for path in database_path().parent.iterdir()] == ["games.sqlite3"]
    assert cli("records")[0] == 2


def test_a_folder_that_cannot_be_made(store):
    database_path().parent.write_text("a file in the way")
    plays_on_and_is_told_once(store, "exists")


def connecting_with(monkeypatch, pragma):
    connect = sqlite3.connect

    def limited(*arguments, **options):
        db = connect(*arguments, **options)
        db.execute(pragma)
        return db

    monkeypatch.setattr(sqlite3, "connect", limited)


def test_a_read_only_database(store, monkeypatch):
    saved(store, squirrel_session(CORRIDOR), "r")
    connecting_with(monkeypatch, "PRAGMA query_only = 1")  # file modes do not bind root
    plays_on_and_is_told_once(store, "readonly")
    assert store.latest().turns == ["r"]


def test_a_full_disk_loses_nothing_once_there_is_room(store, monkeypatch):
    saved(store, squirrel_session("*@" + " " * 900 + "A*\n" + "*" * 904 + "\n" + "*" * 904))
    with monkeypatch.context() as patch:
        connecting_with(patch, "PRAGMA max_page_count = 1")
        store.save(squirrel_session("*@A*" + "\n****" * 900))
        session = plays_on_and_is_told_once(store, "full")
    assert store.flush() and reopened().latest().turns == session.turns


def test_a_database_that_stays_locked(store, monkeypatch):
    monkeypatch.setattr(database, "LOCK_PATIENCE", 0.01)
    saved(store, squirrel_session(CORRIDOR))
    with closing(sqlite3.connect(database_path())) as rival:
        rival.execute("BEGIN EXCLUSIVE")
        session = plays_on_and_is_told_once(store, "locked")
    assert store.flush() and reopened().latest().turns == session.turns


def test_each_spell_of_trouble_is_told_and_so_is_what_was_left_unsaved(monkeypatch):
    with reopened() as store:
        saved(store, squirrel_session(CORRIDOR))
        with monkeypatch.context() as patch:
            connecting_with(patch, "PRAGMA query_only = 1")
            plays_on_and_is_told_once(store, "readonly")
        assert store.flush()
        connecting_with(monkeypatch, "PRAGMA query_only = 1")
        won(store, setups.level(1))
        assert "not being saved" in store.notices.take()[0]
    (notice,) = store.notices.take()
    assert notice.startswith("Not saved: Level 1: First Bite. ") and "readonly" in notice


def test_resuming_from_a_locked_store_says_so(store, cli, monkeypatch):
    monkeypatch.setattr(database, "LOCK_PATIENCE", 0.01)
    monkeypatch.setattr("squirrel_tui.cli.playing.is_interactive", lambda: True)
    saved(store, squirrel_session(CORRIDOR), "r")
    with closing(sqlite3.connect(database_path())) as rival:
        rival.execute("BEGIN EXCLUSIVE")
        status, out, err = cli("--resume", "--plain")
    assert (status, out, err.count("\n")) == (2, "", 1) and "locked" in err


def test_an_error_in_a_statement_is_not_taken_for_damage(store):
    saved(store, squirrel_session(CORRIDOR), "r")
    with pytest.raises(SquirrelError, match="syntax error"):
        database.Database(database_path(), print).write(lambda db: db.execute("SELEKT 1"))
    assert reopened().latest().turns == ["r"]


def test_a_missing_table_is_damage(store):
    saved(store, squirrel_session(CORRIDOR), "r")
    sql("DROP TABLE games")
    assert store.latest() is None and "set aside" in store.notices.take()[0]


def test_no_zeroed_sector_stops_the_game(store, tmp_path):
    for number in range(1, 9):
        store.save(steer(squirrel_session(CORRIDOR, f"Game {number}"), "r"))
        won(store, setups.level(number))
    store.remember("theme", "meadow")
    store.flush()
    whole = database_path().read_bytes()
    for offset in range(0, len(whole), 512):
        path = tmp_path / f"{offset}.sqlite3"
        path.write_bytes(whole[:offset] + bytes(512) + whole[offset + 512 :])
        with Store(path) as damaged:
            damaged.latest()
            damaged.settle()
            assert damaged.settings() in ({}, {"theme": "meadow"})
            assert record_tables(damaged.records())
            for game in [*damaged.unfinished(), *damaged.finished()]:
                assert (type(game.id), type(game.title), type(game.moves)) == (str, str, int)
            won(damaged, setups.level(1))
            assert damaged.flush(), offset


@pytest.mark.parametrize("stars", [0, 1])
def test_a_win_left_before_par_was_known_gets_its_stars_later(stars, store, cli):
    saved(store, setups.level(1), best_route(setups.level(1)))
    sql("UPDATE results SET stars = ?", stars)
    assert "★★★ 14 moves, par 14" in cli("records")[1]


@pytest.mark.parametrize("kept_in", ["Library/Application Support", "xdg"])
def test_on_macos_saves_are_found_wherever_platformdirs_once_put_them(
    kept_in, tmp_path, monkeypatch
):
    monkeypatch.delenv("SQUIRREL_TUI_HOME")
    for name, folder in [("HOME", ""), ("USERPROFILE", ""), ("XDG_DATA_HOME", "xdg")]:
        monkeypatch.setenv(name, str(tmp_path / folder))
    path = tmp_path / kept_in / "squirrel-tui/games.sqlite3"
    path.parent.mkdir(parents=True)
    path.touch()
    monkeypatch.setattr(sys, "platform", "darwin")
    assert database_path() == path


@pytest.mark.parametrize("seed", range(4))
def test_killed_while_saving_the_store_still_opens(seed):
    acknowledged, found = kill_while_saving(seed)
    assert found >= acknowledged > 0


@pytest.mark.parametrize("is_upgraded", [False, True])
def test_a_version_1_database_opens_whole(is_upgraded):
    database_path().parent.mkdir()
    shutil.copy(FROZEN / "version-1.sqlite3", database_path())
    with reopened() as store:
        if is_upgraded:
            store.remember("keys", "vim")
        assert store.flush() and sql("PRAGMA user_version") == [
            (FORMAT_VERSION if is_upgraded else 1,)
        ]
        assert store.standing(setups.level(1)).fewest_moves == 16
        odyssey, classic = (store.load(game.id) for game in store.unfinished())
        assert store.settings() == {"theme": "meadow", "keys": "vim"}
        assert (odyssey.view.phase, odyssey.view.score, odyssey.game.scouts) == (
            Phase.CONFIRMING,
            60,
            2,
        )
        assert (classic.view.player, classic.view.score, classic.assists) == ((6, 17), 10, {"hint"})
        classic.redo()
        assert (classic.heading.seed, classic.view.player) == ("1", (7, 17))
        assert [str(best) for best in store.records().of(Mode.LEVEL)] == ["★★☆ 16 moves, par 14"]
        endings = [store.load(game.id, finished=True).view.phase for game in store.finished()]
        assert endings == [Phase.WON, Phase.LOST, Phase.WON]
        assert store.notices.take() == []


@pytest.mark.parametrize(("game", "moves", "score"), [("squirrel", 16, 30), ("odyssey", 4, 5010)])
def test_a_version_1_replay_opens_whole(game, moves, score):
    view = read_replay(FROZEN / f"version-1-{game}.json").view
    assert (view.phase, view.moves, view.score) == (Phase.WON, moves, score)


def test_a_version_2_database_and_replay_open_whole():
    database_path().parent.mkdir()
    shutil.copy(FROZEN / "version-2.sqlite3", database_path())
    with reopened() as store:
        game, records = store.latest(), store.records()
        assert (game.heading.title, game.cursor, len(game.turns)) == (
            "Riddle 2: Pay Up Front",
            3,
            4,
        )
        assert [str(best) for best in records.of(Mode.RIDDLE)] == ["★★★ 22 moves, par 22"]
        assert store.settings() == {"pieces": "letters"}
        solved = store.resumed_or(setups.daily(date(2026, 12, 25), DAILY_RIDDLE))
    for each in (solved, read_replay(FROZEN / "version-2-riddle.json")):
        each.find_par()
        assert (
            each.share_line.endswith("★★★ (first try)") and "riddle 2026-12-25" in each.share_line
        )


def test_a_version_3_database_and_replay_open_whole():
    database_path().parent.mkdir()
    shutil.copy(FROZEN / "version-3.sqlite3", database_path())
    with reopened() as store:
        game = store.latest()
        assert (game.cursor, len(game.turns), game.view.picture().split("\n")[1]) == (
            3,
            4,
            "*FF    *",
        )
        assert [str(best) for best in store.records().of(Mode.CHASE)] == ["★★★ 7 moves, par 7"]
        store.save(game)
        assert store.flush() and sql("PRAGMA user_version") == [(FORMAT_VERSION,)]
        assert (store.latest().turns, store.latest().catches) == (game.turns, 0)
    view = read_replay(FROZEN / "version-3-chase.json").view
    assert (view.moves, view.score) == (7, 5)


def test_a_version_4_database_and_replay_open_whole():
    database_path().parent.mkdir()
    shutil.copy(FROZEN / "version-4.sqlite3", database_path())
    with reopened() as store:
        game = store.latest()
        assert (str(game.heading), game.setup.mode, game.cursor) == ("Chase (seed 2)", "puzzle", 2)
        assert [best.label for best in store.records().of(Mode.DAILY_CHASE)] == ["2026-12-21"]
        solved = store.start(board_of(date(2026, 12, 21)))
    for each in (solved, read_replay(FROZEN / "version-4-daily-chase.json")):
        each.find_par()
        assert each.share_line == "Hungry Squirrel chase 2026-12-21: 13 moves, par 13 ★★★ 🦊🦊"


def test_version_5_files_open_whole():
    database_path().parent.mkdir()
    shutil.copy(FROZEN / "version-5.sqlite3", database_path())
    sketch = Sketch(("@L_ GA", "O*F* O"), "Frozen")
    with reopened() as store:
        game = store.latest()
        assert (game.turns, game.cursor) == (["u", "l", "l", "d"], 3)
        assert store.marks_on([game.board_id])[game.board_id].catches == 2
        assert [best.label for best in store.records().of(Mode.DAILY_CHASE)] == ["2027-01-04"]
        (draft,) = store.drafts(FILE_PIECES)
        assert (draft.sketch, draft.makers_moves) == (sketch, 9)
        (friends,) = (each for each in store.finished() if each.title == "Frozen")
        solved = store.load(friends.id, finished=True)
    for each in (solved, read_replay(FROZEN / "version-5-made.json")):
        assert (each.setup, each.view.phase, each.view.moves) == (Made(sketch, 9), Phase.WON, 2)


def test_a_version_1_database_is_upgraded_in_memory_only_once(monkeypatch):
    database_path().parent.mkdir()
    shutil.copy(FROZEN / "version-1.sqlite3", database_path())
    upgrades, upgrade = [], database.upgrade
    monkeypatch.setattr(database, "upgrade", lambda *it: upgrades.append(upgrade(*it)))
    store = reopened()
    assert store.settings() and store.unfinished() and store.finished()
    assert len(upgrades) == 1
