"""The mazes that come with the game, and packs: folders of mazes, played in order."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from squirrel_tui.board.entity import Entity
from squirrel_tui.support.files import FilePath, file_error, reason
from squirrel_tui.support.text import printable

DEFAULT_MAZE = "Maze"

_PACKAGE = Path(__file__).resolve().parents[2]
# A wheel carries the folder inside the package; a checkout has it beside the package.
FOLDER = (_PACKAGE if (_PACKAGE / "maze_files").is_dir() else _PACKAGE.parent) / "maze_files"


def bundled_mazes() -> dict[str, Path]:
    """The bundled mazes by name, the default first."""
    paths = sorted(FOLDER.glob("*.txt"), key=lambda path: (path.stem != DEFAULT_MAZE, path.stem))
    return {path.stem: path for path in paths}


def default_maze() -> Path:
    return FOLDER / f"{DEFAULT_MAZE}.txt"


def find_maze(name: str | os.PathLike[str]) -> str | os.PathLike[str]:
    """The user's own file if there is one by that name, or else the bundled maze."""
    if os.path.isfile(name):  # noqa: PTH113 - Path.is_file raises on an overlong name
        return name
    wanted = os.fspath(name).lower().removesuffix(".txt")
    return next((path for stem, path in bundled_mazes().items() if stem.lower() == wanted), name)


def stand_in_warnings(name: str | os.PathLike[str]) -> list[str]:
    """Says so if a bundled maze that was not asked for by name stands in for a missing file."""
    found = find_maze(name)
    if found == name or name in bundled_mazes():
        return []
    return [f"there is no file {os.fspath(name)}, so the bundled maze {Path(found).stem} is used"]


_SUFFIXES = (".txt", ".maze", ".lay", ".csv", ".tsv")
NO_MAZES = f"the folder has no maze files; only those that end in {', '.join(_SUFFIXES)} count"
_SPREADSHEETS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")


class Dialect(NamedTuple):
    """How the user's maze files are read: the arguments of `Maze.create` after the name."""

    pieces: tuple[type[Entity], ...] = ()
    symbols: str = ""


DEFAULT_DIALECT = Dialect()


@dataclass(frozen=True)
class Pack:
    """Its files are listed afresh each time, so that an author may add one while playing."""

    folder: Path
    dialect: Dialect = field(default=DEFAULT_DIALECT, compare=False)

    @classmethod
    def find(cls, name: FilePath, dialect: Dialect = DEFAULT_DIALECT) -> Pack:
        """The user's own folder if there is one by that name, or else the built-in pack."""
        if os.path.isdir(name):  # noqa: PTH112 - Path.is_dir raises on an overlong name
            return cls(Path(name).resolve(), dialect)
        for pack in BUILT_IN:
            if pack.name == os.fspath(name).lower():
                return pack
        names = ", ".join(pack.name for pack in BUILT_IN)
        raise file_error(name, f"no such folder; the built-in packs are {names}")

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def title(self) -> str:
        """Its name, made safe to show."""
        return printable(self.name)

    def files(self, suffixes: tuple[str, ...] = _SUFFIXES) -> list[Path]:
        """In natural order, where 2 comes before 10."""
        try:
            found = (it for it in self.folder.iterdir() if it.suffix.lower() in suffixes)
            return sorted(filter(_is_a_maze, found), key=_natural_order)
        except OSError as error:
            raise file_error(self.folder, f"cannot be listed ({reason(error)})") from None

    def warnings(self) -> list[str]:
        advice = "is left out of the pack and its numbering; save it as CSV"
        return [printable(f"{path.name} {advice}") for path in self.files(_SPREADSHEETS)]


BUILT_IN = [Pack(FOLDER / name) for name in ("levels", "riddles", "chases", "garden")]
LEVELS, RIDDLES, CHASES, GARDEN = BUILT_IN

CHAPTERS = {
    "Enter the fox": [(CHASES, 1), (CHASES, 2), (CHASES, 4), (CHASES, 5)],
    "The log": [(GARDEN, 1), (GARDEN, 2), (GARDEN, 3)],
    "The cashew": [(CHASES, 3), (CHASES, 8), (LEVELS, 6), (CHASES, 6)],
    "The burrow": [(GARDEN, 5), (GARDEN, 6), (GARDEN, 7)],
    "Two foxes": [(CHASES, 15), (CHASES, 13), (CHASES, 14)],
    "The gate": [(GARDEN, 9), (GARDEN, 10), (GARDEN, 11)],
    "Cunning": [(LEVELS, 7), (CHASES, 7), (CHASES, 11), (CHASES, 17), (CHASES, 21)],
    "The whole garden": [(GARDEN, 4), (GARDEN, 8), (CHASES, 23), (CHASES, 25), (GARDEN, 12)],
}
"""The campaign's main path. Each of its boards is short, and has one new thing to see."""


def pack_named(name: FilePath | None, dialect: Dialect = DEFAULT_DIALECT) -> Pack:
    return LEVELS if name is None else Pack.find(name, dialect)


def _is_a_maze(path: Path) -> bool:
    """Excel keeps a file that begins with ~$ beside each one that is open."""
    return not path.name.startswith((".", "~$")) and path.stem.lower() != "readme"


def _natural_order(path: Path) -> tuple[list[int | str], str]:
    parts = re.split(r"([0-9]+)", path.stem.casefold())
    return [int(part) if place % 2 else part for place, part in enumerate(parts)], path.name
