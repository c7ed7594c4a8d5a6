"""What the page gives to a screen reader."""

import re
from contextlib import asynccontextmanager

import pytest

from squirrel_tui.board.library.packs import CHASES
from squirrel_tui.ui.app import SquirrelApp
from tests.support import setups
from tests.support.pilot import playing

ONLY_IN_THE_PAGE = r"^\w: |^Took back 1 move"  # the keys after a game, and a word on undo


@asynccontextmanager
async def listening(session):
    """Gives a function that presses keys, and returns what was said since it was last called."""
    said = []

    class Heard(SquirrelApp):
        screen_reader = said.extend

    async with playing(session, kind=Heard) as player:

        async def hear(*keys):
            await player.press(*keys)
            lines = said.copy()
            said.clear()
            return lines

        yield hear


def answers_of_brief(cli, arguments, typed):
    out = cli(*arguments, "--brief", typed=typed)[1]
    return [answer.strip().splitlines() for answer in out.split("Enter command: ")[1:]]


@pytest.mark.parametrize(
    ("number", "typed"),
    [
        (4, ["look", "l", "u", "undo", "hint", "hint", "hint"]),
        (14, ["l", "l", "l"]),
        (1, list("rrrrrr")),
    ],
)
async def test_after_each_move_it_hears_what_brief_prints(number, typed, cli):
    keys = {"look": "o", "undo": "z", "hint": "i"}
    answers = answers_of_brief(cli, ["level", number, "--pack", "chases"], typed)
    async with listening(setups.level(number, CHASES)) as hear:
        opening = await hear()
        assert opening[0].startswith(f"Chase {number}")
        assert "This board: par" in " ".join(opening) and "A fox takes two" in " ".join(opening)
        for line, answer in zip(typed, answers, strict=False):
            heard = await hear(keys.get(line, line))
            assert [it for it in heard if not re.search(ONLY_IN_THE_PAGE, it)] == answer


async def test_it_hears_the_chosen_entry_of_a_list_and_the_help():
    async with listening(setups.level(1)) as hear:
        await hear()
        assert (await hear("m"))[0] == "Menu"
        assert await hear("end") == ["Settings…", "How the game looks, and how it moves."]
        assert (await hear("enter"))[:2] == ["Settings", "Theme: basic"]
        assert any("Eat every good nut" in line for line in await hear("m", "?"))
        assert await hear("escape") == ["Back in Level 1: First Bite."]


async def test_it_hears_an_odysseys_question_and_where_the_cursor_is():
    async with listening(setups.odyssey(seed="1")) as hear:
        await hear()
        assert (await hear("r"))[-1].endswith("Move there? (y/n): ")
    async with listening(setups.classic(seed="1")) as hear:
        assert "Enter the Squirrel position" in (await hear())[-1]
        assert await hear("l") == ["9,24"]


async def test_a_win_that_is_brought_back_names_the_right_next_board():
    async with listening(setups.level(1, CHASES)) as hear:
        await hear(*["right"] * 6)
        await hear("t")
        offers = [line for line in await hear("z") if line.startswith("n: ")]
        assert [offer.split(".")[0] for offer in offers] == ["n: Next: Chase 2"]


async def test_the_review_of_a_perfect_game_says_so_once():
    async with playing(setups.level(1, CHASES)) as player:
        await player.press(*["right"] * 6, "v")
        assert player.status == "6 moves, par 6. Not a move wasted."
