"""The scoreboard."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from textual.content import Content
from textual.geometry import Region
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import ProgressBar, Static

from squirrel_tui.board.geometry import Position
from squirrel_tui.engine.par import Par
from squirrel_tui.engine.view import GameView, Stat, Tone
from squirrel_tui.ui.themes import toned
from squirrel_tui.ui.widgets.base import GameShown

_COMPASS = ("↖↑↗", "← →", "↙↓↘")
_USUAL_WIDTH = 22

_LOW = 0.2  # of a full bar


class Scoreboard(Static):
    """The game's figures, and the way to whatever is out of view.

    It is one widget, since a Label for each figure would reach the screen a frame after the maze.
    """

    par: var[Par | None] = var(None, init=False)
    shows_compass = var(False, init=False)

    def __init__(self, view: GameView) -> None:
        super().__init__()
        self._view = view
        self._lines: list[Content] = []
        self._bar: ProgressBar | None = None  # most games have none

    def on_mount(self) -> None:
        for name in ("par", "shows_compass"):
            self.watch(self, name, self.on_game_changed)

    def on_resize(self) -> None:
        self._lines = []  # so that it is laid out again
        self.on_game_changed()

    def on_game_shown(self, message: GameShown) -> None:
        self._view = message.view
        self.on_game_changed()

    def on_game_changed(self) -> None:
        view, width = self._view, self.size.width or _USUAL_WIDTH
        lines = [line for stat in view.stats(self.par) for line in _lines_of(stat, width)]
        if self.shows_compass and view.player:
            # Always two lines, since a change of height would lay the whole screen out again.
            needles = toned(f"To go: {_compass(view.player, view.goals)}", Tone.GUIDE).wrap(width)
            lines += [*needles, Content(" ")][:2]
        before, self._lines = self._lines, lines
        if len(lines) != len(before):
            self.refresh(layout=True)
        elif changed := [y for y, line in enumerate(lines) if line != before[y]]:
            self.refresh(*(Region(0, y, width, 1) for y in changed))  # update() would send all
        self._show_bar(view.fullness)

    def render(self) -> Content:
        return Content("\n").join(self._lines)

    def _show_bar(self, fullness: float | None) -> None:
        if self._bar is None and fullness is not None and isinstance(self.parent, Widget):
            self._bar = ProgressBar(1, show_percentage=False, show_eta=False)
            self.parent.mount(self._bar, before=self)
        if self._bar is not None:
            self._bar.display = fullness is not None
            self._bar.set_class((fullness or 0) <= _LOW, "-low").update(progress=fullness or 0)


@lru_cache(maxsize=32)  # a move changes few of them
def _lines_of(stat: Stat, width: int) -> list[Content]:
    if not stat.name:  # a history, of which the end matters most
        shown = stat.value if len(stat.value) <= width else "…" + stat.value[1 - width :]
        return [toned(shown.rjust(width), Tone.RICH).stylize("bold")]
    name, gap = toned(stat.name, Tone.QUIET), width - len(stat.name)
    if len(stat.value) < gap:
        return [name + stat.value.rjust(gap)]
    return [name, Content(stat.value.rjust(width))]


def _compass(here: Position, goals: Sequence[Position]) -> str:
    """How many goals lie in each of eight directions: "↗2 ←1"."""

    def needle(goal: Position) -> str:
        down, right = goal.row - here.row, goal.column - here.column
        return _COMPASS[_lean(down, right) + 1][_lean(right, down) + 1]

    if len(goals) == 1:  # a count would read as a distance
        return needle(goals[0])
    counts = Counter(map(needle, goals))
    return " ".join(f"{arrow}{counts[arrow]}" for arrow in "↑↗→↘↓↙←↖" if counts[arrow])


def _lean(along: int, across: int) -> int:
    """The sign of an offset, or 0 if it is slight beside the other."""
    return 0 if 3 * abs(along) <= abs(across) else 1 if along > 0 else -1
