"""What follows a command, whichever front end gave it."""

import ast
import threading
from datetime import date, timedelta
from pathlib import Path

import pytest

import squirrel_tui
from squirrel_tui.board.geometry import Direction
from squirrel_tui.board.library.packs import Pack
from squirrel_tui.engine.commands import Step
from squirrel_tui.session.controller import Controller
from squirrel_tui.session.dailies import DAILY_RIDDLE, Daily
from squirrel_tui.session.marks import Marks
from squirrel_tui.session.replay_file import format_replay, read_replay
from squirrel_tui.session.setups import Level, Mode, Odyssey
from squirrel_tui.store.database import Database, database_path
from squirrel_tui.store.store import Store
from squirrel_tui.ui.screens.replay import ReplayOptions
from tests.support import setups
from tests.support.games import best_route, steer
from tests.support.pilot import playing

OVER_PAR, AT_PAR = "r" * 9 + "l" * 13, "l" * 4 + "r" * 13  # on level 2
PACKAGE = Path(squirrel_tui.__file__).parent


def launched(store, setup=None):
    """As a new run of the program would be."""
    session = store.start(setup or Level(2))
    controller = Controller(session, store)
    controller.open(session)
    return controller


def played(controller, route):
    for way in route:
        controller.play(Step(Direction(way)))
    return controller


def helped_yesterday(store, session):
    store.mark({session.board_id: Marks(helped_on=str(date.today() - timedelta(1)))})
    store.flush()


def hinted(controller):
    for _ in range(3):
        controller.ask_for_hint()
    return controller


@pytest.mark.parametrize("route", ["", "rr"])
def test_hints_outlast_undoing_to_the_start_and_quitting(route, store):
    first = hinted(played(launched(store), route))
    for _ in route:
        first.undo()
    assert played(launched(store), AT_PAR).session.verdict.endswith("3 of 3 stars. Assisted.")


def test_hints_on_a_retry_mark_the_attempt_that_is_brought_back():
    controller = played(launched(Store(None)), "l")
    controller.retry()
    hinted(controller).bring_back()
    assert controller.session.turns == ["l"] and controller.session.assists


def test_copying_the_best_route_into_a_reopened_daily_leaves_the_honest_result(store):
    daily = Daily(date(2026, 12, 25), DAILY_RIDDLE)
    first = launched(store, daily)
    route = best_route(first.session)
    free = next(
        way
        for way in Direction
        if first.session.game.maze.available(*first.session.view.player.step(way))
    )
    played(first, free + free.opposite + route).mark_board()
    again = launched(store, daily)
    while again.session.cursor:
        again.undo()
    assert played(again, route).session.share_line.endswith("(assisted)")
    bests = {(best.assisted, best.moves) for best in store.records().of(Mode.DAILY_RIDDLE)}
    assert bests == {(False, len(route) + 2), (True, len(route))}


async def test_the_review_of_a_replay_file_marks_its_board_and_saves_no_game(store, maze_file):
    replay = read_replay(maze_file(format_replay(steer(setups.level(2), OVER_PAR))))
    async with playing(replay, store, show=ReplayOptions()) as player:
        await player.press("v")
    assert store.finished() == store.unfinished() == []
    assert launched(store).session.assists


async def test_a_new_game_on_a_level_keeps_the_mark_of_its_hints():
    async with playing(setups.level(2)) as player:
        await player.press("i", "i")
        await player.press("g")
        assert "assisted" in player.rows[0] and player.game.controller.replaced


def test_a_board_won_at_par_is_not_marked(store):
    for each in (store, Store(None)):
        controller = played(launched(each), AT_PAR)
        controller.retry()
        assert hinted(controller).session.assists
        controller.retry()
        assert not controller.session.assists
    hinted(launched(store))
    assert not launched(store).session.assists


def test_a_mark_ends_with_the_day(store):
    helped_yesterday(store, setups.level(2))
    assert not launched(store).session.assists


def test_nothing_outside_the_session_package_writes_a_sessions_fields():
    fields = set(vars(setups.level(1)))
    writers = [
        f"{path.name}: {ast.unparse(node)}"
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if path.parent.name != "session"
        and isinstance(node, ast.Attribute)
        and (
            (
                (node.attr in fields and not isinstance(node.ctx, ast.Load))
                and not ast.unparse(node).startswith(("self." + node.attr, "game.", "maze."))
            )
            or ast.unparse(node).endswith("assists.add")
        )
    ]
    assert writers == []


def test_a_search_that_was_cut_short_leaves_no_answer():
    session = setups.level(20)
    session.find_par(lambda: True)
    assert session.par is None
    session.find_par()
    assert session.par.exact


async def test_a_deal_is_made_off_the_apps_thread_and_keys_wait_for_it(monkeypatch):
    threads, deal = [], Level.deal

    def noting(level, stop=None):
        threads.append(threading.current_thread())
        return deal(level)

    async with playing(setups.level(2)) as player:
        monkeypatch.setattr(Level, "deal", noting)
        await player.press("l", "g", "r", "r")
        assert player.game.session.turns == ["r", "r"]
    assert threads and threading.main_thread() not in threads


async def test_retry_reads_nothing_on_the_apps_thread(store, monkeypatch):
    threads, read = [], Database.read
    async with playing(setups.level(2), store) as player:
        noting = lambda *it: threads.append(threading.current_thread()) or read(*it)  # noqa: E731
        monkeypatch.setattr(Database, "read", noting)
        await player.press("l", "t", "m")
        await player.choose("Campaign")
    assert threads and threading.main_thread() not in threads


async def test_a_large_pack_is_listed_in_groups(tmp_path):
    for number in range(1, 251):
        (tmp_path / f"{number}.txt").write_text(f"Maze {number}\n*@A*")
    async with playing(setups.level(1, Pack(tmp_path))) as player:
        await player.press("m")
        await player.choose("This pack", "201 to 250", "Maze 207")
        assert "207: Maze 207" in player.rows[0]


def test_a_hint_in_a_second_window_marks_the_game_in_the_first(store):
    first = played(launched(store), AT_PAR[:3])
    with Store(database_path()) as other_store:
        hinted(launched(other_store))
    assert played(first, AT_PAR[3:]).session.verdict.endswith("Assisted.")
    assert [best.assisted for best in store.records().of(Mode.LEVEL)] == [True]


def test_a_hidden_odyssey_that_is_opened_again_is_assisted(store):
    odyssey = Odyssey(seed="1")
    first = launched(store, odyssey)
    assert not first.session.assists
    assert not launched(store, odyssey).session.assists  # nothing has been seen yet
    played(first, "r")
    assert launched(store, odyssey).session.assists
    assert not launched(store, Odyssey(seed="2")).session.assists
    assert not launched(store, Odyssey(seed="1", open_map=True)).session.assists


def test_a_board_that_was_hinted_yesterday_is_no_first_try(store):
    daily = Daily(date(2026, 12, 25), DAILY_RIDDLE)
    helped_yesterday(store, store.start(daily))
    controller = launched(store, daily)
    assert played(controller, best_route(controller.session)).session.share_line.endswith("★★★")


def test_a_mark_lasts_for_a_game_that_goes_on_past_midnight(store):
    controller = launched(store)
    controller.session.opened_on = date.today() - timedelta(1)
    helped_yesterday(store, controller.session)
    assert played(controller, AT_PAR).session.assists
