"""One turn: the squirrel's move, and what the pieces do in answer. Games and searches share it."""

from squirrel_tui.board.entity import Entity, name_of
from squirrel_tui.board.maze import Maze
from squirrel_tui.board.mistakes import run_hook
from squirrel_tui.squirrel import messages
from squirrel_tui.squirrel.entities import Nut, Squirrel


def take_turn(squirrel: Squirrel, direction: str) -> None:
    """If this raises, the maze may be left half changed, so keep a `Memento` of it."""
    maze = squirrel.maze
    can_be_won = _has_nuts(maze)

    def is_over_after(piece: Entity) -> bool:
        if squirrel.points_collected < 0:
            squirrel.lose(messages.died(name_of(piece), squirrel.points_collected))
        elif can_be_won and not _has_nuts(maze):
            squirrel.win()
        return squirrel.ending is not None

    found = run_hook(squirrel, "move", direction)
    if is_over_after(found if isinstance(found, Entity) else squirrel):
        return
    for piece in maze.find(Entity):
        # An earlier piece may have taken this one out of the maze.
        if type(piece).on_turn is not Entity.on_turn and piece in maze:
            run_hook(piece, "on_turn", squirrel)
            if is_over_after(piece):
                return


def _has_nuts(maze: Maze) -> bool:
    pieces = (*maze.pieces.values(), *maze.covered)
    return any(isinstance(it, Nut) and it.must_be_eaten for it in pieces)
