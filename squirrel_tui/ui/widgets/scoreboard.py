"""The scoreboard."""

from collections import Counter
from collections.abc import Sequence
from textwrap import wrap

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region, Size
from textual.reactive import var
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import ProgressBar

from squirrel_tui.board.geometry import Position
from squirrel_tui.engine.par import Par
from squirrel_tui.engine.view import GameView, Stat, Tone
from squirrel_tui.ui.widgets.base import GameShown, Painted

_COMPASS = ("↖↑↗", "← →", "↙↓↘")
_USUAL_WIDTH = 22
_LOW = 0.2  # of a full bar

Line = list[tuple[str, Tone]]


class Scoreboard(Painted):
    """The game's figures, and the way to whatever is out of view.

    It changes on every move, so it draws its own lines. A Static would lay all of them out again,
    which takes a fifth of the time between a key and the screen.
    """

    par: var[Par | None] = var(None, init=False)
    shows_compass = var(False, init=False)
    shows_details = var(True, init=False)

    def __init__(self, view: GameView) -> None:
        super().__init__()
        self._view = view
        self._lines: list[Line] = []
        self._bar: ProgressBar | None = None  # most games have none

    def on_mount(self) -> None:
        for name in ("par", "shows_compass", "shows_details"):
            self.watch(self, name, self.on_game_changed)

    def repaint(self) -> None:
        self.on_game_changed()
        self.refresh()

    def on_game_shown(self, message: GameShown) -> None:
        self._view = message.view
        self.on_game_changed()

    def on_game_changed(self) -> None:
        width = self.size.width or _USUAL_WIDTH
        before = self._lines
        self._lines = self._lines_for(width)
        if len(self._lines) != len(before):
            self.refresh(layout=True)
        else:
            changed = [y for y, line in enumerate(self._lines) if line != before[y]]
            if changed:
                self.refresh(*(Region(0, y, width, 1) for y in changed))
        self._show_bar(self._view.fullness)

    def _lines_for(self, width: int) -> list[Line]:
        view = self._view
        lines: list[Line] = []
        for stat in view.stats(self.par):
            if self.shows_details or not stat.is_a_detail:
                lines += _lines_of(stat, width)
        if self.shows_compass and view.player:
            # Always two lines, since a change of height would lay the whole screen out again.
            needles = wrap(f"To go: {_compass(view.player, view.goals)}", width)
            for text in [*needles, ""][:2]:
                lines.append([(text, Tone.GUIDE)])
        return lines

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines)

    def render_line(self, y: int) -> Strip:
        segments = []
        for text, tone in self._lines[y] if y < len(self._lines) else []:
            ink = self.painter.style_of(tone).color
            segments.append(Segment(text, Style(color=ink, bold=tone is Tone.RICH)))
        paper = self.visual_style.rich_style
        return Strip(segments).adjust_cell_length(self.size.width).apply_style(paper)

    def _show_bar(self, fullness: float | None) -> None:
        if self._bar is None and fullness is not None and isinstance(self.parent, Widget):
            self._bar = ProgressBar(1, show_percentage=False, show_eta=False)
            self.parent.mount(self._bar, before=self)
        if self._bar is not None:
            self._bar.display = fullness is not None
            self._bar.set_class((fullness or 0) <= _LOW, "-low")
            self._bar.update(progress=fullness or 0)


def _lines_of(stat: Stat, width: int) -> list[Line]:
    if not stat.name:  # a history, of which the end matters most
        shown = stat.value if len(stat.value) <= width else "…" + stat.value[1 - width :]
        return [[(shown.rjust(width), Tone.RICH)]]
    name = (stat.name, Tone.QUIET)
    gap = width - len(stat.name)
    if len(stat.value) < gap:
        return [[name, (stat.value.rjust(gap), Tone.NORMAL)]]
    return [[name], [(stat.value.rjust(width), Tone.NORMAL)]]


def _compass(here: Position, goals: Sequence[Position]) -> str:
    """How many goals lie in each of eight directions: "↗2 ←1"."""

    def needle(goal: Position) -> str:
        down = goal.row - here.row
        right = goal.column - here.column
        return _COMPASS[_lean(down, right) + 1][_lean(right, down) + 1]

    if len(goals) == 1:  # a count would read as a distance
        return needle(goals[0])
    counts = Counter(map(needle, goals))
    return " ".join(f"{arrow}{counts[arrow]}" for arrow in "↑↗→↘↓↙←↖" if counts[arrow])


def _lean(along: int, across: int) -> int:
    """The sign of an offset, or 0 if it is slight beside the other."""
    return 0 if 3 * abs(along) <= abs(across) else 1 if along > 0 else -1
