"""The site, built once, with a host and a browser for it."""

import shutil
from functools import partial

import pytest

from squirrel_tui.cli import main
from tests.support.browser import CHROMIUM, QUICK, browser, served


@pytest.fixture(scope="session")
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
