"""The things that can be painted, of which one is chosen."""

from collections.abc import Mapping
from dataclasses import dataclass

from rich.text import Text
from textual import on
from textual.geometry import Size
from textual.message import Message
from textual.widgets import DataTable

from squirrel_tui.engine.view import LegendEntry
from squirrel_tui.ui.art.marks import NO_MARK
from squirrel_tui.ui.art.painter import Ground
from squirrel_tui.ui.widgets.base import Painted, controls_of

_PICTURE = Size(4, 2)
_NARROWEST = 7  # columns
_FLOOR_KEY = "."


class Palette(DataTable[Text], Painted, can_focus=False):
    """A grid of pictures, each with its key and its name. `entries` are by their symbols."""

    @dataclass
    class Picked(Message):
        """The player has clicked on another picture."""

        symbol: str

    def __init__(self, entries: Mapping[str, LegendEntry]) -> None:
        super().__init__(
            show_header=False,
            cell_padding=0,
            cursor_foreground_priority="renderable",
            cursor_background_priority="renderable",
        )
        self._entries = entries
        self._symbols = list(entries)
        self._in_a_row = 1
        self.symbol = self._symbols[0]

    def repaint(self) -> None:
        room = max(self.size.width, _NARROWEST)
        self._in_a_row = min(room // _NARROWEST, (len(self._symbols) + 1) // 2)
        width = room // self._in_a_row
        cells = [self._cell_of(symbol, width) for symbol in self._symbols]
        cells += [Text()] * (-len(cells) % self._in_a_row)
        self.clear(columns=True)
        for _ in range(self._in_a_row):
            self.add_column("", width=width)
        for first in range(0, len(cells), self._in_a_row):
            self.add_row(*cells[first : first + self._in_a_row], height=_PICTURE.height + 1)
        self.choose(self.symbol)

    def _cell_of(self, symbol: str, width: int) -> Text:
        entry = self._entries[symbol]
        rows = self.painter.paint(entry.tile, NO_MARK, Ground(_PICTURE, 0, is_tiny=False))
        upper, lower = (Text.assemble(*((it.text, it.style or "") for it in row)) for row in rows)
        if controls_of(self).has_keys:
            upper.append(f" {symbol.strip() or _FLOOR_KEY}")
            lower.append("  ")
        lines = [upper, lower, Text(entry.name.split()[-1])]
        for line in lines:
            line.align("center", width)
        return Text("\n", no_wrap=True).join(lines)

    def choose(self, symbol: str) -> None:
        self.symbol = symbol
        row, column = divmod(self._symbols.index(symbol), self._in_a_row)
        if (row, column) != self.cursor_coordinate:
            self.move_cursor(row=row, column=column)

    def choose_next(self, step: int) -> None:
        place = self._symbols.index(self.symbol) + step
        self.choose(self._symbols[place % len(self._symbols)])

    @on(DataTable.CellHighlighted)
    def _follow_a_click(self) -> None:
        row, column = self.cursor_coordinate
        place = row * self._in_a_row + column
        if place >= len(self._symbols):  # an empty cell at the end
            self.choose(self.symbol)
        elif self._symbols[place] != self.symbol:
            self.symbol = self._symbols[place]
            self.post_message(self.Picked(self.symbol))
