"""The picture of a board that is only being considered."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import cast

from textual import work

from squirrel_tui.engine.view import GameView
from squirrel_tui.search.budget import Stop
from squirrel_tui.support.errors import SquirrelError
from squirrel_tui.ui.plumbing.steady_app import SteadyApp
from squirrel_tui.ui.widgets.base import GameShown
from squirrel_tui.ui.widgets.maze_widget import MazeWidget

_LINGER = 0.08  # seconds


class BoardPreview(MazeWidget):
    """Where there is no board to show, it shows the one that it began with."""

    def __init__(self, view: GameView) -> None:
        super().__init__(view)
        self._usual_view = view

    @work(exclusive=True)
    async def show(self, deal: Callable[[Stop], GameView] | None) -> None:
        if deal:  # or the board before would pass for this one
            self.visible = False
        await asyncio.sleep(_LINGER)  # a search would slow the keys that are only passing by
        view = self._usual_view
        with suppress(SquirrelError):  # choosing it will say why
            if deal:
                view = await cast(SteadyApp, self.app).off_thread(deal)
        self.post_message(GameShown(view, ()))
        self.visible = True

    def show_nothing(self) -> None:
        self.workers.cancel_node(self)
        self.visible = False
