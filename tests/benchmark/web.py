"""The web page in Chromium, each round beside the same game in a pty."""

import contextlib
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median
from time import perf_counter

from squirrel_tui.cli import main
from tests.benchmark.app import COMMAND, KEY_REPEAT, ROUNDS, steps
from tests.benchmark.report import ms, row
from tests.support.browser import Tab, browser, served
from tests.support.terminal import ARROWS, Terminal

_KEYS = "rl" * 40
# From a key's event to the last of the output that it causes.
_STOPWATCH = """() => {
    window.laps = [];
    let began;
    addEventListener("keydown", () => { began = performance.now(); laps.push(0); }, true);
    terminal.onWriteParsed(() => laps[laps.length - 1] = (performance.now() - began) / 1000);
}"""
_NOTE_THE_FIRST_FRAME = """new MutationObserver(() => {
    if (document.querySelector("#cover")?.hidden) window.firstFrame ??= performance.now() / 1000;
}).observe(document, { subtree: true, attributeFilter: ["hidden"] })"""
_BROWSERS_OWN_START = 3000  # milliseconds
_PAINTED = "performance.getEntriesByName('first-contentful-paint')[0].startTime / 1000"


def _cpu_of(pid, thread=""):
    tasks = (
        it for it in Path(f"/proc/{pid}/task").iterdir() if thread in (it / "comm").read_text()
    )
    return sum(int((it / "schedstat").read_text().split()[0]) for it in tasks) / 1e9


def _native(times):
    began = perf_counter()
    with Terminal([COMMAND, "level", "2", "--no-save"], (128, 33)) as terminal:
        terminal.wait_for("Points")
        times["native start"].append(perf_counter() - began)
        times["native CPU"].append(_cpu_of(terminal.process.pid))
        terminal.listen(0.5)
        times["native key"] += (seconds for seconds, _ in steps(terminal, map(ARROWS.get, _KEYS)))


def _second_visit(context, address, times):
    """In a browser that has been closed since the first."""
    context.pages[0].wait_for_timeout(_BROWSERS_OWN_START)
    context.add_init_script(_NOTE_THE_FIRST_FRAME)
    tab = Tab(context, address)
    tab.wait_for("Points")
    times["warm"].append(tab.page.evaluate("firstFrame"))


def _first_visit(context, address, times):
    context.pages[0].wait_for_timeout(_BROWSERS_OWN_START)
    context.add_init_script(_NOTE_THE_FIRST_FRAME)
    tab = Tab(context, address)
    tab.page.locator("#cover").wait_for(state="hidden")
    times["cold"].append(tab.page.evaluate("firstFrame"))
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    renderers = (it for it in processes["processInfo"] if it["type"] == "renderer")
    ours = max(renderers, key=lambda it: it["cpuTime"])
    times["tab"].append(ours["cpuTime"])
    times["worker"].append(_cpu_of(ours["id"], "DedicatedWorker"))
    times["cover"].append(tab.page.evaluate(_PAINTED))
    tab.wait_for("par 17")
    tab.page.wait_for_timeout(500)
    tab.page.evaluate(_STOPWATCH)
    for key in _KEYS:
        tab.page.keyboard.press(key)
        tab.page.wait_for_timeout(3000 * KEY_REPEAT)  # drawing without a GPU takes the other core
    times["key"] += tab.page.evaluate("laps")


def web(folder):
    from playwright.sync_api import sync_playwright

    with contextlib.redirect_stdout(None):
        main(["web", "--out", str(folder / "site")])
    size = sum(it.stat().st_size for it in (folder / "site").rglob("*") if it.is_file())
    row("The whole site, from a host that compresses nothing", f"{size / 1e6:.1f} MB", "11 MB")
    times = defaultdict(list)
    with served(folder / "site") as host, sync_playwright() as playwright:
        for _ in range(ROUNDS):
            _native(times)
            profile = tempfile.mkdtemp(dir=folder)
            for visit in (_first_visit, _second_visit):
                with browser(playwright, profile) as context:
                    visit(context, f"{host}/#level-2", times)
    usual = {name: median(values) for name, values in times.items()}
    row("The picture and the progress bar", ms(usual["cover"]), "1 s")
    row("A native start", ms(usual["native start"]))
    for label, name, native, target in (
        ("First frame of a first visit", "cold", "native start", ""),
        ("First frame of a second visit", "warm", "native start", "5x"),
        ("CPU of a first visit, in the game's own thread", "worker", "native CPU", "5x"),
        ("CPU in the whole tab, compiling WebAssembly too", "tab", "native CPU", "5x"),
        ("A key, until the page has parsed its output", "key", "native key", "2.5x"),
    ):
        row(label, f"{ms(usual[name])}, {usual[name] / usual[native]:.2f}x native", target)
