"""Playing both games in the app."""

import threading
from datetime import date
from pathlib import Path

import pytest
from textual.widgets import ProgressBar

from squirrel_tui import Maze, Position
from squirrel_tui.squirrel.advice.coach import SquirrelCoach
from tests.support import setups
from tests.support.games import best_route, odyssey_session, squirrel_session, steer
from tests.support.pilot import playing


def default_cell(row, column):
    """Where a cell of the default maze is on an 80x24 screen."""
    return column + 2, row


async def test_a_whole_win_on_the_default_maze():
    async with playing(setups.classic(seed="1")) as player:
        assert player.maze == Maze.create().display().splitlines()
        assert "Enter the Squirrel position (row , column):" in player.status
        await player.wait_for("q Quit")
        assert "seed 1" in player.rows[0] and "q Quit" in player.footer
        await player.pilot.hover(offset=default_cell(5, 20))
        await player.settle()
        assert "(row , column): 5,20" in player.status and "Eat every nut" in player.status
        await player.click(*default_cell(1, 1))
        assert "Position not available. Try again!" in player.status
        await player.click(*default_cell(7, 23), button=3)
        assert "@" not in "".join(player.maze)
        await player.click(*default_cell(7, 23))
        assert "User input accepted." in player.status
        assert player.maze[6][22] == "@" and "".join(player.maze).count("C") == 5
        assert player.scoreboard.endswith("Nuts 0 of 5 Moves 0 / par 65 Position 7,23")
        assert "P Peanut +10 C Poisonous Cashew -15" in player.words(player.panel.legend)
        await player.wait_for("Undo")
        assert all(key in player.footer for key in ("Move", "Hint", "Undo", "Help", "q Quit"))

        route = best_route(player.game.session)
        await player.press(*route[:7])
        assert player.log == "!!! Squirrel ate Peanut and gained 10 points (Total 10 points) !!!"
        await player.press(*route[7:])
        assert "PERFECT!" in player.card and "65 moves, par 65: 3 of 3 stars." in player.card
        won = "Squirrel successfully collected all the nuts. Total points 40."
        assert player.text.count("collected all") == 1
        assert won in player.rows[21] and "Thank you for playing this game" in player.rows[22]
        assert len(player.maze) == 20 and not set("AP") & set("".join(player.maze))
        await player.click_on("Next: Chase 1")
        assert "Chase 1" in player.rows[0]


async def test_a_whole_death_then_undo_redo_and_retry():
    async with playing(squirrel_session("* PC A*")) as player:
        await player.click(*player.spot_of(Position(1, 2)))
        await player.press("right", "R")
        dead = (
            ["*►►@ A*"],
            "Game over 2 moves, no way to win. Once you review, the next go is assisted. "
            "z Undo t Retry v Review b Best route g New game f Save the replay",
        )
        assert (player.maze, player.card) == dead
        assert "lost 15 points (Total -5" in player.log and "died from a poisonous" in player.status
        await player.press("r", "z")
        assert player.maze == ["*·@C A*"] and player.scoreboard.startswith("Points 10")
        assert "Cashew" not in player.log and "Peanut" in player.log
        await player.press("x")
        assert (player.maze, player.card) == dead
        await player.press("t")
        assert player.maze == ["*@PC A*"] and "cannot be won" in player.status


@pytest.mark.parametrize(
    ("keys", "cell"),
    [
        (["up", "left", "enter"], "8,24"),
        ([*"7,23", "enter"], "7,23"),
        ([*"1,1", "enter", "9", "enter", *"7 239", "backspace", "enter"], "7,23"),
    ],
)
async def test_placing_without_a_mouse(keys, cell):
    async with playing(setups.classic()) as player:
        await player.press(*keys)
        assert player.scoreboard.endswith(f"Position {cell}")


@pytest.mark.parametrize(
    ("keys", "letters"), [("udlr", "rRdLu"), ("wasd", "dDsAwr"), ("vim", "lLjHkd")]
)
async def test_key_sets_in_either_case(keys, letters):
    async with playing(setups.classic(seed="1", start=Position(7, 23)), keys=keys) as player:
        await player.press(*letters, "ж", "ß")
        assert player.scoreboard.endswith("Moves 5 / par 65 Position 7,24")


async def test_a_click_walks_and_shift_runs_each_as_one_undo_step():
    async with playing(squirrel_session("*@   A   C P*")) as player:
        await player.click(*player.find("P", player.panel.maze))
        assert "FATAL" in player.status
        await player.click(*player.find("A", player.panel.maze))
        await player.press("shift+right")
        assert player.scoreboard.endswith("Position 1,9")
        await player.press("z", "z")
        assert player.scoreboard.endswith("Position 1,2")


async def test_keys_stay_live_while_the_solver_works_and_a_stale_hint_is_dropped(monkeypatch):
    asked, release, hint = threading.Event(), threading.Event(), SquirrelCoach.hint

    def slow_hint(coach, depth, stop, aim):
        asked.set()
        release.wait(30)
        return hint(coach, 2)

    monkeypatch.setattr(SquirrelCoach, "hint", slow_hint)
    async with playing(squirrel_session("*@    A*")) as player:
        await player.pilot.press("i")
        assert asked.wait(30) and "Looking" in player.status
        await player.press("r")
        assert player.scoreboard.endswith("1,3")
        release.set()
        await player.settle()
        assert "►" not in player.maze[0] and "assisted" not in player.text


async def test_a_spoiled_game_offers_undo():
    async with playing(squirrel_session("*AC A@P C PP*")) as player:
        await player.press(*"rllll")
        assert "can no longer be won. Undo" in player.status
        await player.press("z")
        assert "no longer" not in player.status


async def test_the_review_numbers_the_nuts():
    async with playing(squirrel_session("*@ A P*")) as player:
        await player.press(*"rrrr", "v")
        assert player.maze == ["*@ 1 2*"] and "That is the best order." in player.status


async def test_the_review_shows_both_routes_and_resumes():
    async with playing(squirrel_session("*******\n*@   A*\n* *** *\n*     *\n*******")) as player:
        await player.press(*"ddrrrruu", "v")
        assert "Your order" not in player.text  # one nut has none
        assert player.board_text.count("►") == 3 and player.board_text.count("→") == 4
        assert "a shorter way to the almond at 2,6 would have saved 4 moves." in player.status
        await player.press("enter")
        assert player.scoreboard.endswith("Moves 0 / par 4 Position 2,2")


async def test_a_level_offers_the_next():
    async with playing(setups.level(1)) as player:
        assert "Steer the squirrel" in player.board_text
        await player.press("n", *best_route(player.game.session))
        await player.click_on("Next: Level 2")
        assert "Level 2" in player.rows[0]


async def test_the_daily_line_is_shown_and_copied_only_when_asked():
    session = setups.daily(date(2026, 12, 25))
    route = best_route(session)
    async with playing(steer(session, route[:-1])) as player:
        await player.press(route[-1])
        assert session.share_line in player.status and player.app.clipboard == ""
        await player.press("c")
        assert player.app.clipboard.startswith("Hungry Squirrel 2026-12-25: ")
        await player.press("g")
        assert "Medium puzzle" in player.rows[0]


async def test_export_writes_the_dealt_board_and_overwrites_nothing():
    Path("mine.txt").write_text("precious")
    async with playing(squirrel_session("*@A P*")) as player:
        await player.press("r", "e", *"mine.txt", "enter")
        assert "already exists" in player.status and Path("mine.txt").read_text() == "precious"
        await player.press("home", "q", "enter")
    assert Path("qmine.txt").read_text() == "Test maze\n\n*@A P*\n"


async def test_odyssey_to_a_win_by_keys_and_clicks():
    async with playing(odyssey_session("PWH", "EHG")) as player:
        assert sorted(player.board_text.split()) == [*"?????P", "exit", "start"]
        await player.press("right")
        assert "Ahead: Wolf (-20 health)." in player.status and "with 30 health" in player.status
        await player.press("up")
        assert "You cannot leave the board" in player.status and "Ahead: Wolf" in player.status
        await player.press("escape", "right", "down")
        assert "Ahead: Elk" in player.status and "Wolf" in player.board_text
        await player.press("down", "r", "enter")
        assert player.scoreboard == "Health 55 Steps 2 Position 2,2"
        assert player.panel.query_one(ProgressBar).percentage == 0.55
        assert player.board_text.split().count("X") == 2
        await player.click_on("exit")
        assert "Ahead: GEM (health x100)." in player.status
        await player.click_on("exit")
        assert "You reached the exit with 5500 health. You win!" in player.status
        assert "?" not in player.board_text and "path" in player.board_text
        assert "Review" not in player.text


async def test_odyssey_to_a_loss_with_a_warning():
    async with playing(odyssey_session("PW", "HG", health=20, scouts=1)) as player:
        await player.press("r")
        assert "FATAL" in player.status
        await player.press("n")
        assert "taken unseen" in player.status and player.scoreboard.endswith("Scouts 0")
        await player.press("r", "y")
        assert "You ran out of health. Game over." in player.status
        await player.press("z")
        assert "assisted" in player.rows[0] and "GEM" not in player.board_text


async def test_the_default_odyssey_fits():
    async with playing(setups.odyssey()) as player:
        assert player.board_text.count("?") == 99
        assert "Wolf -20 Boar -10 Elk -5 Hare +10 GEM x100" in player.words(player.panel.legend)


async def test_a_spent_scout_is_told_once():
    async with playing(setups.odyssey(scouts=1, seed="5")) as player:
        await player.press("right", "escape", "right", "down")
        assert "spent" not in player.status and player.log.count("spent") == 1


async def test_space_runs_on():
    async with playing(squirrel_session("*@     A P*")) as player:
        await player.press("r", "space")
        assert player.scoreboard.endswith("Position 1,8")


async def test_only_a_letter_that_never_does_anything_is_called_no_key():
    async with playing(squirrel_session("*@  A*"), keys="vim") as player:
        await player.press("v")
        assert "no key" not in player.status
        await player.press("r")
        assert player.status.startswith("r is no key of this screen.")
