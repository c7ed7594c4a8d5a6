"""The board of either game, drawn a line at a time so that its size costs nothing."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.reactive import var
from textual.scroll_view import ScrollView
from textual.strip import Strip

from squirrel_tui.core.geometry import Position
from squirrel_tui.core.sketch import Sketch
from squirrel_tui.core.view import Tone, View
from squirrel_tui.ui.widgets.marks import NO_MARK, Mark, marks_of
from squirrel_tui.ui.widgets.messages import GameChanged, GameShown
from squirrel_tui.ui.widgets.toned import Toned

# The largest size at which the whole board fits is used, or else the last.
_SYMBOL_CELLS = (Size(2, 1), Size(1, 1))
_CARD_CELLS = (Size(8, 3), Size(7, 2), Size(6, 2), Size(5, 2))
_LEFT_BUTTON, _RIGHT_BUTTON = 1, 3
_CAMERA_MARGIN = 3


class MazeView(Toned, ScrollView, can_focus=False):
    """Draws a view's tiles, and reports which cell the mouse is on."""

    COMPONENT_CLASSES = {"maze--checker"}

    sketch = var(Sketch(), init=False)

    @dataclass
    class Pressed(Message):
        """A cell was clicked."""

        cell: Position
        is_right_button: bool = False

    @dataclass
    class Hovered(Message):
        """The pointer is over another cell, or over none."""

        cell: Position | None

    @dataclass
    class Fitted(Message):
        """The board has been laid out anew."""

        is_whole: bool

    def __init__(self, view: View) -> None:
        super().__init__()
        self._view = view
        self._marks: dict[Position, Mark] = {}
        self._hovered: Position | None = None
        self._cell = Size(1, 1)
        self._margin = Offset()
        self._room = Size()

    # What is shown.

    def on_game_shown(self, message: GameShown) -> None:
        if message.view is self._view:
            self.refresh()
            self._follow()
        else:
            self._view = message.view
            self._fit()

    def watch_sketch(self) -> None:
        before, self._marks = self._marks, marks_of(self.sketch)
        self._repaint(cell for cell, _ in before.items() ^ self._marks.items())

    def bring_into_view(self, cell: Position | None = None) -> None:
        """Move the camera to a cell, or to the player, if it is not well inside the view."""
        self._follow(cell)

    def on_game_changed(self, message: GameChanged) -> None:
        if self._view.phase.is_over:  # an ending may reveal the board
            self.refresh()
        else:
            self._repaint(cell for event in message.events for cell in event.cells)
        self._follow()

    # Layout and the camera.

    def pan(self, across: int, down: int) -> None:
        """Move the camera by half a view."""
        width, height = self.size
        self.scroll_relative(across * width // 2, down * height // 2, animate=False)

    def on_resize(self) -> None:
        if self.size != self._room:
            self._fit()

    def _fit(self) -> None:
        view, room = self._view, self.size
        for cell in _SYMBOL_CELLS if view.label_width == 1 else _CARD_CELLS:
            board = Size(view.columns * cell.width, view.rows * cell.height)
            if board.width <= room.width and board.height <= room.height:
                break
        self._cell, self._room, self.virtual_size = cell, room, board
        self._margin = Offset(
            (room.width - board.width) // 2, (room.height - board.height) // 2
        ).clamped
        self.post_message(self.Fitted(board.width <= room.width and board.height <= room.height))
        self.refresh()
        self.call_after_refresh(self._follow, centre=True)

    def _follow(self, cell: Position | None = None, *, centre: bool = False) -> None:
        """Move the camera in jumps, since each scroll repaints the whole view."""
        target = cell or self._view.player or self.sketch.focus
        if target is None or not (self.max_scroll_x or self.max_scroll_y):
            return
        spot, window = self._region_of(target), self.scrollable_size
        x, y = self.scroll_offset
        if centre or not _is_well_inside(spot.x, spot.width, window.width):
            x += spot.x + (spot.width - window.width) // 2
        if centre or not _is_well_inside(spot.y, spot.height, window.height):
            y += spot.y + (spot.height - window.height) // 2
        camera = Offset(x, y).clamp(self.max_scroll_x + 1, self.max_scroll_y + 1)
        if camera != self.scroll_offset:
            self.scroll_to(*camera, animate=False, force=True)

    def _region_of(self, cell: Position) -> Region:
        width, height = self._cell
        corner = Offset((cell.column - 1) * width, (cell.row - 1) * height)
        return Region.from_offset(corner + self._margin - self.scroll_offset, self._cell)

    def _repaint(self, cells: Iterable[Position]) -> None:
        window = self._room.region
        if regions := [it for it in map(self._region_of, cells) if window.overlaps(it)]:
            self.refresh(*regions)

    # The mouse.

    def _cell_under(self, event: events.MouseEvent) -> Position | None:
        if not self.scrollable_content_region.contains_point(event.screen_offset):
            return None  # such as on a scrollbar, whose events bubble through here
        x, y = event.screen_offset - self.content_region.offset + self.scroll_offset - self._margin
        cell = Position(y // self._cell.height + 1, x // self._cell.width + 1)
        on_board = 1 <= cell.row <= self._view.rows and 1 <= cell.column <= self._view.columns
        return cell if on_board else None

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.button in (_LEFT_BUTTON, _RIGHT_BUTTON) and (cell := self._cell_under(event)):
            self.post_message(self.Pressed(cell, event.button == _RIGHT_BUTTON))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._hover(self._cell_under(event))

    def on_leave(self) -> None:
        self._hover(None)

    def _hover(self, cell: Position | None) -> None:
        if cell != self._hovered:
            self._hovered = cell
            self.post_message(self.Hovered(cell))

    # Drawing.

    def render_line(self, y: int) -> Strip:
        width, floor = self._room.width, self.style_of(Tone.PLAIN)
        left, top = self.scroll_offset
        row, line = divmod(y + top - self._margin.y, self._cell.height)
        if not 0 <= row < self._view.rows:
            return Strip.blank(width, floor)
        first, hidden = divmod(left, self._cell.width)
        last = min(first + width // self._cell.width + 2, self._view.columns)
        cells = (self._draw(Position(row + 1, column + 1), line) for column in range(first, last))
        segments = [Segment(" " * self._margin.x, floor)] if self._margin.x else []
        for _, run in groupby(cells, key=lambda drawn: id(drawn[1])):
            texts, styles = zip(*run, strict=True)
            segments.append(Segment("".join(texts), styles[0]))
        return Strip(segments).crop_extend(hidden, hidden + width, floor)

    def _draw(self, cell: Position, line: int) -> tuple[str, Style]:
        """One line of one cell."""
        tile = self._view.tile(cell)
        label, tone, raised, note, is_floor = tile
        mark = self._marks.get(cell, NO_MARK)
        if is_floor and (link := mark.bold or mark.thin):
            label, tone = link.arrow, link.tone
        label = mark.label or label
        width, height = self._cell
        if mark.is_focus:
            style = self.style_of(Tone.HARM if tone is Tone.WALL else Tone.GUIDE, raised=True)
        else:
            style = self.style_of(tone, raised)
        if height == 1:
            return label * width if tone is Tone.WALL else label.ljust(width), style
        if (cell.row + cell.column) % 2:
            style += self.get_component_styles("maze--checker").partial_rich_style
        text = {height - 2: label, height - 1: note}.get(line, "")
        return text.center(width), style


def _is_well_inside(start: int, length: int, window: int) -> bool:
    margin = min(_CAMERA_MARGIN * length, window // 4)
    return margin <= start <= window - margin - length
