"""What the session and the front ends know of a game. A game offers only what it has."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Self

from squirrel_tui.board.picture import as_svg
from squirrel_tui.engine.coach import Coach, Overlay, RouteFinder
from squirrel_tui.engine.commands import Command
from squirrel_tui.engine.events import Ate, Event
from squirrel_tui.engine.par import Solution
from squirrel_tui.engine.view import GameView, Phase
from squirrel_tui.support.errors import Refused
from squirrel_tui.support.fields import Fields

GAME_OVER = "The game is over."


class Game(ABC):
    """All that a game needs in order to be played, undone and replayed."""

    view: GameView
    opening: Sequence[Event] = ()  # what was said before the first move
    hides_cells = False  # if so, going back lets the player use what was hidden

    def __repr__(self) -> str:
        return self.view.picture()

    def _repr_svg_(self) -> str | None:
        return as_svg(self.view.labels())

    @property
    @abstractmethod
    def phase(self) -> Phase: ...

    @property
    @abstractmethod
    def moves(self) -> int: ...

    @property
    @abstractmethod
    def closing(self) -> list[Event]:
        """The messages that end the game; none while it goes on."""

    @abstractmethod
    def interpret(self, command: Command) -> Sequence[str]:
        """The actions that a command stands for right now. Changes nothing; may raise Refused."""

    @abstractmethod
    def apply(self, action: str) -> list[Event]:
        """Make one action happen whole, or raise Refused with nothing changed.

        Once the board is dealt, every action is a single letter.
        """

    @abstractmethod
    def take_back(self) -> None:
        """Reverse the latest action."""

    @abstractmethod
    def restarted(self) -> Self:
        """A new game on the same board, from the same start."""

    def rewind(self) -> list[str]:
        """Go back to the start, and return the actions that a program had already applied."""
        return []

    def redealt(self, seed: str) -> Self:
        """A new game with the same settings."""
        return self.restarted()

    def maze_file(self, title: str, tip: str) -> str:
        """The board as a maze file, in a game that is played in a maze."""
        raise Refused(self.view.no_export)

    def may_spoil(self, events: Sequence[Event]) -> bool:
        """Whether these could have left the game unwinnable. An ordinary gain never does."""
        meals = [event for event in events if isinstance(event, Ate)]
        return any(meal.change < 0 or meal.piece.has_own_rule for meal in meals)

    def route_taken(self) -> Overlay:
        """What to draw over a finished board."""
        return Overlay()

    def route_finder(self) -> RouteFinder | None:
        """The previews of walks, in a game that has them."""
        return None

    def coach(self, best: Solution | None = None) -> Coach | None:
        """Par, hints and the review, in a game that has them. `best` spares it a search."""
        return None


class Storable(ABC):
    """A game that can be saved, and made into a replay."""

    kind: str  # its name in saved games

    @abstractmethod
    def to_json(self) -> dict[str, object]:
        """The dealt board, as JSON data. May raise Refused."""

    @classmethod
    @abstractmethod
    def from_json(cls, board: Fields) -> Game:
        """The game before its first move. Raises SquirrelError if the board is not valid."""
