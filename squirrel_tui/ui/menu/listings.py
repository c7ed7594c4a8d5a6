"""What the menu offers."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from rich.cells import set_cell_size

from squirrel_tui.board.maze import Maze
from squirrel_tui.board.packs import LEVELS, RIDDLES, Pack, bundled_mazes
from squirrel_tui.engine.game import Exportable
from squirrel_tui.engine.par import star_row
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import Classic, Daily, Level, Mode, Odyssey, Puzzle, Setup
from squirrel_tui.store.games import MAX_PLAYED_GAMES, Unfinished
from squirrel_tui.store.records import Best, local_time
from squirrel_tui.store.store import Store
from squirrel_tui.support.errors import SquirrelError
from squirrel_tui.support.text import counted, printable
from squirrel_tui.ui.settings import Settings
from squirrel_tui.ui.widgets.choice_list import Choice

_WIDTH = 33
_STARS_NOTE = "best moves/par; ~ means assisted"
_PUZZLES = {
    "riddle": "Small and deep: one best order, two tolls, and four nuts to think ahead.",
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


def _starter(label: str, setup: Setup, detail: str) -> Choice:
    return Choice(label, setup, detail, lambda stop: setup.deal(stop).game.view)


def _opener(label: str, listing: Callable[[], Listing], sample: Setup, detail: str) -> Choice:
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
            _starter(
                " Daily riddle",
                Daily(is_riddle=True),
                "Today's small board that takes real thought.",
            ),
            _opener(
                " Levels…",
                partial(self.pack, LEVELS),
                Level(7),
                "Twenty boards that teach one idea at a time.",
            ),
            _opener(
                " Riddles…",
                partial(self.pack, RIDDLES),
                Level(1, RIDDLES),
                "Twenty-four small boards, each with a twist.",
            ),
            *self._own_pack(),
            _opener(
                " Puzzles…", self.puzzles, Puzzle("easy", "sample"), "Fresh boards, without end."
            ),
            _opener(
                " Classic mazes…", self.mazes, Classic(), "Choose your start; the nuts are dealt."
            ),
            _opener(
                " Outlier Odyssey…", self.odysseys, Odyssey(open_map=True), "Cross the wild alive."
            ),
            _heading("PROGRESS"),
            Choice(" Last seven days…", self.week, "The week's dailies, with your stars."),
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
        choices.append(_starter("Daily puzzle", Daily(), "The same medium one for everyone today."))
        return Listing("Puzzles", choices, "fresh ones never run out")

    def odysseys(self) -> Listing:
        choices = [
            _starter(
                "Open map",
                Odyssey(open_map=True),
                "Every cell is shown. Leave with the most health.",
            ),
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
            for name, path in bundled_mazes().items()
        ]
        return Listing("Classic mazes", choices)

    def _own_pack(self) -> list[Choice]:
        setup = self._session.setup
        if not (isinstance(setup, Level) and setup.mode is Mode.PACK):
            return []
        return [
            Choice(" This pack…", partial(self.pack, setup.pack), printable(str(setup.pack.folder)))
        ]

    def pack(self, pack: Pack) -> Listing:
        """Nothing is solved here, so the list opens at once."""
        choices, boards = [], {}
        for number, path in enumerate(pack.files(), 1):
            level = Level(number, pack)
            try:
                session = Session.start(level)
            except SquirrelError as error:  # choosing it gives this message again
                choices.append(
                    Choice(
                        f"{number:>2} {printable(path.name)} (unreadable)", level.deal, str(error)
                    )
                )
            else:
                choices.append(
                    _starter(
                        f"{number:>2} {printable(Maze.create(path).title or path.stem)}",
                        level,
                        session.heading.tip,
                    )
                )
                boards[number - 1] = session.board_id
        bests = self._store.bests_by_board(list(boards.values()))
        for index, board in boards.items():
            choices[index] = _with_stars(choices[index], bests.get(board, []))
        first = next((index for index, board in boards.items() if not bests.get(board)), 0)
        return Listing(printable(pack.name.capitalize()), choices, _STARS_NOTE, first)

    def week(self) -> Listing:
        records, choices = self._store.records(), []
        for heading, bests in (("RIDDLES", records.daily_riddles), ("PUZZLES", records.dailies)):
            choices.append(_heading(f"DAILY {heading}"))
            for days_ago in range(7):
                daily = Daily(date.today() - timedelta(days_ago), is_riddle=heading == "RIDDLES")
                label = f" {daily.day:%a} {daily.day}" if days_ago else " Today"
                wins = [best for best in reversed(bests) if best.label == daily.label]
                choices.append(_with_stars(_starter(label, daily, "Not solved yet."), wins))
        return Listing("Last seven days", choices, _STARS_NOTE, first=1)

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


def _with_stars(choice: Choice, wins: list[Best]) -> Choice:
    """`wins` has the unassisted best first, if there is one."""
    if not wins:
        return choice._replace(label=_row(choice.label, star_row(0)))
    best = wins[0]
    score = f"{'~' if best.assisted else ''}{best.moves}/{best.par or '?'} {star_row(best.stars)}"
    return choice._replace(
        label=_row(choice.label, score), detail=f"Best: {'; '.join(map(str, wins))}."
    )
