"""Playing and saving in a real Chromium, by keys and a mouse."""

import pytest

from squirrel_tui import Position, solve
from squirrel_tui.session.links import link_to
from squirrel_tui.session.replay_file import read_replay
from squirrel_tui.store.backup import opened_backup
from tests.support import setups
from tests.support.browser import Tab
from tests.support.games import squirrel_session
from tests.support.paths import FROZEN

pytestmark = pytest.mark.xdist_group("web")  # so that the site is built once

OLD_SAVES = FROZEN / "version-3.sqlite3"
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
            ("Restore a backup", __file__, "test_at_a_desk.py: this is not a backup"),
            ("Restore a backup", OLD_SAVES, "Restored "),
            ("Open a maze or a replay", __file__, "test_at_a_desk.py: line"),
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
        assert first.page.evaluate("Object.values(sessionStorage)") == ["", ""]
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
