"""A few lines of text that repaint only where they change."""

from textual.geometry import Region, Size
from textual.strip import Strip

from squirrel_tui.ui.widgets.toned import Line, Toned


class LinePanel(Toned):
    """As tall as its lines."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: list[Line] = []
        self._width = 0

    def lines(self, width: int) -> list[Line]:
        """What the panel says now. Each kind of panel gives its own."""
        raise NotImplementedError

    def redraw(self) -> None:
        before, self._shown = self._shown, self.lines(self._width)
        if len(before) != len(self._shown):
            self.refresh(layout=True)
        elif changed := [y for y, line in enumerate(self._shown) if line != before[y]]:
            self.refresh(*(Region(0, y, self._width, 1) for y in changed))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        self._width, before, self._shown = width, self._shown, self.lines(width)
        if before != self._shown:
            self.refresh()
        return len(self._shown)

    def render_line(self, y: int) -> Strip:
        return self.strip_of(self._shown[y] if y < len(self._shown) else (), self._width)
