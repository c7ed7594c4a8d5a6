"""One run of pytest on one student's file, in a process that ends with it."""

import os
from pathlib import Path
from typing import Any, BinaryIO

import pytest

from squirrel_tui.classroom import pytest_plugin
from squirrel_tui.classroom.exercises.bench import headline
from squirrel_tui.classroom.processes.student_file import StudentFile
from squirrel_tui.classroom.processes.trial import Trial
from squirrel_tui.support.loading import loading_a_file


class ExamTrial(Trial):
    """It is a plugin of pytest's too, so it hears each result and reads no output."""

    def __init__(self, order: dict[str, Any], reports: BinaryIO) -> None:
        super().__init__(order, reports)
        self._test = Path(order["test"])
        self._names: dict[str, str] = {}  # of the tests, by pytest's ids
        self._passed = set[str]()
        self._error: str | None = None
        self._explanation = ""

    def _work(self) -> str | None:
        defined = vars(self._file.load())
        missing = [name for name in self._order["names"] if name not in defined]
        os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
        os.environ.pop("PYTEST_ADDOPTS", None)
        os.chdir(self._test.parent)  # pytest would misread a whole path with [ or :: in it
        with loading_a_file():
            pytest.main(self._options(), plugins=[pytest_plugin, self])
        if missing and not self._passed:
            return f"{self._file.path.name}: the file does not define {', '.join(missing)}"
        return self._error

    def _options(self) -> list[str]:
        """No settings are read, and a model answer beside the test cannot be imported."""
        return [
            f"./{self._test.name}",
            "--rootdir=.",
            f"--config-file={os.devnull}",
            "--noconftest",
            "--import-mode=importlib",
            "--capture=no",
            "--tb=no",
            *("-p", "no:cacheprovider"),
            *(["--setup-plan"] if self._order["is_a_rehearsal"] else []),
        ]

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        session.config.stash[pytest_plugin.ANSWER] = self._file.path
        os.chdir(self._file.path.parent)

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        self._names[item.nodeid] = item.name

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.when == "call" and report.passed:
            self._passed.add(report.nodeid)
        elif report.failed:
            self._passed.discard(report.nodeid)

    def pytest_exception_interact(self, call: pytest.CallInfo[Any]) -> None:
        """A failure is no error. One that keeps a test from being run at all is."""
        assert call.excinfo
        error = call.excinfo.value
        if isinstance(error, pytest.FixtureLookupError):
            self._error = f"{self._test.name}: there is no fixture {error.argname}"
        elif call.when == "collect":
            at_fault = StudentFile(self._test) if self._order["is_a_rehearsal"] else self._file
            self._error = at_fault.describe(error.__cause__ or error)
        elif not self._explanation:
            self._explanation = self._repeatable(headline(error, self._file, self._test))

    def _results(self) -> dict[str, object]:
        names = self._names.copy()
        tests = [(name, test in self._passed) for test, name in names.items()]
        return {"tests": tests, "explanation": self._explanation}
