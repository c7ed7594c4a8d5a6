"""The records, and the finished games to watch."""

from functools import partial

from textual.containers import Vertical
from textual.widget import Widget

from squirrel_tui.core.par import star_row
from squirrel_tui.core.text import counted
from squirrel_tui.store.records import PAGE_SIZE, Finished, local_time
from squirrel_tui.ui.keymap import bind
from squirrel_tui.ui.screens.choices import Choice, ChoiceScreen
from squirrel_tui.ui.screens.replay import ReplayScreen
from squirrel_tui.ui.widgets.bars import TitleBar
from squirrel_tui.ui.widgets.line_scroller import LineScroller
from squirrel_tui.ui.widgets.toned import Span


class RecordsScreen(ChoiceScreen):
    BINDINGS = [
        bind("enter", "choose", "Watch", "enter"),
        bind("pageup", "scroll_records(-1)"),
        bind("pagedown", "scroll_records(1)", "More records", "pgdn"),
    ]

    def __init__(self) -> None:
        super().__init__("Records")

    def body(self) -> Widget:
        self._tables = LineScroller([(Span(line),) for line in self.app.store.records().tables()])
        return Vertical(self._tables, TitleBar("Finished games"), self.options, id="body")

    def on_mount(self) -> None:
        self._list(page=0)

    def action_scroll_records(self, pages: int) -> None:
        self._tables.scroll_relative(y=pages * (self._tables.size.height - 1), animate=False)

    def _list(self, page: int) -> None:
        games = self.app.store.finished(page)
        choices = [
            Choice(_summary(game), partial(self._watch, game.id), f"Watch {game.title}.")
            for game in games
        ]
        if page > 0:
            choices.insert(0, Choice("Newer games…", partial(self._list, page - 1)))
        if len(games) == PAGE_SIZE:
            choices.append(Choice("Older games…", partial(self._list, page + 1)))
        self.offer(choices)

    def _watch(self, game_id: str) -> None:
        self.open(ReplayScreen(self.app.store.load(game_id, finished=True)))


def _summary(game: Finished) -> str:
    outcome = star_row(game.stars) if game.stars else "won" if game.won else "lost"
    title = game.title + (", assisted" if game.assisted else "")
    return (
        f"{local_time(game.finished_at)}  {outcome:<4} {counted(game.moves, 'move'):>10}  {title}"
    )
