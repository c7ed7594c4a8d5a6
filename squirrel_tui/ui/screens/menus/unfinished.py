"""The games that can be resumed."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from rich.cells import set_cell_size

from squirrel_tui.core.text import counted
from squirrel_tui.core.view import Event, View
from squirrel_tui.session.session import RESUMED
from squirrel_tui.store.games import MAX_PLAYED_GAMES
from squirrel_tui.store.records import local_time
from squirrel_tui.ui.screens.choices import Choice
from squirrel_tui.ui.screens.menus.menu import Menu

if TYPE_CHECKING:
    from squirrel_tui.ui.screens.game import GameScreen


_TITLE_WIDTH = 17


class UnfinishedMenu(Menu):
    def __init__(self, game: GameScreen) -> None:
        super().__init__("Unfinished games", game)

    def on_mount(self) -> None:
        store = self.app.store
        self.title_bar.show("Unfinished games", f"the latest {MAX_PLAYED_GAMES} are kept")
        none = "No other unfinished games." if store.is_saving else "--no-save is on."
        self.status.show(Event(none))
        self.offer(
            [
                Choice(
                    f"{set_cell_size(saved.title, _TITLE_WIDTH)}{counted(saved.moves, 'move'):>10}",
                    partial(self._resume, saved.id),
                    f"{saved.title}: {counted(saved.moves, 'move')}, {local_time(saved.saved_at)}.",
                    partial(self._view_of, saved.id),
                )
                for saved in store.unfinished(besides=self.game.session)
            ]
        )

    def _view_of(self, game_id: str) -> View:
        return self.app.store.load(game_id).view

    def _resume(self, game_id: str) -> None:
        self.game.start(self.app.store.load(game_id), RESUMED)
