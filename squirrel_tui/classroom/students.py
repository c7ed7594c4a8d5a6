"""Telling which of a class's files and folders belong to one student."""

import os
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

from squirrel_tui.classroom.bot_files import are_strangers
from squirrel_tui.classroom.course_sites import SiteName, read_name
from squirrel_tui.classroom.folders import shown


class Student(NamedTuple):
    name: str
    id: str = ""  # the course site's
    late: bool | None = None  # None unless the site says


class Entry(NamedTuple):
    """A file or a folder at the top of a class's hand-ins."""

    path: Path
    site_name: SiteName | None


def by_student(paths: list[Path]) -> list[tuple[Student, list[Entry]]]:
    """A name that fits no site is a student by itself."""
    groups: dict[object, list[Entry]] = defaultdict(list)
    for entry in _entries(paths):
        name = entry.site_name
        key = (name.site.name, name.student, name.id) if name else entry.path
        groups[key].append(entry)
    students = [(_student_of(own), _latest_attempt(own)) for own in groups.values()]
    counts = Counter(student.name for student, _ in students)
    return [
        (_told_apart(student, own[0]) if counts[student.name] > 1 else student, own)
        for student, own in students
    ]


def _entries(paths: list[Path]) -> list[Entry]:
    names = {path: name for path in paths if (name := read_name(path.name))}
    if _only_look_like_canvas(names):
        names = {}
    names |= _without_blackboards_title(names)
    own_files = {name.site.own_file for name in names.values()}
    return [Entry(path, names.get(path)) for path in paths if path.name not in own_files]


def _only_look_like_canvas(names: dict[Path, SiteName]) -> bool:
    """As hw_2025_1001_ada.py and hw_2025_1002_bo.py do, which would all be the student "hw"."""
    students = {name.student for name in names.values()}
    files = {name.file: path for path, name in names.items() if name.site.name == "Canvas"}
    return len(students) == 1 and are_strangers(files)


def _without_blackboards_title(names: dict[Path, SiteName]) -> dict[Path, SiteName]:
    """Both a title and a user name may hold underscores, but all have the same title."""
    theirs = {path: name for path, name in names.items() if name.site.name == "Blackboard"}
    shared = os.path.commonprefix([name.student for name in theirs.values()])  # noqa: RUF071
    title_length = shared.rfind("_") + 1
    untitled = {}
    for path, name in theirs.items():
        user = name.student[title_length:]
        untitled[path] = name._replace(student=user, id=user)
    return untitled


def _student_of(own: list[Entry]) -> Student:
    path, name = own[0]
    if name is None:
        return Student(shown(path.name if path.is_dir() else path.stem))
    is_late = any(entry.site_name.late for entry in own if entry.site_name)
    return Student(shown(name.student), shown(name.id), None if name.late is None else is_late)


def _latest_attempt(own: list[Entry]) -> list[Entry]:
    """Its entries, in the order in which they were uploaded."""
    names = {entry: entry.site_name for entry in own if entry.site_name}
    if not names:
        return own
    latest = max(name.attempt for name in names.values())
    kept = [entry for entry in own if names[entry].attempt == latest]
    return sorted(kept, key=lambda entry: names[entry].upload)


def _told_apart(student: Student, entry: Entry) -> Student:
    """From another of the same name: by the site's number, or else by the file's whole name."""
    name = f"{student.name} {student.id}" if student.id else shown(entry.path.name)
    return student._replace(name=name)


def site_columns(students: list[Student]) -> list[dict[str, object]]:
    """What each one's row of a gradebook ends with: nothing, unless a site has named someone."""
    if not any(student.id for student in students):
        return [{} for _ in students]
    return [{"id": student.id or None, "late": student.late} for student in students]
