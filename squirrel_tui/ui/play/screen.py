"""Playing: a key or a click becomes a command, and its events go to the panel."""

from textual import on
from textual.app import ComposeResult

from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.engine.commands import Answer, Command, Run, Step, Walk
from squirrel_tui.engine.events import Event, may_spoil
from squirrel_tui.engine.view import Note, Phase, Tone
from squirrel_tui.session.session import Assist, Session
from squirrel_tui.store.store import Store
from squirrel_tui.ui.adviser import Adviser
from squirrel_tui.ui.keymap import bind, steering
from squirrel_tui.ui.play.ending import result_of
from squirrel_tui.ui.play.route_preview import RoutePreview
from squirrel_tui.ui.play.status import status_lines
from squirrel_tui.ui.screens.page import GAME_KEYS, Page
from squirrel_tui.ui.settings import Settings
from squirrel_tui.ui.widgets.game_panel import GamePanel
from squirrel_tui.ui.widgets.maze_widget import MazeWidget
from squirrel_tui.ui.widgets.result_card import ResultCard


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
        self._adviser = Adviser(session, store, self, self._show_advice)
        self._preview = RoutePreview(session.game)
        self._footer_state = (False, False)

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield self.panel
        yield from self.bottom_bars()

    def on_screen_resume(self) -> None:
        self._show_state()  # the key set may have changed

    @on(MazeWidget.Fitted)
    def _place_tip(self) -> None:
        self._show_state()

    def take_up(self, session: Session, message: str = "") -> None:
        """Put a session on the screen, in place of the one that was there."""
        self.workers.cancel_node(self)
        self.session = session
        self._adviser = Adviser(session, self._store, self, self._show_advice)
        self._adviser.begin()
        self.panel.maze.tip = session.heading.tip
        self._show_afresh()
        self.show_message(message)
        self.refresh_bindings()

    def begin(self, answer: str | None) -> None:
        """Once the start has been chosen."""
        self.take_up(self.session, answer or "")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        phase, game = self.session.view.phase, self.session.game
        is_planning, hint = bool(self._preview.ways), self._adviser.hint
        match action:
            case "hint":
                return phase is Phase.PLAYING and game.coach() is not None
            case "plan":
                return phase is Phase.PLAYING and not game.hides_cells
            case "walk":
                return is_planning or bool(hint.overlay.strokes)
            case "stop_planning":
                return is_planning
            case "go_back":
                return hint.last_chance is not None and not is_planning
            case "explain_moving":  # it gives its place in the footer to "Go back"
                return not phase.is_over and hint.last_chance is None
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

    # Planning a walk, and asking for help.

    @on(MazeWidget.Hovered)
    def _follow_pointer(self, message: MazeWidget.Hovered) -> None:
        self._preview.pointer = message.cell
        # At the back of the queue, so that a sweep of the pointer is planned only where it ends.
        self.app.call_later(self._plan_to_pointer, message.cell)

    def _plan_to_pointer(self, cell: Position | None) -> None:
        if cell == self._preview.pointer:
            self._preview.point_at(cell)
            self.show_message("")

    @on(MazeWidget.Pressed)
    def _go_to_click(self, message: MazeWidget.Pressed) -> None:
        with self.showing_refusals():
            if message.is_right_button:
                self._preview.point_at(message.cell)
                self.action_switch_way()
            elif command := self._preview.click(message.cell):
                self.carry_out(command)
            else:
                self.show_message("")

    def action_plan(self, step: int) -> None:
        self._preview.point_at_next_piece(step)
        self.panel.maze.bring_into_view(self._preview.cell)
        self.show_message("")

    def action_switch_way(self) -> None:
        self._preview.switch_way()
        self.show_message("")

    def action_stop_planning(self) -> None:
        self._preview.point_at(None)
        self.panel.maze.bring_into_view()
        self.show_message("")

    def action_walk(self) -> None:
        with self.showing_refusals():
            if self._preview.ways:
                self.carry_out(self._preview.walk())
            else:
                self.carry_out(Walk(self._adviser.hint.overlay.strokes[0].route))

    def action_hint(self) -> None:
        self._adviser.ask_for_hint()
        self.action_stop_planning()

    def action_go_back(self) -> None:
        if (moves := self._adviser.hint.last_chance) is not None:
            self.session.resume_before(moves + 1, Assist.HINT)
            self.take_up(self.session, "Par is in reach again.")

    # From the game to the widgets.

    def _announce(self, events: list[Event]) -> None:
        self.panel.announce(events)
        self._after_change(may_spoil(events))

    def _show_afresh(self) -> None:
        self.panel.show(self.session.view, self.session.log)
        self._after_change(is_spoiler=True)

    def _after_change(self, is_spoiler: bool) -> None:
        self._preview = RoutePreview(self.session.game)
        self._adviser.note_change(may_spoil=is_spoiler)
        self._store.save(self.session)
        self.show_message("")

    def show_message(self, text: str, tone: Tone = Tone.GUIDE) -> None:
        self._message = Note(text, tone) if text else None
        self._show_state()

    def _show_advice(self) -> None:
        if not (overlay := self._adviser.hint.overlay).strokes and overlay.focus:
            self.panel.maze.bring_into_view(overlay.focus)
        self._show_state()

    def _show_state(self) -> None:
        session, adviser, preview, maze = (
            self.session,
            self._adviser,
            self._preview,
            self.panel.maze,
        )
        heading, is_over = session.heading, session.view.phase.is_over
        self.title_bar.show_heading(heading.title, heading.seed, bool(session.assists))
        self.panel.scoreboard.par = adviser.par
        self.card.result = result_of(session, adviser.standing)
        maze.overlay = preview.overlay() if preview.ways else adviser.hint.overlay
        if preview.ways and not self._message:
            self.status.show(*preview.notes())
        else:
            message = self._message or (
                Note(adviser.hint_text, Tone.GUIDE) if adviser.hint_text else None
            )
            tip = "" if maze.tip_lines else heading.tip
            self.status.show(
                *status_lines(session, self._settings.keys, message, adviser.bad_news, tip)
            )
        if session.share_line not in ("", self.app.clipboard):
            self.app.copy_to_clipboard(session.share_line)
        # Only when its keys change, since redrawing the footer costs as much as several moves.
        if (state := (is_over, adviser.hint.last_chance is not None)) != self._footer_state:
            self._footer_state = state
            self.set_class(is_over, "-over")
            self.refresh_bindings()
