"""The rules of the game in play, and the keys."""

from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from squirrel_tui.core.keys import KeySet
from squirrel_tui.core.view import Event, Tone, View
from squirrel_tui.ui.keymap import bind
from squirrel_tui.ui.screens.page import BACK, Page

_KEY_COLUMN = 20
_SHARED_KEYS = (
    ("z  x", "undo, redo"),
    ("t  g", "retry this board, deal a new game"),
    ("v", "review a finished game"),
    ("PgUp PgDn Home End", "look around; so does the wheel"),
    ("m", "menu: other games, records, settings"),
    ("q  ctrl+c", "quit"),
)


class HelpScreen(Page):
    BINDINGS = [BACK, bind("question_mark,enter", "back")]

    def __init__(self, view: View, keys: KeySet) -> None:
        super().__init__(f"How to play {view.name}")
        self._rules = view.rules
        steering = (f"arrows  {' '.join(keys.letters)}", "up, down, left, right")
        self._keys = [steering, *view.controls, *_SHARED_KEYS]

    def body(self) -> Widget:
        rows = (
            Content.assemble((keys.ljust(_KEY_COLUMN), "$tone-player"), meaning)
            for keys, meaning in self._keys
        )
        text = Content("\n").join([Content(f"\n{self._rules}\n"), *rows])
        return VerticalScroll(Static(text), id="text")

    def on_mount(self) -> None:
        if self.app.store.is_saving:
            self.status.show(Event("Games are saved as you play: quit at any time.", Tone.QUIET))
