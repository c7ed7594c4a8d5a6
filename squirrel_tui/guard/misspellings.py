"""Mistakes that Python takes for right code, such as a misspelt hook. Each gets a warning."""

import inspect
from collections.abc import Iterable
from contextlib import suppress
from difflib import get_close_matches

from squirrel_tui.guard.mistakes import Place, first_line, is_ours, warn

_METHODS = (
    *("on_start", "can_enter", "before_enter", "on_enter", "on_turn", "lets_in", "on_hunter"),
    *("looks_stuck", "points_after", "health_after"),
)
_SWITCHES = ("stays", "must_be_eaten", "ends_a_walk")
_NUMBERS = ("NUTRITION_POINTS", "HEALTH_CHANGE", "STEPS")
_GUESSES = {"onfox": "on_hunter"}  # likely names that look like no hook
_LIKENESS = 0.8  # on_entre is this much like on_enter, and can_eat is not like can_enter


def warn_of_misspellings(kinds: Iterable[type]) -> list[str]:
    """Of names that nothing uses, and that are nearly names that the game would have used."""
    classes = _own_subclasses(kinds)
    used = _names_used_by(classes)
    warnings = []
    for kind in classes:
        for name, value in vars(kind).items():
            if name in used or name.startswith("_"):
                continue
            meant = _name_meant(kind, name, value)
            if meant is not None:
                what = f"is never used. Did you mean {meant}?"
                warnings.append(warn(kind, name, _line_of(kind, name), what))
    for kind in classes:
        if "on_hunter" in vars(kind) and _lets_no_hunter_in(kind, classes):
            what = "will not run unless lets_in returns True."
            warnings.append(warn(kind, "on_hunter", _line_of(kind, "on_hunter"), what))
    return warnings


def _lets_no_hunter_in(kind: type, classes: list[type]) -> bool:
    """Whether it, and each subclass of it, has the `lets_in` that every piece begins with."""
    for subclass in classes:
        owners = [base for base in subclass.__mro__ if "lets_in" in vars(base)]
        if issubclass(subclass, kind) and len(owners) > 1:
            return False
    return True


def warn_of_idle_hooks(kinds: Iterable[type], hooks: Iterable[str], why: str) -> None:
    """For a game that runs none of them."""
    for kind in _own_subclasses(kinds):
        for name in hooks:
            if name in vars(kind):
                warn(kind, name, _line_of(kind, name), f"will not run: {why}")


def _own_subclasses(kinds: Iterable[type]) -> list[type]:
    """The user's classes among these and their parents that extend one of ours, each once."""
    classes = dict.fromkeys(base for kind in kinds for base in kind.__mro__)
    return [kind for kind in classes if not is_ours(kind) and any(map(is_ours, kind.__mro__))]


def _names_used_by(classes: list[type]) -> set[str]:
    """A helper that some method calls is no slip, however much it looks like a hook."""
    names: set[str] = set()
    for kind in classes:
        for value in vars(kind).values():
            if inspect.isfunction(value):
                names.update(value.__code__.co_names)
    return names


def _name_meant(kind: type, name: str, value: object) -> str | None:
    if callable(value):
        candidates: tuple[str, ...] = _METHODS
    elif isinstance(value, bool):
        candidates = _SWITCHES
    elif isinstance(value, int):
        candidates = _NUMBERS
    else:
        return None
    if any(is_ours(base) and name in vars(base) for base in kind.__mro__):
        return None
    inherited = [word for word in candidates if hasattr(kind, word) and word not in vars(kind)]
    by_letters = {_letters_of(word): word for word in inherited}
    by_letters.update({slip: word for slip, word in _GUESSES.items() if word in inherited})
    matches = get_close_matches(_letters_of(name), by_letters, n=1, cutoff=_LIKENESS)
    return by_letters[matches[0]] if matches else None


def _letters_of(name: str) -> str:
    return name.lower().replace("_", "")


def _line_of(kind: type, name: str) -> Place | None:
    """A method knows its own line. A plain value has to be looked up in the class's source."""
    line = first_line(vars(kind)[name])
    if line is not None:
        return line
    with suppress(OSError, TypeError):  # a class typed at the prompt has no source
        source, first = inspect.getsourcelines(kind)
        for number, text in enumerate(source, first):
            if name in text.partition("=")[0].replace(",", " ").split():
                return inspect.getfile(kind), number
    return None
