"""The first launch, coming back, the campaign and the daily."""

from datetime import date, timedelta
from itertools import pairwise

import pytest

from squirrel_tui import Position, solve
from squirrel_tui.board.library.packs import BUILT_IN, CHAPTERS, CHASES, RIDDLES
from squirrel_tui.session.dailies import DAILY_RIDDLE, todays_board
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import CAMPAIGN, Level, Mode
from tests.support import setups
from tests.support.games import copy_of, session_of, squirrel_game, squirrel_session, steer, won
from tests.support.pilot import playing


def test_the_campaign_has_every_board_once_and_the_hardest_chases_last():
    every = {Level(n + 1, pack) for pack in BUILT_IN for n in range(len(pack.files()))}
    assert len(CAMPAIGN) == len(every) and set(CAMPAIGN) == every
    assert list(map(str, CAMPAIGN[2:4] + CAMPAIGN[-1:])) == ["Level 3", "Chase 1", "Chase 32"]
    is_a_chase = [pack == CHASES for pack, _ in CHAPTERS.values()]
    assert all(one != other for one, other in pairwise(is_a_chase))


def test_next_follows_the_campaign_only_for_a_board_opened_from_it():
    assert (str(Level(3).successor()), str(CAMPAIGN[2].successor())) == ("Level 4", "Chase 1")
    assert str(copy_of(Session.start(CAMPAIGN[4])).setup.successor()) == "Level 4"


def test_what_a_launch_opens(store):
    first = store.welcome()
    assert not (first.session.is_dealt or first.is_at_the_menu or first.greeting)
    store.save(steer(setups.level(1), "r"))
    assert (
        store.welcome().session.view.moves == 1
        and "is waiting. See the menu." in store.welcome().greeting
    )
    store.save(won(Session.start(todays_board())))
    assert store.welcome().greeting == "Resumed your unfinished game."
    store.save(won(setups.level(1)))
    store.save(setups.level(2))
    assert store.welcome().is_at_the_menu and not store.welcome().session.is_dealt
    assert store.welcome(may_offer_menu=False).session.setup == Level(2)


async def test_the_menu_leads_to_today_with_a_classic_game_one_escape_away(store):
    store.save(won(setups.daily(date.today() - timedelta(1), DAILY_RIDDLE)))
    store.save(won(setups.level(1)))
    async with playing(store.welcome(), store) as player:
        await player.wait_for("Today's ")
        assert "1 day in a row" in player.text and "Look Both Ways" in player.text
        assert player.app.screen.choices.choice.label.startswith("Today")
        await player.press("escape")
        assert "Enter the Squirrel position" in player.status


@pytest.mark.parametrize("by", ["mouse", "keys"])
async def test_a_newcomer_gets_through_two_levels_and_a_chase(by, store):
    async def take(text, key):
        await (player.click_on(text) if by == "mouse" else player.press(key))

    async def win():
        game = player.game.session.game
        for turn in game.coach().best_turns() if by == "mouse" else []:
            for cell in game.squirrel.position.trail(turn) if game.maze.rows < 20 else [None]:
                await player.click(*player.spot_of(cell or game.squirrel.position.trail(turn)[-1]))
        await player.press(*solve(game).route)

    async with playing(store.welcome(), store) as player:
        await (
            player.click(*player.spot_of(Position(7, 23)))
            if by == "mouse"
            else player.press("enter")
        )
        await player.press(*solve(player.game.session.game).route)
        await take("Next: Level 1", "n")
        for title in ("Look Both Ways", "Two Steps"):
            await win()
            await take("m Menu", "m")
            for label in ("Campaign", title):
                await (player.click_on(label) if by == "mouse" else player.choose(label))
        await win()
        assert "PERFECT" in player.card and "Next: Chase 2" in player.card


async def test_the_last_board_points_to_what_is_unsolved_or_is_the_end(store, monkeypatch):
    async with playing(won(setups.level(24, RIDDLES)), store) as player:
        assert "Next: Level 1" in player.card
    monkeypatch.setattr(
        "squirrel_tui.session.progress.CAMPAIGN", [Level(24, RIDDLES), Level(32, CHASES)]
    )
    async with playing(won(setups.level(32, CHASES)), store) as player:
        assert "THE END" in player.card and "6/6" in player.card


async def test_the_purse_and_what_it_can_afford():
    def is_on_a_block(player):
        x, y = player.find("C", player.panel.maze)
        return bool(next(iter(player.strips[y].crop(x, x + 1))).style.reverse)

    async with playing(squirrel_session("*@PA C  A*")) as player:
        assert is_on_a_block(player)
        await player.press("r", "r")
        assert not is_on_a_block(player)
        await player.press("r", "r")
        assert "0 > 10 > 15 > 0".replace(">", "\u203a") in player.scoreboard


def test_tab_takes_nuts_first_and_no_fatal_cashew():
    session = squirrel_session("*A...C@P...P*\n*...........*")
    assert [it.column for it in session.game.route_finder().targets()] == [8, 12, 2]
    assert [it.column for it in steer(session, "rrrrr").game.route_finder().targets()] == [2, 6]


async def test_the_review_opens_on_the_move_that_lost_par():
    async with playing(squirrel_session("*A.@......P*")) as player:
        await player.press(*"rlllrrrrllrrrrrrr", "v")
        assert player.status.startswith("Move 1: ")


async def test_every_mode_is_in_view_in_the_records(store):
    for session in (
        setups.level(1),
        setups.level(1, RIDDLES),
        setups.level(1, CHASES),
        setups.daily(),
    ):
        store.save(won(session))
    open_map = setups.odyssey(open_map=True, seed="1")
    store.save(won(open_map))
    async with playing(setups.classic(), store) as player:
        await player.press("m")
        await player.choose("More", "Records")
        assert "Open map" in player.text and "Chase" in player.text


async def test_a_newcomer_meets_the_fox_on_the_fourth_board_even_after_a_lost_classic_game(store):
    lost = session_of(squirrel_game("*@CA*"), mode=Mode.CLASSIC)
    async with playing(steer(lost, "r"), store) as player:
        assert "n Next: Level 1" in player.card
        await player.press("n")
        for _ in range(3):
            await player.press(*solve(player.game.session.game).route)
            await player.press("n")
        assert "Chase 1" in player.rows[0] and "Fox" in player.text


async def test_the_menu_offers_a_board_once_and_lists_the_campaign_in_one_order(store):
    async with playing(setups.level(1), store) as player:
        await player.press("m")
        assert "Continue" in player.text and "Next:" not in player.text
        await player.choose("Campaign")
        labels = [it.label for it in player.app.screen.choices.choices if it.value]
        assert [int(label.split()[0]) for label in labels] == list(range(1, len(CAMPAIGN) + 1))
        assert labels[3].startswith(" 4 Two Steps")
