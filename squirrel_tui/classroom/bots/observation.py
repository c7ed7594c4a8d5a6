"""What a bot is shown: a snapshot of the game, and the solver's own problem to search."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import FrozenInstanceError, dataclass, field
from difflib import get_close_matches
from typing import NoReturn, Self

from squirrel_tui.board.geometry import Position
from squirrel_tui.board.maze_file import WALL
from squirrel_tui.squirrel.game import HungrySquirrelGame
from squirrel_tui.squirrel.solver.move_problem import CalmMoveProblem, Moment, MoveProblem
from squirrel_tui.support.errors import Unforeseeable

_UNCHANGING = "the view cannot be changed; keep a copy of your own, as in nuts = dict(view.nuts)"


class ReadOnly(dict[Position, object]):
    """A dictionary that says what to do when it is changed. A copy of it is an ordinary one."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError(_UNCHANGING)

    __setitem__ = __delitem__ = __ior__ = pop = popitem = clear = update = setdefault = _refuse

    def __reduce__(self) -> tuple[type, tuple[object]]:
        return dict, (dict(self),)


class Explorer:
    """Lends a bot the problem, and counts what the bot asks of it."""

    def __init__(self, game: HungrySquirrelGame, lends_successors: bool) -> None:
        self._game = game
        self._lends_successors = lends_successors
        self.is_calm = game.maze.is_calm  # if so, it stays so
        self._problem = CalmMoveProblem(game.maze) if self.is_calm else MoveProblem(game.maze)
        self._states = {game.moves: self._problem.start}  # by the moves made
        self.explored: dict[int, Counter[Position]] = defaultdict(Counter)  # likewise

    def __deepcopy__(self, _: object) -> Self:
        return self  # so that a copied view is counted too

    def state_after(self, moves: int) -> Moment:
        for made in range(next(reversed(self._states)), moves):
            direction = self._game.history.turns[made].direction
            state = self._problem.result(self._states[made], direction)
            if state is None:
                raise Unforeseeable("a piece did not do the same thing twice.")
            self._states[made + 1] = state
        return self._states[moves]

    def successors(self, state: Moment) -> list[tuple[str, Moment]]:
        if not self._lends_successors:
            raise RuntimeError("this exercise does not allow view.successors")
        if not isinstance(state, Moment):
            raise TypeError("successors takes a state: view.state, or one that it has given you")
        self.explored[self._game.moves][state.position] += 1
        return list(self._problem.successors(state))

    def is_barred(self, moves: int, direction: str) -> bool:
        """Whether a piece refuses the step. One that only kills does not."""
        if self.is_calm or self._problem.result(self.state_after(moves), direction):
            return False
        return self._problem.squirrel.ending is None


@dataclass
class Observation:
    """What both games show."""

    _walls: Sequence[str] = field(repr=False)
    position: Position
    moves: int

    def __setattr__(self, name: str, value: object) -> None:
        if name in vars(self) or name not in self.__dataclass_fields__:
            raise FrozenInstanceError(_UNCHANGING)
        vars(self)[name] = value

    def __getattr__(self, name: str) -> NoReturn:
        names = [it for it in dir(self) if not it.startswith("_")]
        offer = get_close_matches(name, names, n=1, cutoff=0.8) or names
        raise AttributeError(f"the view has no {name}; use {', '.join(offer)}")

    @property
    def rows(self) -> int:
        return len(self._walls)

    @property
    def columns(self) -> int:
        return len(self._walls[0])

    @property
    def legal_moves(self) -> list[str]:
        return list(self.neighbours(self.position))

    def neighbours(self, cell: tuple[int, int]) -> dict[str, Position]:
        """For each direction that is open from a cell, the cell that it leads to."""
        y, x = cell
        walls = self._walls
        rows = self.rows
        columns = self.columns
        beside = ("u", y - 1, x), ("d", y + 1, x), ("l", y, x - 1), ("r", y, x + 1)
        return {
            direction: Position(row, column)
            for direction, row, column in beside
            if 0 < row <= rows and 0 < column <= columns and walls[row - 1][column - 1] != WALL
        }


@dataclass
class SquirrelObservation(Observation):
    """Hungry Squirrel. Each nut's cell gives the points that it is worth."""

    points: int
    nuts: ReadOnly
    cashews: ReadOnly
    foxes: tuple[Position, ...]
    logs: tuple[Position, ...]
    plates: tuple[Position, ...]
    burrows: tuple[Position, ...]
    gates: ReadOnly  # whether each is open
    _explorer: Explorer = field(repr=False, compare=False)

    @property
    def legal_moves(self) -> list[str]:
        return [it for it in super().legal_moves if not self._explorer.is_barred(self.moves, it)]

    @property
    def state(self) -> Moment:
        return self._explorer.state_after(self.moves)

    def successors(self, state: Moment) -> list[tuple[str, Moment]]:
        """Each move that the squirrel survives, with the state that it leads to."""
        return self._explorer.successors(state)


@dataclass
class OdysseyObservation(Observation):
    """Outlier Odyssey, with only what has been seen."""

    health: int
    scouts: int | None
    ahead: Position | None  # the cell being previewed
    seen: ReadOnly  # the names in the cells that are shown and not yet crossed
    crossed: frozenset[Position]

    @property
    def exit(self) -> Position:
        return Position(self.rows, self.columns)
