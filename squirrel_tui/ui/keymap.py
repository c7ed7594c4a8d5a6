"""Key bindings that survive Caps Lock, and the key sets as Textual keymaps."""

from textual.binding import Binding

from squirrel_tui.core.geometry import Direction
from squirrel_tui.core.keys import DEFAULT_KEYS, KeySet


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
    return [
        binding
        for way in Direction
        for binding in (
            bind(way.word, f"step('{way}')"),
            bind(f"shift+{way.word}", f"run('{way}')"),
            Binding(
                _steering_keys(way), f"step('{way}')", "", False, priority=True, id=f"step.{way}"
            ),
        )
    ]
