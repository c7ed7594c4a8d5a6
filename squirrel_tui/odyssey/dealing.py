"""Rolling a board that can be survived or, for the open map, one that needs thought."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from random import Random

from squirrel_tui.board.grid import members
from squirrel_tui.odyssey.board import START, Board
from squirrel_tui.odyssey.entities import ENCOUNTER_KINDS, ROLLS, Encounter, Gem, Player
from squirrel_tui.odyssey.solver.gathering import Traveller
from squirrel_tui.odyssey.solver.planning import PLAN_BUDGET, Masks, best_order
from squirrel_tui.search.budget import Budget
from squirrel_tui.support.chance import between, pick, seeded
from squirrel_tui.support.errors import Refused

MIN_SIDE = 2
MAX_SIDE = 100
MAX_HEALTH = 1_000_000
DEFAULTS = (10, 50)  # a side, and the health
OPEN_DEFAULTS = (5, 20)
MAX_SCOUTS = 10_000

_MAX_BOARDS = 50
_MAX_OPEN_CELLS = 40_000  # in all of the open boards that are tried
_MAX_TIES = 20_000

Kinds = Mapping[str, type[Encounter]]


@dataclass(frozen=True)
class OdysseyOptions:
    """All that decides a game, apart from its seed."""

    rows: int
    columns: int
    health: int
    scouts: int | None
    open_map: bool
    kinds: Kinds

    def __post_init__(self) -> None:
        if not MIN_SIDE <= min(self.rows, self.columns) <= max(self.rows, self.columns) <= MAX_SIDE:
            raise Refused(f"The size must be from {MIN_SIDE}x{MIN_SIDE} to {MAX_SIDE}x{MAX_SIDE}.")
        if not 1 <= self.health <= MAX_HEALTH:
            raise Refused(f"Health must be from 1 to {MAX_HEALTH:,}.")
        if self.scouts is not None and not 0 <= self.scouts <= MAX_SCOUTS:
            raise Refused(f"Scouts must be from 0 to {MAX_SCOUTS:,}.")
        if self.scouts is not None and self.open_map:
            raise Refused("An open map hides nothing, so it cannot have scouts.")

    def deal(self, seed: str) -> Board:
        """A board that can be survived or, for an open map, one that needs thought."""
        size = f"{self.rows}x{self.columns}"
        if self.open_map:
            tries = max(_MAX_OPEN_CELLS // (self.rows * self.columns), 10)
            boards = filter(_needs_thought, islice(self._rolled(seeded("open map", seed)), tries))
            why = f"No {size} open map that needs thought turned up with {self.health:,} health. "
            why += "Try a larger size, less health, or another seed."
        else:
            rolled = islice(self._rolled(seeded("odyssey", seed)), _MAX_BOARDS)
            boards = filter(lambda board: board.straight_to(board.exit), rolled)
            why = f"No survivable {size} board turned up with {self.health} health. "
            why += "Try more health, or another seed."
        board = next(boards, None)
        if board:
            return board
        raise Refused(why)

    def _rolled(self, chance: Random) -> Iterator[Board]:
        """Each hazard of one's own is one more face of the die."""
        own = (kind for symbol, kind in self.kinds.items() if symbol not in ENCOUNTER_KINDS)
        faces: list[type[Encounter]] = [*ROLLS, *own]
        size = self.rows * self.columns
        width = self.columns
        while True:
            cells = [Player.symbol] + [pick(chance, faces).symbol for _ in range(size - 1)]
            cells[between(chance, 1, size - 1)] = Gem.symbol
            lines = ("".join(cells[first : first + width]) for first in range(0, size, width))
            yield Board(tuple(lines), self.health, self.kinds)


def _needs_thought(board: Board) -> bool:
    """The gem can be reached alive, and each obvious way to it misses par by a tenth or more."""
    cheapest = Traveller(board, [START], board.health)
    for cell in cheapest.cheapest_way_to(board.gem):
        cheapest.take(cell)
    gains = (board.encounter_at(it).health_rule(1) - 1 for it in board.cells() if it != board.gem)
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
    gem = masks.of([board.gem])
    start = masks.of([START])
    allowed = masks.all & ~masks.of([board.exit]) | gem
    seen: set[tuple[int, int, int]] = set()
    best = 0
    states = [(start, start, board.health)]
    while states and len(seen) < _MAX_TIES:
        here, crossed, health = state = states.pop()
        edge = masks.beside(crossed) & allowed
        if health <= 0 or not edge or state in seen:
            continue
        seen.add(state)
        choices = edge if anywhere else masks.beside(here) & edge or edge
        after, cells = max(
            (it.health_rule(health), mask & choices) for it, mask in kinds if mask & choices
        )
        if cells == gem:
            best = max(best, after)
        else:
            ties = islice(members(cells), 1 if anywhere and after > health else 4)
            states += ((0 if anywhere else 1 << bit, crossed | 1 << bit, after) for bit in ties)
    return best
