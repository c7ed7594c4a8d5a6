"""Where the user's data lives."""

import os
from pathlib import Path

import platformdirs

HOME_VARIABLE = "SQUIRREL_TUI_HOME"


def database_path() -> Path:
    folder = os.environ.get(HOME_VARIABLE) or platformdirs.user_data_dir("squirrel-tui", False)
    # os.path's expanduser leaves an unknown "~name" alone, where pathlib's raises.
    return Path(os.path.expanduser(folder)).absolute() / "games.sqlite3"  # noqa: PTH111
