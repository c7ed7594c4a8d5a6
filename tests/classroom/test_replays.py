"""Saving a replay in one step, and marking a class's."""

import csv
import json
from datetime import date
from pathlib import Path

import pytest

from squirrel_tui.board.library.packs import RIDDLES, Pack
from squirrel_tui.session.dailies import DAILY_RIDDLE
from squirrel_tui.session.replay_file import read_replay, save_replay
from squirrel_tui.session.setups import Mode
from tests.support import setups
from tests.support.games import best_route, session_of, squirrel_game, squirrel_session, steer
from tests.support.pilot import playing


@pytest.fixture
def marked(cli):
    def mark(session, *options):
        Path("x.json").unlink(missing_ok=True)
        save_replay(steer(session, best_route(session)), "x.json")
        return json.loads(cli("replay", "x.json", "--check", "--json", *options)[1])["replays"][0]

    return mark


def test_true_claims(marked):
    assert marked(setups.level(1)) == {
        **{"file": "x.json", "title": "Level 1: First Bite", "genuine": True, "won": True},
        **{"moves": 14, "par": 14, "stars": 3, "assisted": False, "error": None, "health": None},
    }
    day = date(2026, 1, 2)
    for session in (
        setups.level(2, RIDDLES),
        setups.daily(day),
        setups.daily(day, DAILY_RIDDLE),
        setups.puzzle("easy", "a\xa0b"),
    ):
        assert marked(session)["genuine"] is True
    exported = setups.puzzle("hard", "oak")
    assert (
        marked(squirrel_session(exported.view.picture(), str(exported.heading)))["genuine"] is True
    )


@pytest.mark.parametrize(
    ("title", "mode", "genuine"),
    [
        ("Level 20: Heartwood", Mode.MAZE, False),
        (" * LEVEL  99", Mode.MAZE, False),
        ("Riddle 3: Dessert", Mode.MAZE, False),
        ("Daily puzzle 2026-01-02", Mode.MAZE, False),
        ("Hard puzzle (seed oak)", Mode.MAZE, False),
        ("Mine", Mode.LEVEL, False),
        ("Mine", Mode.PUZZLE, False),
        ("Mine", Mode.MAZE, None),
        ("week 1: Mine", Mode.PACK, None),
    ],
)
def test_false_claims_and_none(title, mode, genuine, marked, cli):
    assert marked(session_of(squirrel_game("*@A*"), title, mode))["genuine"] is genuine
    assert ("Not genuine" in cli("replay", "x.json", "--plain")[1]) == (genuine is False)


def test_a_teachers_own_pack(marked, maze_file):
    Path("week").mkdir()
    path = maze_file("Warm-up\n*@ A*", "week/1.txt")
    assert (
        marked(squirrel_session("*@ A*", "Level 1: First Bite"), "--pack", "week")["genuine"]
        is False
    )
    for start in (lambda: setups.level(1, Pack.find("week")), lambda: setups.classic(path)):
        assert marked(start(), "--pack", "week")["genuine"] is True
        easier = start()
        path.write_text("Warm-up\n*@  A*" if easier.view.columns == 5 else "Warm-up\n*@ A*")
        assert marked(easier, "--pack", "week")["genuine"] is False


def test_bad_files_get_rows_copies_are_named_and_no_cell_is_a_formula(cli, maze_file):
    for name in ("a.json", "b.json"):
        save_replay(steer(squirrel_session("*@A*", "=SUM(1);@x"), "r"), name)
    save_replay(steer(squirrel_session("*@ A*"), "rr"), "+c.json")
    files = ["a.json", "b.json", "+c.json", maze_file("*@A*").name]
    status, out, _ = cli("replay", *files, "--check")
    assert status == 0 and out.endswith("Identical moves on the same board: a.json, b.json\n")
    _, out, err = cli("replay", *files, "--check", "--csv")
    rows = list(csv.DictReader(out.splitlines()))
    assert (rows[0]["title"], rows[2]["file"]) == ("'=SUM(1);'@x", "'+c.json")
    assert "it is a maze file" in rows[3]["error"]
    assert "a.json, b.json" in err


@pytest.mark.parametrize("route", ["l4r13", "r9l13"], ids=["at par", "over par"])
def test_one_word_saves_a_replay_in_plain_mode(route, cli):
    out = cli("level", 2, typed=["save", route, "save"])[1]
    assert (
        "Only a finished game" in out
        and read_replay("level-2-look-both-ways.json").view.score == 30
    )


async def test_one_key_saves_a_replay_in_the_app():
    async with playing(squirrel_session("*@CA*")) as player:
        await player.press("f", "r", "f")
        assert "Saved the replay as test-maze.json" in player.status
        await player.click_on("Save the replay")
    assert sorted(path.name for path in Path().glob("*.json")) == [
        "test-maze-2.json",
        "test-maze.json",
    ]


def test_a_replay_that_is_not_there_is_the_teachers_slip(cli):
    status, out, err = cli("replay", "missing.json", "--check")
    assert (status, out, err) == (2, "", "squirrel-tui: missing.json: no such file\n")
