"""How Hungry Squirrel shows itself to a front end."""

from __future__ import annotations

from itertools import product
from typing import TYPE_CHECKING

from squirrel_tui.board.entity import Entity, Wall
from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.board.maze_file import FLOOR
from squirrel_tui.engine.par import MAX_STARS, Par
from squirrel_tui.engine.view import COMMAND_PROMPT, GameView, LegendEntry, Phase, Stat, Tile, Tone
from squirrel_tui.squirrel import messages
from squirrel_tui.squirrel.advice.route_finder import look_around
from squirrel_tui.squirrel.board import DEALT_KINDS
from squirrel_tui.squirrel.entities import Almond, Nut, Peanut, PoisonousCashew, Squirrel
from squirrel_tui.support.text import counted, printable

if TYPE_CHECKING:
    from squirrel_tui.squirrel.game import HungrySquirrelGame

_WALL = Tile(Wall.symbol, Tone.WALL, is_wall=True)
_FLOOR = Tile(FLOOR, is_floor=True)
_TRAIL = Tile("·", Tone.QUIET, is_floor=True)
_SQUIRREL = Tile(Squirrel.symbol, Tone.PLAYER, raised=True, art="squirrel")
_DEAD_SQUIRREL = _SQUIRREL._replace(tone=Tone.HARM, art="fallen-squirrel")
# A subclass may act quite differently, so it gets a letter and not its parent's picture.
_ART = {Almond: "almond", Peanut: "peanut", PoisonousCashew: "cashew"}


def _tile_of(piece: Entity) -> Tile:
    if not isinstance(piece, Nut):
        return Tile(piece.symbol, Tone.QUIET)
    art = _ART.get(type(piece), "")
    if piece.is_poisonous:
        return Tile(piece.symbol, Tone.HARM, raised=True, art=art, is_harmful=True)
    is_rich = piece.has_own_rule or piece.nutrition_points >= Peanut.NUTRITION_POINTS
    return Tile(piece.symbol, Tone.RICH if is_rich else Tone.GOOD, raised=True, art=art)


def _legend_entry(piece: Entity) -> LegendEntry:
    name = printable(str(getattr(piece, "name", type(piece).__name__)))
    return LegendEntry(
        _tile_of(piece), name, printable(str(piece.effect)) if isinstance(piece, Nut) else ""
    )


class SquirrelView(GameView):
    """The maze and the squirrel's tallies, as tiles and words."""

    name = "Hungry Squirrel"
    no_export = ""
    goal = messages.GOAL
    rules = messages.RULES
    guidance = messages.GUIDANCE
    controls = messages.CONTROLS

    _game: HungrySquirrelGame

    def __init__(self, game: HungrySquirrelGame) -> None:
        super().__init__(game)
        self.rows = game.maze.rows
        self.columns = game.maze.columns
        walls = game.maze.walls
        border = walls[0] + walls[-1] + "".join(row[0] + row[-1] for row in walls)
        self.is_walled = FLOOR not in border
        pieces = list(game.maze.pieces.values())
        if game.deal:
            pieces += [kind(game.maze) for kind in DEALT_KINDS]
        if game.deal and game.deal.cashews:
            pieces.append(PoisonousCashew(game.maze))
        kinds = {(type(it), it.symbol): it for it in pieces}.values()
        entries = sorted(map(_legend_entry, kinds), key=lambda it: (it.tile.is_harmful, it.name))
        self.legend = [LegendEntry(_SQUIRREL, "Squirrel"), *entries]

    @property
    def player(self) -> Position | None:
        return None if self.phase is Phase.PLACING else self._game.squirrel.position

    @property
    def score(self) -> int:
        return self._game.squirrel.points_collected

    @property
    def facing(self) -> Direction | None:
        return self._game.route[-1] if self._game.route else None

    @property
    def goals(self) -> list[Position]:
        return [nut.position for nut in self._game.nuts if nut.must_be_eaten]

    @property
    def prompt(self) -> str:
        return messages.ASK_FOR_START if self.phase is Phase.PLACING else COMMAND_PROMPT

    def tile(self, cell: Position) -> Tile:
        piece = self._game.maze.pieces.get(cell)
        if piece is None:
            if self._game.maze.is_wall(*cell):
                return _WALL
            return _TRAIL if self._game.trail.get(cell) else _FLOOR
        if piece is not self._game.squirrel:
            return _tile_of(piece)
        if self.phase is Phase.LOST:
            return _DEAD_SQUIRREL
        return _SQUIRREL._replace(facing=self.facing or "")

    def tile_of(self, piece: Entity) -> Tile:
        return _tile_of(piece)

    def stats(self, par: Par | None) -> list[Stat]:
        game = self._game
        return [
            Stat("Points", f"{self.score:,}"),
            Stat("Nuts", f"{game.squirrel.total_nuts_eaten} of {game.total_nuts}"),
            Stat("Moves", f"{self.moves:,} / {par}" if par else f"{self.moves:,}"),
            Stat("Position", str(self.player or "-")),
        ]

    def verdict(self, par: Par | None) -> list[str]:
        line = counted(self.moves, "move") + (f", {par}" if par else "")
        if self.phase is not Phase.WON or not par:
            return [f"{line}."]
        return [f"{line}:", f"{par.stars_for(self.moves, self.score)} of {MAX_STARS} stars."]

    def picture(self) -> str:
        return self._game.maze.display()

    def whereabouts(self) -> str:
        if self.player is None:
            return (
                f"The maze has {counted(self.rows, 'row')} and {counted(self.columns, 'column')}."
            )
        return f"Squirrel at {self.player}."

    def surroundings(self) -> list[str]:
        if self.player is None:
            cells = product(range(1, self.rows + 1), range(1, self.columns + 1))
            free = next(Position(*cell) for cell in cells if self._game.maze.available(*cell))
            return [self.whereabouts(), f"The first free cell is {free}."]
        tally = f"Points: {self.score}. Nuts left: {len(self.goals)}. Moves: {self.moves}."
        return [f"{self.whereabouts()} {tally}", *look_around(self._game)]
