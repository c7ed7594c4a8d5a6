"""The scoreboard."""

from collections import Counter
from collections.abc import Sequence

from textual.containers import HorizontalGroup, VerticalGroup
from textual.reactive import var
from textual.widgets import Label, ProgressBar

from squirrel_tui.board.geometry import Position
from squirrel_tui.engine.par import Par
from squirrel_tui.engine.view import GameView, Stat
from squirrel_tui.ui.widgets.base import GameShown

_COMPASS = ("↖↑↗", "← →", "↙↓↘")
_LOW = 0.2  # of a full bar


class StatRow(HorizontalGroup):
    """A name, perhaps a bar, and a value. A move repaints only the values that changed."""

    def __init__(self, stat: Stat) -> None:
        self._value = Label(stat.value, markup=False, classes="value")
        self._bar = ProgressBar(1, show_percentage=False, show_eta=False)
        bars = [] if stat.fullness is None else [self._bar]
        super().__init__(Label(stat.name, markup=False), *bars, self._value)
        self._stat = stat

    def on_mount(self) -> None:
        self._show_bar()

    def show(self, stat: Stat) -> None:
        before, self._stat = self._stat, stat
        if stat != before:
            # Laying the screen out again costs several moves, so only if the value may wrap.
            may_wrap = max(len(before.value), len(stat.value)) > self._value.size.width
            self._value.update(stat.value, layout=may_wrap)
            self._show_bar()

    def _show_bar(self) -> None:
        if self._stat.fullness is not None and self._bar.is_mounted:
            self._bar.update(progress=self._stat.fullness)
            self._bar.set_class(self._stat.fullness <= _LOW, "-low")


class Scoreboard(VerticalGroup):
    """The game's figures, and the way to whatever is out of view."""

    par: var[Par | None] = var(None, init=False)
    shows_compass = var(False, init=False)

    def __init__(self, view: GameView) -> None:
        super().__init__()
        self._view = view
        self._rows: dict[str, StatRow] = {}
        self._compass = Label(id="compass")

    def on_mount(self) -> None:
        self.mount(self._compass)
        for name in ("par", "shows_compass"):
            self.watch(self, name, self.on_game_changed)

    def on_game_shown(self, message: GameShown) -> None:
        self._view = message.view
        self.on_game_changed()

    def on_game_changed(self) -> None:
        view, stats = self._view, self._view.stats(self.par)
        if [stat.name for stat in stats] != list(self._rows):  # another kind of game
            self.remove_children(self._rows.values())
            self._rows = {stat.name: StatRow(stat) for stat in stats}
            self.mount_all(self._rows.values(), before=self._compass)
        for stat in stats:
            self._rows[stat.name].show(stat)
        self._compass.display = self.shows_compass and view.player is not None
        if self._compass.display and view.player:
            text = f"To go: {_compass(view.player, view.goals)}"
            if text != self._compass.content:
                self._compass.update(text, layout=False)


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
