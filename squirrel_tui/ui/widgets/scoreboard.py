"""The scoreboard, and the legend under it."""

from collections import Counter
from collections.abc import Sequence

from squirrel_tui.core.geometry import Position
from squirrel_tui.core.par import star_row
from squirrel_tui.core.view import LegendEntry, Stat, Tone
from squirrel_tui.session.session import Session
from squirrel_tui.ui.widgets.changed import GameChanged
from squirrel_tui.ui.widgets.line_panel import LinePanel
from squirrel_tui.ui.widgets.toned import Line, Span, spread, wrapped

_BAR_WIDTH = 10
_COMPASS = ("↖↑↗", "← →", "↙↓↘")


class Scoreboard(LinePanel):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.shows_compass = False

    def on_game_changed(self, message: GameChanged) -> None:
        self.redraw()

    def lines(self, width: int) -> list[Line]:
        session, view = self.session, self.session.view
        lines = [_stat_line(stat, width) for stat in view.stats(session.par)]
        if session.stars:
            stars = Span(" ".join(star_row(session.stars)), Tone.RICH)
            lines.append(spread((Span("Stars", Tone.QUIET),), (stars,), width))
        elif self.shows_compass and view.player and not view.phase.is_over:
            # Always two lines, since a change of height would lay the whole screen out again.
            needles = wrapped(f"To go: {_compass(view.player, view.goals)}", Tone.GUIDE, width)
            lines += [*needles, ()][:2]
        return lines


class Legend(LinePanel):
    def __init__(self, entries: Sequence[LegendEntry] = ()) -> None:
        super().__init__()
        self._entries = entries

    def show(self, entries: Sequence[LegendEntry]) -> None:
        self._entries = entries
        self.redraw()

    def lines(self, width: int) -> list[Line]:
        rule = (Span("─" * width, Tone.QUIET),)
        rows = [
            spread(
                (Span(tile.label.ljust(2), tile.tone, tile.raised), Span(f" {name}")),
                (Span(value),),
                width,
            )
            for tile, name, value in self._entries
        ]
        return [rule, *rows, rule]


def _stat_line(stat: Stat, width: int) -> Line:
    left: Line = (Span(stat.name, Tone.QUIET),)
    if stat.fullness is not None:
        filled = max(round(stat.fullness * _BAR_WIDTH), stat.fullness > 0)
        tone = Tone.HARM if stat.fullness <= 0.2 else Tone.GOOD
        left += (Span(" " + "█" * filled, tone), Span("░" * (_BAR_WIDTH - filled), Tone.QUIET))
    return spread(left, (Span(stat.value),), width)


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
