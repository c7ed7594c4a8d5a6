"""A class's work as a course site delivers it: a folder or a zip, with entries for each student."""

import os
import re
import shutil
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from squirrel_tui.classroom.hand_ins.course_sites import CANVAS, read_name
from squirrel_tui.classroom.hand_ins.folders import files_under, listed, shown, unpack
from squirrel_tui.classroom.hand_ins.students import Entry, Student, by_student
from squirrel_tui.classroom.hand_ins.work_files import Files, count_bots
from squirrel_tui.support.errors import FileError
from squirrel_tui.support.files import file_error
from squirrel_tui.support.text import printable, shortened

_SECOND_UPLOAD = re.compile(r"(?<=.)-\d+(?=\.\w+$)")  # Canvas makes bot.py into bot-1.py


class HandIn(NamedTuple):
    """One student's files of the kind that is wanted."""

    student: Student
    files: Files
    remark: str = ""  # why there are none, or what was passed over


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
        for student, own in by_student(paths, warn):
            with TemporaryDirectory(ignore_cleanup_errors=True) as own_scratch:
                try:
                    files = _gathered(own, student, suffix, own_scratch)
                    hand_in = HandIn(student, *_wanted(files, suffix, own_scratch))
                except (FileError, OSError) as error:
                    hand_in = HandIn(student, {}, printable(str(error)))
                yield hand_in


def _wrapper_among(paths: list[Path], suffix: str) -> Path | None:
    """A folder round the whole class, as against that of its only student."""
    works = [it for it in paths if it.is_dir() or it.suffix.lower() in (suffix, ".zip")]
    if len(works) != 1 or not works[0].is_dir() or read_name(works[0]):
        return None
    only = works[0]
    inner = listed(only)
    if any(map(read_name, inner)):
        return only
    loose_files = {it.name: it for it in inner if not it.is_dir()}
    folder_count = len(inner) - len(loose_files)
    if folder_count > 1 and not _count_works(loose_files, suffix):
        return only
    return only if _count_works(files_under(only, ""), suffix) > 1 else None


def _count_works(files: Files, suffix: str) -> int:
    """How many of them could each be a student's whole hand-in."""
    return len(_zips_among(files)) + _count_unzipped_works(files, suffix)


def _count_unzipped_works(files: Files, suffix: str) -> int:
    if suffix == ".py":
        return count_bots(files)
    return sum(name.lower().endswith(suffix) for name in files)


def _zips_among(files: Files) -> list[str]:
    return [name for name in files if name.lower().endswith(".zip")]


def _gathered(own: list[Entry], student: Student, suffix: str, scratch: str) -> dict[str, Path]:
    """A site's files go into one folder under their own names, so that they find each other."""
    folder = Path(mkdtemp(dir=scratch))
    for path, site_name in own:
        if site_name is None:
            return files_under(path, shown(path.name))
        if path.is_dir():
            shutil.copytree(path, folder, dirs_exist_ok=True)
        elif site_name.file:
            shutil.copyfile(path, folder / site_name.file)
    files = files_under(folder, student.name)
    if suffix == ".py":
        _restore_first_names(own, folder)
    return files


def _restore_first_names(own: list[Entry], folder: Path) -> None:
    """A bot imports helper.py, which Canvas has renamed helper-1.py if it came a second time."""
    for path, site_name in own:
        if site_name and site_name.site.name == CANVAS and path.is_file():
            shutil.copyfile(path, folder / _SECOND_UPLOAD.sub("", site_name.file))


def _wanted(files: dict[str, Path], suffix: str, scratch: str) -> tuple[Files, str]:
    """Zips are opened only until the work is found. The remark names one that was not."""
    used = Counter[str]()
    while _zips_among(files) and not _count_unzipped_works(files, suffix):
        for name in _zips_among(files):
            files |= files_under(unpack(files.pop(name), scratch, used), name)
    found = {name: path for name, path in files.items() if path.suffix.lower() == suffix}
    if not found:
        others = ", ".join(Path(name).name for name in files)
        raise FileError(f"no {suffix} file, only {shortened(others, 80)}" if files else "empty")
    unopened = _zips_among(files)
    return found, f"{unopened[0]} was not opened" if unopened else ""
