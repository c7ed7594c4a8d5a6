"""Key bindings that survive Caps Lock, and the key sets as Textual keymaps."""

from textual.binding import Binding

from squirrel_tui.board.geometry import Direction
from squirrel_tui.engine.commands import DEFAULT_KEYS, KeySet


def _either_case(keys: str) -> str:
    letters = [key for key in keys.split(",") if len(key) == 1 and key.isalpha()]
    return ",".join([keys, *map(str.upper, letters)])


def _steering_keys(letter: str) -> str:
    return f"{_either_case(letter)},shift+{letter}"  # how a few terminals report a capital


def bind(keys: str, action: str, description: str = "", shown_as: str | None = None) -> Binding:
    """A priority binding: it runs as its key arrives, so it cannot be overtaken by the next.

    Only a binding with a description is shown in the footer.
    """
    show = bool(description)
    return Binding(_either_case(keys), action, description, show, shown_as, priority=True)


def keymap(keys: KeySet) -> dict[str, str]:
    """For `App.set_keymap`: the letters that replace those of the default set."""
    if keys == DEFAULT_KEYS:
        return {}
    return {f"step.{way}": _steering_keys(letter) for letter, way in keys.directions.items()}


def steering() -> list[Binding]:
    """The keys that move the player or a cursor, and those that move the camera."""
    pans = {"pageup": (0, -1), "pagedown": (0, 1), "home": (-1, 0), "end": (1, 0)}
    bindings = [bind(key, f"pan{offset}") for key, offset in pans.items()]
    for way in Direction:
        step = f"step('{way}')"
        bindings += [
            bind(way.word, step),
            bind(f"shift+{way.word}", f"run('{way}')"),
            Binding(_steering_keys(way), step, show=False, priority=True, id=f"step.{way}"),
        ]
    return bindings
