"""A turn, shown a little at a time. The game itself has already reached the end of it."""

from collections.abc import Sequence

from squirrel_tui.board.geometry import Position
from squirrel_tui.engine.events import Ate, Event, Moved
from squirrel_tui.engine.view import GameView, Tile, Tone

LONGEST_WALK = 0.36  # seconds
_STEP_TIME = 0.045
_POINTS_TIME = 0.6


class Motion:
    """`tiles` stand in for the view's own, and `points` float where they were won."""

    def __init__(self, view: GameView, events: Sequence[Event]) -> None:
        self._view = view
        self._steps: list[Event] = []
        self._meals: dict[int, Ate] = {}  # by the number of the step
        for event in events:
            if isinstance(event, Moved):
                self._steps.append(event)
            elif isinstance(event, Ate):
                self._meals[len(self._steps)] = event
        self._walk_time = min(LONGEST_WALK, _STEP_TIME * (len(self._steps) - 1))
        self.duration = self._walk_time + (_POINTS_TIME if self._meals else 0)
        self.tiles: dict[Position, Tile] = {}
        self.points: dict[Position, Tile] = {}

    def advance_to(self, seconds: float) -> None:
        count = len(self._steps)
        done = count
        if seconds < self._walk_time:
            done = 1 + int((count - 1) * seconds / self._walk_time)
        self.tiles, self.points = {}, {}
        for step, meal in self._meals.items():
            if step <= done and seconds < self._walk_time * step / count + _POINTS_TIME:
                tone = Tone.HARM if meal.change < 0 else Tone.RICH
                self.points[self._cell(step)] = Tile(f"{meal.change:+,}", tone, raised=True)
        if done < count:
            end = self._cell(count)
            self.tiles[end] = Tile(" ", is_floor=True)
            for step, meal in self._meals.items():
                if step > done:
                    self.tiles[self._cell(step)] = self._view.tile_of(meal.piece)
            origin, here = self._steps[done - 1].cells
            self.tiles[here] = self._view.tile(end)._replace(facing=origin.direction_to(here) or "")

    def _cell(self, step: int) -> Position:
        return self._steps[step - 1].cells[-1]
