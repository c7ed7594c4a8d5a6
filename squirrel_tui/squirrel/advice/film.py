"""A route through a chase, played for real and kept a frame for each move."""

from typing import NamedTuple

from squirrel_tui.board.entity import Entity
from squirrel_tui.board.geometry import Position
from squirrel_tui.board.maze import Maze
from squirrel_tui.search.budget import OutOfBudget, Stop
from squirrel_tui.squirrel.entities import Fox, Nut, Squirrel
from squirrel_tui.squirrel.solver.rehearsal import Rehearsal


class FoxState(NamedTuple):
    """One fox, in one frame."""

    cell: Position
    is_gone: bool = False  # it ate a cashew on that cell
    is_stuck: bool = False
    in_its_way: tuple[Entity, ...] = ()  # what stops it, if it is stuck

    @property
    def nuts_in_its_way(self) -> list[Nut]:
        nuts = [piece for piece in self.in_its_way if isinstance(piece, Nut)]
        return [nut for nut in nuts if nut.must_be_eaten]


class Frame(NamedTuple):
    """The board after a move. The foxes are listed in the same order in every frame."""

    squirrel: Position
    eaten: Nut | None  # by the squirrel, in that move
    foxes: list[FoxState]

    @property
    def is_a_meal(self) -> bool:
        return self.eaten is not None and self.eaten.must_be_eaten


def is_a_chase(maze: Maze) -> bool:
    """Whether our own foxes are all that makes it lively. Of other pieces we know too little."""
    lively = {type(piece) for piece in maze.all_pieces() if piece.has_behaviour}
    return lively == {Fox}


def film_of(maze: Maze, route: str, stop: Stop) -> list[Frame]:
    """The first frame is the board before any move. Raises OutOfBudget."""
    rehearsal = Rehearsal(maze)
    squirrel = rehearsal.squirrel
    foxes = rehearsal.maze.find(Fox)
    film = [Frame(squirrel.position, None, [_state_of(fox, squirrel) for fox in foxes])]
    for arrival in rehearsal.play(route):
        if stop():
            raise OutOfBudget
        eaten = arrival.piece if isinstance(arrival.piece, Nut) else None
        film.append(Frame(arrival.cell, eaten, [_state_of(fox, squirrel) for fox in foxes]))
    return film


def _state_of(fox: Fox, squirrel: Squirrel) -> FoxState:
    if fox not in fox.maze:
        return FoxState(fox.position, is_gone=True)
    if not fox.looks_stuck(squirrel):
        return FoxState(fox.position)
    ahead = [fox.maze[fox.position.step(way)] for way in fox.directions_towards(squirrel)]
    in_its_way = tuple(piece for piece in ahead if piece is not None)
    return FoxState(fox.position, is_stuck=True, in_its_way=in_its_way)
