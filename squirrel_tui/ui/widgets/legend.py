"""What each kind of piece is, and what it does."""

from collections.abc import Sequence

from rich.console import Group
from rich.table import Column, Table
from rich.text import Text
from textual.geometry import Size
from textual.reactive import var
from textual.widgets import Static

from squirrel_tui.engine.view import LegendEntry
from squirrel_tui.ui.art.painter import SMALLEST_ART
from squirrel_tui.ui.widgets.base import Painted

_PICTURE_WIDTH = 7


class Legend(Painted, Static):
    """Shows the pieces as the board does: a row of pictures, or a line for each letter."""

    entries: var[Sequence[LegendEntry]] = var((), init=False)
    shows_art = var(False, init=False)

    def on_mount(self) -> None:
        for name in ("entries", "shows_art"):
            self.watch(self, name, self.repaint)

    def repaint(self) -> None:
        drawn = [it for it in self.entries if it.tile.art and it.value and it.name]
        pictured = (
            drawn[: self.size.width // _PICTURE_WIDTH]
            if self.shows_art and self.painter.uses_art
            else []
        )
        pictures = Table.grid()
        if pictured:
            pictures.add_row(*(self._picture(it, max(len(pictured), 3)) for it in pictured))
        letters = Table.grid(Column(no_wrap=True, ratio=1), Column(justify="right"), expand=True)
        for tile, name, value in self.entries:
            if (tile, name, value) not in pictured and not (pictured and tile.art == "squirrel"):
                letters.add_row(Text.assemble(self.painter.letter(tile), f" {name}"), Text(value))
        self.update(Group(*(table for table in (pictures, letters) if table.rows)))
        self.set_class(not self.entries, "-empty")

    def _picture(self, entry: LegendEntry, count: int) -> Text:
        size = Size(max(self.size.width // count, 1), SMALLEST_ART.height)
        rows = self.painter.picture(entry.tile, size)
        lines = [Text.assemble(*((it.text, it.style or "") for it in row)) for row in rows]
        words = (entry.name.split()[-1], entry.value)
        return Text("\n", no_wrap=True).join(
            [*lines, *(Text(it.center(size.width)) for it in words)]
        )
