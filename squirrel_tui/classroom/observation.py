"""What a bot is shown. Each is a snapshot, which the bot cannot change."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from squirrel_tui.board.geometry import Position
from squirrel_tui.board.maze_file.symbols import WALL


@dataclass(frozen=True, slots=True)
class Observation:
    """What both games show."""

    _walls: Sequence[str] = field(repr=False)
    position: Position
    moves: int

    @property
    def rows(self) -> int:
        return len(self._walls)

    @property
    def columns(self) -> int:
        return len(self._walls[0])

    @property
    def legal_moves(self) -> list[str]:
        return list(self.neighbours(self.position))

    def neighbours(self, cell: tuple[int, int]) -> dict[str, Position]:
        """For each direction that is open from a cell, the cell that it leads to."""
        (row, column), walls = cell, self._walls
        rows, columns = len(walls), len(walls[0])
        beside = zip(
            "udlr",
            (row - 1, row + 1, row, row),
            (column, column, column - 1, column + 1),
            strict=True,
        )
        return {
            direction: Position(r, c)
            for direction, r, c in beside
            if 0 < r <= rows and 0 < c <= columns and walls[r - 1][c - 1] != WALL
        }


@dataclass(frozen=True, slots=True)
class SquirrelObservation(Observation):
    """Hungry Squirrel. Each piece's cell gives the points that it is worth."""

    points: int
    nuts: Mapping[Position, int]
    cashews: Mapping[Position, int]


@dataclass(frozen=True, slots=True)
class OdysseyObservation(Observation):
    """Outlier Odyssey, with only what has been seen."""

    health: int
    scouts: int | None
    ahead: Position | None  # the cell being previewed
    seen: Mapping[Position, str]  # the names in the cells that are shown and not yet crossed
    crossed: frozenset[Position]

    @property
    def exit(self) -> Position:
        return Position(self.rows, self.columns)
