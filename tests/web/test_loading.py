"""Loading the site in a real Chromium, from hosts that behave well and badly."""

import re

import pytest

from tests.support.browser import Tab, like_itch_io, redirecting

pytestmark = pytest.mark.xdist_group("web")  # so that the site is built once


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
