"""Finding the bot among a student's Python files."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from squirrel_tui.support.errors import FileError
from squirrel_tui.support.files import FilePath, read_bytes

Files = Mapping[str, FilePath]  # each under its name in the hand-in

_DEFINES_MOVE = re.compile(rb"(?m)def +move\b|^(\xef\xbb\xbf)?move *=")
_GIVES_MOVE = re.compile(_DEFINES_MOVE.pattern + rb"|import .*\bmove\b")
# A later copy: "bot (2).py" from a browser, "bot 2.py" from a Mac, or "bot-1.py" from Canvas.
_NUMBER = re.compile(r"(?: ?\(|[ -])(\d{1,9})\)?(?=\.\w+(?:/|$)|/| -)")
_SET_ASIDE = re.compile(r"[ _(-]+(copy|old|backup)\b\)?|\bcopy of ", re.IGNORECASE)
_STORAGE_FOLDER = re.compile(r"/(old|backups?)/", re.IGNORECASE)


class _Likeness(NamedTuple):
    """How much a file looks like the bot. An earlier field counts for more."""

    gives_move: bool
    begins_with_bot: bool
    is_the_source: bool  # and not, say, a test that imports it
    is_in_use: bool  # and not in a folder such as "backup"
    zip_numbers: list[int]  # so that a later zip goes first
    height: int  # the less deep in folders, the higher


def bot_among(files: Files) -> tuple[Path, str]:
    """The file to run, and a remark if another might have been meant."""
    likeness = {name: _likeness(name, files[name]) for name in _without_copies(files)}
    most = max(likeness.values())
    equals = [name for name in likeness if likeness[name] == most]
    first = min(map(_unnumbered, equals))
    its_copies = [name for name in equals if _unnumbered(name) == first]
    chosen = max(its_copies, key=_numbers)
    rivals = [name for name in likeness if _is_a_rival(likeness[name], most)]
    if len(rivals) > 1:
        return Path(files[chosen]), f"of {len(rivals)} bots, {chosen} was run"
    return Path(files[chosen]), ""


def _is_a_rival(file: _Likeness, best: _Likeness) -> bool:
    if not file.gives_move or file.is_the_source < best.is_the_source:
        return False
    return file.begins_with_bot >= best.begins_with_bot or file.height > best.height


def count_bots(files: Files) -> int:
    """A folder's bot.py and its copies count as one."""
    bots = set[object]()
    for name in _without_copies(files):
        if name.lower().endswith(".py") and _has(_GIVES_MOVE, files[name]):
            is_bot_py = _unnumbered(name)[-1] == "bot"
            bots.add(name.rpartition("/")[0] if is_bot_py else name)
    return len(bots)


def defines_move(path: Path) -> bool:
    return path.suffix.lower() == ".py" and _has(_DEFINES_MOVE, path)


def is_numbered(name: str) -> bool:
    return bool(_NUMBER.search(name))


def _without_copies(files: Files) -> list[str]:
    """Such as "bot - Copy.py" or "bot (old).py" beside "bot.py". A numbered one stays."""
    originals = {_unnumbered(name) for name in files if not _SET_ASIDE.search(name)}
    kept = []
    for name in files:
        original = _SET_ASIDE.sub("", name)
        if original == name or _unnumbered(original) not in originals:
            kept.append(name)
    return kept


def _likeness(name: str, file: FilePath) -> _Likeness:
    stem = _unnumbered(name)[-1]
    folders, dot_zip, _ = name.lower().rpartition(".zip/")
    return _Likeness(
        gives_move=_has(_GIVES_MOVE, file),
        begins_with_bot=stem.startswith("bot"),
        is_the_source=stem == "bot" or _has(_DEFINES_MOVE, file),
        is_in_use=not _STORAGE_FOLDER.search(name),
        zip_numbers=_numbers(folders + dot_zip),
        height=-name.count("/"),
    )


def _unnumbered(name: str) -> tuple[str, ...]:
    """Its folders and its stem, so that "bot" sorts before "bot_old"."""
    *folders, file = _NUMBER.sub("", name).casefold().split("/")
    return *folders, file.removesuffix(".py")


def _numbers(name: str) -> list[int]:
    return [int(number) for number in _NUMBER.findall(name)]


def _has(pattern: re.Pattern[bytes], path: FilePath) -> bool:
    with suppress(FileError):
        return bool(pattern.search(read_bytes(path)))
    return False
