"""Outlier Odyssey: its rules, joined to the view, the coach and the stored form."""

from collections.abc import Iterable, Sequence
from typing import Self

from squirrel_tui.board.entity import kinds_by_symbol
from squirrel_tui.board.geometry import Direction
from squirrel_tui.engine.commands import Answer, Choose, Command, Run, Step, Walk
from squirrel_tui.engine.game import Game, Storable
from squirrel_tui.engine.par import Solution
from squirrel_tui.odyssey import messages
from squirrel_tui.odyssey.advice.coach import OpenMapCoach
from squirrel_tui.odyssey.advice.route_finder import OpenMapRouteFinder
from squirrel_tui.odyssey.board import Board
from squirrel_tui.odyssey.entities import ENCOUNTER_KINDS, Encounter, Gem, Hazard, Player, Trail
from squirrel_tui.odyssey.rules import (
    DEFAULT_HEALTH,
    DEFAULT_SIDE,
    NO,
    OPEN_HEALTH,
    OPEN_SIDE,
    YES,
    OdysseyOptions,
    OdysseyRules,
)
from squirrel_tui.odyssey.view import OdysseyView
from squirrel_tui.support.chance import fresh_seed
from squirrel_tui.support.errors import Refused, whole
from squirrel_tui.support.fields import Fields, invalid


class OdysseyGame(OdysseyRules, Game, Storable):
    """The rules, in the form that a session can play."""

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
        side, usual_health = (
            (OPEN_SIDE, OPEN_HEALTH) if open_map else (DEFAULT_SIDE, DEFAULT_HEALTH)
        )
        options = OdysseyOptions(
            whole(side if rows is None else rows, "The number of rows"),
            whole(side if columns is None else columns, "The number of columns"),
            whole(usual_health if health is None else health, "Health"),
            None if scouts is None else whole(scouts, "The number of scouts"),
            open_map,
            kinds_by_symbol(ENCOUNTER_KINDS, hazards, Player.symbol + Trail.symbol, Encounter),
        )
        super().__init__(options, fresh_seed() if seed is None else str(seed))

    @classmethod
    def _with_options(cls, options: OdysseyOptions, seed: str, board: Board | None = None) -> Self:
        game = cls.__new__(cls)  # the constructor would deal a board of its own
        OdysseyRules.__init__(game, options, seed, board)
        return game

    def _lay_out(self, board: Board) -> None:
        super()._lay_out(board)
        self.view = OdysseyView(self)
        self.hides_cells = not self.options.open_map

    def interpret(self, command: Command) -> Sequence[str]:
        self.require_play()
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
                if (way := self.position.direction_to(cell)) is None:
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
        return self._with_options(self.options, self.seed, self.board)

    def rewind(self) -> list[str]:
        actions = self.actions
        self._lay_out(self.board)
        return actions

    def redealt(self, seed: str) -> Self:
        return self._with_options(self.options, seed)

    def route_finder(self) -> OpenMapRouteFinder | None:
        return OpenMapRouteFinder(self) if self.options.open_map else None

    def coach(self, best: Solution | None = None) -> OpenMapCoach | None:
        if not self.options.open_map:
            return None
        return OpenMapCoach(self.board, self.options, tuple(self.path))

    def to_json(self) -> dict[str, object]:
        if self.options.kinds != ENCOUNTER_KINDS:
            raise Refused("A game with hazards of your own cannot be stored.")
        board: dict[str, object] = {
            "rows": list(self.board.symbols),
            "health": self.options.health,
            "scouts": self.options.scouts,
        }
        return board | {"open_map": True} if self.options.open_map else board

    @classmethod
    def from_json(cls, board: Fields) -> Self:
        rows, health = board.texts("rows"), board.number("health")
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
        return cls._with_options(options, "", Board(tuple(rows), health))
