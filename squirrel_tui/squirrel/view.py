"""How Hungry Squirrel shows itself to a front end."""

from __future__ import annotations

from itertools import product
from typing import TYPE_CHECKING

from squirrel_tui.board.entity import Entity, Movable, Piece, Wall, name_of
from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.board.maze_file import FLOOR
from squirrel_tui.engine.par import MAX_STARS, Par
from squirrel_tui.engine.view import COMMAND_PROMPT, GameView, LegendEntry, Phase, Stat, Tile, Tone
from squirrel_tui.squirrel import messages
from squirrel_tui.squirrel.advice.route_finder import look_around
from squirrel_tui.squirrel.board import DEALT_KINDS
from squirrel_tui.squirrel.entities import Almond, Fox, Nut, Peanut, PoisonousCashew, Squirrel
from squirrel_tui.support.text import counted, printable

if TYPE_CHECKING:
    from squirrel_tui.squirrel.game import HungrySquirrelGame

_LONGEST_PURSE = 12
_WALL = Tile(Wall.symbol, Tone.WALL, is_wall=True)
_FLOOR = Tile(FLOOR, is_floor=True)
_TRAIL = Tile("·", Tone.QUIET, is_floor=True)
_FOOTPRINTS = Tile("∴", Tone.HARM, art="footprints", is_floor=True)
_GONE = Tile("†", Tone.QUIET, art="fallen-fox", is_floor=True)
_SQUIRREL = Tile(Squirrel.symbol, Tone.PLAYER, raised=True, art="squirrel")
_DEAD_SQUIRREL = _SQUIRREL._replace(tone=Tone.HARM, art="fallen-squirrel")
_CATCH = _DEAD_SQUIRREL._replace(label="!", art="catch", is_harmful=True)
# A subclass may act quite differently, so it gets a letter and not its parent's picture.
_ART = {Almond: "almond", Peanut: "peanut", PoisonousCashew: "fatal-cashew", Fox: "fox"}


def _tile_of(piece: Entity) -> Tile:
    rows = piece.art if isinstance(piece.art, list | tuple) else [piece.art]
    art = _ART.get(type(piece)) or "\n".join(row for row in rows if isinstance(row, str))
    if isinstance(piece, Squirrel):
        return _SQUIRREL._replace(label=piece.symbol, art=art or _SQUIRREL.art)
    if isinstance(piece, Fox) or (isinstance(piece, Nut) and piece.is_poisonous):
        return Tile(piece.symbol, Tone.HARM, raised=True, art=art, is_harmful=True)
    if isinstance(piece, Wall) and not piece.has_behaviour:
        return Tile(piece.symbol, Tone.GOOD, art=art)
    if not isinstance(piece, Nut):
        stands_out = isinstance(piece, Piece) or piece.has_behaviour  # unlike scenery
        return Tile(piece.symbol, Tone.GUIDE if stands_out else Tone.QUIET, stands_out, art=art)
    is_rich = piece.has_own_rule or piece.nutrition_points >= Peanut.NUTRITION_POINTS
    return Tile(piece.symbol, Tone.RICH if is_rich else Tone.GOOD, raised=True, art=art)


def _legend_entry(piece: Entity) -> LegendEntry:
    value = printable(str(piece.effect)) if isinstance(piece, Nut) else ""
    return LegendEntry(_tile_of(piece), name_of(piece), "2 steps" if type(piece) is Fox else value)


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
        entries = list(map(_legend_entry, kinds))
        entries.sort(key=lambda it: (it.tile.is_harmful, it.tile.art == "fox", it.name))
        self.legend = [_legend_entry(game.squirrel), *entries]
        if game.maze.find(Fox):
            self.rules = f"{messages.RULES}\n\n{messages.FOX_RULES}"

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
            for step in reversed(self._game.answers):
                if cell in step.cells:  # where the latest step ended, a fox is gone
                    is_gone = cell == step.cells[1] and type(step.piece) is Fox
                    return _GONE if is_gone else _FOOTPRINTS
            return _TRAIL if self._game.trail.get(cell) else _FLOOR
        if cell == self.player and self.phase is Phase.LOST:
            return _CATCH if type(piece) is Fox else _DEAD_SQUIRREL
        tile = _tile_of(piece)
        if type(piece) is PoisonousCashew and self.score + piece.NUTRITION_POINTS >= 0:
            return tile._replace(art="cashew", raised=False)  # it can be afforded
        return tile._replace(facing=self.facing or "") if piece is self._game.squirrel else tile

    def tile_of(self, piece: Entity) -> Tile:
        return _WALL if type(piece) is Wall else _tile_of(piece)

    def stats(self, par: Par | None) -> list[Stat]:
        game = self._game
        purse = [*game.purse.values(), self.score][-_LONGEST_PURSE:] if game.purse else []
        return [
            Stat("Points", f"{self.score:,}"),
            Stat("", " \N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK} ".join(map(str, purse))),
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
            size = f"{counted(self.rows, 'row')} and {counted(self.columns, 'column')}"
            return f"The maze has {size}."
        movers = self._game.maze.find(Entity) if self._game.is_lively else []
        others = (it for it in movers if it is not self._game.squirrel and isinstance(it, Movable))
        return " ".join([f"Squirrel at {self.player}.", *map(self._doings_of, others)])

    def _doings_of(self, piece: Entity) -> str:
        steps = (it.cells for it in self._game.answers if it.piece is piece)
        words = [way.word for origin, to in steps if (way := origin.direction_to(to))]
        doing = f"went {', '.join(words)} to" if words else "stays at" if self.moves else "at"
        return f"{name_of(piece)} {doing} {piece.position}."

    def surroundings(self) -> list[str]:
        if self.player is None:
            cells = product(range(1, self.rows + 1), range(1, self.columns + 1))
            free = next(Position(*cell) for cell in cells if self._game.maze.available(*cell))
            return [self.whereabouts(), f"The first free cell is {free}."]
        tally = f"Points: {self.score}. Nuts left: {len(self.goals)}. Moves: {self.moves}."
        return [f"{self.whereabouts()} {tally}", *look_around(self._game)]
