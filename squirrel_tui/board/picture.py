"""A board as a picture, which a notebook shows in place of its text."""

from collections.abc import Sequence
from html import escape
from itertools import product

from squirrel_tui.board.maze_file import WALL

_SIDE = 32  # pixels
_MOST_CELLS = 20_000  # a larger board is shown as text
_COLOURS = {
    "@": "#ff9a4a",
    "A": "#e6c9a3",
    "P": "#ffd54a",
    "C": "#e08af0",
    "F": "#ff6b5e",
    "L": "#c08a55",
    "O": "#a8a29a",
}


def as_svg(rows: Sequence[Sequence[str]]) -> str | None:
    """Each cell is given as its label."""
    if len(rows) * len(rows[0]) > _MOST_CELLS:
        return None
    width = max(_SIDE, *(12 * len(label) for row in rows for label in row))
    shapes = ['<rect width="100%" height="100%" fill="#20241f"/>']
    for y, x in product(range(len(rows)), range(len(rows[0]))):
        label = rows[y][x]
        box = f'<rect x="{x * width}" y="{y * _SIDE}" width="{width}" height="{_SIDE}"'
        if label == WALL:
            shapes.append(f'{box} fill="#3f7d3a" shape-rendering="crispEdges"/>')
        elif label.strip(" ·"):
            colour = _COLOURS.get(label[0], "#8fd3f4")
            middle = (x + 0.5) * width
            shapes.append(f'{box} rx="14" fill="{colour}" stroke="#20241f" stroke-width="3"/>')
            shapes.append(f'<text x="{middle}" y="{y * _SIDE + 22}">{escape(label)}</text>')
    size = f'width="{width * len(rows[0])}" height="{_SIDE * len(rows)}"'
    font = 'font-family="sans-serif" font-weight="bold" text-anchor="middle"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>{"".join(shapes)}</svg>'
