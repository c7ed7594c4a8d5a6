"""What a player asks for, apart from the key, click or word that asked it; and the keys."""

from dataclasses import dataclass
from typing import NamedTuple

from squirrel_tui.board.geometry import Direction, Position


@dataclass(frozen=True)
class Step:
    """Move one cell."""

    direction: Direction


@dataclass(frozen=True)
class Run:
    """Set off in one direction, and keep going for as long as there is nothing to decide."""

    direction: Direction


@dataclass(frozen=True)
class Choose:
    """Point at a cell."""

    cell: Position


@dataclass(frozen=True)
class Walk:
    """Take a way that a guide has offered."""

    route: str


@dataclass(frozen=True)
class Answer:
    """Say yes or no to the game's question."""

    yes: bool


Command = Step | Run | Choose | Walk | Answer


class KeySet(NamedTuple):
    """Four letters that steer."""

    name: str
    letters: str  # for up, down, left and right

    @property
    def directions(self) -> dict[str, Direction]:
        return dict(zip(self.letters, Direction, strict=True))

    @property
    def instruction(self) -> str:
        return f"Enter commands {','.join(self.letters)} to move Up, Down, Left, and Right:"


DEFAULT_KEYS = KeySet("udlr", "udlr")
KEY_SETS = {
    keys.name: keys for keys in (DEFAULT_KEYS, KeySet("wasd", "wsad"), KeySet("vim", "kjhl"))
}
