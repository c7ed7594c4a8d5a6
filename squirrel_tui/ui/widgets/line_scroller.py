"""Many lines of text, of which only those in view are drawn."""

from collections.abc import Sequence

from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from squirrel_tui.ui.widgets.toned import Line, Toned


class LineScroller(Toned, ScrollView, can_focus=False):
    """Scrolls up and down only."""

    def __init__(self, lines: Sequence[Line] = ()) -> None:
        super().__init__()
        self.show(lines)

    def show(self, lines: Sequence[Line]) -> None:
        self._lines = lines
        self.virtual_size = Size(1, len(lines))  # it never scrolls sideways
        self.refresh()

    def render_line(self, y: int) -> Strip:
        y += self.scroll_offset.y
        return self.strip_of(self._lines[y] if y < len(self._lines) else (), self.size.width)
