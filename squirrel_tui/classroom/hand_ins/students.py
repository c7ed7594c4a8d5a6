"""Telling which of a class's files and folders belong to one student."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from squirrel_tui.classroom.hand_ins.course_sites import BLACKBOARD, CANVAS, SiteName, read_name
from squirrel_tui.classroom.hand_ins.folders import shown
from squirrel_tui.classroom.hand_ins.work_files import defines_move, is_numbered
from squirrel_tui.support.text import counted

_YEAR = re.compile(r"20\d\d")


class Student(NamedTuple):
    name: str
    id: str = ""  # the course site's
    late: bool | None = None  # None unless the site says
    has_an_earlier_attempt: bool = False


class Entry(NamedTuple):
    """A file or a folder at the top of a class's hand-ins."""

    path: Path
    site_name: SiteName | None


def by_student(paths: list[Path], warn: Callable[[str], None]) -> list[tuple[Student, list[Entry]]]:
    """A name that fits no site is a student by itself."""
    names = _site_names(paths)
    own_files = {name.site.own_file for name in names.values()}
    groups: dict[object, list[Entry]] = defaultdict(list)
    strangers = []
    for path in paths:
        name = names.get(path)
        if name is not None:
            groups[name.site.name, name.student, name.id].append(Entry(path, name))
        elif path.name not in own_files:
            groups[path].append(Entry(path, None))
            strangers.append(shown(path.name))
    if names and strangers:
        count = counted(len(strangers), "name")
        warn(f"{count} did not fit the course site's, and may split a student: {strangers[0]}")
    found = [(_student_of(own), own) for own in groups.values()]
    counts = Counter(student.name for student, _ in found)
    students = []
    for student, own in found:
        if counts[student.name] > 1:
            student = _told_apart(student, own[0])
        students.append((student, _latest_attempt(own)))
    return students


def _site_names(paths: list[Path]) -> dict[Path, SiteName]:
    names = {}
    uploads: dict[tuple[str, str], dict[Path, SiteName]] = defaultdict(dict)
    for path in paths:
        name = read_name(path)
        if name is None:
            continue
        names[path] = name
        if name.site.name == CANVAS and not path.is_dir():
            uploads[name.student, name.id][path] = name
    for (student, student_id), own in uploads.items():
        if _are_several_students(own, student_id, class_size=len(paths)):
            names = {path: name for path, name in names.items() if name.student != student}
    return names | _without_blackboards_title(names)


def _are_several_students(own: dict[Path, SiteName], student_id: str, class_size: int) -> bool:
    """Names such as lab_1_2_ada.py or hw_2025_1001_ada.py fit Canvas's pattern by chance."""
    has_bot_py = any(name.file.lower() == "bot.py" for name in own.values())
    upload_numbers = {name.upload for name in own.values()}
    if len(upload_numbers) < len(own) and not has_bot_py:
        return True  # Canvas gives no two files one number
    if 2 * len(own) <= class_size:
        return False
    # One student would have most of the class's files. That may be so, but hardly with many bots.
    first_uploads = [path for path, name in own.items() if not is_numbered(name.file)]
    bots = sum(path.suffix.lower() == ".zip" or defines_move(path) for path in first_uploads)
    return bots > (1 if _YEAR.fullmatch(student_id) else 2)


def _without_blackboards_title(names: dict[Path, SiteName]) -> dict[Path, SiteName]:
    """Both a title and a user name may hold underscores, but all have the same title."""
    theirs = {path: name for path, name in names.items() if name.site.name == BLACKBOARD}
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
    names = [entry.site_name for entry in own if entry.site_name]
    is_late = None if name.late is None else any(it.late for it in names)
    attempts = {it.attempt for it in names}
    return Student(shown(name.student), shown(name.id), is_late, len(attempts) > 1)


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
