"""Drawing a board: the maze, a palette, and a verdict that follows each change."""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import Any

from textual import on, work
from textual.app import ComposeResult
from textual.containers import Grid, Horizontal, Vertical
from textual.content import Content
from textual.widgets import Button, Static

from squirrel_tui.board.geometry import Position
from squirrel_tui.board.maze_file import FLOOR
from squirrel_tui.engine.coach import Overlay
from squirrel_tui.engine.view import BoardKind, Tone
from squirrel_tui.session.making.draft import Draft
from squirrel_tui.session.making.sketch import Sketch
from squirrel_tui.session.making.verdict import Verdict, verdict_on, with_idle_pieces
from squirrel_tui.session.making.view import DraftView
from squirrel_tui.support.errors import Refused
from squirrel_tui.support.text import counted, printable
from squirrel_tui.ui.actions import Action, bindings_of
from squirrel_tui.ui.edit.actions import ACTIONS, RESIZING
from squirrel_tui.ui.plumbing.steady_app import caught_up
from squirrel_tui.ui.screens.page import Page
from squirrel_tui.ui.themes import toned
from squirrel_tui.ui.widgets.base import GameShown
from squirrel_tui.ui.widgets.maze_widget import MazeWidget
from squirrel_tui.ui.widgets.palette import Palette

_LINGER = 0.03  # seconds; a search would slow the edits of a held key or a drag
_THINKING = Verdict("…", is_good=True)


class EditScreen(Page[None]):
    """`keep` is called after each change."""

    ACTIONS = ACTIONS
    BINDINGS = bindings_of(ACTIONS)
    is_drawn_on = True

    def __init__(
        self, draft: Draft, keep: Callable[[Draft], None], greeting: str, *, has_other_drafts: bool
    ) -> None:
        super().__init__()
        self.draft = draft
        self.has_other_drafts = has_other_drafts
        self.view = DraftView(draft)
        self.maze = MazeWidget(self.view)
        self.palette = Palette(self.view.palette)
        self.cursor = Position(2, 2)
        self._verdict = _THINKING
        self._verdict_line = Static(id="verdict")
        self._keep = keep
        self._greeting = greeting
        self._has_stroke_painted = False
        self._stroke_end: Position | None = None

    def body(self) -> ComposeResult:
        with Horizontal(id="body"):
            with Vertical(id="drawing"):
                yield self.maze
                yield self._verdict_line
            with Vertical(id="tools"):
                yield self.palette
                with Grid(id="resizing"):
                    for action in RESIZING:
                        yield self._button_for(action)

    def _button_for(self, action: Action[Any]) -> Button:
        key = f"{action.key_name} " if self.controls.has_keys else ""
        label = Content(key + action.label_in(self))
        button = Button(label, action=f"screen.{action.run}", compact=True)
        button.can_focus = False  # the keys stay with the board
        return button

    def on_mount(self) -> None:
        self.say("The editor. Press ? for help.")
        self._show_afresh_after(None)
        self.show_message(self._greeting or self.controls.guidance[BoardKind.DRAFT])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "type":  # if no piece has that letter, it may be a command's
            return self._symbol_typed_as(str(parameters[0])) is not None
        return super().check_action(action, parameters)

    def _symbol_typed_as(self, letter: str) -> str | None:
        return next((it for it in self.view.palette if it.upper() == letter), None)

    # Painting.

    def action_step(self, direction: str) -> None:
        self._point_at(self.cursor.step(direction))
        self.maze.bring_into_view(self.cursor)
        self.show_message(self.view.name_at(self.cursor), Tone.QUIET)

    def action_type(self, letter: str) -> None:
        self.palette.choose(self._symbol_typed_as(letter) or FLOOR)
        self.action_paint()

    def action_paint(self) -> None:
        self.edit(partial(self.draft.paint, self.cursor, self.palette.symbol))

    def action_next_piece(self, step: int) -> None:
        self.palette.choose_next(step)
        self._tell_of_the_choice()

    @on(Palette.Picked)
    def _tell_of_the_choice(self) -> None:
        symbol = self.palette.symbol
        entry = self.view.palette[symbol]
        about = self.view.rule_of.get(symbol) or f"{entry.name} {entry.value}".strip()
        self.show_message(about, Tone.NORMAL)

    @on(MazeWidget.Pressed)
    def _begin_a_stroke(self, message: MazeWidget.Pressed) -> None:
        self._has_stroke_painted = False
        self._stroke_end = message.cell
        self._paint_on(message.cell, self._symbol_painted_by(message.is_right_button))

    @on(MazeWidget.Dragged)
    def _go_on_with_the_stroke(self, message: MazeWidget.Dragged) -> None:
        symbol = self._symbol_painted_by(message.is_right_button)
        is_plentiful = self.draft.most_of(symbol) is None
        start = self._stroke_end or message.cell
        for cell in start.line_to(message.cell):  # a quick hand skips cells
            if is_plentiful and self.draft.sketch.is_inside(cell):
                self._paint_on(cell, symbol)
        self._stroke_end = message.cell

    def _symbol_painted_by(self, is_right_button: bool) -> str:
        return FLOOR if is_right_button else self.palette.symbol

    def on_mouse_up(self) -> None:
        self._has_stroke_painted = False
        self._stroke_end = None

    def _paint_on(self, cell: Position, symbol: str) -> None:
        before = self.draft.sketch
        self._point_at(cell)
        self.edit(partial(self.draft.paint, cell, symbol, goes_on=self._has_stroke_painted))
        self._has_stroke_painted |= self.draft.sketch != before

    # The other edits.

    def action_add_row(self) -> None:
        news = "A row was added below the cursor."
        self.edit(partial(self.draft.add_row, self.cursor.row), news)

    def action_remove_row(self) -> None:
        news = "The cursor's row is gone. Undo brings it back."
        self.edit(partial(self.draft.remove_row, self.cursor.row), news)

    def action_add_column(self) -> None:
        news = "A column was added right of the cursor."
        self.edit(partial(self.draft.add_column, self.cursor.column), news)

    def action_remove_column(self) -> None:
        news = "The cursor's column is gone. Undo brings it back."
        self.edit(partial(self.draft.remove_column, self.cursor.column), news)

    def action_undo(self) -> None:
        self.edit(self.draft.undo)

    def action_redo(self) -> None:
        self.edit(self.draft.redo)

    def edit(self, change: Callable[[], None], news: str = "") -> None:
        before = self.draft.sketch
        try:
            change()
        except Refused as refusal:
            self.show_message(str(refusal), Tone.HARM)
            return
        if self.draft.sketch != before:
            self._hold_the_frame()
            self._keep(self.draft)
            self._show_afresh_after(before)
            self.show_message(news or self.view.name_at(self.cursor), Tone.QUIET)

    # From the draft to the widgets.

    def _hold_the_frame(self) -> None:
        """Until each widget has asked to be drawn. Or the last ones would miss it, and wait."""
        hold = ExitStack()
        hold.enter_context(self.app.batch_update())

        async def release() -> None:
            with hold:
                await caught_up(self.maze, self.status, self)
            self.check_idle()  # which is when a screen draws

        self.app.run_worker(release())

    def _show_afresh_after(self, before: Sketch | None) -> None:
        sketch = self.draft.sketch
        if before is None or before.inside != sketch.inside:
            self._show_verdict(_THINKING)
            self._find_the_verdict(sketch)
        if (self.view.rows, self.view.columns) != (len(sketch.rows), len(sketch.rows[0])):
            self.view = DraftView(self.draft)
            self.maze.post_message(GameShown(self.view, ()))
        elif before is not None:
            changed = [cell for cell, symbol in sketch.cells() if symbol != before.symbol_at(cell)]
            self.maze.repaint_cells(changed)
        size = f"{len(sketch.inside)} by {len(sketch.inside[0])} inside the wall"
        self.title_bar.show(f"Make a board: {printable(sketch.title)}".removesuffix(": "), size)
        self._point_at(self.cursor)

    def _point_at(self, cell: Position) -> None:
        """The cursor may stand on the outer wall, to add a first row or column from there."""
        row = min(max(cell.row, 1), self.view.rows)
        column = min(max(cell.column, 1), self.view.columns)
        self.cursor = Position(row, column)
        self.maze.overlay = Overlay(
            focus=self.cursor, labels=dict.fromkeys(self._verdict.idle, "?")
        )

    @work(exclusive=True)
    async def _find_the_verdict(self, sketch: Sketch) -> None:
        """The next change cancels this, so no verdict is shown for a board that has gone."""
        await asyncio.sleep(_LINGER)
        kinds = self.draft.kinds
        off_thread = partial(self.steady_app.off_thread, is_asked_for=False)
        verdict = await off_thread(partial(verdict_on, sketch, kinds))
        self._show_verdict(verdict)
        if verdict.par is not None:
            verdict = await off_thread(partial(with_idle_pieces, verdict, sketch, kinds))
            self._show_verdict(verdict)
        self.say(verdict.text)

    def _show_verdict(self, verdict: Verdict) -> None:
        self._verdict = verdict
        text = verdict.text
        if verdict.par is not None and self.draft.makers_moves:
            text += f" You won in {counted(self.draft.makers_moves, 'move')}."
        self._verdict_line.update(
            toned(text, Tone.GOOD if verdict.is_good else Tone.RICH), layout=False
        )
        self._point_at(self.cursor)
