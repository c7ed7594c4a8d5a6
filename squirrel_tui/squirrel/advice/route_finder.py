"""The ways from the squirrel to each cell, with and without tolls: for previews, and for `look`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.engine.coach import RouteFinder, Way
from squirrel_tui.squirrel.entities import Nut
from squirrel_tui.squirrel.solver.piece_graph import PieceGraph, State
from squirrel_tui.squirrel.solver.toll_map import TollMap
from squirrel_tui.support.errors import Refused
from squirrel_tui.support.text import counted, printable

if TYPE_CHECKING:
    from squirrel_tui.squirrel.game import HungrySquirrelGame


class SquirrelRouteFinder(RouteFinder):
    """A toll is a poisonous piece that a way passes through."""

    def __init__(self, game: HungrySquirrelGame) -> None:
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


def look_around(game: HungrySquirrelGame) -> list[str]:
    """How far each way is open, then how far it is to walk to each nut, then to each poison."""
    finder = SquirrelRouteFinder(game)
    nuts = {nut.position: nut for nut in game.nuts}
    cells = dict.fromkeys([*finder.targets(), *sorted(nuts)])
    lines = [" ".join(_along(game, direction) for direction in Direction)]
    for heading, is_poison in (("Nuts, nearest first:", False), ("Poison:", True)):
        if group := [cell for cell in cells if nuts[cell].is_poisonous == is_poison]:
            lines += [heading, *(_ways_to(finder, cell) for cell in group)]
    return lines


def _along(game: HungrySquirrelGame, direction: Direction) -> str:
    cell, steps = game.squirrel.position.step(direction), 0
    while game.maze.available(*cell):
        cell, steps = cell.step(direction), steps + 1
    nut = game.maze.pieces.get(cell)
    what = f"open for {steps}" if steps else "wall"
    if isinstance(nut, Nut):
        is_fatal = nut.points_after(game.squirrel.points_collected) < 0
        name = f"FATAL {nut.name}" if is_fatal else nut.name
        what = f"{what}, then {name}" if steps else name
    elif nut is not None and not steps:
        what = "open for 1"
    return f"{direction.word.capitalize()}: {what}."


def _ways_to(finder: SquirrelRouteFinder, cell: Position) -> str:
    try:
        costs = "; or ".join(
            f"FATAL, {way.cost}" if way.is_fatal else way.cost for way in finder.ways_to(cell)
        )
    except Refused:
        costs = "out of reach"
    return f"{finder.name_of(cell)} at {cell}: {costs}."
