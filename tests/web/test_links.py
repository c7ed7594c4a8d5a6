"""What follows the # in the web page's address."""

import json
import zlib
from base64 import urlsafe_b64encode
from contextlib import suppress
from datetime import date
from pathlib import Path

import pytest

from squirrel_tui import Position, SquirrelError
from squirrel_tui.board.library.packs import CHASES, RIDDLES, Pack
from squirrel_tui.session.dailies import DAILY_RIDDLE
from squirrel_tui.web.links import follow, link_to
from tests.support import setups
from tests.support.games import squirrel_session


@pytest.mark.parametrize(
    ("start", "link"),
    [
        (lambda: setups.level(3), "level-3"),
        (lambda: setups.level(8, RIDDLES), "riddle-8"),
        (lambda: setups.level(2, CHASES), "chase-2"),
        (lambda: setups.daily(date(2026, 1, 2), DAILY_RIDDLE), "daily-2026-01-02"),
        (lambda: setups.daily(date(2026, 1, 2)), "medium-daily-2026-01-02"),
        (lambda: setups.puzzle("easy", "a/é#\xa0b"), "puzzle-easy-a%2F%C3%A9%23_U%2B00A0_b"),
        (lambda: setups.classic(seed="oak"), "seed-oak"),
        (lambda: setups.classic(seed="\ud800"), "seed-_U%2BD800_"),
        (lambda: setups.classic(seed="oak", start=Position(7, 23)), "board-"),
        (lambda: setups.odyssey(open_map=True), "board-"),
        (lambda: setups.odyssey(scouts=3), "board-"),
        (lambda: squirrel_session("*F*@ A*", "[b]Mine"), "board-"),
    ],
)
def test_a_link_leads_back_to_its_game(start, link):
    session = start()
    written = link_to(session, None)
    assert written.startswith(link)
    again = follow(written, None)
    assert (again.heading, again.setup.mode) == (session.heading, session.setup.mode)
    assert (again.board_id, str(again.game)) == (session.board_id, str(session.game))
    assert link_to(again, None) == written


def test_today_and_a_teachers_pack(maze_file):
    assert follow("Daily.", None).heading.title == f"Daily riddle {date.today()}"
    Path("week").mkdir()
    maze_file("*@A*", "week/1.txt")
    assert link_to(follow("pack-1", pack := Pack.find("week")), pack) == "pack-1"


def test_no_cut_or_changed_board_opens_as_another():
    session = setups.classic(seed="oak", start=Position(7, 23))
    link = link_to(session, None)
    for place in range(len(link)):
        with pytest.raises(SquirrelError):
            follow(link[:place], None)
        with suppress(SquirrelError):  # the last letter has bits to spare
            changed = follow(f"{link[:place]}{'AB'[link[place] == 'A']}{link[place + 1 :]}", None)
            assert changed.board_id == session.board_id


def board(data):
    return "board-" + urlsafe_b64encode(zlib.compress(json.dumps(data).encode())).decode()


def claiming(mode, rows=("*@A*",)):
    origin = {"mode": mode, "label": "20", "title": "", "tip": "", "seed": "", "folder": "/"}
    fields = {"rows": rows, "dealt": False, "start_is_fixed": True}
    return board({"game": "squirrel", "origin": origin, "board": fields})


@pytest.mark.parametrize(
    "link",
    [
        *("level-99", "level-", "pack-1", "daily-2026-13-01", "daily-2026-12", "seed-%ff", "<b>"),
        *(claiming("level"), claiming("pack"), claiming("maze", []), claiming("maze", ["*@X*"])),
        *(board([]), board(" " * 3_000_000), claiming("maze") + "AAAA", "board-é"),
    ],
    ids=lambda link: link[:20],
)
def test_what_is_refused(link):
    assert follow(claiming("maze"), None).is_dealt
    with pytest.raises(SquirrelError):
        follow(link, None)


@pytest.mark.parametrize("tail", [".", ")", ").", "!", ","])
def test_a_chats_punctuation_is_no_part_of_a_link(tail):
    for session in (setups.level(3), setups.daily(date(2026, 1, 2)), setups.odyssey()):
        assert follow(link_to(session, None) + tail, None).board_id == session.board_id
    assert follow(f"seed-oak{tail}", None).heading.seed == f"oak{tail}"
