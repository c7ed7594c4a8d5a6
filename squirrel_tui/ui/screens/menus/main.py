"""The main menu."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import cache, partial
from typing import TYPE_CHECKING

from squirrel_tui.core import bundled
from squirrel_tui.core.view import View
from squirrel_tui.session import setups
from squirrel_tui.session.document import copy_of
from squirrel_tui.ui.screens.choices import Choice
from squirrel_tui.ui.screens.menus.levels import LevelMenu, solved_level
from squirrel_tui.ui.screens.menus.mazes import MazeMenu
from squirrel_tui.ui.screens.menus.menu import Menu
from squirrel_tui.ui.screens.menus.unfinished import UnfinishedMenu
from squirrel_tui.ui.screens.open_maze import OpenMazeScreen
from squirrel_tui.ui.screens.records import RecordsScreen
from squirrel_tui.ui.screens.replay import ReplayScreen

if TYPE_CHECKING:
    from squirrel_tui.ui.screens.game import GameScreen


_PUZZLE_DETAILS = {
    "easy": "Small. Going to the nearest nut each time wins, but misses par.",
    "medium": "Going to the nearest nut each time is at least 10% over par.",
    "hard": "The nearest nut leads you astray, and par means paying for a cashew.",
}


class MainMenu(Menu):
    def __init__(self, game: GameScreen) -> None:
        super().__init__("Menu", game)

    def on_mount(self) -> None:
        self._list()

    def _list(self) -> None:
        self.offer([*self._games(), *self._the_rest()], self.options.highlighted or 0)

    def _games(self) -> list[Choice]:
        game = self.game
        return [
            Choice("Back to the game", self.action_close, str(game.session.origin)),
            Choice(
                "Unfinished games…",
                lambda: self.open(UnfinishedMenu(game)),
                "Pick up a game where you left it.",
                ends_group=True,
            ),
            self.starter(
                "Hungry Squirrel: Classic", "The classic maze, with a new deal.", setups.classic
            ),
            Choice(
                "Other mazes…",
                lambda: self.open(MazeMenu(game)),
                "The classic game in the other bundled mazes.",
                lambda: setups.classic(list(bundled.mazes().values())[-1]).view,
            ),
            Choice(
                "Levels…",
                lambda: self.open(LevelMenu(game)),
                "Twenty designed boards that teach one idea at a time, and end hard.",
                lambda: solved_level(len(bundled.levels())).view,
            ),
            *(
                Choice(
                    f"Puzzle: {name}",
                    partial(game.start_puzzle, partial(setups.puzzle, name, None)),
                    f"A fresh board like this one. {_PUZZLE_DETAILS[name]}",
                    partial(_sample_puzzle, name),
                )
                for name in setups.DIFFICULTY_NAMES
            ),
            Choice(
                "Daily puzzle",
                partial(game.start_puzzle, partial(setups.daily, None)),
                "The same puzzle for everyone today, with a result to share.",
                lambda: _daily_preview(date.today()),
            ),
            self.starter(
                "Odyssey: Classic",
                "Cross a board of hidden hazards. Looking is free.",
                setups.odyssey,
            ),
            self.starter(
                f"Odyssey: Scout ({setups.MENU_SCOUTS})",
                f"You may back out of only {setups.MENU_SCOUTS} cells; after that you walk blind.",
                partial(setups.odyssey, scouts=setups.MENU_SCOUTS),
            )._replace(ends_group=True),
        ]

    def _the_rest(self) -> list[Choice]:
        app, session = self.app, self.game.session
        export = Choice("Export this board…", self._export, "Save the board as a maze file.")
        watch = Choice("Watch this game", self._watch, "Replay it, or export the replay.")
        theme_detail = "Choose this to try the next theme."
        if not app.has_many_colours:
            theme_detail = "The other themes need 256 colours, and NO_COLOR unset."
        return [
            Choice(
                "Open a maze file…",
                lambda: self.open(OpenMazeScreen(self.game.start)),
                "Play a maze of your own.",
            ),
            *([] if session.game.has_secrets else [export]),
            *([watch] if session.view.phase.is_over else []),
            Choice(
                "Records and replays…",
                lambda: self.open(RecordsScreen()),
                "Your plays, wins and bests, and finished games to watch.",
            ),
            Choice(f"Theme: {app.theme}", partial(self._change, app.use_next_theme), theme_detail),
            Choice(
                f"Keys: {app.keys.name}",
                partial(self._change, app.use_next_keys),
                f"{' '.join(app.keys.letters)} move up, down, left and right; so do the arrows.",
            ),
        ]

    def _change(self, change_setting: Callable[[], None]) -> None:
        change_setting()
        self._list()

    def _export(self) -> None:
        self.action_close()
        self.game.action_export()

    def _watch(self) -> None:
        self.open(ReplayScreen(copy_of(self.game.session)))


@cache
def _sample_puzzle(difficulty: str) -> View:
    return setups.puzzle(difficulty, "sample").view


@cache
def _daily_preview(day: date) -> View:
    return setups.daily(day).view
