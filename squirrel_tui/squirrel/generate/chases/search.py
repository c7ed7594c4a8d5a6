"""Making a chase by hill climbing, with a fresh start whenever the climb is stuck.

Only the seed decides the outcome, so a seed gives the same board everywhere.
"""

from itertools import chain
from random import Random

from squirrel_tui.board.maze import Maze
from squirrel_tui.board.maze_file import FLOOR, WALL
from squirrel_tui.search.budget import Stop, never
from squirrel_tui.search.hill_climbing import hill_climb
from squirrel_tui.squirrel.board import Board
from squirrel_tui.squirrel.generate.chases.faults import Brief, is_tidy, shortfall
from squirrel_tui.squirrel.generate.chases.figures import Kind
from squirrel_tui.squirrel.generate.chases.sketch import PIECES, Cell, Sketch
from squirrel_tui.support.chance import pick, seeded, shuffled

EASIEST = Brief(feints=3, most_moves=20)

_SIZES = ((4, 7), (4, 8), (5, 6), (5, 7), (5, 7), (5, 8), (6, 6), (6, 7))  # inside the wall
_CASTS = {
    Kind.DEN: ("@FAPP", "@FAAPP", "@FFAP", "@FFAPP", "@FFCAP", "@FFCAPP"),
    Kind.POISON: ("@FFCAP", "@FFCP", "@FCAP"),
    Kind.JAM: ("@FFAP", "@FFAPP"),
    Kind.PARK: ("@FAPP", "@FFAP"),
    None: ("@FAP", "@FFAP", "@FFAP", "@FFCAP", "@FFCCP"),
}
_FIRST_HEDGES = 11
_SHARE_OF_HEDGES = 0.15  # among the changes; the others move a piece
_PATIENCE = 200  # changes without progress, before a fresh start


def make_chase(seed: str, stop: Stop = never) -> Board:
    sketch = find_chase(EASIEST, seeded("chase", seed), stop)
    return Board.of(Maze.from_text(sketch.text))


def find_chase(brief: Brief, chance: Random, stop: Stop = never) -> Sketch:
    while True:
        found = _climb(brief, chance, stop)
        if found is not None:
            return found


def _climb(brief: Brief, chance: Random, stop: Stop) -> Sketch | None:
    is_turned = chance.random() < 0.5
    shortfalls: dict[str, int] = {}  # a climb that is stuck tries the same boards many times

    def neighbour_of(sketch: Sketch) -> Sketch:
        if chance.random() < _SHARE_OF_HEDGES:
            return _with_a_hedge_flipped(sketch, is_turned, chance)
        return _with_a_piece_moved(sketch, chance)

    def shortfall_of(sketch: Sketch, give_up_at: int) -> int:
        if sketch.text not in shortfalls:
            shortfalls[sketch.text] = shortfall(sketch, brief, give_up_at)
        return shortfalls[sketch.text]

    first = _first_sketch(pick(chance, _CASTS[brief.kind]), is_turned, chance)
    return hill_climb(first, neighbour_of, shortfall_of, _PATIENCE, stop)


def _first_sketch(cast: str, is_turned: bool, chance: Random) -> Sketch:
    """A field with the pieces anywhere, and a few hedges."""
    rows, columns = pick(chance, _SIZES)
    edge = WALL * (columns + 2) + "\n"
    middle = WALL + FLOOR * columns + WALL + "\n"
    sketch = Sketch(edge + middle * rows + edge)
    places = shuffled(chance, sketch.cells_with(FLOOR))
    sketch = sketch.changed(dict(zip(places, cast, strict=False)))
    for _ in range(_FIRST_HEDGES):
        sketch = _with_a_hedge_flipped(sketch, is_turned, chance)
    return sketch


def _with_a_piece_moved(sketch: Sketch, chance: Random) -> Sketch:
    """Half of the time it moves only a little, which is less likely to wreck the puzzle."""
    piece = pick(chance, sketch.cells_with(PIECES))
    free = sketch.cells_with(FLOOR)
    if chance.random() < 0.5:
        near = {piece + first + second for first in sketch.steps for second in (0, *sketch.steps)}
        free = [cell for cell in free if cell in near]
    if not free:
        return sketch
    return sketch.changed({piece: FLOOR, pick(chance, free): sketch.text[piece]})


def _with_a_hedge_flipped(sketch: Sketch, is_turned: bool, chance: Random) -> Sketch:
    """Hedges come and go in twins, so that the board looks drawn on purpose."""
    for cell in shuffled(chance, chain(*sketch.inside())):
        twins = [cell, _twin_of(cell, sketch, is_turned)]
        if any(sketch.text[each] in PIECES for each in twins):
            continue
        symbol = FLOOR if sketch.text[cell] == WALL else WALL
        flipped = sketch.changed(dict.fromkeys(twins, symbol))
        if is_tidy(flipped):
            return flipped
    return sketch


def _twin_of(cell: Cell, sketch: Sketch, is_turned: bool) -> Cell:
    """The cell that is a half turn away, or else its mirror image."""
    row, column = divmod(cell, sketch.width)
    if is_turned:
        row = sketch.height - 1 - row
    return row * sketch.width + sketch.width - 2 - column
