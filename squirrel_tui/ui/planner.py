"""The cell that the player is pointing at, and the ways there."""

from contextlib import suppress
from itertools import islice

from squirrel_tui.core.errors import Refused
from squirrel_tui.core.geometry import Position
from squirrel_tui.core.guide import Guide, Way
from squirrel_tui.core.sketch import Sketch, Stroke
from squirrel_tui.core.view import Note, Tone


class Planner:
    """Lasts until the player moves. The first of `ways` is the one that Enter would take."""

    def __init__(self, guide: Guide, start: Position) -> None:
        self._guide = guide
        self._start = start
        self._targets: list[Position] = []
        self._further_targets = guide.targets()
        self.cell: Position | None = None
        self.ways: list[Way] = []

    def point_at(self, cell: Position | None) -> None:
        if cell != self.cell:
            self.cell, self.ways = cell, []
            with suppress(Refused):  # a wall has no way to it, and needs no message
                self.ways = self._guide.ways_to(cell) if cell else []

    def point_at_next_piece(self, step: int) -> None:
        targets = self._targets
        index = 0 if step > 0 else -1
        if self.cell in targets:
            index = targets.index(self.cell) + step
        # In a vast maze, finding every piece takes a moment, so find only as many as are needed.
        targets += islice(
            self._further_targets, max(index + 1 - len(targets), 0) if index >= 0 else None
        )
        if targets:
            self.point_at(targets[index % len(targets)])

    def switch_way(self) -> None:
        self.ways = self.ways[1:] + self.ways[:1]

    def route(self, *, is_clicked: bool) -> str:
        """The way shown. A fatal one is refused, unless the click was on what kills."""
        if self.ways[0].is_fatal and (self.ways[0].tolls or not is_clicked):
            raise Refused(f"Not walked. {self.notes()[0].text}")
        return self.ways[0].route

    def sketch(self) -> Sketch:
        strokes = [
            Stroke(self._start, way.route, _tone_of(way), is_bold=way is self.ways[0])
            for way in reversed(self.ways[:2])
        ]
        return Sketch(strokes, focus=self.cell if strokes else None)

    def notes(self) -> list[Note]:
        if not self.ways or self.cell is None:
            return []
        way, *others = self.ways
        notes = [Note(self._guide.describe(self.cell, way), _tone_of(way), raised=way.is_fatal)]
        if others:
            lead = "Fatal" if others[0].is_fatal else "p or right-click"
            notes.append(Note(f"{lead}: {others[0].cost}", _tone_of(others[0])))
        return notes


def _tone_of(way: Way) -> Tone:
    if way.is_fatal:
        return Tone.HARM
    return Tone.RICH if way.tolls else Tone.GUIDE
