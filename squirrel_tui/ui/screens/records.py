"""The records, and the finished games to watch."""

from textual import on
from textual.app import ComposeResult

from squirrel_tui.engine.par import star_row
from squirrel_tui.engine.view import Note
from squirrel_tui.session.session import Session
from squirrel_tui.store.records import PAGE_SIZE, Finished, local_time
from squirrel_tui.store.store import Store
from squirrel_tui.support.text import counted
from squirrel_tui.ui.keymap import bind
from squirrel_tui.ui.screens.page import BACK, Page
from squirrel_tui.ui.widgets.bars import TitleBar
from squirrel_tui.ui.widgets.choice_list import Choice, ChoiceList
from squirrel_tui.ui.widgets.line_scroller import LineScroller


class RecordsScreen(Page[Session]):
    """Returns the finished game to watch, if one is chosen."""

    BINDINGS = [
        BACK,
        bind("pageup", "scroll_records(-1)"),
        bind("pagedown", "scroll_records(1)", "More records", "pgdn"),
    ]

    def __init__(self, store: Store) -> None:
        super().__init__("Records")
        self.choices = ChoiceList()
        self._tables = LineScroller([(Note(line),) for line in store.records().tables()])
        self._store = store

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield self._tables
        yield TitleBar("Watch a finished game")
        yield self.choices
        yield from self.bottom_bars()

    def on_mount(self) -> None:
        self._list(page=0)

    def action_scroll_records(self, pages: int) -> None:
        self._tables.scroll_relative(y=pages * (self._tables.size.height - 1), animate=False)

    def _list(self, page: int) -> None:
        games = self._store.finished(page)
        choices = [Choice(_summary(game), game.id) for game in games]
        if page > 0:
            choices.insert(0, Choice("Newer games…", page - 1))
        if len(games) == PAGE_SIZE:
            choices.append(Choice("Older games…", page + 1))
        self.choices.offer(choices)

    @on(ChoiceList.Chosen)
    def _choose(self, message: ChoiceList.Chosen) -> None:
        match message.choice.value:
            case int(page):
                self._list(page)
            case str(game_id):
                with self.showing_refusals():
                    self.leave_with(self._store.load(game_id, finished=True))


def _summary(game: Finished) -> str:
    outcome = star_row(game.stars) if game.stars else "won" if game.won else "lost"
    title = game.title + (", assisted" if game.assisted else "")
    return (
        f"{local_time(game.finished_at)}  {outcome:<4} {counted(game.moves, 'move'):>10}  {title}"
    )
