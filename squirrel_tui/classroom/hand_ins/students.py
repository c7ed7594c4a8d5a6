"""Telling which of a class's files and folders belong to one student."""

import os
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from squirrel_tui.classroom.hand_ins.course_sites import (
    BLACKBOARD,
    BRIGHTSPACE,
    GRADESCOPE,
    Site,
    SiteName,
)
from squirrel_tui.classroom.hand_ins.folders import shown
from squirrel_tui.support.files import read_bytes

UNMARKED_ATTEMPT = "an earlier attempt was not marked"


class Student(NamedTuple):
    name: str
    id: str = ""  # the course site's
    late: bool | None = None  # None unless the site says
    has_an_unmarked_attempt: bool = False


class Entry(NamedTuple):
    """A file or a folder at the top of a class's hand-ins."""

    path: Path
    site_name: SiteName | None


Attempt = list[Entry]  # in the order in which they were uploaded


def by_student(
    paths: list[Path], site: Site, warn: Callable[[str], None]
) -> list[tuple[Student, list[Attempt]]]:
    """Each with the attempts that count, oldest first. A name that does not fit stands alone."""
    names = _site_names(paths, site, warn)
    groups: dict[object, list[Entry]] = defaultdict(list)
    for path in paths:
        name = names.get(path)
        if name is not None:
            groups[name.student, name.id].append(Entry(path, name))
        elif path.name != site.own_file:
            groups[path].append(Entry(path, None))
    found = [(_student_of(own), own) for own in groups.values()]
    counts = Counter(student.name for student, _ in found)
    students = []
    for student, own in found:
        if counts[student.name] > 1:
            student = _told_apart(student, own[0])
        attempts = _attempts_among(own)
        # Brightspace calls every upload an attempt, even one that only adds a file.
        if len(attempts) > 1 and site is not BRIGHTSPACE:
            student = student._replace(has_an_unmarked_attempt=True)
            attempts = attempts[-1:]
        students.append((student, attempts))
    return students


def _site_names(paths: list[Path], site: Site, warn: Callable[[str], None]) -> dict[Path, SiteName]:
    names = {path: name for path in paths if (name := site.read(path))}
    if site is BLACKBOARD:
        return _without_blackboards_title(names)
    if site is GRADESCOPE:
        people = _gradescopes_people(paths, warn)
        for path, name in names.items():
            names[path] = name._replace(student=people.get(name.student) or name.student)
    return names


def _without_blackboards_title(names: dict[Path, SiteName]) -> dict[Path, SiteName]:
    """Both a title and a user name may hold underscores, but all have the same title."""
    shared = os.path.commonprefix([name.student for name in names.values()])  # noqa: RUF071
    title_length = shared.rfind("_") + 1
    untitled = {}
    for path, name in names.items():
        user = name.student[title_length:]
        untitled[path] = name._replace(student=user, id=user)
    return untitled


def _gradescopes_people(paths: list[Path], warn: Callable[[str], None]) -> dict[str, str]:
    """Who made each submission, by the name of its folder."""
    import yaml  # slow to import, and no other site needs it

    people = {}
    for path in paths:
        if path.name != GRADESCOPE.own_file:
            continue
        try:
            for folder, submission in yaml.load(read_bytes(path), yaml.BaseLoader).items():
                people[folder] = " and ".join(it[":name"] for it in submission[":submitters"])
        except Exception:  # it may be no YAML, or have any other shape
            warn(f"the students' names could not be read from {path.name}")
    return people


def _student_of(own: list[Entry]) -> Student:
    path, name = own[0]
    if name is None:
        return Student(shown(path.name if path.is_dir() else path.stem))
    names = [entry.site_name for entry in own if entry.site_name]
    is_late = None if name.late is None else any(it.late for it in names)
    return Student(shown(name.student), shown(name.id), is_late)


def _attempts_among(own: list[Entry]) -> list[Attempt]:
    names = {entry: entry.site_name for entry in own if entry.site_name}
    if not names:
        return [own]
    uploads = sorted(own, key=lambda entry: names[entry].upload)
    times = sorted({name.attempt for name in names.values()})
    return [[entry for entry in uploads if names[entry].attempt == time] for time in times]


def _told_apart(student: Student, entry: Entry) -> Student:
    """From another of the same name: by the site's number, or else by the file's whole name."""
    name = f"{student.name} {student.id}" if student.id else shown(entry.path.name)
    return student._replace(name=name)


def site_columns(students: list[Student]) -> list[dict[str, object]]:
    """What each one's row of a gradebook gains: nothing, unless a site has named someone."""
    if not any(student.id for student in students):
        return [{} for _ in students]
    return [{"id": student.id or None, "late": student.late} for student in students]
