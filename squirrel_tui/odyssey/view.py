"""How Outlier Odyssey shows itself to a front end. This is where hidden cells are masked."""

from __future__ import annotations

from typing import TYPE_CHECKING

from squirrel_tui.board.effects import only_harms
from squirrel_tui.board.entity import Entity
from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.engine.par import MAX_STARS, Par
from squirrel_tui.engine.view import (
    COMMAND_PROMPT,
    BoardKind,
    Caution,
    GameView,
    LegendEntry,
    Phase,
    Stat,
    Tile,
    Tone,
)
from squirrel_tui.odyssey import messages
from squirrel_tui.odyssey.board import START
from squirrel_tui.odyssey.entities import ENCOUNTER_KINDS, Encounter, Gem, Player, Trail
from squirrel_tui.support.text import counted, printable

if TYPE_CHECKING:
    from squirrel_tui.odyssey.game import OdysseyGame

_HIDDEN = "?"


def _tile_of(it: Encounter) -> Tile:
    harms = only_harms(it.health_rule)
    tone = Tone.RICH if isinstance(it, Gem) else Tone.HARM if harms else Tone.GOOD
    art = it.name.lower() if it.symbol in ENCOUNTER_KINDS else ""
    return Tile(printable(it.name), tone, caption=it.effect, art=art, is_harmful=harms)


class OdysseyView(GameView):
    """The board as the player may see it."""

    name = "Outlier Odyssey"
    no_hints = messages.NO_HINTS
    no_export = messages.NOT_A_MAZE
    rules = messages.RULES
    board_kind = BoardKind.HIDDEN_MAP

    _game: OdysseyGame

    def __init__(self, game: OdysseyGame) -> None:
        super().__init__(game)
        self._is_open = game.options.open_map
        self.rows, self.columns = game.board.exit
        if self._is_open:
            self.rules = messages.OPEN_RULES
            self.board_kind = BoardKind.OPEN_MAP
        self._tiles = {symbol: _tile_of(it) for symbol, it in game.board.specimens.items()}
        tiles = self._tiles.values()
        self.legend = [LegendEntry(Tile(it.label, it.tone), "", it.caption) for it in tiles]
        self.label_width = max(len(tile.label) for tile in self._tiles.values())

    @property
    def goals(self) -> list[Position]:
        return [self._game.board.exit]

    @property
    def player(self) -> Position:
        return self._game.position

    @property
    def score(self) -> int:
        return self._game.health

    @property
    def fullness(self) -> float:
        """The bar is half full at the start, so that gains show as well as losses."""
        return min(max(self.score / (2 * self._game.board.health), 0), 1)

    @property
    def prompt(self) -> str:
        ahead = self._ahead
        return messages.preview(ahead.description) if ahead is not None else COMMAND_PROMPT

    @property
    def caution(self) -> Caution | None:
        ahead = self._ahead
        if ahead is not None:
            left = ahead.health_rule(self.score)
            return Caution(messages.would_leave(left), is_dire=left <= 0)
        if self._game.scouts == 0 and not self.phase.is_over:
            return Caution(messages.NO_SCOUTS_LEFT, is_dire=True)
        return None

    @property
    def _ahead(self) -> Encounter | None:
        cell = self._game.ahead
        return self._game.board.encounter_at(cell) if cell else None

    def tile(self, cell: Position) -> Tile:
        game = self._game
        landmark = {START: "start", game.board.exit: "exit"}.get(cell, "")
        piece = game.maze[cell]
        if self.phase.is_over and not self._is_open and cell != START:
            tile = self.tile_of(game.board.encounter_at(cell))
            if isinstance(piece, Encounter):  # without pictures, so that the path stands out
                return Tile(tile.label, Tone.QUIET, caption=tile.caption)
            if cell == game.position and self.phase is Phase.LOST:
                return tile._replace(tone=Tone.HARM, raised=True, note="fell")
            return tile._replace(tone=Tone.PLAYER, raised=True, note=landmark or "path")
        if cell == game.position:
            return Tile(Player.symbol, Tone.PLAYER, raised=True, note=landmark, art="walker")
        if not isinstance(piece, Encounter):
            return Tile(Trail.symbol, Tone.PLAYER, note=landmark, is_floor=True)
        if cell == game.ahead:
            return self.tile_of(piece)._replace(raised=True, note=landmark or "go?")
        if game.seen(*cell):
            return self.tile_of(piece)._replace(raised=bool(landmark), note=landmark)
        return Tile(_HIDDEN, Tone.GUIDE if landmark else Tone.QUIET, bool(landmark), landmark)

    def tile_of(self, piece: Entity) -> Tile:
        return self._tiles[piece.symbol]

    def stats(self, par: Par | None) -> list[Stat]:
        game = self._game
        stats = [Stat("Health", str(game.health))]
        if self._is_open:
            stats.append(Stat("Aim", str(par or "…")))
        stats += [Stat("Steps", f"{game.moves:,}"), Stat("Position", str(game.position))]
        return stats if game.scouts is None else [*stats, Stat("Scouts", str(game.scouts))]

    def verdict(self, par: Par | None) -> list[str]:
        if self.phase is not Phase.WON or not par:
            aim = f", {par} health" if par and par.target else ""
            return [f"{counted(self.moves, 'step')}{aim}."]
        stars = par.stars_for(self.moves, self.score)
        return [f"{self.score:,} health,", f"{par}:", f"{stars} of {MAX_STARS} stars."]

    def picture(self) -> str:
        lines = [
            "".join(self._printed(Position(row, column)) for column in range(1, self.columns + 1))
            for row in range(1, self.rows + 1)
        ]
        if self.phase.is_over and not self._is_open:
            lines.append("(your path)")
        return "\n".join([*(line.rstrip() for line in lines), self._standing()])

    def _printed(self, cell: Position) -> str:
        tile = self.tile(cell)
        is_on_path = tile.raised and self.phase.is_over and not self._is_open
        label = "exit" if tile.label == _HIDDEN and tile.note else tile.label
        return (f"({label})" if is_on_path else f" {label} ").center(self.label_width + 2)

    def _standing(self) -> str:
        scouts = self._game.scouts
        return messages.health(self.score) + ("" if scouts is None else f"\nScouts: {scouts}")

    def whereabouts(self) -> str:
        return f"You are at {self.player}.\n{self._standing()}"

    def surroundings(self) -> list[str]:
        here = self.player
        game = self._game
        ways = [(way, cell) for way in Direction if (cell := game.valid_move(way))]
        seen = [cell for cell in game.previewed if isinstance(game.maze[cell], Encounter)]
        return [
            self.whereabouts(),
            *(f"{way.word.capitalize()}: {self._spoken(cell)}." for way, cell in ways),
            *(
                f"Seen at {cell}: {self._spoken(cell)}, {here.bearing_to(cell)}."
                for cell in seen
                if here.direction_to(cell) is None
            ),
            *map(self._row_in_words, range(1, self.rows + 1) if self._is_open else ()),
            f"Exit at {game.board.exit}: {here.bearing_to(game.board.exit)}.",
        ]

    def _spoken(self, cell: Position) -> str:
        piece = self._game.maze[cell]
        if not isinstance(piece, Encounter):
            return "your trail"
        return piece.description if self._game.seen(*cell) else "unknown"

    def _row_in_words(self, row: int) -> str:
        tiles = (self.tile(Position(row, column)) for column in range(1, self.columns + 1))
        names = {Player.symbol: "you", Trail.symbol: "crossed"}
        words = (f"{it.label} {it.caption}" if it.caption else names[it.label] for it in tiles)
        return f"Row {row}: {', '.join(words)}."
