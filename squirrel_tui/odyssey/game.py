"""Outlier Odyssey: its rules, joined to the view and the stored form that go with them."""

from collections.abc import Sequence
from typing import Self

from squirrel_tui.core.commands import Answer, Choose, Command, Run, Step
from squirrel_tui.core.errors import Refused
from squirrel_tui.core.fields import Fields, invalid
from squirrel_tui.core.game import Game, Storable
from squirrel_tui.core.geometry import Direction
from squirrel_tui.odyssey import messages
from squirrel_tui.odyssey.board import Board
from squirrel_tui.odyssey.entities import ENCOUNTER_KINDS, Gem, Player
from squirrel_tui.odyssey.rules import NO, YES, OdysseyRules
from squirrel_tui.odyssey.view import OdysseyView


class OdysseyGame(OdysseyRules, Game, Storable):
    """The rules, in the form that a session can play."""

    kind = "odyssey"
    hides_cells = True

    def _lay_out(self, board: Board) -> None:
        super()._lay_out(board)
        self.view = OdysseyView(self)

    def interpret(self, command: Command) -> Sequence[str]:
        self._require_play()
        match command:
            case Answer(yes):
                return (YES if yes else NO) if self.preview else ""
            case Choose(cell) if cell == self.position:
                return NO if self.preview else ""
            case Choose(cell):
                if (way := self.position.direction_to(cell)) is None:
                    raise Refused(messages.NOT_A_NEIGHBOUR)
                return self._head(way)
            case Step(direction) | Run(direction):
                return self._head(direction)
        return ""

    def _head(self, direction: Direction) -> str:
        cell = self._neighbour(direction)
        if self.preview is None:
            return direction
        if self.preview.direction is direction:
            return YES
        # Turning away must not become a blind step that the player was never warned of.
        scouts = self.scouts and self.scouts - self.preview.is_new
        return NO if self._is_blind(cell, scouts) else NO + direction

    def restarted(self) -> Self:
        return self._on_board(self.dealt, self._settings[-1], self.seed)

    def redealt(self, seed: str) -> Self:
        rows, columns, health, scouts = self._settings
        return type(self)(rows, columns, health=health, scouts=scouts, seed=seed)

    def board(self) -> dict[str, object]:
        _, _, health, scouts = self._settings
        return {"rows": list(self.dealt.symbols), "health": health, "scouts": scouts}

    @classmethod
    def from_board(cls, board: Fields) -> Self:
        rows, health = board.texts("rows"), board.number("health")
        scouts = board.number("scouts") if board.has("scouts") else None
        cells = "".join(rows)
        if (
            len(set(map(len, rows))) != 1
            or not cells.startswith(Player.symbol)
            or not set(cells[1:]) <= ENCOUNTER_KINDS.keys()
            or cells.count(Gem.symbol) != 1
        ):
            raise invalid("rows")
        return cls._on_board(Board(tuple(rows), health), scouts, seed="")

    @classmethod
    def _on_board(cls, board: Board, scouts: int | None, seed: str) -> Self:
        game = cls.__new__(cls)  # the constructor would deal a board of its own
        game._configure(*board.exit, board.health, scouts, seed)
        game._lay_out(board)
        return game
