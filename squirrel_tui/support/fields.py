"""Reading JSON data that may have been damaged or edited."""

from __future__ import annotations

from typing import TypeVar

from squirrel_tui.support.errors import FileError

T = TypeVar("T")


class Fields:
    """A JSON object whose every field is checked as it is taken."""

    def __init__(self, data: object, name: str) -> None:
        if not isinstance(data, dict):
            raise invalid(name)
        self._data = data

    def _take(self, name: str, kind: type[T]) -> T:
        value = self._data.get(name)
        if type(value) is not kind:  # not isinstance, to which True is a number
            raise invalid(name)
        return value

    def has(self, name: str) -> bool:
        return self._data.get(name) is not None

    def text(self, name: str) -> str:
        return self._take(name, str)

    def flag(self, name: str) -> bool:
        return self._take(name, bool)

    def number(self, name: str) -> int:
        return self._take(name, int)

    def texts(self, name: str) -> list[str]:
        values = self._take(name, list)
        if not all(isinstance(value, str) for value in values):
            raise invalid(name)
        return values

    def part(self, name: str) -> Fields:
        return Fields(self._data.get(name), name)


def invalid(name: str) -> FileError:
    return FileError(f"its {name!r} is missing or not valid")
