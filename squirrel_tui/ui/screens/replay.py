"""Watching a game that has been played: a replay, the best route, or a bot."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from textual import work
from textual.reactive import var
from textual.timer import Timer

from squirrel_tui.board.geometry import Position
from squirrel_tui.engine.coach import Hint, Overlay
from squirrel_tui.engine.par import MAX_STARS
from squirrel_tui.engine.view import Tone
from squirrel_tui.session.narration import after_moves
from squirrel_tui.session.session import Session
from squirrel_tui.support.errors import Refused
from squirrel_tui.support.text import counted
from squirrel_tui.ui.actions import BACK, Action, Row, bindings_of
from squirrel_tui.ui.screens.page import Page
from squirrel_tui.ui.themes import toned
from squirrel_tui.ui.widgets.event_log import tone_of
from squirrel_tui.ui.widgets.game_panel import GamePanel

WANTS_NEXT = -1  # the app's return code when the next board is asked for
_NOT_THE_SAME = "This is not how the game went: a piece did something else this time."
_SPEEDS = (1, 2, 5, 10, 25, 50)  # turns a second
_WALK_TIME = 0.8  # seconds
_TIME_BEFORE_REVIEW = 2.0  # seconds


class ReplayOptions(NamedTuple):
    """What is being watched."""

    kind: str = "Replay"
    warning: str = ""  # always in view; for a bot, from its last turn on
    plays_at_once: bool = False
    is_a_bot: bool = False
    has_next: bool = False
    explored: Mapping[int, Mapping[Position, int]] = {}  # by a bot's search before each turn
    ideas: Sequence[Hint] = ()  # what each turn is for


_A_REPLAY = ReplayOptions()


class ReplayScreen(Page[None]):
    """Goes back and forth through a session's turns."""

    ACTIONS: list[Action["ReplayScreen"]] = [
        Action(
            "space,enter", "play", "Play", lambda it: not it.is_playing, footer="Play", row=Row.MAIN
        ),
        Action(
            "space,enter", "pause", "Pause", lambda it: it.is_playing, footer="Pause", row=Row.MAIN
        ),
        Action("left", "step(-1)", "Step back", row=Row.MAIN),
        Action("right", "step(1)", "Step on", footer="Step", row=Row.MAIN, shown_as="←→"),
        Action(
            "minus,down", "speed(-1)", "Slower", is_ready=lambda it: it._speed > 0, row=Row.LOWER
        ),
        Action(
            "plus,equals_sign,up",
            "speed(1)",
            "Faster",
            is_ready=lambda it: it._speed < len(_SPEEDS) - 1,
            footer="Speed",
            row=Row.LOWER,
            shown_as="+-",
        ),
        Action("home", "jump(False)"),
        Action("end", "jump(True)", footer="Last"),
        Action(
            "v",
            "review",
            applies=lambda it: it._is_alone and it.session.has_a_coach,
            footer="Review",
        ),
        Action("n", "next", applies=lambda it: it._options.has_next, footer="Next"),
        Action("e", "app.export_replay", "Download", footer="Export", row=Row.LOWER),
        replace(BACK, applies=lambda it: not it._is_alone, footer="Exit"),
    ]
    BINDINGS = bindings_of(ACTIONS)

    is_playing = var(False, init=False, bindings=True)

    def __init__(self, session: Session, options: ReplayOptions = _A_REPLAY) -> None:
        super().__init__()
        session.seek(0)
        self.session = session
        self.panel: GamePanel = GamePanel(session.view)
        self._options = options
        self.panel.scoreboard.shows_details = not session.setup.is_designed
        is_a_chase = session.view.has_movers and not options.is_a_bot
        self._speed = _SPEEDS.index(1 if is_a_chase else 5)  # slow enough to watch the fox
        self._clock: Timer | None = None
        self._refusal = ""  # why the replay cannot go on

    def on_mount(self) -> None:
        self._go_to(0)
        self._find_par()
        self.is_playing = self._options.plays_at_once and bool(self.session.turns)

    def on_screen_suspend(self) -> None:
        self.is_playing = False

    @property
    def _is_alone(self) -> bool:
        """Whether the app was started only to watch this."""
        return self.app.screen_stack[0] is self

    def action_play(self) -> None:
        if self._is_at_the_end:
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

    def action_speed(self, change: int) -> None:
        self._speed = min(max(self._speed + change, 0), len(_SPEEDS) - 1)
        self._show_state()

    async def action_review(self) -> None:
        self.action_jump(to_the_end=True)
        await self.app.run_action("review")

    def action_next(self) -> None:
        self.app.exit(return_code=WANTS_NEXT)

    def finished_game(self) -> Session:
        self.action_jump(to_the_end=True)
        return self.session

    @property
    def _is_at_the_end(self) -> bool:
        return self.session.cursor == len(self.session.turns)

    def watch_is_playing(self) -> None:
        if self._clock:
            self._clock.stop()
        if self.is_playing:
            self._clock = self.set_timer(1 / _SPEEDS[self._speed], self._play_on)
        self._show_state()

    async def _play_on(self) -> None:
        session = self.session
        moves = self.session.view.moves
        if not self.is_playing:
            return
        if self._is_at_the_end:
            await self.action_review()
            return
        self._go_to(session.cursor + 1)
        wait = _WALK_TIME if session.view.moves > moves + 1 else 1 / _SPEEDS[self._speed]
        if self._is_at_the_end:
            # A bot's error stays in view; otherwise its mistakes come next.
            has_mistakes = session.par is not None and session.stars < MAX_STARS
            self.is_playing = self._options.is_a_bot and has_mistakes and not self._options.warning
            wait = _TIME_BEFORE_REVIEW
        if self.is_playing:
            self._clock = self.set_timer(wait, self._play_on)

    def _go_to(self, cursor: int) -> None:
        session = self.session
        cursor = min(max(cursor, 0), len(session.turns))
        self._refusal = ""
        try:
            if cursor == session.cursor + 1:
                events = session.step_forward()
                self.panel.announce(events)
                self.say(*after_moves(session.view, events))
            else:
                session.seek(cursor)
                self.panel.show(session.view, session.log)
                self.say(*after_moves(session.view, []))
        except Refused as refusal:  # the turns are played again, and a piece may roll dice
            self._refusal = f"{_NOT_THE_SAME} {refusal}"
            self.is_playing = False
            self.panel.show(session.view, session.log)
        if self._is_at_the_end:  # what a bot printed before it failed
            self.panel.announce(session.commentary.get(cursor, []))
        self._show_state()

    @work
    async def _find_par(self) -> None:
        with self.showing_refusals():
            await self.steady_app.off_thread(self.session.find_par, is_asked_for=False)
            self._show_state()

    def _show_state(self) -> None:
        session = self.session
        options = self._options
        heading = session.heading
        self.panel.scoreboard.par = session.par
        title = f"{options.kind}: {heading.title}"
        self.title_bar.show_heading(title, heading.seed, bool(session.assists))

        state = f"Turn {session.cursor} of {len(session.turns)}. "
        if self.is_playing:
            state += f"Playing, {_SPEEDS[self._speed]} a second."
        else:
            state += f"Paused. {self.controls.to_unpause}".rstrip()
        latest = max((turn for turn in options.explored if turn <= session.cursor), default=0)
        heat = options.explored.get(latest, {})
        if heat:
            state += f" Shaded: its search of {counted(sum(heat.values()), 'state')}."

        notes = [toned(state, Tone.GUIDE)]
        overlay = Overlay(heat=heat)
        if session.cursor < len(options.ideas):
            idea = options.ideas[session.cursor]
            notes = [toned(idea.text, Tone.GUIDE), toned(state, Tone.QUIET)]
            overlay = idea.overlay
        self.panel.maze.overlay = overlay

        for ending in session.view.closing[:1]:
            notes = [toned(ending.text, tone_of(ending)), toned(session.verdict)]
        if options.warning and (self._is_at_the_end or not options.is_a_bot):
            notes.append(toned(options.warning, Tone.HARM))
        if self._refusal or session.has_strayed:
            notes.append(toned(self._refusal or _NOT_THE_SAME, Tone.HARM))
        self.status.show(*notes)
