"""Watching a finished game."""

from squirrel_tui.core.view import Event, Tone
from squirrel_tui.session.session import Session
from squirrel_tui.ui.keymap import bind
from squirrel_tui.ui.screens.board import BoardScreen
from squirrel_tui.ui.screens.page import BACK
from squirrel_tui.ui.screens.status_lines import closing_lines

_TURN_TIME = 0.2  # seconds


class ReplayScreen(BoardScreen):
    BINDINGS = [
        bind("space", "play", "Play"),
        bind("space", "pause", "Pause"),
        bind("left", "step(-1)", "Back"),
        bind("right", "step(1)", "Step"),
        bind("home", "jump(False)", "First"),
        bind("end", "jump(True)", "Last"),
        bind("e", "export", "Export"),
        bind(BACK.key, BACK.action, "Exit"),
    ]

    def __init__(self, session: Session) -> None:
        session.seek(0)
        super().__init__(session)
        self._is_playing = False

    def on_mount(self) -> None:
        self._clock = self.set_interval(_TURN_TIME, self._play_on, pause=True)
        self.show_bars()
        self.find_par()

    def on_screen_suspend(self) -> None:
        self._set_playing(False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("play", "pause"):
            return self._is_playing == (action == "pause")
        return action != "back" or self.app.screen_stack[0] is not self

    def show_bars(self) -> None:
        super().show_bars()
        session = self.session
        state = "Playing: space pauses." if self._is_playing else "Paused: space plays."
        place = Event(f"Turn {session.cursor} of {len(session.turns)}. {state}", Tone.GUIDE)
        if session.view.phase.is_over:
            self.status.show(*closing_lines(session))
        else:
            self.status.show(session.log[-1] if session.log else Event(), place)

    def action_play(self) -> None:
        if self.session.view.phase.is_over:
            self._go_to(0)
        self._set_playing(True)

    def action_pause(self) -> None:
        self._set_playing(False)

    def action_step(self, turns: int) -> None:
        self._set_playing(False)
        self._go_to(self.session.cursor + turns)

    def action_jump(self, to_the_end: bool) -> None:
        self._set_playing(False)
        self._go_to(len(self.session.turns) if to_the_end else 0)

    def action_export(self) -> None:
        from squirrel_tui.session.replay_file import format_replay
        from squirrel_tui.ui.screens.export import ExportScreen

        self.action_jump(to_the_end=True)
        with self.telling_refusals():
            text = format_replay(self.session)
            self.open(ExportScreen("Export this replay", self.session.origin, ".json", text))

    def _play_on(self) -> None:
        self._go_to(self.session.cursor + 1)
        if self.session.view.phase.is_over:
            self._set_playing(False)

    def _set_playing(self, playing: bool) -> None:
        if playing == self._is_playing:
            return
        self._is_playing = playing
        self.refresh_bindings()
        if playing:
            self._clock.reset()
        else:
            self._clock.pause()
        self.show_bars()

    def _go_to(self, cursor: int) -> None:
        self.session.seek(min(max(cursor, 0), len(self.session.turns)))
        self.announce(None)
