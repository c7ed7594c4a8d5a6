"""The ways from the squirrel to each cell, with and without tolls, and what each would cost."""

from collections.abc import Iterator

from squirrel_tui.board.geometry import Position
from squirrel_tui.engine.coach import RouteFinder, Way
from squirrel_tui.squirrel.entities import Nut
from squirrel_tui.squirrel.rules import SquirrelRules
from squirrel_tui.squirrel.solver.piece_graph import PieceGraph, State
from squirrel_tui.squirrel.solver.toll_map import TollMap
from squirrel_tui.support.errors import Refused
from squirrel_tui.support.text import counted, printable


class SquirrelRouteFinder(RouteFinder):
    """A toll is a poisonous piece that a way passes through."""

    def __init__(self, game: SquirrelRules) -> None:
        self._maze = game.maze
        self._grid = grid = game.board.grid
        self._graph = PieceGraph(grid, game.nuts_left())
        self._state = State(game.squirrel.position, points=game.squirrel.points_collected)
        poisons = (grid.index(nut.position) for nut in game.nuts if nut.is_poisonous)
        self._map = TollMap(grid, grid.index(self._state.cell), poisons)

    def name_of(self, cell: Position) -> str:
        nut = self._maze.pieces.get(cell)
        return printable(nut.name) if isinstance(nut, Nut) else f"Cell {cell}"

    def ways_to(self, cell: Position) -> list[Way]:
        if self._maze.is_wall(*cell):
            raise Refused(
                "That is a wall." if self._maze.contains(*cell) else "That is outside the maze."
            )
        if cell == self._state.cell:
            raise Refused("You are there already.")
        ways = [self._way(route) for route in self._map.routes_to(self._grid.index(cell))]
        if not ways:
            raise Refused("There is no way to that cell.")
        fatal = [way for way in ways if way.is_fatal]
        return [way for way in ways if not way.is_fatal] + fatal[:1]

    def targets(self) -> Iterator[Position]:
        return map(self._grid.position, self._map.nearest_first(self._graph.cells))

    def _way(self, route: str) -> Way:
        """A route with its cost."""
        points, tolls, paid = self._state.points, 0, 0
        for moves, meal in self._graph.meals(self._state, route):
            nut, is_on_the_way = self._graph.nut_at(meal.cell), moves < len(route)
            if is_on_the_way and (nut.is_poisonous or meal.points < 0):
                tolls, paid = tolls + 1, paid + points - meal.points
            if (points := meal.points) < 0:
                killer = f"{nut.nickname} at {meal.cell}" if is_on_the_way else "it"
                cost = f"{counted(len(route), 'move')}, but {killer} would leave {points} points"
                return Way(route, cost, tolls, is_fatal=True)
            if nut.must_be_eaten and not self._graph.nuts_left(meal):  # the win ends the walk
                route = route[:moves]
        cost = f"{counted(len(route), 'move')}, arriving with {counted(points, 'point')}"
        if tolls:
            cost += f", after {'a toll' if tolls == 1 else counted(tolls, 'toll')} of {paid}"
            cost += " in all" if tolls > 1 else ""
        return Way(route, cost, tolls)
