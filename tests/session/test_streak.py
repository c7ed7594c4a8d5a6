"""What brings a player back: the streak, the week, and what follows a daily win."""

import sys
from contextlib import suppress
from datetime import date, timedelta
from itertools import product

import pytest

from squirrel_tui import SquirrelError, solve
from squirrel_tui.session.dailies import DAILY_PUZZLE, DAILY_RIDDLE, Daily, board_of
from squirrel_tui.session.progress import Progress
from squirrel_tui.session.records import Records, Tally, record_tables
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import CAMPAIGN, Puzzle
from tests.support import setups
from tests.support.games import losing_route, steer, won
from tests.support.pilot import playing
from tests.support.terminal import Terminal

TODAY = date(2026, 12, 29)  # a Tuesday


@pytest.fixture(autouse=True)
def on_a_tuesday(set_today, monkeypatch):
    set_today(str(TODAY))
    monkeypatch.setattr("squirrel_tui.session.setups.fresh_seed", lambda: "2")  # a quick one


def ago(days):
    return TODAY - timedelta(days)


def board(days_ago=0):
    return Session.start(board_of(ago(days_ago)))


def progress_after(*dailies, stars=2):
    return Progress({(it.mode, it.label): stars for it in dailies})


def test_days_in_a_row_survive_until_today_is_over():
    def week(*days_ago):
        return progress_after(*(board_of(ago(it)) for it in days_ago)).week()

    assert week(1, 2, 4) == ["We Th Fr Sa Su Mo Tu", "·· ·· 2★ ·· 2★ 2★ ··", "2 days in a row"]
    assert week(*range(9))[2] == "9 days in a row"
    assert week(2)[2] == "A new one every day"


def test_a_streak_of_daily_riddles_carries_over_and_any_daily_adds_to_it():
    riddles = [Daily(ago(it), DAILY_RIDDLE) for it in range(2, 12)]
    assert progress_after(*riddles, Daily(ago(1), DAILY_PUZZLE), board_of(TODAY)).streak == 12


def test_the_week_shows_the_stars_of_the_days_own_board_where_it_has_any():
    riddle_alone = progress_after(Daily(TODAY, DAILY_RIDDLE), stars=3)
    assert (riddle_alone.stars_of_day(TODAY), riddle_alone.waiting) == (3, board_of(TODAY))
    assert riddle_alone.after(board_of(TODAY), 1).stars_of_day(TODAY) == 1


async def test_a_win_gives_the_week_the_line_the_next_board_and_one_more(store):
    async with playing(session := board(), store) as player:
        await player.press(*solve(session.game).route)
        assert "3★ 1 day in a row New riddle at midnight. c Copy share line" in player.card
        assert session.share_line in player.status
        await player.press("c")
        assert player.app.clipboard == session.share_line
        await player.click_on("One more: 28 Dec")
        assert player.game.session.setup == board_of(ago(1))


def test_one_more_is_a_day_of_this_week_then_the_path_then_any_day():
    week = [board_of(ago(days)) for days in range(7)]
    assert progress_after(*week[:3], *week[4:]).one_more() == week[3]
    assert progress_after(*week).one_more() == CAMPAIGN[0]
    assert progress_after(*week, *CAMPAIGN).one_more() == board_of(ago(7))
    assert progress_after(*week, *CAMPAIGN, board_of(ago(7)), board_of(ago(8))).one_more() is None


def test_the_records_open_on_the_days_the_streaks_and_the_stars():
    progress = progress_after(*(board_of(ago(days)) for days in (1, 2, 4, 5, 6)), CAMPAIGN[0])
    progress = progress.after(board_of(ago(1)), 3).after(board_of(ago(-5)), 3)
    lines = record_tables(Records([Tally("chase", False, 1, 1, 6, 5, 0)], {}, progress))
    assert lines[:6] == [
        "Days won 5   Streak 2   Best streak 3",
        "★★★    1 █████",
        f"★★☆    4 {'█' * 20}",
        "★☆☆    0",
        "",
        "Campaign ★ 2/90, 1 of 30 boards",
    ]


def test_the_calendar_reaches_back_to_the_first_day_or_to_an_earlier_win(set_today):
    assert Progress().days_so_far() == [ago(days) for days in range(8, -1, -1)]
    assert progress_after(Daily(ago(40), DAILY_RIDDLE)).days_so_far()[0] == ago(40)
    set_today("2026-01-01")
    assert Progress().days_so_far() == [date(2026, 1, 1)]


async def test_the_fullest_card_fits_the_usual_screen(store, set_today):
    """That of a chosen chase, won late and over par."""
    set_today("2027-01-05")
    session = Session.start(board_of(date(2027, 1, 4)))
    route = route_over_par(session)
    async with playing(steer(session, route[:-1]), store) as player:
        await player.press(route[-1])
        assert "Once you review" in player.card and session.trick in player.text
        assert player.card.endswith("Remix")


def route_over_par(session):
    best = solve(session.game).route
    for moves, way in product(range(len(best)), "udlr"):
        with suppress(SquirrelError):
            rest = solve(steer(session.retry(), best[:moves] + way).game).route
            if rest and moves + 1 + len(rest) > len(best):
                return best[:moves] + way + rest
    raise AssertionError("every slip loses this board")


async def test_today_comes_first_and_opens_as_solved_without_counting_twice(store):
    for days_ago in (0, 6, 7):
        store.save(won(board(days_ago)))
    async with playing(setups.level(1), store) as player:
        await player.press("m")
        assert player.rows[1].split()[:3] == ["Today's", "chase", "★★★"]
        await player.choose("Today")
        assert "Daily chase 2026-12-29" in player.rows[0] and "PERFECT!" in player.card
        assert "solved this one already" in player.status and "(first try)" in player.status
    assert sum(tally.plays for tally in store.records().modes) == 3


async def test_today_continues_its_own_game_even_with_saving_off():
    session = board()
    async with playing(session) as player:
        await player.press(solve(session.game).route[0], "m")
        assert player.rows[1].split()[:4] == ["Today's", "chase", "1", "move"]
        await player.press("enter")
        assert player.game.session is session and player.panel


async def test_the_week_says_when_another_daily_made_a_day_count(store):
    store.save(won(setups.daily(TODAY, DAILY_RIDDLE)))
    async with playing(setups.level(1), store) as player:
        await player.press("m")
        await player.choose("Calendar")
        assert "the day counts" in player.status


async def test_a_past_day_is_chosen_from_the_week_and_leads_on_to_today(store):
    store.save(won(board(2)))
    async with playing(setups.level(1), store) as player:
        await player.press("m")
        await player.click_on("Su Mo Tu")
        assert player.text.count("★★★") == 1 and "21 Dec" in player.text
        await player.press("right", "up", "up", "down", "left")
        assert player.status.startswith("Sunday 2026-12-27, a riddle. ★★★")
        await player.click_on("28 Dec")
        assert player.status.startswith("Monday 2026-12-28, a chase. Not solved yet.")
        await player.click_on("28 Dec")
        await player.press(*solve(player.game.session.game).route)
        assert "2 days in a row" in player.card and "midnight" not in player.card
        await player.click_on("Today's chase")
        assert player.game.session.setup == board_of(TODAY)


async def test_the_offer_of_todays_board_goes_on_with_a_game_under_way(store):
    store.save(steer(board(), solve(board().game).route[:3]))
    async with playing(board(1), store) as player:
        await player.press("n")
        assert player.game.session.setup == board_of(TODAY)
        assert player.game.session.view.moves == 3


async def test_at_midnight_an_open_menu_moves_on_and_a_game_stays_its_own_days(store, set_today):
    session = board()
    route = solve(session.game).route
    async with playing(session, store) as player:
        await player.press(route[0], "m")
        await player.choose("Su Mo Tu")
        set_today("2026-12-30")
        await player.wait_for(" 30 ")
        await player.press("escape")
        await player.wait_for("Today's riddle")
        assert "Today's riddle" in player.rows[1] and "Mo Tu We" in player.rows[3]
        await player.choose("Continue")
        await player.press(*route[1:])
        assert "chase 2026-12-29" in session.share_line
        assert "3★ ·· 1 day in a row" in player.card and "n Today's riddle" in player.card


@pytest.mark.parametrize("ending", ["not begun", "won", "lost"])
async def test_after_midnight_a_daily_that_is_not_under_way_offers_todays_first(
    ending, store, set_today
):
    session = board()
    routes = {"not begun": "", "won": solve(session.game).route, "lost": losing_route(session)}
    async with playing(session, store) as player:
        await player.press(*routes[ending])
        assert "Today's" not in player.text
        set_today("2026-12-30")
        await player.wait_for("Today's riddle")
        card = player.game.card.result
        assert card.steps[0].label == "Today's riddle" if card else ending == "not begun"
        await player.press("n")
        assert "riddle 2026-12-30" in player.rows[0]


async def test_a_missed_day_under_way_is_left_in_peace_and_a_catch_offers_undo_first(store):
    session = board(1)
    first, *rest = losing_route(session)
    async with playing(session, store) as player:
        await player.press(first)
        assert "Today's" not in player.text
        await player.press(*rest)
        labels = [step.label for step in player.game.card.result.steps]
        assert (labels[0], labels[-1]) == ("Undo", "Today's chase")
        await player.press("t")
        assert "Today's" not in player.text


ON_A_TUESDAY = """import datetime, sys
from squirrel_tui.cli import main
from squirrel_tui.session import setups
from squirrel_tui.support import clock
clock.today = lambda: datetime.date(2026, 12, 29)
setups.fresh_seed = lambda: "2"
sys.exit(main())
"""


def test_plain_mode_gives_the_streak_the_next_board_and_one_more():
    with Terminal([sys.executable, "-c", ON_A_TUESDAY, "today", "--brief"], (100, 60)) as terminal:
        terminal.wait_for("Enter command")
        terminal.send(f"{solve(board().game).route}\n")
        terminal.wait_for("1 day in a row. New riddle at midnight.")
        terminal.wait_for("more (one more: 28 Dec)")
        terminal.send("more\n")
        terminal.wait_for("Daily chase 2026-12-28")


async def test_with_saving_off_a_won_riddle_offers_a_fresh_chase_next():
    session = board(2)
    assert session.setup.kind == DAILY_RIDDLE
    async with playing(won(session)) as player:
        await player.click_on("One more chase")
        assert player.game.session.setup == Puzzle("chase")
