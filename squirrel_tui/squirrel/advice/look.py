"""The board in words, for the command `look`."""

from squirrel_tui.board.entity import Entity, name_of
from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.board.maze import Maze
from squirrel_tui.squirrel.advice.previews import route_finder_for
from squirrel_tui.squirrel.advice.route_finder import SquirrelRouteFinder, is_poison
from squirrel_tui.squirrel.entities import Nut, Squirrel, in_a_sentence
from squirrel_tui.squirrel.looks.movers import is_stuck
from squirrel_tui.squirrel.looks.tiles import state_of


def look_around(maze: Maze) -> list[str]:
    """How far each way is open, how far it is to each nut and poison, and what else is here."""
    finder = route_finder_for(maze)
    lines = [" ".join(_along(finder, direction) for direction in Direction)]

    # Any that walls shut off come last.
    cells = dict.fromkeys([*finder.nearest_first(), *sorted(finder.pieces)])
    nut_cells = [cell for cell in cells if isinstance(finder.pieces[cell], Nut)]
    good = [cell for cell in nut_cells if not is_poison(finder.pieces[cell])]
    poisonous = [cell for cell in nut_cells if is_poison(finder.pieces[cell])]
    manner = "" if maze.is_calm else ", by the direct way"
    for heading, group in (("Nuts, nearest first", good), ("Poison", poisonous)):
        if group:
            lines.append(f"{heading}{manner}:")
            lines += [_ways_to(finder, cell) for cell in group]

    for piece in finder.maze.find(Entity):
        if piece is not finder.squirrel and _is_worth_a_line(piece, finder):
            lines.append(_line_on(piece, finder))
    return lines


def place_of(piece: Entity) -> str:
    """As in "3,4", or "3,4, on the plate"."""
    under = piece.maze.under(piece)
    if under is None or isinstance(under, Squirrel):
        return str(piece.position)
    return f"{piece.position}, on {in_a_sentence(name_of(under))}"


def _is_worth_a_line(piece: Entity, finder: SquirrelRouteFinder) -> bool:
    is_listed = piece.position in finder.pieces or piece.is_covered
    return is_listed and not isinstance(piece, Nut)


def _line_on(piece: Entity, finder: SquirrelRouteFinder) -> str:
    """As in "Gate at 4,5: 1 down and 2 left; shut." """
    facts = [finder.origin.bearing_to(piece.position)]
    if is_stuck(piece, finder.squirrel):
        facts.append("stuck for now")
    if piece.state_text:
        facts.append(state_of(piece))
    return f"{finder.movers.name_of(piece)} at {place_of(piece)}: {'; '.join(facts)}."


def _along(finder: SquirrelRouteFinder, direction: Direction) -> str:
    """As in "Right: open for 3, then Almond." """
    maze = finder.maze
    neighbour = finder.origin.step(direction)
    if maze.is_wall(*neighbour):
        return f"{direction.word.capitalize()}: wall."

    cell = neighbour
    steps = 0
    while not maze.is_wall(*cell) and cell not in finder.pieces:
        cell = cell.step(direction)
        steps += 1
    parts = []
    if steps > 0:
        parts.append(f"open for {steps}")
    if cell in finder.pieces:
        name = _name_with_warning(finder, cell)
        parts.append(f"then {name}" if parts else name)

    if not maze.is_calm:
        way = finder.way_along(direction, neighbour)
        if way is None or way.is_barred:
            parts.append("which bars the way")
        elif way.is_fatal:
            parts.append("but one step is FATAL")
    return f"{direction.word.capitalize()}: {', '.join(parts)}."


def _name_with_warning(finder: SquirrelRouteFinder, cell: Position) -> str:
    """Only on a calm board is it certain what the points would be on getting there."""
    piece = finder.pieces[cell]
    if finder.maze.is_calm and isinstance(piece, Nut) and piece.points_rule(finder.points) < 0:
        return f"FATAL {finder.name_of(cell)}"
    return finder.name_of(cell)


def _ways_to(finder: SquirrelRouteFinder, cell: Position) -> str:
    costs = []
    for way in finder.all_ways_to(cell):
        costs.append(f"FATAL, {way.cost}" if way.is_fatal else way.cost)
    if not costs:
        costs.append("out of reach" if finder.maze.is_calm else "no direct way")
    return f"{finder.name_of(cell)} at {cell}: {'; or '.join(costs)}."
