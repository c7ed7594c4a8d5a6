"""Running a user's file only for what it defines. Meanwhile, `play` is skipped."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from types import ModuleType

_is_loading = ContextVar("is_loading", default=False)


@contextmanager
def loading_a_file() -> Iterator[None]:
    token = _is_loading.set(True)
    try:
        yield
    finally:
        _is_loading.reset(token)


def is_loading_a_file() -> bool:
    return _is_loading.get()


def run_as_module(name: str, path: str | Path, source: bytes) -> ModuleType:
    file = Path(path).resolve()
    if str(file.parent) not in sys.path:
        sys.path.append(str(file.parent))  # for its own helpers
    module = ModuleType(name)
    module.__file__ = str(file)
    sys.modules[name] = module
    with loading_a_file():
        exec(compile(source, path, "exec"), vars(module))
    return module
