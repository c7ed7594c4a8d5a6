"""What each kind of piece is, and what it does."""

from collections.abc import Sequence

from rich.columns import Columns
from rich.console import Group
from rich.table import Column, Table
from rich.text import Text
from textual.geometry import Size
from textual.reactive import var
from textual.widgets import Static

from squirrel_tui.engine.view import LegendEntry, Tile
from squirrel_tui.ui.art.painter import Painter
from squirrel_tui.ui.widgets.base import Painted

_MOST_PICTURES = 4
_LARGE = 6  # pixels
_FULL_SIZE = Size(8, 4)  # characters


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
        lines = _lines_of(self.painter, entry.tile, Size(width - 1, 3 if width > _LARGE else 2))
        name = Text(entry.name.split()[-1] if width > _LARGE else "")
        value = entry.value if len(entry.value) < 4 else ""
        worth = Text.assemble(self.painter.letter(entry.tile), f"{' ' * (width > _LARGE)}{value}")
        for words in (name, worth):
            words.align("center", width - 1)
        return Text("\n", no_wrap=True).join([*lines, *[name] * (width > _LARGE), worth])


class FullLegend(Painted, Static):
    """For the help, which has room for every picture. A small phone has no other legend."""

    def __init__(self, entries: Sequence[LegendEntry]) -> None:
        super().__init__()
        self._entries = entries

    def repaint(self) -> None:
        self.update(Columns(map(self._entry, self._entries), padding=(0, 2)))

    def _entry(self, entry: LegendEntry) -> Text:
        letter = self.painter.letter(entry.tile)
        if not (entry.tile.art and self.painter.uses_art):
            return Text.assemble(letter, f" {entry.name} {entry.value}".rstrip())
        lines = _lines_of(self.painter, entry.tile, _FULL_SIZE)
        lines.append(Text(entry.name.split()[-1]))
        lines.append(Text.assemble(letter, f" {entry.value}"))
        return Text("\n").join(lines)


def _lines_of(painter: Painter, tile: Tile, size: Size) -> list[Text]:
    rows = painter.picture(tile, size)
    return [Text.assemble(*((it.text, it.style or "") for it in row)) for row in rows]
