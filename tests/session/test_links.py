"""What follows the # in the web page's address."""

import json
import re
import zlib
from base64 import urlsafe_b64encode
from contextlib import suppress
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from squirrel_tui import Position, SquirrelError
from squirrel_tui.board.library.packs import CHASES, RIDDLES, Pack
from squirrel_tui.session.controller import Controller
from squirrel_tui.session.dailies import DAILY_RIDDLE
from squirrel_tui.session.links import DAMAGED, follow, link_in, link_to, link_to_a_sketch
from squirrel_tui.session.making.made import Made
from squirrel_tui.session.making.packing import to_letters
from squirrel_tui.session.making.sketch import Sketch
from squirrel_tui.session.session import Session
from tests.support import setups
from tests.support.games import copy_of, squirrel_session, steer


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


@st.composite
def sketches(draw):
    height, width = draw(st.integers(1, 12)), draw(st.integers(6, 12))
    cells = draw(
        st.lists(st.sampled_from(" *PCFL"), min_size=height * width, max_size=height * width)
    )
    cells[:6] = "@AG_OO"
    rows = ("".join(cells[at : at + width]) for at in range(0, len(cells), width))
    return Sketch(tuple(rows), draw(st.text(max_size=20).filter(str.isprintable)))


@given(sketches(), st.integers(0, 65535))
def test_a_made_link_holds_the_board_its_title_and_the_makers_moves(sketch, moves):
    link = link_to_a_sketch(sketch, moves)
    session = follow(link, None)
    assert session.setup == Made(sketch, moves)
    assert session.game.maze.grid_as_text().replace(".", " ") == "\n".join(sketch.rows)
    assert link_to(session, None) == link and re.fullmatch("[-_a-zA-Z0-9]+", link)


SMALL = Sketch(("@ A", " * "), "[b]Mine")


def test_a_link_that_was_shared_still_opens():
    assert follow("made-IwAEIDAQW2JdTWluZeB9W8U", None).setup == Made(SMALL, 4)


def test_seven_by_nine_cells_take_under_a_hundred_characters():
    assert len(link_to_a_sketch(Sketch(("@AFFLG_OO",) + ("P*C *F LL",) * 6), 9999)) == 57


def test_no_cut_or_changed_made_link_opens_as_another():
    link = link_to_a_sketch(SMALL, 4)
    for place in range(len(link)):
        with pytest.raises(SquirrelError, match="damaged or cut off"):
            follow(link[:place], None)
        with suppress(SquirrelError):  # the last letter has bits to spare
            assert follow(f"{link[:place]}B{link[place + 1 :]}", None).setup == Made(SMALL, 4)


@pytest.mark.parametrize("inside", [("A  ",), ("@  ",), ("@@A",), ("@AG",), ("@AO",)])
def test_a_link_to_a_board_that_cannot_be_played_is_damaged(inside):
    with pytest.raises(SquirrelError, match="damaged"):
        follow(link_to_a_sketch(Sketch(inside), 3), None)


def test_a_title_in_a_link_stays_text():
    data = bytes.fromhex("12000123") + b"\x1b[2Jhi"
    session = follow(f"made-{to_letters(data + zlib.crc32(data).to_bytes(4))}", None)
    assert session.heading.title == "\\x1b[2Jhi"


@pytest.mark.parametrize(
    "form", ["{}", "#{}", "https://example.org/a/#{}", "I won. x/#{}).", "open {}"]
)
def test_open_plays_a_link_in_any_form(form, cli):
    status, out, _ = cli("open", form.format(link_to_a_sketch(SMALL, 4)), typed=["rr"])
    assert status == 0 and out.startswith("[b]Mine\nIts maker won in 4 moves.")
    assert "You beat the maker, 2 to 4." in out


@pytest.mark.parametrize(
    ("link", "title"),
    [("chase-4", "Chase 4"), ("today-2026-12-21", "Daily chase"), ("seed-oak", "Hungry Squirrel")],
)
def test_open_plays_the_pages_other_links(link, title, cli):
    assert cli("open", link)[1].startswith(title)
    whole = link_to(squirrel_session("*@A*", "Whole"), None)
    assert cli("open", whole)[1].startswith("Whole")


@pytest.mark.parametrize("link", ["", "#", "https://example.org/", link_to_a_sketch(SMALL, 4)[:-3]])
def test_open_refuses_a_cut_off_link_in_one_line(link, cli):
    assert cli("open", link) == (2, "", f"squirrel-tui: {DAMAGED}\n")


@pytest.mark.parametrize(
    ("route", "words"),
    [("rlrr", "You matched the maker's 4 moves."), ("rlrlrr", "The maker wins, 4 to 6.")],
)
def test_a_friends_game_is_stored_with_the_moves_to_beat(route, words):
    session = copy_of(steer(follow(link_to_a_sketch(SMALL, 4), None), route))
    assert (session.setup, session.comparison, session.share_line) == (Made(SMALL, 4), words, "")


def test_a_maker_gets_a_link_only_by_winning():
    controller = Controller(Session.start(Made(SMALL, is_own=True)), None)
    assert controller.share_line == "" and link_to(controller.session, None).startswith("board-")
    steer(controller.session, "rlrr")
    assert follow(link_in(controller.share_line), None).setup == Made(SMALL, 4)


def test_check_prints_the_link_of_a_small_board_that_can_be_won(cli, maze_file):
    out = cli("check", maze_file("Tiny\n\n@.A\n.*."))[1]
    assert follow(link_in(out), None).setup == Made(SMALL._replace(title="Tiny"))
    for board in ("*@*A*", f"*@{'.' * 11}A*"):
        assert "Link" not in cli("check", maze_file(board))[1]
