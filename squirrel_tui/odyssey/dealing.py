"""Rolling a board that can be survived or, for the open map, one that needs thought."""

from collections.abc import Iterator, Mapping
from itertools import islice
from random import Random

from squirrel_tui.board.grid import members
from squirrel_tui.odyssey.board import START, Board
from squirrel_tui.odyssey.entities import (
    ENCOUNTER_KINDS,
    Boar,
    Elk,
    Encounter,
    Gem,
    Hare,
    Player,
    Wolf,
)
from squirrel_tui.odyssey.solver.gathering import Traveller
from squirrel_tui.odyssey.solver.planning import PLAN_BUDGET, Masks, best_order
from squirrel_tui.search.budget import Budget
from squirrel_tui.support.chance import between, pick
from squirrel_tui.support.errors import Refused

ROLLS = (Wolf, Boar, Elk, Hare, Hare)
_MAX_BOARDS = 50
_MAX_OPEN_CELLS = 40_000  # in all of the open boards that are tried
_MAX_TIES = 20_000

Kinds = Mapping[str, type[Encounter]]


def _rolled(rows: int, columns: int, health: int, kinds: Kinds, chance: Random) -> Iterator[Board]:
    """Each hazard of one's own is one more face of the die."""
    faces: list[type[Encounter]] = [
        *ROLLS,
        *(kind for symbol, kind in kinds.items() if symbol not in ENCOUNTER_KINDS),
    ]
    while True:
        cells = [Player.symbol] + [pick(chance, faces).symbol for _ in range(rows * columns - 1)]
        cells[between(chance, 1, len(cells) - 1)] = Gem.symbol
        lines = ("".join(cells[first : first + columns]) for first in range(0, len(cells), columns))
        yield Board(tuple(lines), health, kinds)


def deal(rows: int, columns: int, health: int, kinds: Kinds, chance: Random) -> Board:
    for board in islice(_rolled(rows, columns, health, kinds, chance), _MAX_BOARDS):
        if board.straight_to(board.exit):
            return board
    raise Refused(
        f"No survivable {rows}x{columns} board turned up with {health} health. "
        "Try more health, or another seed."
    )


def deal_open(rows: int, columns: int, health: int, kinds: Kinds, chance: Random) -> Board:
    tries = max(_MAX_OPEN_CELLS // (rows * columns), 10)
    for board in islice(_rolled(rows, columns, health, kinds, chance), tries):
        if _needs_thought(board):
            return board
    raise Refused(
        f"No {rows}x{columns} open map that needs thought turned up with {health:,} health. "
        "Try a larger size, less health, or another seed."
    )


def _needs_thought(board: Board) -> bool:
    """The gem can be reached alive, and each obvious way to it misses par by a tenth or more."""
    cheapest = Traveller(board, [START], board.health)
    for cell in cheapest.cheapest_way_to(board.gem):
        cheapest.take(cell)
    gains = (
        board.encounter_at(cell).health_after(1) - 1 for cell in board.cells() if cell != board.gem
    )
    hares = sum(gain for gain in gains if gain > 0)
    at_gem = max(board.straight_to(board.gem), cheapest.health)
    if 10 * at_gem > 9 * (board.health + hares) * Gem.MULTIPLIER:  # no need to search
        return False
    at_gem = max(at_gem, _greedy(board, anywhere=True), _greedy(board, anywhere=False))
    plan = best_order(board, [START], board.health, Budget(PLAN_BUDGET // 8))
    # The obvious player is granted every hare after the gem, for nothing.
    return board.gem in plan.cells and 10 * (at_gem + hares) <= 9 * plan.health


def _greedy(board: Board, *, anywhere: bool) -> int:
    """The most health after the gem, however ties go, for one who always takes the best cell next
    to where they stand; or, with `anywhere`, next to any crossed cell."""
    masks = Masks(board)
    kinds = [
        (kind, masks.of(it for it in board.cells() if board.encounter_at(it) is kind))
        for kind in board.specimens.values()
    ]
    gem, start = masks.of([board.gem]), masks.of([START])
    allowed = masks.all & ~masks.of([board.exit]) | gem
    seen: set[tuple[int, int, int]] = set()
    best, states = 0, [(start, start, board.health)]
    while states and len(seen) < _MAX_TIES:
        here, crossed, health = state = states.pop()
        edge = masks.beside(crossed) & allowed
        if health <= 0 or not edge or state in seen:
            continue
        seen.add(state)
        choices = edge if anywhere else masks.beside(here) & edge or edge
        after, cells = max(
            (it.health_after(health), mask & choices) for it, mask in kinds if mask & choices
        )
        if cells == gem:
            best = max(best, after)
        else:
            ties = islice(members(cells), 1 if anywhere and after > health else 4)
            states += ((0 if anywhere else 1 << bit, crossed | 1 << bit, after) for bit in ties)
    return best
