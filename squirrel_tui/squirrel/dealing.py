"""Dealing nuts so that the deal is fair: every nut can be reached without eating a cashew."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from squirrel_tui.board.entity import Wall
from squirrel_tui.board.geometry import Position
from squirrel_tui.board.grid import Flood, Grid
from squirrel_tui.board.maze import Maze
from squirrel_tui.board.maze_file import FLOOR, MAX_PIECES
from squirrel_tui.board.maze_file.writing import with_symbols
from squirrel_tui.squirrel import messages
from squirrel_tui.squirrel.entities import Almond, Nut, Peanut, PoisonousCashew
from squirrel_tui.squirrel.garden import Burrow, Gate, Log
from squirrel_tui.support.chance import pick, seeded
from squirrel_tui.support.errors import Refused

DEALT_KINDS = (Almond, Peanut)
DEFAULT_CASHEWS = 5
_NO_SCENERY = (Nut, Log, Gate, Burrow)  # each can make a deal unfair, by standing in the way
_MAX_SHUFFLES = 100
_MAX_CELLS_CHECKED = 400_000


@dataclass(frozen=True)
class Deal:
    """How many of each to deal."""

    nuts: int
    cashews: int

    def __post_init__(self) -> None:
        if self.nuts < 1 or self.cashews < 0:
            raise Refused("A deal needs at least one nut, and zero or more cashews.")
        if self.pieces > MAX_PIECES:
            raise Refused(f"A deal of {self.pieces:,} pieces is past the limit of {MAX_PIECES:,}.")

    @property
    def pieces(self) -> int:
        return self.nuts + self.cashews

    def samples(self, maze: Maze) -> list[Nut]:
        """One nut of each kind that may be dealt. They stand nowhere."""
        samples: list[Nut] = [kind(maze) for kind in DEALT_KINDS]
        if self.cashews > 0:
            samples.append(PoisonousCashew(maze))
        return samples

    def put_nuts(self, maze: Maze, start: Position, seed: str) -> None:
        """Deal into a maze, or raise Refused and leave it as it is."""
        for nut in self._choose_cells(maze, start, seed):
            type(nut)(maze).put(*nut.position)

    def _choose_cells(self, maze: Maze, start: Position, seed: str) -> list[Nut]:
        """Scenery changes a seed's deal only if a nut would have fallen on it."""
        if not any(isinstance(piece, _NO_SCENERY) for piece in maze.all_pieces()):
            nuts = self.lay_out(maze.walls, start, seeded("deal", seed, start))
            if all(maze.available(*nut.position) for nut in nuts):
                return nuts
        return self.lay_out(_with_pieces_as_walls(maze), start, seeded("deal", seed, start))

    def lay_out(self, walls: Sequence[str], start: Position, chance: Random) -> list[Nut]:
        """The pieces, standing in a maze of their own so that a refusal disturbs nothing."""
        grid = Grid(walls)
        survey = Flood(grid)
        room = survey.area(grid.index(start))[1:]
        if len(room) < self.pieces:
            raise Refused(messages.no_room_here(self.pieces, len(room)))

        for _ in range(min(_MAX_SHUFFLES, _MAX_CELLS_CHECKED // len(room))):
            maze = Maze.from_walls(walls)
            nuts = self._scatter_nuts(maze, room, chance)
            cashews = self._scatter_cashews(maze, room, chance)
            flood = Flood(grid, blocked=(grid.index(cashew.position) for cashew in cashews))
            if flood.reaches(grid.index(start), (grid.index(nut.position) for nut in nuts)):
                return [*nuts, *cashews]

        # Luck is too rare in a cramped maze and too slow to check in a vast one, so build a fair
        # deal: keep the way to each nut clear. The farthest cells are on the way to no other.
        maze = Maze.from_walls(walls)
        nuts = self._scatter_nuts(maze, room[: len(room) - self.cashews], chance)
        spare = survey.off_the_way(room, (grid.index(nut.position) for nut in nuts))
        return [*nuts, *self._scatter_cashews(maze, spare, chance)]

    def _scatter_nuts(self, maze: Maze, cells: Sequence[Position], chance: Random) -> list[Nut]:
        return _scatter([pick(chance, DEALT_KINDS)(maze, chance) for _ in range(self.nuts)], cells)

    def _scatter_cashews(self, maze: Maze, cells: Sequence[Position], chance: Random) -> list[Nut]:
        return _scatter([PoisonousCashew(maze, chance) for _ in range(self.cashews)], cells)


def _scatter(nuts: list[Nut], cells: Sequence[Position]) -> list[Nut]:
    for nut in nuts:
        nut.create(cells)
    return nuts


def require_room(maze: Maze, deal: Deal | None) -> None:
    """Refuse a maze in which no start would do."""
    walls = _with_pieces_as_walls(maze)
    if deal is None:
        if not any(FLOOR in row for row in walls):
            raise Refused("The maze has no free cell for the squirrel.")
    elif not any(len(area) > deal.pieces for area in Grid(walls).areas()):
        raise Refused(messages.no_room_anywhere(deal.nuts, deal.cashews))


def _with_pieces_as_walls(maze: Maze) -> list[str]:
    return with_symbols(maze.walls, dict.fromkeys(maze.pieces, Wall.symbol))
