"""Playing: a key or a click becomes a command, and its events go to the panel."""

from functools import cached_property, partial

from textual import on
from textual.app import ComposeResult
from textual.content import Content

from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.engine.commands import Answer, Command, Run, Step, Walk
from squirrel_tui.engine.events import Event
from squirrel_tui.engine.view import Phase, Tone
from squirrel_tui.search.budget import PATIENCE, deadline
from squirrel_tui.session.controller import Controller
from squirrel_tui.session.session import Session
from squirrel_tui.ui.actions import bindings_of
from squirrel_tui.ui.play.actions import ACTIONS, Play
from squirrel_tui.ui.play.narrator import Narrator
from squirrel_tui.ui.play.route_preview import RoutePreview
from squirrel_tui.ui.play.wording import asides_of, card_of, status_of
from squirrel_tui.ui.screens.page import Page
from squirrel_tui.ui.settings import Settings
from squirrel_tui.ui.themes import toned
from squirrel_tui.ui.widgets.game_panel import GamePanel
from squirrel_tui.ui.widgets.maze_widget import MazeWidget
from squirrel_tui.ui.widgets.result_card import ResultCard

_NOTHING_TO_PLAN = "No direct way leads to a nut. Try a step at a time."


class PlayScreen(Page[None]):
    """The game in play."""

    ACTIONS = ACTIONS
    BINDINGS = bindings_of(ACTIONS)

    def __init__(self, controller: Controller, settings: Settings) -> None:
        super().__init__()
        self.controller = controller
        controller.on_news = self._show_news
        controller.keeps_ideas = True
        self.card = ResultCard()
        self.panel: GamePanel = GamePanel(self.session.view, self.card)
        self.share_line = ""  # of the latest daily that was won
        self._settings = settings
        self._message: Content | None = None  # shown until the next move
        self._preview = RoutePreview(self.session.game)
        self._footer_state = (False, False)
        self._is_covered = False  # by another screen, since this game was last shown

    @property
    def session(self) -> Session:
        return self.controller.session

    @cached_property
    def _narrator(self) -> Narrator | None:
        return Narrator(self.controller, self.say) if self.steady_app.screen_reader else None

    def compose(self) -> ComposeResult:
        # Until a start is chosen this screen is hidden, so the first frame need not wait for it.
        if self.session.is_dealt:
            yield from super().compose()

    async def on_screen_resume(self) -> None:
        if self.session.is_dealt and not self.panel.is_mounted:
            with self.app.batch_update():
                await self.recompose()
        self._show_state()  # the key set may have changed
        if self._narrator and self._is_covered:
            self._narrator.tell_of_the_return()
        self._is_covered = False

    def on_screen_suspend(self) -> None:
        self._is_covered = self.session.is_dealt

    @on(MazeWidget.Fitted)
    def _place_tip(self) -> None:
        self._show_state()

    @property
    def situation(self) -> Play:
        return Play(self.controller, self._preview.ways)

    @property
    def depth(self) -> int:
        """Where nothing hovers, a way that is shown stays open, and so does a question."""
        is_asking = self.session.view.phase is Phase.CONFIRMING
        return 1 if not self.controls.can_hover and (self._preview.ways or is_asking) else 0

    # From the player to the game.

    def action_step(self, direction: str) -> None:
        self.carry_out(Step(Direction(direction)))

    def action_run(self, direction: str) -> None:
        self.carry_out(Run(Direction(direction)))

    def action_run_on(self) -> None:
        """For terminals that do not report Shift+arrow."""
        facing = self.session.view.facing
        if facing:
            self.carry_out(Run(facing))

    def action_answer(self, yes: bool) -> None:
        self.carry_out(Answer(yes))

    def carry_out(self, command: Command) -> None:
        if not self.session.view.phase.is_over:
            with self.showing_refusals():
                self._announce(self.controller.play(command))

    def action_undo(self) -> None:
        with self.showing_refusals():
            self.controller.undo()
            self.show_game()

    def action_redo(self) -> None:
        with self.showing_refusals():
            self._announce(self.controller.redo())

    def resume_before(self, move: int | None) -> None:
        if move is not None:
            self.controller.resume_before(move)
            self.show_game(f"Back to just before move {move}.")

    def action_explain_moving(self) -> None:
        self.show_message(self.controls.guidance[self.session.view.board_kind])

    # Planning a walk, and asking for help.

    @on(MazeWidget.Hovered)
    def _follow_pointer(self, message: MazeWidget.Hovered) -> None:
        self._preview.pointer = message.cell
        # At the back of the queue, so that a sweep of the pointer is planned only where it ends.
        self.app.call_later(self._plan_to_pointer, message.cell)

    def _plan_to_pointer(self, cell: Position | None) -> None:
        if cell == self._preview.pointer:
            self._preview.point_at(cell, deadline(PATIENCE))
            self.show_message("")

    @on(MazeWidget.Pressed)
    def _go_to_click(self, message: MazeWidget.Pressed) -> None:
        with self.showing_refusals():
            if message.is_right_button:
                self._preview.point_at(message.cell)
                self.action_switch_way()
                return
            choose = self._preview.click if self.controls.can_hover else self._preview.press
            command = choose(message.cell)
            if command is None:
                self.show_message("")
            else:
                self.carry_out(command)

    def action_plan(self, step: int) -> None:
        # Going backwards takes the way to every piece, which may be slow. If it is stopped, the
        # thread must not be left with the preview that is on screen.
        preview = self._preview
        self._preview = RoutePreview(self.session.game)

        def show(_: None) -> None:
            self._preview = preview
            self.panel.maze.bring_into_view(preview.cell)
            self.show_message("" if preview.ways else _NOTHING_TO_PLAN)

        self.wait_for(partial(preview.point_at_next_piece, step), show)

    def action_switch_way(self) -> None:
        self._preview.switch_way()
        self.show_message("")

    def action_stop_hinting(self) -> None:
        self.controller.stop_hinting()
        self.show_message("")

    def action_hide_preview(self) -> None:
        self._preview.point_at(None)
        self.panel.maze.bring_into_view()
        self.show_message("")

    def action_walk(self) -> None:
        with self.showing_refusals():
            if self._preview.ways:
                self.carry_out(self._preview.walk())
            else:
                self.carry_out(Walk(self.controller.hint.overlay.strokes[0].route))

    def action_hint(self) -> None:
        self.controller.ask_for_hint()
        self.action_hide_preview()

    def action_go_back(self) -> None:
        with self.showing_refusals():
            self.controller.go_back()
            self.show_game("Par is in reach again.")

    # From the game to the widgets.

    def _announce(self, events: list[Event]) -> None:
        self.panel.announce(events)
        if self._narrator:
            self._narrator.tell_of_moves(events)
        self._preview = RoutePreview(self.session.game)
        self.show_message("")

    def show_game(self, message: str = "") -> None:
        """Afresh: it is another game, or moves were taken back."""
        self._is_covered = False
        is_designed = self.session.setup.is_designed
        self.set_class(is_designed, "-designed")
        self.panel.scoreboard.shows_details = not is_designed
        self.panel.maze.tip = self.session.heading.tip
        self.panel.show(self.session.view, self.session.log)
        if self._narrator and self.session.is_dealt:
            self._narrator.tell_of_the_board()
        self._preview = RoutePreview(self.session.game)
        self.show_message(message)

    def show_message(self, text: str, tone: Tone = Tone.GUIDE) -> None:
        self._message = toned(text, tone) if text else None
        self.say(text)
        self._show_state()

    def show_afresh(self) -> None:
        self.show_message("")

    def _show_news(self) -> None:
        overlay = self.controller.hint.overlay
        if not overlay.strokes and overlay.focus:
            self.panel.maze.bring_into_view(overlay.focus)
        self._show_state()

    def _place_rules(self) -> list[Content]:
        """A new piece's rule goes under the board, or else it is given back for the status bar."""
        maze = self.panel.maze
        rules = [toned(rule, Tone.GUIDE) for rule in self.controller.new_rules]
        maze.rules = self.controller.new_rules
        maze.shrinks_for_rules = not self.status.has_room_for(rules)
        would_cover_the_board = maze.shrinks_for_rules and self.session.cursor > 0
        return [] if maze.shows_rules or would_cover_the_board else rules

    def _show_state(self) -> None:
        controller = self.controller
        session = self.session
        maze = self.panel.maze
        heading = session.heading
        is_over = session.view.phase.is_over
        title = f"{heading.title}: {session.trick}" if session.trick else heading.title
        place = session.setup.place
        self.title_bar.show_heading(title, heading.seed, bool(session.assists), place)
        self.panel.scoreboard.par = controller.par
        rules = self._place_rules()
        self.card.result = card_of(self.situation)
        advice = self._preview.overlay() if self._preview.ways else controller.hint.overlay
        maze.overlay = session.game.route_taken() if is_over else advice
        if self._preview.ways and not self._message:
            self.status.show(*self._preview.notes(self.controls))
        else:
            lines = status_of(controller, self._message, self.controls) or rules
            tip = "" if maze.shows_tip else heading.tip
            asides = asides_of(
                session, self.controls, self._settings.keys, tip, has_message=bool(lines)
            )
            self.status.show(*lines, asides=asides)
        if self._narrator:
            self._narrator.tell_the_news(self._preview.description(), self.card.result)
        self.share_line = controller.share_line or self.share_line
        # Only when its keys change, since redrawing the footer costs as much as several moves.
        state = (is_over, controller.hint.last_chance is not None)
        if state != self._footer_state:
            self._footer_state = state
            self.set_class(is_over, "-over")
            self.refresh_bindings()
