"""What brings a player back: the streak, the week, and what follows a daily win."""

import sys
from datetime import date, timedelta

import pytest

from squirrel_tui import solve
from squirrel_tui.session.dailies import DAILY_PUZZLE, DAILY_RIDDLE, Daily, board_of
from squirrel_tui.session.progress import Progress
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import Puzzle
from tests.support import setups
from tests.support.games import losing_route, steer, won
from tests.support.pilot import playing
from tests.support.terminal import Terminal

TODAY = date(2026, 12, 29)  # a Tuesday
DETOUR = "llldduurruurrrrddlrll"  # wins the day before, over par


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


async def test_a_win_gives_the_week_the_line_the_next_board_and_one_more_chase(store):
    async with playing(session := board(), store) as player:
        await player.press(*solve(session.game).route)
        assert "3★ 1 day in a row New riddle at midnight. c Copy share line" in player.card
        assert session.share_line in player.status
        await player.press("c")
        assert player.app.clipboard == session.share_line
        await player.click_on("One more chase")
        assert player.game.session.setup == Puzzle("chase") and "Fox" in player.text


async def test_the_fullest_card_fits_the_usual_screen(store):
    session = board(1)
    route = solve(session.game).route
    async with playing(steer(session, DETOUR[:-1]), store) as player:
        await player.press(DETOUR[-1])
        assert len(DETOUR) > len(route) and "Once you review" in player.card
        assert player.card.endswith("Save the replay")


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
        await player.choose("Last seven days")
        assert "the day counts" in player.status


async def test_a_past_day_is_chosen_from_the_week_and_leads_on_to_today(store):
    store.save(won(board(2)))
    async with playing(setups.level(1), store) as player:
        await player.press("m")
        await player.click_on("Su Mo Tu")
        assert player.words(player.app.screen.choices).count("★★★") == 1
        await player.choose("Mon 28 Dec")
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
        await player.wait_for("Tue 29 Dec")
        await player.press("escape")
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


def test_plain_mode_gives_the_streak_the_next_board_and_one_more_chase():
    with Terminal([sys.executable, "-c", ON_A_TUESDAY, "today", "--brief"], (100, 60)) as terminal:
        terminal.wait_for("Enter command")
        terminal.send(f"{solve(board().game).route}\n")
        terminal.wait_for("1 day in a row. New riddle at midnight.")
        terminal.wait_for("more (one more chase)")
        terminal.send("more\n")
        terminal.wait_for("Chase (seed 2)")


async def test_a_won_riddle_offers_a_chase_next(store):
    session = board(2)
    assert session.setup.kind == DAILY_RIDDLE
    async with playing(won(session), store) as player:
        await player.click_on("One more chase")
        assert player.game.session.setup == Puzzle("chase")
