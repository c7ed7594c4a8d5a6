"""The rules of the game in play, and the keys."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from squirrel_tui.engine.commands import KeySet
from squirrel_tui.engine.view import GameView, Tone
from squirrel_tui.ui.keymap import bind
from squirrel_tui.ui.screens.page import BACK, Page

_KEY_COLUMN = 20
_SHARED_KEYS = (
    ("z  x", "undo, redo"),
    ("t  g", "retry this board, deal a new game"),
    ("e  f", "export the maze; after a game, save its replay"),
    ("PgUp PgDn Home End", "look around; so does the wheel"),
    ("m", "menu: other games, records, settings"),
    ("q  ctrl+c", "quit"),
)


class HelpScreen(Page[None]):
    """One page of text, all taken from the game's view."""

    BINDINGS = [BACK, bind("question_mark,enter", "back")]

    def __init__(self, view: GameView, keys: KeySet, is_saving: bool) -> None:
        super().__init__(f"How to play {view.name}")
        steering = (f"arrows  {' '.join(keys.letters)}", "up, down, left, right")
        pieces = "   ".join(" ".join(filter(None, [it.tile.label, *it[1:]])) for it in view.legend)
        rows = (
            Content.assemble((names.ljust(_KEY_COLUMN), "$tone-player"), meaning)
            for names, meaning in [steering, *view.controls, *_SHARED_KEYS]
        )
        self._text = Content("\n").join([Content(f"{view.rules}\n\n{pieces}\n"), *rows])
        if is_saving:
            self.show_message("Games are saved as you play: quit at any time.", Tone.QUIET)

    def body(self) -> ComposeResult:
        yield VerticalScroll(Static(self._text), id="text")
