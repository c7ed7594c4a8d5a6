"""The scoreboard."""

from collections import Counter
from collections.abc import Sequence

from textual.reactive import var

from squirrel_tui.board.geometry import Position
from squirrel_tui.engine.par import Par
from squirrel_tui.engine.view import GameView, Note, Stat, Tone
from squirrel_tui.ui.widgets.line_panel import LinePanel
from squirrel_tui.ui.widgets.messages import GameShown
from squirrel_tui.ui.widgets.toned import Line, spread, wrapped

_BAR_WIDTH = 8
_COMPASS = ("↖↑↗", "← →", "↙↓↘")


class Scoreboard(LinePanel):
    """The game's figures, and the way to whatever is out of view."""

    par: var[Par | None] = var(None)
    shows_compass = var(False)

    def __init__(self, view: GameView) -> None:
        super().__init__()
        self._view = view

    def on_mount(self) -> None:
        for name in ("par", "shows_compass"):
            self.watch(self, name, self.redraw)

    def on_game_changed(self) -> None:
        self.redraw()

    def on_game_shown(self, message: GameShown) -> None:
        self._view = message.view
        self.redraw()

    def lines(self, width: int) -> list[Line]:
        view = self._view
        lines = [line for stat in view.stats(self.par) for line in _stat_lines(stat, width)]
        if self.shows_compass and view.player and not view.phase.is_over:
            # Always two lines, since a change of height would lay the whole screen out again.
            needles = wrapped(f"To go: {_compass(view.player, view.goals)}", Tone.GUIDE, width)
            lines += [*needles, ()][:2]
        return lines


def _stat_lines(stat: Stat, width: int) -> list[Line]:
    left: Line = (Note(stat.name, Tone.QUIET),)
    if stat.fullness is not None:
        filled = max(round(stat.fullness * _BAR_WIDTH), stat.fullness > 0)
        tone = Tone.HARM if stat.fullness <= 0.2 else Tone.GOOD
        left += (Note(" " + "█" * filled, tone), Note("░" * (_BAR_WIDTH - filled), Tone.QUIET))
    if sum(len(note.text) for note in left) + len(stat.value) >= width:
        return [left, spread((Note(),), (Note(stat.value),), width)]
    return [spread(left, (Note(stat.value),), width)]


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
