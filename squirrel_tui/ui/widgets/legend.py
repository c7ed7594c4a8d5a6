"""What each kind of piece is, and what it does."""

from collections.abc import Sequence

from rich.cells import set_cell_size
from textual.geometry import Size
from textual.reactive import var
from textual.strip import Strip

from squirrel_tui.engine.view import LegendEntry, Note, Tone
from squirrel_tui.ui.art.painter import SMALLEST_ART
from squirrel_tui.ui.widgets.line_panel import LinePanel
from squirrel_tui.ui.widgets.toned import Line, spread

_PICTURES_A_ROW = 3


class Legend(LinePanel):
    """Shows the pieces as the board does: a row of pictures, or a line for each letter."""

    entries: var[Sequence[LegendEntry]] = var(())
    shows_art = var(False)

    def __init__(self, entries: Sequence[LegendEntry]) -> None:
        super().__init__()
        self.entries = entries

    def watch_entries(self) -> None:
        self.redraw()

    def watch_shows_art(self) -> None:
        self.redraw()

    @property
    def _pictured(self) -> list[LegendEntry]:
        entries = [entry for entry in self.entries if entry.tile.art and entry.value and entry.name]
        return entries[:_PICTURES_A_ROW] if self.shows_art and self.painter.uses_art else []

    @property
    def _lettered(self) -> list[LegendEntry]:
        return [entry for entry in self.entries if not (self._pictured and entry.tile.art)]

    def lines(self, width: int) -> list[Line]:
        lines: list[Line] = []
        if pictured := self._pictured:
            room = width // _PICTURES_A_ROW
            lines += [()] * SMALLEST_ART.height  # which render_line fills in
            for words in ([it.name.split()[-1] for it in pictured], [it.value for it in pictured]):
                lines.append(tuple(Note(set_cell_size(word.center(room), room)) for word in words))
        for tile, name, value in self._lettered:
            lines.append(spread((Note(f"{tile.label} "), Note(name)), (Note(value),), width))
        rule = (Note("─" * width, Tone.QUIET),)
        return [rule, *lines, rule] if lines else []

    def render_line(self, y: int) -> Strip:
        strip, pictured, lettered = super().render_line(y), self._pictured, self._lettered
        first_letter = 1 + (SMALLEST_ART.height + 2 if pictured else 0)
        if 0 <= y - first_letter < len(lettered):
            letter = self.painter.letter(lettered[y - first_letter].tile)
            return Strip.join([Strip([letter]), strip.crop(letter.cell_length)])
        if pictured and 1 <= y <= SMALLEST_ART.height:
            size = Size(strip.cell_length // _PICTURES_A_ROW, SMALLEST_ART.height)
            pictures = (self.painter.picture(entry.tile, size) for entry in pictured)
            drawn = Strip(segment for rows in pictures for segment in rows[y - 1])
            return Strip.join([drawn, strip.crop(drawn.cell_length)])
        return strip
