"""A class's work as a course site delivers it: a folder or a zip, with entries for each student."""

import os
import re
import shutil
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from squirrel_tui.classroom.bot_files import Files, bots_in
from squirrel_tui.classroom.course_sites import read_name
from squirrel_tui.classroom.folders import files_under, listed, shown, unpack
from squirrel_tui.classroom.students import Entry, Student, by_student
from squirrel_tui.support.errors import FileError
from squirrel_tui.support.files import file_error
from squirrel_tui.support.text import printable, shortened

_SECOND_UPLOAD = re.compile(r"(?<=.)-\d+(?=\.\w+$)")  # Canvas makes bot.py into bot-1.py


class HandIn(NamedTuple):
    """One student's files of the kind that is wanted."""

    student: Student
    files: Files
    remark: str = ""  # why there are none


def is_a_class(name: str) -> bool:
    return os.path.isdir(name) or name.lower().endswith(".zip")  # noqa: PTH112 - is_dir may raise


def hand_ins(name: str, suffix: str, warn: Callable[[str], None]) -> Iterator[HandIn]:
    """Each one's files last only until the next is asked for."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        top = Path(name) if Path(name).is_dir() else unpack(Path(name), scratch, Counter(), warn)
        paths = listed(top)
        while wrapper := _wrapper_among(paths, suffix):
            paths = [it for it in paths if it != wrapper] + listed(wrapper)
        if not paths:
            raise file_error(name, "there are no hand-ins in it")
        for student, own in by_student(paths):
            with TemporaryDirectory(ignore_cleanup_errors=True) as own_scratch:
                try:
                    files = _gathered(own, student, suffix, own_scratch)
                    hand_in = HandIn(student, _wanted(files, suffix, own_scratch))
                except (FileError, OSError) as error:
                    hand_in = HandIn(student, {}, printable(str(error)))
                yield hand_in


def _wrapper_among(paths: list[Path], suffix: str) -> Path | None:
    """A folder round the whole class, as against that of its only student."""
    works = [it for it in paths if it.is_dir() or it.suffix.lower() in (suffix, ".zip")]
    if len(works) != 1 or not works[0].is_dir() or read_name(works[0].name):
        return None
    only = works[0]
    inner = listed(only)
    if any(read_name(it.name) for it in inner):
        return only
    loose_files = {it.name: it for it in inner if not it.is_dir()}
    has_only_folders = len(inner) - len(loose_files) > 1 and not _count_works(loose_files, suffix)
    return only if has_only_folders or _count_works(files_under(only, ""), suffix) > 1 else None


def _count_works(files: Files, suffix: str) -> int:
    """How many of them could each be a student's whole hand-in."""
    zips = [name for name in files if name.lower().endswith(".zip")]
    if suffix == ".py":
        return len(zips) + len(bots_in(files))
    return len(zips) + sum(name.lower().endswith(suffix) for name in files)


def _gathered(own: list[Entry], student: Student, suffix: str, scratch: str) -> dict[str, Path]:
    """A site's files go into one folder under their own names, so that they find each other."""
    folder = Path(mkdtemp(dir=scratch))
    for path, site_name in own:
        if site_name is None:
            return files_under(path, shown(path.name))
        if path.is_dir():
            shutil.copytree(path, folder, dirs_exist_ok=True)
        elif site_name.upload:
            for name in _names_for_an_upload(site_name.file, suffix):
                shutil.copyfile(path, folder / name)
        elif site_name.file:
            shutil.copyfile(path, folder / site_name.file)
    return files_under(folder, student.name)


def _names_for_an_upload(name: str, suffix: str) -> set[str]:
    """A dash and a number may be Canvas's, or the student's own, as in level-1.json."""
    first_name = _SECOND_UPLOAD.sub("", name)
    kind = Path(name).suffix.lower()
    if kind == ".py":
        return {first_name}  # it could not be imported by the other
    if kind in (suffix, ".zip"):
        return {name}  # under two names it would count twice
    return {name, first_name}  # a bot may open it by either


def _wanted(files: dict[str, Path], suffix: str, scratch: str) -> dict[str, Path]:
    """Zips are opened only for as long as nothing has been found."""
    used = Counter[str]()
    while not (found := {name: it for name, it in files.items() if it.suffix.lower() == suffix}):
        zips = [name for name in files if name.lower().endswith(".zip")]
        if not zips:
            others = ", ".join(Path(name).name for name in files)
            raise FileError(f"no {suffix} file, only {shortened(others, 80)}" if files else "empty")
        for name in zips:
            files |= files_under(unpack(files.pop(name), scratch, used), name)
    return found
