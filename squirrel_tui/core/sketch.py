"""What a preview, a hint or the review draws over a board."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from squirrel_tui.core.geometry import Position
from squirrel_tui.core.view import Tone


class Stroke(NamedTuple):
    """A directed line. Bold and thin ones differ in shape, so they need no colour."""

    start: Position
    route: str
    tone: Tone = Tone.GUIDE
    is_bold: bool = True


class Sketch(NamedTuple):
    """Lines, a character on each of some pieces, and one cell picked out."""

    strokes: Sequence[Stroke] = ()
    labels: Mapping[Position, str] = {}
    focus: Position | None = None
