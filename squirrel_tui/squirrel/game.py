"""Hungry Squirrel: its rules, joined to the view, the coach and the files that go with them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Self

from squirrel_tui.board.entity import FILE_PIECES
from squirrel_tui.board.geometry import Position
from squirrel_tui.board.maze import Maze
from squirrel_tui.board.maze_file.symbols import FLOOR, MAX_PIECES, MAX_SIDE, VISIBLE_FLOOR
from squirrel_tui.board.maze_file.writing import format_maze, with_symbols
from squirrel_tui.engine.commands import Choose, Command, Run, Step, Walk
from squirrel_tui.engine.events import Event
from squirrel_tui.engine.game import Exportable, Game, Storable
from squirrel_tui.engine.par import Solution
from squirrel_tui.engine.view import Phase
from squirrel_tui.squirrel import walking
from squirrel_tui.squirrel.advice.coach import SquirrelCoach
from squirrel_tui.squirrel.advice.route_finder import SquirrelRouteFinder
from squirrel_tui.squirrel.dealing import DEFAULT_CASHEWS, Deal
from squirrel_tui.squirrel.entities import Nut, Squirrel
from squirrel_tui.squirrel.rules import SquirrelRules
from squirrel_tui.squirrel.solver.solver import Solver
from squirrel_tui.squirrel.view import SquirrelView
from squirrel_tui.support.errors import Refused
from squirrel_tui.support.fields import Fields, invalid


class HungrySquirrelGame(SquirrelRules, Game, Exportable, Storable):
    """The rules, in the form that a session can play."""

    kind = "squirrel"

    def __init__(
        self,
        maze: Maze,
        *,
        seed: str | int | None = None,
        nuts: int = Nut.TOTAL_NUTS,
        cashews: int = DEFAULT_CASHEWS,
        start: tuple[int, int] | None = None,
        deal: bool = False,
    ) -> None:
        """Play on a copy of `maze`. Its nuts take the place of the deal, unless `deal` is true."""
        super().__init__(maze, seed, nuts, cashews, deal)
        self.view = SquirrelView(self)
        start = start or next((cell for cell in maze.pieces if cell not in self.fixed), None)
        self._start_is_fixed = start is not None
        if start is None:
            self.require_room()
        else:
            self.place(*start)

    def interpret(self, command: Command) -> Sequence[str]:
        if self.phase is Phase.PLACING and isinstance(command, Choose):
            return [str(command.cell)]
        self.require_play()
        match command:
            case Step(direction):
                return [direction]
            case Run(direction):
                return walking.run(self.maze, self.squirrel.position, direction)
            case Choose(cell) if cell != self.squirrel.position:
                return walking.walk(self.route_finder(), cell)
            case Walk(route):
                return route
        return ""

    def apply(self, action: str) -> list[Event]:
        if self.phase is Phase.PLACING:
            return self.place(*Position.parse(action))
        return self.move(action)

    def restarted(self) -> Self:
        game = type(self)(self.board.to_maze(), seed=self.seed)
        game.deal, game.fixed, game._start_is_fixed = self.deal, self.fixed, self._start_is_fixed
        game._solver = self._solver
        return game

    def rewind(self) -> list[str]:
        actions = list(map(str, self.route))
        for _ in actions:
            self.take_back()
        return actions

    def redealt(self, seed: str) -> Self:
        start = self.board.start if self._start_is_fixed else None
        maze = Maze.from_walls(self.maze.walls)
        for cell, piece in self.fixed.items():
            piece.copy_to(maze, cell)
        if self.deal is None:
            return type(self)(maze, seed=seed, start=start)
        nuts, cashews = self.deal.nuts, self.deal.cashews
        return type(self)(maze, seed=seed, nuts=nuts, cashews=cashews, start=start, deal=True)

    @cached_property
    def _solver(self) -> Solver:
        return Solver(self.board)  # one for the whole game, since it keeps what it has surveyed

    def route_finder(self) -> SquirrelRouteFinder:
        return SquirrelRouteFinder(self)

    def coach(self, best: Solution | None = None) -> SquirrelCoach:
        return SquirrelCoach(self._solver, "".join(self.route), best)

    def maze_file(self, title: str, tip: str) -> str:
        if self.phase is Phase.PLACING:
            symbols = {cell: piece.symbol for cell, piece in self.fixed.items()}
            return format_maze(self.maze.walls, symbols, title, tip)
        return format_maze(self.board.walls, self.board.symbols, title, tip)

    def to_json(self) -> dict[str, object]:
        if any(type(piece) not in FILE_PIECES.values() for piece in self.board.pieces.values()):
            raise Refused("A game with pieces of your own cannot be stored.")
        rows = with_symbols(self.board.walls, self.board.symbols)
        return {
            "rows": [row.replace(FLOOR, VISIBLE_FLOOR) for row in rows],
            "dealt": self.deal is not None,
            "start_is_fixed": self._start_is_fixed,
        }

    @classmethod
    def from_json(cls, board: Fields) -> Self:
        game = cls(_stored_maze(board.texts("rows")))
        game._start_is_fixed = board.flag("start_is_fixed")
        if board.flag("dealt"):
            game.deal, game.fixed = Deal(game.total_nuts, len(game.nuts) - game.total_nuts), {}
        return game


def _stored_maze(rows: list[str]) -> Maze:
    """Not through the maze file's reader, whose guesses may change from release to release."""
    cells = {
        Position(row, found.start() + 1): found[0]
        for row, line in enumerate(rows, 1)
        for found in re.finditer(r"[^*.]", line)
    }
    symbols = list(cells.values())
    if (
        len(set(map(len, rows))) != 1
        or max(len(rows), len(rows[0])) > MAX_SIDE
        or symbols.count(Squirrel.symbol) != 1
        or not 1 <= len(symbols) - 1 <= MAX_PIECES
        or not set(symbols) <= FILE_PIECES.keys()
    ):
        raise invalid("rows")
    return Maze.from_walls([re.sub(r"[^*]", FLOOR, row) for row in rows], cells)
