"""A sketch, broken into what each cell shows of it."""

from typing import NamedTuple

from squirrel_tui.board.geometry import Position
from squirrel_tui.engine.coach import Sketch
from squirrel_tui.engine.view import Tone

_BOLD_ARROWS = dict(zip("udlr", "▲▼◄►", strict=True))
_THIN_ARROWS = dict(zip("udlr", "↑↓←→", strict=True))


class Link(NamedTuple):
    """A line's passage through one cell. At its start or its end, one direction is empty."""

    entered: str
    left: str
    tone: Tone
    is_bold: bool

    @property
    def arrow(self) -> str:
        return (_BOLD_ARROWS if self.is_bold else _THIN_ARROWS)[self.left or self.entered]


class Mark(NamedTuple):
    """All that is drawn over one cell."""

    thin: Link | None = None
    bold: Link | None = None
    label: str = ""
    is_focus: bool = False


NO_MARK = Mark()


def marks_of(sketch: Sketch) -> dict[Position, Mark]:
    marks = {cell: Mark(label=label) for cell, label in sketch.labels.items()}
    for start, route, tone, is_bold in sketch.strokes:
        passages = zip([start, *start.trail(route)], ["", *route], [*route, ""], strict=True)
        # Backwards, so that a cell which is passed twice shows the first time.
        for cell, entered, left in reversed(list(passages) if route else []):
            thin, bold, label, _ = marks.get(cell, NO_MARK)
            link = Link(entered, left, tone, is_bold)
            marks[cell] = Mark(thin, link, label) if is_bold else Mark(link, bold, label)
    if sketch.focus:
        marks[sketch.focus] = marks.get(sketch.focus, NO_MARK)._replace(is_focus=True)
    return marks
