"""The main menu and the lists that it leads to, each with a preview of the board."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from typing import TYPE_CHECKING

from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from squirrel_tui.core import bundled
from squirrel_tui.core.errors import SquirrelError
from squirrel_tui.core.par import star_row
from squirrel_tui.core.text import counted
from squirrel_tui.core.view import Event, View
from squirrel_tui.session import setups
from squirrel_tui.session.document import copy_of
from squirrel_tui.session.session import Session
from squirrel_tui.store.games import MAX_PLAYED_GAMES
from squirrel_tui.store.records import local_time
from squirrel_tui.ui.keymap import bind
from squirrel_tui.ui.screens.choices import Choice, ChoiceScreen
from squirrel_tui.ui.screens.open_maze import OpenMazeScreen
from squirrel_tui.ui.screens.records import RecordsScreen
from squirrel_tui.ui.screens.replay import ReplayScreen
from squirrel_tui.ui.widgets.maze_view import MazeView

if TYPE_CHECKING:
    from squirrel_tui.ui.screens.game import GameScreen

_PUZZLE_DETAILS = {
    "easy": "Small. Going to the nearest nut each time wins, but misses par.",
    "medium": "Going to the nearest nut each time is at least 10% over par.",
    "hard": "The nearest nut leads you astray, and par means paying for a cashew.",
}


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
            self.starter("Hungry Squirrel", "The classic maze, with a new deal.", setups.classic),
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
                lambda: _level(len(bundled.levels())).view,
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
                lambda: setups.daily().view,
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
        app = self.app
        if self.game.session.view.phase.is_over:
            watch = [Choice("Watch this game", self._watch, "Replay it, or export the replay.")]
        else:
            watch = []
        theme_detail = "Choose this to try the next theme."
        if not app.has_many_colours:
            theme_detail = "The other themes need 256 colours, and NO_COLOR unset."
        return [
            Choice(
                "Open a maze file…",
                lambda: self.open(OpenMazeScreen(self.game.start)),
                "Play a maze of your own.",
            ),
            Choice("Export this board…", self._export, "Save the board in play as a maze file."),
            *watch,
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


class LevelMenu(Menu):
    def __init__(self, game: GameScreen) -> None:
        super().__init__("Levels", game)

    def on_mount(self) -> None:
        self.title_bar.show("Levels", "stars, and your best moves/par")
        bests = self.app.store.records().levels
        choices, unwon = [], []
        for number in range(1, len(bundled.levels()) + 1):
            level = _level(number)
            wins = [best for best in bests if best.label == str(number)]  # the unassisted first
            name = level.origin.title.partition(": ")[2]
            stars = star_row(wins[0].stars if wins else 0)
            moves = f"{'a' * wins[0].assisted}{wins[0].moves}" if wins else "-"
            par = level.par.moves if level.par else "?"
            label = f"{number:>2} {name}"[: 24 - len(f"{moves}/{par}") - 1]
            detail = f"{level.origin.title}, {level.par}. "
            detail += f"Best: {'; '.join(map(str, wins))}." if wins else level.origin.tip
            score = f"{moves}/{par} {stars}"
            choices.append(
                self.starter(
                    label + score.rjust(28 - len(label)), detail, partial(setups.level, number)
                )
            )
            if not wins:
                unwon.append(number - 1)
        self.offer(choices, unwon[0] if unwon else 0)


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
                    f"{saved.moves:>4} · {saved.title}",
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
        self.game.start(self.app.store.load(game_id), resumed=True)


@cache
def _level(number: int) -> Session:
    """For showing only. All of the levels together take the solver a moment, once."""
    level = setups.level(number)
    level.par = level.game.coach().par()
    return level


@cache
def _sample_puzzle(difficulty: str) -> View:
    return setups.puzzle(difficulty, "sample").view
