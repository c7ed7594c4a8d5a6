"""The main screen: play, and the ways out of it to other games and other screens."""

from collections.abc import Callable, Sequence
from functools import partial

from textual import work

from squirrel_tui.core.coach import Stop
from squirrel_tui.core.view import Event, Phase, Tone
from squirrel_tui.session import setups
from squirrel_tui.session.session import Session
from squirrel_tui.ui.background import off_thread
from squirrel_tui.ui.keymap import bind
from squirrel_tui.ui.screens.play import PlayScreen

_SHOWN_WARNINGS = 3


class GameScreen(PlayScreen):
    """Other screens are imported as they are opened, to keep them out of the first frame's time."""

    BINDINGS = [
        bind("question_mark", "help", "Help", "?"),
        bind("m", "menu", "Menu"),
        # No key has this name: it stands for all four arrows in the footer, and a click explains.
        bind("arrows", "explain_moving", "Move", "↑↓←→"),
        bind("n", "next_level", "Next"),
        bind("n", "answer(False)"),
        bind("v", "review", "Review"),
        bind("i", "hint", "Hint"),
        bind("z", "undo", "Undo"),
        bind("x", "redo", "Redo"),
        bind("t", "retry", "Retry"),
        bind("g", "new_game", "New game"),
        bind("e", "export"),
    ]

    def __init__(self, session: Session, greeting: str = "") -> None:
        super().__init__(session)
        self._greeting = greeting

    def on_mount(self) -> None:
        self.start(self.session, self._greeting)

    def on_screen_resume(self) -> None:
        self.show_bars()  # the key set may have changed

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        phase = self.session.view.phase
        match action:
            case "next_level":
                return phase is Phase.WON and setups.next_level(self.session) is not None
            case "review":
                return phase.is_over
            case "explain_moving":
                return not phase.is_over
            case "hint":
                return phase is Phase.PLAYING and not self.session.game.has_secrets
            case "redo":
                return self.session.is_dealt and not phase.is_over
            case "undo" | "retry":
                return self.session.is_dealt
        return True

    def start(self, session: Session, greeting: str = "") -> None:
        self.come_to_front()
        self.take_up(session, greeting)
        for warning in session.warnings[:_SHOWN_WARNINGS]:
            self.notify(warning, title="Warning", severity="warning", timeout=10, markup=False)

    def start_puzzle(self, make: Callable[[Stop], Session]) -> None:
        self.come_to_front()
        self.tell("Making a puzzle…", Tone.GUIDE)
        self._wait_for_puzzle(make)

    @work(group="puzzle", exclusive=True)
    async def _wait_for_puzzle(self, make: Callable[[Stop], Session]) -> None:
        self.start(await off_thread(make))

    def come_to_front(self) -> None:
        while not self.is_active:
            self.app.pop_screen()

    def changed(self, events: Sequence[Event] | None) -> None:
        super().changed(events)
        self._copy_share_line()

    def par_found(self) -> None:
        super().par_found()
        self._copy_share_line()

    def _copy_share_line(self) -> None:
        if line := self.session.share_line:
            self.app.copy_to_clipboard(line)

    def action_explain_moving(self) -> None:
        self.tell(self.session.view.guidance, Tone.GUIDE)

    def action_retry(self) -> None:
        with self.telling_refusals():
            self.start(setups.retry(self.session))

    def action_new_game(self) -> None:
        if setups.is_puzzle(self.session):
            self.start_puzzle(partial(setups.another, self.session))
        else:
            with self.telling_refusals():
                self.start(setups.another(self.session))

    def action_next_level(self) -> None:
        if number := setups.next_level(self.session):
            self.start(setups.level(number))

    def action_review(self) -> None:
        from squirrel_tui.ui.screens.review import ReviewScreen

        self.open(ReviewScreen(self.session, self._resume_before))

    def _resume_before(self, move: int) -> None:
        self.session.resume_before(move)
        self.come_to_front()
        self.take_up(self.session, f"Back to just before move {move}.")

    def action_export(self) -> None:
        from squirrel_tui.ui.screens.export import ExportScreen

        with self.telling_refusals():
            origin, text = self.session.origin, self.session.maze_file()
            self.open(ExportScreen("Export this board as a maze file", origin, ".txt", text))

    def action_menu(self) -> None:
        from squirrel_tui.ui.screens.menus.main import MainMenu

        self.open(MainMenu(self))

    def action_help(self) -> None:
        from squirrel_tui.ui.screens.help import HelpScreen

        self.open(HelpScreen(self.session.view, self.app.keys))
