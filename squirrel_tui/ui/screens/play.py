"""Playing: a key or a click becomes a command, and its events go to the panel."""

from textual import on, work
from textual.app import ComposeResult

from squirrel_tui.core.coach import Coach
from squirrel_tui.core.commands import Answer, Choose, Command, Run, Step
from squirrel_tui.core.events import Event, may_spoil
from squirrel_tui.core.geometry import Direction
from squirrel_tui.core.view import Note, Phase, Tone
from squirrel_tui.session.session import Session
from squirrel_tui.store.store import Store
from squirrel_tui.ui.keymap import bind, steering
from squirrel_tui.ui.plumbing.background import deadline, off_thread
from squirrel_tui.ui.screens.page import GAME_KEYS, Page
from squirrel_tui.ui.settings import Settings
from squirrel_tui.ui.status_lines import status_lines
from squirrel_tui.ui.widgets.game_panel import GamePanel
from squirrel_tui.ui.widgets.maze_view import MazeView

_HURRY_TIME = 0.05  # seconds


class PlayScreen(Page[None]):
    """The game in play."""

    BINDINGS = [
        *GAME_KEYS,
        *steering(),
        # No key has this name: it stands for all four arrows in the footer, and a click explains.
        bind("arrows", "explain_moving", "Move", "↑↓←→"),
        bind("space", "run_on"),
        bind("n", "app.next_level", "Next"),
        bind("enter,y", "answer(True)"),
        bind("escape,n", "answer(False)"),
        bind("v", "app.review", "Review"),
        bind("i", "hint", "Hint"),
        bind("z", "undo", "Undo"),
        bind("x", "redo", "Redo"),
        bind("t", "retry", "Retry"),
        bind("g", "app.new_game", "New game"),
    ]

    def __init__(self, session: Session, store: Store, settings: Settings) -> None:
        super().__init__()
        self.session = session
        self.panel = GamePanel(session.view)
        self._store = store
        self._settings = settings
        self._message: Note | None = None  # shown until the next move
        self._bad_news = ""
        self._was_over = False

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield self.panel
        yield from self.bottom_bars()

    def on_screen_resume(self) -> None:
        self._show_state()  # the key set may have changed

    def take_up(self, session: Session, message: str = "") -> None:
        """Put a session on the screen, in place of the one that was there."""
        self.workers.cancel_node(self)
        self.session = session
        self._show_afresh()
        self.show_message(message)
        self.refresh_bindings()
        self._find_par()

    def begin(self, answer: str | None) -> None:
        """Once the start has been chosen."""
        self.take_up(self.session, answer or "")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        phase = self.session.view.phase
        if action == "hint":
            return phase is Phase.PLAYING and self.session.game.coach() is not None
        return not phase.is_over or action not in ("explain_moving", "redo")

    # From the player to the game.

    def action_step(self, direction: str) -> None:
        self.carry_out(Step(Direction(direction)))

    def action_run(self, direction: str) -> None:
        self.carry_out(Run(Direction(direction)))

    def action_run_on(self) -> None:
        """For terminals that do not report Shift+arrow."""
        if facing := self.session.view.facing:
            self.carry_out(Run(facing))

    def action_answer(self, yes: bool) -> None:
        self.carry_out(Answer(yes))

    @on(MazeView.Pressed)
    def _go_to_click(self, message: MazeView.Pressed) -> None:
        self.carry_out(Choose(message.cell))

    def carry_out(self, command: Command) -> None:
        if not self.session.view.phase.is_over:
            with self.showing_refusals():
                self._announce(self.session.play(command))

    def action_undo(self) -> None:
        with self.showing_refusals():
            self.session.undo()
            self._show_afresh()

    def action_redo(self) -> None:
        with self.showing_refusals():
            self._announce(self.session.redo())

    def action_retry(self) -> None:
        self.take_up(self.session.retry())

    def resume_before(self, move: int | None) -> None:
        if move is not None:
            self.session.resume_before(move)
            self.take_up(self.session, f"Back to just before move {move}.")

    def action_pan(self, across: int, down: int) -> None:
        self.panel.maze.pan(across, down)

    def action_explain_moving(self) -> None:
        self.show_message(self.session.view.guidance)

    # From the game to the widgets.

    def _announce(self, events: list[Event]) -> None:
        self.panel.announce(events)
        if self.session.view.player not in self.panel.maze.marks:
            self.panel.maze.marks = {}
        if may_spoil(events):
            self._check_outlook()
        self._after_change()

    def _show_afresh(self) -> None:
        self.panel.show(self.session.view, self.session.log)
        self.panel.maze.marks = {}
        self._check_outlook()
        self._after_change()

    def _after_change(self) -> None:
        session, self._message = self.session, None
        self.workers.cancel_group(self, "hint")
        if session.view.phase is Phase.WON:  # the player may leave at once
            session.find_par(deadline(_HURRY_TIME))
        self._store.save(session)
        self._show_state()
        if self._was_over != session.view.phase.is_over:
            self._was_over = session.view.phase.is_over
            self.refresh_bindings()  # only now, since redrawing the footer costs several moves

    def show_message(self, text: str, tone: Tone = Tone.GUIDE) -> None:
        self._message = Note(text, tone) if text else None
        self._show_state()

    def _show_state(self) -> None:
        session, scoreboard = self.session, self.panel.scoreboard
        scoreboard.par, scoreboard.stars = session.par, session.stars
        heading = session.heading
        self.title_bar.show_heading(heading.title, heading.seed, bool(session.assists))
        self.status.show(*status_lines(session, self._settings.keys, self._message, self._bad_news))
        if session.share_line not in ("", self.app.clipboard):
            self.app.copy_to_clipboard(session.share_line)

    # Advice, which is worked out in the background.

    @work(group="par")
    async def _find_par(self) -> None:
        await off_thread(self.session.find_par)
        if self.session.view.phase.is_over:
            self._store.save(self.session)  # now with its stars
        self._show_state()

    def action_hint(self) -> None:
        if coach := self.session.game.coach():
            self.show_message("Looking for the best route…")
            self._find_hint(coach)

    @work(group="hint", exclusive=True)
    async def _find_hint(self, coach: Coach) -> None:
        hint = await off_thread(coach.hint)
        self.session.accept(hint)
        self._store.save(self.session)
        self.panel.maze.marks = hint.marks
        self.show_message(hint.text)

    @work(group="outlook", exclusive=True)
    async def _check_outlook(self) -> None:
        self._bad_news = ""
        if self.session.view.phase is Phase.PLAYING and (coach := self.session.game.coach()):
            self._bad_news = await off_thread(coach.bad_news)
        self._show_state()
