"""The ways from the squirrel to each cell, with and without tolls: for previews, and for `look`."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from squirrel_tui.board.entity import Entity, Movable, name_of
from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.board.grid import Grid
from squirrel_tui.board.mistakes import Blocked
from squirrel_tui.engine.coach import RouteFinder, Way
from squirrel_tui.search.budget import Budget
from squirrel_tui.squirrel.entities import Nut
from squirrel_tui.squirrel.solver.piece_graph import PieceGraph, State
from squirrel_tui.squirrel.solver.real_moves import MoveProblem
from squirrel_tui.squirrel.solver.toll_map import TollMap
from squirrel_tui.support.errors import PieceError, Refused
from squirrel_tui.support.text import counted

if TYPE_CHECKING:
    from squirrel_tui.squirrel.game import HungrySquirrelGame


_PREVIEW_BUDGET = 200_000  # a preview must not keep the pointer waiting


class SquirrelRouteFinder(RouteFinder):
    """A toll is a poisonous piece that a way passes through."""

    _NO_WAY = "There is no way to that cell."

    def __init__(self, game: HungrySquirrelGame) -> None:
        self._maze = game.maze
        self._grid = grid = Grid(game.maze.walls) if game.is_lively else game.board.grid
        self._graph = PieceGraph(grid, game.nuts_left())
        self._pieces = {at: it for at, it in game.maze.pieces.items() if _matters(it, game)}
        self._state = State(game.squirrel.position, points=game.squirrel.points_collected)
        shunned = (grid.index(at) for at, it in self._pieces.items() if is_shunned(it))
        self._map = TollMap(grid, grid.index(self._state.cell), shunned)

    def name_of(self, cell: Position) -> str:
        return name_of(self._pieces[cell]) if cell in self._pieces else f"Cell {cell}"

    def ways_to(self, cell: Position) -> list[Way]:
        if self._maze.is_wall(*cell):
            what = "a wall" if self._maze.contains(*cell) else "outside the maze"
            raise Refused(f"That is {what}.")
        if cell == self._state.cell:
            raise Refused("You are there already.")
        if not (ways := self._ways(cell)):
            raise Refused(self._NO_WAY)
        fatal = [way for way in ways if way.is_fatal]
        return [way for way in ways if not way.is_fatal] + fatal[:1]

    def targets(self) -> Iterator[Position]:
        """What is safe to walk to, then the cashews that can be paid, then the nuts beyond."""
        tolls, beyond = list[Position](), list[Position]()
        for cell in self.nearest_first():
            piece, ways = self._pieces[cell], self._ways(cell)
            is_safe = not all(way.is_fatal for way in ways)
            if isinstance(piece, Nut) and piece.is_poisonous:
                tolls += [cell] * is_safe
            elif is_safe:
                yield cell
            elif ways:
                beyond.append(cell)
        yield from tolls + beyond

    def nearest_first(self) -> Iterator[Position]:
        still = [at for at, it in self._pieces.items() if not isinstance(it, Movable)]
        return map(self._grid.position, self._map.nearest_first(map(self._grid.index, still)))

    def _ways(self, cell: Position) -> list[Way]:
        return [self._way(route) for route in self._map.routes_to(self._grid.index(cell))]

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
        return Way(route, _cost(route, points, tolls, paid), tolls)


class LivelyRouteFinder(SquirrelRouteFinder):
    """Plays each plain way for real. It finds no way to outwit a hunter: that is the puzzle."""

    _NO_WAY = "Something would bar the way there. Try a step at a time."

    def _ways(self, cell: Position) -> list[Way]:
        plain = self._map.routes_to(self._grid.index(cell))
        ways = [way for route in plain if (way := self.played(route, cell))]
        if not ways and sum(isinstance(it, Movable) for it in self._maze.find(Entity)) == 1:
            problem = MoveProblem(self._maze, Budget(_PREVIEW_BUDGET))  # by a burrow, perhaps
            problem.goal = cell
            if (route := problem.solve().route) and (way := self.played(route, cell)):
                return [way]
        return ways

    def played(self, route: str, goal: Position) -> Way | None:
        """None if something bars it, or leads it astray."""
        problem = MoveProblem(self._maze)
        try:
            steps = list(problem.play(route))
        except Blocked:
            return None
        trail, route = [it.cell for it in steps], route[: len(steps)]
        purses = [self._state.points, *(it.points for it in steps[:-1])]
        tolls = [before - after for before, after in pairwise(purses) if after < before]
        won, last_words = problem.squirrel.ending or (None, "")
        if won is False:
            cost = f"{last_words.split('. Total')[0].rstrip('.')} on move {len(route)}"
            return Way(route, cost, len(route) - 1, True, trail)
        if not won and goal not in (trail[-1], [self._state.cell, *trail][-2].step(route[-1])):
            return None
        cost = _cost(route, steps[-1].points, len(tolls), sum(tolls))
        has_left = goal in self._pieces and not (won or any(it.piece for it in steps[-1:]))
        return Way(route, cost + ", but it has left" * has_left, len(tolls), trail=trail)


def _matters(piece: Entity, game: HungrySquirrelGame) -> bool:
    is_solid = game.maze.is_wall(*piece.position)
    is_in_play = game.is_lively or isinstance(piece, Nut)
    return is_in_play and not is_solid and piece is not game.squirrel


def is_shunned(piece: Entity | None) -> bool:
    """Whether a walk goes round it, unless it is asked for."""
    return piece.is_poisonous if isinstance(piece, Nut) else bool(piece and piece.has_behaviour)


def _cost(route: str, points: int, tolls: int, paid: int) -> str:
    cost = f"{counted(len(route), 'move')}, arriving with {counted(points, 'point')}"
    if tolls:
        cost += f", after {'a toll' if tolls == 1 else counted(tolls, 'toll')} of {paid}"
    return cost + (" in all" if tolls > 1 else "")


def look_around(game: HungrySquirrelGame) -> list[str]:
    """How far each way is open, then how far it is to walk to each nut, then to each poison."""
    finder, nuts = game.route_finder(), {nut.position: nut for nut in game.nuts}
    cells = [it for it in dict.fromkeys([*finder.nearest_first(), *sorted(nuts)]) if it in nuts]
    lines = [" ".join(_along(game, direction) for direction in Direction)]
    for heading, is_poison in (("Nuts, nearest first:", False), ("Poison:", True)):
        if group := [cell for cell in cells if nuts[cell].is_poisonous == is_poison]:
            lines.append(heading.replace(":", ", by the plain way:") if game.is_lively else heading)
            lines += (_ways_to(finder, cell) for cell in group)
    others = (it for it in game.maze.find(Entity) if _matters(it, game) and not isinstance(it, Nut))
    here = game.squirrel.position
    lines += (f"{name_of(it)} at {it.position}: {here.bearing_to(it.position)}." for it in others)
    return lines


def _along(game: HungrySquirrelGame, direction: Direction) -> str:
    cell, steps = game.squirrel.position.step(direction), 0
    while game.maze.available(*cell):
        cell, steps = cell.step(direction), steps + 1
    piece = game.maze.pieces.get(cell)
    what = f"open for {steps}" if steps else "wall"
    if piece and _matters(piece, game):
        is_fatal = isinstance(piece, Nut) and piece.points_after(game.squirrel.points_collected) < 0
        name = f"FATAL {name_of(piece)}" if is_fatal and not game.is_lively else name_of(piece)
        what = f"{what}, then {name}" if steps else name
    elif not (steps or game.maze.is_wall(*cell)):
        what = "open for 1"
    if game.is_lively:
        way = LivelyRouteFinder(game).played(direction, game.squirrel.position.step(direction))
        if way is None and not game.maze.is_wall(*game.squirrel.position.step(direction)):
            what += ", which bars the way"
        what += ", but one step is FATAL" if way and way.is_fatal else ""
    return f"{direction.word.capitalize()}: {what}."


def _ways_to(finder: SquirrelRouteFinder, cell: Position) -> str:
    try:
        costs = "; or ".join("FATAL, " * way.is_fatal + way.cost for way in finder.ways_to(cell))
    except PieceError:
        raise
    except Refused:
        costs = "no plain way" if isinstance(finder, LivelyRouteFinder) else "out of reach"
    return f"{finder.name_of(cell)} at {cell}: {costs}."
