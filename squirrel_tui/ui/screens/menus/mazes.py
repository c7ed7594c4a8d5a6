"""The bundled mazes."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from squirrel_tui.core import bundled
from squirrel_tui.session import setups
from squirrel_tui.ui.screens.menus.menu import Menu

if TYPE_CHECKING:
    from squirrel_tui.ui.screens.game import GameScreen


class MazeMenu(Menu):
    def __init__(self, game: GameScreen) -> None:
        super().__init__("Mazes", game)

    def on_mount(self) -> None:
        self.offer(
            [
                self.starter(
                    name, f"Also: squirrel-tui --maze {name}", partial(setups.classic, path)
                )
                for name, path in bundled.mazes().items()
            ]
        )
