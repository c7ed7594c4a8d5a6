"""The ways from the squirrel to each cell, with and without tolls, and what each would cost."""

from collections.abc import Iterator

from squirrel_tui.board.geometry import Position
from squirrel_tui.engine.coach import RouteFinder, Way
from squirrel_tui.squirrel.entities import Nut
from squirrel_tui.squirrel.rules import SquirrelRules
from squirrel_tui.squirrel.solver.toll_map import TollMap
from squirrel_tui.support.errors import Refused
from squirrel_tui.support.text import counted, printable


class SquirrelRouteFinder(RouteFinder):
    """A toll is a poisonous piece that a way passes through."""

    def __init__(self, game: SquirrelRules) -> None:
        self._game = game
        self._grid = grid = game.board.grid
        self._nuts = {
            grid.index(nut.position): game.board.nuts.get(nut.position, nut) for nut in game.nuts
        }
        self._here = grid.index(game.squirrel.position)
        poisons = (cell for cell, nut in self._nuts.items() if nut.is_poisonous)
        self._map = TollMap(grid, self._here, poisons)

    def name_of(self, cell: Position) -> str:
        nut = self._game.maze.pieces.get(cell)
        return printable(nut.name) if isinstance(nut, Nut) else f"Cell {cell}"

    def ways_to(self, cell: Position) -> list[Way]:
        if self._game.maze.is_wall(*cell):
            raise Refused(
                "That is a wall."
                if self._game.maze.contains(*cell)
                else "That is outside the maze."
            )
        if cell == self._game.squirrel.position:
            raise Refused("You are there already.")
        ways = [self._try(route) for route in self._map.routes_to(self._grid.index(cell))]
        if not ways:
            raise Refused("There is no way to that cell.")
        fatal = [way for way in ways if way.is_fatal]
        return [way for way in ways if not way.is_fatal] + fatal[:1]

    def targets(self) -> Iterator[Position]:
        return map(self._grid.position, self._map.nearest_first(self._nuts))

    def _try(self, route: str) -> Way:
        """Walk a route in thought, eating what lies on it."""
        squirrel = self._game.squirrel
        points = squirrel.points_collected
        to_eat = self._game.total_nuts - squirrel.total_nuts_eaten
        tolls = paid = 0
        for moves, cell in enumerate(self._grid.trail(self._here, route)):
            if (nut := self._nuts.get(cell)) is None:
                continue
            before, points = points, nut.points_after(points)
            if moves < len(route) and (nut.is_poisonous or points < 0):
                tolls, paid = tolls + 1, paid + before - points
            if points < 0:
                killer = (
                    f"{nut.nickname} at {self._grid.position(cell)}" if moves < len(route) else "it"
                )
                cost = f"{counted(len(route), 'move')}, but {killer} would leave {points} points"
                return Way(route, cost, tolls, is_fatal=True)
            if nut.must_be_eaten and (to_eat := to_eat - 1) == 0:  # the win ends the walk
                route = route[:moves]
                break
        cost = f"{counted(len(route), 'move')}, arriving with {counted(points, 'point')}"
        if tolls:
            cost += f", after {'a toll' if tolls == 1 else counted(tolls, 'toll')} of {paid}"
            cost += " in all" if tolls > 1 else ""
        return Way(route, cost, tolls)
