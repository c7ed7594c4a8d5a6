"""One stage of a winning route through a chase, and the idea that it is there for."""

from enum import Enum, auto
from typing import NamedTuple

from squirrel_tui.board.entity import Entity
from squirrel_tui.board.geometry import Position
from squirrel_tui.squirrel.advice.chases.trace import Frame, MoverState
from squirrel_tui.squirrel.entities import Nut


class Idea(Enum):
    """Why a stage is there. The comment says what is true once it is over."""

    PARK = auto()  # the fox is stuck on the cell
    SHIELD = auto()  # the same, and a nut stops it before it leaves
    JAM = auto()  # the same, and another fox is what holds it
    TRAP = auto()  # the same, and some other piece is what holds it
    SHUT_OUT = auto()  # the same, and a gate has shut behind it on the way
    LURE = auto()  # the fox has been drawn to the cell
    POISON = auto()  # the fox has eaten the cashew on the cell
    PUSH = auto()  # the log is on the cell
    BLOCK = auto()  # the same, and there it will stop a fox
    PRESS = auto()  # the fox or the log is on the cell, a plate, and will let the squirrel through
    JUMP = auto()  # the squirrel has gone down the burrow on the cell
    PASS = auto()  # the squirrel has stepped into the gate on the cell
    TOLL = auto()  # the squirrel has eaten the cashew on the cell
    DEN = auto()  # the nut on the cell is eaten, and a fox will later be stuck there
    DETOUR = auto()  # the nut on the cell is eaten, and not by a shortest way
    DASH = auto()  # the nut on the cell is eaten, by a shortest way
    MEAL = auto()  # the nut on the cell is eaten, by a way that is more than a walk


LEAVES_A_FOX_STUCK = (Idea.PARK, Idea.SHIELD, Idea.JAM, Idea.TRAP, Idea.SHUT_OUT)
PUTS_TO_USE = (Idea.PUSH, Idea.BLOCK, Idea.PRESS)
ENDS_IN_A_MEAL = (Idea.DEN, Idea.DETOUR, Idea.DASH, Idea.MEAL)


class Stage(NamedTuple):
    """It takes the game from `begin` moves made to `end` moves made."""

    idea: Idea
    begin: int
    end: int
    cell: Position
    mover: int | None = None  # the place of its fox or its log in each frame's list
    piece: Entity | None = None  # the one that the squirrel steps on, or that holds the fox
    fence: Nut | None = None  # another nut, which holds a fox up meanwhile
    squirrel: Position | None = None  # where it must stand at the end, if that matters
    is_before_a_jump: bool = False

    @property
    def length(self) -> int:
        return self.end - self.begin

    def is_done_by(self, squirrel: Position, has_eaten: bool, mover: MoverState | None) -> bool:
        """By a move on any route, which leaves the squirrel there and the stage's mover so."""
        if self.squirrel not in (None, squirrel):
            return False
        if self.idea in (Idea.JUMP, Idea.PASS):
            return True
        if mover is None:
            return has_eaten and squirrel == self.cell
        if mover.cell != self.cell or mover.is_gone != (self.idea is Idea.POISON):
            return False
        return mover.is_stuck or self.idea not in LEAVES_A_FOX_STUCK

    def is_done_in(self, frame: Frame) -> bool:
        mover = None if self.mover is None else frame.movers[self.mover]
        return self.is_done_by(frame.squirrel, frame.eaten is not None, mover)
