"""Levels, puzzles and landscapes."""

import hashlib
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from squirrel_tui import OdysseyGame, Phase
from squirrel_tui.board.library import packs
from squirrel_tui.session.dailies import DAILY_PUZZLE, DAILY_RIDDLE
from squirrel_tui.squirrel.generate.landscapes import STYLES, landscape
from squirrel_tui.squirrel.generate.puzzles import appraise
from squirrel_tui.support.chance import seeded
from tests.support import setups
from tests.support.brute_force import brute_force, nearest_first, reachable_without_cashews
from tests.support.games import steer

LEVELS = range(1, 21)


@pytest.mark.parametrize("number", LEVELS)
def test_a_level_is_complete_and_can_be_won_at_an_exact_par(number):
    session = setups.level(number)
    assert session.heading.title.partition(": ")[2] and 0 < len(session.heading.tip) <= 78
    assert session.view.rows <= 20 and session.view.columns <= 50 and session.is_dealt
    session.find_par()
    steer(session, appraise(session.game.board).route)
    assert session.par.exact and (session.view.phase, session.stars) == (Phase.WON, 3)


def test_the_levels_defeat_nearest_first_and_need_cashews():
    assert len(packs.LEVELS.files()) == 20
    appraisals = [appraise(setups.level(number).game.board) for number in LEVELS]
    missed = [n for n, it in zip(LEVELS, appraisals, strict=True) if it.obvious != len(it.route)]
    assert len(missed) >= 15
    assert all(
        nearest_first(setups.level(n).view.picture()) != len(appraisals[n - 1].route)
        for n in missed
    )
    assert sum(it.needs_cashew for it in appraisals) >= 8


def moves_of(answer):
    return answer and answer[0]


@pytest.mark.parametrize("seed", [str(number) for number in range(25)])
def test_puzzles_are_as_hard_as_they_say_by_an_independent_count(seed):
    easy, medium, hard = (setups.puzzle(name, seed).view for name in ("easy", "medium", "hard"))
    assert hard.rows <= 20 and hard.columns <= 50
    easy, medium, hard = easy.picture(), medium.picture(), hard.picture()
    assert nearest_first(easy) > moves_of(brute_force(easy))
    assert nearest_first(medium) * 10 >= moves_of(brute_force(medium)) * 11
    par = setups.puzzle("hard", seed).game.coach().best().par.proven
    assert nearest_first(hard) is None or nearest_first(hard) * 4 >= par * 5
    without_cashews = moves_of(brute_force(hard.replace("C", "*")))
    assert without_cashews is None or without_cashews > par


def fingerprint(text):
    return hashlib.sha256(text.encode()).hexdigest()[:10]


CATALOGUE = {
    ("easy", "1"): "94301b94c0",
    ("easy", "2"): "91f7ffe4f3",
    ("easy", "3"): "fca803cc79",
    ("easy", "acorn"): "ab32bf33e6",
    ("easy", "écureuil"): "22b8b58c21",
    ("medium", "1"): "e1f07f3191",
    ("medium", "2"): "1a6f970eda",
    ("medium", "3"): "090fa5a639",
    ("medium", "acorn"): "dde8ad503c",
    ("medium", "écureuil"): "67f8225975",
    ("hard", "1"): "3e67c21f58",
    ("hard", "2"): "de02be7dc7",
    ("hard", "3"): "dc45c3381f",
    ("hard", "acorn"): "37c38a68a3",
    ("hard", "écureuil"): "20667a11f7",
    ("daily", "2026-12-25"): "bb169babb3",
    ("daily", "2028-02-29"): "156677df61",
    ("riddle", "1"): "5667715d37",
    ("riddle", "2"): "d58a4b33c9",
    ("riddle", "3"): "c10353055b",
    ("riddle", "acorn"): "760a8e8305",
    ("riddle", "écureuil"): "3f28df179b",
    ("chase", "2"): "54fabfb7fd",
    ("chase", "7"): "9acce3009d",
    ("daily riddle", "2026-12-25"): "607fbf63a1",
    ("daily riddle", "2028-02-29"): "35321acf9b",
    ("corridors", "1"): "75be6819ac",
    ("rooms", "1"): "1aca96459c",
    ("caves", "1"): "a64421abc5",
}


@pytest.mark.parametrize(("kind", "seed"), CATALOGUE)
def test_the_catalogue_of_seeds(kind, seed):
    """Players share seeds and dailies, so a change that alters these breaks them."""
    if kind.startswith("daily"):
        picture = setups.daily(
            date.fromisoformat(seed), DAILY_RIDDLE if kind == "daily riddle" else DAILY_PUZZLE
        ).view.picture()
    elif kind in STYLES:
        picture = "\n".join(landscape(kind, 20, 50, seeded(seed)))
    else:
        picture = setups.puzzle(kind, seed).view.picture()
    assert fingerprint(picture) == CATALOGUE[kind, seed]


OPEN_MAPS = {
    (3, 4, "1"): "80cec14d31",
    (5, 5, "1"): "58d65cb5d2",
    (5, 5, "2"): "be854c61a4",
    (5, 5, "écureuil"): "3a36c76fdb",
    (6, 6, "1"): "f57f0fd038",
    (5, 8, "1"): "b5ec8ebd2d",
    (8, 8, "1"): "c38842f2d5",
    (8, 8, "2"): "a270a86581",
    (10, 10, "1"): "14ae7574ed",
    (10, 10, "2"): "c61f6c23d8",
    (12, 12, "1"): "99cec76f08",
    (30, 30, "1"): "c741167318",
}


@pytest.mark.parametrize(("rows", "columns", "seed"), OPEN_MAPS)
def test_the_catalogue_of_open_maps(rows, columns, seed):
    """A search chooses these boards, so even a change to what its budget counts can alter them."""
    game = OdysseyGame(rows, columns, seed=seed, open_map=True)
    assert fingerprint(game.view.picture()) == OPEN_MAPS[rows, columns, seed]


@given(st.sampled_from(list(STYLES)), st.integers(1, 40), st.integers(1, 60), st.integers())
def test_a_landscape_is_connected_and_exactly_its_size(style, rows, columns, seed):
    walls = landscape(style, rows, columns, seeded(seed))
    assert [len(row) for row in walls] == [columns] * rows
    picture = "\n".join(walls)
    assert len(reachable_without_cashews(picture.replace(" ", "@", 1))) == picture.count(" ")
