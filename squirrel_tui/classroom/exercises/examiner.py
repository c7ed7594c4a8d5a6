"""Marking each student's work by a test."""

import shutil
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from squirrel_tui.classroom.exercises.exam import Exam
from squirrel_tui.classroom.hand_ins.folders import files_under
from squirrel_tui.classroom.hand_ins.gathering import HandIn
from squirrel_tui.classroom.hand_ins.students import UNMARKED_ATTEMPT, Student
from squirrel_tui.classroom.processes.worker import NoReport, Worker
from squirrel_tui.classroom.tables import table
from squirrel_tui.support.errors import FileError
from squirrel_tui.support.files import file_error, reason
from squirrel_tui.support.text import printable, shortened

_REHEARSAL_TIME = 60  # seconds


class Mark(NamedTuple):
    student: Student
    passed: int
    tests: int
    error: str | None = None  # why the work could not be run, or not to the end
    first_failed: str | None = None
    explanation: str = ""  # of the first failure, in the test's words

    def row(self, site_columns: dict[str, object]) -> dict[str, object]:
        """These fields are promised in the JSON and the CSV."""
        figures = {"student": self.student.name, "passed": self.passed, "tests": self.tests}
        return figures | {"error": self.error} | site_columns | {"first_failed": self.first_failed}


class Examiner(Worker):
    TRIAL = "squirrel_tui.classroom.exercises.trial:ExamTrial"

    def __init__(self, exam: Exam, seconds: float, warn: Callable[[str], None]) -> None:
        super().__init__()
        self._exam = exam
        self._seconds = seconds
        self._warn = warn
        self._test_count = 0

    def rehearse(self) -> None:
        """Counts the tests without running them, so that a fault in one is blamed on no student."""
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            stand_in = Path(scratch, f"{self._exam.module}.py")
            lines = [f"{name} = MagicMock()" for name in self._exam.wanted.names]
            stand_in.write_text("\n".join(["from unittest.mock import MagicMock", *lines]), "utf-8")
            self._lend_mazes(Path(scratch))
            try:
                report = self._run(stand_in, _REHEARSAL_TIME, is_a_rehearsal=True)
            except NoReport:
                raise file_error(self._exam.test, "pytest could not collect its tests") from None
        if report["error"]:
            raise FileError(f"{report['error']}; nothing was marked")
        if not report["tests"]:
            raise file_error(self._exam.test, "there are no tests in it")
        self._test_count = len(report["tests"])

    def mark(self, hand_in: HandIn) -> Mark:
        student = hand_in.student
        mark = Mark(student, 0, self._test_count)
        if hand_in.files:
            chosen, doubt = self._exam.wanted.choose(hand_in.files, hand_in.attempts)
            for remark in filter(None, (doubt, hand_in.remark)):
                self._warn(f"{student.name}: {remark}")
            mark = self._mark_file(mark, hand_in.files[chosen], hand_in.has_a_folder)
        errors = [error for error in (hand_in.error, mark.error) if error]
        if errors and student.has_an_unmarked_attempt:
            errors.append(UNMARKED_ATTEMPT)
        return mark._replace(error="; ".join(errors) or None)

    def _mark_file(self, blank: Mark, file: Path, has_a_folder: bool) -> Mark:
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            try:
                copy = self._set_out(file, has_a_folder, Path(scratch))
                report = self._run(copy, self._seconds)
            except OSError as error:
                why = printable(f"{file.name}: it could not be copied ({reason(error)})")
                return blank._replace(error=why)
            except NoReport as lost:
                return blank._replace(error=str(lost))
        failed = [printable(name) for name, has_passed in report["tests"] if not has_passed]
        return blank._replace(
            passed=len(report["tests"]) - len(failed),
            tests=max(blank.tests, len(report["tests"])),
            error=report["error"],
            first_failed=failed[0] if failed else None,
            explanation=report["explanation"],
        )

    def _set_out(self, file: Path, has_a_folder: bool, scratch: Path) -> Path:
        """A copy of the work, so that neither we nor it can change what was handed in."""
        neighbours = files_under(file.parent, "").values() if has_a_folder else []
        for neighbour in neighbours:
            if neighbour.name != self._exam.test.name:  # or it might be imported in place of ours
                target = scratch / neighbour.relative_to(file.parent)
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(neighbour, target)
        self._lend_mazes(scratch)
        name = f"{self._exam.module}.py" if self._exam.imports_the_work else file.name
        return Path(shutil.copyfile(file, scratch / name))

    def _lend_mazes(self, folder: Path) -> None:
        """Work may read a maze that came with the test, and that was not handed in."""
        for maze in self._exam.test.parent.glob("*.txt"):
            if maze.is_file() and not (folder / maze.name).exists():
                shutil.copyfile(maze, folder / maze.name)

    def _run(self, file: Path, seconds: float, *, is_a_rehearsal: bool = False) -> Any:
        details = {
            "folder": str(file.parent),
            "test": str(self._exam.test.resolve()),
            "names": self._exam.wanted.names,
            "is_a_rehearsal": is_a_rehearsal,
        }
        return self._try(file, seconds, details)


def results_table(marks: list[Mark]) -> list[str]:
    rows = []
    for mark in marks:
        why = mark.error or shortened(mark.explanation, 120) or mark.first_failed or ""
        rows.append([mark.student.name, f"{mark.passed} of {mark.tests}", why])
    return table(["Student", "Passed", "What went wrong first"], rows, 1, ())
