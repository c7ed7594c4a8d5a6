"""A list of choices beside a preview of the board that each leads to."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from squirrel_tui.core.errors import SquirrelError
from squirrel_tui.session.session import Session
from squirrel_tui.ui.keymap import bind
from squirrel_tui.ui.screens.choices import Choice, ChoiceScreen
from squirrel_tui.ui.widgets.maze_view import MazeView

if TYPE_CHECKING:
    from squirrel_tui.ui.screens.game import GameScreen


class Menu(ChoiceScreen):
    BINDINGS = [bind("m", "close")]

    def __init__(self, title: str, game: GameScreen) -> None:
        super().__init__(title)
        self.game = game
        self._preview = MazeView(game.session.view)

    def body(self) -> Widget:
        return Horizontal(Vertical(self.options, id="side"), self._preview, id="body")

    def consider(self, choice: Choice) -> None:
        super().consider(choice)
        view = self.game.session.view
        with suppress(SquirrelError):  # choosing it will say why
            view = choice.preview() if choice.preview else view
        self._preview.show(view)

    def starter(self, label: str, detail: str, setup: Callable[[], Session]) -> Choice:
        return Choice(label, lambda: self.game.start(setup()), detail, lambda: setup().view)

    def action_close(self) -> None:
        self.game.come_to_front()
