"""Rolling a board that can be survived."""

from random import Random

from squirrel_tui.core.chance import between, pick
from squirrel_tui.core.errors import Refused
from squirrel_tui.odyssey.board import Board
from squirrel_tui.odyssey.entities import Boar, Elk, Gem, Hare, Player, Wolf

ROLLS = (Wolf, Boar, Elk, Hare, Hare)
_MAX_BOARDS = 50


def deal(rows: int, columns: int, health: int, chance: Random) -> Board:
    for _ in range(_MAX_BOARDS):
        cells = [Player.symbol] + [pick(chance, ROLLS).symbol for _ in range(rows * columns - 1)]
        cells[between(chance, 1, len(cells) - 1)] = Gem.symbol
        lines = ("".join(cells[first : first + columns]) for first in range(0, len(cells), columns))
        board = Board(tuple(lines), health)
        if board.healthiest_route is not None:
            return board
    raise Refused(
        f"No survivable {rows}x{columns} board turned up with {health} health. "
        "Try more health, or another seed."
    )
