"""The state of a game of Hungry Squirrel: placing, moving and undoing.

What happens during a move is in turn.py.
"""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from typing import Self, cast

from squirrel_tui.board.entity import NOT_AVAILABLE
from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.board.maze import Maze
from squirrel_tui.board.maze_file.writing import format_maze
from squirrel_tui.engine.coach import Overlay, Stroke, before_a_tangle
from squirrel_tui.engine.commands import Choose, Command, Run, Step, Walk
from squirrel_tui.engine.events import Ended, Event
from squirrel_tui.engine.game import GAME_OVER, Game, Storable
from squirrel_tui.engine.par import UNWINNABLE, Solution
from squirrel_tui.engine.view import GameView, Phase, Tone
from squirrel_tui.guard import construct, warn_of_misspellings
from squirrel_tui.squirrel import messages
from squirrel_tui.squirrel.advice import walking
from squirrel_tui.squirrel.advice.coach import SquirrelCoach
from squirrel_tui.squirrel.advice.previews import route_finder_for
from squirrel_tui.squirrel.advice.route_finder import SquirrelRouteFinder
from squirrel_tui.squirrel.dealing import DEFAULT_CASHEWS, Deal, require_room
from squirrel_tui.squirrel.ending import Ending
from squirrel_tui.squirrel.entities import Nut, Squirrel
from squirrel_tui.squirrel.looks.movers import check_looks
from squirrel_tui.squirrel.reporting import Journal, events_of, steps_of_others
from squirrel_tui.squirrel.solver.base import Solver
from squirrel_tui.squirrel.state import stored
from squirrel_tui.squirrel.state.board import Board
from squirrel_tui.squirrel.state.history import History, Turn
from squirrel_tui.squirrel.state.start import Start
from squirrel_tui.squirrel.turn import ending_of, memento_before, take_turn, welcome_new_pieces
from squirrel_tui.squirrel.view import SquirrelView
from squirrel_tui.support.chance import fresh_seed
from squirrel_tui.support.errors import PieceError, Refused, whole
from squirrel_tui.support.fields import Fields

_LAST_MOVES = 8


class HungrySquirrelGame(Game, Storable):
    """Place the squirrel, deal the nuts, then move until the last nut or a fatal one."""

    kind = "squirrel"
    view: SquirrelView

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
        self.history = History()
        self._start: Start | None = None  # until the squirrel is placed
        self._moves_before_start = 0  # 0, unless a program edits the board; see `start`

        squirrels = self.maze.find(Squirrel)
        if start is None and squirrels:
            start = squirrels[0].position
        self._start_is_fixed = start is not None
        self.squirrel = self._choose_squirrel(squirrels)
        self._undealt = self.maze.copy()  # all but the squirrel and the deal, for a new game
        self._undealt.kinds = {**maze.kinds, Squirrel.symbol: type(self.squirrel)}

        self.deal: Deal | None = None
        if deal or not self.nuts:
            nuts = whole(nuts, "The number of nuts")
            cashews = whole(cashews, "The number of cashews")
            self.deal = Deal(nuts, cashews)

        self.view = SquirrelView(self)
        if start is None:
            require_room(self.maze, self.deal)
        else:
            self.place(*start)

    def _choose_squirrel(self, in_the_maze: list[Squirrel]) -> Squirrel:
        """The maze's own, if it is of the user's class. Otherwise a new one."""
        for squirrel in in_the_maze:
            squirrel.remove()  # it stands nowhere until it is placed
        for squirrel in in_the_maze:
            if type(squirrel) is not Squirrel:
                return squirrel
        return cast(Squirrel, construct(self.maze.kinds[Squirrel.symbol], self.maze))

    # The state.

    @property
    def moves(self) -> int:
        return len(self.history.turns)

    @property
    def nuts(self) -> list[Nut]:
        """What is left to eat, cashews included."""
        return [piece for piece in self.maze.pieces.values() if isinstance(piece, Nut)]

    @property
    def total_nuts(self) -> int:
        """How many must be eaten in all: those eaten, those left, and any yet to be dealt."""
        total = self.squirrel.total_nuts_eaten
        total += len([nut for nut in self.nuts if nut.must_be_eaten])
        if self.deal is not None and self.phase is Phase.PLACING:
            total += self.deal.nuts
        return total

    @property
    def phase(self) -> Phase:
        if self._start is None:
            return Phase.PLACING
        ending = self._ending()
        if ending is None:
            return Phase.PLAYING
        return Phase.WON if ending.won else Phase.LOST

    def _ending(self) -> Ending | None:
        """By the last nut, by death, or by a piece's own rule."""
        squirrel = self.squirrel
        has_moved = self.moves > self._moves_before_start
        if has_moved and not self.maze.was_edited and squirrel.points_collected >= 0:
            return squirrel.ending  # the latest turn has settled it
        return ending_of(squirrel)

    @property
    def closing(self) -> list[Event]:
        ending = self._ending()
        if ending is None:
            return []
        return [Ended(ending.text, won=ending.won), Ended(messages.THANKS, won=ending.won)]

    @property
    def start(self) -> Start:
        """The board that retry goes back to, and that par is counted from.

        A program may `put` or `remove` a piece between two moves. No replay could repeat that, so
        the edited board then becomes the start.
        """
        if self._start is None:
            raise Refused(messages.PLACE_FIRST)
        self._notice_edits()
        return self._start

    @property
    def board(self) -> Board:
        """Where everything stood at the start. It does not follow the moves."""
        return self.start.board

    @property
    def solver(self) -> Solver:
        return self.start.solver

    @property
    def route(self) -> str:
        """The moves made since the start, as letters."""
        self._notice_edits()
        return self.history.route[self._moves_before_start :]

    # The rules.

    def place(self, row: int, column: int) -> list[Event]:
        """Put the squirrel on a free cell, and deal."""
        if self._start is not None:
            raise Refused(messages.ALREADY_PLACED)
        cell = Position(whole(row, "A row"), whole(column, "A column"))
        if not self.maze.available(*cell):
            raise Refused(NOT_AVAILABLE)
        if self.deal is not None:
            self.deal.put_nuts(self.maze, cell, self.seed)
        self.squirrel.put(*cell)
        try:
            self._begin()
        except PieceError:  # a mistake in some piece's on_start
            self.maze = self._undealt.copy()
            self.squirrel = self._choose_squirrel([])
            raise
        return [Event(messages.ACCEPTED, cells=tuple(self.maze.pieces)), *self.opening]

    def move(self, direction: str) -> list[Event]:
        """Move the squirrel one cell `u`, `d`, `l` or `r`, and tell what came of it."""
        self._notice_edits()
        self._require_play()
        direction = Direction.parse(direction)
        squirrel = self.squirrel
        origin = squirrel.position
        points_before = squirrel.points_collected
        ahead = self.maze.pieces.get(origin.step(direction))

        before = memento_before(squirrel, direction)  # for undo, and in case the move fails
        journal = Journal(self.view.pieces_with_a_state)
        self.maze.open_journal(journal)
        try:
            take_turn(squirrel, direction)
            check_looks(squirrel)
        except BaseException:
            before.restore()
            raise
        finally:
            self.maze.close_journal()
        before.forget_the_unchanged()

        gain = squirrel.points_collected - points_before
        events = events_of(journal, squirrel, ahead, gain)
        turn = Turn(direction, origin, points_before, before, steps_of_others(events))
        self.history.add(turn, squirrel.points_collected)
        return events + self.closing

    def take_back(self) -> None:
        """Undo the latest move. What it changed is remembered, so no rule need run backwards."""
        self.history.pop().before.restore()

    def solve_from_here(self) -> Solution:
        """The best way to win from where the game now stands."""
        self._notice_edits()
        if self.phase is Phase.WON:
            return Solution("", self.squirrel.points_collected, exact=True)
        if self.phase is Phase.LOST:
            return UNWINNABLE
        self._require_play()
        return Start(self.maze).solver.best()

    def _require_play(self) -> None:
        if self._start is None:
            raise Refused(messages.PLACE_FIRST)
        if self._ending() is not None:
            raise Refused(GAME_OVER)

    def _notice_edits(self) -> None:
        """If a program has changed the maze between two moves, this becomes the start."""
        if self.maze.was_edited and self._start is not None:
            self._begin()
            self.view = SquirrelView(self)  # whose legend may have changed

    def _begin(self) -> None:
        """The board is whole. Give the pieces their `on_start`, and make this the start."""
        added_by_hand = self.maze.classes() - set(self.maze.kinds.values())
        warn_of_misspellings(added_by_hand)
        journal = self.maze.open_journal()
        try:
            welcome_new_pieces(self.squirrel)
        finally:
            self.maze.close_journal()
        self.opening = [Event(entry.text) for entry in journal if entry.text]
        self.maze.was_edited = False
        self._start = Start(self.maze)
        self._moves_before_start = self.moves

    # What a session asks of any game; engine/game.py says what each is for.

    def interpret(self, command: Command) -> Sequence[str]:
        if self._start is None and isinstance(command, Choose):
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
                return list(route)
        return []

    def apply(self, action: str) -> list[Event]:
        if self._start is None:
            return self.place(*Position.parse(action))
        return self.move(action)

    def restarted(self) -> Self:
        maze = self.start.maze.copy()
        game = copy(self)  # with the same seed, deal and start
        game.maze = maze
        game.squirrel = maze.find(Squirrel)[0]
        game.history = History()
        game._moves_before_start = 0
        game.view = SquirrelView(game)
        return game

    def rewind(self) -> list[str]:
        actions = list(self.route)
        for _ in actions:
            self.take_back()
        self.history = History()
        self._moves_before_start = 0
        return actions

    def redealt(self, seed: str) -> Self:
        cell = self.board.start if self._start_is_fixed else None
        if self.deal is None:
            return type(self)(self._undealt, seed=seed, start=cell)
        return type(self)(
            self._undealt,
            seed=seed,
            start=cell,
            deal=True,
            nuts=self.deal.nuts,
            cashews=self.deal.cashews,
        )

    def may_spoil(self, events: Sequence[Event]) -> bool:
        return not self.start.is_calm or super().may_spoil(events)

    def route_taken(self) -> Overlay:
        # A piece may have carried the squirrel off, so each move ends where the next begins.
        cells = [turn.origin for turn in self.history.turns]
        cells.append(self.squirrel.position)
        if self.view.has_movers:  # a chase goes to and fro, so only its end is drawn
            backwards = cells[::-1]
            backwards = before_a_tangle(backwards[: _LAST_MOVES + 1])
            cells = backwards[::-1]
        route = self.history.route[self.moves + 1 - len(cells) :]
        return Overlay([Stroke(cells[0], route, Tone.PLAYER, trail=cells[1:])])

    def route_finder(self) -> SquirrelRouteFinder:
        return route_finder_for(self.maze)

    def coach(self, best: Solution | None = None) -> SquirrelCoach:
        return SquirrelCoach(self.start, self.route, best, self._view_after, self._snapshot())

    def _snapshot(self) -> Maze | None:
        """For a search to begin from, where it would otherwise play every move again."""
        if self.start.is_calm:
            return None
        try:
            return self.maze.copy()
        except Refused:  # the search will meet this mistake too, and report it
            return None

    def _view_after(self, route: str) -> GameView:
        """The view of a second game, so that the coach may call this from another thread."""
        game = self.restarted()
        for direction in route:
            game.move(direction)
        game.history.times_left.clear()  # the trail would only clutter the review's lines
        return game.view

    def maze_file(self, title: str, tip: str) -> str:
        maze = self.maze if self.phase is Phase.PLACING else self.start.maze
        text = format_maze(maze.grid_as_text(), title, tip, maze.kinds)
        return text + "".join(f"{note}\n" for note in maze.notes_on_the_covered())

    def to_json(self) -> dict[str, object]:
        return {
            "rows": stored.rows_of(self.start.maze),
            "dealt": self.deal is not None,
            "start_is_fixed": self._start_is_fixed,
        }

    @classmethod
    def from_json(cls, board: Fields) -> Self:
        game = cls(stored.maze_from(board.texts("rows")))
        game._start_is_fixed = board.flag("start_is_fixed")
        if board.flag("dealt"):
            # The rows hold the dealt nuts. A new game must deal as many again, on a bare maze.
            cashews = len(game.nuts) - game.total_nuts
            game.deal = Deal(game.total_nuts, cashews)
            for nut in game._undealt.find(Nut):
                nut.remove()
        return game
