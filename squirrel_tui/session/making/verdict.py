"""What there is to say of a sketch: what it lacks, its par, and the pieces that do nothing."""

from typing import NamedTuple

from squirrel_tui.board.entity import name_of
from squirrel_tui.board.geometry import Position
from squirrel_tui.board.maze_file import FLOOR
from squirrel_tui.engine.par import Solution
from squirrel_tui.search.budget import Stop
from squirrel_tui.session.making.sketch import Kinds, Sketch
from squirrel_tui.squirrel.entities import Fox, Nut, Squirrel, in_a_sentence
from squirrel_tui.squirrel.game import HungrySquirrelGame
from squirrel_tui.squirrel.garden import Burrow
from squirrel_tui.support.errors import SquirrelError

_MOST_NAMED = 3


class Verdict(NamedTuple):
    """`par` is None unless it is proven."""

    text: str
    is_good: bool = False
    par: int | None = None
    idle: tuple[Position, ...] = ()


def verdict_on(sketch: Sketch, kinds: Kinds, stop: Stop) -> Verdict:
    try:
        missing = sketch.what_is_missing(kinds)
        if missing:
            return Verdict(missing)
        best = _best_on(sketch, kinds, stop)
        if best.winnable is False:
            return Verdict(_why_it_cannot_be_won(sketch, kinds, stop))
    except SquirrelError as mistake:  # in a piece of the user's own
        return Verdict(str(mistake))
    if best.route is None:
        return Verdict("It is too big to search, but you can try it.", is_good=True)
    return Verdict(f"{str(best.par).capitalize()}.", True, best.moves if best.exact else None)


def with_idle_pieces(verdict: Verdict, sketch: Sketch, kinds: Kinds, stop: Stop) -> Verdict:
    """A piece is idle if par is the same without it. This takes a search for each."""
    idle = {}
    for name, cells in _pieces_to_try_without(sketch, kinds).items():
        if stop():
            return verdict
        try:
            best = _best_on(sketch.changed(dict.fromkeys(cells, FLOOR)), kinds, stop)
        except SquirrelError:  # a piece of the user's own needs that one
            continue
        if best.exact and best.moves == verdict.par:
            idle[name] = cells
    if not idle:
        return verdict._replace(text=f"{verdict.text} Every piece plays a part.")
    names = list(idle)[:_MOST_NAMED]
    if len(idle) > _MOST_NAMED:
        names.append(f"{len(idle) - _MOST_NAMED} more")
    text = f"{verdict.text} It would be the same without {', or '.join(names)} (marked ?)."
    marked = tuple(cell for cells in idle.values() for cell in cells)
    return Verdict(text, is_good=False, par=verdict.par, idle=marked)


def _why_it_cannot_be_won(sketch: Sketch, kinds: Kinds, stop: Stop) -> str:
    foxes = [cell for cell, symbol in sketch.pieces().items() if kinds[symbol] is Fox]
    without_them = sketch.changed(dict.fromkeys(foxes, FLOOR))
    if foxes and _best_on(without_them, kinds, stop).winnable:
        return "It cannot be won, though it could with no fox. Try a hedge: a fox never goes round."
    return "It cannot be won."


def _pieces_to_try_without(sketch: Sketch, kinds: Kinds) -> dict[str, list[Position]]:
    """By their names. Burrows go as a pair, and a board's only nut cannot go."""
    maze = sketch.to_maze(kinds)
    nuts = [nut for nut in maze.find(Nut) if nut.must_be_eaten]
    found: dict[str, list[Position]] = {}
    for cell, piece in sorted(maze.pieces.items()):
        if isinstance(piece, Burrow):
            found.setdefault("the burrows", []).append(cell)
        elif not isinstance(piece, Squirrel) and nuts != [piece]:
            found[f"{in_a_sentence(name_of(piece))} at {cell}"] = [cell]
    return found


def _best_on(sketch: Sketch, kinds: Kinds, stop: Stop) -> Solution:
    return HungrySquirrelGame(sketch.to_maze(kinds), seed="made").solver.best(stop)
