"""The fixtures of an exercise's test, and failures that a student can read.

Each kit's pytest.ini names this module, so it must keep its name.
"""

from collections.abc import Callable, Generator
from pathlib import Path

import pytest

from squirrel_tui.classroom.exercises.bench import Bench, Total, Work, headline
from squirrel_tui.classroom.exercises.exam import module_tested_by
from squirrel_tui.classroom.processes.student_file import StudentFile
from squirrel_tui.squirrel.game import HungrySquirrelGame

ANSWER = pytest.StashKey[Path]()  # the student's file, when a class is being marked
_BENCH = pytest.StashKey[Bench]()


@pytest.fixture
def _bench(request: pytest.FixtureRequest, monkeypatch: pytest.MonkeyPatch) -> Bench:
    beside_the_test = request.path.with_name(f"{module_tested_by(request.path)}.py")
    path = request.config.stash.get(ANSWER, beside_the_test)
    if not path.is_file():
        pytest.exit(f"your work must be in the file {path}", pytest.ExitCode.USAGE_ERROR)
    monkeypatch.chdir(path.parent)  # beside its mazes
    bench = Bench(StudentFile(path))
    request.node.stash[_BENCH] = bench
    return bench


@pytest.fixture
def work(_bench: Bench) -> Work:
    """What the student's file defines, loaded afresh for each test."""
    return _bench.load()


@pytest.fixture
def after(_bench: Bench) -> Callable[..., HungrySquirrelGame]:
    """after(moves, maze, *pieces) is a new game on a maze, after some moves."""
    return _bench.after


@pytest.fixture
def score(_bench: Bench) -> Callable[..., Total]:
    """score(games) has the student's bot play each, and gives its won, stars and expanded."""
    return _bench.score


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item, call: pytest.CallInfo[None]
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    """A few lines take the place of the traceback, unless --tb asks for it."""
    report = yield
    bench = item.stash.get(_BENCH, None)
    if bench and report.failed and call.excinfo and item.config.getoption("tbstyle") == "auto":
        lines = [headline(call.excinfo.value, bench.file, item.path), *bench.story()]
        report.longrepr = "\n".join(lines)
    return report
