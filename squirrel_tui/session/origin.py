"""Where a game comes from, what it is called, and what its result counts towards."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from hashlib import sha256
from typing import NamedTuple

from squirrel_tui.core.coach import Stop, never
from squirrel_tui.core.game import Game
from squirrel_tui.core.text import printable, shortened

_LONGEST = {"title": 250, "tip": 250, "seed": 2_500}


class Mode(StrEnum):
    """The rows of the records."""

    CLASSIC = auto()
    MAZE = auto()
    LEVEL = auto()
    PUZZLE = auto()
    DAILY = auto()
    ODYSSEY = auto()
    SCOUT = auto()
    RIDDLE = auto()
    DAILY_RIDDLE = auto()
    PACK = auto()
    OPEN_MAP = auto()


WITHOUT_PAR = (Mode.ODYSSEY, Mode.SCOUT)


@dataclass(frozen=True)
class Heading:
    """The words that stand over a game."""

    title: str
    tip: str = ""
    seed: str = ""  # as it is shown; empty where chance plays no part

    def __post_init__(self) -> None:
        # Every text that a user can choose passes through here on its way to a screen.
        for name, limit in _LONGEST.items():
            object.__setattr__(self, name, shortened(printable(getattr(self, name)), limit))

    def __str__(self) -> str:
        return f"{self.title} (seed {self.seed})" if self.seed else self.title


def board_id(board: object) -> str:
    """A short name for a stored board, which ignores how the board came about."""
    fields = board if isinstance(board, dict) else {}
    return sha256(repr((fields.get("rows"), fields.get("health"))).encode()).hexdigest()[:16]


class Opening(NamedTuple):
    """A new game, with what should be said about it."""

    game: Game
    heading: Heading
    warnings: Sequence[str] = ()
    shared_id: str = ""  # a board id, where games that are dealt differently count as one board


class Origin(ABC):
    """A way to start a game."""

    is_resumed = False  # whether asking for it again goes on with an unfinished game
    is_slow = False  # whether dealing is a search, which a front end should not wait on

    @abstractmethod
    def deal(self, stop: Stop = never) -> Opening: ...

    @property
    @abstractmethod
    def mode(self) -> Mode:
        """What the result counts towards."""

    @property
    def label(self) -> str:
        """Which one it is within that mode."""
        return ""

    @property
    def share_name(self) -> str:
        """What it is called in a line to share with friends; empty if there is no such line."""
        return ""

    def another(self) -> Origin:
        """The way to a new game of the same sort."""
        return self

    def successor(self) -> Origin | None:
        """What a win leads on to, if anything."""
        return None
