"""Building the site."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.support.browser import Tab, served

pytestmark = pytest.mark.xdist_group("web")  # so that the site is built once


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
