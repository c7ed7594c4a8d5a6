"""Where a route would leave each fox, or other piece that moves: as ghosts, and in words."""

from squirrel_tui.board.entity import Entity
from squirrel_tui.board.geometry import Position
from squirrel_tui.board.maze import Maze
from squirrel_tui.engine.coach import Overlay, Stroke, before_a_tangle
from squirrel_tui.engine.view import Tile, Tone
from squirrel_tui.squirrel.looks import tiles
from squirrel_tui.squirrel.looks.movers import Movers, is_stuck
from squirrel_tui.squirrel.solver.rehearsal import Rehearsal

_MOST_TO_TELL = 3


class Ghosts:
    """Make it before the rehearsal plays a route, and ask it afterwards.

    Each piece keeps the badge that it has on the board now, whatever the order would be by then.
    """

    def __init__(self, rehearsal: Rehearsal) -> None:
        self._rehearsal = rehearsal
        self.movers = Movers(rehearsal.maze)
        self._origins = [piece.position for piece in self.movers.pieces]

    def tiles(self) -> dict[Position, Tile]:
        """A piece that would stand where it stands now needs no ghost."""
        ghosts = {}
        for piece, origin in zip(self.movers.pieces, self._origins, strict=True):
            is_hidden = piece not in self._rehearsal.maze and piece.position in ghosts
            if piece.position != origin and not is_hidden:  # the living go on top of the dead
                ghosts[piece.position] = self._tile_of(piece)
        return ghosts

    def _tile_of(self, piece: Entity) -> Tile:
        tile = self.movers.tile_of(piece)
        squirrel = self._rehearsal.squirrel
        if piece not in self._rehearsal.maze:
            return tiles.fallen(tile)
        is_lost = squirrel.ending is not None and not squirrel.ending.won
        if is_lost and piece.position == squirrel.position:
            return tiles.catching(tile)
        return tiles.stuck(tile) if is_stuck(piece, squirrel) else tile

    def in_words(self) -> list[str]:
        """As in "the fox ends at 3,4, stuck"."""
        if len(self.movers.pieces) > _MOST_TO_TELL:
            return []
        clauses = []
        for piece, origin in zip(self.movers.pieces, self._origins, strict=True):
            clauses.append(f"{self.movers.in_a_sentence(piece)} {self._fate_of(piece, origin)}")
        return clauses

    def _fate_of(self, piece: Entity, origin: Position) -> str:
        if piece not in self._rehearsal.maze:
            return f"meets its end at {piece.position}"
        verb = "is still" if piece.position == origin else "ends"
        state = ", stuck" if is_stuck(piece, self._rehearsal.squirrel) else ""
        return f"{verb} at {piece.position}{state}"


def drawn(maze: Maze, route: str, tone: Tone = Tone.GUIDE) -> Overlay:
    """As much of a route as is no tangle, with the ghosts of where that would leave the foxes."""
    rehearsal = Rehearsal(maze)
    ghosts = Ghosts(rehearsal)
    start = rehearsal.squirrel.position
    cells = [start, *(arrival.cell for arrival in rehearsal.play(route))]
    cells = before_a_tangle(cells)
    route = route[: len(cells) - 1]
    trail = [arrival.cell for arrival in rehearsal.play(route)]
    crosses_itself = len(set(cells)) < len(cells)
    stroke = Stroke(start, route, tone, trail=trail, is_numbered=crosses_itself)
    return Overlay([stroke], ghosts=ghosts.tiles())
