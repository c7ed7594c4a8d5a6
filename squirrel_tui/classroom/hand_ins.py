"""A class's work as a course site delivers it: a folder or a zip, with an entry a student."""

import os
import re
import shutil
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple
from zipfile import ZipFile

from squirrel_tui.support.errors import FileError
from squirrel_tui.support.files import FilePath, file_error, read_bytes, reason
from squirrel_tui.support.text import printable, shortened

# The most that is unpacked from the class's zip, and from each student's.
MAX_MEGABYTES = 200
MAX_FILES = 10_000
_CLUTTER = re.compile(r"\.[^.].*|__MACOSX|__pycache__|site-packages|Thumbs\.db|desktop\.ini")
_SITE_NAME = re.compile(  # Canvas's and Moodle's
    r"(?P<student>\D+?)(_LATE)?_(?P<id>\d{3,})_(\d{3,}_|assignsubmission_[a-z]+_?)(?P<file>.*)"
)
_DEFINES_MOVE = re.compile(rb"(?m)def +move\b|^(\xef\xbb\xbf)?move *=")
_GIVES_MOVE = re.compile(_DEFINES_MOVE.pattern + rb"|import .*\bmove\b")


class HandIn(NamedTuple):
    """One student's files of the kind that is wanted, each under its name in the hand-in."""

    student: str
    files: Mapping[str, FilePath]
    remark: str = ""  # why there are none


def is_a_class(name: str) -> bool:
    return os.path.isdir(name) or name.lower().endswith(".zip")  # noqa: PTH112 - is_dir may raise


def hand_ins(name: str, suffix: str) -> Iterator[HandIn]:
    """Each one's files last only until the next is asked for."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        top = Path(name) if Path(name).is_dir() else _unpack(Path(name), scratch, Counter())
        entries = _entries(top)
        while wrapper := _wrapper_among(entries, suffix):
            entries = [it for it in entries if it != wrapper] + _entries(wrapper)
        if not entries:
            raise file_error(name, "there are no hand-ins in it")
        for student, own in _by_student(entries):
            with TemporaryDirectory(ignore_cleanup_errors=True) as own_scratch:
                try:
                    files = _files(*_gathered(own, student, own_scratch))
                    hand_in = HandIn(student, _wanted(files, suffix, own_scratch))
                except (FileError, OSError) as error:
                    hand_in = HandIn(student, {}, printable(str(error)))
                yield hand_in


def _by_student(entries: list[Path]) -> Iterator[tuple[str, list[Path]]]:
    """Two students of one name are told apart by their number, or by their whole file name."""
    groups: dict[tuple[str, str], list[Path]] = defaultdict(list)
    for entry in entries:
        site = _SITE_NAME.fullmatch(entry.name)
        if site:
            groups[site["student"], f"{site['student']} {site['id']}"].append(entry)
        else:
            groups[entry.name if entry.is_dir() else entry.stem, entry.name].append(entry)
    if len(groups) == 1 < len(entries):  # then what they share is no student's name
        groups = {(entry.stem, entry.name): [entry] for entry in entries}
    names = Counter(_shown(short) for short, _ in groups)
    for (short, long), own in groups.items():
        yield _shown(long if names[_shown(short)] > 1 else short), own


def _gathered(entries: list[Path], student: str, scratch: str) -> tuple[Path, str]:
    """A site's files go into one folder under their own names, so that they find each other."""
    folder = Path(mkdtemp(dir=scratch))
    for entry in entries:
        site = _SITE_NAME.fullmatch(entry.name)
        if not site:
            return entry, _shown(entry.name)
        if entry.is_dir():
            shutil.copytree(entry, folder, dirs_exist_ok=True)
        else:
            plain = folder / re.sub(r"-\d+(?=\.\w+$)", "", site["file"])  # a second try's -1
            if plain.exists() or entry.suffix != ".py":
                shutil.copy(entry, folder / site["file"])
            if not plain.exists():
                shutil.copy(entry, plain)
    return folder, student


def bot_among(files: Mapping[str, FilePath]) -> tuple[Path, str]:
    """The file that defines `move`, and a remark if there were others as likely."""

    def likeness(name: str) -> tuple[bool, bool, bool, int]:
        gives, defines = (_has(it, files[name]) for it in (_GIVES_MOVE, _DEFINES_MOVE))
        return gives, Path(name).name.lower().startswith("bot"), defines, -name.count("/")

    most = max(map(likeness, files))
    rivals = [name for name in files if likeness(name) == most]
    latest = max(rivals, key=lambda it: [int(n) for n in re.findall(r"\((\d{1,9})\)", it)])
    remark = f"of {len(rivals)} bots, {latest} was run" if len(rivals) > 1 and most[0] else ""
    return Path(files[latest]), remark


def _has(pattern: re.Pattern[bytes], path: FilePath) -> bool:
    with suppress(FileError):
        return bool(pattern.search(read_bytes(path)))
    return False


def _wrapper_among(entries: list[Path], suffix: str) -> Path | None:
    """A folder round the whole class, as against that of its only student."""

    def is_work(path: Path) -> bool:
        kind = path.suffix.lower()
        return kind in (suffix, ".zip") and (kind != ".py" or _has(_GIVES_MOVE, path))

    works = [it for it in entries if it.is_dir() or it.suffix.lower() in (suffix, ".zip")]
    if len(works) != 1 or not works[0].is_dir():
        return None
    inner = _entries(only := works[0])
    has_only_folders = sum(it.is_dir() for it in inner) > 1 and not any(map(is_work, inner))
    return only if has_only_folders or sum(map(is_work, _files(only, "").values())) > 1 else None


def _wanted(files: dict[str, Path], suffix: str, scratch: str) -> dict[str, Path]:
    """Zips are opened only for as long as nothing has been found."""
    used = Counter[str]()
    while not (found := {name: it for name, it in files.items() if it.suffix.lower() == suffix}):
        zips = [name for name in files if name.lower().endswith(".zip")]
        if not zips:
            others = ", ".join(Path(name).name for name in files)
            raise FileError(f"no {suffix} file, only {shortened(others, 80)}" if files else "empty")
        for name in zips:
            files |= _files(_unpack(files.pop(name), scratch, used), name)
    return found


def _files(entry: Path, name: str) -> dict[str, Path]:
    if not entry.is_dir():
        return {name: entry}
    inner = (it for it in _entries(entry) if not (it.is_symlink() and it.is_dir()))
    return {n: file for it in inner for n, file in _files(it, f"{name}/{_shown(it.name)}").items()}


def _entries(folder: Path) -> list[Path]:
    try:
        entries = [it for it in folder.iterdir() if not _CLUTTER.fullmatch(it.name)]
    except OSError as error:
        raise file_error(folder.name, f"cannot be listed ({reason(error)})") from None
    return sorted(entries, key=lambda it: (unicodedata.normalize("NFD", it.name).casefold(), it))


def _shown(name: str) -> str:
    return printable(unicodedata.normalize("NFC", name))  # macOS keeps accents apart from letters


def _unpack(path: Path, scratch: str, used: Counter[str]) -> Path:
    """`extractall` keeps every file inside the folder, and to the size that is stated for it."""
    folder = mkdtemp(dir=scratch)
    try:
        with ZipFile(path) as archive:
            for member in archive.infolist():
                with suppress(UnicodeError):  # macOS writes UTF-8 without saying so
                    member.filename = member.filename.encode("cp437").decode()
                member.filename = member.filename.replace("\\", "/")
            kept = [it for it in archive.infolist() if not _is_clutter(it.filename)]
            used.update(files=len(kept), size=sum(it.file_size for it in kept))
            if used["files"] > MAX_FILES or used["size"] > MAX_MEGABYTES * 1_000_000:
                raise ValueError(f"the limit is {MAX_FILES:,} files and {MAX_MEGABYTES} MB")
            archive.extractall(folder, kept)
    except Exception as error:  # each kind of damage, cipher and compression has its own
        why = "it needs a password" if "password" in str(error) else reason(error)
        raise file_error(path.name, f"cannot be unpacked ({why})") from None
    return Path(folder)


def _is_clutter(name: str) -> bool:
    return any(map(_CLUTTER.fullmatch, name.split("/")))
