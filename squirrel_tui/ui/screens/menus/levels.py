"""The levels, with par and the player's bests."""

from __future__ import annotations

from functools import cache, partial
from typing import TYPE_CHECKING

from rich.cells import set_cell_size

from squirrel_tui.core import bundled
from squirrel_tui.core.par import star_row
from squirrel_tui.session import setups
from squirrel_tui.session.session import Session
from squirrel_tui.store.records import Best
from squirrel_tui.ui.screens.choices import Choice
from squirrel_tui.ui.screens.menus.menu import Menu

if TYPE_CHECKING:
    from squirrel_tui.ui.screens.game import GameScreen


_LABEL_WIDTH = 27


class LevelMenu(Menu):
    def __init__(self, game: GameScreen) -> None:
        super().__init__("Levels", game)

    def on_mount(self) -> None:
        self.title_bar.show("Levels", "best moves/par; ~ means assisted")
        bests = self.app.store.records().levels
        numbers = range(1, len(bundled.levels()) + 1)
        wins = {n: [best for best in bests if best.label == str(n)] for n in numbers}
        first_unwon = next((number for number in numbers if not wins[number]), 1)
        self.offer([self._choice(number, wins[number]) for number in numbers], first_unwon - 1)

    def _choice(self, number: int, wins: list[Best]) -> Choice:
        """`wins` has the unassisted best first, if there is one."""
        level = solved_level(number)
        title, par = level.origin.title, level.par.moves if level.par else "?"
        moves = f"{'~' * wins[0].assisted}{wins[0].moves}" if wins else "-"
        score = f" {moves}/{par} {star_row(wins[0].stars if wins else 0)}"
        name = set_cell_size(f"{number:>2} {title.partition(': ')[2]}", _LABEL_WIDTH - len(score))
        more = f"Best: {'; '.join(map(str, wins))}." if wins else level.origin.tip
        detail = f"{title}, {level.par}. {more}"
        return self.starter(name + score, detail, partial(setups.level, number))


@cache
def solved_level(number: int) -> Session:
    """For showing only. All of the levels together take the solver a moment, once."""
    level = setups.level(number)
    level.par = level.game.coach().par()
    return level
