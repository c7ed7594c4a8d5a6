"""The pieces that move by themselves, such as foxes: their order, their names and their looks."""

from squirrel_tui.board.entity import Entity, Movable, name_of
from squirrel_tui.board.hooks import own_hooks
from squirrel_tui.board.maze import Maze
from squirrel_tui.engine.view import Tile
from squirrel_tui.guard import run_hook
from squirrel_tui.squirrel.entities import Squirrel, in_a_sentence
from squirrel_tui.squirrel.looks import tiles

_MOST_BADGES = 9  # a badge is one digit


class Movers:
    """Those of one maze, in the order in which they would take their turns just now."""

    def __init__(self, maze: Maze) -> None:
        self.pieces: list[Entity] = []
        for piece in maze.pieces_with("on_turn"):
            if isinstance(piece, Movable) and not isinstance(piece, Squirrel):
                self.pieces.append(piece)

    def badge_of(self, piece: Entity) -> str:
        """Its place in the order. One that is alone needs none."""
        if 2 <= len(self.pieces) <= _MOST_BADGES:
            for number, other in enumerate(self.pieces, 1):
                if other is piece:
                    return str(number)
        return ""

    def name_of(self, piece: Entity) -> str:
        """To begin a sentence with: "Fox", or "Fox 2"."""
        return f"{name_of(piece)} {self.badge_of(piece)}".strip()

    def in_a_sentence(self, piece: Entity) -> str:
        """As in "the fox", or "fox 2"."""
        if self.badge_of(piece):
            return self.name_of(piece).lower()
        return in_a_sentence(name_of(piece))

    def tile_of(self, piece: Entity) -> Tile:
        return tiles.tile_of(piece)._replace(badge=self.badge_of(piece))


def has_a_turn(piece: Entity) -> bool:
    """Whether it moves by itself, and not only when it is pushed."""
    return "on_turn" in own_hooks(type(piece))


def is_stuck(piece: Entity, squirrel: Squirrel) -> bool:
    """Raises PieceError if the piece's own answer has a mistake in it."""
    return isinstance(piece, Movable) and bool(run_hook(piece, "looks_stuck", squirrel))


def check_looks(squirrel: Squirrel) -> None:
    """A view cannot report a mistake in a piece's `looks_stuck`, so each move tries it."""
    for piece in squirrel.maze.pieces_with("on_turn"):
        is_stuck(piece, squirrel)
