"""Building the site, and playing it in a real Chromium."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from squirrel_tui import Position, solve
from squirrel_tui.board.calendar import FIRST_DAY
from squirrel_tui.board.packs import CHASES, RIDDLES
from squirrel_tui.cli import main
from squirrel_tui.session.dailies import board_of, todays_board
from squirrel_tui.session.replay_file import read_replay
from squirrel_tui.web.links import link_to
from tests.support import setups
from tests.support.browser import CHROMIUM, PHONE, Tab, browser, served
from tests.support.games import squirrel_session

pytestmark = pytest.mark.xdist_group("web")  # so that the site is built once


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    if not shutil.which("npm"):
        pytest.skip("building the site needs npm")
    home = tmp_path_factory.mktemp("web")
    (home / "week").mkdir()
    (home / "week/1.txt").write_text("Warm-up\n*S A*")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SQUIRREL_TUI_HOME", str(home))
        pack = ["--pack", str(home / "week"), "--symbols", "S=@"]
        assert main(["web", "--out", str(home / "www/any/path"), *pack]) == 0
    return home


@pytest.fixture
def site(home):
    with served(home / "www") as host:
        yield f"{host}/any/path/"


@pytest.fixture
def launch(tmp_path):
    if not CHROMIUM:
        pytest.skip("no Chromium was found; put it on the PATH, or name it in CHROMIUM")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield lambda *device: browser(playwright, tmp_path / "profile", *device)


def test_without_npm_or_in_a_strangers_folder_nothing_is_built(cli, monkeypatch, maze_file):
    monkeypatch.setenv("PATH", "")
    status, _, err = cli("web", "--out", "site")
    assert status == 2 and "needs npm" in err and not Path("site").exists()
    Path("site").mkdir()
    maze_file("*@*A*", "site/1.txt")
    assert "1.txt: This board cannot be won" in cli("web", "--pack", "site")[2]
    page = maze_file("Mine", "site/index.html")
    assert "holds other files" in cli("web", "--out", "site")[2] and page.read_text() == "Mine"


def test_a_pack_gets_every_mazes_warnings_and_only_advice_that_web_takes(
    cli, monkeypatch, maze_file
):
    monkeypatch.setenv("PATH", "")
    Path("week").mkdir()
    for name in ("1", "2"):
        maze_file("*****\n*@A\n*****", f"week/{name}.txt")
    err = cli("web", "--pack", "week")[2]
    assert "1.txt: line 2 is shorter" in err and "2.txt: line 2 is shorter" in err
    maze_file("*SA*", "week/3.txt")
    err = cli("web", "--pack", "week")[2]
    assert "3.txt: line 1" in err and "--symbols" in err and "--pieces" not in err


def test_a_failed_build_leaves_the_site_whole_and_a_good_one_keeps_what_is_not_ours(
    home, cli, monkeypatch
):
    def contents():
        return {it: it.read_bytes() for it in Path("site").rglob("*") if it.is_file()}

    monkeypatch.setenv("SQUIRREL_TUI_HOME", str(home))
    shutil.copytree(home / "www/any/path", "site")
    Path("site/CNAME").write_text("mine")
    before = contents()
    with monkeypatch.context() as patch:
        patch.setenv("NODE_OPTIONS", "--no-such-option")
        assert "node failed" in cli("web", "--out", "site")[2] and contents() == before
    assert cli("web", "--out", "site")[0] == 0 and contents().keys() != before.keys()
    assert len(contents()) == len(before) and Path("site/CNAME").read_text() == "mine"
    assert sum(map(len, contents().values())) < 11_000_000
    licences = next(Path("site").glob("*/licences.txt")).read_text(encoding="utf-8")
    assert all(name in licences for name in ("Mozilla Public", "xterm.js authors", "textual"))


def test_without_a_folder_it_serves_on_this_computer(home):
    command = [sys.executable, "-m", "squirrel_tui", "web", "--port", "0"]
    env = os.environ | {"SQUIRREL_TUI_HOME": str(home)}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[2]
            assert address.startswith("http://127.0.0.1:")
            assert b"<progress" in build_opener(ProxyHandler({})).open(address).read()
        finally:
            server.terminate()


def test_a_classic_game_from_the_click_through_a_reload_to_the_win(launch, site):
    route = solve(setups.classic(seed="1", start=Position(7, 23)).game).route
    with launch() as context:
        asked = []
        context.on("request", lambda request: asked.append(request.url))
        tab = Tab(context, f"{site}#seed-1")
        tab.wait_for("Enter the Squirrel position")
        tab.click_on_cell(setups.classic().view, Position(7, 23))
        tab.wait_for("par 65")
        assert tab.link.startswith("#board-") and "Quit" not in tab.text
        tab.type(route[:9])
        tab.wait_until_stored(" ".join(route[:9]))
        tab.page.reload()
        tab.wait_for("9 / par 65")
        tab.type(route[9:])
        tab.wait_for("PERFECT")
        assert tab.page.title() == "Hungry Squirrel ★★★"
        with tab.page.expect_download() as download:
            tab.type("f")
        download.value.save_as("won.json")
        assert read_replay("won.json").view.moves == 65
        tab.wait_until_stored(" ".join(route))
        assert len(asked) > 10 and all(it.startswith((site, "blob:")) for it in asked)
    with launch() as context:  # the browser has been restarted
        tab = Tab(context, site)
        for label in ("More", "Records"):
            tab.click_on(label)
        tab.wait_for("100%")
        tab.page.keyboard.press("Escape")
        for file, shown in (("won.json", "Replay: "), (__file__, "test_web.py: line")):
            with tab.page.expect_file_chooser() as picker:
                tab.click_on("Open a maze or a replay")
            picker.value.set_files(file)
            tab.wait_for(shown)
            tab.page.keyboard.press("Escape")


def test_a_second_tab_takes_over_and_loses_nothing(launch, site):
    with launch() as context:
        first = Tab(context, f"{site}#level-1")
        first.wait_for("par 14")
        first.type("rrr")
        second = Tab(context, f"{site}#pack-1")
        first.page.get_by_text("open in another tab").wait_for()
        first.type("r")
        second.wait_for("week 1: Warm-up")
        second.type("r")
        second.wait_until_stored('"turns": "r"')
        first.page.get_by_role("button", name="Reload").click()
        first.wait_for("3 / par 14")
        first.go_to("pack-1")
        first.wait_for("1 / par 2")


def test_a_chase_by_taps_on_a_phone(launch, site):
    chase = setups.level(1, CHASES)
    with launch(PHONE) as context:
        tab = Tab(context, f"{site}#riddle-8")
        assert tab.find("Points")[1] > 20 and tab.cell_side(setups.level(8, RIDDLES).view) >= 32
        tab.press_button("Menu")
        tab.tap_on("Campaign")
        tab.wait_for("First steps")
        tab.tap_on("Two Steps")
        tab.wait_for("0 / par")
        tab.press_button("Hint")
        tab.wait_for("still in reach")
        for number, cell in enumerate(chase.view.player.trail(solve(chase.game).route)):
            tab.wait_for(f" {number} / par")
            tab.page.touchscreen.tap(*tab.pixel_of_cell(chase.view, cell))
        tab.tap_on("Next: Chase 2")
        tab.wait_for("Sideways First")
        assert tab.link == "#chase-2"
        for words in ("still in reach", "a fence before"):
            tab.press_button("Hint")
            tab.wait_for(words)
        tab.press_button("Menu")
        tab.tap_on("Campaign")
        tab.wait_for("First steps")
        tab.swipe_up_past("First steps")


def test_bad_links_refused_storage_and_the_dailys_line(launch, site):
    marked = link_to(squirrel_session("*@ A*", "[b]<i>x\x1b[2J"), None)
    with launch() as context:
        context.add_init_script("IDBObjectStore.prototype.put = () => { throw new Error('full') }")
        tab = Tab(context, f"{site}#{marked[:-5]}")
        for text in ("damaged or cut off", "refuses storage", "Enter the Squirrel position"):
            tab.wait_for(text)
        tab.go_to(marked)
        tab.wait_for("[b]<i>x\\x1b[2J")
        tab.go_to("today")
        tab.wait_for(str(todays_board()))
        tab.go_to("today-2026-12-21")
        tab.wait_for("Daily chase 2026-12-21")
        tab.type(solve(board_of(FIRST_DAY).deal().game).route)
        tab.wait_for(f"{site}#today-2026-12-21")


def test_a_fresh_chase_and_a_crash_with_a_way_to_reload(launch, site):
    par = f"0 / par {solve(setups.puzzle('chase', '2').game).moves}"
    with launch() as context:
        tab = Tab(context, f"{site}#puzzle-chase-2")
        tab.wait_for(par)
        tab.page.workers[0].evaluate("void onmessage({data: ['call_later', () => no.such]})")
        tab.page.get_by_text("the game has stopped.").wait_for()
        tab.page.get_by_role("button", name="Reload").click()
        tab.wait_for(par)


def test_keys_are_answered_while_a_long_search_runs(launch, site):
    """The search for par uses up its whole budget here, and only then says "par unknown"."""
    rows = ["F" + "." * 29, "*" * 30, *["." * 30] * 18, "@" + ".A" * 14 + "."]
    maze = "\n".join(rows)
    with launch() as context:
        tab = Tab(context, f"{site}#{link_to(squirrel_session(maze), None)}")
        tab.wait_for("Position")
        tab.type("ui")
        tab.wait_for("Looking for the best route")
        tab.page.keyboard.press("Escape")
        tab.type("u")
        tab.wait_for("19,1")
        assert "par" not in tab.text
