"""What the menu offers."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from rich.cells import set_cell_size

from squirrel_tui.board.maze import Maze
from squirrel_tui.board.packs import CHASES, LEVELS, RIDDLES, Pack, bundled_mazes
from squirrel_tui.engine.par import star_row
from squirrel_tui.engine.view import GameView
from squirrel_tui.search.budget import Stop
from squirrel_tui.session.records import Best, local_time
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import Classic, Daily, Level, Mode, Odyssey, Puzzle, Setup
from squirrel_tui.store.games import MAX_PLAYED_GAMES, Unfinished
from squirrel_tui.store.store import Store
from squirrel_tui.support.errors import SquirrelError
from squirrel_tui.support.text import counted, printable
from squirrel_tui.ui.settings import Settings
from squirrel_tui.ui.widgets.choice_list import Choice

_WIDTH = 33
_GROUP = 100  # a larger pack is listed this many mazes at a time
_STARS_NOTE = "best moves/par; ~ means assisted"
_OPEN_MAP = Odyssey(open_map=True)

_PUZZLES = {
    "riddle": "Small and deep: one best order, two tolls, and four nuts to think ahead.",
    "easy": "Small. Going to the nearest nut each time wins, but misses par.",
    "medium": "Going to the nearest nut each time is at least 10% over par.",
    "hard": "The nearest nut leads you astray, and par means paying for a cashew.",
}


class Listing(NamedTuple):
    """One list of the menu."""

    title: str
    choices: list[Item]
    note: str = ""
    first: int = 0  # the choice to highlight
    if_empty: str = ""


@dataclass
class Start:
    """Play the game that this gives."""

    load: Callable[[Stop], Session]


@dataclass
class Open:
    """Show the list that this gives."""

    listing: Callable[[], Listing]


@dataclass
class Change:
    """Change a setting, and stay."""

    change: Callable[[], None]


Pick = Start | Open | Change | str  # the last is the name of one of the app's actions
Item = Choice[Pick]


def _sample(setup: Setup) -> Callable[[Stop], GameView]:
    return lambda stop: setup.deal(stop).game.view


def _opener(
    label: str, listing: Callable[[], Listing], detail: str, sample: Setup | None = None
) -> Item:
    return Choice(f" {label}…", Open(listing), detail, _sample(sample) if sample else None)


def _row(left: str, right: str) -> str:
    return f"{set_cell_size(left, _WIDTH - len(right) - 1)} {right}"


class Menus:
    """Each list is a method, which may be slow and is called on a thread."""

    def __init__(self, session: Session, store: Store, settings: Settings) -> None:
        self._session = session
        self._store = store
        self._settings = settings

    def _starter(self, label: str, setup: Setup, detail: str) -> Item:
        return Choice(label, Start(partial(self._store.start, setup)), detail, _sample(setup))

    def main(self) -> Listing:
        keys, daily = " ".join(self._settings.keys.letters), Daily(is_riddle=True)
        levels, riddles = partial(self.pack, LEVELS), partial(self.pack, RIDDLES)
        choices: list[Item] = [
            Choice("PLAY", None),
            self._starter(" Daily riddle", daily, "Today's small board that takes real thought."),
            _opener("Levels", levels, "Twenty boards that teach one idea at a time.", Level(7)),
            _opener("Riddles", riddles, "Small boards, each with a twist.", Level(1, RIDDLES)),
            _opener("Chases", partial(self.pack, CHASES), "Outwit the fox.", Level(1, CHASES)),
            *self._own_pack(),
            _opener(
                "Puzzles", self.puzzles, "Fresh boards, without end.", Puzzle("easy", "sample")
            ),
            _opener(
                "Classic mazes", self.mazes, "Choose your start; the nuts are dealt.", Classic()
            ),
            _opener("Outlier Odyssey", self.odysseys, "Cross the wild alive.", _OPEN_MAP),
            Choice("PROGRESS", None),
            _opener("Last seven days", self.week, "The week's dailies, with your stars."),
            _opener("Unfinished games", self.unfinished, "Pick up a game where you left it."),
            Choice(" Records and replays…", "records", "Your stars, and finished games to watch."),
            Choice("FILES", None),
            Choice(" Open a maze file…", "open_maze", "Play a maze of your own."),
        ]
        if not self._session.view.no_export:
            choices.append(Choice(" Export this board…", "export", "Save it as a maze file."))
        if self._session.view.phase.is_over:
            choices.append(Choice(" Watch this game", "watch", "Replay it, or export the replay."))
        choices += [
            Choice("SETTINGS", None),
            self._setting("theme", "Dark, light or basic. With few colours it is always basic."),
            self._setting("pieces", "Pictures where there is room for them, or always letters."),
            self._setting("motion", "Whether walks are seen to travel, and points to appear."),
            self._setting("keys", f"{keys} move up, down, left and right; so do the arrows."),
        ]
        return Listing("Menu", choices, str(self._session.heading), first=1)

    def puzzles(self) -> Listing:
        choices = [
            self._starter(name.capitalize(), Puzzle(name), it) for name, it in _PUZZLES.items()
        ]
        choices.append(
            self._starter("Daily puzzle", Daily(), "The same medium one for everyone today.")
        )
        return Listing("Puzzles", choices, "fresh ones never run out")

    def odysseys(self) -> Listing:
        choices = [
            ("Open map", _OPEN_MAP, "Every cell is shown. Leave with the most health."),
            ("Classic", Odyssey(), "Cross a board of hidden hazards. Looking is free."),
            ("Three scouts", Odyssey(scouts=3), "Back out three times; then walk blind."),
        ]
        return Listing("Outlier Odyssey", [self._starter(*it) for it in choices])

    def _setting(self, name: str, detail: str) -> Item:
        label = f" {name.capitalize()}: {self._settings[name]}"
        return Choice(label, Change(partial(self._settings.choose_next, name)), detail)

    def mazes(self) -> Listing:
        choices = [
            self._starter(name, Classic(path), f"Also: squirrel-tui --maze {name}")
            for name, path in bundled_mazes().items()
        ]
        return Listing("Classic mazes", choices)

    def _own_pack(self) -> list[Item]:
        setup = self._session.setup
        if not (isinstance(setup, Level) and setup.mode is Mode.PACK):
            return []
        return [
            _opener("This pack", partial(self.pack, setup.pack), printable(str(setup.pack.folder)))
        ]

    def pack(self, pack: Pack, first: int | None = None) -> Listing:
        """Nothing is solved here, and no more than one group is read, so the list opens at once."""
        files, title = pack.files(), printable(pack.name.capitalize())
        if first is None and len(files) > _GROUP:
            spans = ((it, min(it + _GROUP, len(files))) for it in range(0, len(files), _GROUP))
            groups = [(f"{a + 1:,} to {b:,}", partial(self.pack, pack, a), "") for a, b in spans]
            return Listing(title, [_opener(*group) for group in groups])
        choices: list[Item] = []
        boards: dict[int, str] = {}  # by the place in the list
        for number, path in list(enumerate(files, 1))[first:][:_GROUP]:
            level = Level(number, pack)
            try:
                session = Session(level, level.deal_from(path))
            except SquirrelError as error:  # choosing it gives this message again
                label, detail = f"{printable(path.name)} (unreadable)", str(error)
            else:
                label, detail = (
                    printable(Maze.create(path, *pack.dialect).title or path.stem),
                    session.heading.tip,
                )
                boards[len(choices)] = session.board_id
            choices.append(self._starter(f"{number:>2} {label}", level, detail))
        bests = self._store.bests_by_board(list(boards.values()))
        for index, board in boards.items():
            choices[index] = _with_stars(choices[index], bests.get(board, []))
        unsolved = next((index for index, board in boards.items() if not bests.get(board)), 0)
        return Listing(title, choices, _STARS_NOTE, unsolved)

    def week(self) -> Listing:
        records, choices = self._store.records(), list[Item]()
        for heading, bests in (("RIDDLES", records.daily_riddles), ("PUZZLES", records.dailies)):
            choices.append(Choice(f"DAILY {heading}", None))
            for days_ago in range(7):
                daily = Daily(date.today() - timedelta(days_ago), is_riddle=heading == "RIDDLES")
                label = f" {daily.day:%a} {daily.day}" if days_ago else " Today"
                wins = [best for best in reversed(bests) if best.label == daily.label]
                choices.append(_with_stars(self._starter(label, daily, "Not solved yet."), wins))
        return Listing("Last seven days", choices, _STARS_NOTE, first=1)

    def unfinished(self) -> Listing:
        games = self._store.unfinished(besides=self._session)
        choices = [self._saved_game(game) for game in games if game.moves]
        none = "No other unfinished games." if self._store.is_saving else "Saving is off."
        note = f"the latest {MAX_PLAYED_GAMES} are kept"
        return Listing("Unfinished games", choices, note, if_empty=none)

    def _saved_game(self, game: Unfinished) -> Item:
        load, moves = partial(self._store.load, game.id), counted(game.moves, "move")
        label = f"{game.title}\n  {moves}, {local_time(game.saved_at)}"
        return Choice(
            label, Start(lambda _: load()), "Enter goes on with it.", lambda _: load().view
        )


def _with_stars(choice: Item, wins: list[Best]) -> Item:
    """`wins` has the unassisted best first, if there is one."""
    if not wins:
        return choice._replace(label=_row(choice.label, star_row(0)))
    best = wins[0]
    score = f"{'~' if best.assisted else ''}{best.moves}/{best.par or '?'} {star_row(best.stars)}"
    detail = f"Best: {'; '.join(map(str, wins))}."
    return choice._replace(label=_row(choice.label, score), detail=detail)
