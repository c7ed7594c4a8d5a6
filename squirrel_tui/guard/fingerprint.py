"""All that a value of the user's holds, in a form that can be hashed and compared."""

import dis
from collections.abc import Hashable, Iterable, Iterator
from functools import cache
from types import CodeType, FunctionType, ModuleType, NoneType
from typing import Any, TypeGuard

from squirrel_tui.guard.mistakes import is_ours, is_the_users
from squirrel_tui.support.errors import Unforeseeable

_SIMPLE_TYPES = frozenset([NoneType, bool, int, float, complex, str, bytes])
_PICKLE_PROTOCOL = 4


class Fingerprinter:
    """Takes values apart until only simple ones are left.

    A piece is not taken apart. It stands for its place in `pieces`, and is added to that list if
    it is new. So two mazes in the same state match, though their pieces are different objects.
    """

    def __init__(self, pieces: Iterable[Any] = ()) -> None:
        self.pieces = list(pieces)
        self._numbers = {id(piece): number for number, piece in enumerate(self.pieces)}
        self._met: dict[int, tuple[int, object]] = {}  # kept alive, so that no id is used again

    def of(self, value: object) -> Hashable:
        if type(value) in _SIMPLE_TYPES:
            return value
        if _is_a_piece(value):
            return "piece", self._number_of(value)
        if not _is_a_bare_tuple(value):
            if id(value) in self._met:  # it may even hold itself
                return "met before", self._met[id(value)][0]
            self._met[id(value)] = len(self._met), value
        if isinstance(value, set | frozenset):
            return frozenset(self.of(part) for part in value)
        return id(type(value)), tuple(self.of(part) for part in self.parts_of(value))

    def parts_of(self, value: object) -> Iterable[object]:
        if type(value) is list or _is_a_bare_tuple(value):
            return value
        if type(value) is dict:
            return value.items()
        if isinstance(value, FunctionType) and is_the_users(value.__module__ or ""):
            return [id(value.__code__), *_variables_used_by(value)]
        if isinstance(value, type | FunctionType | ModuleType) or _is_a_maze(value):
            return [id(value)]
        return _recipe_for(value)

    def _number_of(self, piece: object) -> int:
        if id(piece) not in self._numbers:
            self._numbers[id(piece)] = len(self.pieces)
            self.pieces.append(piece)
        return self._numbers[id(piece)]


def _is_a_piece(value: object) -> bool:
    return _has_our_method(value, "on_start")


def _is_a_maze(value: object) -> bool:
    return _has_our_method(value, "all_pieces")


def _has_our_method(value: object, name: str) -> bool:
    kind = type(value)
    return hasattr(kind, name) and any(map(is_ours, kind.__mro__))


def _is_a_bare_tuple(value: object) -> TypeGuard[tuple[object, ...]]:
    """Such as a Position. Unlike a list, it does not matter whether two are the same object."""
    return isinstance(value, tuple) and not hasattr(value, "__dict__")


def _recipe_for(value: object) -> list[object]:
    """What `copy` and `pickle` would need to make the object again, which is all that it holds."""
    try:
        recipe = value.__reduce_ex__(_PICKLE_PROTOCOL)
    except TypeError:  # it cannot be copied at all
        return [id(value)]
    if isinstance(recipe, str):
        return [recipe]
    return [list(part) if isinstance(part, Iterator) else part for part in recipe]


def _variables_used_by(function: FunctionType) -> list[object]:
    """The values that a function takes from outside itself."""
    values = [function.__globals__.get(name) for name in _globals_read_by(function.__code__)]
    for cell in function.__closure__ or ():
        values.append(cell.cell_contents)
    for value in values:
        # The solver plays on a copy, of which such a function would see nothing.
        if _is_a_maze(value) or _is_a_maze(getattr(value, "maze", None)):
            raise Unforeseeable(f"{function.__qualname__} uses a game from outside; use self.maze.")
    return values


@cache
def _globals_read_by(code: CodeType) -> list[str]:
    """Only the bytecode tells a global called `maze` from the attribute in `self.maze`.

    Nearly every program has both. Going by names alone, we would have to blame right code, or
    else miss a hook that reads the global, and give a false par.
    """
    names = []
    for instruction in dis.get_instructions(code):
        if instruction.opname.endswith("_GLOBAL"):
            names.append(instruction.argval)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):  # a lambda or a comprehension inside it
            names += _globals_read_by(constant)
    return names
