"""What the menu offers."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from rich.cells import set_cell_size

from squirrel_tui.board.library.packs import (
    CHAPTERS,
    CHASES,
    GARDEN,
    LEVELS,
    RIDDLES,
    Pack,
    bundled_mazes,
)
from squirrel_tui.engine.par import star_row
from squirrel_tui.engine.view import GameView
from squirrel_tui.search.budget import Stop
from squirrel_tui.session.dailies import DAILY_RIDDLE, Daily, todays_board
from squirrel_tui.session.progress import Progress
from squirrel_tui.session.records import Best, local_time
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import Classic, Level, Mode, Odyssey, Puzzle, Setup
from squirrel_tui.store.games import MAX_PLAYED_GAMES, Unfinished
from squirrel_tui.store.results import PAGE_SIZE, Finished
from squirrel_tui.store.store import Store
from squirrel_tui.support import clock
from squirrel_tui.support.errors import SquirrelError
from squirrel_tui.support.text import counted, printable
from squirrel_tui.ui.settings import Host, Settings
from squirrel_tui.ui.widgets.choice_list import Choice

_WIDTH = 41
_MAIN_WIDTH = 22
_GROUP = 100  # a larger pack is listed this many mazes at a time
_STARS_NOTE = "best moves/par; ~ means assisted"
_SAMPLE_CHASE = Level(9, CHASES)
_SIDE_LISTS = {
    CHASES: "Foxes, hedges and cashews, up to the hardest.",
    GARDEN: "Logs, burrows and gates.",
    LEVELS: "No fox: find the shortest way round the nuts.",
    RIDDLES: "No fox: plan four nuts ahead, and pay your tolls.",
}
_PAST = "Every day so far. Play one that you missed: a win counts for its own day."
_OPEN_MAP = Odyssey(open_map=True)

_PUZZLES = {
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
    """Play or watch the game that this gives."""

    load: Callable[[Stop], Session]
    then: Callable[[Session], None]


@dataclass
class Open:
    """Show the list that this gives."""

    listing: Callable[[], Listing]


@dataclass
class Change:
    """Change a setting, and show the list as it is then."""

    change: Callable[[], Listing]


Pick = Start | Open | Change | str  # the last is the name of an action
Item = Choice[Pick]


class _Line(NamedTuple):
    """A line of a list of boards: a board, or a heading."""

    choice: Item
    is_unsolved: bool


def _sample(setup: Setup) -> Callable[[Stop], GameView]:
    return lambda stop: setup.deal(stop).game.view


def _opener(
    label: str, listing: Callable[[], Listing], detail: str, sample: Setup | None = None
) -> Item:
    return Choice(f"{label}…", Open(listing), detail, _sample(sample) if sample else None)


def _row(left: str, right: str, width: int = _WIDTH) -> str:
    return f"{set_cell_size(left, width - len(right) - 1)} {right}"


class Menus:
    """Each list is a method, which may be slow and is called on a thread."""

    def __init__(
        self,
        session: Session,
        store: Store,
        settings: Settings,
        host: Host,
        play: Callable[[Session], None],
        watch: Callable[[Session], None],
    ) -> None:
        self._session = session
        self._store = store
        self._settings = settings
        self._host = host
        self._play = play
        self._watch = watch

    def _starter(self, label: str, setup: Setup, detail: str) -> Item:
        start = Start(partial(self._store.start, setup), self._play)
        return Choice(label, start, detail, _sample(setup))

    def main(self) -> Listing:
        progress = self._store.progress()
        setup = self._session.setup
        game, is_under_way = self._game_to_continue()
        level = progress.unsolved
        today = self._today(progress, game)
        week = "\n  ".join(["Calendar…", *progress.week()])
        in_words = f"Calendar. {progress.streak_in_words}."
        choices: list[Item] = [today, Choice(week, "app.calendar", _PAST, today.preview, in_words)]
        resume = today
        if game.setup != todays_board():
            resume = self._continue(game)
            choices.append(resume)
        onwards = resume if level else today
        if level and game.setup != level:
            label = f"Next: {level}\n  {level.deal().name}"
            onwards = self._starter(label, level, "Your first unsolved board.")
            choices.append(onwards)
        campaign = _row("Campaign…", progress.campaign, _MAIN_WIDTH)
        about = "The main path, and the side lists."
        choices += [
            Choice("", None),
            Choice(campaign, Open(self.campaign), about, _sample(_SAMPLE_CHASE)),
            _opener("Classic", self.mazes, "Choose your start; the nuts are dealt.", Classic()),
            _opener("Outlier Odyssey", self.odysseys, "Cross the wild alive.", _OPEN_MAP),
            Choice("Make a board", "app.edit", "Draw one for a friend. Your drafts wait here."),
        ]
        is_in_a_pack = setup.mode is Mode.PACK
        pack = setup.pack if is_in_a_pack and isinstance(setup, Level) else self._host.pack
        if pack:
            about = f"The mazes of {pack.title}."
            mazes = partial(self.pack, pack)
            if pack == self._host.pack:  # it is what the class has come for
                choices.insert(0, _opener(pack.title, mazes, about, Level(1, pack)))
            else:
                choices.append(_opener("This pack", mazes, about, Level(1, pack)))
        choices.append(_opener("More", self.more, "Fresh puzzles, records, replays and files."))
        choices.append(_opener("Settings", self.settings, "How the game looks, and how it moves."))
        if is_under_way:
            first = resume
        elif progress.waiting and not progress.is_a_newcomer:
            first = today
        else:
            first = onwards
        return Listing("Menu", choices, first=choices.index(first))

    def _today(self, progress: Progress, game: Session) -> Item:
        """If that is the game to continue, this stands for "Continue" too."""
        board = todays_board()
        is_in_play = game.setup == board
        stars = progress.stars_on(board)
        if is_in_play and game.view.moves and not game.view.phase.is_over:
            state = counted(game.view.moves, "move")
        else:
            state = star_row(stars) if stars else "new"
        label = _row(f"Today's {board.kind.name}", state, _MAIN_WIDTH)
        about = f"Solved! {progress.next_board}" if stars else "The same one for everyone."
        if is_in_play:
            return self._continue(game)._replace(label=label, detail=about)
        return self._starter(label, board, about)

    def _game_to_continue(self) -> tuple[Session, bool]:
        """The game in play, unless only another one is under way; and whether either is."""
        game = self._session
        saved = None
        is_under_way = game.view.moves > 0 and not game.view.phase.is_over
        with suppress(SquirrelError):
            saved = None if is_under_way else self._store.latest(is_under_way=True)
        return saved or game, is_under_way or saved is not None

    def _continue(self, game: Session) -> Item:
        state = counted(game.view.moves, "move") if game.view.moves else "not begun"
        state = _row("Continue", "result" if game.view.phase.is_over else state, _MAIN_WIDTH)
        pick: Pick = "close" if game is self._session else Start(lambda _: game, self._play)
        label = f"{state}\n  {game.heading.title}"
        return Choice(label, pick, str(game.heading), lambda _: game.view)

    def more(self) -> Listing:
        riddle = Daily(clock.today(), DAILY_RIDDLE)
        choices: list[Item] = [
            _opener("Fresh puzzles", self.fresh, "A new board each time.", _SAMPLE_CHASE),
            self._starter("Daily riddle", riddle, "There is one for every day."),
            Choice("", None),
            _opener("Unfinished games", self.unfinished, "Pick up a game where you left it."),
            _opener("Replays", self.replays, "Watch a finished game, or export it."),
            Choice("Records…", "app.records", "Your stars, wins and bests."),
            Choice(f"Open {self._host.opens}…", "app.open_maze", "Play a maze of your own."),
        ]
        if not self._session.view.no_export:
            choices.append(Choice("Export this board…", "app.export", "Save it as a maze file."))
        if self._session.view.phase.is_over:
            watch = Start(lambda _: self._session.copy(), self._watch)
            choices.append(Choice("Watch this game", watch))
        if self._host.offers_backups:
            choices += [
                Choice("Download a backup…", "app.back_up", "All of your games and records."),
                Choice("Restore a backup…", "app.restore", "Its games are added to yours."),
            ]
        return Listing("More", choices)

    def fresh(self) -> Listing:
        chase = self._starter(
            "Fresh chase", Puzzle("chase"), "Foxes, hedges and nuts; par 20 at the most."
        )
        about = "One best order, two tolls, and four nuts to plan."
        choices = [
            chase._replace(preview=_sample(_SAMPLE_CHASE)),  # a real one takes too long
            self._starter("Fresh riddle", Puzzle("riddle"), about),
        ]
        for name, detail in _PUZZLES.items():
            choices.append(self._starter(f"{name.capitalize()} puzzle", Puzzle(name), detail))
        return Listing("Fresh puzzles", choices)

    def odysseys(self) -> Listing:
        choices = [
            self._starter("Open map", _OPEN_MAP, "All is shown. Leave with the most health."),
            self._starter(
                "Classic", Odyssey(), "Cross a board of hidden hazards. Looking is free."
            ),
            self._starter("Three scouts", Odyssey(scouts=3), "Back out three times at the most."),
        ]
        return Listing("Outlier Odyssey", choices)

    def settings(self, changed: str = "") -> Listing:
        if changed:
            self._settings.choose_next(changed)
        details = {
            "theme": "Woodland is dark, and meadow is light. With few colours it is always basic.",
            "pieces": "Pictures where there is room for them, or always letters.",
            "motion": "Whether walks are seen to travel, and points to appear.",
            "keys": f"{' '.join(self._settings.keys.letters)} steer, and so do the arrows.",
        }
        if not self._host.controls.has_keys:
            del details["keys"]
        choices: list[Item] = []
        for name, detail in details.items():
            label = f"{name.capitalize()}: {self._settings[name]}"
            choices.append(Choice(label, Change(partial(self.settings, name)), detail))
        return Listing("Settings", choices)

    def mazes(self) -> Listing:
        choices = [
            self._starter(name, Classic(path), "Choose your start; the nuts are dealt.")
            for name, path in bundled_mazes().items()
        ]
        return Listing("Classic mazes", choices)

    def pack(self, pack: Pack, first: int | None = None) -> Listing:
        """Nothing is solved here, and no more than one group is read, so the list opens at once."""
        files = pack.files()
        title = pack.title.capitalize()
        if first is None and len(files) > _GROUP:
            spans = ((it, min(it + _GROUP, len(files))) for it in range(0, len(files), _GROUP))
            groups = [(f"{a + 1:,} to {b:,}", partial(self.pack, pack, a), "") for a, b in spans]
            return Listing(title, [_opener(*group) for group in groups])
        numbered = list(enumerate(files, 1))[first:][:_GROUP]
        boards = self._boards([(Level(n, pack), path) for n, path in numbered])
        return _listing_of(title, boards, _STARS_NOTE)

    def campaign(self) -> Listing:
        lines: list[_Line] = []
        for title, boards in CHAPTERS.items():
            lines.append(_Line(Choice(title, None), is_unsolved=False))
            levels = [Level(number, pack, is_in_campaign=True) for pack, number in boards]
            lines += self._boards([(it, it.pack.files()[it.number - 1]) for it in levels])
        progress = self._store.progress()
        lines.append(_Line(Choice("Side lists", None), is_unsolved=False))
        for pack, about in _SIDE_LISTS.items():
            levels = [Level(number, pack) for number in range(1, len(pack.files()) + 1)]
            label = _row(f"{pack.name.capitalize()}…", progress.stars_among(levels))
            choice = Choice[Pick](label, Open(partial(self.pack, pack)), about, _sample(levels[-1]))
            lines.append(_Line(choice, is_unsolved=progress.unsolved is None))
        return _listing_of("Campaign", lines, f"{progress.campaign} · {_STARS_NOTE}")

    def _boards(self, levels: list[tuple[Level, Path]]) -> list[_Line]:
        choices = []
        boards = []
        for level, path in levels:
            try:
                new = level.deal_from(path)
                label = new.name
                detail = new.heading.tip
                boards.append(Session(level, new).board_id)
            except SquirrelError as error:  # choosing it gives this message again
                label = f"{printable(path.name)} (unreadable)"
                detail = str(error)
                boards.append("")
            # One of ours has the name that stands over it in play. A folder's name may be long.
            number = f"{level.number:>2}" if level.mode is Mode.PACK else f"{level}:"
            choices.append(self._starter(f"{number} {label}", level, detail))
        bests = self._store.bests_by_board(list(filter(None, boards)))
        lines = []
        for choice, board in zip(choices, boards, strict=True):
            wins = bests.get(board, [])
            lines.append(_Line(_with_stars(choice, wins), is_unsolved=not wins))
        return lines

    def unfinished(self) -> Listing:
        games = self._store.unfinished(besides=self._session)
        choices = [self._saved_game(game, "") for game in games if game.moves]
        none = "No other unfinished games." if self._store.is_saving else "Saving is off."
        note = f"the latest {MAX_PLAYED_GAMES} are kept"
        return Listing("Unfinished games", choices, note, if_empty=none)

    def replays(self, page: int = 0) -> Listing:
        games = self._store.finished(page)
        choices = [self._saved_game(game, _outcome(game)) for game in games]
        if len(games) == PAGE_SIZE:
            choices.append(_opener("Older games", partial(self.replays, page + 1), ""))
        return Listing("Replays", choices, if_empty="No finished games yet.")

    def _saved_game(self, game: Unfinished | Finished, outcome: str) -> Item:
        """One with an outcome is finished, and is watched."""
        load = partial(self._store.load, game.id, finished=bool(outcome))
        label = f"{game.title}\n  {outcome}{counted(game.moves, 'move')}, {local_time(game[-1])}"
        start = Start(lambda _: load(), self._watch if outcome else self._play)
        return Choice(label, start, game.title, lambda _: load().view)


def _outcome(game: Finished) -> str:
    result = star_row(game.stars) if game.stars else "won" if game.won else "lost"
    return f"{'~' * game.assisted}{result} "


def _listing_of(title: str, lines: list[_Line], note: str) -> Listing:
    """It opens on the first board that is unsolved, or else on the first of all."""
    boards = [index for index, line in enumerate(lines) if line.choice.value is not None]
    unsolved = [index for index in boards if lines[index].is_unsolved]
    first = min(unsolved or boards, default=0)
    return Listing(title, [line.choice for line in lines], note, first)


def _with_stars(choice: Item, wins: list[Best]) -> Item:
    """`wins` has the unassisted best first, if there is one."""
    if not wins:
        return choice._replace(label=_row(choice.label, star_row(0)))
    best = wins[0]
    score = f"{'~' if best.assisted else ''}{best.moves}/{best.par or '?'} {star_row(best.stars)}"
    detail = f"Best: {'; '.join(map(str, wins))}."
    return choice._replace(label=_row(choice.label, score), detail=detail)
