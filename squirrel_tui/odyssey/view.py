"""How Outlier Odyssey shows itself to a front end. This is where hidden cells are masked."""

from __future__ import annotations

from collections.abc import Sequence

from squirrel_tui.core.entity import Entity
from squirrel_tui.core.events import Event
from squirrel_tui.core.geometry import Direction, Position
from squirrel_tui.core.par import Par
from squirrel_tui.core.text import counted
from squirrel_tui.core.view import COMMAND_PROMPT, LegendEntry, Note, Phase, Stat, Tile, Tone, View
from squirrel_tui.odyssey import messages
from squirrel_tui.odyssey.board import SPECIMENS, START
from squirrel_tui.odyssey.entities import ENCOUNTER_KINDS, Encounter, Gem, Player, Trail
from squirrel_tui.odyssey.rules import OdysseyRules

_HIDDEN = "?"
_ROUTE_NOTES = {(True, True): "both", (True, False): "you", (False, True): "best"}
_ROUTE_TONES = {"both": Tone.PLAIN, "you": Tone.PLAYER, "best": Tone.GUIDE}
_ROUTE_BRACKETS = {"both": ("{", "}"), "you": ("(", ")"), "best": ("[", "]")}


def tone_of(encounter: Encounter) -> Tone:
    if isinstance(encounter, Gem):
        return Tone.RICH
    return Tone.GOOD if encounter.health_after(0) > 0 else Tone.HARM


class OdysseyView(View):
    """The board as the player may see it."""

    name = "Outlier Odyssey"
    label_width = 4
    rules = messages.RULES
    guidance = messages.GUIDANCE
    controls = messages.CONTROLS
    no_hints = messages.NO_HINTS
    no_export = messages.NOT_A_MAZE
    legend: Sequence[LegendEntry] = [
        LegendEntry(Tile(each.name, tone_of(each)), "", each.effect) for each in SPECIMENS.values()
    ]

    def __init__(self, game: OdysseyRules) -> None:
        self._game = game
        self.rows, self.columns = game.dealt.exit

    @property
    def goals(self) -> list[Position]:
        return [self._game.dealt.exit]

    @property
    def phase(self) -> Phase:
        return self._game.phase

    @property
    def player(self) -> Position:
        return self._game.position

    @property
    def moves(self) -> int:
        return self._game.moves

    @property
    def score(self) -> int:
        return self._game.health

    @property
    def prompt(self) -> str:
        ahead = self._ahead
        return messages.preview(ahead.description) if ahead else COMMAND_PROMPT

    @property
    def caution(self) -> Note | None:
        if ahead := self._ahead:
            left = ahead.health_after(self.score)
            return Note(messages.would_leave(left), Tone.HARM if left <= 0 else Tone.PLAIN)
        if self._game.scouts == 0 and not self.phase.is_over:
            return Note(messages.NO_SCOUTS_LEFT, Tone.HARM)
        return None

    @property
    def closing(self) -> list[Event]:
        return self._game.closing

    @property
    def _ahead(self) -> Encounter | None:
        cell = self._game.ahead
        return self._game.dealt.encounter_at(cell) if cell else None

    def tile(self, cell: Position) -> Tile:
        game = self._game
        if self.phase.is_over:
            return self._revealed_tile(cell)
        landmark = {START: "start", game.dealt.exit: "exit"}.get(cell, "")
        if cell == game.position:
            return Tile(Player.symbol, Tone.PLAYER, raised=True, note=landmark, art="walker")
        piece = game.maze[cell]
        if not isinstance(piece, Encounter):
            return Tile(Trail.symbol, Tone.PLAYER, note=landmark)
        if cell == game.ahead:
            return self.tile_of(piece)._replace(raised=True, note=landmark or "go?")
        if cell in game.previewed:
            return self.tile_of(piece)._replace(note=landmark)
        return Tile(_HIDDEN, Tone.GUIDE if landmark else Tone.QUIET, bool(landmark), landmark)

    def tile_of(self, piece: Entity) -> Tile:
        assert isinstance(piece, Encounter)
        art = piece.name.lower() if type(piece) in ENCOUNTER_KINDS.values() else ""
        return Tile(piece.name, tone_of(piece), caption=piece.effect, art=art)

    def _revealed_tile(self, cell: Position) -> Tile:
        if cell == START:
            return Tile(Trail.symbol, Tone.PLAYER, raised=True, note="start")
        game = self._game
        best = game.dealt.healthiest_route
        walked = isinstance(game.maze[cell], Trail | Player)
        on_best = best is not None and cell in best.cells
        encounter = game.dealt.encounter_at(cell)
        note = _ROUTE_NOTES.get((walked, on_best), "")
        tone = _ROUTE_TONES.get(note, tone_of(encounter))
        return self.tile_of(encounter)._replace(tone=tone, raised=bool(note), note=note)

    def stats(self, par: Par | None) -> list[Stat]:
        game = self._game
        # The bar is half full at the start, so that gains show as well as losses.
        fullness = min(max(game.health / (2 * game.dealt.health), 0), 1)
        stats = [
            Stat("Health", str(game.health), fullness),
            Stat("Steps", f"{game.moves:,}"),
            Stat("Position", str(game.position)),
        ]
        return stats if game.scouts is None else [*stats, Stat("Scouts", str(game.scouts))]

    def verdict(self, par: Par | None) -> str:
        line = f"{counted(self.moves, 'step')}."
        if best := self._game.dealt.healthiest_route:
            line += f" Healthiest right-and-down route: {best.health} health."
        return line

    def picture(self) -> str:
        lines = [
            "".join(self._printed(Position(row, column)) for column in range(1, self.columns + 1))
            for row in range(1, self.rows + 1)
        ]
        if self.phase.is_over:
            lines.append("(your path)  [healthiest route]  {both}")
        return "\n".join([*(line.rstrip() for line in lines), self._standing()])

    def _printed(self, cell: Position) -> str:
        tile = self.tile(cell)
        label = "exit" if tile.label == _HIDDEN and tile.note else tile.label
        left, right = _ROUTE_BRACKETS.get(tile.note, (" ", " "))
        return f"{left}{label}{right}".center(self.label_width + 2)

    def _standing(self) -> str:
        scouts = self._game.scouts
        return messages.health(self.score) + ("" if scouts is None else f"\nScouts: {scouts}")

    def whereabouts(self) -> str:
        return f"You are at {self.player}.\n{self._standing()}"

    def surroundings(self) -> list[str]:
        here, game = self.player, self._game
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
            f"Exit at {game.dealt.exit}: {here.bearing_to(game.dealt.exit)}.",
        ]

    def _spoken(self, cell: Position) -> str:
        piece = self._game.maze[cell]
        if not isinstance(piece, Encounter):
            return "your trail"
        return piece.description if cell in self._game.previewed else "unknown"
