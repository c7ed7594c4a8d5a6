"""Telling which of a student's files is the work that was set."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from squirrel_tui.support.errors import FileError
from squirrel_tui.support.files import read_bytes

Files = dict[str, Path]  # each under its name in the hand-in

# A later copy: "bot (2).py" from a browser, "bot 2.py" from a Mac, or "bot-1.py" from Canvas.
_NUMBER = re.compile(r"(?: ?\(|[ -])(\d{1,18})\)?(?=\.\w+(?:/|$)|/| -)")
_SET_ASIDE = re.compile(r"[ _(-]+(copy|old|backup)\b\)?|\bcopy of ", re.IGNORECASE)
_STORAGE_FOLDER = re.compile(r"/(old|backups?)/", re.IGNORECASE)


class _Likeness(NamedTuple):
    """How much a file looks like the work. An earlier field counts for more."""

    is_own_work: bool  # it gives a wanted name, and is not the starter as it was handed out
    names_given: int
    begins_with_stem: bool
    is_the_source: bool  # and not, say, a test that imports it
    attempt: int
    is_in_use: bool  # and not in a folder such as "backup"
    zip_numbers: list[int]  # so that a later zip goes first
    height: int  # the less deep in folders, the higher


class Wanted(NamedTuple):
    """What the students were asked to hand in."""

    suffix: str
    stem: str = ""  # of the file's name, in lower case
    names: tuple[str, ...] = ()  # that a Python file must define
    starter: str = ""  # what the file held when it was handed out

    def among(self, files: Files) -> Files:
        return {name: path for name, path in files.items() if name.lower().endswith(self.suffix)}

    def count_in(self, files: Files) -> int:
        """How many could each be a whole hand-in. A folder's bot.py and its copies are one."""
        if not self.names:
            return len(self.among(files))
        works = set()
        for name in _without_copies(self.among(files)):
            if self._likeness(name, files[name]).is_own_work:
                has_the_stem = _unnumbered(name)[-1] == self.stem
                works.add(name.rpartition("/")[0] if has_the_stem else name)
        return len(works)

    def choose(self, files: Files, attempts: Mapping[str, int]) -> tuple[str, str]:
        """The name of the file to run, and a doubt if another might have been meant."""
        likeness = {}
        for name in _without_copies(files):
            likeness[name] = self._likeness(name, files[name], attempts.get(name, 0))
        most = max(likeness.values())
        equals = [name for name in likeness if likeness[name] == most]
        first = min(map(_unnumbered, equals))
        its_copies = [name for name in equals if _unnumbered(name) == first]
        chosen = max(its_copies, key=_numbers)
        rivals = [name for name in likeness if _is_a_rival(likeness[name], most)]
        if len(rivals) > 1:
            return chosen, f"of {len(rivals)} files, {chosen} was run"
        return chosen, ""

    def _likeness(self, name: str, file: Path, attempt: int = 0) -> _Likeness:
        source = _source_in(file)
        defined = [it for it in self.names if _defines(source, it)]
        given = [it for it in self.names if it in defined or _imports(source, it)]
        is_the_starter = source.split() == self.starter.split()
        stem = _unnumbered(name)[-1]
        folders, dot_zip, _ = name.lower().rpartition(".zip/")
        return _Likeness(
            is_own_work=bool(given or not self.names) and not is_the_starter,
            names_given=len(given),
            begins_with_stem=stem.startswith(self.stem),
            is_the_source=stem == self.stem or bool(defined),
            attempt=attempt,
            is_in_use=not _STORAGE_FOLDER.search(name),
            zip_numbers=_numbers(folders + dot_zip),
            height=-name.count("/"),
        )


BOT = Wanted(".py", stem="bot", names=("move",))
REPLAY = Wanted(".json")


def _is_a_rival(file: _Likeness, best: _Likeness) -> bool:
    if not file.is_own_work or file.is_the_source < best.is_the_source:
        return False
    is_later = file.attempt > best.attempt
    return file.begins_with_stem >= best.begins_with_stem or file.height > best.height or is_later


def _without_copies(files: Files) -> list[str]:
    """Such as "bot - Copy.py" or "bot (old).py" beside "bot.py". A numbered one stays."""
    originals = {_unnumbered(name) for name in files if not _SET_ASIDE.search(name)}
    kept = []
    for name in files:
        original = _SET_ASIDE.sub("", name)
        if original == name or _unnumbered(original) not in originals:
            kept.append(name)
    return kept


def _unnumbered(name: str) -> tuple[str, ...]:
    """Its folders and its stem, so that "bot" sorts before "bot_old"."""
    *folders, file = _NUMBER.sub("", name).casefold().split("/")
    return *folders, file.removesuffix(".py")


def _numbers(name: str) -> list[int]:
    return [int(number) for number in _NUMBER.findall(name)]


def _source_in(file: Path) -> str:
    try:
        return read_bytes(file).decode("utf-8-sig", errors="replace")
    except FileError:
        return ""


# These search the text, since a file with a syntax error may still be the one that was meant.
def _defines(source: str, name: str) -> bool:
    return bool(re.search(rf"(?m)(def|class) +{name}\b|^{name} *=", source))


def _imports(source: str, name: str) -> bool:
    return bool(re.search(rf"import .*\b{name}\b", source))
