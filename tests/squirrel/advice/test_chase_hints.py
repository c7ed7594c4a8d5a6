"""Hints and reviews that give the idea of a chase, and only ideas that are true."""

import re
from collections import Counter
from datetime import date

import pytest

from squirrel_tui import Fox, HungrySquirrelGame, Maze, Phase, PoisonousCashew
from squirrel_tui.board.library.packs import CHASES
from squirrel_tui.session.dailies import DAILY_CHASE, REPLACED_CHASE
from tests.support import setups
from tests.support.games import squirrel_session, steer
from tests.support.gardens import HELD_DOOR, IDEAS, SHUT_OUT
from tests.support.pilot import playing


def chase(number, moves=""):
    return steer(setups.level(number, CHASES), moves)


@pytest.mark.parametrize(
    ("number", "moves", "idea", "cell"),
    [
        (4, "", "Get the fox stuck here.", "4,5"),
        (4, "dd", "Get the fox stuck here.", "4,5"),
        (4, "ddrrr", "The way is clear now. Run for this almond.", "2,8"),
        (5, "", "Go for this almond first. Leave the peanut for now, to hold a fox back.", "5,2"),
        (18, "", "Eat this peanut, so that its cell can hold a fox.", "5,5"),
        (18, "ulu", "Get the fox stuck here.", "6,3"),
        (20, "drdduuluurlrdddduul", "Run for this peanut, but choose your way with care.", "4,3"),
        (8, "", "Lead the fox onto this cashew.", "4,3"),
        (15, "", "Make one fox block another: get fox 2 stuck here.", "2,3"),
        (16, "", "Lure the fox until it stands here, with you 5 left of it.", "6,7"),
        (9, "", "Lure the fox until it stands here, with you 1 down and 3 left of it.", "2,5"),
        (7, "ullulld", "Take a longer way to this peanut.", "5,4"),
        (6, "lullddr", "Eat this cashew yourself: it is worth the price.", "3,5"),
    ],
)
def test_the_second_hint_gives_the_idea_and_no_move(number, moves, idea, cell):
    hint = chase(number, moves).coach().hint(1)
    assert (hint.text, str(hint.overlay.focus), hint.overlay.strokes) == (idea, cell, ())
    assert cell in hint.in_words


@pytest.mark.parametrize("number", range(1, 33))
def test_third_hints_win_at_par_and_none_gives_away_over_half(number):
    session = chase(number)
    session.find_par()
    par = session.par.target
    while not session.view.phase.is_over:
        (stroke,) = session.coach().hint(2).overlay.strokes
        to_go = par - session.view.moves
        assert 2 * len(stroke.route) <= (to_go if to_go >= 10 else par) or par < 10
        assert max(Counter(stroke.cells).values()) <= 2
        steer(session, stroke.route)
    assert (session.view.phase, session.view.moves) == (Phase.WON, par)


def test_off_the_best_route_a_hint_still_leads_to_a_win():
    session = chase(14, "udu")
    assert "out of reach" in session.coach().hint(0).text
    while not session.view.phase.is_over:
        steer(session, session.coach().hint(2).overlay.strokes[0].route)
    assert session.view.phase is Phase.WON


def test_a_programs_own_hunter_gets_the_next_step():
    class Lame(Fox):
        STEPS = 1

    game = HungrySquirrelGame(Maze.from_text("*A..@...F*", pieces=[Lame]))
    assert game.coach().hint(1).text == "Hint: next, go left."
    assert game.coach().commentary() == []


async def test_the_first_hint_before_a_move_is_free_and_an_idea_stays_in_view():
    async with playing(chase(14)) as player:
        await player.press("i")
        assert "counts as help" in player.status and "assisted" not in player.rows[0]
        await player.press("i")
        assert "Get fox 1 stuck here" in player.status and "assisted" in player.rows[0]
        await player.press(*"uudd")
        assert "Get fox 1 stuck here" in player.status and "(f1?)" in player.board_text
        await player.press("l")
        assert "Get fox" not in player.status
        await player.press("i", "i")
        await player.press("d", "i")
        assert "beside it, here. Go down 1. Enter walks it." in player.status
    async with playing(chase(14, "u")) as player:
        await player.press("i")
        assert "assisted" in player.rows[0]


async def test_an_idea_in_view_is_kept_true():
    async with playing(chase(13)) as player:
        await player.press("i", "i")
        assert "Lead fox 1 onto" in player.status
        await player.press("r", "u")
        assert "Lead fox 2 onto" in player.status  # the badges have changed places


def daily(day, moves="", kind=DAILY_CHASE):
    return steer(setups.daily(date.fromisoformat(day), kind), moves)


async def test_an_idea_outlasts_its_first_moves_follows_its_fox_and_says_when_it_is_done():
    async with playing(daily("2027-02-11", "luu", REPLACED_CHASE)) as player:
        await player.press("i", "i", "i")
        assert "Lead fox 2 onto this cashew. To begin, go right 2, left 2." in player.status
        await player.press("enter")
        assert "Fox 2 is now fox 1. Lead fox 1 onto this cashew. Hint again" in player.status
        await player.press("i")
        await player.press("enter")
        assert "That idea is done." in player.status and len(player.panel.maze.overlay.ghosts) == 0
        await player.press("i")
        assert "Par is still in reach" in player.status


async def test_an_idea_that_is_no_longer_the_best_says_so():
    async with playing(chase(10)) as player:
        await player.press("i", "i")
        await player.press("d")
        assert "That idea is no longer the best next step." in player.status


def test_a_way_is_not_clear_if_our_own_walk_there_loses_the_game():
    assert "with care" in chase(31, "dlllrrrurldllluu").coach().hint(1).text


def test_a_fox_is_drawn_from_behind_a_nut_only_if_it_stands_there():
    assert daily("2026-12-31").coach().hint(1).in_words == "Get fox 2 stuck at 6,7."


def test_a_fox_that_is_in_its_place_leaves_the_hint_to_the_next_idea():
    assert "a longer way to the almond at 2,8" in chase(23, "dllu").coach().hint(1).in_words


def test_a_move_that_did_what_the_idea_asked_is_given_no_reason():
    mistake = next(it for it in chase(16, "lud").coach().review().pages if it.move)
    assert mistake.text == "Move 1 lost the game." and mistake.overlay.focus is None


def test_a_board_with_a_nut_of_your_own_gets_the_next_step():
    class Radish(PoisonousCashew):
        symbol = "R"
        NUTRITION_POINTS = 5

    game = HungrySquirrelGame(Maze.from_text("*@     RF*", pieces=[Radish]))
    assert game.coach().hint(1).text == "Hint: next, go right."


async def test_an_idea_gives_way_to_the_news_that_the_game_is_lost():
    async with playing(chase(4)) as player:
        await player.press("i", "i")
        await player.press("u", "d")
        assert "can no longer be won" in player.status and "(f" not in player.board_text
        await player.press("z", "z")
        assert "Get the fox stuck here" in player.status


async def test_an_idea_in_view_says_when_par_has_gone():
    async with playing(chase(16)) as player:
        await player.press("i", "i")
        await player.press("u", "l", "r")
        assert "Par is out of reach." in player.status


@pytest.mark.parametrize("keys", ["u", "ud", "uddz", "uzx", "dzud"])
async def test_the_bad_news_is_there_however_the_player_got_there(keys):
    async with playing(chase(4)) as player:
        await player.press(*keys)
        assert "This game can no longer be won." in player.status


def test_plain_mode_tells_the_bad_news_once_on_the_move_that_lost(cli):
    out = cli("level", 4, "--pack", "chases", "--brief", typed=["u", "d", "d", "undo"])[1]
    told = ["can no longer be won" in answer for answer in out.split("Enter command:")]
    assert told == [False, True, False, False, False, False]


def test_plain_mode_names_the_cell_that_the_app_marks(cli):
    out = cli("level", 14, "--pack", "chases", "--brief", typed=["hint"] * 3)[1]
    assert "Get fox 1 stuck at 2,6.\n" in out
    assert "Get fox 1 stuck at 2,6. Go up 2, down 2, left 1.\n" in out


def test_the_review_says_what_was_lost_and_shows_the_fox_on_both_ways():
    mistake, better = [it for it in chase(14, "lll").coach().review().pages if it.move]
    assert mistake.text == "Move 1 lost the game. It missed the chance to get fox 1 stuck here."
    assert better.text == "Get fox 1 stuck here. From this position, a win takes 16 more moves."
    assert {str(at): it.pose for at, it in mistake.overlay.ghosts.items()} == {"4,4": "catching"}
    assert {str(at): it.badge for at, it in better.overlay.ghosts.items()} == {
        "2,6": "1",
        "4,3": "2",
    }


def test_one_nut_has_no_order_to_review():
    lost = steer(squirrel_session("*A@.....F*"), "rr")
    assert [it.title for it in lost.coach().review().pages if not it.move] == []
    review = chase(1, "rrrrrr").coach().review()
    assert [it.text for it in review.pages] == ["6 moves, par 6. Not a move wasted."]


async def test_the_best_route_is_slow_tells_each_idea_and_can_be_stepped():
    async with playing(chase(14, "lll")) as player:
        await player.press("b")
        assert "Playing, 1 a second" in player.status
        await player.press("home")
        assert "Get fox 1 stuck here. Turn 0 of 16" in player.status
        assert "1&3" in player.board_text
        await player.press(*["right"] * 5)
        assert "Get fox 2 stuck beside it" in player.status and "Turn 5 of 16" in player.status


def test_to_go_round_a_cashew_is_no_detour():
    session = squirrel_session("*@CA*F*\n* * ***\n*   ***")
    assert session.coach().hint(1).text == "Run for this almond, but choose your way with care."


@pytest.mark.parametrize(("idea", "picture"), IDEAS.items())
def test_the_idea_of_a_log_or_a_gate(idea, picture):
    assert squirrel_session(picture.replace("/", "\n")).coach().hint(1).text == idea


@pytest.mark.parametrize(
    ("picture", "moves", "idea"),
    [
        (HELD_DOOR, "ru", "Get the log onto this plate, to open the gate for you."),
        (SHUT_OUT, "", "Take this burrow."),
        (SHUT_OUT, "ddr", "until it stands here, with you 2 up of it. Then take a burrow."),
        (SHUT_OUT, "ddrllrrdllu", "Let the fox through the gate, and shut it out"),
        ("*@OA*O.*", "r", "Step off this burrow, and then take it."),
    ],
)
def test_the_ideas_along_a_route_among_the_garden_pieces(picture, moves, idea):
    assert idea in steer(squirrel_session(picture), moves).coach().hint(1).text


async def test_a_board_with_a_gate_and_burrows_is_won_on_hints_alone():
    async with playing(squirrel_session(SHUT_OUT)) as player:
        for _ in range(40):
            await player.press("enter" if ". Enter walks it" in player.status else "i")
            if player.game.session.view.phase.is_over:
                break
        assert "16 moves, par 16" in player.card


def test_it_is_won_on_hints_alone_in_brief_mode(cli, maze_file):
    arguments = ["--maze", maze_file(SHUT_OUT), "--brief", "--no-save"]
    typed = []
    for _ in range(16):
        out = cli(*arguments, typed=[*typed, "hint", "hint", "hint"])[1]
        moves = re.search(r"[Gg]o ((?:\w+ \d+(?:, )?)+)\.", out)
        if moves is None:
            break
        runs = map(str.split, moves[1].split(", "))
        typed.append("".join(word[0] * int(times) for word, times in runs))
    assert "16 moves, par 16" in out
