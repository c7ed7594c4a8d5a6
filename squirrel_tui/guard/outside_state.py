"""Noticing state that a piece keeps where no memento reaches: on a class, or in a global."""

import random
from abc import ABC
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from weakref import WeakSet

from squirrel_tui.guard.fingerprint import Fingerprinter
from squirrel_tui.guard.mistakes import is_ours, is_the_users
from squirrel_tui.support.errors import Unforeseeable

# A flag that one search has set would not change in the next, so its class is remembered.
_KNOWN_TO_LEAK: WeakSet[type] = WeakSet()


class _ClassFingerprinter(Fingerprinter):
    """Looks inside the user's classes too, and so reaches every global that their methods use."""

    def parts_of(self, value: object) -> Iterable[object]:
        if isinstance(value, type) and is_the_users(value.__module__):
            return _attributes_of(value)
        return super().parts_of(value)


def own_classes(pieces: Iterable[object]) -> list[type]:
    """The user's classes behind some pieces, with their parents."""
    classes = dict.fromkeys(base for piece in pieces for base in type(piece).__mro__)
    return [kind for kind in classes if not is_ours(kind) and kind not in (ABC, object)]


@contextmanager
def refusing_outside_state(classes: list[type]) -> Iterator[None]:
    """Raises Unforeseeable if the moves played meanwhile used chance or changed such state."""
    if not classes:
        yield
        return
    dice = random.getstate()
    before = {kind: _fingerprint_of(kind) for kind in classes}
    try:
        yield
    finally:
        if random.getstate() != dice:
            raise Unforeseeable("a piece uses chance.")
        for kind in classes:
            if kind in _KNOWN_TO_LEAK or _fingerprint_of(kind) != before[kind]:
                _KNOWN_TO_LEAK.add(kind)
                where = "on a class or in a global, where undo cannot reach. Keep it on self."
                raise Unforeseeable(f"{kind.__name__} keeps state {where}")


def _fingerprint_of(kind: type) -> Hashable:
    return _ClassFingerprinter().of(_attributes_of(kind))


def _attributes_of(kind: type) -> list[object]:
    """But for Python's own bookkeeping."""
    attributes = vars(kind).items()
    return [(name, value) for name, value in attributes if not name.startswith(("__", "_abc"))]
