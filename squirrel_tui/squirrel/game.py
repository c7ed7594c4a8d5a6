"""The state and the rules of Hungry Squirrel."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Self

from squirrel_tui.core.chance import fresh_seed, seeded
from squirrel_tui.core.commands import Choose, Command, Run, Step
from squirrel_tui.core.entity import FILE_PIECES, NOT_AVAILABLE
from squirrel_tui.core.errors import Refused, whole
from squirrel_tui.core.fields import Fields, invalid
from squirrel_tui.core.game import GAME_OVER
from squirrel_tui.core.geometry import Direction, Position
from squirrel_tui.core.maze import Maze
from squirrel_tui.core.maze_file import (
    FLOOR,
    MAX_PIECES,
    MAX_SIDE,
    VISIBLE_FLOOR,
    format_grid,
    format_maze,
)
from squirrel_tui.core.paths import Grid
from squirrel_tui.core.view import Event, Phase
from squirrel_tui.squirrel import messages, walking
from squirrel_tui.squirrel.board import Board
from squirrel_tui.squirrel.coach import SquirrelCoach
from squirrel_tui.squirrel.dealing import DEFAULT_CASHEWS, Deal
from squirrel_tui.squirrel.entities import Nut, Squirrel
from squirrel_tui.squirrel.solver import Solver
from squirrel_tui.squirrel.view import SquirrelView, tone_of


class HungrySquirrelGame:
    """Place the squirrel, deal the nuts, then move until the last nut or a fatal cashew."""

    kind = "squirrel"
    has_secrets = False

    def __init__(
        self,
        maze: Maze,
        *,
        seed: str | int | None = None,
        nuts: int = Nut.TOTAL_NUTS,
        cashews: int = DEFAULT_CASHEWS,
        start: tuple[int, int] | None = None,
    ) -> None:
        """Play on a copy of `maze`. Its nuts, if it has any, take the place of the deal."""
        self.seed = fresh_seed() if seed is None else str(seed)
        nuts, cashews = whole(nuts, "The number of nuts"), whole(cashews, "The number of cashews")
        self.maze = Maze.from_walls(maze.walls)
        self.squirrel = Squirrel(self.maze)
        self.view = SquirrelView(self)
        self._dealt: Board | None = None
        self._route: list[Direction] = []
        self._eaten_on_move: dict[int, Nut] = {}

        for cell, piece in maze.pieces.items():
            if isinstance(piece, Squirrel):
                start = start or cell
            elif isinstance(piece, Nut):
                type(piece)(self.maze).put(*cell)
        self._deal = None if self.maze.pieces else Deal(nuts, cashews)
        self._start_is_fixed = start is not None
        self.total_nuts = nuts if self._deal else sum(not nut.is_poisonous for nut in self.nuts)
        if start is not None:
            self.place(*start)
        elif self._deal is not None:
            self._deal.require_room(Grid(self.maze.walls))
        elif sum(row.count(FLOOR) for row in self.maze.walls) == len(self.maze.pieces):
            raise Refused("The maze has no free cell for the squirrel.")

    # The state.

    @property
    def moves(self) -> int:
        return len(self._route)

    @property
    def nuts(self) -> list[Nut]:
        """What is left to eat, cashews included."""
        return [piece for piece in self.maze.pieces.values() if isinstance(piece, Nut)]

    @property
    def phase(self) -> Phase:
        if self._dealt is None:
            return Phase.PLACING
        if self.squirrel.points_collected < 0:
            return Phase.LOST
        if self.squirrel.total_nuts_eaten == self.total_nuts > 0:
            return Phase.WON
        return Phase.PLAYING

    @property
    def dealt(self) -> Board:
        if self._dealt is None:
            raise Refused(messages.PLACE_FIRST)
        return self._dealt

    # The rules.

    def place(self, row: int, column: int) -> list[Event]:
        """Put the squirrel on a free cell, and deal."""
        if self._dealt is not None:
            raise Refused(messages.ALREADY_PLACED)
        row, column = whole(row, "A row"), whole(column, "A column")
        if not self.maze.available(row, column):
            raise Refused(NOT_AVAILABLE)
        start, walls = Position(row, column), self.maze.walls
        if self._deal is not None:
            for nut in self._deal.lay_out(walls, start, seeded("deal", self.seed, start)):
                type(nut)(self.maze).put(*nut.position)
        self.squirrel.create([start])
        self._dealt = Board(walls, start, {nut.position: nut for nut in self.nuts})
        return [Event(messages.ACCEPTED, cells=tuple(self.maze.pieces))]

    def move(self, direction: str) -> list[Event]:
        """Move the squirrel one cell `u`, `d`, `l` or `r`, and tell what came of it."""
        self._require_play()
        way, origin = Direction.parse(direction), self.squirrel.position
        eaten = self.squirrel.move(way)
        self._route.append(way)

        events = [Event(cells=(origin, self.squirrel.position))]
        if eaten is not None:
            self._eaten_on_move[self.moves] = eaten
            text = messages.ate(eaten.name, eaten.nutrition_points, self.squirrel.points_collected)
            events.append(Event(text, tone_of(eaten)))
        return events + self.view.closing

    def _require_play(self) -> None:
        if self.phase is not Phase.PLAYING:
            raise Refused(GAME_OVER if self.phase.is_over else messages.PLACE_FIRST)

    # The Game protocol.

    def interpret(self, command: Command) -> Sequence[str]:
        if self.phase is Phase.PLACING and isinstance(command, Choose):
            return [str(command.cell)]
        self._require_play()
        match command:
            case Step(direction):
                return [direction]
            case Run(direction):
                return walking.run(self.maze, self.squirrel.position, direction)
            case Choose(cell):
                return walking.walk(self.maze, self.dealt.grid, self.squirrel.position, cell)
        return ""

    def apply(self, action: str) -> list[Event]:
        if self.phase is Phase.PLACING:
            return self.place(*Position.parse(action))
        return self.move(action)

    def take_back(self) -> None:
        eaten = self._eaten_on_move.pop(self.moves, None)
        self.squirrel.retreat(self._route.pop(), eaten)

    @cached_property
    def _solver(self) -> Solver:
        return Solver(self.dealt)  # one for the whole game, since it keeps what it has surveyed

    def coach(self) -> SquirrelCoach:
        route = "".join(self._route)
        return SquirrelCoach(self._solver, route, lambda: type(self)(self.dealt.to_maze()).view)

    def redealt(self, seed: str) -> Self:
        start = self.dealt.start if self._start_is_fixed else None
        maze = Maze.from_walls(self.maze.walls)
        if self._deal is not None:
            nuts, cashews = self._deal.nuts, self._deal.cashews
            return type(self)(maze, seed=seed, nuts=nuts, cashews=cashews, start=start)
        for nut in self._dealt.nuts.values() if self._dealt else self.nuts:
            type(nut)(maze).put(*nut.position)
        return type(self)(maze, seed=seed, start=start)

    def maze_file(self, title: str, tip: str) -> str:
        if self._dealt is None:
            return format_maze(
                self.maze.walls, {n.position: n.symbol for n in self.nuts}, title, tip
            )
        return format_maze(self._dealt.walls, self._dealt.symbols, title, tip)

    def board(self) -> dict[str, object]:
        picture = format_grid(self.dealt.walls, self.dealt.symbols)
        return {
            "rows": picture.replace(FLOOR, VISIBLE_FLOOR).split("\n"),
            "dealt": self._deal is not None,
            "start_is_fixed": self._start_is_fixed,
        }

    @classmethod
    def from_board(cls, board: Fields) -> Self:
        rows = board.texts("rows")
        # Not through the maze file's reader, whose guesses may change from release to release.
        marks = {
            Position(row, found.start() + 1): found[0]
            for row, line in enumerate(rows, 1)
            for found in re.finditer(r"[^*.]", line)
        }
        symbols = list(marks.values())
        if (
            len(set(map(len, rows))) != 1
            or max(len(rows), len(rows[0])) > MAX_SIDE
            or symbols.count(Squirrel.symbol) != 1
            or not 1 <= len(symbols) - 1 <= MAX_PIECES
            or not set(symbols) <= FILE_PIECES.keys()
        ):
            raise invalid("rows")
        maze = Maze.from_walls([re.sub(r"[^*]", FLOOR, row) for row in rows], marks)
        game = cls(maze)
        game._start_is_fixed = board.flag("start_is_fixed")
        if board.flag("dealt"):
            game._deal = Deal(game.total_nuts, len(game.nuts) - game.total_nuts)
        return game
