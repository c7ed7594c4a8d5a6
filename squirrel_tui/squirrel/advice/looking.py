"""The maze in words, for playing by ear."""

from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.squirrel.advice.route_finder import SquirrelRouteFinder
from squirrel_tui.squirrel.entities import Nut
from squirrel_tui.squirrel.rules import SquirrelRules
from squirrel_tui.support.errors import Refused


def look_around(game: SquirrelRules) -> list[str]:
    """How far each way is open, then how far it is to walk to each nut, then to each poison."""
    finder = SquirrelRouteFinder(game)
    nuts = {nut.position: nut for nut in game.nuts}
    cells = dict.fromkeys([*finder.targets(), *sorted(nuts)])
    lines = [" ".join(_along(game, direction) for direction in Direction)]
    for heading, is_poison in (("Nuts, nearest first:", False), ("Poison:", True)):
        if group := [cell for cell in cells if nuts[cell].is_poisonous == is_poison]:
            lines += [heading, *(_ways_to(finder, cell) for cell in group)]
    return lines


def _along(game: SquirrelRules, direction: Direction) -> str:
    cell, steps = game.squirrel.position.step(direction), 0
    while game.maze.available(*cell):
        cell, steps = cell.step(direction), steps + 1
    nut = game.maze.pieces.get(cell)
    what = f"open for {steps}" if steps else "wall"
    if isinstance(nut, Nut):
        is_fatal = nut.points_after(game.squirrel.points_collected) < 0
        name = f"FATAL {nut.name}" if is_fatal else nut.name
        what = f"{what}, then {name}" if steps else name
    elif nut is not None and not steps:
        what = "open for 1"
    return f"{direction.word.capitalize()}: {what}."


def _ways_to(finder: SquirrelRouteFinder, cell: Position) -> str:
    try:
        costs = "; or ".join(
            f"FATAL, {way.cost}" if way.is_fatal else way.cost for way in finder.ways_to(cell)
        )
    except Refused:
        costs = "out of reach"
    return f"{finder.name_of(cell)} at {cell}: {costs}."
