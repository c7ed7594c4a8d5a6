"""How Hungry Squirrel shows itself to a front end. A view only reads: it changes no game."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from squirrel_tui.board.entity import Entity, Movable, Wall, name_of
from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.board.maze import Maze
from squirrel_tui.board.maze_file import FLOOR
from squirrel_tui.engine.par import MAX_STARS, Par
from squirrel_tui.engine.view import (
    COMMAND_PROMPT,
    FALLEN,
    GameView,
    LegendEntry,
    Phase,
    Stat,
    Tile,
    Tone,
)
from squirrel_tui.guard import is_ours
from squirrel_tui.squirrel import messages
from squirrel_tui.squirrel.advice.look import look_around, place_of
from squirrel_tui.squirrel.entities import Nut, PoisonousCashew
from squirrel_tui.squirrel.looks import tiles
from squirrel_tui.squirrel.looks.movers import Movers, has_a_turn, is_stuck
from squirrel_tui.support.errors import PieceError
from squirrel_tui.support.text import counted, printable

if TYPE_CHECKING:
    from squirrel_tui.squirrel.game import HungrySquirrelGame

_LONGEST_PURSE = 12  # totals, in the scoreboard's history of the points
_PURSE_ARROW = " \N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK} "

_WALL = Tile(Wall.symbol, Tone.WALL, is_wall=True)
_FLOOR = Tile(FLOOR, is_floor=True)
_TRAIL = Tile("·", Tone.QUIET, is_floor=True)
_FOOTPRINTS = Tile("∴", Tone.HARM, art="footprints", is_floor=True)


class SquirrelView(GameView):
    """The maze and the squirrel's tallies, as tiles and words.

    GameView, in engine/view.py, says what each member is for.
    """

    name = "Hungry Squirrel"
    no_export = ""  # there is no reason to refuse

    _game: HungrySquirrelGame

    def __init__(self, game: HungrySquirrelGame) -> None:
        super().__init__(game)
        self.rows = game.maze.rows
        self.columns = game.maze.columns
        self.is_walled = _is_walled(game.maze)

        others = [piece for piece in game.maze.all_pieces() if piece is not game.squirrel]
        if game.deal is not None:
            others += game.deal.samples(game.maze)
        self.legend = [tiles.legend_entry(game.squirrel), *tiles.legend_of(others)]
        has_cashews = any(isinstance(piece, PoisonousCashew) for piece in others)
        self.goal = messages.GOAL_AMONG_CASHEWS if has_cashews else messages.GOAL
        self.pieces_with_a_state = [piece for piece in others if piece.state_text]
        movers = Movers(game.maze)
        self.has_movers = bool(movers.pieces)
        self.signs = _signs_for(movers)

        paragraphs = [messages.RULES]
        piece_rules = {}
        for piece in others:
            rule = printable(str(piece.rule_text))
            paragraph = printable(str(piece.help_text)) or rule
            if rule:
                piece_rules[piece.symbol] = rule
            if paragraph and paragraph not in paragraphs:
                paragraphs.append(paragraph)
        self.rules = "\n\n".join(paragraphs)
        self.piece_rules = dict(sorted(piece_rules.items()))

    # Where the game stands.

    @property
    def player(self) -> Position | None:
        if self.phase is Phase.PLACING:
            return None
        return self._game.squirrel.position

    @property
    def score(self) -> int:
        return self._game.squirrel.points_collected

    @property
    def facing(self) -> Direction | None:
        turns = self._game.history.turns
        return turns[-1].direction if turns else None

    @property
    def goals(self) -> list[Position]:
        return [nut.position for nut in self._game.nuts if nut.must_be_eaten]

    @property
    def prompt(self) -> str:
        return messages.ASK_FOR_START if self.phase is Phase.PLACING else COMMAND_PROMPT

    # Tiles.

    def tile(self, cell: Position) -> Tile:
        maze = self._game.maze
        piece = maze.pieces.get(cell)
        if piece is None:
            return _WALL if maze.is_wall(*cell) else self._floor_tile(cell)
        tile = self._piece_tile(piece)
        under = maze.under(piece)
        if under is None or under is self._game.squirrel:
            return tile
        return tile._replace(under=tiles.tile_of(under))

    def _piece_tile(self, piece: Entity) -> Tile:
        if piece is self._game.squirrel:
            return self._squirrel_tile()
        tile = tiles.tile_of(piece)
        if piece.position == self.player and self.is_caught:
            return tiles.catching(tile)
        if isinstance(piece, Movable):
            return self._mover_tile(piece)
        if isinstance(piece, Nut) and piece.is_survivable_poison(self.score):
            return tile._replace(raised=False, pose="affordable")
        return tile

    @property
    def is_caught(self) -> bool:
        if self.phase is not Phase.LOST:
            return False
        squirrel = self._game.squirrel
        return self._game.maze.pieces.get(squirrel.position, squirrel) is not squirrel

    def tile_of(self, piece: Entity) -> Tile:
        return _WALL if type(piece) is Wall else tiles.tile_of(piece)

    def _floor_tile(self, cell: Position) -> Tile:
        """An empty cell shows who has been there: a piece just now, or the squirrel ever."""
        for step in reversed(self._game.history.steps_of_others):
            origin, to = step.cells
            if cell == to and step.piece is not None and step.piece not in self._game.maze:
                return tiles.fallen(tiles.tile_of(step.piece))
            if cell in (origin, to) and step.piece is not None and has_a_turn(step.piece):
                return _FOOTPRINTS
        if self._game.history.times_left.get(cell):
            return _TRAIL
        return _FLOOR

    def _mover_tile(self, piece: Entity) -> Tile:
        if piece.is_dangerous and self.phase is Phase.WON:
            return tiles.beaten(tiles.tile_of(piece))
        tile = Movers(self._game.maze).tile_of(piece)
        with suppress(PieceError):  # drawing must go on; the next move will report the mistake
            if self.phase is not Phase.PLACING and is_stuck(piece, self._game.squirrel):
                return tiles.stuck(tile)
        return tile

    def _squirrel_tile(self) -> Tile:
        tile = tiles.tile_of(self._game.squirrel)
        if self.phase is Phase.LOST:
            return tile._replace(tone=Tone.HARM, pose=FALLEN)
        return tile._replace(facing=self.facing or "")

    def extra_cells_to_repaint(self) -> list[Position]:
        cells: list[Position] = []
        # Footprints appear for the latest turn, and vanish for the one before.
        for turn in self._game.history.turns[-2:]:
            for step in turn.steps_of_others:
                cells += step.cells
        # A fox may have become stuck or a gate open, and a piece of the user's may change at will.
        for cell, piece in self._game.maze.pieces.items():
            if isinstance(piece, Movable) or not is_ours(type(piece)) or piece.state_text:
                cells.append(cell)
        return cells

    # Words.

    def stats(self, par: Par | None) -> list[Stat]:
        game = self._game
        moves = f"{self.moves:,}"
        if par is not None:
            moves += f" / {par}"
        return [
            Stat("Points", f"{self.score:,}"),
            Stat("", self._purse()),
            Stat("Nuts", f"{game.squirrel.total_nuts_eaten} of {game.total_nuts}"),
            Stat("Moves", moves),
            Stat("Position", str(self.player or "-"), is_a_detail=True),
        ]

    def _purse(self) -> str:
        """The totals that the squirrel has had, in order. It is empty until they first change."""
        totals = list(self._game.history.purse.values())
        if not totals:
            return ""
        totals.append(self.score)
        return _PURSE_ARROW.join(str(total) for total in totals[-_LONGEST_PURSE:])

    def verdict(self, par: Par | None) -> list[str]:
        moves = counted(self.moves, "move")
        if par is None:
            return [f"{moves}."]
        if self.phase is not Phase.WON:
            return [f"{moves}, {par}."]
        stars = par.stars_for(self.moves, self.score)
        return [f"{moves}, {par}:", f"{stars} of {MAX_STARS} stars."]

    def picture(self) -> str:
        return "\n".join([self._game.maze.display(), *self._states()])

    def whereabouts(self) -> str:
        if self.player is None:
            return (
                f"The maze has {counted(self.rows, 'row')} and {counted(self.columns, 'column')}."
            )
        maze = self._game.maze
        sentences = [f"Squirrel at {place_of(self._game.squirrel)}."]
        movers = Movers(maze)
        stepped = {id(step.piece) for step in self._game.history.steps_of_others}
        for piece in maze.find(Entity):
            is_news = has_a_turn(piece) or id(piece) in stepped  # a log that lies still is none
            if piece is not self._game.squirrel and isinstance(piece, Movable) and is_news:
                sentences.append(self._doings_of(piece, movers.name_of(piece)))
        for piece in self._lost_in_the_latest_turn():
            sentences.append(f"{name_of(piece)} met its end at {piece.position}.")
        return " ".join(sentences + self._states())

    def _states(self) -> list[str]:
        """As in "The gate at 4,5 is shut." """
        pieces = [piece for piece in self._game.maze.all_pieces() if piece.state_text]
        sentences = []
        for piece in sorted(pieces, key=lambda piece: piece.position):
            name = name_of(piece).lower()
            sentences.append(f"The {name} at {piece.position} is {tiles.state_of(piece)}.")
        return sentences

    def _lost_in_the_latest_turn(self) -> list[Entity]:
        lost = []
        for step in self._game.history.steps_of_others:
            piece = step.piece
            if piece is not None and piece not in self._game.maze and piece not in lost:
                lost.append(piece)
        return lost

    def _doings_of(self, piece: Entity, name: str) -> str:
        """What a piece that can move did in the latest turn."""
        words = []
        for step in self._game.history.steps_of_others:
            origin, to = step.cells
            direction = origin.direction_to(to)
            if step.piece is piece and direction is not None:
                words.append(direction.word)
        if words:
            return f"{name} went {', '.join(words)} to {place_of(piece)}."
        if self.moves > 0:
            return f"{name} stays at {place_of(piece)}."
        return f"{name} at {place_of(piece)}."

    def surroundings(self) -> list[str]:
        maze = self._game.maze
        if self.player is None:
            return [self.whereabouts(), f"The first free cell is {_first_free_cell(maze)}."]
        tally = f"Points: {self.score}. Nuts left: {len(self.goals)}. Moves: {self.moves}."
        return [f"{self.whereabouts()} {tally}", *look_around(maze)]


def _signs_for(movers: Movers) -> list[LegendEntry]:
    signs = []
    names = {name_of(piece).lower() for piece in movers.pieces if _can_look_stuck(piece)}
    if names:
        name = names.pop() if len(names) == 1 else "hunter"
        signs.append(LegendEntry(Tile(tiles.STUCK), f"marks a stuck {name}"))
    if movers.pieces and movers.badge_of(movers.pieces[0]):
        signs.append(LegendEntry(Tile("1", raised=True), "goes first"))
    return signs


def _can_look_stuck(piece: Entity) -> bool:
    return isinstance(piece, Movable) and type(piece).looks_stuck is not Movable.looks_stuck


def _is_walled(maze: Maze) -> bool:
    """Whether the whole border is wall."""
    top_and_bottom = maze.walls[0] + maze.walls[-1]
    sides = "".join(row[0] + row[-1] for row in maze.walls)
    return FLOOR not in top_and_bottom + sides


def _first_free_cell(maze: Maze) -> Position | None:
    for row in range(1, maze.rows + 1):
        for column in range(1, maze.columns + 1):
            if maze.available(row, column):
                return Position(row, column)
    return None
