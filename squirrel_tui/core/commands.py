"""What a player asks for, apart from the key, click or word that asked it."""

from dataclasses import dataclass

from squirrel_tui.core.geometry import Direction, Position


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
