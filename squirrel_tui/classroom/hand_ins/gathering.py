"""A class's work as a course site delivers it: a folder or a zip, with entries for each student."""

import os
import re
import shutil
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from squirrel_tui.classroom.hand_ins.course_sites import (
    CANVAS,
    NO_SITE,
    Site,
    closest_site,
    fits_a_site,
    misfits,
)
from squirrel_tui.classroom.hand_ins.folders import TOO_LONG, files_under, listed, shown, unpack
from squirrel_tui.classroom.hand_ins.students import Attempt, Student, by_student
from squirrel_tui.classroom.hand_ins.work_files import Files, Wanted
from squirrel_tui.support.errors import FileError
from squirrel_tui.support.files import file_error
from squirrel_tui.support.text import counted, printable, shortened

# Canvas makes bot.py into bot-1.py when it comes again, and from the ninth time adds a UUID.
_UUID = re.compile(r"(?<=.)-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}(?=\.\w+$)")
_UPLOAD_NUMBER = re.compile(r"(?<=.)-\d+(?=\.\w+$)")


class HandIn(NamedTuple):
    """One student's files of the kind that is wanted."""

    student: Student
    files: Files
    error: str = ""  # why there are none, or why one is missing
    remark: str = ""  # what was passed over
    attempts: Mapping[str, int] = {}  # which one each file came in; a later one is higher
    has_a_folder: bool = False  # of the student's own, as against the whole class's


def is_a_class(name: str) -> bool:
    return os.path.isdir(name) or name.lower().endswith(".zip")  # noqa: PTH112 - is_dir may raise


class Collector:
    """Finds the students in a class's folder or zip, and tells the teacher how it read it."""

    def __init__(self, wanted: Wanted, site: Site | None, tell: Callable[[str], None]) -> None:
        self._wanted = wanted
        self._site = site  # None unless the teacher has named it
        self._tell = tell

    def hand_ins(self, name: str) -> Iterator[HandIn]:
        """Each one's files last only until the next is asked for."""
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            paths = self._entries_in(name, scratch)
            site = self._site_of(name, paths)
            students = by_student(paths, site, self._warn)
            if not students:
                raise file_error(name, "there are no hand-ins in it")
            if site is not NO_SITE:
                count = counted(len(students), "student")
                self._tell(f"{name} was read as a download from {site.name}, with {count}")
            for student, attempts in students:
                with TemporaryDirectory(ignore_cleanup_errors=True) as own_scratch:
                    try:
                        hand_in = self._hand_in(student, attempts, site, own_scratch)
                    except (FileError, OSError) as error:
                        hand_in = HandIn(student, {}, printable(str(error)))
                    yield hand_in

    def _warn(self, message: str) -> None:
        self._tell(f"warning: {message}")

    def _entries_in(self, name: str, scratch: str) -> list[Path]:
        top = Path(name)
        if not top.is_dir():
            top = unpack(top, scratch, Counter(), self._warn)
        paths = listed(top)
        while wrapper := self._wrapper_among(paths):
            paths = [it for it in paths if it != wrapper] + listed(wrapper)
        return paths

    def _wrapper_among(self, paths: list[Path]) -> Path | None:
        """A folder round the whole class, as against that of its only student."""
        suffixes = (self._wanted.suffix, ".zip")
        works = [it for it in paths if it.is_dir() or it.suffix.lower() in suffixes]
        if len(works) != 1 or not works[0].is_dir() or fits_a_site(works[0]):
            return None
        only = works[0]
        inner = listed(only)
        if any(map(fits_a_site, inner)):
            return only
        loose_files = {it.name: it for it in inner if not it.is_dir()}
        folder_count = len(inner) - len(loose_files)
        if folder_count > 1 and not self._count_works(loose_files):
            return only
        return only if self._count_works(files_under(only, "")) > 1 else None

    def _count_works(self, files: Files) -> int:
        return len(_zips_among(files)) + self._wanted.count_in(files)

    def _site_of(self, name: str, paths: list[Path]) -> Site:
        """A download comes from one site, so all of its names must fit."""
        if self._site is NO_SITE:
            return NO_SITE
        site = self._site or closest_site(paths)
        strangers = misfits(site, paths)
        if not strangers:
            return site
        odd = shortened(shown(strangers[0].name), 60)
        if self._site:
            count = counted(len(strangers), "name")
            self._warn(f"{count} did not fit {site.name}, and may split a student: {odd}")
            return site
        warning = f"{name} fits no course site, so each name in it is kept whole, as a student"
        if site is not NO_SITE:
            warning += f". If it is from {site.name}, add --site {site.name.lower()}"
            warning += f"; {odd} does not fit"
        self._warn(warning)
        return NO_SITE

    def _hand_in(
        self, student: Student, attempts: list[Attempt], site: Site, scratch: str
    ) -> HandIn:
        folder = Path(mkdtemp(dir=scratch))
        files, attempt_of = _gathered(attempts, student, folder)
        if site is CANVAS and self._wanted.suffix == ".py":
            _restore_first_names(attempts[0], folder)
        self._open_zips(files, attempt_of, scratch)
        found = self._wanted.among(files)
        lost = [name for name in files if TOO_LONG in name]
        error = f"the name of {shortened(lost[0], 60)} is too long" if lost else ""
        if not found and not error:
            others = shortened(", ".join(Path(name).name for name in files), 80)
            error = f"no {self._wanted.suffix} file, only {others}" if files else "empty"
        latest = max((attempt_of[name] for name in found), default=0)
        unopened = [name for name in _zips_among(files) if attempt_of[name] >= latest]
        remark = f"{unopened[0]} was not opened" if unopened else ""
        has_a_folder = all("/" in name for name in found)
        return HandIn(student, found, error, remark, attempt_of, has_a_folder)

    def _open_zips(self, files: Files, attempt_of: dict[str, int], scratch: str) -> None:
        """From the latest attempt back, and only until the work is found."""
        used = Counter[str]()
        for attempt in sorted(set(attempt_of.values()), reverse=True):
            while True:
                recent = {name: files[name] for name in files if attempt_of[name] >= attempt}
                if self._wanted.count_in(recent) or not _zips_among(recent):
                    break
                for name in _zips_among(recent):
                    contents = files_under(unpack(files.pop(name), scratch, used), name)
                    files |= contents
                    attempt_of |= dict.fromkeys(contents, attempt)


def _zips_among(files: Files) -> list[str]:
    return [name for name in files if name.lower().endswith(".zip")]


def _gathered(
    attempts: list[Attempt], student: Student, folder: Path
) -> tuple[Files, dict[str, int]]:
    """A site's files go into one folder under their own names, so that they find each other."""
    path, site_name = attempts[0][0]
    if site_name is None:
        files = files_under(path, shown(path.name))
        return files, dict.fromkeys(files, 0)
    copies = {}  # the attempt of each
    for number, attempt in enumerate(attempts):
        for source, name in _sources_in(attempt):
            copy = folder / name
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, copy)
            copies[copy] = number
    files = files_under(folder, student.name)
    return files, {name: copies.get(path, 0) for name, path in files.items()}


def _sources_in(attempt: Attempt) -> Iterator[tuple[Path, str]]:
    """Each file, with the name that it has in the student's folder."""
    for path, site_name in attempt:
        if path.is_dir():
            for file in files_under(path, "").values():
                yield file, str(file.relative_to(path))
        elif site_name and site_name.file:
            # The upload's own number takes the place of a UUID, which has no order.
            yield path, _UUID.sub(f"-{site_name.upload}", site_name.file)


def _restore_first_names(attempt: Attempt, folder: Path) -> None:
    """A bot imports helper.py, which Canvas has renamed helper-1.py if it came a second time."""
    uploads = [entry for entry in attempt if entry.site_name and entry.path.is_file()]
    for source, name in _sources_in(uploads):
        shutil.copyfile(source, folder / _UPLOAD_NUMBER.sub("", name))
