"""Playing one session: a key or a click becomes a command, and its events go to the widgets."""

from collections.abc import Sequence
from time import monotonic

from textual import work

from squirrel_tui.core.commands import Answer, Choose, Command, Run, Step
from squirrel_tui.core.geometry import Direction
from squirrel_tui.core.view import Event, Phase, Tone
from squirrel_tui.session.session import Session
from squirrel_tui.ui.background import off_thread
from squirrel_tui.ui.keymap import bind, steering
from squirrel_tui.ui.screens.board import BoardScreen
from squirrel_tui.ui.screens.start_picker import StartPicker
from squirrel_tui.ui.screens.status_lines import status_lines
from squirrel_tui.ui.widgets.maze_view import MazeView

_TYPED_KEYS = {digit: digit for digit in "0123456789"} | {"comma": ","}
_CURSOR_LEAP = 10
_HURRY_TIME = 0.05  # seconds


class PlayScreen(BoardScreen):
    BINDINGS = [
        *steering(),
        bind("enter", "confirm"),
        bind("y", "answer(True)"),
        bind("escape", "answer(False)"),
        bind("backspace", "erase"),
        bind("space", "run_on"),
        *(bind(key, f"type('{text}')") for key, text in _TYPED_KEYS.items()),
        bind("pageup", "pan(0, -1)"),
        bind("pagedown", "pan(0, 1)"),
        bind("home", "pan(-1, 0)"),
        bind("end", "pan(1, 0)"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._picker: StartPicker | None = None
        self._notice: Event | None = None
        self._bad_news = ""
        self._phase = session.view.phase

    def take_up(self, session: Session, notice: str = "") -> None:
        """Put a session on the screen, in place of the one that was there."""
        self.workers.cancel_node(self)
        self.show_session(session)
        self._picker = None if session.is_dealt else StartPicker(session.view)
        self._show_picker()
        self.changed(None)
        self.find_par()
        self.refresh_bindings()
        self.tell(notice, Tone.GUIDE)

    # From the player to the game.

    def action_step(self, direction: str) -> None:
        self._steer(Step(Direction(direction)), cursor_steps=1)

    def action_run(self, direction: str) -> None:
        self._steer(Run(Direction(direction)), cursor_steps=_CURSOR_LEAP)

    def action_run_on(self) -> None:
        """Run the way of the last step, for terminals that do not report Shift+arrow."""
        if self._picker:
            self.action_type(" ")
        elif (
            self.session.cursor
            and (last := self.session.turns[self.session.cursor - 1][-1]) in "udlr"
        ):
            self.action_run(last)

    def _steer(self, command: Step | Run, cursor_steps: int) -> None:
        if self._picker:
            self._picker.steer(command.direction, cursor_steps)
            self._show_picker()
        else:
            self._command(command)

    def on_maze_view_pressed(self, message: MazeView.Pressed) -> None:
        self._command(Choose(message.cell))

    def action_confirm(self) -> None:
        with self.telling_refusals():
            self._command(Choose(self._picker.take_choice()) if self._picker else Answer(yes=True))

    def action_answer(self, yes: bool) -> None:
        if self._picker:
            self._retype("")
        else:
            self._command(Answer(yes))

    def _command(self, command: Command) -> None:
        if self.session.view.phase.is_over:
            return
        with self.telling_refusals():
            if events := self.session.play(command):
                if self._picker:
                    self._leave_picker(events)
                else:
                    self.changed(events)

    def action_undo(self) -> None:
        with self.telling_refusals():
            self.session.undo()
            self.changed(None)

    def action_redo(self) -> None:
        with self.telling_refusals():
            self.changed(self.session.redo())

    def action_pan(self, across: int, down: int) -> None:
        width, height = self.maze.size
        self.maze.scroll_relative(across * width // 2, down * height // 2, animate=False)

    # From the game to the widgets.

    def changed(self, events: Sequence[Event] | None) -> None:
        """After every change to the game; `events` is None if it was taken back or replaced."""
        self._notice = None
        self._advise(events)
        if self.session.view.phase is Phase.WON and self.session.par is None:
            self._hurry_par()
        self.announce(events)
        self.app.store.save(self.session)
        before, self._phase = self._phase, self.session.view.phase
        if before.is_over != self._phase.is_over:
            self.refresh_bindings()  # only now, since redrawing the footer costs several moves

    def tell(self, text: str, tone: Tone) -> None:
        """Say something until the next move."""
        self._notice = Event(text, tone) if text else None
        self.show_bars()

    def show_bars(self) -> None:
        super().show_bars()
        if self._picker:
            self.status.show(*self._picker.status(self._notice))
        else:
            self.status.show(
                *status_lines(self.session, self.app.keys, self._notice, self._bad_news)
            )

    # Choosing the start.

    def on_maze_view_hovered(self, message: MazeView.Hovered) -> None:
        if self._picker and self._picker.cursor != message.cell:
            self._picker.cursor = message.cell
            self._show_picker(follow=False)

    def action_type(self, text: str) -> None:
        if self._picker:
            self._retype(self._picker.typed + text)

    def action_erase(self) -> None:
        if self._picker:
            self._retype(self._picker.typed[:-1])

    def _retype(self, text: str) -> None:
        assert self._picker
        self._picker.retype(text)
        self._show_picker()

    def _show_picker(self, *, follow: bool = True) -> None:
        self.maze.point_at(self._picker.cursor if self._picker else None, follow=follow)
        self.tell("", Tone.PLAIN)

    def _leave_picker(self, events: Sequence[Event]) -> None:
        self.take_up(self.session, " ".join(event.text for event in events))

    # Advice, which is worked out in the background.

    def par_found(self) -> None:
        super().par_found()
        if self.session.view.phase.is_over:
            self.app.store.save(self.session)  # now with its stars

    def _hurry_par(self) -> None:
        """The player may leave at once after a win, which must still be saved with its stars."""
        deadline = monotonic() + _HURRY_TIME
        par = self.session.game.coach().par(lambda: monotonic() > deadline)
        if par and par.exact:  # or the store settles it later
            self.session.par = par

    def action_hint(self) -> None:
        self.tell("Looking for the best route…", Tone.GUIDE)
        self._find_hint()

    @work(group="hint", exclusive=True)
    async def _find_hint(self) -> None:
        hint = await off_thread(self.session.game.coach().hint)
        self.session.accept(hint)
        self.app.store.save(self.session)
        self.maze.marks = hint.marks
        self.tell(hint.text, Tone.GUIDE)

    def _advise(self, events: Sequence[Event] | None) -> None:
        """Drop the advice that a change has made stale, and see whether all is lost."""
        self.workers.cancel_group(self, "hint")
        if events is None or self.session.view.player not in self.maze.marks:
            self.maze.marks = {}
        # Only harm can spoil a game, and only going back can mend one.
        if events is None or any(event.tone is Tone.HARM for event in events):
            self._bad_news = ""
            self.workers.cancel_group(self, "outlook")
            if self.session.view.phase is Phase.PLAYING:
                self._check_outlook()

    @work(group="outlook")
    async def _check_outlook(self) -> None:
        self._bad_news = await off_thread(self.session.game.coach().bad_news)
        self.show_bars()
