"""The state and the rules of Hungry Squirrel."""

from collections import Counter
from typing import NamedTuple

from squirrel_tui.board.entity import NOT_AVAILABLE, Entity, Wall
from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.board.grid import Grid
from squirrel_tui.board.maze import Maze
from squirrel_tui.board.maze_file.symbols import FLOOR
from squirrel_tui.board.maze_file.writing import with_symbols
from squirrel_tui.engine.events import Ate, Ended, Event, Moved
from squirrel_tui.engine.game import GAME_OVER
from squirrel_tui.engine.view import Phase
from squirrel_tui.squirrel import messages
from squirrel_tui.squirrel.board import Board
from squirrel_tui.squirrel.dealing import DEFAULT_CASHEWS, Deal
from squirrel_tui.squirrel.entities import Nut, Squirrel
from squirrel_tui.support.chance import fresh_seed, seeded
from squirrel_tui.support.errors import Refused, whole


class _Meal(NamedTuple):
    """What a move used up, and the squirrel's tallies before it, for undo."""

    piece: Entity
    points: int
    nuts_eaten: int


class SquirrelRules:
    """Place the squirrel, deal the nuts, then move until the last nut or a fatal one."""

    def __init__(
        self,
        maze: Maze,
        seed: str | int | None = None,
        nuts: int = Nut.TOTAL_NUTS,
        cashews: int = DEFAULT_CASHEWS,
        deal: bool = False,
    ) -> None:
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
            self.deal = Deal(
                whole(nuts, "The number of nuts"), whole(cashews, "The number of cashews")
            )
            self.total_nuts += self.deal.nuts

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
        self.require_play()
        squirrel, way = self.squirrel, Direction.parse(direction)
        origin, points, eaten = (
            squirrel.position,
            squirrel.points_collected,
            squirrel.total_nuts_eaten,
        )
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

    def require_play(self) -> None:
        if self.phase is not Phase.PLAYING:
            raise Refused(GAME_OVER if self.phase.is_over else messages.PLACE_FIRST)

    def require_room(self) -> None:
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
