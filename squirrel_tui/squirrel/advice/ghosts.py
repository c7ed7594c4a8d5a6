"""Where a route would leave the pieces that move or change: as ghosts, and in words."""

from squirrel_tui.board.entity import Entity, Movable
from squirrel_tui.board.geometry import Position
from squirrel_tui.board.maze import Maze
from squirrel_tui.engine.coach import Overlay, Stroke, before_a_tangle
from squirrel_tui.engine.view import Tile, Tone
from squirrel_tui.squirrel.looks import tiles
from squirrel_tui.squirrel.looks.movers import Movers, has_a_turn, is_stuck
from squirrel_tui.squirrel.solver.rehearsal import Rehearsal

_MOST_TO_TELL = 3


class Ghosts:
    """Make it before the rehearsal plays a route, and ask it afterwards.

    Each piece keeps the badge that it has on the board now, whatever the order would be by then.
    """

    def __init__(self, rehearsal: Rehearsal) -> None:
        self._rehearsal = rehearsal
        self.movers = Movers(rehearsal.maze)
        maze = rehearsal.maze
        others = [piece for piece in maze.all_pieces() if piece is not rehearsal.squirrel]
        pushable = [it for it in others if isinstance(it, Movable) and not has_a_turn(it)]
        self._origins = [(piece, piece.position) for piece in [*self.movers.pieces, *pushable]]
        self._states = [(piece, tiles.state_of(piece)) for piece in others if piece.state_text]

    def tiles(self) -> dict[Position, Tile]:
        """A piece that would be just as it is now needs no ghost."""
        ghosts = {}
        for piece in self._changed():
            if not piece.is_covered:
                ghosts[piece.position] = tiles.tile_of(piece)._replace(note=tiles.state_of(piece))
        squirrel = self._rehearsal.squirrel
        if self._was_carried_off():
            ghosts[squirrel.position] = tiles.tile_of(squirrel)
        for piece, origin in self._origins:
            is_hidden = piece not in self._rehearsal.maze and piece.position in ghosts
            if piece.position != origin and not is_hidden:  # the living go on top of the dead
                ghosts[piece.position] = self._tile_of(piece)
        return ghosts

    def _changed(self) -> list[Entity]:
        return [piece for piece, state in self._states if tiles.state_of(piece) != state]

    def _was_carried_off(self) -> bool:
        """Whether the last move would leave the squirrel elsewhere than where it stepped."""
        squirrel = self._rehearsal.squirrel
        steps = [entry for entry in self._rehearsal.journal if entry.piece is squirrel and entry.to]
        return len(steps) > 1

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
        clauses = []
        if self._was_carried_off():
            clauses.append(f"you end at {self._rehearsal.squirrel.position}")
        for piece, origin in self._origins:
            has_few_others = len(self.movers.pieces) <= _MOST_TO_TELL
            is_worth_telling = has_few_others if has_a_turn(piece) else piece.position != origin
            if is_worth_telling:
                clauses.append(f"{self.movers.in_a_sentence(piece)} {self._fate_of(piece, origin)}")
        for piece in self._changed():
            clauses.append(f"{self.movers.in_a_sentence(piece)} is then {tiles.state_of(piece)}")
        return list(dict.fromkeys(clauses))

    def _fate_of(self, piece: Entity, origin: Position) -> str:
        if piece not in self._rehearsal.maze:
            return f"meets its end at {piece.position}"
        verb = "is still" if piece.position == origin else "ends"
        state = ", stuck" if is_stuck(piece, self._rehearsal.squirrel) else ""
        return f"{verb} at {piece.position}{state}"


def drawn(maze: Maze, route: str, tone: Tone = Tone.GUIDE) -> Overlay:
    """As much of a route as is no tangle, with the ghosts of where that would leave the pieces."""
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
