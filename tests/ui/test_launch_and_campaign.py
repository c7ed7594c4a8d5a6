"""The first launch, coming back, the campaign and the daily."""

from datetime import date, timedelta

import pytest

from squirrel_tui import Position, solve
from squirrel_tui.board.library.packs import CHASES, GARDEN, RIDDLES
from squirrel_tui.classroom.replays import is_genuine
from squirrel_tui.session.dailies import DAILY_RIDDLE, todays_board
from squirrel_tui.session.links import follow, link_to
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import CAMPAIGN, Level, Mode
from tests.support import setups
from tests.support.chase_rules import par_of
from tests.support.games import copy_of, session_of, squirrel_game, squirrel_session, steer, won
from tests.support.pilot import playing


def test_the_main_path_is_thirty_short_boards():
    assert len(CAMPAIGN) == len(set(CAMPAIGN)) == 30
    assert max(solve(level.deal().game).moves for level in CAMPAIGN) <= 20


def test_on_the_third_board_walking_straight_is_caught():
    first, _, third = (level.deal().game for level in CAMPAIGN[:3])
    assert "F" in first.maze.display()
    (way,) = third.route_finder().ways_to(third.view.goals[0])
    assert way.is_fatal and "caught by the fox" in way.cost


@pytest.mark.parametrize(("first", "symbol"), [(1, "L"), (5, "O"), (9, "G")])
def test_each_garden_piece_has_four_boards_that_need_it_from_the_simplest_on(first, symbol):
    levels = [Level(number, GARDEN) for number in range(first, first + 4)]
    assert sorted(levels, key=CAMPAIGN.index) == levels
    mazes = [level.deal().game.maze for level in levels]
    pars = [par_of(maze.display()) for maze in mazes]
    assert min(pars) == pars[0] and max(pars) == pars[-1]
    for maze, par in zip(mazes, pars, strict=True):
        assert maze.title and 0 < len(maze.tip) <= 78
        assert par_of(maze.display().replace(symbol, "*")) != par
        assert symbol == "G" or par_of(maze.display().replace(symbol, " ")) != par


def test_a_garden_board_has_a_link_and_a_genuine_replay():
    session = Session.start(Level(2, GARDEN))
    assert follow(link_to(session, None), None).setup == copy_of(session).setup == session.setup
    assert is_genuine(session)
    assert is_genuine(squirrel_session("*@A*", session.heading.title)) is False
    assert is_genuine(squirrel_session("*@A*", "Garden 2")) is None


def test_next_follows_the_campaign_only_for_a_board_opened_from_it():
    assert str(Level(2, CHASES).successor()) == "Chase 3"
    assert str(copy_of(Session.start(CAMPAIGN[1])).setup.successor()) == "Chase 4"
    assert str(Level(3, is_in_campaign=True).successor()) == "Level 4"  # as release 1.3 stored it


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
        assert "1 day in a row" in player.text and "Two Steps" in player.text
        assert player.app.screen.choices.choice.label.startswith("Today")
        await player.press("escape")
        assert "Enter the Squirrel position" in player.status


@pytest.mark.parametrize("by", ["mouse", "keys"])
async def test_a_newcomer_gets_through_three_boards(by, store):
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
        await take("Next: Chase 1", "n")
        for title in ("Sideways", "The Cup"):
            await win()
            await take("m Menu", "m")
            for label in ("Campaign", title):
                await (player.click_on(label) if by == "mouse" else player.choose(label))
        await win()
        assert "PERFECT" in player.card and "Next: Chase 5" in player.card


async def test_the_last_board_points_to_what_is_unsolved_or_is_the_end(store, monkeypatch):
    async with playing(won(setups.level(24, RIDDLES)), store) as player:
        assert "Next: Chase 1" in player.card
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


async def test_a_newcomer_meets_the_fox_at_once_even_after_a_lost_classic_game(store):
    lost = session_of(squirrel_game("*@CA*"), mode=Mode.CLASSIC)
    async with playing(steer(lost, "r"), store) as player:
        assert "n Next: Chase 1" in player.card
        await player.press("n")
        assert "Chase 1" in player.rows[0] and "Fox" in player.text


async def test_the_menu_offers_a_board_once_and_by_the_name_that_it_has_in_play(store):
    async with playing(setups.level(1, CHASES), store) as player:
        await player.press("m")
        assert "Continue" in player.text and "Next:" not in player.text
        await player.choose("Campaign")
        labels = [it.label for it in player.app.screen.choices.choices if it.value]
        for level, label in zip(CAMPAIGN, labels, strict=False):
            assert label.startswith(level.deal().heading.title)
        side_lists = [label.split()[0] for label in labels[len(CAMPAIGN) :]]
        assert side_lists == ["Chases…", "Garden…", "Levels…", "Riddles…"]


async def test_more_is_short(store):
    async with playing(setups.level(1), store) as player:
        await player.press("m")
        await player.choose("More")
        assert len([it for it in player.app.screen.choices.choices if it.value]) == 7


async def test_a_newcomer_is_led_along_the_path_before_a_daily_and_told_how_far_it_goes(store):
    for level in CAMPAIGN[:3]:
        async with playing(setups.classic(), store) as player:
            await player.press("m", "enter")
            assert player.game.session.setup == level
            assert f"campaign {CAMPAIGN.index(level) + 1} of 30" in player.rows[0]
            await player.press(*solve(player.game.session.game).route)
    async with playing(setups.classic(), store) as player:
        await player.press("m", "enter")
        assert player.game.session.setup == todays_board()
