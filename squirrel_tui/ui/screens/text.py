"""The screens that are only read: the help, and the records."""

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalScroll
from textual.widget import Widget
from textual.widgets import Label, Log, Static

from squirrel_tui.engine.commands import KeySet
from squirrel_tui.engine.view import GameView, Tone
from squirrel_tui.session.records import Records, record_tables
from squirrel_tui.ui.keymap import bind
from squirrel_tui.ui.screens.page import BACK, Page
from squirrel_tui.ui.settings import Host
from squirrel_tui.ui.widgets.legend import FullLegend

_SHARED_KEYS = (
    ("z  x", "undo, redo"),
    ("t  g", "retry this board, deal a new game"),
    ("e  f", "export the maze; after a game, save its replay"),
    ("o", "say where you are; on the page, a screen reader hears the whole board"),
    ("PgUp PgDn Home End", "look around; so does the wheel"),
    ("m", "menu: other games, records, settings"),
)
_SHARED_TOUCHES = (
    ("Retry", "start this board again"),
    ("Menu", "other games, records, settings"),
    ("Two fingers", "look around a large board; pinch to zoom"),
)


class TextScreen(Page[None]):
    """A title, and something to scroll through."""

    BINDINGS = [BACK, bind("question_mark,enter", "back")]

    def __init__(self, title: str, text: Widget, lines: list[str], note: str = "") -> None:
        """`lines` are the same text, for a screen reader."""
        super().__init__(title)
        self._text = text
        self.say(title, *lines)
        self.show_message(note, Tone.QUIET)

    def body(self) -> ComposeResult:
        yield self._text


def help_screen(view: GameView, keys: KeySet | None, host: Host, is_saving: bool) -> TextScreen:
    """Touch has no `keys`."""
    if keys is None:
        controls = [*view.touch_controls, *_SHARED_TOUCHES]
    else:
        steering = (f"arrows  {' '.join(keys.letters)}", "up, down, left, right")
        leaving = [("q  ctrl+c", "quit")] if host.can_quit else []
        controls = [steering, *view.controls, *_SHARED_KEYS, *leaving]
    rows = [HorizontalGroup(Label(names), Static(meaning)) for names, meaning in controls]
    rules = Static(f"{view.rules}\n", markup=False)
    legend = FullLegend(view.legend)
    parts = [legend, rules, *rows] if keys is None else [rules, *rows, legend]
    text = VerticalScroll(*parts, id="text")
    lines = [view.rules]
    lines += [f"{entry.name} {entry.value}" for entry in view.legend]
    lines += [f"{names}: {meaning}" for names, meaning in controls]
    note = "Games are saved as you play: leave at any time." if is_saving else ""
    return TextScreen(f"How to play {view.name}", text, lines, note)


def records_screen(records: Records, how_to_scroll: str) -> TextScreen:
    lines = record_tables(records)
    log = Log(auto_scroll=False)  # which, unlike a Static, lays out only what is in view
    log.call_later(log.write, "\n".join(lines))
    return TextScreen("Records", log, lines, how_to_scroll)
