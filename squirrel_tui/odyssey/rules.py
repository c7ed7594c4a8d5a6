"""The state and the rules of Outlier Odyssey."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from squirrel_tui.board.entity import Entity
from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.board.maze import Maze
from squirrel_tui.engine.events import Ate, Ended, Event, Moved
from squirrel_tui.engine.game import GAME_OVER
from squirrel_tui.engine.view import Phase
from squirrel_tui.odyssey import messages
from squirrel_tui.odyssey.board import START, Board
from squirrel_tui.odyssey.dealing import Kinds, deal, deal_open
from squirrel_tui.odyssey.entities import Encounter, Player
from squirrel_tui.support.chance import seeded
from squirrel_tui.support.errors import Refused, whole

MIN_SIDE, MAX_SIDE, DEFAULT_SIDE, OPEN_SIDE = 2, 100, 10, 5
MAX_HEALTH, DEFAULT_HEALTH, OPEN_HEALTH = 1_000_000, 50, 20
MAX_SCOUTS = 10_000
YES, NO = "y", "n"


class Question(NamedTuple):
    """The step that the player is being asked about."""

    direction: Direction
    is_new: bool  # backing out of a cell seen before costs no scout


class _Memento(NamedTuple):
    """What one action may change, as it stood before."""

    steps: int
    health: int
    scouts: int | None
    question: Question | None
    previewed: int


@dataclass(frozen=True)
class OdysseyOptions:
    """All that decides a game, apart from its seed."""

    rows: int
    columns: int
    health: int
    scouts: int | None
    open_map: bool
    kinds: Kinds

    def __post_init__(self) -> None:
        if not MIN_SIDE <= min(self.rows, self.columns) <= max(self.rows, self.columns) <= MAX_SIDE:
            raise Refused(f"The size must be from {MIN_SIDE}x{MIN_SIDE} to {MAX_SIDE}x{MAX_SIDE}.")
        if not 1 <= self.health <= MAX_HEALTH:
            raise Refused(f"Health must be from 1 to {MAX_HEALTH:,}.")
        if self.scouts is not None and not 0 <= self.scouts <= MAX_SCOUTS:
            raise Refused(f"Scouts must be from 0 to {MAX_SCOUTS:,}.")
        if self.scouts is not None and self.open_map:
            raise Refused("An open map hides nothing, so it cannot have scouts.")


class OdysseyRules:
    """Preview a neighbouring cell, then step on it or back out, until the exit or death."""

    def __init__(self, options: OdysseyOptions, seed: str, board: Board | None = None) -> None:
        self.options = options
        self.seed = seed
        if board:
            self._lay_out(board)
        else:
            self.init()

    def init(self) -> None:
        """Fill the board from the seed, and stand the player on its first cell."""
        options = self.options
        dealer, name = (deal_open, "open map") if options.open_map else (deal, "odyssey")
        self._lay_out(
            dealer(
                options.rows,
                options.columns,
                options.health,
                options.kinds,
                seeded(name, self.seed),
            )
        )

    def _lay_out(self, board: Board) -> None:
        self.board = board
        self.maze = Maze(*board.exit)
        self.player = Player(self.maze, board.health)
        self.player.create([START])
        for cell in board.cells():
            type(board.encounter_at(cell))(self.maze).create([cell])
        self.scouts = self.options.scouts
        self.question: Question | None = None
        self.previewed: dict[Position, None] = {}  # a set that keeps its order, for undo
        self.path = [START]
        self._displaced: list[Entity | None] = []
        self._history: list[_Memento] = []
        self.actions: list[str] = []

    # The state.

    @property
    def health(self) -> int:
        return self.player.health

    @property
    def position(self) -> Position:
        return self.player.position

    @property
    def moves(self) -> int:
        return len(self.path) - 1

    @property
    def phase(self) -> Phase:
        if self.health <= 0:
            return Phase.LOST
        if self.position == self.board.exit:
            return Phase.WON
        return Phase.CONFIRMING if self.question else Phase.PLAYING

    @property
    def ahead(self) -> Position | None:
        """The cell being previewed."""
        return self.position.step(self.question.direction) if self.question else None

    @property
    def closing(self) -> list[Event]:
        if self.phase is Phase.WON:
            return [Ended(messages.won(self.health), won=True)]
        return [Ended(messages.LOST, won=False)] if self.phase is Phase.LOST else []

    # The rules.

    def valid_move(self, direction: str) -> Position | None:
        """The next cell in a direction, or None if that is off the board."""
        cell = self.position.step(Direction.parse(direction))
        return cell if self.maze.contains(*cell) else None

    def make_move(self, direction: str) -> int:
        """Mark this cell X, step without waiting for an answer, and return the change in health."""
        self.require_play()
        before, way = self.health, Direction.parse(direction)
        if self.question and self.question.direction is not way:
            self._neighbour(way)  # so that a refusal changes nothing
            self.back_out()
        if not self.question:
            self.preview(way)
        if self.question:
            self.confirm()
        return self.health - before

    def _step(self, direction: Direction) -> list[Event]:
        origin, before = self.position, self.health
        self._displaced.append(self.player.move(direction))
        self.path.append(self.position)
        self.question = None
        events: list[Event] = [Moved(cells=(origin, self.position))]
        if isinstance(met := self._displaced[-1], Encounter):
            text = messages.met(met.description, self.health)
            events.append(Ate(text, piece=met, change=self.health - before))
        return events + self.closing

    def preview(self, direction: str) -> list[Event]:
        """Show the cell that way, and wait for an answer. Where nothing is to be asked, step."""
        return self.apply(Direction.parse(direction))

    def confirm(self) -> list[Event]:
        """Step on the cell being previewed."""
        return self.apply(YES)

    def back_out(self) -> list[Event]:
        """Stay. With scouts, backing out of a new cell spends one."""
        return self.apply(NO)

    def seen(self, row: int, column: int) -> str | None:
        """The name of what is in a cell, or was before it was crossed; None while it is hidden."""
        cell = Position(whole(row, "A row"), whole(column, "A column"))
        if not self.maze.contains(*cell):
            raise Refused(f"{cell} is not on the board.")
        if cell == START:
            return "start"
        is_hidden = isinstance(self.maze[cell], Encounter) and cell not in self.previewed
        if is_hidden and not (self.options.open_map or self.phase.is_over):
            return None
        return self.board.encounter_at(cell).name

    def _look(self, direction: Direction) -> list[Event]:
        cell = self._neighbour(direction)
        is_known = self.options.open_map or not isinstance(self.maze[cell], Encounter)
        if is_known or self._is_blind(cell, self.scouts):
            return self._step(direction)
        self.question = Question(direction, is_new=cell not in self.previewed)
        self.previewed[cell] = None
        return [Event(cells=(cell,))]

    def _back_out(self, question: Question) -> list[Event]:
        events = [Event(cells=(self.position.step(question.direction),))]
        self.question = None
        if self.scouts is not None and question.is_new:
            self.scouts -= 1
            events.append(Event(messages.scout_spent(self.scouts)))
        return events

    def _is_blind(self, cell: Position, scouts: int | None) -> bool:
        return scouts == 0 and cell not in self.previewed and isinstance(self.maze[cell], Encounter)

    def _neighbour(self, direction: Direction) -> Position:
        cell = self.valid_move(direction)
        if cell is None:
            raise Refused(messages.OFF_THE_BOARD)
        return cell

    def require_play(self) -> None:
        if self.phase.is_over:
            raise Refused(GAME_OVER)

    def apply(self, action: str) -> list[Event]:
        """`u`, `d`, `l` or `r` previews that way; `y` confirms; `n` backs out."""
        self.require_play()
        before = _Memento(self.moves, self.health, self.scouts, self.question, len(self.previewed))
        if self.question is None:
            if action in (YES, NO):
                raise Refused(messages.NOTHING_TO_ANSWER)
            events = self._look(Direction.parse(action))
        elif action == YES:
            events = self._step(self.question.direction)
        elif action == NO:
            events = self._back_out(self.question)
        else:
            raise Refused(messages.ANSWER_FIRST)
        self._history.append(before)
        self.actions.append(str(action))
        return events

    def take_back(self) -> None:
        self.actions.pop()
        steps, self.player.health, self.scouts, self.question, previewed = self._history.pop()
        while len(self.previewed) > previewed:
            self.previewed.popitem()
        while self.moves > steps:
            cell = self.path.pop()
            self.player.put(*self.path[-1])
            if displaced := self._displaced.pop():
                displaced.put(*cell)
