"""What the player may choose about the app, and what the place where it runs has chosen."""

from collections.abc import Callable
from typing import NamedTuple

from squirrel_tui.board.library.packs import Pack
from squirrel_tui.engine.commands import KEY_SETS, KeySet
from squirrel_tui.store.store import Store
from squirrel_tui.ui.controls import Controls
from squirrel_tui.ui.themes import THEMES

# The first of each is the default.
_OPTIONS = {
    "theme": list(THEMES),
    "pieces": ["art", "letters"],
    "motion": ["on", "off"],
    "keys": list(KEY_SETS),
}


class Host(NamedTuple):
    """What the app may offer where it runs. These are a terminal's answers."""

    can_quit: bool = True
    opens: str = "a maze file"
    controls: Controls = Controls()
    offers_backups: bool = False  # where the player cannot simply copy the file of saves
    pack: Pack | None = None  # one that is always on the menu


class Settings:
    """Each setting has a name and a few options. `on_change` is called when one changes."""

    def __init__(self, store: Store, on_change: Callable[[], None]) -> None:
        self._store = store
        self._on_change = on_change
        self._chosen = store.settings()

    def __getitem__(self, name: str) -> str:
        chosen = self._chosen.get(name, "")
        return chosen if chosen in _OPTIONS[name] else _OPTIONS[name][0]

    def __setitem__(self, name: str, option: str) -> None:
        self._chosen[name] = option
        self._store.remember(name, option)

    @property
    def keys(self) -> KeySet:
        return KEY_SETS[self["keys"]]

    def choose_next(self, name: str) -> None:
        options = _OPTIONS[name]
        self[name] = options[(options.index(self[name]) + 1) % len(options)]
        self._on_change()
