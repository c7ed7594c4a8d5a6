"""One bot on one board: what it is shown, and how its answers are played."""

import re
from types import MappingProxyType

from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.classroom.observation import Observation, OdysseyObservation, SquirrelObservation
from squirrel_tui.engine.commands import Answer, Step
from squirrel_tui.engine.view import Phase
from squirrel_tui.odyssey.game import OdysseyGame
from squirrel_tui.session.session import Session
from squirrel_tui.squirrel.game import HungrySquirrelGame
from squirrel_tui.support.errors import Refused
from squirrel_tui.support.text import shortened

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
        if (left := len(game.maze.pieces)) not in self._pieces:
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
