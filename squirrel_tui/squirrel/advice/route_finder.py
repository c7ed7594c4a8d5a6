"""The ways from the squirrel to each cell, with and without tolls: for previews, and for `look`.

A toll is a poisonous piece that a way passes through. The ways are found here, and a subclass in
previews.py works out what would happen along each.
"""

from abc import abstractmethod
from collections.abc import Iterator

from squirrel_tui.board.entity import Entity, Movable
from squirrel_tui.board.geometry import Position
from squirrel_tui.board.grid import Grid
from squirrel_tui.board.hooks import own_hooks
from squirrel_tui.board.maze import Maze
from squirrel_tui.engine.coach import RouteFinder, Way
from squirrel_tui.squirrel.entities import Fox, Nut, Squirrel
from squirrel_tui.squirrel.looks.movers import Movers
from squirrel_tui.squirrel.solver.toll_map import TollMap
from squirrel_tui.support.errors import Refused

_HOOKS_THAT_ACT = {"before_enter", "on_enter", "on_turn"}
_HOOKS_THAT_MAY_HARM = {"can_enter", *_HOOKS_THAT_ACT}


def is_poison(piece: Entity | None) -> bool:
    return isinstance(piece, Nut) and piece.is_poisonous


def is_shunned(piece: Entity | None) -> bool:
    """Whether a walk goes round it, unless it is asked for. Merely to stay does no harm."""
    if piece is None:
        return False
    if isinstance(piece, Nut):
        return piece.is_poisonous
    return not own_hooks(type(piece)).isdisjoint(_HOOKS_THAT_MAY_HARM)


class SquirrelRouteFinder(RouteFinder):
    """It is given a copy of the maze, so that it may work on another thread."""

    no_way = "There is no way to that cell."

    def __init__(self, maze: Maze) -> None:
        super().__init__()
        self.maze = maze
        squirrel = maze.find(Squirrel)[0]
        self.squirrel = squirrel
        self.movers = Movers(maze)
        self.origin = squirrel.position
        self.points = squirrel.points_collected
        self.pieces: dict[Position, Entity] = {}  # those that are worth a mention
        for cell, piece in maze.pieces.items():
            if piece is not squirrel and not maze.is_wall(*cell) and self._matters(piece):
                self.pieces[cell] = piece

        self._grid = Grid(maze.walls)
        shunned = []
        for cell, piece in self.pieces.items():
            # To go round a fox that is on the move could outwit it by luck, which is the puzzle.
            will_have_left = isinstance(piece, Fox) and piece.is_on_the_move(squirrel)
            if is_shunned(piece) and not will_have_left:
                shunned.append(cell)
        ends = [cell for cell, piece in self.pieces.items() if piece.ends_a_walk]
        index = self._grid.index
        self._map = TollMap(
            self._grid, index(self.origin), map(index, shunned), ends=map(index, ends)
        )

    @abstractmethod
    def _matters(self, piece: Entity) -> bool:
        """Whether it can make any difference to a walk."""

    @abstractmethod
    def way_along(self, route: str, goal: Position) -> Way | None:
        """What would come of a route. None if it would not get to the goal, and not lose either."""

    def name_of(self, cell: Position) -> str:
        if cell in self.pieces:
            return self.movers.name_of(self.pieces[cell])
        return f"Cell {cell}"

    def ways_to(self, cell: Position) -> list[Way]:
        if not self.maze.contains(*cell):
            raise Refused("That is outside the maze.")
        if self.maze.is_wall(*cell):
            raise Refused("That is a wall.")
        if cell == self.origin:
            raise Refused("You are there already.")
        ways = self.all_ways_to(cell)
        if not ways:
            raise Refused(self.no_way)
        return ways

    def all_ways_to(self, cell: Position) -> list[Way]:
        """The safe ones, and then at most one that is fatal or barred. Each is a shorter one."""
        safe = []
        unsafe: list[Way] = []
        for route in self._map.routes_to(self._grid.index(cell)):
            way = self.way_along(route, cell)
            if way is None:
                continue
            if way.is_safe:
                safe.append(way)
                unsafe = []  # those were longer
            else:
                unsafe.append(way)
        ways: list[Way] = []
        for way in sorted(safe, key=self._risk_of):
            if not ways or len(way.route) < len(ways[-1].route):
                ways.append(way)
        return ways + unsafe[:1]

    def _risk_of(self, way: Way) -> tuple[int, int, int]:
        """A piece that can only refuse, as a gate can, is harmless on a way that gets through."""
        passed = [self.pieces[cell] for cell in way.trail[:-1] if cell in self.pieces]
        unknowns = [piece for piece in passed if own_hooks(type(piece)) & _HOOKS_THAT_ACT]
        return way.tolls, len(unknowns), len(way.route)

    def targets(self) -> Iterator[Position]:
        """What is safe to walk to, then the cashews that can be paid, then the nuts beyond."""
        tolls = []
        beyond = []
        for cell in self.nearest_first():
            ways = self.all_ways_to(cell)
            is_safe = any(way.is_safe for way in ways)
            if is_poison(self.pieces[cell]):
                if is_safe:
                    tolls.append(cell)
            elif is_safe:
                yield cell
            elif ways and isinstance(self.pieces[cell], Nut):
                beyond.append(cell)
        yield from tolls
        yield from beyond

    def nearest_first(self) -> Iterator[Position]:
        """The cells of the pieces that stand still, and that no wall shuts off."""
        still = [cell for cell, piece in self.pieces.items() if not isinstance(piece, Movable)]
        for index in self._map.nearest_first(map(self._grid.index, still)):
            yield self._grid.position(index)
