"""How large a board's cells are drawn, and so which cell lies where."""

from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from squirrel_tui.board.geometry import Position
from squirrel_tui.engine.view import GameView

# The largest size at which the whole board fits is used, or else the last.
_SYMBOL_CELLS = [(14, 7), (12, 6), (10, 5), (8, 4), (6, 3), (4, 2), (3, 2), (2, 1), (1, 1)]
_CARD_CELLS = [(20, 9), (14, 6), (12, 5), (11, 4), (9, 3), (7, 2), (6, 2), (5, 2)]
_THIN_WALLS = [(4, 2), (2, 1), (1, 1)]


class Axis(NamedTuple):
    """A board's rows, or its columns, counted from 1. The outer two may be thinner."""

    cells: int
    inner: int
    outer: int

    @property
    def length(self) -> int:
        return self.start_of(self.cells) + self.outer

    def size_of(self, number: int) -> int:
        return self.outer if number in (1, self.cells) else self.inner

    def start_of(self, number: int) -> int:
        return 0 if number == 1 else self.outer + (number - 2) * self.inner

    def number_at(self, offset: int) -> int | None:
        if not 0 <= offset < self.length:
            return None
        return 1 if offset < self.outer else (offset - self.outer) // self.inner + 2


class Scale(NamedTuple):
    """Offsets here are from the board's top left corner."""

    across: Axis
    down: Axis

    @classmethod
    def fitting(cls, view: GameView, room: Size) -> "Scale":
        for width, height in _SYMBOL_CELLS if view.label_width == 1 else _CARD_CELLS:
            walls = _THIN_WALLS if view.is_walled else []
            thin = [it for it in walls if it[0] < width and it[1] < max(height, 2)]
            for outer_width, outer_height in [(width, height), *thin]:
                across = Axis(view.columns, width, outer_width)
                scale = cls(across, Axis(view.rows, height, outer_height))
                if scale.fits(room):
                    return scale
        return scale

    @property
    def size(self) -> Size:
        return Size(self.across.length, self.down.length)

    def fits(self, room: Size) -> bool:
        return self.across.length <= room.width and self.down.length <= room.height

    def region_of(self, cell: Position) -> Region:
        x = self.across.start_of(cell.column)
        y = self.down.start_of(cell.row)
        return Region(x, y, self.across.size_of(cell.column), self.down.size_of(cell.row))

    def cell_at(self, offset: Offset) -> Position | None:
        row = self.down.number_at(offset.y)
        column = self.across.number_at(offset.x)
        return Position(row, column) if row and column else None
