"""Whether a user's file is being run only for what it defines. If so, `play` is skipped."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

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
