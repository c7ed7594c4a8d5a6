"""One bot on one board: what it is shown, and how its answers are played."""

import re
from collections.abc import Callable, Sequence
from typing import Any, cast

from squirrel_tui.board.geometry import Direction
from squirrel_tui.classroom.bots.observation import (
    Explorer,
    Observation,
    OdysseyObservation,
    ReadOnly,
    SquirrelObservation,
)
from squirrel_tui.engine.commands import Answer, Step
from squirrel_tui.engine.view import Phase
from squirrel_tui.odyssey.game import OdysseyGame
from squirrel_tui.session.session import Session
from squirrel_tui.squirrel.entities import Fox
from squirrel_tui.squirrel.game import HungrySquirrelGame
from squirrel_tui.squirrel.garden import Burrow, Gate, Log, Plate
from squirrel_tui.support.errors import Refused
from squirrel_tui.support.text import shortened

_LEAST_TURNS_ALLOWED = 5_000
_TURNS_A_CELL = 2
_STEPS = {str(direction): Step(direction) for direction in Direction}
_ORDER = re.compile(r"([udlr]?)([?yn]?)")


class Match:
    """Stands between a bot and a session."""

    def __init__(self, session: Session, *, lends_successors: bool = True) -> None:
        game = cast(HungrySquirrelGame | OdysseyGame, session.game)
        self.session = session
        self._game = game
        cells = game.maze.rows * game.maze.columns
        self._most_turns = max(_LEAST_TURNS_ALLOWED, _TURNS_A_CELL * cells)
        self._answers = self._pieces_left = 0
        self._explorer = None
        if isinstance(game, HungrySquirrelGame):
            self._explorer = Explorer(game, lends_successors)
        self.explored = self._explorer.explored if self._explorer else {}

    def view(self) -> Observation:
        game = self._game
        if isinstance(game, OdysseyGame):
            crossed = frozenset(game.path)
            shown = game.board.cells() if game.options.open_map else game.previewed
            seen = {it: game.board.encounter_at(it).name for it in shown if it not in crossed}
            facts = (game.health, game.scouts, game.ahead, ReadOnly(seen), crossed)
            return OdysseyObservation(game.maze.walls, game.position, game.moves, *facts)
        assert self._explorer
        if not self._explorer.is_calm or self._pieces_left != len(game.maze.pieces):
            self._pieces = _pieces_in(game)
            self._pieces_left = len(game.maze.pieces)
        known = game.maze.walls, game.squirrel.position, game.moves, game.squirrel.points_collected
        return SquirrelObservation(*known, **self._pieces, _explorer=self._explorer)

    def play(self, move: Callable[[Observation], object]) -> str | None:
        """To the end of the game, or to an answer that cannot be played: then it says why."""
        while not self._game.phase.is_over:
            answer = move(self.view())
            try:
                self._obey(answer)
            except Refused as refusal:
                return str(refusal)
        return None

    def _obey(self, answer: object) -> None:
        letters = self._letters_in(answer)
        try:
            self._play(letters)
        except Refused as refusal:
            where = self._game.view.player
            raise Refused(f"{_returned(answer)}, which fails at {where}. {refusal}") from None
        self._answers += 1
        is_spent = max(self.session.cursor, self._answers) >= self._most_turns
        if is_spent and not self._game.phase.is_over:
            raise Refused(f"it was still wandering after {self._most_turns:,} turns")

    def _letters_in(self, answer: object) -> str:
        if isinstance(answer, str):
            letters = answer.lower()
        elif isinstance(answer, Sequence) and all(isinstance(it, str) for it in answer):
            letters = "".join(answer).lower()
        else:
            wanted = "a direction such as 'r', or a list of them"
            raise Refused(f"{_returned(answer)}, and not {wanted}")
        allowed = "udlr" if self._explorer else "udlr?yn"
        if not letters or letters.strip(allowed):
            raise Refused(f"{_returned(answer)}. Use the letters u, d, l and r.")
        return letters

    def _play(self, letters: str) -> None:
        """A direction steps. In Odyssey, `r?` only previews, and `y` or `n` then answers."""
        session = self.session
        game = self._game
        for direction, suffix in _ORDER.findall(letters):
            if not (direction or suffix):
                break
            if game.phase.is_over or session.cursor >= self._most_turns:
                break
            if direction:
                session.play(_STEPS[direction])
            if suffix != "?" and game.phase is Phase.CONFIRMING:
                session.play(Answer(suffix != "n"))


def _pieces_in(game: HungrySquirrelGame) -> dict[str, Any]:
    """By the names that a bot's view has for them."""
    maze = game.maze
    nuts = {nut.position: nut.nutrition_points for nut in game.nuts if nut.must_be_eaten}
    cashews = {nut.position: nut.nutrition_points for nut in game.nuts if nut.is_poisonous}
    return {
        "nuts": ReadOnly(nuts),
        "cashews": ReadOnly(cashews),
        "foxes": tuple(fox.position for fox in maze.find(Fox)),
        "logs": tuple(log.position for log in maze.find(Log)),
        "plates": tuple(plate.position for plate in maze.find(Plate)),
        "burrows": tuple(burrow.position for burrow in maze.find(Burrow)),
        "gates": ReadOnly({gate.position: gate.is_open for gate in maze.find(Gate)}),
    }


def _returned(answer: object) -> str:
    return f"move returned {shortened(repr(answer), 40)}"
