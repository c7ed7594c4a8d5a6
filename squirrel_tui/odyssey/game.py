"""The state and the rules of Outlier Odyssey."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from copy import copy
from itertools import pairwise
from typing import NamedTuple, Self

from squirrel_tui.board.entity import Entity
from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.board.hooks import HOOKS
from squirrel_tui.board.kinds import kinds_by_symbol
from squirrel_tui.board.maze import Maze
from squirrel_tui.engine.commands import Answer, Choose, Command, Run, Step, Walk
from squirrel_tui.engine.events import Ate, Ended, Event, Moved
from squirrel_tui.engine.game import GAME_OVER, Game, Storable
from squirrel_tui.engine.par import Solution
from squirrel_tui.engine.view import GameView, Phase
from squirrel_tui.guard import warn_of_idle_hooks, warn_of_misspellings
from squirrel_tui.odyssey import messages
from squirrel_tui.odyssey.advice import OpenMapCoach, OpenMapRouteFinder
from squirrel_tui.odyssey.board import START, Board
from squirrel_tui.odyssey.dealing import DEFAULTS, OPEN_DEFAULTS, OdysseyOptions
from squirrel_tui.odyssey.entities import ENCOUNTER_KINDS, Encounter, Gem, Hazard, Player, Trail
from squirrel_tui.odyssey.view import OdysseyView
from squirrel_tui.support.chance import fresh_seed
from squirrel_tui.support.errors import Refused, whole
from squirrel_tui.support.fields import Fields, invalid

YES = "y"
NO = "n"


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


class OdysseyGame(Game, Storable):
    """Preview a neighbouring cell, then step on it or back out, until the exit or death."""

    kind = "odyssey"

    def __init__(
        self,
        rows: int | None = None,
        columns: int | None = None,
        *,
        health: int | None = None,
        scouts: int | None = None,
        seed: str | int | None = None,
        open_map: bool = False,
        hazards: Iterable[type[Hazard]] = (),
    ) -> None:
        """By default 10x10 with 50 health; or, on an open map, 5x5 with 20."""
        side, usual_health = OPEN_DEFAULTS if open_map else DEFAULTS
        self.options = OdysseyOptions(
            whole(side if rows is None else rows, "The number of rows"),
            whole(side if columns is None else columns, "The number of columns"),
            whole(usual_health if health is None else health, "Health"),
            None if scouts is None else whole(scouts, "The number of scouts"),
            open_map,
            kinds_by_symbol(ENCOUNTER_KINDS, hazards, Player.symbol + Trail.symbol, Encounter),
        )
        kinds = self.options.kinds.values()
        why = "a hazard only changes health. Give it a health_after."
        warn_of_misspellings(kinds)
        warn_of_idle_hooks(kinds, HOOKS, why)
        self.seed = fresh_seed() if seed is None else str(seed)
        self.init()

    @classmethod
    def _on(cls, board: Board, options: OdysseyOptions, seed: str) -> Self:
        game = cls.__new__(cls)  # the constructor would deal a board of its own
        game.options = options
        game.seed = seed
        game._lay_out(board)
        return game

    def init(self) -> None:
        """Fill the board from the seed, and stand the player on its first cell."""
        self._lay_out(self.options.deal(self.seed))

    def _lay_out(self, board: Board) -> None:
        self.board = board
        self.maze = Maze(*board.exit)
        self.player = Player(self.maze, board.health)
        self.player.create([START])
        for cell in board.cells():
            # A copy, in case its __init__ uses chance: the solver must see what is played.
            encounter = copy(board.encounter_at(cell))
            encounter.maze = self.maze
            encounter.create([cell])
        self.scouts = self.options.scouts
        self.question: Question | None = None
        self.previewed: dict[Position, None] = {}  # a set that keeps its order, for undo
        self.path = [START]
        self._displaced: list[Entity | None] = []
        self._history: list[_Memento] = []
        self.actions: list[str] = []
        self.view = OdysseyView(self)
        self.hides_cells = not self.options.open_map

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
        self._require_play()
        before = self.health
        way = Direction.parse(direction)
        if self.question and self.question.direction is not way:
            self._neighbour(way)  # so that a refusal changes nothing
            self.back_out()
        if not self.question:
            self.preview(way)
        if self.question:
            self.confirm()
        return self.health - before

    def _step(self, direction: Direction) -> list[Event]:
        origin = self.position
        before = self.health
        self._displaced.append(self.player.move(direction))
        self.path.append(self.position)
        self.question = None
        found = self._displaced[-1]
        met = found if isinstance(found, Encounter) else None
        events: list[Event] = [Moved(cells=(origin, self.position), found=met)]
        if met is not None:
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

    def _require_play(self) -> None:
        if self.phase.is_over:
            raise Refused(GAME_OVER)

    def apply(self, action: str) -> list[Event]:
        """`u`, `d`, `l` or `r` previews that way; `y` confirms; `n` backs out."""
        self._require_play()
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
            displaced = self._displaced.pop()
            if displaced is not None:
                displaced.put(*cell)

    # What a session asks of any game.

    def interpret(self, command: Command) -> Sequence[str]:
        self._require_play()
        match command:
            case Answer(yes):
                return (YES if yes else NO) if self.question else ""
            case Choose(cell) if cell == self.position:
                return NO if self.question else ""
            case Choose(cell) if finder := self.route_finder():
                return finder.ways_to(cell)[0].route
            case Walk(route):
                return route
            case Choose(cell):
                way = self.position.direction_to(cell)
                if way is None:
                    raise Refused(messages.NOT_A_NEIGHBOUR)
                return self._head(way)
            case Step(direction) | Run(direction):
                return self._head(direction)

    def _head(self, direction: Direction) -> str:
        cell = self._neighbour(direction)
        if self.question is None:
            return direction
        if self.question.direction is direction:
            return YES
        # Turning away must not become a blind step that the player was never warned of.
        scouts = self.scouts and self.scouts - self.question.is_new
        return NO if self._is_blind(cell, scouts) else NO + direction

    def restarted(self) -> Self:
        return self._on(self.board, self.options, self.seed)

    def rewind(self) -> list[str]:
        actions = self.actions
        self._lay_out(self.board)
        return actions

    def redealt(self, seed: str) -> Self:
        return self._on(self.options.deal(seed), self.options, seed)

    def route_finder(self) -> OpenMapRouteFinder | None:
        return OpenMapRouteFinder(self) if self.options.open_map else None

    def coach(self, best: Solution | None = None) -> OpenMapCoach | None:
        return self.all_seeing_coach() if self.options.open_map else None

    def all_seeing_coach(self) -> OpenMapCoach:
        """It sees every cell, hidden or not."""
        return OpenMapCoach(self.board, tuple(self.path), self._view_after)

    def _view_after(self, path: Sequence[Position]) -> GameView:
        game = self.restarted()
        for here, there in pairwise(path):
            game.make_move(here.direction_to(there) or "")
        return game.view

    def to_json(self) -> dict[str, object]:
        if self.options.kinds != ENCOUNTER_KINDS:
            raise Refused("A game with hazards of your own cannot be stored.")
        health = self.options.health
        scouts = self.options.scouts
        board = {"rows": list(self.board.symbols), "health": health, "scouts": scouts}
        return board | {"open_map": True} if self.options.open_map else board

    @classmethod
    def from_json(cls, board: Fields) -> Self:
        rows = board.texts("rows")
        health = board.number("health")
        scouts = board.number("scouts") if board.has("scouts") else None
        is_open = board.has("open_map") and board.flag("open_map")
        cells = "".join(rows)
        if (
            len(set(map(len, rows))) != 1
            or not cells.startswith(Player.symbol)
            or not set(cells[1:]) <= ENCOUNTER_KINDS.keys()
            or cells.count(Gem.symbol) != 1
        ):
            raise invalid("rows")
        options = OdysseyOptions(len(rows), len(rows[0]), health, scouts, is_open, ENCOUNTER_KINDS)
        return cls._on(Board(tuple(rows), health), options, "")
