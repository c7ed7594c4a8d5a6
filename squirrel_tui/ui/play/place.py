"""Choosing the starting cell: by a click, by steering a cursor, or by typing its numbers."""

from contextlib import suppress

from textual import events, on
from textual.widgets import Static

from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.engine.coach import Overlay
from squirrel_tui.engine.commands import Choose
from squirrel_tui.engine.view import GameView, Tone
from squirrel_tui.session.controller import Controller
from squirrel_tui.support.errors import Refused
from squirrel_tui.support.text import printable
from squirrel_tui.ui.actions import EXPORT, HELP, LOOK, MENU, Action, bindings_of, steering
from squirrel_tui.ui.screens.page import Page
from squirrel_tui.ui.themes import toned
from squirrel_tui.ui.widgets.game_panel import GamePanel
from squirrel_tui.ui.widgets.maze_widget import MazeWidget

_TYPED_KEYS = {digit: digit for digit in "0123456789"} | {"comma": ",", "space": " "}
_LONGEST_ENTRY = len("(1000, 1000)")
_WELCOME = "Press m for riddles, a fox and much more."
_LEAP = 10


class PlaceScreen(Page[str]):
    """Places the player, and returns what the game said to that."""

    ACTIONS = [
        Action("arrows", "clear", footer="Choose", shown_as="↑↓←→"),  # no key has this name
        Action("enter", "place", footer="Start here"),
        Action("g", "app.new_game"),
        Action(
            "z",
            "app.bring_back",
            applies=lambda it: it.controller.can_bring_back,
            footer="Last game",
        ),
        Action("backspace", "erase"),
        Action("escape", "clear"),
        *(Action(key, f"type('{text}')") for key, text in _TYPED_KEYS.items()),
        *(EXPORT, LOOK, *steering(), HELP, MENU),
    ]
    BINDINGS = bindings_of(ACTIONS)

    def __init__(self, controller: Controller, greeting: str) -> None:
        super().__init__()
        self.controller = controller
        session = controller.session
        self.panel: GamePanel = GamePanel(session.view, Static(_WELCOME, id="welcome"))
        self._session = session
        self._cursor = _free_cell_near_the_middle(session.view)
        self._typed = ""
        self._greeting = greeting
        self._last_message = ""  # a screen reader need not hear it again at each step of the cursor

    def on_mount(self) -> None:
        heading = self._session.heading
        self.title_bar.show_heading(heading.title, heading.seed, is_assisted=False)
        self._point_at(self._cursor)
        if self._greeting:
            self.show_message(self._greeting)

    def show_message(self, text: str, tone: Tone = Tone.GUIDE) -> None:
        entry = f"{self._typed}_" if self._typed else str(self._cursor)
        prompt = self._session.view.prompt + entry if self.controls.has_keys else ""
        self.status.show(toned(text, tone), toned(prompt))
        self.say(entry if text == self._last_message else f"{text} {prompt}")
        self._last_message = text

    @property
    def depth(self) -> int:
        return 0

    def action_step(self, direction: str, steps: int = 1) -> None:
        self._typed = ""
        self._point_at(self._cursor.trail(direction * steps)[-1])

    def action_run(self, direction: str) -> None:
        self.action_step(direction, _LEAP)

    def action_type(self, text: str) -> None:
        self._retype(self._typed + text)

    def on_paste(self, event: events.Paste) -> None:
        self._retype(self._typed + printable(event.text.strip()))

    def action_erase(self) -> None:
        self._retype(self._typed[:-1])

    def action_clear(self) -> None:
        self._retype("")

    def action_place(self) -> None:
        typed = self._typed
        self._typed = ""
        with self.showing_refusals():
            self._place(Position.parse(typed) if typed else self._cursor)

    @on(MazeWidget.Pressed)
    def _place_at_click(self, message: MazeWidget.Pressed) -> None:
        if not message.is_right_button:
            with self.showing_refusals():
                self._place(message.cell)

    @on(MazeWidget.Hovered)
    def _follow_pointer(self, message: MazeWidget.Hovered) -> None:
        if message.cell:
            self._point_at(message.cell, follow=False)

    def _place(self, cell: Position) -> None:
        if not self._session.is_dealt:
            events = self.controller.play(Choose(cell))
            self.leave_with(" ".join(event.text for event in events))

    def _retype(self, text: str) -> None:
        self._typed = text.lstrip()[:_LONGEST_ENTRY]
        cell = self._cursor
        with suppress(Refused):
            cell = Position.parse(self._typed)
        self._point_at(cell)

    def _point_at(self, cell: Position, *, follow: bool = True) -> None:
        view = self._session.view
        row = min(max(cell.row, 1), view.rows)
        column = min(max(cell.column, 1), view.columns)
        self._cursor = Position(row, column)
        if self.controls.has_keys:  # which the cursor is for
            self.panel.maze.overlay = Overlay(focus=self._cursor)
        if follow:
            self.panel.maze.bring_into_view(self._cursor)
        self.show_message(f"{view.goal} {self.controls.to_start}")


def _free_cell_near_the_middle(view: GameView) -> Position:
    middle = Position((view.rows + 1) // 2, (view.columns + 1) // 2)
    rays = [middle.trail(way * max(view.rows, view.columns)) for way in Direction]
    outwards = [middle, *(cell for ring in zip(*rays, strict=True) for cell in ring)]
    return next((cell for cell in outwards if view.tile(cell).is_floor), middle)
