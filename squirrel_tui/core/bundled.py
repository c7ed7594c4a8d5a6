"""The mazes that come with the game."""

import os
from pathlib import Path

DEFAULT_MAZE = "Maze"

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the folder inside the package; a checkout has it beside the package.
FOLDER = (_PACKAGE if (_PACKAGE / "maze_files").is_dir() else _PACKAGE.parent) / "maze_files"


def mazes() -> dict[str, Path]:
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
    return next((path for stem, path in mazes().items() if stem.lower() == wanted), name)


def stand_in_warnings(name: str | os.PathLike[str]) -> list[str]:
    """Says so if a bundled maze that was not asked for by name stands in for a missing file."""
    found = find_maze(name)
    if found == name or name in mazes():
        return []
    return [f"there is no file {os.fspath(name)}, so the bundled maze {Path(found).stem} is used"]
