"""Painting one cell at any size: its ground, the lines over it, then its piece."""

from functools import cache
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.geometry import Size
from textual.theme import Theme

from squirrel_tui.board.geometry import Direction
from squirrel_tui.engine.view import CATCHING, CHOOSABLE, FALLEN, Tile, Tone
from squirrel_tui.support.chance import between, seeded
from squirrel_tui.ui.art.canvas import CLEAR, Canvas, palette, picture_of, sprite
from squirrel_tui.ui.art.marks import NO_MARK, SHADES, Mark, Passage

_SMALLEST_SPRITE = 4  # pixels
_SPRITE_BESIDE = 6  # pixels
_SMALL_CELL = 4  # columns
_FAINTEST = 0.3  # the least that a pixel of a ghost differs from the floor
PATTERNS = 6  # of ground; an even number, so that the floor is a chessboard


class Ground(NamedTuple):
    """What a cell's look takes from where it stands."""

    size: Size
    pattern: int
    is_tiny: bool  # whether every cell of the board is one character
    is_open_above: bool = False
    is_open_below: bool = False


class Painter:
    """Remembers every cell that it has painted, since a board has few that differ."""

    def __init__(self, theme: Theme, *, uses_art: bool) -> None:
        self._theme = theme
        self._colours = palette(theme.name)
        self.uses_art = uses_art and bool(self._colours)
        self.paint = cache(self._paint)
        self.style_of = cache(self._style)

    def _style(self, tone: Tone, raised: bool = False, paper: str | None = None) -> Style:
        """Raised swaps ink and paper, for a counter that stands out even without colour."""
        colours = (self._theme.variables[f"tone-{tone}"], paper or self._theme.background or "")
        ink, ground = (Color.parse(it).rich_color for it in colours)
        return Style(color=ink, bgcolor=ground, bold=raised or None, reverse=raised or None)

    def picture(self, tile: Tile, size: Size) -> list[list[Segment]]:
        """A piece's sprite alone, on the side panel."""
        canvas = Canvas(*size, self.style_of(Tone.NORMAL, False, self._theme.panel))
        self._draw_sprite(canvas, tile)
        return canvas.rows()

    def letter(self, tile: Tile) -> tuple[str, Style]:
        style = self._letter_style(tile, NO_MARK)
        return _alone(tile), style if style.reverse else Style(color=style.color)

    def _paint(self, tile: Tile, mark: Mark, ground: Ground) -> list[list[Segment]]:
        if tile.is_wall:
            return self._wall(tile, mark, ground)
        canvas = Canvas(*ground.size, self._paper(tile, mark, ground))
        if mark.shade and tile.is_floor and not self._colours:
            tile = tile._replace(label="░", tone=Tone.GUIDE)
        has_room_for_a_ghost = tile.is_floor or tile.is_flat
        ghost = mark.ghost if mark.ghost and has_room_for_a_ghost and not mark.ghost.note else None
        if ground.size.height == 1:
            self._draw_symbol(canvas, tile, mark)
        elif ghost and self._draw_standing(canvas, ghost, tile, is_faint=True):
            self._draw_corners(canvas, ghost, mark)
        elif not tile.is_floor and self._draw_standing(canvas, tile, tile.under):
            self._draw_caption(canvas, tile)
            self._draw_corners(canvas, tile, mark)
        else:
            self._draw_without_sprite(canvas, tile, mark)
        if mark.steps and ground.size.height > 1:
            canvas.write(0, canvas.height - 1, mark.steps, self.style_of(Tone.GUIDE))
        return canvas.rows()

    def _draw_standing(
        self, canvas: Canvas, tile: Tile, under: Tile | None, *, is_faint: bool = False
    ) -> bool:
        """A sprite, over what it stands on. Returns whether there was one that fits."""
        if not self._rows_of(canvas, tile):
            return False
        if under is None or under.is_floor:
            return self._draw_sprite(canvas, tile, is_faint=is_faint)
        rim = under._replace(pose="covered")  # some pieces have one, which goes in front
        has_a_rim = picture_of(rim) != under.art
        if not has_a_rim and not self._draw_sprite(canvas, under):
            self._draw_what_is_under(canvas, under)
        self._draw_sprite(canvas, tile, is_faint=is_faint)
        if has_a_rim:
            self._draw_sprite(canvas, rim)
        return True

    def _draw_what_is_under(self, canvas: Canvas, under: Tile) -> None:
        style = self.style_of(under.tone) + Style(bold=True)
        canvas.write(canvas.width - 1, canvas.height - 1, under.label, style)

    def _draw_corners(self, canvas: Canvas, tile: Tile, mark: Mark) -> None:
        """Whatever would spoil a picture is kept to its corners. Of a line, that is the arrow."""
        if mark.label:
            canvas.write(0, 0, f" {mark.label} ", self.style_of(Tone.NORMAL, True))
        for y, passage in ((0, mark.thin), (canvas.height - 1, mark.bold)):
            if passage and passage.entered and not (tile.caption or mark.steps):
                canvas.write(0, y, passage.arrow, self.style_of(passage.tone))
        self._draw_signs(canvas, tile)
        if tile.pose == CATCHING:
            self._draw_tag(canvas, tile, canvas.height - 1)
        elif mark.ghost and mark.ghost is not tile:
            self._draw_tag(canvas, mark.ghost, 0)

    def _draw_without_sprite(self, canvas: Canvas, tile: Tile, mark: Mark) -> None:
        """Floor, with the lines over it; or a piece in letters."""
        is_bare = tile.is_floor and not (mark.bold or mark.ghost or tile.note)
        if is_bare and not self._draw_sprite(canvas, tile):
            canvas.write(*_middle(canvas), tile.label, self.style_of(tile.tone))
        for passage in filter(None, (mark.thin, mark.bold)):
            self._draw_passage(canvas, passage, has_arrow=tile.is_floor or bool(tile.caption))
        if len(tile.label) > 1 or tile.caption or tile.note:
            self._draw_card(canvas, tile, mark)
        elif not tile.is_floor or (mark.is_focus and not self._colours and not mark.ghost):
            label = mark.label or (_alone(tile) if tile.is_flat else _in_letters(tile))
            self._draw_counter(canvas, label, self._letter_style(tile, mark))
        if tile.under:
            self._draw_what_is_under(canvas, tile.under)
        if mark.thin and not mark.thin.left:  # its end shows even over a piece
            self._draw_passage(canvas, mark.thin, has_arrow=True)
        if mark.ghost:
            is_covering = tile.is_floor and not mark.bold
            self._draw_tag(canvas, mark.ghost, canvas.height // 2 if is_covering else 0)

    def _draw_signs(self, canvas: Canvas, tile: Tile) -> None:
        """A small picture leaves its cell's first column free, and a large one the last."""
        is_small = canvas.width <= _SMALL_CELL
        sign_x = canvas.width // 2 if is_small else (canvas.width - 1) // 2
        badge_x = 0 if is_small else canvas.width - 1
        canvas.write(sign_x, 0, tile.sign, self.style_of(Tone.NORMAL))
        canvas.write(badge_x, 0, tile.badge, self.style_of(Tone.NORMAL, True))

    def _draw_tag(self, canvas: Canvas, ghost: Tile, y: int) -> None:
        """A ghost in brackets, as far as they fit. A catch is spelt out, and stands out."""
        is_a_catch = ghost.pose == CATCHING
        if is_a_catch:
            forms = ["caught", " ! ", "!"]
        elif ghost.note:  # it would stay where it is, and change
            forms = [f"then {ghost.note}", f"→{ghost.note}", ghost.note, f"({ghost.label})", "°"]
        elif ghost.pose == FALLEN:
            forms = [f"({ghost.label})", ghost.label]
        else:
            forms = [f"({_in_letters(ghost)})", f"({ghost.label})", f"{ghost.label}°", "°"]
        text = next(form for form in forms if len(form) <= canvas.width)
        x = (canvas.width - len(text) + 1) // 2
        canvas.write(
            x, y, text, self.style_of(Tone.NORMAL if ghost.note else Tone.HARM, is_a_catch)
        )

    def _paper(self, tile: Tile, mark: Mark, ground: Ground) -> Style:
        normal = self.style_of(Tone.NORMAL)
        if not self._colours:
            return normal
        if mark.is_focus and ground.size.height > 1:
            return normal + Style(bgcolor=self._colours["focus"])
        if mark.shade:
            floor = Color.parse(self._colours["floor"])
            glow = Color.parse(self._theme.variables["tone-guide"])
            return normal + Style(bgcolor=floor.blend(glow, 0.1 + 0.3 * mark.shade / SHADES).hex)
        tint = self._colours.get(f"{(tile.under or tile).art}-floor")
        if tint:
            return normal + Style(bgcolor=tint)
        is_other = ground.pattern % 2 and ground.size.width > 1
        return normal + Style(bgcolor=self._colours["other-floor" if is_other else "floor"])

    def _wall(self, tile: Tile, mark: Mark, ground: Ground) -> list[list[Segment]]:
        width, height = ground.size
        has_leaves = self._colours and not ground.is_tiny
        if mark.is_focus and not (has_leaves and tile.pose == CHOOSABLE):
            tone = Tone.GUIDE if tile.pose == CHOOSABLE else Tone.HARM
            return [[Segment(tile.label * width, self.style_of(tone, True))]] * height
        if not has_leaves:
            is_shaded = self._colours and ground.is_open_below
            paper = self._colours["shade"] if is_shaded else self._theme.variables["tone-hedge"]
            leaves = self.style_of(Tone.WALL, False, paper)
            return [[Segment(tile.label * width, leaves)]] * height
        canvas = Canvas(width, height, Style(bgcolor=self._colours["hedge"]))
        chance = seeded(ground)
        for leaf in range(width * height // 9 or ground.pattern == 0):
            x = between(chance, 0, width - 1)
            y = between(chance, 0, 2 * height - 1)
            canvas.dot(x, y, self._colours["shade" if leaf % 3 == 2 else "leaf"])
        for x in range(width):
            if ground.is_open_above:
                canvas.dot(x, 0, self._colours["hedge-top"])
            if ground.is_open_below:  # seen from the front and a little above
                for y in range(2 * height - (2 * height + 2) // 4, 2 * height):
                    canvas.dot(x, y, self._colours["hedge-front"])
        if mark.is_focus:
            canvas.write((width - 1) // 2, height // 2, "  ", self.style_of(Tone.GUIDE, True))
        return canvas.rows()

    def _letter_style(self, tile: Tile, mark: Mark) -> Style:
        if mark.is_focus and not tile.is_harmful:  # poison must never look friendly
            return self.style_of(Tone.GUIDE, True)
        picture = picture_of(tile)
        if picture not in self._colours:
            return self.style_of(tile.tone, tile.raised)
        own = Style.parse(self._colours[picture])
        if not tile.raised:
            return Style(color=own.bgcolor, bold=True, underline=not tile.is_flat)
        return Style(color=own.bgcolor, bgcolor=own.color, bold=True, reverse=True)

    def _draw_symbol(self, canvas: Canvas, tile: Tile, mark: Mark) -> None:
        """In a cell of one line, there is room for one thing."""
        # A ghost hides no piece, unless it shows someone's end there.
        is_ground = tile.is_floor or tile.is_flat
        if mark.ghost and (is_ground or mark.ghost.pose in (CATCHING, FALLEN)):
            self._draw_tag(canvas, mark.ghost, 0)
            return
        label = mark.label or (tile.label + tile.under.label if tile.under else _in_letters(tile))
        style = self._letter_style(tile, mark)
        passage = mark.bold or mark.thin
        if tile.is_floor and passage:
            label = passage.arrow
            style = self.style_of(passage.tone, mark.is_focus)
        hides_a_piece = tile.under is not None and canvas.width == 1
        style += Style(underline=mark.is_focus or hides_a_piece or None)
        canvas.write(0, 0, label.ljust(canvas.width), style)
        if mark.thin and mark.thin.entered and not (mark.bold or tile.is_floor):
            canvas.write(1, 0, mark.thin.arrow, self.style_of(mark.thin.tone))

    def _draw_passage(self, canvas: Canvas, passage: Passage, *, has_arrow: bool) -> None:
        """The thin line has a lane of its own, so that both show where they run together."""
        x, y = _middle(canvas)
        style = self.style_of(passage.tone)
        across, down = "━┃" if passage.is_bold else "─│"
        if not passage.is_bold:
            x = max(x - 2, 0)
            y = y - 1
        for side in (passage.left, passage.entered and Direction(passage.entered).opposite):
            if side == "l":
                canvas.write(0, y, across * x, style)
            elif side == "r":
                canvas.write(x + 1, y, across * canvas.width, style)
            elif side:
                for row in range(y) if side == "u" else range(y + 1, canvas.height):
                    canvas.write(x, row, down, style)
        if has_arrow:
            canvas.write(x, y, passage.arrow, style)

    def _draw_sprite(self, canvas: Canvas, tile: Tile, *, is_faint: bool = False) -> bool:
        """Returns whether there was one that fits. A caption goes below it, or else beside it."""
        rows = self._rows_of(canvas, tile)
        if not rows:
            return False
        has_line_below = _has_a_line_below(canvas, tile)
        left = 0 if tile.caption and not has_line_below else (canvas.width - len(rows)) // 2
        top = (_height_for(canvas, tile) - len(rows) + 1) // 2 + has_line_below
        right, down = tile.shift
        for y, row in enumerate(rows, top + down * canvas.height):
            for x, pixel in enumerate(row, left + right * (canvas.width // 2)):
                if pixel != CLEAR:
                    colour = self._colours.get(pixel, self._colours["g"])
                    canvas.dot(x, y, self._faded(colour) if is_faint else colour)
        return True

    def _rows_of(self, canvas: Canvas, tile: Tile) -> list[str]:
        """Those of the largest sprite that fits, if any."""
        if not self.uses_art:
            return []
        height = _height_for(canvas, tile)
        width = max(canvas.width, _SMALLEST_SPRITE)  # which can spare its first column
        gap = bool(tile.caption) and height > 6
        return sprite(picture_of(tile), tile.facing, min(width, height - gap))

    def _faded(self, colour: str) -> str:
        """As a ghost has it: the colour of advice, as light or as dark as the original."""
        floor = Color.parse(self._colours["floor"])
        glow = Color.parse(self._theme.variables["tone-guide"])
        contrast = abs(Color.parse(colour).brightness - floor.brightness)
        return floor.blend(glow, min(_FAINTEST + contrast * 0.6, 1)).hex

    def _draw_caption(self, canvas: Canvas, tile: Tile) -> None:
        """As much as fits of its name, its note and its value."""
        name = tile.label * (len(tile.label) > 1)
        style = self.style_of(tile.tone, tile.raised)
        if canvas.height > 4:
            texts = [" ".join(filter(None, [it, tile.note, tile.caption])) for it in (name, "")]
            text = next((it for it in texts if len(it) < canvas.width), texts[-1])
            canvas.write((canvas.width - len(text)) // 2, canvas.height - 1, text, style)
        else:
            lines = [name * (canvas.width > 10), tile.caption, tile.note]
            for y, text in enumerate(lines, canvas.height - len(lines)):
                canvas.write(min(_SPRITE_BESIDE, canvas.width - len(text)), y, text, style)

    def _draw_card(self, canvas: Canvas, tile: Tile, mark: Mark) -> None:
        """A name, with a word or a value under it."""
        style = self._letter_style(tile, mark)
        top = (canvas.height - 1) // 2
        for y, text in enumerate([tile.label, tile.note or tile.caption], top):
            if text.strip():
                text = text.center(min(canvas.width, 6)) if style.reverse else text
                canvas.write((canvas.width - len(text) + 1) // 2, y, text, style)
        canvas.write(0, 0, mark.label, self.style_of(Tone.NORMAL, True))

    def _draw_counter(self, canvas: Canvas, label: str, style: Style) -> None:
        """A letter on a block of its colour."""
        x, y = _middle(canvas)
        reach = 1 if canvas.width < 8 else 2
        width = 2 * reach + 1
        if width == canvas.width and len(label) > 1:
            width -= 1  # a gap, so that two foxes side by side stay two
        canvas.write(x - reach, y, label.center(width), style)
        if style.reverse:
            canvas.write(x - reach, y - 1, "▄" * width, Style(color=style.color))
            canvas.write(x - reach, y + 1, "▀" * width, Style(color=style.color))


def _has_a_line_below(canvas: Canvas, tile: Tile) -> bool:
    return bool(tile.caption) and canvas.height > 4


def _height_for(canvas: Canvas, tile: Tile) -> int:
    """The pixels that are left for its sprite."""
    return 2 * canvas.height - (3 if _has_a_line_below(canvas, tile) else 0)


def _alone(tile: Tile) -> str:
    """What is flat has no block of colour behind it, so it gets brackets."""
    return f"[{tile.label}]" if tile.is_flat else tile.label


def _in_letters(tile: Tile) -> str:
    """Such as "f2?". A narrow cell cuts it short."""
    return tile.label + tile.badge + tile.sign


def _middle(canvas: Canvas) -> tuple[int, int]:
    return canvas.width // 2, canvas.height // 2
