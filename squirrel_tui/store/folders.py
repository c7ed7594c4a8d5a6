"""Where the user's data lives."""

import os
import sys
from pathlib import Path

import platformdirs

HOME_VARIABLE = "SQUIRREL_TUI_HOME"
_APP, _FILE = "squirrel-tui", "games.sqlite3"


def database_path() -> Path:
    if folder := os.environ.get(HOME_VARIABLE):
        return _file_in(folder)
    if sys.platform == "darwin":
        return _on_macos()
    return _file_in(platformdirs.user_data_dir(_APP, False))


def _on_macos() -> Path:
    """Only some releases of platformdirs obey XDG_DATA_HOME there, so saves may be in either."""
    places = [_file_in(f"~/Library/Application Support/{_APP}")]
    if xdg := os.environ.get("XDG_DATA_HOME", "").strip():
        places.append(_file_in(f"{xdg}/{_APP}"))
    return max(filter(os.path.isfile, places), key=os.path.getmtime, default=places[0])


def _file_in(folder: str) -> Path:
    # os.path's expanduser leaves an unknown "~name" alone, where pathlib's raises.
    return Path(os.path.expanduser(folder)).absolute() / _FILE  # noqa: PTH111
