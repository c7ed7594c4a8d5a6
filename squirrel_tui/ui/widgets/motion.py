"""A turn, shown a little at a time. The game itself has already reached the end of it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from squirrel_tui.board.geometry import Position
from squirrel_tui.engine.events import Ate, Event, Moved
from squirrel_tui.engine.view import GameView, Tile, Tone

LONGEST_WALK = 0.36  # seconds
_STEP_TIME = 0.045
# Where more happens than a walk, it is to be seen a step at a time.
_LONGEST_CHASE = 2.5
_CHASE_STEP_TIME = 0.135
_POINTS_TIME = 0.6
_FLOOR = Tile(" ", is_floor=True)
_HALF_SUNK = (0, 1)


class Frame(NamedTuple):
    """One picture of the turn."""

    steps_done: int
    sliding: Moved | None = None  # a step that is half made
    sunk: Position | None = None  # where the player is half under the ground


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
        self._frames = _frames_of(self._steps)
        changes = len(self._frames) - 1
        is_a_walk = all(step.piece is None and not _is_a_jump(step) for step in self._steps)
        if is_a_walk:
            self._walk_time = min(LONGEST_WALK, _STEP_TIME * changes)
        else:
            self._walk_time = min(_LONGEST_CHASE, _CHASE_STEP_TIME * changes)
        self.duration = self._walk_time + (_POINTS_TIME if self._meals else 0)
        self.tiles: dict[Position, Tile] = {}
        self.points: dict[Position, Tile] = {}

    def advance_to(self, seconds: float) -> None:
        count = len(self._steps)
        frame = Frame(count)
        if seconds < self._walk_time:
            frame = self._frames[int((len(self._frames) - 1) * seconds / self._walk_time)]
        done = frame.steps_done
        self.points = {}
        for number, meal in self._meals.items():
            if number <= done and seconds < self._walk_time * number / count + _POINTS_TIME:
                tone = Tone.HARM if meal.change < 0 else Tone.RICH
                cell = self._steps[number - 1].cells[1]
                self.points[cell] = Tile(f"{meal.change:+,}", tone, raised=True)
        self.tiles = {}
        for step in reversed(self._steps[done:]):
            self._take_back(step)
        if 0 < done < count:
            self._show_looks(self._steps[done - 1].looks)
        if frame.sliding is not None:
            self._show_halfway(frame.sliding)
        if frame.sunk is not None:
            self.tiles[frame.sunk] = self._tile(frame.sunk)._replace(shift=_HALF_SUNK)

    def _take_back(self, step: Moved) -> None:
        origin, to = step.cells
        if step.piece is None:  # it is the player
            mover = self._tile(to)._replace(facing=origin.direction_to(to) or "")
        else:
            mover = self._view.tile_of(step.piece)
        self.tiles[to] = _FLOOR if step.found is None else self._view.tile_of(step.found)
        self._stand(mover, origin)

    def _show_looks(self, looks: Mapping[Position, Tile]) -> None:
        for cell, look in looks.items():
            tile = self._tile(cell)
            if tile.under is not None:
                self.tiles[cell] = tile._replace(under=look)
            elif not tile.is_floor:  # or it has been taken out of the maze
                self.tiles[cell] = look

    def _show_halfway(self, step: Moved) -> None:
        """Each of the two cells draws its own half."""
        origin, to = step.cells
        right = to.column - origin.column
        down = to.row - origin.row
        mover = self._tile(origin)
        self.tiles[origin] = mover._replace(shift=(right, down))
        self._stand(mover._replace(shift=(-right, -down)), to)

    def _stand(self, mover: Tile, cell: Position) -> None:
        ground = self._tile(cell)
        self.tiles[cell] = mover._replace(under=None if ground.is_floor else ground)

    def _tile(self, cell: Position) -> Tile:
        return self.tiles.get(cell) or self._view.tile(cell)


def _frames_of(steps: list[Moved]) -> list[Frame]:
    frames = []
    for done, step in enumerate(steps):
        origin, to = step.cells
        if _is_a_push(step, steps[done + 1 : done + 2]):
            frames.append(Frame(done, sliding=step))  # the next frame has the player's step too
            continue
        if step.piece is None and _is_a_jump(step):
            frames.append(Frame(done, sunk=origin))
            frames.append(Frame(done + 1, sunk=to))
        frames.append(Frame(done + 1))
    return frames


def _is_a_jump(step: Moved) -> bool:
    origin, to = step.cells
    return origin.direction_to(to) is None


def _is_a_push(step: Moved, following: list[Moved]) -> bool:
    """Whether a piece makes way, and the player takes its cell at once."""
    if step.piece is None or _is_a_jump(step):
        return False
    return any(then.piece is None and then.cells[1] == step.cells[0] for then in following)
