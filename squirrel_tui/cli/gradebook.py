"""What the commands that mark a class share: reading the hand-ins, and writing the marks."""

import json
import os
from argparse import Namespace
from collections.abc import Iterator
from itertools import filterfalse
from pathlib import Path
from typing import Any

from squirrel_tui.classroom.hand_ins.course_sites import SITE_NAMED
from squirrel_tui.classroom.hand_ins.gathering import Collector, HandIn, is_a_class
from squirrel_tui.classroom.hand_ins.students import Student
from squirrel_tui.classroom.hand_ins.work_files import Wanted
from squirrel_tui.classroom.tables import as_csv
from squirrel_tui.cli.terminal import complain
from squirrel_tui.support.errors import FileError
from squirrel_tui.support.files import read_bytes, write_text
from squirrel_tui.support.text import printable


def require_readable(names: list[str]) -> None:
    """A missing file is a slip of the command line, and no student's fault."""
    for name in filterfalse(os.path.isdir, names):
        if not (is_a_class(name) and Path(name).is_file()):
            read_bytes(name)


def hand_ins(
    name: str, wanted: Wanted, site: str | None, *, is_alone: bool = False
) -> Iterator[HandIn]:
    """A folder or a zip that cannot be read must not cost the others their marks."""
    if not is_a_class(name):
        yield HandIn(Student(printable(name)), {printable(name): Path(name)})
        return
    collector = Collector(wanted, SITE_NAMED[site] if site else None, complain)
    try:
        yield from collector.hand_ins(name)
    except FileError as error:
        if is_alone:
            raise
        yield HandIn(Student(printable(name)), {}, str(error))


def report(
    arguments: Namespace, tables: list[list[str]], data: object, rows: list[dict[str, Any]]
) -> None:
    """The file comes first, since whatever reads our output may stop early."""
    try:
        if arguments.output:  # Excel takes a file for UTF-8 only if it has a byte-order mark
            write_text(arguments.output, "\ufeff" + as_csv(rows), overwrite=arguments.force)
    finally:
        if arguments.json:
            print(json.dumps(data))
        elif arguments.csv:
            print(as_csv(rows), end="")
        else:
            print(*map("\n".join, tables), sep="\n\n")
