"""The day's board, and its line to share."""

import json
import sqlite3
from contextlib import closing, suppress
from datetime import timedelta
from itertools import product

import pytest

from squirrel_tui import Phase, SquirrelError, solve
from squirrel_tui.board.library.calendar import FIRST_CHOSEN_DAY, FIRST_DAY, chase_of, title_of
from squirrel_tui.classroom.replays import is_genuine
from squirrel_tui.engine.commands import Step
from squirrel_tui.session.controller import Controller
from squirrel_tui.session.dailies import DAILY_CHASE, DAILY_RIDDLE, REPLACED_CHASE, Daily, board_of
from squirrel_tui.session.links import follow, link_to
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import Heading, Mode
from squirrel_tui.store.database import database_path
from squirrel_tui.store.store import Store
from tests.support.games import copy_of, session_of, squirrel_game, steer, won
from tests.support.pilot import playing

MONDAY = FIRST_DAY
WEDNESDAY = FIRST_DAY + timedelta(2)
INTO_THE_FOX = "rr"  # on the first Monday


def launched(store):
    controller = Controller(store.start(board_of(MONDAY)), store)
    controller.open(controller.session)
    return controller


def play(controller, moves):
    for move in moves:
        controller.play(Step(move))


def test_a_week_has_five_chases_and_that_dates_riddle_on_wednesday_and_sunday():
    week = [board_of(MONDAY + timedelta(days)) for days in range(7)]
    assert " ".join(it.kind.name for it in week) == "chase chase riddle chase chase chase riddle"
    assert week[2] == Daily(WEDNESDAY, DAILY_RIDDLE)
    with pytest.raises(SquirrelError, match="2026-12-23 has a riddle"):
        Daily(WEDNESDAY, DAILY_CHASE).deal()


def test_days_outside_the_calendar_wrap_round():
    year = timedelta(weeks=52)
    assert chase_of(MONDAY - year) == chase_of(MONDAY) == chase_of(MONDAY + 40 * year)


def test_today_is_played_in_plain_mode(cli, set_today):
    set_today("2026-12-21")
    route = solve(board_of(MONDAY).deal().game).route
    status, out, _ = cli("today", typed=[route])
    assert status == 0 and out.startswith("Daily chase 2026-12-21\nA fox takes two steps")
    assert f"chase 2026-12-21: {len(route)} moves, par {len(route)} ★★★ (first try)" in out
    assert cli("today", "--date", "2026-12-23") == cli("daily", "--riddle", "--date", "2026-12-23")


@pytest.mark.parametrize(
    ("link", "title", "own_link"),
    [
        ("today", "Daily chase 2026-12-22", "today-2026-12-22"),
        ("today-2026-12-21", "Daily chase 2026-12-21", "today-2026-12-21"),
        ("today-2026-12-23", "Daily riddle 2026-12-23", "daily-2026-12-23"),
        ("daily", "Daily riddle 2026-12-22", "daily-2026-12-22"),
        ("puzzle-chase-2", "Chase", "puzzle-chase-2"),
    ],
)
def test_links(link, title, own_link, set_today):
    set_today("2026-12-22")
    session = follow(link, None)
    assert (session.heading.title, link_to(session, None)) == (title, own_link)


@pytest.mark.parametrize(("catches", "foxes"), [(1, "🦊"), (5, "🦊🦊🦊🦊🦊"), (6, "🦊x6")])
@pytest.mark.parametrize("is_saving", [True, False])
def test_the_share_line_has_a_fox_for_each_catch(catches, foxes, is_saving, store):
    controller = launched(store if is_saving else Store(None))
    for _ in range(catches):
        play(controller, INTO_THE_FOX)
        controller.undo()
        store.flush()
        controller.redo()  # to look at a catch again is not to be caught again
        controller.retry()
    play(controller, solve(controller.session.game).route)
    assert (
        controller.share_line == f"Hungry Squirrel chase 2026-12-21: 13 moves, par 13 ★★★ {foxes}"
    )
    assert copy_of(controller.session).catches == catches


def test_poison_is_no_catch():
    assert not steer(session_of(squirrel_game("*A@C*F*")), "r").view.is_caught


def test_a_board_that_comes_round_again_is_a_game_of_its_own(store, set_today):
    set_today("2028-01-01")
    store.save(won(Session.start(board_of(MONDAY))))
    next_year = board_of(MONDAY + timedelta(weeks=52))
    assert store.start(next_year).view.moves == 0
    store.save(steer(store.start(next_year), solve(next_year.deal().game).route[0]))
    store.save(won(store.start(next_year)))
    assert store.progress().stars_on(next_year) == 3 and store.start(next_year).view.moves > 0
    assert store.start(board_of(MONDAY - timedelta(weeks=52))).view.moves == 0


def test_catches_add_up_over_undo_and_over_goes_that_were_quit(store):
    first = launched(store)
    play(first, INTO_THE_FOX)
    first.undo()
    play(first, INTO_THE_FOX[-1])
    play(launched(store), INTO_THE_FOX)
    last = launched(store)
    play(last, solve(last.session.game).route)
    assert last.share_line.endswith("★★★ 🦊🦊🦊")
    assert launched(store).share_line == last.share_line


def test_the_records_list_daily_chases(store, cli):
    session = won(Session.start(board_of(MONDAY)))
    store.save(session)
    store.flush()
    assert "Daily chase 2026-12-21  ★★★" in cli("records")[1]
    (row,) = json.loads(cli("records", "--json")[1])["daily_chases"]
    assert (row["date"], row["moves"], row["stars"]) == ("2026-12-21", session.view.moves, 3)


@pytest.mark.parametrize(
    ("title", "verdict"),
    [
        ("Daily chase 2026-12-21", True),
        ("Daily chase 2026-12-22", False),
        (f"Daily chase {WEDNESDAY}", False),
    ],
)
def test_a_replay_that_claims_a_daily_chase_is_held_to_the_calendar(title, verdict):
    assert is_genuine(session_of(squirrel_game(chase_of(MONDAY)), title, Mode.MAZE)) is verdict


def lost_but_not_over(session):
    """The fewest moves after which it can no longer be won."""
    for length in range(1, 6):
        for route in product("udlr", repeat=length):
            with suppress(SquirrelError):
                game = steer(session.retry(), route).game
                if not game.phase.is_over and not solve(game).winnable:
                    return route
    raise AssertionError("this board is hard to spoil")


def test_on_a_daily_only_a_hint_says_that_it_is_lost_and_that_is_help(store):
    controller = launched(store)
    route = lost_but_not_over(controller.session)
    play(controller, route)
    assert (controller.bad_news, controller.session.assists) == ("", set())
    controller.ask_for_hint()
    assert "can no longer be won" in controller.hint.text and controller.session.assists

    as_a_file = Controller(session_of(squirrel_game(chase_of(MONDAY))), None)
    play(as_a_file, route)
    assert "can no longer be won" in as_a_file.bad_news


CHOSEN = FIRST_CHOSEN_DAY


def test_a_chosen_week_has_seven_chases_and_its_riddles_are_still_there(cli):
    assert {board_of(CHOSEN + timedelta(days)).kind for days in range(7)} == {DAILY_CHASE}
    assert cli("daily", "--riddle", "--date", "2027-01-06")[1].startswith("Daily riddle 2027-01-06")


async def test_the_title_is_shown_only_after_the_win(cli, set_today):
    set_today(str(CHOSEN))
    session = Session.start(board_of(CHOSEN))
    route = solve(session.game).route
    title = title_of(CHOSEN)
    assert title not in cli("today", "--brief", typed=[route[:-1], "look", "help"])[1]
    assert f"The trick: {title}" in cli("today", "--brief", typed=[route])[1]
    async with playing(session) as player:
        await player.press(*route[:-1])
        assert title not in player.text + session.maze_file()
        await player.press(route[-1])
        assert title in player.card and title not in session.share_line


def test_a_day_still_to_come_says_that_its_board_may_change(cli, set_today):
    set_today("2027-01-04")
    assert "its board may change" in cli("today", "--date", "2027-01-05")[2]
    assert cli("today")[2] == ""
    assert "may change" in Session.start(board_of(CHOSEN + timedelta(1))).greeting


def as_release_1_3_played(day):
    """On the board that the day had then, and stored as that day's chase."""
    new = Daily(day, REPLACED_CHASE).deal()._replace(heading=Heading(f"Daily chase {day}"))
    return Session(Daily(day, DAILY_CHASE), new)


def test_a_replay_of_a_replaced_board_is_genuine_and_is_not_the_new_one():
    replay = copy_of(won(as_release_1_3_played(CHOSEN)))
    assert replay.setup == Daily(CHOSEN, REPLACED_CHASE) and is_genuine(replay)
    assert follow(link_to(replay, None), None).board_id == replay.board_id
    assert copy_of(Session.start(board_of(CHOSEN))).setup == board_of(CHOSEN)
    with pytest.raises(SquirrelError, match="No chase of 2026-12-21 has been replaced"):
        Daily(MONDAY, REPLACED_CHASE).deal()


def test_games_stored_for_replaced_boards_open_and_keep_the_streak_but_mark_no_new_board(set_today):
    set_today("2027-01-05")
    tuesday = CHOSEN + timedelta(1)
    unfinished = as_release_1_3_played(tuesday)
    with Store(database_path()) as store:
        store.save(won(as_release_1_3_played(CHOSEN)))
        store.save(steer(unfinished, solve(unfinished.game).route[0]))
    with closing(sqlite3.connect(database_path())) as db:  # back to format 4
        db.executescript(
            """DROP TABLE marks; DROP TABLE drafts; ALTER TABLE results DROP is_early;
               ALTER TABLE results DROP is_settled; PRAGMA user_version = 4"""
        )
    with Store(database_path()) as store:
        assert store.load(store.finished()[0].id, finished=True).view.phase is Phase.WON
        assert (
            store.start(board_of(CHOSEN)).view.moves
            == store.start(board_of(tuesday)).view.moves
            == 0
        )
        store.save(won(store.latest()))
        progress = store.progress()
        assert (progress.streak, progress.waiting) == (2, board_of(tuesday))
        assert progress.stars_on(board_of(CHOSEN)) == 0
