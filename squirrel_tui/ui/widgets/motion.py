"""A turn, shown a little at a time. The game itself has already reached the end of it."""

from collections.abc import Sequence

from squirrel_tui.board.geometry import Position
from squirrel_tui.engine.events import Ate, Event, Moved
from squirrel_tui.engine.view import GameView, Tile, Tone

LONGEST_WALK = 0.36  # seconds
_STEP_TIME = 0.045
# Where pieces answer a move, their steps are to be seen one by one.
_LONGEST_CHASE = 2.5
_CHASE_STEP_TIME = 0.135
_POINTS_TIME = 0.6
_FLOOR = Tile(" ", is_floor=True)


class Motion:
    """`tiles` stand in for the view's own, and `points` float where they were won."""

    def __init__(self, view: GameView, events: Sequence[Event]) -> None:
        self._view = view
        self._steps: list[Moved] = []
        self._meals: dict[int, Ate] = {}  # by the number of the step
        for event in events:
            if isinstance(event, Moved):
                self._steps.append(event)
            elif isinstance(event, Ate) and self._steps:
                self._meals[len(self._steps)] = event
        if any(step.piece is not None for step in self._steps):
            self._walk_time = min(_LONGEST_CHASE, _CHASE_STEP_TIME * (len(self._steps) - 1))
        else:
            self._walk_time = min(LONGEST_WALK, _STEP_TIME * (len(self._steps) - 1))
        self.duration = self._walk_time + (_POINTS_TIME if self._meals else 0)
        self.tiles: dict[Position, Tile] = {}
        self.points: dict[Position, Tile] = {}

    def advance_to(self, seconds: float) -> None:
        view = self._view
        count = len(self._steps)
        is_walking = seconds < self._walk_time
        done = 1 + int((count - 1) * seconds / self._walk_time) if is_walking else count
        self.tiles = {}
        self.points = {}
        for number, meal in self._meals.items():
            if number <= done and seconds < self._walk_time * number / count + _POINTS_TIME:
                tone = Tone.HARM if meal.change < 0 else Tone.RICH
                cell = self._steps[number - 1].cells[1]
                self.points[cell] = Tile(f"{meal.change:+,}", tone, raised=True)
        for step in reversed(self._steps[done:]):  # those still to be shown are taken back
            origin, to = step.cells
            if step.piece is None:  # it is the player
                mover = self.tiles.get(to) or view.tile(to)
            else:
                mover = view.tile_of(step.piece)
            self.tiles[to] = _FLOOR if step.found is None else view.tile_of(step.found)
            self.tiles[origin] = mover._replace(facing=origin.direction_to(to) or "")
