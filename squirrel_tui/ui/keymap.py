"""Key bindings that survive Caps Lock, and the key sets as Textual keymaps."""

from textual.binding import Binding

from squirrel_tui.engine.commands import DEFAULT_KEYS, KeySet


def either_case(keys: str) -> str:
    letters = [key for key in keys.split(",") if len(key) == 1 and key.islower()]
    return ",".join([keys, *map(str.upper, letters)])


def steering_keys(letter: str) -> str:
    return f"{letter},shift+{letter}"  # the second is how a few terminals report a capital


def bind(keys: str, action: str, description: str = "", shown_as: str | None = None) -> Binding:
    """A priority binding: it runs as its key arrives, so it cannot be overtaken by the next.

    Only a binding with a description is shown in the footer.
    """
    show = bool(description)
    return Binding(either_case(keys), action, description, show, shown_as, priority=True)


def keymap(keys: KeySet) -> dict[str, str]:
    """For `App.set_keymap`: the letters that replace those of the default set."""
    if keys == DEFAULT_KEYS:
        return {}
    directions = keys.directions.items()
    return {f"step.{way}": either_case(steering_keys(letter)) for letter, way in directions}
