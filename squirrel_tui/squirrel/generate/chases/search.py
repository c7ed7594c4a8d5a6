"""Making a chase by hill climbing, with a fresh start whenever the climb is stuck.

Only the seed decides the outcome, so a seed gives the same board everywhere.
"""

from itertools import chain
from random import Random

from squirrel_tui.board.maze import Maze
from squirrel_tui.board.maze_file import FLOOR, WALL
from squirrel_tui.search.budget import Stop, never
from squirrel_tui.search.hill_climbing import hill_climb
from squirrel_tui.squirrel.generate.chases.candidate import PIECES, Candidate
from squirrel_tui.squirrel.generate.chases.faults import Criteria, shortfall
from squirrel_tui.squirrel.generate.floor_plan import Cell
from squirrel_tui.squirrel.state.board import Board
from squirrel_tui.support.chance import pick, seeded, shuffled

EASIEST = Criteria(feints=3, most_moves=20)

_SIZES = ((4, 7), (4, 8), (5, 6), (5, 7), (5, 7), (5, 8), (6, 6), (6, 7))  # inside the wall
_CASTS = ("@FAP", "@FFAP", "@FFAP", "@FFCAP", "@FFCCP")
_FIRST_HEDGES = 11
_SHARE_OF_HEDGES = 0.15  # among the changes; the others move a piece
_PATIENCE = 200  # changes without progress, before a fresh start


def make_chase(seed: str, stop: Stop = never) -> Board:
    candidate = find_chase(EASIEST, seeded("chase", seed), stop)
    return Board.of(Maze.from_text(candidate.text))


def find_chase(criteria: Criteria, chance: Random, stop: Stop = never) -> Candidate:
    while True:
        found = _climb(criteria, chance, stop)
        if found is not None:
            return found


def _climb(criteria: Criteria, chance: Random, stop: Stop) -> Candidate | None:
    is_turned = chance.random() < 0.5
    shortfalls: dict[str, int] = {}  # a climb that is stuck tries the same boards many times

    def neighbour_of(candidate: Candidate) -> Candidate:
        if chance.random() < _SHARE_OF_HEDGES:
            return _with_a_hedge_flipped(candidate, is_turned, chance)
        return _with_a_piece_moved(candidate, chance)

    def shortfall_of(candidate: Candidate, give_up_at: int) -> int:
        if candidate.text not in shortfalls:
            shortfalls[candidate.text] = shortfall(candidate, criteria, give_up_at)
        return shortfalls[candidate.text]

    first = _first_candidate(pick(chance, _CASTS), is_turned, chance)
    return hill_climb(first, neighbour_of, shortfall_of, _PATIENCE, stop)


def _first_candidate(cast: str, is_turned: bool, chance: Random) -> Candidate:
    """A field with the pieces anywhere, and a few hedges."""
    rows, columns = pick(chance, _SIZES)
    edge = WALL * (columns + 2) + "\n"
    middle = WALL + FLOOR * columns + WALL + "\n"
    candidate = Candidate(edge + middle * rows + edge)
    places = shuffled(chance, candidate.cells_with(FLOOR))
    candidate = candidate.changed(dict(zip(places, cast, strict=False)))
    for _ in range(_FIRST_HEDGES):
        candidate = _with_a_hedge_flipped(candidate, is_turned, chance)
    return candidate


def _with_a_piece_moved(candidate: Candidate, chance: Random) -> Candidate:
    """Half of the time it moves only a little, which is less likely to wreck the puzzle."""
    piece = pick(chance, candidate.cells_with(PIECES))
    free = candidate.cells_with(FLOOR)
    if chance.random() < 0.5:
        near = {
            piece + first + second for first in candidate.steps for second in (0, *candidate.steps)
        }
        free = [cell for cell in free if cell in near]
    if not free:
        return candidate
    return candidate.changed({piece: FLOOR, pick(chance, free): candidate.text[piece]})


def _with_a_hedge_flipped(candidate: Candidate, is_turned: bool, chance: Random) -> Candidate:
    """Hedges come and go in twins, so that the board looks drawn on purpose."""
    for cell in shuffled(chance, chain(*candidate.inside())):
        twins = [cell, _twin_of(cell, candidate, is_turned)]
        if any(candidate.text[each] in PIECES for each in twins):
            continue
        symbol = FLOOR if candidate.text[cell] == WALL else WALL
        flipped = candidate.changed(dict.fromkeys(twins, symbol))
        if flipped.plan.is_tidy():
            return flipped
    return candidate


def _twin_of(cell: Cell, candidate: Candidate, is_turned: bool) -> Cell:
    """The cell that is a half turn away, or else its mirror image."""
    row, column = divmod(cell, candidate.width)
    if is_turned:
        row = candidate.height - 1 - row
    return row * candidate.width + candidate.width - 2 - column
