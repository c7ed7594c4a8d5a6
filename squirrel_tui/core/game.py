"""The one protocol through which the session, the store and the front ends see either game."""

from collections.abc import Sequence
from typing import Protocol, Self

from squirrel_tui.core.coach import Coach
from squirrel_tui.core.commands import Command
from squirrel_tui.core.fields import Fields
from squirrel_tui.core.view import Event, View

GAME_OVER = "The game is over."


class Game(Protocol):
    kind: str  # its name in saved games
    has_secrets: bool  # whether going back would let the player use what was hidden

    @property
    def view(self) -> View: ...

    def interpret(self, command: Command) -> Sequence[str]:
        """The actions that a command stands for right now. Changes nothing; may raise Refused."""

    def apply(self, action: str) -> list[Event]:
        """Make one action happen whole, or raise Refused with nothing changed.

        Once the board is dealt, every action is a single letter.
        """

    def take_back(self) -> None:
        """Reverse the latest action."""

    def coach(self) -> Coach: ...

    def redealt(self, seed: str) -> Self:
        """A new game with the same settings."""

    def maze_file(self, title: str, tip: str) -> str:
        """The dealt board as a maze file. May raise Refused."""

    def board(self) -> dict[str, object]:
        """The dealt board, as JSON data."""

    @classmethod
    def from_board(cls, board: Fields) -> Self:
        """The game before its first move. Raises SquirrelError if the board is not valid."""
