"""Choosing the starting cell without a mouse: a cursor to steer, or numbers to type."""

from contextlib import suppress

from squirrel_tui.core.errors import Refused
from squirrel_tui.core.geometry import Direction, Position
from squirrel_tui.core.view import Event, Tone, View

_LONGEST_ENTRY = len("(1000, 1000)")


class StartPicker:
    def __init__(self, view: View) -> None:
        self._view = view
        self.cursor = _free_cell_near_the_middle(view)
        self.typed = ""

    def steer(self, direction: Direction, steps: int) -> None:
        self.typed = ""
        self.cursor = self._on_board(self.cursor.trail(direction * steps)[-1])

    def retype(self, text: str) -> None:
        self.typed = text.lstrip()[:_LONGEST_ENTRY]
        with suppress(Refused):
            self.cursor = self._on_board(Position.parse(self.typed))

    def take_choice(self) -> Position:
        """What was typed, or else the cursor's cell. May raise Refused."""
        typed, self.typed = self.typed, ""
        return Position.parse(typed) if typed else self.cursor

    def status(self, notice: Event | None) -> list[Event]:
        where = f"Row {self.cursor.row}, column {self.cursor.column}."
        advice = Event(f"{where} Click a cell, use the arrows and Enter, or type 7,23.", Tone.GUIDE)
        return [Event(f"{self._view.prompt}{self.typed}_"), notice or advice]

    def _on_board(self, cell: Position) -> Position:
        row, column = min(cell.row, self._view.rows), min(cell.column, self._view.columns)
        return Position(max(row, 1), max(column, 1))


def _free_cell_near_the_middle(view: View) -> Position:
    middle = Position((view.rows + 1) // 2, (view.columns + 1) // 2)
    rays = [middle.trail(way * max(view.rows, view.columns)) for way in Direction]
    outwards = [middle, *(cell for ring in zip(*rays, strict=True) for cell in ring)]
    return next((cell for cell in outwards if view.tile(cell).label == " "), middle)
