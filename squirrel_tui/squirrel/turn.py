"""One turn: the squirrel's move, what the pieces do in answer, and whether that ends the game.

Every move of every game goes through `take_turn`.
"""

from squirrel_tui.board.entity import Entity, name_of
from squirrel_tui.board.maze import Maze
from squirrel_tui.board.memento import Memento
from squirrel_tui.guard import run_hook
from squirrel_tui.squirrel import messages
from squirrel_tui.squirrel.ending import Ending, death_at
from squirrel_tui.squirrel.entities import Nut, PoisonousCashew, Squirrel


def take_turn(squirrel: Squirrel, direction: str) -> None:
    """If this raises, the maze may be left half changed, so keep a `memento_before` it."""
    found = run_hook(squirrel, "move", direction)
    _settle(squirrel, found if isinstance(found, Entity) else squirrel)
    pieces = squirrel.maze.pieces_with("on_turn")
    nut = _nut_to_eat(squirrel.maze) if pieces else None  # found once, and not after every piece
    for piece in pieces:
        if squirrel.ending is not None:
            return
        if piece in squirrel.maze:  # an earlier piece may have taken it out
            run_hook(piece, "on_turn", squirrel)
            _settle(squirrel, piece, nut)


def ending_of(
    squirrel: Squirrel, culprit: str = PoisonousCashew.name, nut: Nut | None = None
) -> Ending | None:
    """None while the game goes on.

    `culprit` names whatever last changed the points. `nut` is one that is likely to be left.
    """
    if squirrel.ending is not None:
        return squirrel.ending
    death = death_at(squirrel.points_collected, culprit)
    if death is not None:
        return death
    if nut is not None and nut.must_be_eaten and nut in squirrel.maze:
        return None
    if squirrel.has_had_nuts_to_find and _nut_to_eat(squirrel.maze) is None:
        return Ending(won=True, text=messages.won(squirrel.points_collected))
    return None


def welcome_new_pieces(squirrel: Squirrel) -> None:
    """Run `on_start` for each piece that has not had it: at first all, and then any that come."""
    for piece in squirrel.maze.pieces_with("on_start"):
        if not piece.on_start_has_run and piece in squirrel.maze:
            piece.on_start_has_run = True
            run_hook(piece, "on_start", squirrel)
            welcome_new_pieces(squirrel)  # it may have brought another
    if not squirrel.has_had_nuts_to_find and _nut_to_eat(squirrel.maze) is not None:
        squirrel.has_had_nuts_to_find = True


def memento_before(squirrel: Squirrel, direction: str) -> Memento:
    """All that a turn may change, so that it can be undone."""
    maze = squirrel.maze
    if squirrel.has_behaviour or maze.hooks_in_use:
        return Memento(maze)  # a hook may change anything
    # Remembering a thousand nuts on every move would be slow, and only one can be eaten.
    ahead = maze.pieces.get(squirrel.position.step(direction))
    return Memento(maze, only=(squirrel,) if ahead is None else (squirrel, ahead))


def _settle(squirrel: Squirrel, piece: Entity, nut: Nut | None = None) -> None:
    """A piece has just acted. It may have brought new pieces, or ended the game."""
    welcome_new_pieces(squirrel)
    ending = ending_of(squirrel, name_of(piece), nut)
    if ending is not None:
        squirrel.ending = ending


def _nut_to_eat(maze: Maze) -> Nut | None:
    for piece in maze.all_pieces():
        if isinstance(piece, Nut) and piece.must_be_eaten:
            return piece
    return None
