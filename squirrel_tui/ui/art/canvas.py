"""A cell's worth of characters to draw on, and the sprites of art.toml to draw."""

import tomllib
from functools import cache
from itertools import groupby
from pathlib import Path
from textwrap import dedent
from typing import Any

from rich.cells import cell_len
from rich.color import Color
from rich.segment import Segment
from rich.style import Style

from squirrel_tui.engine.view import Tile


class Canvas:
    """A character is two pixels, one above the other: the upper half block shows both."""

    def __init__(self, width: int, height: int, paper: Style) -> None:
        self.width = width
        self.height = height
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
            top = y - y % 2
            paper = self._paper.bgcolor
            upper = self._pixels.get((x, top), paper)
            lower = self._pixels.get((x, top + 1), paper)
            self._characters[y // 2][x] = _half_blocks(upper, lower)

    def rows(self) -> list[list[Segment]]:
        return [
            [
                Segment("".join(character for character, _ in run), style)
                for style, run in groupby(row, key=lambda drawn: drawn[1])
            ]
            for row in self._characters
        ]


@cache
def _half_blocks(upper: str | Color | None, lower: str | Color | None) -> tuple[str, Style]:
    if upper == lower:
        return " ", Style(bgcolor=lower)
    return "▀", Style(color=upper, bgcolor=lower)


CLEAR = "."


@cache
def art() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("art.toml").read_text(encoding="utf-8"))


def palette(theme: str) -> dict[str, str]:
    """Empty for a theme with too few colours for art."""
    return dict(art()["colours"].get(theme, {}))


def picture_of(tile: Tile) -> str:
    """A pose with no picture of its own gets the usual one, unless the piece has left the cell."""
    if not tile.pose:
        return tile.art
    posed = f"{tile.pose}-{tile.art}"
    if posed in art()["sprites"]:
        return posed
    return "" if tile.is_floor else tile.art


@cache
def sprite(name: str, facing: str, room: int) -> list[str]:
    """The rows of the largest picture that fits a square of `room` pixels; none if none does.

    In place of a name, a piece of the user's own gives the picture itself.
    """
    sprites = art()["sprites"]
    texts = sprites.get(name, [name])
    drawings = [_squared(dedent(text).strip("\n").rstrip().splitlines()) for text in texts]
    # A picture that fills half of its cell looks lost, so the most detailed one may be doubled.
    drawings += [_doubled(rows) for rows in drawings[-1:]]
    fitting: list[list[str]] = [[], *(rows for rows in drawings if len(rows) <= room)]
    rows = max(fitting, key=len)
    return [row[::-1] for row in rows] if facing == "l" else rows


def _squared(rows: list[str]) -> list[str]:
    width = max(map(len, rows), default=0)
    above = [""] * ((width - len(rows)) // 2)
    rows = above + rows + [""] * (width - len(rows) - len(above))
    return [row.ljust(width).center(len(rows)).replace(" ", CLEAR) for row in rows]


def _doubled(rows: list[str]) -> list[str]:
    return ["".join(pixel * 2 for pixel in row) for row in rows for _ in range(2)]
