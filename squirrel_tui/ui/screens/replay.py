"""Watching a finished game."""

from textual import work
from textual.app import ComposeResult
from textual.reactive import var

from squirrel_tui.core.view import Note, Tone
from squirrel_tui.session.session import Session
from squirrel_tui.ui.keymap import bind
from squirrel_tui.ui.plumbing.background import off_thread
from squirrel_tui.ui.screens.page import Page
from squirrel_tui.ui.status_lines import closing_lines
from squirrel_tui.ui.widgets.game_panel import GamePanel

_TURN_TIME = 0.2  # seconds
_REST_AFTER_A_WALK = 3  # in turn times


class ReplayScreen(Page[None]):
    """Goes back and forth through a session's turns."""

    BINDINGS = [
        bind("space", "play", "Play"),
        bind("space", "pause", "Pause"),
        bind("left", "step(-1)", "Back"),
        bind("right", "step(1)", "Step"),
        bind("home", "jump(False)", "First"),
        bind("end", "jump(True)", "Last"),
        bind("e", "app.export_replay", "Export"),
        bind("escape", "back", "Exit"),
    ]

    is_playing = var(False, init=False, bindings=True)

    def __init__(
        self, session: Session, kind: str = "Replay", *, plays_at_once: bool = False
    ) -> None:
        super().__init__()
        self._kind = kind
        self._rest = 0
        self._plays_at_once = plays_at_once
        session.seek(0)
        self.session = session
        self.panel: GamePanel = GamePanel(session.view)

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield self.panel
        yield from self.bottom_bars()

    def on_mount(self) -> None:
        self._clock = self.set_interval(_TURN_TIME, self._play_on, pause=True)
        self._show_state()
        self._find_par()
        self.is_playing = self._plays_at_once

    def on_screen_suspend(self) -> None:
        self.is_playing = False

    def watch_is_playing(self) -> None:
        if self.is_playing:
            self._clock.reset()
        else:
            self._clock.pause()
        self._show_state()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("play", "pause"):
            return self.is_playing == (action == "pause")
        return action != "back" or self.app.screen_stack[0] is not self

    def action_play(self) -> None:
        if self.session.cursor == len(self.session.turns):
            self._go_to(0)
        self.is_playing = True

    def action_pause(self) -> None:
        self.is_playing = False

    def action_step(self, turns: int) -> None:
        self.is_playing = False
        self._go_to(self.session.cursor + turns)

    def action_jump(self, to_the_end: bool) -> None:
        self.is_playing = False
        self._go_to(len(self.session.turns) if to_the_end else 0)

    def finished_game(self) -> Session:
        self.action_jump(to_the_end=True)
        return self.session

    def _play_on(self) -> None:
        if self._rest:
            self._rest -= 1
            return
        moves = self.session.view.moves
        self._go_to(self.session.cursor + 1)
        self._rest = _REST_AFTER_A_WALK if self.session.view.moves > moves + 1 else 0
        if self.session.cursor == len(self.session.turns):
            self.is_playing = False

    def _go_to(self, cursor: int) -> None:
        session = self.session
        cursor = min(max(cursor, 0), len(session.turns))
        if cursor == session.cursor + 1:
            self.panel.announce(session.step_forward())
        else:
            session.seek(cursor)
            self.panel.show(session.view, session.log)
        self._show_state()

    @work
    async def _find_par(self) -> None:
        await off_thread(self.session.find_par)
        self._show_state()

    def _show_state(self) -> None:
        session = self.session
        self.panel.scoreboard.par = session.par
        heading = session.heading
        self.title_bar.show_heading(
            f"{self._kind}: {heading.title}", heading.seed, bool(session.assists)
        )
        state = "Playing: space pauses." if self.is_playing else "Paused: space plays."
        place = Note(f"Turn {session.cursor} of {len(session.turns)}. {state}", Tone.GUIDE)
        if session.view.phase.is_over:
            self.status.show(closing_lines(session)[0], Note(session.verdict))
        else:
            self.status.show(place)
