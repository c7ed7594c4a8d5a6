"""All that a value holds, in a form that can be compared later to see whether it has changed."""

import dis
from collections import deque
from collections.abc import Hashable, Iterator, Mapping
from functools import cache
from random import Random
from types import CodeType, FunctionType, ModuleType

from squirrel_tui.board.entity import Entity
from squirrel_tui.board.maze import Maze
from squirrel_tui.support.errors import Unforeseeable


def fingerprint(value: object, seen: frozenset[int] = frozenset()) -> Hashable:
    """A class holds its attributes, and a function the variables that it uses from outside."""
    is_ours = str(getattr(value, "__module__", "")).startswith(("squirrel_tui.", "builtins"))
    if id(value) in seen or is_ours or isinstance(value, Entity | ModuleType):
        return id(value)
    if isinstance(value, Random):
        return value.getstate()
    parts: object = value
    if isinstance(value, FunctionType):
        parts = list(_used_by(value))
    elif hasattr(value, "__dict__") and not isinstance(value, Mapping):
        parts = [it for it in vars(value).items() if not it[0].startswith(("__", "_abc"))]
    elif isinstance(value, Mapping):
        parts = list(value.items())
    if isinstance(parts, list | tuple | deque):
        return tuple(fingerprint(part, seen | {id(value)}) for part in parts)
    return repr(value)


def _used_by(function: FunctionType) -> Iterator[object]:
    values = [function.__globals__.get(name) for name in _globals_in(function.__code__)]
    for value in values + [cell.cell_contents for cell in function.__closure__ or ()]:
        if isinstance(value, Entity | Maze) or isinstance(getattr(value, "maze", None), Maze):
            raise Unforeseeable(f"{function.__qualname__} uses a game from outside; use self.maze.")
        yield value


@cache
def _globals_in(code: CodeType) -> list[str]:
    names = [it.argval for it in dis.get_instructions(code) if it.opname.endswith("_GLOBAL")]
    inner = (it for it in code.co_consts if isinstance(it, CodeType))
    return names + [name for it in inner for name in _globals_in(it)]
