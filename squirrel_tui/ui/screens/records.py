"""The records, and the finished games to watch."""

from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.widgets import Log

from squirrel_tui.engine.par import star_row
from squirrel_tui.session.records import local_time, record_tables
from squirrel_tui.session.session import Session
from squirrel_tui.store.results import PAGE_SIZE, Finished
from squirrel_tui.store.store import Store
from squirrel_tui.support.text import counted
from squirrel_tui.ui.keymap import bind
from squirrel_tui.ui.screens.page import BACK, Page
from squirrel_tui.ui.widgets.bars import TitleBar
from squirrel_tui.ui.widgets.choice_list import Choice, ChoiceList


class RecordsScreen(Page[Session]):
    """Returns the finished game to watch, if one is chosen."""

    BINDINGS = [
        BACK,
        bind("pageup", "scroll_records(-1)"),
        bind("pagedown", "scroll_records(1)", "More records", "pgdn"),
    ]

    def __init__(self, store: Store) -> None:
        super().__init__("Records")
        self.choices: ChoiceList[Finished | int] = ChoiceList()  # a game, or another page
        self._tables = Log(auto_scroll=False)
        self._tables.can_focus = False
        self._store = store

    def body(self) -> ComposeResult:
        yield self._tables
        yield TitleBar("Watch a finished game")
        yield self.choices

    def on_mount(self) -> None:
        self.wait_for(lambda _: record_tables(self._store.records()), self._tables.write_lines)
        self._turn_to(page=0)

    def action_scroll_records(self, pages: int) -> None:
        self._tables.scroll_relative(y=pages * (self._tables.size.height - 1), animate=False)

    def _turn_to(self, page: int) -> None:
        self.wait_for(lambda _: self._store.finished(page), partial(self._list, page))

    def _list(self, page: int, games: list[Finished]) -> None:
        choices: list[Choice[Finished | int]] = [Choice(_summary(game), game) for game in games]
        if page > 0:
            choices.insert(0, Choice("Newer games…", page - 1))
        if len(games) == PAGE_SIZE:
            choices.append(Choice("Older games…", page + 1))
        self.choices.offer(choices)

    @on(ChoiceList.Chosen)
    def _choose(self) -> None:
        if isinstance(chosen := self.choices.value, int):
            self._turn_to(chosen)
        else:
            self.wait_for(lambda _: self._store.load(chosen.id, finished=True), self.leave_with)


def _summary(game: Finished) -> str:
    outcome = star_row(game.stars) if game.stars else "won" if game.won else "lost"
    title, moves = "(assisted) " * game.assisted + game.title, counted(game.moves, "move")
    return f"{local_time(game.finished_at)}  {outcome:<4} {moves:>10}  {title}"
