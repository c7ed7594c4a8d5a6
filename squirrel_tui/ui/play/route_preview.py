"""The cell that the player is pointing at, and the ways there."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from textual.content import Content

from squirrel_tui.board.geometry import Position
from squirrel_tui.engine.coach import Overlay, RouteFinder, Stroke, Way
from squirrel_tui.engine.commands import Choose, Command, Step, Walk
from squirrel_tui.engine.game import Game
from squirrel_tui.engine.view import Phase, Tone
from squirrel_tui.search.budget import OutOfBudget, Stop, never
from squirrel_tui.support.errors import Refused
from squirrel_tui.ui.controls import Controls
from squirrel_tui.ui.themes import toned


class RoutePreview:
    """Lasts until the player moves. The first of `ways` is the one that Enter would take."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._targets: list[Position] = []
        self._awaits_second_click = False
        self.pointer: Position | None = None  # which `cell` follows once the input has been read
        self.cell: Position | None = None
        self.ways: list[Way] = []

    @cached_property
    def _finder(self) -> RouteFinder | None:
        return self._game.route_finder() if self._game.view.phase is Phase.PLAYING else None

    @cached_property
    def _further_targets(self) -> Iterator[Position]:
        return self._finder.targets() if self._finder else iter(())

    def point_at(self, cell: Position | None, stop: Stop = never) -> None:
        if cell == self.cell:
            return
        self.cell = cell
        self.ways = []
        self._awaits_second_click = False
        if cell is None or self._finder is None:
            return
        self._finder.stop = stop
        try:
            self.ways = self._finder.ways_to(cell)
        except Refused:
            pass  # a wall has no way to it, and needs no message
        except OutOfBudget:
            # Nothing was shown, so a click on this cell must begin afresh.
            self.cell = None
            self.pointer = None

    def point_at_next_piece(self, step: int, stop: Stop = never) -> None:
        """`step` is 1 or -1. If this is stopped, the preview is of no more use."""
        if self._finder is None:
            return
        self._finder.stop = stop
        targets = self._targets
        index = 0 if step > 0 else -1
        if self.cell in targets:
            index = targets.index(self.cell) + step
        # In a vast maze, finding every piece takes a moment, so find only as many as are needed.
        if index < 0:
            targets.extend(self._further_targets)
        elif index == len(targets):
            targets.extend(islice(self._further_targets, 1))
        if targets:
            self.point_at(targets[index % len(targets)], stop)

    def switch_way(self) -> None:
        self.ways = self.ways[1:] + self.ways[:1]

    def walk(self) -> Walk:
        """Along the way shown. Raises Refused if that would kill, or not get there."""
        if not self.ways[0].is_safe:
            raise Refused(f"Not walked. {self.description()}")
        return Walk(self.ways[0].route)

    def click(self, cell: Position) -> Command | None:
        """None if the way has a toll that the player has not yet been shown."""
        was_shown = cell in (self.pointer, self.cell)
        self.pointer = cell
        self.point_at(cell)
        if not self.ways:
            return Choose(cell)
        if self.ways[0].is_barred:
            return self.walk()  # which refuses, and says why
        if not self.ways[0].tolls:  # to click on a poison is to ask for it, fatal or not
            return Walk(self.ways[0].route)
        self._awaits_second_click = not was_shown and not self.ways[0].is_fatal
        return self.walk() if was_shown else None

    def press(self, cell: Position) -> Command | None:
        """For controls that cannot hover: the first press only shows the way, and gives None."""
        player = self._game.view.player
        direction = player.direction_to(cell) if player else None
        if direction is not None:
            return Step(direction)
        if cell == self.cell:
            return self.click(cell)
        self.point_at(cell)
        return None if self.ways else Choose(cell)

    def overlay(self) -> Overlay:
        start = self._game.view.player
        strokes = [
            Stroke(start, way.route, _tone_of(way), way is self.ways[0], way.trail)
            for way in reversed(self.ways[:2])
            if start
        ]
        return Overlay(strokes, focus=self.cell, ghosts=self.ways[0].ghosts)

    def description(self) -> str:
        """Empty if no way is shown."""
        if not self.ways or self._finder is None or self.cell is None:
            return ""
        return self._finder.describe(self.cell, self.ways[0])

    def notes(self, controls: Controls) -> list[Content]:
        if not self.ways:
            return []
        way, *others = self.ways
        notes = [toned(self.description(), _tone_of(way), raised=way.is_fatal)]
        if self._awaits_second_click:
            notes.append(toned(controls.to_pay))
        elif others:
            lead = "A shorter way is fatal" if others[0].is_fatal else controls.to_switch_way
            notes.append(toned(f"{lead}: {others[0].cost}", _tone_of(others[0])))
        if way.is_safe and controls.to_walk:
            notes.append(toned(controls.to_pay if way.tolls else controls.to_walk, Tone.QUIET))
        return notes


def _tone_of(way: Way) -> Tone:
    if not way.is_safe:
        return Tone.HARM
    return Tone.RICH if way.tolls else Tone.GUIDE
