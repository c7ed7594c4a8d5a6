"""Building the site, and playing it in a real Chromium."""

import os
import re
import shutil
import subprocess
import sys
from datetime import timedelta
from functools import partial
from pathlib import Path
from random import Random
from urllib.request import ProxyHandler, build_opener

import pytest

from squirrel_tui import Position, solve
from squirrel_tui.board.library.calendar import FIRST_DAY
from squirrel_tui.cli import main
from squirrel_tui.session.dailies import board_of
from squirrel_tui.session.replay_file import read_replay
from squirrel_tui.session.session import Session
from squirrel_tui.store.backup import opened_backup
from squirrel_tui.web.links import link_to
from tests.support import setups
from tests.support.browser import (
    CHROMIUM,
    ON_ITS_SIDE,
    PHONE,
    QUICK,
    REAL_VIEWPORTS,
    Tab,
    browser,
    like_itch_io,
    redirecting,
    served,
)
from tests.support.games import losing_route, squirrel_session

pytestmark = pytest.mark.xdist_group("web")  # so that the site is built once

CAUGHT_IN_FIVE = "ddrlu"  # in chase 4
COLOUR = "getComputedStyle(document.querySelector('{}')).backgroundColor"
OLD_SAVES = Path(__file__).parent / "frozen/version-3.sqlite3"
# The page's connection is not ours to reach, so it is closed when it is next used.
CLOSE_THE_DATABASE = """() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (name, mode) {
        IDBDatabase.prototype.transaction = transaction;
        this.close();
        return this.transaction(name, mode);
    };
}"""
REFUSE_TWO_WRITES = """() => {
    const { transaction } = IDBDatabase.prototype;
    let refusals = 2;
    IDBDatabase.prototype.transaction = function (name, mode) {
        if (mode == "readwrite" && refusals-- > 0) throw new Error("full");
        return transaction.call(this, name, mode);
    };
}"""
SLOW_SEED = 5  # its chase takes seconds to find
IS_AT = "location.hash == link && navigation.currentEntry.index - first == place"
FORWARD = """() => navigation.canGoForward && new Promise((resolve) => {
    addEventListener("popstate", resolve, { once: true });
    history.forward();
}).then(() => {})"""
LOSE_WEBGL = """() => {
    const contexts = [...document.querySelectorAll("canvas")].map((it) => it.getContext("webgl2"));
    contexts.find(Boolean).getExtension("WEBGL_lose_context").loseContext();
}"""
# It notes the event that each call is made in.
SHARE_SHEET = """window.shared = [];
    navigator.share = async ({ text }) => void shared.push([window.event?.type, text]);"""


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
def faults():
    return {}


@pytest.fixture
def site(home, faults):
    with served(home / "www", faults) as host:
        yield f"{host}/any/path/"


@pytest.fixture
def launch(tmp_path):
    if not CHROMIUM:
        pytest.skip("no Chromium was found; put it on the PATH, or name it in CHROMIUM")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield partial(browser, playwright, tmp_path / "profile", flags=QUICK)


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


def test_a_library_with_no_list_of_its_files_stops_the_build(cli, monkeypatch):
    monkeypatch.setattr("importlib.metadata.PathDistribution.files", None)
    assert "textual was installed without a list" in cli("web", "--out", "site")[2]


def test_a_failed_build_leaves_the_site_whole(home, cli, monkeypatch):
    monkeypatch.setenv("SQUIRREL_TUI_HOME", str(home))
    shutil.copytree(home / "www/any/path", "site")
    before = contents_of("site")
    monkeypatch.setenv("NODE_OPTIONS", "--no-such-option")
    assert "node failed" in cli("web", "--out", "site")[2] and contents_of("site") == before
    assert sum(map(len, before.values())) < 11_000_000
    licences = next(Path("site").glob("*/licences.txt")).read_text(encoding="utf-8")
    for name in ("Mozilla Public", "xterm.js authors", "textual", "Emscripten", "HACL*", "bzip2"):
        assert name in licences


def contents_of(folder):
    return {it: it.read_bytes() for it in Path(folder).rglob("*") if it.is_file()}


def test_a_rebuilt_site_is_picked_up_whole_and_then_opens_with_no_network(home, launch):
    """The command that serves a site builds it too, here without the pack."""
    folder = home / "web/site"
    shutil.copytree(home / "www/any/path", folder)
    (folder / "CNAME").write_text("mine")
    before = contents_of(folder)
    faults = {}
    with served(folder, faults) as host, launch() as context:
        tab = Tab(context, host)
        tab.wait_for("week 1: Warm-up")
        tab.type("r")
        tab.wait_until_stored('"turns": "r"')
        old_build = tab.wait_until_kept_offline()

        command = [sys.executable, "-m", "squirrel_tui", "web", "--port", "0"]
        env = os.environ | {"SQUIRREL_TUI_HOME": str(home)}
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = server.stdout.readline().split()[2]
                assert address.startswith("http://127.0.0.1:")
                assert b"<progress" in build_opener(ProxyHandler({})).open(address).read()
            finally:
                server.terminate()
        assert len(contents_of(folder)) == len(before) and (folder / "CNAME").read_text() == "mine"

        tab.page.goto(host)
        tab.wait_for("1 / par 2")
        assert tab.wait_until_kept_offline() != old_build
        assert tab.ask_devtools("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        faults["*"] = "stall"
        tab.page.goto(host)
        tab.page.get_by_text("Waking the squirrel").wait_for()
        faults["*"] = "drop"
        tab.page.goto(f"{host}/index.html#level-3")
        tab.wait_for("Level 3")


def test_it_loads_on_the_hosts_that_people_use_and_each_visit_repairs_the_offline_copy(
    launch, site, faults
):
    faults["host"] = like_itch_io
    with launch() as context:
        context.add_init_script("navigator.standalone = true")  # as on an iPhone's home screen
        tab = Tab(context, f"{site}index.html#level-1")
        tab.wait_for("saves of its own")
        tab.wait_until_kept_offline()
        assert (
            tab.ask_devtools("Page.getAppManifest")["manifest"]["startUrl"] == f"{site}index.html"
        )

        def visit(address):
            tab.page.goto("about:blank")
            tab.page.goto(address)
            tab.page.get_by_text("Waking the squirrel").wait_for()
            return tab.page.url

        faults["host"] = redirecting("/$", "/index.html")
        assert visit(f"{site}#level-2") == f"{site}index.html#level-2"

        faults["host"] = redirecting("index.html$", "")
        tab.page.evaluate("caches.keys().then(names => caches.delete(names[0]))")
        visit(site)
        tab.wait_until_kept_offline()
        del faults["host"]
        faults["*"] = "drop"
        visit(site)

        del faults["*"]
        faults["host"] = redirecting("/any/path/", "/moved/", 301)
        tab.page.goto("about:blank")
        tab.page.goto(site)
        assert tab.page.url.endswith("/moved/")


@pytest.mark.parametrize(
    "age", ["delete DecompressionStream", "delete WebAssembly", "Worker = class { terminate() {} }"]
)
def test_a_browser_that_is_too_old_is_told_so(age, launch, site):
    with launch() as context:
        context.add_init_script(age)
        cover = Tab(context, site).page.inner_text("#cover")
        assert "too old" in cover and "Safari 16.4" in cover and "connection" not in cover


def test_a_cached_page_whose_files_are_gone_fetches_the_new_one(launch, site, home):
    page = (home / "www/any/path/index.html").read_text(encoding="utf-8")
    stale = re.sub("game-[0-9a-f]{12}", "game-000000000000", page)
    with launch() as context:
        context.route(site, lambda it: it.fulfill(body=stale, content_type="text/html"), times=1)
        Tab(context, site).page.get_by_text("Waking the squirrel").wait_for()


def test_any_file_that_fails_gives_a_sentence_and_a_reload_button(launch, site, home, faults):
    folder = next((home / "www/any/path").glob("game-*"))
    needed = [it.name for it in folder.iterdir() if it.suffix in (".js", ".bin")]
    cases = [*((name, 404) for name in needed), ("game.bin", "cut"), ("pyodide.bin", "drop")]
    assert len(cases) > 15
    with launch() as context:
        context.route("**/nothing", lambda it: it.abort())  # any route turns the cache off
        for name, fault in cases:
            faults.clear()
            faults[name] = fault
            tab = Tab(context, site)
            tab.page.get_by_text("could not be loaded. Check your connection").wait_for()
            assert tab.page.evaluate("document.activeElement.textContent") == "Reload"
            tab.page.close()


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [("worker.js", "Gathering", "Nothing is arriving"), ("xterm.js", "Waking", "taking long")],
)
def test_a_download_that_stalls_offers_a_reload(name, before, after, launch, site):
    with launch() as context:
        context.route(f"**/{name}", lambda _: None)
        context.clock.install()
        tab = Tab(context, site)
        tab.page.get_by_text(before).wait_for()
        context.clock.fast_forward(9000)
        assert after in tab.page.inner_text("#cover")
        assert tab.page.get_by_role("button", name="Reload").is_visible()
        context.unroute_all(behavior="ignoreErrors")


def test_at_a_desk_from_the_click_to_the_win_with_its_replay_and_a_backup(launch, site):
    route = solve(setups.classic(seed="1", start=Position(7, 23)).game).route
    with launch() as context:
        asked = []
        context.on("request", lambda request: asked.append(request.url))
        tab = Tab(context, f"{site}#seed-1")
        tab.wait_for("Enter the Squirrel position")
        tab.page.mouse.click(*tab.pixel_of_cell((7, 23)))
        tab.wait_for("par 65")
        tab.type("o")
        tab.page.get_by_role("log").get_by_text("Nuts, nearest first").wait_for(state="attached")
        assert tab.link.startswith("#board-") and "Quit" not in tab.text and not tab.buttons
        tab.page.mouse.click(2, 718)  # beside the terminal
        tab.page.keyboard.press("Alt+d")  # which is the browser's
        tab.page.evaluate(CLOSE_THE_DATABASE)
        tab.type(route)
        tab.wait_for("PERFECT")
        assert tab.page.title() == "Hungry Squirrel ★★★"
        tab.wait_until_stored(" ".join(route))
        with tab.page.expect_download() as download:
            tab.type("f")
        download.value.save_as("won.json")
        assert read_replay("won.json").view.moves == 65

        tab.type("m")
        tab.click_on("More")
        for label, file, shown in (
            ("Restore a backup", __file__, "test_web.py: this is not a backup"),
            ("Restore a backup", OLD_SAVES, "Restored "),
            ("Open a maze or a replay", __file__, "test_web.py: line"),
            ("Open a maze or a replay", "won.json", "Replay: "),
        ):
            with tab.page.expect_file_chooser() as picker:
                tab.click_on(label)
            picker.value.set_files(file)
            tab.wait_for(shown)
        tab.page.go_back()
        with tab.page.expect_download() as download:
            tab.click_on("Download a backup")
        assert results_in(download.value.path()) == results_in(OLD_SAVES) + 1
        assert len(asked) > 10 and all(it.startswith((site, "blob:")) for it in asked)


def results_in(backup):
    with opened_backup(backup.read_bytes()) as db:
        return db.execute("SELECT count(*) FROM results").fetchone()[0]


def test_a_second_tab_takes_over_and_a_crash_loses_nothing(launch, site):
    with launch() as context:
        first = Tab(context, f"{site}#level-1")
        first.wait_for("par 14")
        first.type("rrr")
        first.wait_for("3 / par 14")
        second = Tab(context, f"{site}#level-1")
        first.page.get_by_text("open in another tab").wait_for()
        assert first.page.evaluate("Object.values(sessionStorage)") == [""]
        assert first.page.evaluate("document.activeElement.textContent") == "Reload"
        second.wait_for("3 / par 14")
        second.page.evaluate(REFUSE_TWO_WRITES)
        second.type("r")
        second.wait_for("refuses storage")
        second.page.workers[0].evaluate("void onmessage({data: ['call_later', () => no.such]})")
        second.page.get_by_text("the game has stopped.").wait_for()
        second.wait_until_stored('"turns": "r r r r"')
        first.page.get_by_role("button", name="Reload").click()
        first.wait_for("4 / par 14")


def test_a_share_line_is_won_and_shared_by_touch_and_tomorrow_has_a_new_board(launch, site):
    daily = Session.start(board_of(FIRST_DAY))
    link = f"{site}#today-{FIRST_DAY}"
    with launch(PHONE) as context:
        context.add_init_script(SHARE_SHEET)
        context.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
        tab = Tab(context, "about:blank")
        tab.set_the_date(FIRST_DAY)
        tab.page.goto(f"{link}).")
        tab.wait_for("0 / par")
        assert tab.suits_a_thumb()

        for direction in losing_route(daily):
            tab.swipe(direction)
        tab.wait_for_buttons("Review", "Best route", "Undo", "Retry")
        assert tab.page.inner_text(".advised") == "Undo"
        tab.wait_until_stored('"catches": 1')
        assert tab.page.evaluate("window.asked")  # for storage that the browser will not clear
        tab.page.reload()
        tab.wait_for("caught by the fox")
        tab.press_button("Retry")
        for number, cell in enumerate(daily.view.player.trail(solve(daily.game).route)):
            tab.wait_for(f" {number} / par")
            tab.touch(tab.pixel_of_cell(cell))
        tab.wait_for_buttons("Share")
        assert tab.page.evaluate("shared") == []
        tab.press_button("Share")
        line = f"Hungry Squirrel chase {FIRST_DAY}: 13 moves, par 13 ★★★ 🦊 {link}"
        tab.page.wait_for_function("() => shared.length")
        assert tab.page.evaluate("shared") == [["click", line]]

        tab.page.evaluate("navigator.share = navigator.clipboard.writeText = undefined")
        tab.press_button("Share")
        tab.page.get_by_text("Copy this line").wait_for()
        assert tab.page.get_by_label("The line to share").input_value() == line
        tab.press_button("Close")
        tab.press_button("Save the replay")
        with tab.page.expect_download():
            tab.press_button("Download")

        tab.set_the_date(FIRST_DAY + timedelta(1))
        tab.wait_for_buttons("Today's chase", "Share")
        tab.page.reload()
        tab.wait_for("PERFECT")
        tab.page.set_viewport_size(ON_ITS_SIDE)
        tab.wait_for("!!! Fox ate")  # the log has room only here
        assert tab.suits_a_thumb()
        tab.press_button("Today's chase")
        tab.wait_for(str(FIRST_DAY + timedelta(1)))
        tab.page.set_viewport_size(PHONE["viewport"])
        tab.page.wait_for_function("() => terminal.cols < 60")
        assert tab.page.evaluate("visualViewport.scale") == 1  # or the pictures would blur


def test_with_webgl_every_real_viewport_has_room_and_so_it_has_once_webgl_is_lost(launch, site):
    """The other tests go without it, since with no GPU each frame is slow."""
    odyssey = link_to(setups.odyssey(seed="1"), None)
    with launch(PHONE, flags=()) as context:
        tab = Tab(context, f"{site}#{odyssey}")
        tab.wait_for("exit")
        assert tab.page.evaluate("terminal.cols") == 56 and tab.suits_a_thumb()
        for width, height in REAL_VIEWPORTS:
            tab.resize(width, height)
            assert tab.shows_the_whole_board(), (width, height)
            is_beside_the_board = tab.find("Health")[1] < tab.find("exit")[1]
            assert is_beside_the_board == (width > height)
        tab.resize(**PHONE["viewport"])
        tab.page.evaluate(LOSE_WEBGL)
        tab.page.wait_for_function("() => !document.querySelector('canvas') && terminal.cols < 56")
        assert tab.page.locator(".xterm-screen").bounding_box()["width"] <= 392


def test_back_double_taps_and_pinches_on_a_phone(launch, site):
    with launch(PHONE) as context:
        tab = Tab(context, f"{site}#level-1")
        tab.wait_for("par 14")
        assert tab.suits_a_thumb()
        tab.press_button("Menu")
        campaign = tab.pixel_of(*tab.find("Campaign"))
        tab.touch(campaign)
        tab.touch(campaign, after=0.15)
        tab.wait_for("First steps")
        tab.swipe_up_to("Bitter Pill")
        tab.page.go_back()
        tab.wait_for("Last seven days")
        tab.page.go_back()
        tab.wait_for("0 / par 14")

        for number, direction in enumerate("rrrrrrdd"):  # on the board, under it, and lower still
            tab.swipe(direction, y=(150, 500, 575)[number % 3] if direction == "r" else 150)
        tab.wait_for("8 / par 14")
        tab.touch(tab.pixel_of_cell((4, 2)))
        walk = tab.pixel_of_button("Walk")
        tab.touch(walk)
        tab.wait_for_buttons("Next: Level 2")
        tab.touch(walk, after=0.15)
        tab.press_button("Menu")
        tab.wait_for("Next: Level 2")
        tab.tap_on("Next: Level 2")
        tab.wait_for("Level 2")

        tab.go_to("chase-4")
        tab.wait_for("Chase 4")
        for direction in CAUGHT_IN_FIVE:
            tab.swipe(direction)
        tab.wait_for_buttons("Review")
        undo = tab.pixel_of_button("Undo")
        for number in range(5):
            tab.touch(undo, after=0.3 if number else 1)
        tab.wait_for(" 0 / par")

        tab.press_button("Menu")
        tab.swipe_up_to("Settings")
        tab.tap_on("Settings")
        tab.tap_on("Theme")
        tab.page.wait_for_function(f"() => {COLOUR.format('body')} == 'rgb(255, 251, 224)'")
        assert tab.page.evaluate(COLOUR.format("nav button")).startswith("color(srgb 0.8")
        back = tab.pixel_of_button("Back")
        tab.touch(back)
        tab.touch(back, after=0.15)
        tab.wait_for(" 0 / par")

        tab.go_to(link_to(squirrel_session(f"*@{'.' * 70}A*"), None))
        tab.wait_for("To go")
        tab.drag_two_fingers("l")
        tab.wait_for("A*")
        tab.pinch()
        tab.page.wait_for_function("() => visualViewport.scale > 1.5")


class Visitor:
    """The rule for the history, as a model: the links opened, and what is open over this one."""

    BOARDS = {
        "level-1": "Level 1",
        "chase-2": "Chase 2",
        "riddle-3": "Riddle 3",
        "seed-1": "seed 1",
    }

    def __init__(self, tab, first):
        self.tab = tab
        self.links = [first]
        self.place = 0
        self.depth = 0

    @property
    def choices(self):
        choices = ["follow", "be_refused", "close" if self.depth else "open"]
        choices += ["open"] * (self.depth == 1) + ["go_back"] * 2 * bool(self.depth or self.place)
        return choices + ["go_forward"] * 2

    def follow(self, chance):
        link = chance.choice([it for it in self.BOARDS if it != self.links[self.place]])
        self.tab.go_to(link)
        self.place += 1
        self.links[self.place :] = [link]
        self.depth = 0

    def be_refused(self, _):
        self.tab.go_to("chase-99")
        self.tab.page.wait_for_function("() => location.hash != '#chase-99'")
        del self.links[self.place + 1 :]

    def open(self, _):
        self.tab.click_on("Settings") if self.depth else self.tab.type("m")
        self.depth += 1
        del self.links[self.place + 1 :]

    def close(self, _):
        self.tab.page.keyboard.press("Escape")
        self.depth -= 1

    def go_back(self, _):
        self.tab.page.evaluate("history.back()")
        if self.depth:
            self.depth -= 1
        else:
            self.place -= 1

    def go_forward(self, _):
        """Past the last link, it may meet what was closed or refused, and is sent back."""
        self.tab.page.evaluate(FORWARD)
        self.place = min(self.place + 1, len(self.links) - 1)

    def check(self):
        link = self.links[self.place]
        title = (self.BOARDS[link], "Menu", "Settings")[self.depth]
        where = [f"#{link}", self.place + self.depth]
        self.tab.wait_until(f"([link, place]) => {IS_AT}", where)
        self.tab.wait_until(
            "title => terminal.buffer.active.getLine(0).translateToString().includes(title)", title
        )


def test_random_links_menus_backs_and_forwards_keep_to_the_rule(launch, site):
    with launch() as context:
        tab = Tab(context, f"{site}#level-1")
        tab.wait_for("par 14")
        tab.page.evaluate("window.first = navigation.currentEntry.index")
        visitor = Visitor(tab, "level-1")
        chance = Random(36)
        for _ in range(40):
            step = chance.choice(visitor.choices)
            print(step)
            getattr(visitor, step)(chance)
            visitor.check()

        visitor.follow(chance)
        visitor.check()
        tab.go_to("chase-99")
        tab.wait_for("There is no chase 99")
        visitor.check()
        tab.go_to(f"puzzle-chase-{SLOW_SEED}")
        tab.wait_for("Working")
        tab.page.go_back()
        tab.wait_for("Stopped.")
        visitor.check()

        tab.type("m")
        tab.click_on("Classic")
        tab.click_on("Hedges")
        tab.wait_for("Enter the Squirrel position")
        unplaced = tab.rows[0]
        tab.wait_until("() => location.hash == '' && history.state.place == history.state.base")
        tab.go_to("level-3")
        tab.wait_for("Level 3")
        tab.page.go_back()
        tab.wait_for(unplaced)


def test_bad_links_refused_storage_and_long_searches(launch, site):
    marked = link_to(squirrel_session("*@ A*", "[b]<i>x\x1b[2J"), None)
    # The search for par uses up its whole budget here, and only then says "par unknown".
    rows = ["F" + "." * 29, "*" * 30, *["." * 30] * 18, "@" + ".A" * 14 + "."]
    with launch() as context:
        context.add_init_script("IDBObjectStore.prototype.put = () => { throw new Error('full') }")
        tab = Tab(context, f"{site}#{marked[:-5]}")
        for text in ("damaged or cut off", "refuses storage", "week 1: Warm-up"):
            tab.wait_for(text)
        tab.go_to(marked)
        tab.wait_for("[b]<i>x\\x1b[2J")
        tab.go_to("puzzle-chase-2")
        tab.wait_for(f"0 / par {solve(setups.puzzle('chase', '2').game).moves}")
        tab.go_to(link_to(squirrel_session("\n".join(rows)), None))
        tab.wait_for("21,1")
        tab.type("ui")
        tab.wait_for("Looking for the best route")
        tab.page.keyboard.press("Escape")
        tab.type("u")
        tab.wait_for("19,1")
        assert "par" not in tab.text
