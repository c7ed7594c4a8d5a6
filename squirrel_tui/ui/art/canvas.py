"""A cell's worth of characters to draw on, and the sprites of art.toml to draw."""

import tomllib
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style


class Canvas:
    """A character is two pixels, one above the other: the upper half block shows both."""

    def __init__(self, width: int, height: int, paper: Style) -> None:
        self.width, self.height = width, height
        self._paper = paper
        self._characters = [[(" ", paper)] * width for _ in range(height)]
        self._pixels: dict[tuple[int, int], str] = {}

    def write(self, x: int, y: int, text: str, style: Style) -> None:
        """The text is cut at the edges. Unless it is reversed, it keeps the paper's colour."""
        if not style.reverse:
            style += Style(bgcolor=self._paper.bgcolor)
        for column, character in enumerate(text, x):
            if 0 <= column < self.width and 0 <= y < self.height:
                self._characters[y][column] = character if cell_len(character) == 1 else "?", style

    def dot(self, x: int, y: int, colour: str) -> None:
        if 0 <= x < self.width and 0 <= y < 2 * self.height:
            self._pixels[x, y] = colour
            upper, lower = (
                self._pixels.get((x, y - y % 2 + half), self._paper.bgcolor) for half in (0, 1)
            )
            if upper == lower:
                self._characters[y // 2][x] = " ", Style(bgcolor=lower)
            else:
                self._characters[y // 2][x] = "▀", Style(color=upper, bgcolor=lower)

    def rows(self) -> list[list[Segment]]:
        return [
            [
                Segment("".join(character for character, _ in run), style)
                for style, run in groupby(row, key=lambda drawn: drawn[1])
            ]
            for row in self._characters
        ]


CLEAR = "."


@cache
def art() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("art.toml").read_text(encoding="utf-8"))


def palette(theme: str) -> dict[str, str]:
    """Empty for a theme with too few colours for art."""
    return dict(art()["colours"].get(theme, {}))


def sprite(name: str, facing: str, room: int) -> list[str]:
    """The rows of the largest picture that fits a square of `room` pixels; none if none does."""
    sprites = art()["sprites"]
    drawings = [text.split() for text in sprites.get(f"{name}-{facing}") or sprites.get(name, [])]
    # A picture that fills half of its cell looks lost, so the most detailed one may be doubled.
    drawings += [_doubled(rows) for rows in drawings[-1:]]
    fitting: list[list[str]] = [[], *(rows for rows in drawings if len(rows) <= room)]
    rows = max(fitting, key=len)
    return [row[::-1] for row in rows] if facing == "l" else rows


def _doubled(rows: list[str]) -> list[str]:
    return ["".join(pixel * 2 for pixel in row) for row in rows for _ in range(2)]
