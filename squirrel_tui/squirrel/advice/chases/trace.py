"""A route through a chase, played for real and kept a frame for each move."""

from typing import NamedTuple

from squirrel_tui.board.entity import Entity
from squirrel_tui.board.geometry import Position
from squirrel_tui.board.maze import Maze
from squirrel_tui.guard import is_ours
from squirrel_tui.search.budget import OutOfBudget, Stop
from squirrel_tui.squirrel.entities import Fox, Nut, PoisonousCashew, Squirrel
from squirrel_tui.squirrel.solver.rehearsal import Rehearsal


class FoxState(NamedTuple):
    """One fox, in one frame."""

    cell: Position
    is_gone: bool = False  # it ate a cashew on that cell
    is_stuck: bool = False
    in_its_way: tuple[Entity, ...] = ()  # what stops it, if it is stuck

    @property
    def nuts_in_its_way(self) -> list[Nut]:
        return [piece for piece in self.in_its_way if isinstance(piece, Nut)]


class Frame(NamedTuple):
    """The board after a move. The foxes are listed in the same order in every frame."""

    squirrel: Position
    eaten: Nut | None  # by the squirrel, in that move
    foxes: list[FoxState]
    cashews: list[Position]
    is_over: bool

    @property
    def is_a_meal(self) -> bool:
        return self.eaten is not None and self.eaten.must_be_eaten


def is_a_chase(maze: Maze) -> bool:
    """Whether it has a fox, and only our own pieces. Of any others we know too little."""
    kinds = maze.classes()
    return Fox in kinds and all(is_ours(kind) for kind in kinds)


def trace_of(maze: Maze, route: str, stop: Stop) -> list[Frame]:
    """The first frame is the board before any move. Raises OutOfBudget."""
    rehearsal = Rehearsal(maze)
    squirrel = rehearsal.squirrel
    foxes = rehearsal.maze.find(Fox)
    cashews = rehearsal.maze.find(PoisonousCashew)

    def frame(eaten: Nut | None) -> Frame:
        states = [state_of(fox, squirrel) for fox in foxes]
        uneaten = [cashew.position for cashew in cashews if cashew in rehearsal.maze]
        return Frame(squirrel.position, eaten, states, uneaten, squirrel.ending is not None)

    trace = [frame(None)]
    for arrival in rehearsal.play(route):
        if stop():
            raise OutOfBudget
        trace.append(frame(arrival.piece if isinstance(arrival.piece, Nut) else None))
    return trace


def state_of(fox: Entity, squirrel: Squirrel) -> FoxState:
    assert isinstance(fox, Fox)
    if fox not in fox.maze:
        return FoxState(fox.position, is_gone=True)
    if not fox.looks_stuck(squirrel):
        return FoxState(fox.position)
    ahead = [fox.maze[fox.position.step(way)] for way in fox.directions_towards(squirrel)]
    in_its_way = tuple(piece for piece in ahead if piece is not None)
    return FoxState(fox.position, is_stuck=True, in_its_way=in_its_way)
