"""Playing: a key or a click becomes a command, and its events go to the panel."""

from functools import partial

from textual import on, work
from textual.app import ComposeResult

from squirrel_tui.core.coach import Coach, Hint
from squirrel_tui.core.commands import Answer, Choose, Command, Run, Step, Walk
from squirrel_tui.core.events import Event, may_spoil
from squirrel_tui.core.geometry import Direction, Position
from squirrel_tui.core.par import Par
from squirrel_tui.core.view import Note, Phase, Tone
from squirrel_tui.session.session import Assist, Session
from squirrel_tui.store.records import Standing
from squirrel_tui.store.store import Store
from squirrel_tui.ui.ending import result_of
from squirrel_tui.ui.keymap import bind, steering
from squirrel_tui.ui.planner import Planner
from squirrel_tui.ui.plumbing.background import deadline, off_thread
from squirrel_tui.ui.screens.page import GAME_KEYS, Page
from squirrel_tui.ui.settings import Settings
from squirrel_tui.ui.status_lines import status_lines
from squirrel_tui.ui.widgets.game_panel import GamePanel
from squirrel_tui.ui.widgets.maze_view import MazeView
from squirrel_tui.ui.widgets.result_card import ResultCard

_HURRY_TIME = 0.05  # seconds
_NO_HINT = Hint("")


class PlayScreen(Page[None]):
    """The game in play."""

    BINDINGS = [
        *GAME_KEYS,
        *steering(),
        # No key has this name: it stands for all four arrows in the footer, and a click explains.
        bind("arrows", "explain_moving", "Move", "↑↓←→"),
        bind("space", "run_on"),
        bind("n", "app.next_level"),
        bind("tab", "plan(1)", "Plan", "tab"),
        bind("shift+tab", "plan(-1)"),
        bind("p", "switch_way"),
        bind("enter", "go_back", "Go back", "enter"),
        bind("enter", "walk"),
        bind("enter,y", "answer(True)"),
        bind("escape", "stop_planning"),
        bind("escape,n", "answer(False)"),
        bind("v", "app.review"),
        bind("b", "app.watch_best"),
        bind("f", "app.save_replay"),
        bind("i", "hint", "Hint"),
        bind("z", "app.bring_back", "Undo"),
        bind("z", "undo", "Undo"),
        bind("x", "redo"),
        bind("t", "app.retry", "Retry"),
        bind("g", "app.new_game", "New"),
    ]

    def __init__(self, session: Session, store: Store, settings: Settings) -> None:
        super().__init__()
        self.session = session
        self.card = ResultCard()
        self.panel: GamePanel = GamePanel(session.view, self.card)
        self._store = store
        self._settings = settings
        self._message: Note | None = None  # shown until the next move
        self._bad_news = ""
        self._standing = Standing()
        self._par_so_far: Par | None = None
        self._hint = _NO_HINT
        self._planner: Planner | None = None  # made when it is first needed
        self._pointer: Position | None = None

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield self.panel
        yield from self.bottom_bars()

    def on_screen_resume(self) -> None:
        self._show_state()  # the key set may have changed

    @on(MazeView.Fitted)
    def _place_tip(self) -> None:
        self._show_state()

    def take_up(self, session: Session, message: str = "") -> None:
        """Put a session on the screen, in place of the one that was there."""
        self.workers.cancel_node(self)
        self.session, self._standing, self._par_so_far = session, Standing(), None
        self.panel.maze.tip = session.heading.tip
        self._show_afresh()
        self.show_message(message)
        self.refresh_bindings()
        self._find_par()

    def begin(self, answer: str | None) -> None:
        """Once the start has been chosen."""
        self.take_up(self.session, answer or "")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        phase, game = self.session.view.phase, self.session.game
        is_planning = bool(self._planner and self._planner.ways)
        match action:
            case "hint":
                return phase is Phase.PLAYING and game.coach() is not None
            case "plan":
                return phase is Phase.PLAYING and not game.hides_cells
            case "walk":
                return is_planning or bool(self._hint.sketch.strokes)
            case "stop_planning":
                return is_planning
            case "go_back":
                return self._hint.last_chance is not None and not is_planning
            case "explain_moving":  # it gives its place in the footer to "Go back"
                return not phase.is_over and self._hint.last_chance is None
            case "redo" | "step":
                return not phase.is_over
        return True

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

    def resume_before(self, move: int | None) -> None:
        if move is not None:
            self.session.resume_before(move)
            self.take_up(self.session, f"Back to just before move {move}.")

    def action_pan(self, across: int, down: int) -> None:
        self.panel.maze.pan(across, down)

    def action_explain_moving(self) -> None:
        self.show_message(self.session.view.guidance)

    # Planning a walk.

    def _plan(self) -> Planner | None:
        view = self.session.view
        if self._planner is None and view.phase is Phase.PLAYING and view.player:
            guide = self.session.game.guide()
            self._planner = Planner(guide, view.player) if guide else None
        return self._planner

    @on(MazeView.Hovered)
    def _follow_pointer(self, message: MazeView.Hovered) -> None:
        self._pointer = message.cell
        # At the back of the queue, so that a sweep of the pointer is planned only where it ends.
        self.app.call_later(self._plan_to_pointer, message.cell)

    def _plan_to_pointer(self, cell: Position | None) -> None:
        if cell == self._pointer and (planner := self._plan()):
            planner.point_at(cell)
            self.show_message("" if planner.ways else self._hint_text)

    def action_plan(self, step: int) -> None:
        if planner := self._plan():
            planner.point_at_next_piece(step)
            self.panel.maze.bring_into_view(planner.cell)
            self.show_message("")

    def action_switch_way(self) -> None:
        if self._planner:
            self._planner.switch_way()
            self.show_message("")

    def action_stop_planning(self) -> None:
        self._planner = None
        self.panel.maze.bring_into_view()
        self.show_message("")

    def action_walk(self, is_clicked: bool = False) -> None:
        with self.showing_refusals():
            if self._planner and self._planner.ways:
                self.carry_out(Walk(self._planner.route(is_clicked=is_clicked)))
            else:
                self.carry_out(Walk(self._hint.sketch.strokes[0].route))

    @on(MazeView.Pressed)
    def _go_to_click(self, message: MazeView.Pressed) -> None:
        was_shown, self._pointer = self._pointer == message.cell, message.cell
        if planner := self._plan():
            was_shown = was_shown or planner.cell == message.cell
            planner.point_at(message.cell)
        if message.is_right_button:
            self.action_switch_way()
        elif not (planner and planner.ways):
            self.carry_out(Choose(message.cell))
        elif was_shown or not planner.ways[0].tolls:
            self.action_walk(is_clicked=True)
        else:  # a toll is never paid unseen
            note = planner.notes()[0]
            self.show_message(
                note.text if planner.ways[0].is_fatal else f"{note.text}. Click again to pay.",
                note.tone,
            )

    # From the game to the widgets.

    def _announce(self, events: list[Event]) -> None:
        self.panel.announce(events)
        if may_spoil(events):
            self._check_outlook()
        self._after_change()

    def _show_afresh(self) -> None:
        self.panel.show(self.session.view, self.session.log)
        self._check_outlook()
        self._after_change()

    def _after_change(self) -> None:
        session, self._message = self.session, None
        self.workers.cancel_group(self, "hint")
        self._planner = self._pointer = None
        self._show_hint(_NO_HINT)
        if session.view.phase is Phase.WON:  # the player may leave at once
            session.find_par(deadline(_HURRY_TIME))
        self._store.save(session)
        self._show_state()

    def show_message(self, text: str, tone: Tone = Tone.GUIDE) -> None:
        self._message = Note(text, tone) if text else None
        self._show_state()

    def _show_state(self) -> None:
        session = self.session
        self.panel.scoreboard.par = session.par or self._par_so_far
        self.card.result = result_of(session, self._standing)
        if self.has_class("-over") != session.view.phase.is_over:
            self.toggle_class("-over")
            self.refresh_bindings()  # only now, since redrawing the footer costs several moves
        heading = session.heading
        self.title_bar.show_heading(heading.title, heading.seed, bool(session.assists))
        planned = self._planner.notes() if self._planner else []
        if self._planner and planned:
            self.panel.maze.sketch = self._planner.sketch()
        else:
            self.panel.maze.sketch = self._hint.sketch
        tip = "" if self.panel.maze.tip_lines else session.heading.tip
        usual = status_lines(session, self._settings.keys, self._message, self._bad_news, tip)
        self.status.show(*(usual if self._message or not planned else planned))
        if session.share_line not in ("", self.app.clipboard):
            self.app.copy_to_clipboard(session.share_line)

    # Advice, which is worked out in the background.

    @work(group="par")
    async def _find_par(self) -> None:
        session = self.session
        if not session.view.phase.is_over:
            self._standing = await off_thread(lambda _: self._store.standing(session))

        def show(par: Par) -> None:
            if session is self.session and par.target:
                self._par_so_far = par
                self._show_state()

        await off_thread(lambda stop: session.find_par(stop, partial(self.call_later, show)))
        if self.session.view.phase.is_over:
            self._store.save(self.session)  # now with its stars
        self._show_state()

    def action_hint(self) -> None:
        if coach := self.session.game.coach():
            self.show_message("Looking for the best route…")
            self._find_hint(coach)

    @work(group="hint", exclusive=True)
    async def _find_hint(self, coach: Coach) -> None:
        hint = await off_thread(lambda stop: coach.hint(self.session.hint_depth, stop))
        self.session.accept(hint)
        self._store.save(self.session)
        self._planner = None
        self._show_hint(hint)
        self.panel.maze.bring_into_view(None if hint.sketch.strokes else hint.sketch.focus)
        self.show_message(self._hint_text)

    def _show_hint(self, hint: Hint) -> None:
        before, self._hint = self._hint, hint
        if before.last_chance != hint.last_chance:
            self.refresh_bindings()

    @property
    def _hint_text(self) -> str:
        hint = self._hint
        if hint is _NO_HINT or not hint.gives_help:
            return hint.text
        if hint.last_chance is not None:
            return f"{hint.text} Enter goes back there."
        return f"{hint.text} {'Enter walks it.' if hint.sketch.strokes else 'Press i for more.'}"

    def action_go_back(self) -> None:
        if (moves := self._hint.last_chance) is not None:
            self.session.resume_before(moves + 1, Assist.HINT)
            self.take_up(self.session, "Par is in reach again.")

    @work(group="outlook", exclusive=True)
    async def _check_outlook(self) -> None:
        self._bad_news = ""
        if self.session.view.phase is Phase.PLAYING and (coach := self.session.game.coach()):
            self._bad_news = await off_thread(coach.bad_news)
        self._show_state()
