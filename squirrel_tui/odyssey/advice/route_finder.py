"""On an open map: the way over crossed cells to any cell beside them, and what it would leave."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from squirrel_tui.board.geometry import Position
from squirrel_tui.engine.coach import RouteFinder, Way
from squirrel_tui.odyssey.solver.gathering import NextCell, route_through
from squirrel_tui.search.problem import breadth_first
from squirrel_tui.support.errors import Refused
from squirrel_tui.support.text import counted

if TYPE_CHECKING:
    from squirrel_tui.odyssey.game import OdysseyGame


class OpenMapRouteFinder(RouteFinder):
    """A way takes one new cell at the most, since which to take is the whole puzzle."""

    def __init__(self, game: OdysseyGame) -> None:
        self._game = game
        self._crossed = set(game.path)

    def name_of(self, cell: Position) -> str:
        if cell in self._crossed:
            return f"Cell {cell}"
        return self._game.board.encounter_at(cell).description

    def ways_to(self, cell: Position) -> list[Way]:
        game = self._game
        if cell == game.position:
            raise Refused("You are there already.")
        (route,) = route_through(game.board, game.position, self._crossed, [cell])
        if not route:
            raise Refused("Choose a cell next to one that you have crossed.")
        health = game.health
        if cell not in self._crossed:
            health = game.board.encounter_at(cell).health_after(health)
        cost = f"{counted(len(route), 'step')}, leaving {health:,} health"
        if cell == game.board.exit:
            cost += "; the exit ends the game"
        return [Way(route, cost, is_fatal=health <= 0)]

    def targets(self) -> Iterator[Position]:
        problem = NextCell(self._game.board, self._game.position, self._crossed)
        return (node.state for node in breadth_first(problem))
