"""The board of any game, drawn a line at a time so that its size costs nothing."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from math import dist
from time import monotonic

from rich.segment import Segment
from textual import events
from textual.content import Content
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.reactive import var
from textual.scroll_view import ScrollView
from textual.strip import Strip

from squirrel_tui.board.geometry import Position
from squirrel_tui.engine.coach import Overlay
from squirrel_tui.engine.events import Ate
from squirrel_tui.engine.view import GameView, Tone
from squirrel_tui.ui.art.marks import NO_MARK, Mark, marks_of
from squirrel_tui.ui.art.painter import PATTERNS, Ground
from squirrel_tui.ui.widgets.base import GameChanged, GameShown, Painted, controls_of
from squirrel_tui.ui.widgets.motion import Motion
from squirrel_tui.ui.widgets.scale import Scale

_LEFT_BUTTON = 1
_RIGHT_BUTTON = 3
_CAMERA_MARGIN = 3  # cells
_FRAME_TIME = 1 / 50  # seconds


class MazeWidget(Painted, ScrollView, can_focus=False):
    """Draws a view's tiles as large as they fit, and reports which cell the mouse is on."""

    overlay = var(Overlay(), init=False)
    tip = var("", init=False)  # shown under the board, if there is room
    rules: var[Sequence[str]] = var(list, init=False)  # likewise, and before the tip
    shrinks_for_rules = var(False, init=False)

    @dataclass
    class Pressed(Message):
        """A cell was clicked."""

        cell: Position
        is_right_button: bool = False

    @dataclass
    class Dragged(Message):
        """The pointer has come onto another cell, with a button held down."""

        cell: Position
        is_right_button: bool

    @dataclass
    class Hovered(Message):
        """The pointer is over another cell, or over none."""

        cell: Position | None

    @dataclass
    class Fitted(Message):
        """The board has been laid out anew."""

        is_whole: bool

    @dataclass
    class MotionBegan(Message):
        """A turn is being shown a little at a time."""

        seconds: float

    def __init__(self, view: GameView) -> None:
        super().__init__()
        self.view = view
        self._marks: dict[Position, Mark] = {}
        self._hovered: Position | None = None
        self._room = Size()
        self._scale = Scale.fitting(view, self._room)
        self._margin = Offset()
        self._lines_below: list[tuple[str, Tone]] = []
        self._painted: dict[tuple[int, int], list[list[Segment]]] = {}  # the cells in view
        self._painted_for: object = None
        self._motion = Motion(view, ())
        self._motion_began = 0.0

    def on_mount(self) -> None:
        self._frames = self.set_interval(_FRAME_TIME, self._show_next_frame, pause=True)

    # What is shown.

    def on_game_changed(self, message: GameChanged) -> None:
        self.finish_motion()
        # An ending may reveal the board, and new points change what can be afforded.
        if self.view.phase.is_over or any(isinstance(it, Ate) for it in message.events):
            self.repaint()
        else:
            self.repaint_cells(cell for event in message.events for cell in event.cells)
            self.repaint_cells(filter(self._has_changed, self.view.extra_cells_to_repaint()))
        self.bring_into_view()
        if self.app.animation_level != "none":
            self._motion = Motion(self.view, message.events)
            self._motion_began = monotonic()
            if self._motion.duration > 0:
                self._show_frame(0)
                self._frames.reset()
                self.post_message(self.MotionBegan(self._motion.duration))

    def on_game_shown(self, message: GameShown) -> None:
        self.finish_motion()
        if message.view is self.view:
            self.repaint()
            self.bring_into_view()
        else:
            self.view = message.view
            self._fit()

    def watch_overlay(self) -> None:
        before = self._marks
        self._marks = marks_of(self.overlay)
        self.repaint_cells(cell for cell, _ in before.items() ^ self._marks.items())

    def watch_tip(self) -> None:
        self._fit()

    watch_rules = watch_shrinks_for_rules = watch_tip

    # Motion.

    def finish_motion(self) -> None:
        if self._motion.tiles or self._motion.points:
            self._show_frame(self._motion.duration + 1)

    def _show_next_frame(self) -> None:
        if self._motion.tiles or self._motion.points:
            self._show_frame(monotonic() - self._motion_began)
        else:
            self._frames.pause()

    def _show_frame(self, seconds: float) -> None:
        motion = self._motion
        tiles = motion.tiles
        points = motion.points
        motion.advance_to(seconds)
        self.repaint_cells(cell for cell, _ in tiles.items() ^ motion.tiles.items())
        for cell, (text, *_) in points.items() ^ motion.points.items():
            self.refresh(Region.from_offset(self._spot_over(cell, text), (len(text), 1)))

    def _spot_over(self, cell: Position, text: str) -> Offset:
        x, y, width, height = self.region_of(cell)
        left = min(max(x + (width - len(text)) // 2, 0), self._room.width - len(text))
        return Offset(left, y if height > 1 else abs(y - 1))  # never over the words of another cell

    # Layout and the camera.

    def on_resize(self) -> None:
        if self.size != self._room:
            self._fit()

    def watch_show_vertical_scrollbar(self) -> None:
        self.call_after_refresh(self.bring_into_view)  # it may cover the player's cell

    watch_show_horizontal_scrollbar = watch_show_vertical_scrollbar

    def _fit(self) -> None:
        room = self._room = self.size
        rules = self._wrapped(self.rules, Tone.GUIDE)
        self._scale = Scale.fitting(self.view, room)
        smaller = Scale.fitting(self.view, room - Size(0, len(rules)))
        if self.shrinks_for_rules and smaller.down.inner > 1:  # no rule is worth the pictures
            self._scale = smaller
        board = self.virtual_size = self._scale.size
        self._set_words_below(room.height - board.height)
        spare = room - board - Size(0, len(self._lines_below))
        self._margin = Offset(spare.width // 2, spare.height // 2)
        self.post_message(self.Fitted(self.is_whole))
        self.repaint()
        self.call_after_refresh(self.bring_into_view, centre=True)

    def _set_words_below(self, height: int) -> None:
        self._lines_below = []
        for lines in (
            self._wrapped(self.rules, Tone.GUIDE),
            self._wrapped([self.tip], Tone.NORMAL),
        ):
            if len(self._lines_below) + len(lines) <= height:
                self._lines_below += lines
        if 0 < len(self._lines_below) < height:
            self._lines_below.insert(0, ("", Tone.NORMAL))

    @property
    def shows_rules(self) -> bool:
        return any(tone is Tone.GUIDE for _, tone in self._lines_below)

    @property
    def shows_tip(self) -> bool:
        return any(text and tone is Tone.NORMAL for text, tone in self._lines_below)

    def _wrapped(self, texts: Sequence[str], tone: Tone) -> list[tuple[str, Tone]]:
        width = max(self._room.width - 2, 2)
        return [(line, tone) for text in texts for line in _in_even_lines(text, width)]

    @property
    def is_whole(self) -> bool:
        """Whether all of the board is in view."""
        return self._scale.fits(self._room)

    def pan(self, across: int, down: int) -> None:
        """Move the camera by half a view."""
        width, height = self.size
        self.scroll_relative(across * width // 2, down * height // 2, animate=False)

    def bring_into_view(self, cell: Position | None = None, *, centre: bool = False) -> None:
        """Move the camera to a cell or to the player, in jumps, since a scroll repaints all."""
        target = cell or self.view.player or self.overlay.focus
        if target is None or not (self.max_scroll_x or self.max_scroll_y):
            return
        spot = self.region_of(target)
        window = self.scrollable_size
        x, y = self.scroll_offset
        if centre or not _is_well_inside(spot.x, spot.width, window.width):
            x += spot.x + (spot.width - window.width) // 2
        if centre or not _is_well_inside(spot.y, spot.height, window.height):
            y += spot.y + (spot.height - window.height) // 2
        camera = Offset(x, y).clamp(self.max_scroll_x + 1, self.max_scroll_y + 1)
        if camera != self.scroll_offset:
            self.scroll_to(*camera, animate=False, force=True)

    def region_of(self, cell: Position) -> Region:
        return self._scale.region_of(cell).translate(self._margin - self.scroll_offset)

    # The mouse.

    def _cell_under(self, event: events.MouseEvent) -> Position | None:
        if not self.scrollable_content_region.contains_point(event.screen_offset):
            return None  # such as on a scrollbar, whose events bubble through here
        offset = event.screen_offset - self.content_region.offset
        return self._scale.cell_at(offset + self.scroll_offset - self._margin)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        cell = self._cell_under(event)
        if cell and event.button in (_LEFT_BUTTON, _RIGHT_BUTTON):
            self.post_message(self.Pressed(self._meant_by(cell), event.button == _RIGHT_BUTTON))

    def _meant_by(self, cell: Position) -> Position:
        """A small cell may be hard to hit, so a press near a nut, or a way's end, means that."""
        view = self.view
        reach = controls_of(self).reach
        if not (reach and self._scale.down.inner == 1 and view.player):
            return cell
        tile = view.tile(cell)
        is_a_piece = not (tile.is_floor or tile.is_wall)
        is_a_step = tile.is_floor and view.player.direction_to(cell) is not None
        if is_a_piece or is_a_step:
            return cell
        targets = filter(None, [self.overlay.focus, *view.goals])
        nearest = min(targets, key=partial(dist, cell), default=cell)
        return nearest if dist(nearest, cell) < reach else cell

    def on_mouse_move(self, event: events.MouseMove) -> None:
        cell = self._cell_under(event)
        if cell and cell != self._hovered and event.button in (_LEFT_BUTTON, _RIGHT_BUTTON):
            self.post_message(self.Dragged(cell, event.button == _RIGHT_BUTTON))
        self._hover(cell)

    def on_leave(self) -> None:
        self._hover(None)

    def _hover(self, cell: Position | None) -> None:
        if cell != self._hovered:
            self._hovered = cell
            self.post_message(self.Hovered(cell))

    # Drawing.

    def repaint(self) -> None:
        self._painted.clear()
        self.refresh()

    def repaint_cells(self, cells: Iterable[Position]) -> None:
        window = self._room.region
        regions = []
        for cell in cells:
            self._painted.pop(cell, None)
            region = self.region_of(cell)
            if window.overlaps(region):
                regions.append(region)
        if regions:
            self.refresh(*regions)

    def _has_changed(self, cell: Position) -> bool:
        """False too if it is not painted just now, since it is then out of view or due already."""
        before = self._painted.get(cell)
        return before is not None and self._paint(cell) != before

    def render_line(self, y: int) -> Strip:
        width = self._room.width
        across, down = self._scale
        left, top = self.scroll_offset
        normal = self.painter.style_of(Tone.NORMAL)
        offset = y + top - self._margin.y
        row = down.number_at(offset)
        if row:
            first = across.number_at(left) or 1
            line = offset - down.start_of(row)
            segments = [Segment(" " * self._margin.x, normal)]
            length = self._margin.x  # known here, so that Strip need not measure each segment
            for column, lines in enumerate(self._row(row, first), first):
                segments += lines[line]
                length += across.size_of(column)
            hidden = left - across.start_of(first)
            strip = Strip(segments, length).crop_extend(hidden, hidden + width, normal)
            if down.inner == 1:  # larger cells seldom look like their neighbours
                strip = strip.simplify()
        else:
            strip = self._line_below(offset - down.length)
        for cell, points in self._motion.points.items():
            spot = self._spot_over(cell, points.label)
            if spot.y == y:
                label = Strip([Segment(*self.painter.letter(points))])
                after = strip.crop(spot.x + label.cell_length)
                strip = Strip.join([strip.crop(0, spot.x), label, after])
        return strip

    def _line_below(self, number: int) -> Strip:
        is_written = 0 <= number < len(self._lines_below)
        text, tone = self._lines_below[number] if is_written else ("", Tone.NORMAL)
        style = self.painter.style_of(tone)
        return Strip([Segment(text)]).text_align(self._room.width, "center").apply_style(style)

    def _row(self, row: int, first: int) -> list[list[list[Segment]]]:
        if self._painted_for != self.scroll_offset:
            self._painted = {}
            self._painted_for = self.scroll_offset
        last = min(first + self._room.width // self._scale.across.inner + 2, self.view.columns)
        cells = ((row, column) for column in range(first, last + 1))
        return [self._painted.get(cell) or self._paint(Position(*cell)) for cell in cells]

    def _paint(self, cell: Position) -> list[list[Segment]]:
        view = self.view
        across, down = self._scale
        row, column = cell
        tile = self._motion.tiles.get(cell) or view.tile(cell)
        size = Size(across.size_of(column), down.size_of(row))
        ground = Ground(size, (row * 3 + column) % PATTERNS, across.inner == 1)
        if tile.is_wall:
            above = row > 1 and not view.tile(cell.step("u")).is_wall
            below = row == view.rows or not view.tile(cell.step("d")).is_wall
            ground = ground._replace(is_open_above=above or row == 1, is_open_below=below)
        self._painted[cell] = self.painter.paint(tile, self._marks.get(cell, NO_MARK), ground)
        return self._painted[cell]


def _in_even_lines(text: str, width: int) -> list[str]:
    """As few lines as can be, and as narrow, so that no word is left alone on the last."""
    if not text:
        return []
    lines = Content(text).wrap(width)
    for narrower in range(len(text) // len(lines), width, 2):
        evened = Content(text).wrap(max(narrower, 2))
        if len(evened) == len(lines):
            lines = evened
            break
    return [line.plain.strip() for line in lines]


def _is_well_inside(start: int, length: int, window: int) -> bool:
    margin = min(_CAMERA_MARGIN * length, window // 4)
    return margin <= start <= window - margin - length
