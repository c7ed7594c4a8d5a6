"""A pack is a folder of mazes, played in order."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from pathlib import Path

from squirrel_tui.core import bundled
from squirrel_tui.core.files import FilePath, file_error, reason

_SUFFIXES = (".txt", ".maze", ".lay", ".csv", ".tsv")


@dataclass(frozen=True)
class Pack:
    """Its files are listed afresh each time, so that an author may add one while playing."""

    folder: Path

    @classmethod
    def find(cls, name: FilePath) -> Pack:
        """The user's own folder if there is one by that name, or else the built-in pack."""
        if os.path.isdir(name):  # noqa: PTH112 - Path.is_dir raises on an overlong name
            return cls(Path(name).resolve())
        for pack in BUILT_IN:
            if pack.name == os.fspath(name).lower():
                return pack
        names = " and ".join(pack.name for pack in BUILT_IN)
        raise file_error(name, f"no such folder; the built-in packs are {names}")

    @property
    def name(self) -> str:
        return self.folder.name

    def files(self) -> list[Path]:
        """In natural order, where 2 comes before 10."""
        try:
            return sorted(filter(_is_a_maze, self.folder.iterdir()), key=_natural_order)
        except OSError as error:
            raise file_error(self.folder, f"cannot be listed ({reason(error)})") from None


LEVELS, RIDDLES = BUILT_IN = Pack(bundled.FOLDER / "levels"), Pack(bundled.FOLDER / "riddles")


def pack_named(name: FilePath | None) -> Pack:
    return LEVELS if name is None else Pack.find(name)


def _is_a_maze(path: Path) -> bool:
    is_other = path.name.startswith(".") or path.stem.lower() == "readme"
    return path.suffix.lower() in _SUFFIXES and not is_other


def _natural_order(path: Path) -> tuple[list[int | str], str]:
    parts = re.split(r"([0-9]+)", path.stem.casefold())
    return [int(part) if place % 2 else part for place, part in enumerate(parts)], path.name
