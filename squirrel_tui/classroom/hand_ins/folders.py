"""Listing and unpacking hand-ins, without the clutter that operating systems add."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from tempfile import mkdtemp
from zipfile import ZipFile, ZipInfo

from squirrel_tui.support.files import file_error, reason
from squirrel_tui.support.text import printable

# The most that is unpacked from the class's zip, and from each student's.
MAX_MEGABYTES = 200
MAX_FILES = 10_000
TOO_LONG = "... (cut short)"  # ends a name that no file system would take
_MOST_BYTES_IN_A_NAME = 255
_CLUTTER = re.compile(r"\.[^.].*|__MACOSX|__pycache__|site-packages|Thumbs\.db|desktop\.ini")
_SAYS_UTF_8 = 0x800  # a flag of a zip's member
# In Shift-JIS and GBK, the second byte of a letter may be one that a path cannot hold.
_HALF_A_LETTER = re.compile(r"(?<=[^\x00-\x7f])[\\|]")
_HALF_A_LETTER_AND_NO_FOLDER = re.compile(_HALF_A_LETTER.pattern + "(?![A-Za-z])")  # José\bot.py
_GARBLED = "the zip does not say how its names are encoded, so some may be garbled"


def listed(folder: Path) -> list[Path]:
    try:
        entries = [it for it in folder.iterdir() if not _CLUTTER.fullmatch(it.name)]
    except OSError as error:
        raise file_error(folder.name, f"cannot be listed ({reason(error)})") from None
    return sorted(entries, key=lambda it: (unicodedata.normalize("NFD", it.name).casefold(), it))


def files_under(entry: Path, name: str) -> dict[str, Path]:
    """Each under a name that begins with `name`."""
    if not entry.is_dir():
        return {name: entry}
    files: dict[str, Path] = {}
    for inner in listed(entry):
        if not (inner.is_symlink() and inner.is_dir()):
            files |= files_under(inner, f"{name}/{shown(inner.name)}")
    return files


def shown(name: str) -> str:
    return printable(unicodedata.normalize("NFC", name))  # macOS keeps accents apart from letters


def unpack(
    path: Path, scratch: str, used: Counter[str], warn: Callable[[str], None] | None = None
) -> Path:
    """`extractall` keeps every file inside the folder, and to the size that is stated for it."""
    folder = mkdtemp(dir=scratch)
    try:
        with ZipFile(path) as archive:
            kept = []
            is_garbled = False
            for member in archive.infolist():
                member.filename, is_known = _name_of(member)
                if not any(map(_CLUTTER.fullmatch, member.filename.split("/"))):
                    kept.append(member)
                    is_garbled = is_garbled or not is_known
            used.update(files=len(kept), size=sum(it.file_size for it in kept))
            if used["files"] > MAX_FILES or used["size"] > MAX_MEGABYTES * 1_000_000:
                raise ValueError(f"the limit is {MAX_FILES:,} files and {MAX_MEGABYTES} MB")
            archive.extractall(folder, kept)
    except Exception as error:  # each kind of damage, cipher and compression has its own
        why = "it needs a password" if "password" in str(error) else reason(error)
        raise file_error(path.name, f"cannot be unpacked ({why})") from None
    if is_garbled and warn:
        warn(f"{printable(path.name)}: {_GARBLED}")
    return Path(folder)


def _name_of(member: ZipInfo) -> tuple[str, bool]:
    """With a slash after each folder; and whether its encoding is known."""
    # On Windows, `filename` has lost its backslashes already.
    name = member.orig_filename if "\\" in member.orig_filename else member.filename
    is_known = True
    if not member.flag_bits & _SAYS_UTF_8:
        try:
            name = name.encode("cp437").decode()  # macOS writes UTF-8 without saying so
        except UnicodeError:
            half = _HALF_A_LETTER if "/" in name else _HALF_A_LETTER_AND_NO_FOLDER
            name = half.sub(lambda found: f"%{ord(found[0]):X}", name)
            is_known = False
    parts = name.replace("\\", "/").split("/")
    return "/".join(map(_cut_to_fit, parts)), is_known


def _cut_to_fit(name: str) -> str:
    """Or one student's file would keep the whole class from being unpacked."""
    data = name.encode()
    if len(data) <= _MOST_BYTES_IN_A_NAME:
        return name
    return data[: _MOST_BYTES_IN_A_NAME - len(TOO_LONG)].decode(errors="ignore") + TOO_LONG
