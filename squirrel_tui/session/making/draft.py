"""A board that is being drawn, and its history. It does no input or output."""

from __future__ import annotations

from typing import NamedTuple

from squirrel_tui.board.geometry import Position
from squirrel_tui.board.kinds import FILE_PIECES
from squirrel_tui.board.maze_file import FLOOR, WALL
from squirrel_tui.guard import is_ours
from squirrel_tui.session.making.sketch import (
    LONGEST_SIDE,
    LONGEST_TITLE,
    Kinds,
    Sketch,
    transposed,
)
from squirrel_tui.session.session import new_id
from squirrel_tui.squirrel.entities import Squirrel
from squirrel_tui.squirrel.garden import Burrow
from squirrel_tui.support.errors import Refused
from squirrel_tui.support.fields import Fields, invalid
from squirrel_tui.support.text import printable

BLANK = Sketch((FLOOR * 7,) * 5)


class Source(NamedTuple):
    """The file that a draft was read from or last saved to, and a hash of what it then held."""

    path: str = ""
    digest: str = ""


class Draft:
    """Each edit makes a new sketch, so undo only has to keep the old ones."""

    def __init__(
        self, sketch: Sketch = BLANK, kinds: Kinds = FILE_PIECES, draft_id: str = ""
    ) -> None:
        self.id = draft_id or new_id()
        self.sketch = sketch
        self.kinds = kinds
        self.source = Source()
        self._past: list[Sketch] = []
        self._future: list[Sketch] = []
        self._painted: list[Position] = []  # the latest last
        self._wins: dict[tuple[str, ...], int] = {}  # the fewest moves on each board

    @property
    def is_blank(self) -> bool:
        return self.sketch == BLANK and not self.source.path

    @property
    def has_own_pieces(self) -> bool:
        return not all(is_ours(self.kinds[symbol]) for symbol in self.sketch.pieces().values())

    # Editing. Each of these may raise Refused, with nothing changed.

    def paint(self, cell: Position, symbol: str, *, goes_on: bool = False) -> None:
        """If it `goes_on` from the edit before, as a drag does, one undo takes back both."""
        if not self.sketch.is_inside(cell):
            raise Refused("The outer wall stays. Add a row or a column to make room.")
        if self.sketch.symbol_at(cell) == symbol:
            return
        changes = dict.fromkeys(self._one_too_many(symbol), FLOOR)
        changes[cell] = symbol
        self._change_to(self.sketch.changed(changes), goes_on)
        self._painted = [it for it in self._painted if it != cell] + [cell]

    def most_of(self, symbol: str) -> int | None:
        """How many a board may have, if there is a limit."""
        kind = self.kinds.get(symbol, object)
        if issubclass(kind, Squirrel):
            return 1
        return 2 if issubclass(kind, Burrow) else None

    def _one_too_many(self, symbol: str) -> list[Position]:
        """The cell of the oldest, if one more would be past the limit."""
        cells = [cell for cell, other in self.sketch.cells() if other == symbol]
        if len(cells) != self.most_of(symbol):
            return []
        oldest_first = [cell for cell in cells if cell not in self._painted]
        oldest_first += [cell for cell in self._painted if cell in cells]
        return oldest_first[:1]

    def add_row(self, after: int) -> None:
        self._resize_to(_with_a_line(list(self.sketch.inside), after, "rows"))

    def remove_row(self, row: int) -> None:
        self._resize_to(_without_a_line(list(self.sketch.inside), row, "row"))

    def add_column(self, after: int) -> None:
        self._resize_to(transposed(_with_a_line(transposed(self.sketch.inside), after, "columns")))

    def remove_column(self, column: int) -> None:
        columns = _without_a_line(transposed(self.sketch.inside), column, "column")
        self._resize_to(transposed(columns))

    def _resize_to(self, inside: list[str]) -> None:
        self._change_to(self.sketch._replace(inside=tuple(inside)))
        self._painted = []  # those cells have moved

    def retitle(self, title: str) -> None:
        title = printable(title).strip()
        if len(title) > LONGEST_TITLE:
            raise Refused(f"A title may have {LONGEST_TITLE} characters at the most.")
        if title != self.sketch.title:
            self._change_to(self.sketch._replace(title=title))

    def _change_to(self, sketch: Sketch, goes_on: bool = False) -> None:
        if not (goes_on and self._past):
            self._past.append(self.sketch)
        self._future = []
        self.sketch = sketch

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def undo(self) -> None:
        if not self._past:
            raise Refused("There is nothing to undo.")
        self._future.append(self.sketch)
        self.sketch = self._past.pop()

    def redo(self) -> None:
        if not self._future:
            raise Refused("There is nothing to redo.")
        self._past.append(self.sketch)
        self.sketch = self._future.pop()

    # Winning it.

    @property
    def makers_moves(self) -> int:
        """The fewest in which the board was won just as it now stands; otherwise 0."""
        return self._wins.get(self.sketch.inside, 0)

    def note_a_win(self, sketch: Sketch, moves: int) -> None:
        self._wins[sketch.inside] = min(moves, self._wins.get(sketch.inside, moves))

    # As it is stored, which is without its history.

    def to_json(self) -> dict[str, object]:
        return {
            "rows": list(self.sketch.inside),
            "title": self.sketch.title,
            "tip": self.sketch.tip,
            "own_symbols": _own_symbols_in(self.kinds),
            "moves": self.makers_moves,
            "source": self.source._asdict(),
        }

    @classmethod
    def from_json(cls, draft_id: str, data: Fields, kinds: Kinds) -> Draft:
        """Raises FileError, also if it was drawn with other pieces than these."""
        inside = data.texts("rows")
        widths = {len(row) for row in inside}
        if len(widths) != 1 or min(widths) < 1 or max(len(inside), *widths) > LONGEST_SIDE:
            raise invalid("rows")
        is_known = set("".join(inside)) <= {WALL, FLOOR, *kinds}
        if not is_known or data.text("own_symbols") != _own_symbols_in(kinds):
            raise invalid("own_symbols")
        draft = cls(Sketch(tuple(inside), data.text("title"), data.text("tip")), kinds, draft_id)
        source = data.part("source")
        draft.source = Source(source.text("path"), source.text("digest"))
        if data.number("moves") > 0:
            draft.note_a_win(draft.sketch, data.number("moves"))
        return draft


def _own_symbols_in(kinds: Kinds) -> str:
    return "".join(sorted(symbol for symbol, kind in kinds.items() if not is_ours(kind)))


def _with_a_line(lines: list[str], after: int, name: str) -> list[str]:
    """`after` counts the outer wall, so 1 adds a first line."""
    if len(lines) == LONGEST_SIDE:
        raise Refused(f"A board has {LONGEST_SIDE} {name} at the most.")
    return [*lines[: after - 1], FLOOR * len(lines[0]), *lines[after - 1 :]]


def _without_a_line(lines: list[str], number: int, name: str) -> list[str]:
    """For the outer wall, the line beside it goes."""
    if len(lines) == 1:
        raise Refused(f"A board needs one {name} at least.")
    place = min(max(number - 2, 0), len(lines) - 1)
    return lines[:place] + lines[place + 1 :]
