import gc
import io
from datetime import date
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from squirrel_tui.cli import main
from squirrel_tui.store.database import database_path
from squirrel_tui.store.store import Store

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=150,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Sweeping the test modules for garbage again and again took a seventh of a screen's test."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def private_world(tmp_path, monkeypatch):
    """No test sees the user's data, folder or terminal settings."""
    monkeypatch.setenv("SQUIRREL_TUI_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr("textual.constants.TEXTUAL_ANIMATIONS", "none")  # unless a test asks
    monkeypatch.setattr("squirrel_tui.ui.plumbing.steady_app._PAUSE_TIME", 0)  # likewise
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def set_today(monkeypatch):
    def set_to(text):
        day = date.fromisoformat(text)
        monkeypatch.setattr("squirrel_tui.support.clock.date", SimpleNamespace(today=lambda: day))

    return set_to


@pytest.fixture
def store():
    with Store(database_path()) as store:
        yield store


@pytest.fixture
def cli(capsys, monkeypatch):
    """Run a command with piped input: gives (status, stdout, stderr)."""

    def run(*arguments, typed=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        status = main(list(map(str, arguments)))
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def maze_file(tmp_path):
    def write(content, name="garden.txt"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write
