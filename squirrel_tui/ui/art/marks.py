"""An overlay, taken apart into what is drawn over each cell."""

from math import ceil
from typing import NamedTuple

from squirrel_tui.board.geometry import Position
from squirrel_tui.engine.coach import Overlay, Stroke
from squirrel_tui.engine.view import Tile, Tone

SHADES = 4

_BOLD_ARROWS = dict(zip("udlr", "▲▼◄►", strict=True))
_THIN_ARROWS = dict(zip("udlr", "↑↓←→", strict=True))


class Passage(NamedTuple):
    """A line's passage through one cell. At its start or its end, one direction is empty."""

    entered: str
    left: str
    tone: Tone
    is_bold: bool

    @property
    def arrow(self) -> str:
        arrows = _BOLD_ARROWS if self.is_bold else _THIN_ARROWS
        return arrows[self.left or self.entered]


class Mark(NamedTuple):
    """All that is drawn over one cell. A line runs in one of two lanes, a bold and a thin one."""

    thin: Passage | None = None
    bold: Passage | None = None
    label: str = ""
    steps: str = ""  # such as "1&3": the moves that end here, on a route that crosses itself
    is_focus: bool = False
    shade: int = 0  # up to SHADES
    ghost: Tile | None = None


NO_MARK = Mark()


def marks_of(overlay: Overlay) -> dict[Position, Mark]:
    marks: dict[Position, Mark] = {}
    for cell, label in overlay.labels.items():
        marks[cell] = Mark(label=label)
    hottest = max(overlay.heat.values(), default=1)
    for cell, heat in overlay.heat.items():
        marks[cell] = Mark(shade=ceil(SHADES * heat / hottest))
    for stroke in overlay.strokes:
        if stroke.route:
            _add_stroke(marks, stroke)
        if stroke.is_numbered:
            _add_numbers(marks, stroke)
    for cell, ghost in overlay.ghosts.items():
        marks[cell] = marks.get(cell, NO_MARK)._replace(ghost=ghost)
    if overlay.focus:
        marks[overlay.focus] = marks.get(overlay.focus, NO_MARK)._replace(is_focus=True)
    return marks


def _add_stroke(marks: dict[Position, Mark], stroke: Stroke) -> None:
    """A bold line that comes back to a cell joins up with itself."""
    passed: set[Position] = set()
    ways_in = ["", *stroke.route]
    ways_out = [*stroke.route, ""]
    for cell, entered, left in zip(stroke.cells, ways_in, ways_out, strict=True):
        mark = marks.get(cell, NO_MARK)
        passage = Passage(entered, left, stroke.tone, stroke.is_bold)
        if stroke.is_bold and cell not in passed:
            marks[cell] = mark._replace(bold=passage)
        elif mark.thin is None:
            marks[cell] = mark._replace(thin=passage)
        passed.add(cell)


def _add_numbers(marks: dict[Position, Mark], stroke: Stroke) -> None:
    for number, cell in enumerate(stroke.cells[1:], 1):
        mark = marks[cell]
        steps = f"{mark.steps}&{number}" if mark.steps else str(number)
        marks[cell] = mark._replace(steps=steps)
