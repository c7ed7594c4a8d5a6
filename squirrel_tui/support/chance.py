"""Seeded chance that comes out the same on every system and Python version.

Python keeps only `Random.random()` stable across versions, so everything here is built on it.
Do not call `choice`, `shuffle` or `randrange`, and never let the order of a set decide a deal.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def fresh_seed() -> str:
    """A seed short enough to read out to a friend."""
    return str(between(Random(), 100_000, 999_999))


def spelled_seed(seed: str) -> str:
    """A seed as it is shown. What cannot be seen is spelled out, as in a_U+00A0_b."""
    return "".join(it if it.isprintable() else f"_U+{ord(it):04X}_" for it in seed)


def seed_from_spelling(text: str) -> str:
    seed = re.sub(r"_U\+((?:10|[0-9A-F])?[0-9A-F]{4})_", lambda it: chr(int(it[1], 16)), text)
    return seed if spelled_seed(seed) == text else text


def seeded(*words: object) -> Random:
    text = unicodedata.normalize("NFC", "/".join(map(str, words)))
    return Random(int.from_bytes(text.encode("utf-8", "surrogatepass")))


def between(chance: Random, low: int, high: int) -> int:
    """A whole number from `low` to `high`, both included."""
    return low + int(chance.random() * (high - low + 1))


def pick(chance: Random, choices: Sequence[T]) -> T:
    return choices[between(chance, 0, len(choices) - 1)]


def shuffled(chance: Random, items: Iterable[T]) -> list[T]:
    return sorted(items, key=lambda _: chance.random())
