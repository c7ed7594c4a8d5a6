"""One bot on one board: the snapshot that it is shown, and how its answers are played."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType

from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.board.maze_file import WALL
from squirrel_tui.engine.commands import Answer, Step
from squirrel_tui.engine.view import Phase
from squirrel_tui.odyssey.game import OdysseyGame
from squirrel_tui.session.session import Session
from squirrel_tui.squirrel.game import HungrySquirrelGame
from squirrel_tui.support.errors import Refused
from squirrel_tui.support.text import shortened


@dataclass(frozen=True, slots=True)
class Observation:
    """What both games show."""

    _walls: Sequence[str] = field(repr=False)
    position: Position
    moves: int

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
        (row, column), walls = cell, self._walls
        rows, columns = len(walls), len(walls[0])
        beside = zip(
            "udlr",
            (row - 1, row + 1, row, row),
            (column, column, column - 1, column + 1),
            strict=True,
        )
        return {
            direction: Position(r, c)
            for direction, r, c in beside
            if 0 < r <= rows and 0 < c <= columns and walls[r - 1][c - 1] != WALL
        }


@dataclass(frozen=True, slots=True)
class SquirrelObservation(Observation):
    """Hungry Squirrel. Each piece's cell gives the points that it is worth."""

    points: int
    nuts: Mapping[Position, int]
    cashews: Mapping[Position, int]


@dataclass(frozen=True, slots=True)
class OdysseyObservation(Observation):
    """Outlier Odyssey, with only what has been seen."""

    health: int
    scouts: int | None
    ahead: Position | None  # the cell being previewed
    seen: Mapping[Position, str]  # the names in the cells that are shown and not yet crossed
    crossed: frozenset[Position]

    @property
    def exit(self) -> Position:
        return Position(self.rows, self.columns)


_LEAST_TURNS_ALLOWED, _TURNS_A_CELL = 5_000, 2
_STEPS = {str(direction): Step(direction) for direction in Direction}
_ORDER = re.compile(r"([udlr]?)([?yn]?)")

Worths = MappingProxyType[Position, int]


class Match:
    """Stands between a bot and a session."""

    def __init__(self, session: Session) -> None:
        assert isinstance(session.game, HungrySquirrelGame | OdysseyGame)
        self.session = session
        self._game = session.game
        self._walls = session.game.maze.walls
        cells = session.view.rows * session.view.columns
        self._most_turns = max(_LEAST_TURNS_ALLOWED, _TURNS_A_CELL * cells)
        self._answers = 0
        self._pieces: dict[int, tuple[Worths, Worths]] = {}  # by how many are left

    def view(self) -> Observation:
        game = self._game
        if isinstance(game, OdysseyGame):
            crossed = frozenset(game.path)
            shown = game.board.cells() if game.options.open_map else game.previewed
            seen = {
                cell: game.board.encounter_at(cell).name for cell in shown if cell not in crossed
            }
            facts = (game.health, game.scouts, game.ahead, MappingProxyType(seen), crossed)
            return OdysseyObservation(self._walls, game.position, game.moves, *facts)
        if (left := len(game.maze.pieces)) not in self._pieces or game.is_lively:
            nuts = {it.position: it.nutrition_points for it in game.nuts if it.must_be_eaten}
            cashews = {it.position: it.nutrition_points for it in game.nuts if it.is_poisonous}
            self._pieces = {left: (MappingProxyType(nuts), MappingProxyType(cashews))}
        here, points = game.squirrel.position, game.squirrel.points_collected
        return SquirrelObservation(self._walls, here, game.moves, points, *self._pieces[left])

    def obey(self, answer: object) -> None:
        """Raises Refused, with words for the bot's author."""
        if not isinstance(answer, str):
            raise Refused(
                f"move returned {shortened(repr(answer), 40)}, and not a direction such as 'r'"
            )
        try:
            self._play(answer.lower())
        except Refused as refusal:
            place = self.session.view.player
            raise Refused(
                f"move returned {shortened(answer, 20)!r}, which fails at {place}. {refusal}"
            ) from None
        self._answers += 1
        if (
            max(self.session.cursor, self._answers) >= self._most_turns
            and not self._game.phase.is_over
        ):
            raise Refused(f"it was still wandering after {self._most_turns:,} turns")

    def _play(self, answer: str) -> None:
        """A direction steps. In Odyssey, `r?` only previews, and `y` or `n` then answers."""
        session, game = self.session, self._game
        if not answer or answer.strip("udlr?yn" if isinstance(game, OdysseyGame) else "udlr"):
            raise Refused("Use the letters u, d, l and r.")
        for order in _ORDER.finditer(answer):
            direction, suffix = order.groups()
            if not order[0] or game.phase.is_over or session.cursor >= self._most_turns:
                break
            if direction:
                session.play(_STEPS[direction])
            if suffix != "?" and game.phase is Phase.CONFIRMING:
                session.play(Answer(suffix != "n"))
