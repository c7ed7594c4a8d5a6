"""The commands that hand out an exercise, and that mark a class by its test."""

from argparse import Namespace
from importlib.util import find_spec
from pathlib import Path

from squirrel_tui.classroom.exercises.exam import Exam
from squirrel_tui.classroom.exercises.examiner import Examiner, Mark, results_table
from squirrel_tui.classroom.exercises.kit import UNITS, Kit
from squirrel_tui.classroom.hand_ins.students import site_columns
from squirrel_tui.cli.gradebook import hand_ins, report, require_readable
from squirrel_tui.cli.terminal import exiting_on_signals, progress, warn
from squirrel_tui.support.errors import SquirrelError
from squirrel_tui.support.files import expanded, require_unused
from squirrel_tui.support.text import printable

_NO_PYTEST = (
    'pytest is not installed; in the folder of squirrel-tui, run: pip install ".[classroom]"'
)


def exercise(arguments: Namespace) -> int:
    if arguments.name is None:
        if arguments.out:
            raise SquirrelError("--out goes with an exercise's name; leave both out for a list")
        _list_exercises()
        return 0
    kit = Kit.named(arguments.name)
    folder = Path(arguments.out or kit.name)
    kit.write_to(folder)
    names = ", ".join(file.name for file in kit.files())
    print(f"Wrote {names} in {printable(str(folder))}")
    print(f"The task is in README.md. Edit {kit.starter.name}, and run pytest in that folder.")
    if find_spec("pytest") is None:
        warn(_NO_PYTEST)
    return 0


def _list_exercises() -> None:
    for unit, names in UNITS.items():
        print(unit)
        for name in names:
            print(f"  {name:<11}{Kit(name).title}")
    print("\nTo get the files of one: squirrel-tui exercise NAME --out FOLDER")


def mark(arguments: Namespace) -> int:
    if find_spec("pytest") is None:
        raise SquirrelError(_NO_PYTEST)
    exam = Exam.named(arguments.test)
    names = expanded(arguments.files)
    require_readable(names)
    require_unused(arguments.output, arguments.force)
    marks: list[Mark] = []
    examiner = Examiner(exam, arguments.seconds, warn)
    with exiting_on_signals(), progress() as show, examiner:
        examiner.rehearse()
        for name in names:
            for hand_in in hand_ins(name, exam.wanted, arguments.site, is_alone=len(names) == 1):
                show(f"Student {len(marks) + 1}: {hand_in.student.name}")
                marks.append(examiner.mark(hand_in))
    columns = site_columns([mark.student for mark in marks])
    rows = [mark.row(more) for mark, more in zip(marks, columns, strict=True)]
    report(arguments, [results_table(marks)], {"marks": rows}, rows)
    return 0
