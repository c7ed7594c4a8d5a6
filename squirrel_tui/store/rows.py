"""Reading rows without trusting them. After damage, any column may hold any type, or NULL."""

from collections.abc import Iterable
from types import UnionType
from typing import Any


def sound(rows: Iterable[tuple[Any, ...]], *kinds: type | UnionType) -> list[tuple[Any, ...]]:
    """The rows whose values are each of the kind given for its column."""
    return [row for row in rows if all(map(isinstance, row, kinds))]
