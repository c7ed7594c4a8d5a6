"""What a player asks for, apart from the key, click or word that asked it."""

from dataclasses import dataclass

from squirrel_tui.core.geometry import Direction, Position


@dataclass(frozen=True)
class Step:
    direction: Direction


@dataclass(frozen=True)
class Run:
    """Keep going in one direction for as long as there is nothing to decide."""

    direction: Direction


@dataclass(frozen=True)
class Choose:
    """Point at a cell."""

    cell: Position


@dataclass(frozen=True)
class Answer:
    yes: bool


Command = Step | Run | Choose | Answer
