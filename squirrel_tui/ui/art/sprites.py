"""Reading art.toml, and fitting its sprites to a cell."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

CLEAR = "."


@cache
def _art() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("art.toml").read_text(encoding="utf-8"))


def palette(theme: str) -> dict[str, str]:
    """Empty for a theme with too few colours for art."""
    return dict(_art()["colours"].get(theme, {}))


def sprite(name: str, facing: str, room: int) -> list[str]:
    """The rows of the largest picture that fits a square of `room` pixels; none if none does."""
    sprites = _art()["sprites"]
    drawings = [text.split() for text in sprites.get(f"{name}-{facing}") or sprites.get(name, [])]
    # A picture that fills half of its cell looks lost, so the most detailed one may be doubled.
    drawings += [_doubled(rows) for rows in drawings[-1:]]
    fitting: list[list[str]] = [[], *(rows for rows in drawings if len(rows) <= room)]
    rows = max(fitting, key=len)
    return [row[::-1] for row in rows] if facing == "l" else rows


def _doubled(rows: list[str]) -> list[str]:
    return ["".join(pixel * 2 for pixel in row) for row in rows for _ in range(2)]
