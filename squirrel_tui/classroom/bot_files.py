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
# A browser numbers a later download "bot (2).py", and Canvas a later upload "work-1.zip".
_NUMBER = re.compile(r" ?\((\d{1,9})\)|-(\d{1,9})(?=\.zip/)")
_SET_ASIDE = re.compile(r"[ _(-]+(copy|old|backup)\b\)?", re.IGNORECASE)


class _Likeness(NamedTuple):
    """How much a file looks like the bot. An earlier field counts for more."""

    gives_move: bool
    begins_with_bot: bool
    is_the_source: bool  # and not, say, a test that imports it
    height: int  # the less deep in folders, the higher


def bot_among(files: Files) -> tuple[Path, str]:
    """The file to run, and a remark if there were others as likely."""
    likeness = {name: _likeness(name, files[name]) for name in _without_copies(files)}
    most = max(likeness.values())
    rivals = [name for name in likeness if likeness[name] == most]
    first = min(map(_unnumbered, rivals))
    latest = max((name for name in rivals if _unnumbered(name) == first), key=_numbers)
    is_in_doubt = len(rivals) > 1 and most.gives_move
    return Path(files[latest]), f"of {len(rivals)} bots, {latest} was run" if is_in_doubt else ""


def bots_in(files: Files) -> list[str]:
    """The files that give a `move`, with each one's copies left out."""
    bots = {}
    for name in _without_copies(files):
        if name.lower().endswith(".py") and _has(_GIVES_MOVE, files[name]):
            bots[_unnumbered(name)] = name
    return list(bots.values())


def are_strangers(files: Files) -> bool:
    """Whether they look like the bots of several students: there are several, and none is "bot"."""
    defined = [name for name in bots_in(files) if _has(_DEFINES_MOVE, files[name])]
    return len(defined) > 1 and not any(name.lower().startswith("bot") for name in files)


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
    return _Likeness(
        gives_move=_has(_GIVES_MOVE, file),
        begins_with_bot=stem.startswith("bot"),
        is_the_source=stem == "bot" or _has(_DEFINES_MOVE, file),
        height=-name.count("/"),
    )


def _unnumbered(name: str) -> tuple[str, ...]:
    """Its folders and its stem, so that "bot" sorts before "bot_old"."""
    *folders, file = _NUMBER.sub("", name).casefold().split("/")
    return *folders, file.removesuffix(".py")


def _numbers(name: str) -> list[int]:
    return [int(download or upload) for download, upload in _NUMBER.findall(name)]


def _has(pattern: re.Pattern[bytes], path: FilePath) -> bool:
    with suppress(FileError):
        return bool(pattern.search(read_bytes(path)))
    return False
