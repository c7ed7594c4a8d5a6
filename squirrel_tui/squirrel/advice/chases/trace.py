"""A route through a chase, played for real and kept a frame for each move.

A *mover* is a fox or a log. Here `move` counts the moves made, and `mover` is a place in each
frame's list of movers.
"""

from collections.abc import Iterable
from typing import NamedTuple

from squirrel_tui.board.entity import Entity, Wall
from squirrel_tui.board.geometry import Position
from squirrel_tui.board.maze import Maze
from squirrel_tui.guard import is_ours
from squirrel_tui.search.budget import OutOfBudget, Stop
from squirrel_tui.squirrel.entities import Fox, Nut, Squirrel
from squirrel_tui.squirrel.garden import Gate, Log, Plate
from squirrel_tui.squirrel.solver.rehearsal import Rehearsal


class MoverState(NamedTuple):
    """One mover, in one frame."""

    cell: Position
    is_gone: bool = False  # it ate a cashew on that cell
    is_stuck: bool = False
    is_on_a_plate: bool = False
    in_its_way: tuple[Entity, ...] = ()  # the pieces that stop it, if it is stuck
    passed: tuple[Entity, ...] = ()  # the pieces that it stepped on in this move

    @property
    def nuts_in_its_way(self) -> list[Nut]:
        return [piece for piece in self.in_its_way if isinstance(piece, Nut)]


class Frame(NamedTuple):
    """The board after a move. The movers are listed in the same order in every frame."""

    squirrel: Position
    is_on_a_plate: bool
    entered: Entity | None  # what the squirrel stepped on, in that move
    movers: list[MoverState]
    shunned: list[Position]  # the cells that a walk goes round
    shut_gates: list[Gate]
    is_over: bool

    @property
    def eaten(self) -> Nut | None:
        return self.entered if isinstance(self.entered, Nut) else None

    @property
    def is_a_meal(self) -> bool:
        return self.eaten is not None and self.eaten.must_be_eaten


class Trace(list[Frame]):
    """`trace[n]` is the board after n moves."""

    def __init__(self, maze: Maze, route: str, stop: Stop) -> None:
        """Raises OutOfBudget."""
        self._rehearsal = Rehearsal(maze)
        foxes = self._rehearsal.maze.find(Fox)
        self.movers: list[Entity] = [*foxes, *self._rehearsal.maze.find(Log)]
        self.foxes = range(len(foxes))
        super().__init__([self._frame(None)])
        for arrival in self._rehearsal.play(route):
            if stop():
                raise OutOfBudget
            self.append(self._frame(arrival.piece))

    def _frame(self, entered: Entity | None) -> Frame:
        maze = self._rehearsal.maze
        squirrel = self._rehearsal.squirrel
        states = []
        for mover in self.movers:
            steps = [entry for entry in self._rehearsal.journal if entry.piece is mover]
            passed = tuple(step.found for step in steps if step.found is not None)
            states.append(state_of(mover, squirrel)._replace(passed=passed))
        return Frame(
            squirrel.position,
            _is_on_a_plate(squirrel),
            entered,
            states,
            shunned=cells_to_go_round(maze),
            shut_gates=[gate for gate in maze.find(Gate) if not gate.is_open],
            is_over=squirrel.ending is not None,
        )

    def has_moved(self, mover: int, move: int) -> bool:
        return self[move].movers[mover].cell != self[move - 1].movers[mover].cell

    def stays_until(self, mover: int, move: int) -> int:
        """The last move after which it is still where it was after this one."""
        cell = self[move].movers[mover].cell
        last = move
        for later in range(move + 1, len(self) - 1):  # no fox answers the winning move
            state = self[later].movers[mover]
            if state.cell != cell or state.is_gone:
                break
            last = later
        return last

    def rest_of(self, mover: int, move: int) -> range:
        """This move, and each later one after which it has yet to leave."""
        return range(move, self.stays_until(mover, move) + 1)

    def fences(self, moves: range, foxes: Iterable[int]) -> list[Nut]:
        """The nuts that stop any of these foxes after any of these moves."""
        nuts = []
        for move in moves:
            for fox in foxes:
                nuts += self[move].movers[fox].nuts_in_its_way
        return nuts


def is_a_chase(maze: Maze) -> bool:
    """Whether it has a fox or the like, and only our own pieces. Of others we know too little."""
    return not maze.is_calm and all(is_ours(kind) for kind in maze.classes())


def cells_to_go_round(maze: Maze) -> list[Position]:
    """Those of the cashews, the logs and the burrows."""
    cells = []
    for piece in maze.all_pieces():
        if piece.ends_a_walk or (isinstance(piece, Nut) and piece.is_poisonous):
            cells.append(piece.position)
    return cells


def state_of(mover: Entity, squirrel: Squirrel) -> MoverState:
    if mover not in mover.maze:
        return MoverState(mover.position, is_gone=True)
    state = MoverState(mover.position, is_on_a_plate=_is_on_a_plate(mover))
    if not (isinstance(mover, Fox) and mover.looks_stuck(squirrel)):
        return state
    ahead = [mover.maze[mover.position.step(way)] for way in mover.directions_towards(squirrel)]
    pieces = [piece for piece in ahead if piece is not None and not isinstance(piece, Wall)]
    return state._replace(is_stuck=True, in_its_way=tuple(pieces))


def _is_on_a_plate(piece: Entity) -> bool:
    return isinstance(piece.maze.under(piece), Plate)
