"""What the menu offers."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from rich.cells import set_cell_size

from squirrel_tui.core import bundled
from squirrel_tui.core.game import Exportable
from squirrel_tui.core.par import star_row
from squirrel_tui.core.text import counted
from squirrel_tui.session.origin import Origin
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import Classic, Daily, Level, Odyssey, Puzzle
from squirrel_tui.store.games import MAX_PLAYED_GAMES, Unfinished
from squirrel_tui.store.records import Best, local_time
from squirrel_tui.store.store import Store
from squirrel_tui.ui.settings import Settings
from squirrel_tui.ui.widgets.choice_list import Choice

_WIDTH = 33
_PUZZLES = {
    "easy": "Small. Going to the nearest nut each time wins, but misses par.",
    "medium": "Going to the nearest nut each time is at least 10% over par.",
    "hard": "The nearest nut leads you astray, and par means paying for a cashew.",
}


class Listing(NamedTuple):
    """One list of the menu."""

    title: str
    choices: list[Choice]
    note: str = ""
    first: int = 0  # the choice to highlight
    if_empty: str = ""


def _starter(label: str, origin: Origin, detail: str) -> Choice:
    return Choice(label, origin, detail, lambda stop: origin.deal(stop).game.view)


def _opener(label: str, listing: Callable[[], Listing], sample: Origin, detail: str) -> Choice:
    return _starter(label, sample, detail)._replace(value=listing)


def _heading(label: str) -> Choice:
    return Choice(label, None, is_heading=True)


def _row(left: str, right: str) -> str:
    return f"{set_cell_size(left, _WIDTH - len(right) - 1)} {right}"


class Menus:
    """Each list is a method. A choice is a game, the name of an app action, or a function."""

    def __init__(self, session: Session, store: Store, settings: Settings) -> None:
        self._session = session
        self._store = store
        self._settings = settings

    def main(self) -> Listing:
        keys = " ".join(self._settings.keys.letters)
        choices = [
            _heading("PLAY"),
            _starter(" Daily puzzle", Daily(), "The same puzzle for everyone today."),
            _opener(
                " Levels…", self.levels, Level(7), "Twenty boards that teach one idea at a time."
            ),
            _opener(
                " Puzzles…", self.puzzles, Puzzle("easy", "sample"), "Fresh boards, without end."
            ),
            _opener(
                " Classic mazes…", self.mazes, Classic(), "Choose your start; the nuts are dealt."
            ),
            _opener(" Outlier Odyssey…", self.odysseys, Odyssey((5, 5)), "Cross the wild alive."),
            _heading("PROGRESS"),
            Choice(" Unfinished games…", self.unfinished, "Pick up a game where you left it."),
            Choice(" Records and replays…", "records", "Your stars, and finished games to watch."),
            _heading("FILES"),
            Choice(" Open a maze file…", "open_maze", "Play a maze of your own."),
        ]
        if isinstance(self._session.game, Exportable):
            choices.append(Choice(" Export this board…", "export", "Save it as a maze file."))
        if self._session.view.phase.is_over:
            choices.append(Choice(" Watch this game", "watch", "Replay it, or export the replay."))
        choices += [
            _heading("SETTINGS"),
            self._setting("theme", "Woodland and meadow need 256 colours, and NO_COLOR unset."),
            self._setting("pieces", "Pictures where there is room for them, or always letters."),
            self._setting("motion", "Whether walks are seen to travel, and points to appear."),
            self._setting("keys", f"{keys} move up, down, left and right; so do the arrows."),
        ]
        return Listing("Menu", choices, str(self._session.heading), first=1)

    def puzzles(self) -> Listing:
        choices = [_starter(name.capitalize(), Puzzle(name), it) for name, it in _PUZZLES.items()]
        return Listing("Puzzles", choices, "the preview is one of many")

    def odysseys(self) -> Listing:
        choices = [
            _starter("Classic", Odyssey(), "Cross a board of hidden hazards. Looking is free."),
            _starter("Three scouts", Odyssey(scouts=3), "Back out three times; then walk blind."),
        ]
        return Listing("Outlier Odyssey", choices)

    def _setting(self, name: str, detail: str) -> Choice:
        label = f" {name.capitalize()}: {self._settings[name]}"
        return Choice(label, partial(self._settings.choose_next, name), detail)

    def mazes(self) -> Listing:
        choices = [
            _starter(name, Classic(path), f"Also: squirrel-tui --maze {name}")
            for name, path in bundled.mazes().items()
        ]
        return Listing("Classic mazes", choices)

    def levels(self) -> Listing:
        bests = self._store.records().levels
        levels = [Level(number) for number in range(1, len(bundled.levels()) + 1)]
        wins = [[best for best in bests if best.label == level.label] for level in levels]
        choices = list(map(_level_choice, levels, wins))
        first = wins.index([]) if [] in wins else 0
        return Listing("Levels", choices, "best moves/par; ~ means assisted", first)

    def unfinished(self) -> Listing:
        games = self._store.unfinished(besides=self._session)
        choices = [self._saved_game(game) for game in games if game.moves]
        none = "No other unfinished games." if self._store.is_saving else "Saving is off."
        return Listing(
            "Unfinished games", choices, f"the latest {MAX_PLAYED_GAMES} are kept", 0, none
        )

    def _saved_game(self, game: Unfinished) -> Choice:
        load, moves = partial(self._store.load, game.id), counted(game.moves, "move")
        label = f"{game.title}\n  {moves}, {local_time(game.saved_at)}"
        return Choice(label, load, "Enter goes on with this game.", lambda _: load().view)


def _level_choice(level: Level, wins: list[Best]) -> Choice:
    """`wins` has the unassisted best first, if there is one."""
    heading = level.deal().heading
    if not wins:
        return _starter(_row(heading.title.removeprefix("Level "), star_row(0)), level, heading.tip)
    best = wins[0]
    score = f"{'~' if best.assisted else ''}{best.moves}/{best.par} {star_row(best.stars)}"
    return _starter(
        _row(heading.title.removeprefix("Level "), score),
        level,
        f"Best: {'; '.join(map(str, wins))}.",
    )
