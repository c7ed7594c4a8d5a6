"""How Hungry Squirrel shows itself to a front end."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from squirrel_tui.core.entity import Wall
from squirrel_tui.core.geometry import Direction, Position
from squirrel_tui.core.maze import Maze
from squirrel_tui.core.maze_file import FLOOR
from squirrel_tui.core.par import MAX_STARS, Par, stars_for
from squirrel_tui.core.text import counted
from squirrel_tui.core.view import COMMAND_PROMPT, Event, LegendEntry, Phase, Stat, Tile, Tone
from squirrel_tui.squirrel import messages
from squirrel_tui.squirrel.entities import NUT_KINDS, Nut, Peanut, Squirrel

if TYPE_CHECKING:
    from squirrel_tui.squirrel.game import HungrySquirrelGame

_WALL = Tile(Wall.symbol, Tone.WALL)
_FLOOR = Tile(FLOOR)
_SQUIRREL = Tile(Squirrel.symbol, Tone.PLAYER, raised=True)
_DEAD_SQUIRREL = _SQUIRREL._replace(tone=Tone.HARM)


def tone_of(nut: Nut) -> Tone:
    if nut.is_poisonous:
        return Tone.HARM
    return Tone.RICH if nut.nutrition_points >= Peanut.NUTRITION_POINTS else Tone.GOOD


def _tile_of(nut: Nut) -> Tile:
    return Tile(nut.symbol, tone_of(nut), raised=True)


class SquirrelView:
    name = "Hungry Squirrel"
    label_width = 1
    rules = messages.RULES
    guidance = messages.GUIDANCE
    controls = messages.CONTROLS
    caution = None
    legend: Sequence[LegendEntry] = [LegendEntry(_SQUIRREL, "Squirrel")] + [
        LegendEntry(_tile_of(nut), nut.name, f"{nut.nutrition_points:+}")
        for nut in (kind(Maze(1, 1)) for kind in NUT_KINDS.values())
    ]

    def __init__(self, game: HungrySquirrelGame) -> None:
        self._game = game
        self.rows = game.maze.rows
        self.columns = game.maze.columns

    @property
    def phase(self) -> Phase:
        return self._game.phase

    @property
    def player(self) -> Position | None:
        return None if self.phase is Phase.PLACING else self._game.squirrel.position

    @property
    def moves(self) -> int:
        return self._game.moves

    @property
    def score(self) -> int:
        return self._game.squirrel.points_collected

    @property
    def goals(self) -> list[Position]:
        return [nut.position for nut in self._game.nuts if not nut.is_poisonous]

    @property
    def prompt(self) -> str:
        return messages.ASK_FOR_START if self.phase is Phase.PLACING else COMMAND_PROMPT

    @property
    def closing(self) -> list[Event]:
        if self.phase is Phase.WON:
            return [Event(messages.won(self.score), Tone.RICH), Event(messages.THANKS)]
        if self.phase is Phase.LOST:
            return [Event(messages.died(self.score), Tone.HARM), Event(messages.THANKS)]
        return []

    def tile(self, cell: Position) -> Tile:
        piece = self._game.maze.pieces.get(cell)
        if piece is None:
            return _WALL if self._game.maze.is_wall(*cell) else _FLOOR
        if isinstance(piece, Nut):
            return _tile_of(piece)
        return _DEAD_SQUIRREL if self.phase is Phase.LOST else _SQUIRREL

    def stats(self, par: Par | None) -> list[Stat]:
        game = self._game
        return [
            Stat("Points", f"{self.score:,}"),
            Stat("Nuts", f"{game.squirrel.total_nuts_eaten} of {game.total_nuts}"),
            Stat("Moves", f"{self.moves:,} / {par}" if par else f"{self.moves:,}"),
            Stat("Position", str(self.player or "-")),
        ]

    def verdict(self, par: Par | None) -> str:
        line = counted(self.moves, "move") + (f", {par}" if par else "")
        if self.phase is Phase.WON and par:
            line += f": {stars_for(self.moves, par.proven)} of {MAX_STARS} stars"
        return line + "."

    def picture(self) -> str:
        return self._game.maze.display()

    def whereabouts(self) -> str:
        if self.player is None:
            return (
                f"The maze has {counted(self.rows, 'row')} and {counted(self.columns, 'column')}."
            )
        return f"Squirrel at {self.player}."

    def surroundings(self) -> list[str]:
        here, maze = self.player, self._game.maze
        if here is None:
            return [self.whereabouts(), f"The first free cell is {self._first_free_cell()}."]
        ways = [way.word for way in Direction if not maze.is_wall(*here.step(way))]
        nuts = sorted(
            self._game.nuts,
            key=lambda nut: (abs(nut.row - here.row) + abs(nut.column - here.column), nut.position),
        )
        return [
            f"{self.whereabouts()} Open ways: {', '.join(ways) or 'none'}.",
            f"Points: {self.score}. Nuts left: {len(self.goals)}. Moves: {self.moves}.",
            *(f"{nut.name} at {nut.position}: {here.bearing_to(nut.position)}." for nut in nuts),
        ]

    def _first_free_cell(self) -> Position:
        cells = (
            Position(row, column)
            for row in range(1, self.rows + 1)
            for column in range(1, self.columns + 1)
        )
        return next(cell for cell in cells if self._game.maze.available(*cell))
