"""Slips in a piece that Python takes for right code, such as a misspelt hook. Each is a warning."""

import inspect
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from difflib import get_close_matches
from typing import NamedTuple

from squirrel_tui.board.hooks import HOOKS, Hooks
from squirrel_tui.board.mistakes import first_line, is_ours, named
from squirrel_tui.support.errors import PieceWarning
from squirrel_tui.support.text import printable

_METHODS = (*HOOKS, "looks_stuck", "points_after", "health_after")
_SWITCHES = ("stays", "must_be_eaten")
_NUMBERS = ("NUTRITION_POINTS", "HEALTH_CHANGE", "STEPS")
_LIKENESS = 0.8  # on_entre is this much like on_enter, and can_eat is not like can_enter


class Slip(NamedTuple):
    """What is wrong with one name of a class, and where."""

    kind: type
    name: str
    line: tuple[str, int] | None
    what: str

    def __str__(self) -> str:
        return printable(f"{named(self.kind, self.name, self.line)} {self.what}")

    def warn(self) -> None:
        """Through Python's own warnings, which a program shows unless it is told not to."""
        file, number = self.line or (self.kind.__name__, 0)
        warnings.warn_explicit(str(self), PieceWarning, file, number)


def misspellings(kinds: Iterable[type]) -> Iterator[Slip]:
    """The names that nothing uses, and that are nearly names that the game would have used."""
    classes = _own_classes(kinds)
    used = _names_used_by(classes)
    for kind in classes:
        for name, value in vars(kind).items():
            if name in used or name.startswith("_"):
                continue
            meant = _name_meant(kind, name, value)
            if meant is not None:
                what = f"is never used. Did you mean {meant}?"
                yield Slip(kind, name, _line_of(kind, name), what)


def hooks_that_never_run(kinds: Iterable[type], why: str) -> Iterator[Slip]:
    for kind in _own_classes(kinds):
        for name in HOOKS:
            if name in vars(kind):
                yield Slip(kind, name, _line_of(kind, name), f"will not run: {why}")


def _own_classes(kinds: Iterable[type]) -> list[type]:
    """The user's classes among these and their parents, each once."""
    classes = dict.fromkeys(base for kind in kinds for base in kind.__mro__)
    return [kind for kind in classes if issubclass(kind, Hooks) and not is_ours(kind)]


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
    matches = get_close_matches(_letters_of(name), by_letters, n=1, cutoff=_LIKENESS)
    return by_letters[matches[0]] if matches else None


def _letters_of(name: str) -> str:
    return name.lower().replace("_", "")


def _line_of(kind: type, name: str) -> tuple[str, int] | None:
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
