"""The state and the rules of Hungry Squirrel."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple, Self, cast

from squirrel_tui.board.entity import NOT_AVAILABLE, Entity, Wall
from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.board.grid import Grid
from squirrel_tui.board.kinds import FILE_PIECES
from squirrel_tui.board.maze import Maze
from squirrel_tui.board.maze_file import FLOOR, START, VISIBLE_FLOOR
from squirrel_tui.board.maze_file.writing import format_maze, with_symbols
from squirrel_tui.board.memento import Memento
from squirrel_tui.board.mistakes import Blocked
from squirrel_tui.engine.coach import Overlay, Stroke
from squirrel_tui.engine.commands import Choose, Command, Run, Step, Walk
from squirrel_tui.engine.events import Ate, Ended, Event, Moved
from squirrel_tui.engine.game import GAME_OVER, Game, Storable
from squirrel_tui.engine.par import Solution
from squirrel_tui.engine.view import GameView, Phase, Tone
from squirrel_tui.squirrel import messages, walking
from squirrel_tui.squirrel.advice.coach import SquirrelCoach
from squirrel_tui.squirrel.advice.route_finder import LivelyRouteFinder, SquirrelRouteFinder
from squirrel_tui.squirrel.board import DEFAULT_CASHEWS, Board, Deal, stored_maze
from squirrel_tui.squirrel.entities import Nut, PoisonousCashew, Squirrel
from squirrel_tui.squirrel.solver.real_moves import MoveSolver
from squirrel_tui.squirrel.solver.solver import Solver
from squirrel_tui.squirrel.turn import take_turn
from squirrel_tui.squirrel.view import SquirrelView
from squirrel_tui.support.chance import fresh_seed, seeded
from squirrel_tui.support.errors import Refused, whole
from squirrel_tui.support.fields import Fields


class _Meal(NamedTuple):
    """What a move used up, and the squirrel's tallies before it, for undo."""

    piece: Entity
    points: int
    nuts_eaten: int


class _Turn(NamedTuple):
    """Where pieces have behaviour: all that a move may have changed, and what it led to."""

    before: Memento
    cell: Position
    answers: list[Moved]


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
        self.maze = maze.copy()
        self.route: list[Direction] = []
        self.trail: Counter[Position] = Counter()  # how often each cell has been left
        self.purse: dict[int, int] = {}  # the points before each move that changed them
        self._board: Board | None = None
        # For undo: a whole memento where pieces have behaviour, and otherwise only each meal.
        self._turns: list[_Turn] = []
        self._meals: dict[int, _Meal] = {}  # by the number of the move

        given = self.maze.find(Squirrel)
        for squirrel in given:
            squirrel.remove()
        own = (it for it in given if it.has_behaviour)
        self.squirrel = next(own, None) or cast(Squirrel, maze.kinds[START](self.maze))
        self.is_lively = self.maze.is_lively or self.squirrel.has_behaviour
        self._undealt = self.maze.copy()
        self._undealt.kinds = {**maze.kinds, START: type(self.squirrel)}
        self.total_nuts = sum(nut.must_be_eaten for nut in self.nuts)
        self.deal: Deal | None = None
        if deal or not self.nuts:
            nuts = whole(nuts, "The number of nuts")
            self.deal = Deal(nuts, whole(cashews, "The number of cashews"))
            self.total_nuts += self.deal.nuts

        self.view = SquirrelView(self)
        start = start or next((it.position for it in given), None)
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
        copies = {} if self.is_lively else self.board.nuts
        return {nut.position: copies.get(nut.position, nut) for nut in self.nuts}

    @property
    def answers(self) -> list[Moved]:
        """The steps that other pieces took in the latest turn."""
        return self._turns[-1].answers if self._turns else []

    @property
    def phase(self) -> Phase:
        if self._board is None:
            return Phase.PLACING
        if self.squirrel.ending:
            return Phase.WON if self.squirrel.ending[0] else Phase.LOST
        if self.squirrel.points_collected < 0:
            return Phase.LOST
        if self.squirrel.total_nuts_eaten == self.total_nuts > 0 and not self.is_lively:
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
        usual = messages.won(points) if won else messages.died(PoisonousCashew.name, points)
        _, text = self.squirrel.ending or (won, usual)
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
                type(nut)(self.maze).put(*nut.position)
        self.squirrel.put(*start)
        # The board has copies, so that asking it about a piece never disturbs the game.
        self._dealt = self.maze.copy()
        pieces = {cell: it for cell, it in self._dealt.pieces.items() if cell != start}
        self._board = Board(self.maze.walls, start, pieces)
        return [Event(messages.ACCEPTED, cells=tuple(self.maze.pieces))]

    def move(self, direction: str) -> list[Event]:
        """Move the squirrel one cell `u`, `d`, `l` or `r`, and tell what came of it."""
        self._require_play()
        squirrel, way = self.squirrel, Direction.parse(direction)
        origin = squirrel.position
        points, eaten = squirrel.points_collected, squirrel.total_nuts_eaten
        ahead = self.maze.pieces.get(origin.step(way))
        self.maze.journal.clear()
        if self.is_lively:
            events = self._lively_turn(way, ahead)
        else:
            squirrel.move(way)
            events = self._events(ahead, squirrel.points_collected - points)
            if ahead:
                self._meals[self.moves] = _Meal(ahead, points, eaten)
        if squirrel.points_collected != points:
            self.purse[self.moves] = points
        self.route.append(way)
        self.trail[origin] += 1
        return events + self.closing

    def _lively_turn(self, way: Direction, ahead: Entity | None) -> list[Event]:
        before, points = Memento(self.maze), self.squirrel.points_collected
        own = (at for at, it in self.maze.pieces.items() if type(it) not in FILE_PIECES.values())
        stale = [*own, *(cell for step in self.answers for cell in step.cells)]  # to draw again
        try:
            take_turn(self.squirrel, way)
        except BaseException as fault:
            before.restore(self.maze)
            said = [deed.text for deed in self.maze.journal if deed.text]
            if said and isinstance(fault, Blocked):
                raise Blocked(" ".join(said)) from None
            raise
        events = self._events(ahead, self.squirrel.points_collected - points)
        answers = [it for it in events if isinstance(it, Moved) and it.piece]
        self._turns.append(_Turn(before, self.squirrel.position, answers))
        self._count_nuts()
        return [*events, Event(cells=tuple(stale))]

    def _events(self, entered: Entity | None, change: int) -> list[Event]:
        """The maze's journal of a turn, as events."""
        events: list[Event] = []
        for piece, origin, to, found, text in self.maze.journal:
            if origin and to:
                mover = None if piece is self.squirrel else piece
                events.append(Moved("", (origin, to), mover, found))
            elif text and change and piece is entered:
                events.append(Ate(text, piece=piece, change=change))
                change = 0
            else:
                events.append(Event(text, tuple(filter(None, (origin, to)))))
        return events

    def _count_nuts(self) -> None:
        left = sum(nut.must_be_eaten for nut in self.maze.find(Nut))
        self.total_nuts = self.squirrel.total_nuts_eaten + left

    def take_back(self) -> None:
        """Reverse the latest move. What it changed is remembered, so no rule need run backwards."""
        squirrel, way = self.squirrel, self.route.pop()
        if self.is_lively:
            self._turns.pop().before.restore(self.maze)
            self._count_nuts()
        else:
            squirrel.put(*squirrel.position.step(way.opposite))
            if meal := self._meals.pop(self.moves, None):
                meal.piece.put(*meal.piece.position)
                squirrel.points_collected, squirrel.total_nuts_eaten = meal.points, meal.nuts_eaten
                squirrel.ending = None
        self.purse.pop(self.moves, None)
        self.trail[squirrel.position] -= 1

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
            case Run(direction) if self.is_lively:  # any step may be a decision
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
        game = self._on_the_dealt_board()
        game.solver = self.solver
        return game

    def _on_the_dealt_board(self) -> Self:
        start = self.board.start
        game = type(self)(self._dealt, seed=self.seed, start=start)
        game.deal, game._undealt = self.deal, self._undealt
        game._start_is_fixed = self._start_is_fixed
        return game

    def rewind(self) -> list[str]:
        actions = list(map(str, self.route))
        for _ in actions:
            self.take_back()
        return actions

    def redealt(self, seed: str) -> Self:
        start = self.board.start if self._start_is_fixed else None
        maze = self._undealt
        if self.deal is None:
            return type(self)(maze, seed=seed, start=start)
        nuts, cashews = self.deal.nuts, self.deal.cashews
        return type(self)(maze, seed=seed, nuts=nuts, cashews=cashews, start=start, deal=True)

    @cached_property
    def solver(self) -> Solver | MoveSolver:
        """One for the whole game, since it keeps what it has surveyed."""
        board = self.board
        return MoveSolver(self._dealt) if self.is_lively else Solver(board)

    def route_taken(self) -> Overlay:
        trail = [turn.cell for turn in self._turns]
        return Overlay([Stroke(self.board.start, "".join(self.route), Tone.PLAYER, trail=trail)])

    def route_finder(self) -> SquirrelRouteFinder:
        return (LivelyRouteFinder if self.is_lively else SquirrelRouteFinder)(self)

    def coach(self, best: Solution | None = None) -> SquirrelCoach:
        return SquirrelCoach(self.solver, "".join(self.route), best, self._view_after)

    def _view_after(self, route: str) -> GameView:
        """Of a game of its own, so that the coach may call this from another thread."""
        game = self._on_the_dealt_board()
        for direction in route:
            game.move(direction)
        game.trail.clear()  # it would only clutter the review's lines
        return game.view

    def maze_file(self, title: str, tip: str) -> str:
        if self.phase is Phase.PLACING:
            symbols = {cell: piece.symbol for cell, piece in self.maze.pieces.items()}
            return format_maze(self.maze.walls, symbols, title, tip)
        return format_maze(self.board.walls, self.board.symbols, title, tip)

    def to_json(self) -> dict[str, object]:
        rows = with_symbols(self.board.walls, self.board.symbols)
        if any(type(piece) not in FILE_PIECES.values() for piece in self._dealt.pieces.values()):
            raise Refused("A game with pieces of your own cannot be stored.")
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
            game.deal = Deal(game.total_nuts, len(game.nuts) - game.total_nuts)
            for nut in game._undealt.find(Nut):
                nut.remove()
        return game
