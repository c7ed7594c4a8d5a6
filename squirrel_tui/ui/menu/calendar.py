"""Every day so far, with its stars. Any of them can be played from here."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from rich.style import Style
from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import DataTable

from squirrel_tui.engine.par import star_row
from squirrel_tui.engine.view import GameView, Tone
from squirrel_tui.session.dailies import board_of
from squirrel_tui.session.progress import Progress
from squirrel_tui.session.session import Session
from squirrel_tui.store.store import Store
from squirrel_tui.ui.actions import BACK, Action, Row, bindings_of
from squirrel_tui.ui.menu.board_preview import BoardPreview
from squirrel_tui.ui.screens.page import Page

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_WEEK = len(_WEEKDAYS)
_CELL_WIDTH = 6
_WIDTH_FOR_A_FINGER = 7
_CELL_HEIGHT = 3

_WOULD_COUNT = "Not solved yet. A win counts towards your streak, even late."
_COUNTS_ALREADY = "Not solved yet, but the day counts: you won another daily of that date."


class CalendarScreen(Page[None]):
    """A week is a row, and the latest is at the bottom."""

    ACTIONS = [
        Action("arrows", "leap(0)", footer="Choose", shown_as="↑↓←→"),  # no key has this name
        Action("enter", "play", "Play", footer="Play", row=Row.MAIN),
        Action("left", "leap(-1)"),
        Action("right", "leap(1)"),
        Action("up", f"leap({-_WEEK})"),
        Action("down", f"leap({_WEEK})"),
        Action("pageup", f"leap({-4 * _WEEK})"),
        Action("pagedown", f"leap({4 * _WEEK})"),
        BACK,
    ]
    BINDINGS = bindings_of(ACTIONS)

    def __init__(
        self, store: Store, progress: Progress, view: GameView, play: Callable[[Session], None]
    ) -> None:
        super().__init__("Calendar")
        self._store = store
        self._progress = progress
        self._days = progress.days_so_far()
        self._play = play
        self.day = self._days[-1]  # the one that is chosen
        self._table: DataTable[Text] = DataTable(cell_padding=0)
        self._table.can_focus = False  # the keys stay with the screen
        self._preview = BoardPreview(view)

    def body(self) -> ComposeResult:
        with Horizontal(id="body"):
            yield self._table
            yield self._preview

    def on_mount(self) -> None:
        width = _CELL_WIDTH if self.controls.can_hover else _WIDTH_FOR_A_FINGER
        for name in _WEEKDAYS:
            self._table.add_column(Text(name, justify="center"), width=width)
        self.say("Calendar")
        self._show(self._progress)

    def show_afresh(self) -> None:
        self.wait_for(lambda _: self._store.progress(), self._show)

    def _show(self, progress: Progress) -> None:
        self._progress = progress
        self._days = progress.days_so_far()
        self.title_bar.show("Calendar", progress.streak_in_words)
        cells = [Text()] * self._days[0].weekday() + [self._cell_of(day) for day in self._days]
        self._table.clear()
        for monday in range(0, len(cells), _WEEK):
            week = cells[monday : monday + _WEEK]
            self._table.add_row(*week, *[Text()] * (_WEEK - len(week)), height=_CELL_HEIGHT)
        self._choose(self.day)

    def _cell_of(self, day: date) -> Text:
        names_its_month = day.weekday() == 0 or day.day == 1
        name = f"{day.day} {day:%b}" if names_its_month else str(day.day)
        stars = self._progress.stars_on(board_of(day))
        result = Text("+" if self._progress.stars_of_day(day) else "·")
        if stars:
            result = Text(
                star_row(stars), Style(color=self._preview.painter.style_of(Tone.RICH).color)
            )
        return Text.assemble(name, "\n", result, justify="center")

    @property
    def _first_monday(self) -> date:
        return self._days[0] - timedelta(self._days[0].weekday())

    def _choose(self, day: date) -> None:
        self.day = min(max(day, self._days[0]), self._days[-1])
        row, column = divmod((self.day - self._first_monday).days, _WEEK)
        self._table.move_cursor(row=row, column=column)
        board = board_of(self.day)
        self._preview.show(lambda stop: board.deal(stop).game.view)
        self.show_message(
            f"{self.day:%A} {self.day}, a {board.kind.name}. {self._state()}", Tone.NORMAL
        )

    def _state(self) -> str:
        board = board_of(self.day)
        stars = self._progress.stars_on(board)
        if stars:
            return f"{star_row(stars)} {board.trick}".rstrip()
        return _COUNTS_ALREADY if self._progress.stars_of_day(self.day) else _WOULD_COUNT

    def action_leap(self, days: int) -> None:
        self._choose(self.day + timedelta(days))

    def action_play(self) -> None:
        self.wait_for(partial(self._store.start, board_of(self.day)), self._play)

    @on(DataTable.CellHighlighted)
    def _follow_a_click(self) -> None:
        row, column = self._table.cursor_coordinate
        day = self._first_monday + timedelta(row * _WEEK + column)
        if day != self.day:
            self._choose(day)

    @on(DataTable.CellSelected)
    def _play_on_a_second_click(self) -> None:
        self.action_play()
