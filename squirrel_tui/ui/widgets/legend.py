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

_IN_A_ROW = 3
_USUAL = 24  # lines
_TALL = 34
_LARGE = 6  # pixels
_SMALL_SIZE = Size(3, 2)  # characters
_FULL_SIZE = Size(8, 4)


class Legend(Painted, Static):
    """Pictures, each with its name and its worth; and a line for each piece that has none."""

    entries: var[Sequence[LegendEntry]] = var((), init=False)
    signs: var[Sequence[LegendEntry]] = var((), init=False)

    def on_mount(self) -> None:
        self.watch(self, "entries", self.repaint)
        self.watch(self, "signs", self.repaint, init=False)

    def repaint(self) -> None:
        pictured = [it for it in self.entries if it.tile.art and it.value and self.painter.uses_art]
        pictures = self._pictures(pictured)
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

    def _pictures(self, entries: list[LegendEntry]) -> Table:
        """In rows. Where there are several rows and little height, something has to go."""
        screen = self.app.size
        is_beside_the_board = screen.width > 2 * screen.height
        has_room = len(entries) <= _IN_A_ROW or (is_beside_the_board and screen.height >= _TALL)
        points_matter = any(entry.value.startswith("-") for entry in entries)
        has_some_room = (
            is_beside_the_board and screen.height >= _USUAL and len(entries) <= 2 * _IN_A_ROW
        )
        is_large = has_room or (has_some_room and not points_matter)

        room = self.size.width + 1  # with the gap that the last picture does not need
        in_a_row = _IN_A_ROW if is_large else max(room // (_LARGE + 1), _IN_A_ROW)
        width = max(room // in_a_row, 2) - 1
        if is_large and width >= _LARGE:
            cells = [self._large_picture(entry, width, shows_worth=has_room) for entry in entries]
        else:
            cells = [self._small_picture(entry, width) for entry in entries]
        table = Table.grid(padding=(0, 1))
        for first in range(0, len(cells), in_a_row):
            table.add_row(*cells[first : first + in_a_row])
        return table

    def _large_picture(self, entry: LegendEntry, width: int, *, shows_worth: bool) -> Text:
        """Below it are its name, and as much as fits of its letter and its worth."""
        words = [Text(_short_name(entry))]
        if shows_worth:
            letter = Text.assemble(self.painter.letter(entry.tile))
            worth = Text.assemble(letter, f" {entry.value}")
            words.append(worth if len(worth) <= width else letter)
        for line in words:
            line.align("center", width)
        picture = _lines_of(self.painter, entry.tile, Size(width, _LARGE // 2))
        return Text("\n", no_wrap=True).join(picture + words)

    def _small_picture(self, entry: LegendEntry, width: int) -> Text:
        """Beside it are its letter and, if that fits, its worth. Its name is below."""
        upper, lower = _lines_of(self.painter, entry.tile, _SMALL_SIZE)
        letter, style = self.painter.letter(entry.tile)
        upper.append(" " if len(letter) == 1 else "")
        upper.append(letter, style)
        if len(entry.value) <= width - _SMALL_SIZE.width:
            lower.append(entry.value.rjust(_SMALL_SIZE.width))
        lines = [upper, lower, Text(_short_name(entry))]
        for line in lines:
            line.align("left", width)
        return Text("\n", no_wrap=True).join(lines)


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
        lines.append(Text(_short_name(entry)))
        lines.append(Text.assemble(letter, f" {entry.value}"))
        return Text("\n").join(lines)


def _short_name(entry: LegendEntry) -> str:
    return entry.name.split()[-1]


def _lines_of(painter: Painter, tile: Tile, size: Size) -> list[Text]:
    rows = painter.picture(tile, size)
    return [Text.assemble(*((it.text, it.style or "") for it in row)) for row in rows]
