"""What each kind of piece is, and what it does."""

from collections.abc import Sequence

from rich.console import Group
from rich.table import Column, Table
from rich.text import Text
from textual.geometry import Size
from textual.reactive import var
from textual.widgets import Static

from squirrel_tui.engine.view import LegendEntry
from squirrel_tui.ui.widgets.base import Painted

_MOST_PICTURES = 4
_LARGE = 6  # pixels


class Legend(Painted, Static):
    """A row of pictures, each with its letter and its worth; and a line for each piece besides."""

    entries: var[Sequence[LegendEntry]] = var((), init=False)
    signs: var[Sequence[LegendEntry]] = var((), init=False)

    def on_mount(self) -> None:
        self.watch(self, "entries", self.repaint)
        self.watch(self, "signs", self.repaint, init=False)

    def repaint(self) -> None:
        drawn = [it for it in self.entries if it.tile.art and it.value and self.painter.uses_art]
        pictured = drawn[:_MOST_PICTURES]
        pictures = Table.grid(padding=(0, 1))
        pictures.add_row(*(self._picture(it, max(len(pictured), 3)) for it in pictured))
        letters = [self._line(entry) for entry in self.entries if entry not in pictured]
        signs = [self._line(entry) for entry in self.signs]
        self.update(Group(*letters, *([pictures] if pictured else []), *signs))
        self.set_class(not self.entries, "-empty")

    def _line(self, entry: LegendEntry) -> Table:
        """A table of its own, so that one long value does not cut every name short."""
        table = Table.grid(Column(no_wrap=True, ratio=1), Column(justify="right"), expand=True)
        name = Text.assemble(self.painter.letter(entry.tile), f" {entry.name}")
        table.add_row(name, Text(entry.value))
        return table

    def _picture(self, entry: LegendEntry, in_a_row: int) -> Text:
        width = max((self.size.width + 1) // in_a_row, 1)
        rows = self.painter.picture(entry.tile, Size(width - 1, 3 if width > _LARGE else 2))
        lines = [Text.assemble(*((it.text, it.style or "") for it in row)) for row in rows]
        name = Text(entry.name.split()[-1] if width > _LARGE else "")
        value = entry.value if len(entry.value) < 4 else ""
        worth = Text.assemble(self.painter.letter(entry.tile), f"{' ' * (width > _LARGE)}{value}")
        for words in (name, worth):
            words.align("center", width - 1)
        return Text("\n", no_wrap=True).join([*lines, *[name] * (width > _LARGE), worth])
