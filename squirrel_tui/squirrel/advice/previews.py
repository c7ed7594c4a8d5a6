"""What would happen along a way: added up on a calm board, and played for real on any other."""

from itertools import pairwise

from squirrel_tui.board.entity import Entity, Movable
from squirrel_tui.board.geometry import Position
from squirrel_tui.board.maze import Maze
from squirrel_tui.engine.coach import Way
from squirrel_tui.search.budget import Budget, OutOfBudget
from squirrel_tui.squirrel.advice.ghosts import Ghosts
from squirrel_tui.squirrel.advice.route_finder import SquirrelRouteFinder
from squirrel_tui.squirrel.ending import Ending
from squirrel_tui.squirrel.entities import Nut, in_a_sentence
from squirrel_tui.squirrel.looks.tiles import state_of
from squirrel_tui.squirrel.solver.base import Arrival
from squirrel_tui.squirrel.solver.piece_graph import PieceGraph, State
from squirrel_tui.squirrel.solver.real_moves import MoveSearch
from squirrel_tui.squirrel.solver.rehearsal import Rehearsal
from squirrel_tui.support.errors import Blocked
from squirrel_tui.support.text import counted

_PREVIEW_BUDGET = 200_000  # a preview must not keep the pointer waiting


def route_finder_for(maze: Maze) -> SquirrelRouteFinder:
    if maze.is_calm:
        return CalmRouteFinder(maze.copy())
    return LivelyRouteFinder(maze.copy())


class CalmRouteFinder(SquirrelRouteFinder):
    """Nothing happens along a way, but that its nuts are eaten."""

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        nuts = {nut.position: nut for nut in maze.find(Nut)}
        self._graph = PieceGraph(self._grid, nuts)

    def _matters(self, piece: Entity) -> bool:
        return isinstance(piece, Nut)

    def way_along(self, route: str, goal: Position) -> Way:
        points = self.points
        tolls = []  # what each one costs
        for moves, meal in self._graph.meals(State(self.origin, points=points), route):
            nut = self._graph.nut_at(meal.cell)
            is_on_the_way = moves < len(route)
            if is_on_the_way and (nut.is_poisonous or meal.points < 0):
                tolls.append(points - meal.points)
            points = meal.points
            if points < 0:
                killer = f"{in_a_sentence(nut.name)} at {meal.cell}" if is_on_the_way else "it"
                cost = f"{counted(len(route), 'move')}, but {killer} would leave {points} points"
                return Way(route, cost, len(tolls), is_fatal=True)
            if nut.must_be_eaten and self._graph.nuts_left(meal) == 0:
                route = route[:moves]  # the win ends the walk
        return Way(route, _cost_in_words(route, points, tolls), len(tolls))


class LivelyRouteFinder(SquirrelRouteFinder):
    """Plays each direct way for real. It finds no way to outwit a hunter: that is the puzzle."""

    no_way = "No direct way leads there. Try a step at a time."

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self._rehearsal = Rehearsal(maze)
        self._ghosts = Ghosts(self._rehearsal)

    def _matters(self, piece: Entity) -> bool:
        return True

    def all_ways_to(self, cell: Position) -> list[Way]:
        ways = super().all_ways_to(cell)
        is_a_puzzle = any(
            isinstance(it, Movable) or it.ends_a_walk
            for it in self.maze.all_pieces()
            if it is not self.squirrel
        )
        if ways or is_a_puzzle:
            return ways
        # There is no direct way, but there may be one by way of a key.
        search = MoveSearch(self.maze, Budget(_PREVIEW_BUDGET, self.stop), goal=cell)
        route = search.solve().route
        way = self.way_along(route, cell) if route else None
        return [] if way is None else [way]

    def way_along(self, route: str, goal: Position) -> Way | None:
        arrivals: list[Arrival] = []
        try:
            for arrival in self._rehearsal.play(route):
                if self.stop():
                    raise OutOfBudget
                arrivals.append(arrival)
        except Blocked as refusal:
            return self._barred_way(route, arrivals, str(refusal))
        route = route[: len(arrivals)]
        trail = [arrival.cell for arrival in arrivals]
        ghosts = self._ghosts.tiles()
        ending = self._rehearsal.squirrel.ending
        if ending is not None and not ending.won:
            cost = self._loss_in_words(ending, arrivals[-1])
            # Every step before the last counts as a toll, so that no click walks this unawares.
            tolls_to_show = len(route) - 1
            return Way(route, cost, tolls_to_show, is_fatal=True, trail=trail, ghosts=ghosts)

        has_won = ending is not None
        last_but_one = trail[-2] if len(trail) > 1 else self.origin
        stepped_on = last_but_one.step(route[-1])  # from where a burrow may have carried it off
        if not has_won and goal not in (trail[-1], stepped_on):
            return None
        tolls = self._tolls_paid(arrivals[:-1])
        cost = _cost_in_words(route, arrivals[-1].points, tolls)
        has_left = goal in self.pieces and arrivals[-1].piece is None
        if has_left and not has_won:
            cost += ", but it has left"
        cost = "; ".join([cost, *self._ghosts.in_words()])
        return Way(route, cost, len(tolls), trail=trail, ghosts=ghosts)

    def _barred_way(self, route: str, arrivals: list[Arrival], why: str) -> Way | None:
        """As far as the squirrel would get, if what stops it may be different another time."""
        moves = len(arrivals)
        trail = [arrival.cell for arrival in arrivals]
        last = trail[-1] if trail else self.origin
        piece = self._rehearsal.maze.pieces.get(last.step(route[moves]))
        if piece is None:
            return None
        name = self._ghosts.movers.in_a_sentence(piece)
        when = f"on move {moves + 1}, at {piece.position}"
        if piece.state_text:
            cost = f"{name} would be {state_of(piece)} {when}"
        elif piece.ends_a_walk:
            cost = f"refused {when}. {why.removesuffix('.')}"
        elif isinstance(piece, Movable):
            cost = f"{name} would bar the way {when}"
        else:
            return None
        return Way(route[:moves], cost, trail=trail, ghosts=self._ghosts.tiles(), is_barred=True)

    def _tolls_paid(self, arrivals: list[Arrival]) -> list[int]:
        purses = [self.points] + [arrival.points for arrival in arrivals]
        return [before - after for before, after in pairwise(purses) if after < before]

    def _loss_in_words(self, ending: Ending, last: Arrival) -> str:
        on_top = self._rehearsal.maze.pieces.get(last.cell)
        if on_top is not None and on_top is not self._rehearsal.squirrel:
            name = self._ghosts.movers.in_a_sentence(on_top)
            return f"caught by {name} on move {last.moves}, at {last.cell}"
        if last.points < 0 and last.piece is not None:
            return f"{last} would leave {last.points} points on move {last.moves}"
        return f'"{ending.text}" on move {last.moves}'


def _cost_in_words(route: str, points: int, tolls: list[int]) -> str:
    cost = f"{counted(len(route), 'move')}, arriving with {counted(points, 'point')}"
    if len(tolls) == 1:
        return f"{cost}, after a toll of {tolls[0]}"
    if tolls:
        return f"{cost}, after {counted(len(tolls), 'toll')} of {sum(tolls)} in all"
    return cost
