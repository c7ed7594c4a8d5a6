"""The state and the rules of Hungry Squirrel."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple, Self

from squirrel_tui.board.entity import FILE_PIECES, NOT_AVAILABLE, Entity, Wall
from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.board.grid import Grid
from squirrel_tui.board.maze import Maze
from squirrel_tui.board.maze_file import FLOOR, VISIBLE_FLOOR
from squirrel_tui.board.maze_file.writing import format_maze, with_symbols
from squirrel_tui.engine.commands import Choose, Command, Run, Step, Walk
from squirrel_tui.engine.events import Ate, Ended, Event, Moved
from squirrel_tui.engine.game import GAME_OVER, Game, Storable
from squirrel_tui.engine.par import Solution
from squirrel_tui.engine.view import GameView, Phase
from squirrel_tui.squirrel import messages, walking
from squirrel_tui.squirrel.advice.coach import SquirrelCoach
from squirrel_tui.squirrel.advice.route_finder import SquirrelRouteFinder
from squirrel_tui.squirrel.board import DEFAULT_CASHEWS, Board, Deal, stored_maze
from squirrel_tui.squirrel.entities import Nut, Squirrel
from squirrel_tui.squirrel.solver.solver import Solver
from squirrel_tui.squirrel.view import SquirrelView
from squirrel_tui.support.chance import fresh_seed, seeded
from squirrel_tui.support.errors import Refused, whole
from squirrel_tui.support.fields import Fields


class _Meal(NamedTuple):
    """What a move used up, and the squirrel's tallies before it, for undo."""

    piece: Entity
    points: int
    nuts_eaten: int


class HungrySquirrelGame(Game, Storable):
    """Place the squirrel, deal the nuts, then move until the last nut or a fatal one."""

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
        self.seed = fresh_seed() if seed is None else str(seed)
        self.maze = Maze.from_walls(maze.walls)
        self.squirrel = Squirrel(self.maze)
        self.route: list[Direction] = []
        self.trail: Counter[Position] = Counter()  # how often each cell has been left
        self._meals: dict[int, _Meal] = {}  # by the number of the move
        self._board: Board | None = None

        self.fixed = {at: it for at, it in maze.pieces.items() if not isinstance(it, Squirrel)}
        for cell, piece in self.fixed.items():
            piece.copy_to(self.maze, cell)
        self.total_nuts = sum(nut.must_be_eaten for nut in self.nuts)
        self.deal: Deal | None = None
        if deal or not self.nuts:
            nuts = whole(nuts, "The number of nuts")
            self.deal = Deal(nuts, whole(cashews, "The number of cashews"))
            self.total_nuts += self.deal.nuts

        self.view = SquirrelView(self)
        start = start or next((cell for cell in maze.pieces if cell not in self.fixed), None)
        self._start_is_fixed = start is not None
        if start is None:
            self._require_room()
        else:
            self.place(*start)

    # The state.

    @property
    def moves(self) -> int:
        return len(self.route)

    @property
    def nuts(self) -> list[Nut]:
        """What is left to eat, cashews included."""
        return [piece for piece in self.maze.pieces.values() if isinstance(piece, Nut)]

    def nuts_left(self) -> dict[Position, Nut]:
        """The same by their cells, as the board's own copies, which may be asked anything."""
        copies = self.board.nuts
        return {nut.position: copies.get(nut.position, nut) for nut in self.nuts}

    @property
    def phase(self) -> Phase:
        if self._board is None:
            return Phase.PLACING
        if self.squirrel.points_collected < 0:
            return Phase.LOST
        if self.squirrel.total_nuts_eaten == self.total_nuts > 0:
            return Phase.WON
        return Phase.PLAYING

    @property
    def board(self) -> Board:
        if self._board is None:
            raise Refused(messages.PLACE_FIRST)
        return self._board

    @property
    def closing(self) -> list[Event]:
        if not self.phase.is_over:
            return []
        won, points = self.phase is Phase.WON, self.squirrel.points_collected
        last = self._meals.get(self.moves)
        poison = last.piece.name if last and isinstance(last.piece, Nut) else "poisonous cashew"
        text = messages.won(points) if won else messages.died(poison, points)
        return [Ended(text, won=won), Ended(messages.THANKS, won=won)]

    # The rules.

    def place(self, row: int, column: int) -> list[Event]:
        """Put the squirrel on a free cell, and deal."""
        if self._board is not None:
            raise Refused(messages.ALREADY_PLACED)
        start = Position(whole(row, "A row"), whole(column, "A column"))
        if not self.maze.available(*start):
            raise Refused(NOT_AVAILABLE)
        if self.deal is not None:
            for nut in self._lay_out(self.deal, start):
                nut.copy_to(self.maze, nut.position)
        # The board keeps copies, so that asking it about a piece never disturbs the game.
        walls, spare = self.maze.walls, Maze.from_walls(self.maze.walls)
        pieces = {cell: piece.copy_to(spare, cell) for cell, piece in self.maze.pieces.items()}
        self._board = Board(walls, start, pieces)
        self.squirrel.create([start])
        return [Event(messages.ACCEPTED, cells=tuple(self.maze.pieces))]

    def move(self, direction: str) -> list[Event]:
        """Move the squirrel one cell `u`, `d`, `l` or `r`, and tell what came of it."""
        self._require_play()
        squirrel, way = self.squirrel, Direction.parse(direction)
        origin = squirrel.position
        points, eaten = squirrel.points_collected, squirrel.total_nuts_eaten
        found = squirrel.move(way)
        self.route.append(way)
        self.trail[origin] += 1

        events: list[Event] = [Moved(cells=(origin, squirrel.position))]
        if found is not None:
            self._meals[self.moves] = _Meal(found, points, eaten)
        if isinstance(found, Nut):
            change = squirrel.points_collected - points
            text = messages.ate(found.name, change, squirrel.points_collected)
            events.append(Ate(text, piece=found, change=change))
        return events + self.closing

    def take_back(self) -> None:
        """Reverse the latest move. The points are remembered, since no rule need run backwards."""
        meal, squirrel = self._meals.pop(self.moves, None), self.squirrel
        squirrel.put(*squirrel.position.step(self.route.pop().opposite))
        self.trail[squirrel.position] -= 1
        if meal is not None:
            meal.piece.put(*meal.piece.position)
            squirrel.points_collected, squirrel.total_nuts_eaten = meal.points, meal.nuts_eaten

    def _require_play(self) -> None:
        if self.phase is not Phase.PLAYING:
            raise Refused(GAME_OVER if self.phase.is_over else messages.PLACE_FIRST)

    def _require_room(self) -> None:
        """Refuse a maze in which no start would do."""
        if self.deal is not None:
            self.deal.require_room(Grid(self._room()))
        elif not any(FLOOR in row for row in self._room()):
            raise Refused("The maze has no free cell for the squirrel.")

    def _lay_out(self, deal: Deal, start: Position) -> list[Nut]:
        """Scenery changes a seed's deal only if a nut would have fallen on it."""
        if not self.nuts:
            nuts = deal.lay_out(self.maze.walls, start, seeded("deal", self.seed, start))
            if all(self.maze.available(*nut.position) for nut in nuts):
                return nuts
        return deal.lay_out(self._room(), start, seeded("deal", self.seed, start))

    def _room(self) -> list[str]:
        """The walls, with one more wherever a piece already stands."""
        return with_symbols(self.maze.walls, dict.fromkeys(self.maze.pieces, Wall.symbol))

    # What a session asks of any game.

    def interpret(self, command: Command) -> Sequence[str]:
        if self.phase is Phase.PLACING and isinstance(command, Choose):
            return [str(command.cell)]
        self._require_play()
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
        return SquirrelCoach(self._solver, "".join(self.route), best, self._view_after)

    def _view_after(self, route: str) -> GameView:
        """Of a game of its own, so that the coach may call this from another thread."""
        game = HungrySquirrelGame(self.board.to_maze())
        for direction in route:
            game.move(direction)
        game.trail.clear()  # it would only clutter the review's lines
        return game.view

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
        game = cls(stored_maze(board.texts("rows")))
        game._start_is_fixed = board.flag("start_is_fixed")
        if board.flag("dealt"):
            game.deal, game.fixed = Deal(game.total_nuts, len(game.nuts) - game.total_nuts), {}
        return game
