"""An overlay, broken into what each cell shows of it."""

from typing import NamedTuple

from squirrel_tui.board.geometry import Position
from squirrel_tui.engine.coach import Overlay
from squirrel_tui.engine.view import Tone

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
        return (_BOLD_ARROWS if self.is_bold else _THIN_ARROWS)[self.left or self.entered]


class Mark(NamedTuple):
    """All that is drawn over one cell."""

    thin: Passage | None = None
    bold: Passage | None = None
    label: str = ""
    is_focus: bool = False


NO_MARK = Mark()


def marks_of(overlay: Overlay) -> dict[Position, Mark]:
    marks = {cell: Mark(label=label) for cell, label in overlay.labels.items()}
    for start, route, tone, is_bold in overlay.strokes:
        passages = zip([start, *start.trail(route)], ["", *route], [*route, ""], strict=True)
        # Backwards, so that a cell which is passed twice shows the first time.
        for cell, entered, left in reversed(list(passages) if route else []):
            thin, bold, label, _ = marks.get(cell, NO_MARK)
            passage = Passage(entered, left, tone, is_bold)
            marks[cell] = Mark(thin, passage, label) if is_bold else Mark(passage, bold, label)
    if overlay.focus:
        marks[overlay.focus] = marks.get(overlay.focus, NO_MARK)._replace(is_focus=True)
    return marks
