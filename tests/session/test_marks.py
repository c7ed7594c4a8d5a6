"""What is known of a board holds for every game on it, however that was opened."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from squirrel_tui.engine.commands import Answer, Step
from squirrel_tui.session.controller import Controller
from squirrel_tui.session.dailies import board_of
from squirrel_tui.session.marks import NO_GAME, Marks
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import Odyssey
from squirrel_tui.store.database import database_path
from squirrel_tui.store.store import Store
from tests.support.paths import FROZEN
from tests.support.pilot import playing

MONDAY = board_of(date(2026, 12, 21))
AT_PAR = "dddrrrlllrruu"
INTO_THE_FOX = "rr"
LINE = "Hungry Squirrel chase 2026-12-21: 13 moves, par 13 ★★★"


def opened(store, session, moves=""):
    controller = Controller(session, store)
    controller.open(session)
    return played(controller, moves)


def played(controller, moves):
    for move in moves:
        controller.play(Answer(True) if move == "y" else Step(move))
    return controller


def sql(statement, *values):
    with closing(sqlite3.connect(database_path())) as db, db:
        return db.execute(statement, values).fetchall()


def test_a_game_left_untouched_and_resumed_after_another_go_is_no_first_try(store):
    opened(store, store.start(MONDAY))
    opened(store, store.start(MONDAY), INTO_THE_FOX)
    assert opened(store, store.latest(), AT_PAR).share_line == f"{LINE} 🦊"


def test_a_hidden_odyssey_left_untouched_and_resumed_after_another_go_is_assisted(store):
    untouched = opened(store, store.start(Odyssey(seed="1"))).session
    opened(store, store.start(Odyssey(seed="1")), "ry")
    assert opened(store, store.load(untouched.id)).session.assists


def test_a_first_try_outlasts_quitting_and_a_look_at_another_board(store):
    controller = opened(store, store.start(MONDAY), AT_PAR[:3])
    controller.open(store.start(Odyssey(seed="1")))
    controller.open(store.start(MONDAY))
    played(controller, AT_PAR[3:6])
    assert opened(store, store.latest(), AT_PAR[6:]).share_line == f"{LINE} (first try)"


@pytest.mark.parametrize("is_saving", [True, False])
def test_an_attempt_that_is_brought_back_after_a_retry_is_no_first_try(is_saving, store):
    controller = opened(store if is_saving else None, Session.start(MONDAY), AT_PAR[0])
    controller.retry()
    played(controller, AT_PAR[:5]).bring_back()
    assert played(controller, AT_PAR[1:]).share_line == LINE


def test_a_go_in_a_second_window_counts_in_the_first(store):
    first = opened(store, store.start(MONDAY))
    with Store(database_path()) as other:
        opened(other, other.start(MONDAY), AT_PAR[:2])
    assert played(first, AT_PAR).share_line == LINE


def test_a_win_that_is_undone_and_equalled_keeps_its_one_line(store):
    controller = opened(store, store.start(MONDAY), AT_PAR)
    lines = {controller.share_line}
    controller.undo()
    controller.redo()
    lines.add(controller.share_line)
    lines.add(opened(store, store.start(MONDAY)).share_line)
    controller.undo()
    controller.undo()
    lines.add(opened(store, store.start(MONDAY), AT_PAR[-2:]).share_line)
    assert lines == {f"{LINE} (first try)"}


def test_a_win_that_is_undone_and_bettered_is_no_first_try(store):
    controller = opened(store, store.start(MONDAY), AT_PAR[:-2] + "lruu")
    assert controller.share_line.endswith("(first try)")
    for _ in range(4):
        controller.undo()
    assert played(controller, "uu").share_line == LINE


async def test_a_win_before_the_day_does_not_count_and_the_day_offers_the_board_again(
    store, set_today
):
    set_today("2026-12-20")
    async with playing(store.start(MONDAY), store) as player:
        await player.press(*AT_PAR)
        assert "An early win is no part of a streak." in player.card
        assert store.start(MONDAY).view.phase.is_over
        set_today("2026-12-21")
        assert store.progress().streak == player.game.controller.progress.streak == 0
    assert store.progress().waiting == MONDAY
    assert opened(store, store.start(MONDAY), AT_PAR).share_line == LINE
    assert store.progress().streak == 1


def test_an_early_win_that_is_equalled_on_its_day_counts(store, set_today):
    set_today("2026-12-20")
    controller = opened(store, store.start(MONDAY), AT_PAR)
    set_today("2026-12-21")
    controller.undo()
    assert played(controller, "u").progress.streak == store.progress().streak == 1


@pytest.mark.parametrize("damage", [10**18, -1, "many"])
def test_a_damaged_count_of_catches_starts_again(damage, store):
    opened(store, store.start(MONDAY), INTO_THE_FOX)
    store.flush()
    sql("UPDATE marks SET catches = ?", damage)
    assert opened(store, store.start(MONDAY), INTO_THE_FOX).session.catches == 1


def test_playing_with_help_puts_nothing_among_the_settings(store):
    opened(store, store.start(MONDAY), INTO_THE_FOX).mark_board()
    assert store.settings() == {}
    assert sql("SELECT first_go, helped_on, catches FROM marks") == [
        (NO_GAME, str(date.today()), 1)
    ]


def test_the_marks_of_version_4_move_to_their_table():
    database_path().parent.mkdir()
    shutil.copy(FROZEN / "version-4.sqlite3", database_path())
    ((game, board),) = sql("SELECT id, board FROM games")
    ((win, daily),) = sql("SELECT id, board FROM results WHERE won")
    old = {f"seen {board}": "2026-12-01", f"settled {win}": "", "caught x": "9" * 50, "keys": "vim"}
    for setting in old.items():
        sql("INSERT INTO settings VALUES (?, ?)", *setting)
    with Store(database_path()) as store:
        store.remember("theme", "meadow")
        assert store.settings() == {"keys": "vim", "theme": "meadow"}
        marks = store.marks_on([board, daily, "x"])
    assert marks[board] == Marks(game, "2026-12-01") and marks[daily].catches == 2
    assert "x" not in marks and sql("SELECT id FROM results WHERE is_settled") == [(win,)]
